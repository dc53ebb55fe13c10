//! The handle through which a program changes an added shape.

use super::item::{Item, Shape, SharedItem, as_kind};
use super::scene::{Id, Scene};
use crate::graphics::Color;
use std::{cell::RefCell, fmt, marker::PhantomData, rc::Rc};

/// A shape that has been [added](crate::graphics::GraphWin::add) to a window. Each change shows
/// at the next wait. It borrows nothing, so a struct can keep it, and dropping it leaves the
/// shape on the screen.
///
/// ```no_run
/// # use tictactoe::graphics::*;
/// let mut win = GraphWin::new("Ball", 200, 100)?;
/// let mut ball = win.add(Circle::new(Point::new(50, 50), 10).fill(Color::RED));
/// let mut label = win.add(Text::new(Point::new(100, 20), "Type a step, then click"));
/// let field = win.add(Entry::new(Point::new(100, 80), 5));
/// win.get_mouse()?;
/// ball.move_by(field.text().parse().unwrap_or(10.0), 0);
/// label.set_text("Moved");
/// win.sleep(0.5);
/// ball.undraw();
/// # Ok::<(), GraphicsError>(())
/// ```
pub struct Drawn<S = AnyShape> {
    pub(super) scene: Rc<RefCell<Scene>>,
    item: SharedItem,
    /// `None` while it is undrawn.
    pub(super) id: Option<Id>,
    kind: PhantomData<S>,
}

/// The kind of a [`Drawn`] that may be any shape. [`Drawn::any`] makes one.
#[derive(Debug)]
pub enum AnyShape {}

impl<S> Drawn<S> {
    pub(super) fn new(scene: Rc<RefCell<Scene>>, shape: S) -> Drawn<S>
    where
        S: Shape,
    {
        let mut drawn = Drawn { scene, item: shape.into_item(), id: None, kind: PhantomData };
        drawn.redraw();
        drawn
    }

    /// Moves it, in world coordinates.
    pub fn move_by(&mut self, dx: impl Into<f64>, dy: impl Into<f64>) {
        let (dx, dy) = (dx.into(), dy.into());
        self.change_item(|item| item.move_by(dx, dy));
    }

    /// Sets the colour of the inside; of the whole of a line, a point or a text; or behind an
    /// entry's text. An image has none.
    pub fn set_fill(&mut self, color: Color) {
        self.change_item(|item| item.set_fill(color));
    }

    /// Sets the colour of the outline, or of the whole of a line, a point or a text. An entry
    /// and an image have none.
    pub fn set_outline(&mut self, color: Color) {
        self.change_item(|item| item.set_outline(color));
    }

    /// Sets the width of a line or an outline, in pixels. The other kinds have none.
    pub fn set_width(&mut self, pixels: impl Into<f64>) {
        let pixels = pixels.into();
        self.change_item(|item| item.set_width(pixels));
    }

    /// Takes it off the screen. It can still be read, changed and drawn again.
    pub fn undraw(&mut self) {
        if let Some(id) = self.id.take() {
            let mut scene = self.scene.borrow_mut();
            scene.unregister_entry(id);
            scene.remove(id);
        }
    }

    /// Draws it again, on top of all the others.
    pub fn redraw(&mut self) {
        self.undraw();
        let mut scene = self.scene.borrow_mut();
        let id = scene.add(Rc::clone(&self.item));
        scene.register_entry(id);
        self.id = Some(id);
    }

    /// Forgets its kind, so that one `Vec<Drawn>` can hold circles, lines and texts.
    pub fn any(self) -> Drawn {
        Drawn { scene: self.scene, item: self.item, id: self.id, kind: PhantomData }
    }

    /// Works on the shape without painting it again.
    pub(super) fn with<K: Item, T>(&self, work: impl FnOnce(&mut K) -> T) -> T {
        let mut item = self.item.borrow_mut();
        work(as_kind(&mut *item).expect("a handle is only made with its shape's own kind"))
    }

    pub(super) fn change<K: Item>(&mut self, change: impl FnOnce(&mut K)) {
        self.with(change);
        self.touch();
    }

    fn change_item(&mut self, change: impl FnOnce(&mut dyn Item)) {
        change(&mut *self.item.borrow_mut());
        self.touch();
    }

    fn touch(&mut self) {
        if let Some(id) = self.id {
            self.scene.borrow_mut().touch(id);
        }
    }
}

impl<S> fmt::Debug for Drawn<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Drawn").field(&self.item.borrow()).finish()
    }
}
