//! The handle through which a program changes an added shape.

use super::item::Shape;
use super::layer::{Id, Layer, SharedItem};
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
    pub(super) layer: Rc<RefCell<Layer>>,
    pub(super) item: SharedItem,
    /// While it is undrawn, the layer knows no such id.
    pub(super) id: Id,
    kind: PhantomData<S>,
}

/// The kind of a [`Drawn`] that may be any shape. [`Drawn::any`] makes one.
#[derive(Debug)]
pub enum AnyShape {}

impl<S> Drawn<S> {
    pub(in crate::graphics) fn new(layer: &Rc<RefCell<Layer>>, shape: S) -> Drawn<S>
    where
        S: Shape,
    {
        let item = Rc::new(RefCell::new(shape.into_item()));
        let id = layer.borrow_mut().add(&item);
        Drawn { layer: Rc::clone(layer), item, id, kind: PhantomData }
    }

    /// Moves it, in world coordinates.
    pub fn move_by(&mut self, dx: impl Into<f64>, dy: impl Into<f64>) {
        let (dx, dy) = (dx.into(), dy.into());
        self.item.borrow_mut().move_by(dx, dy);
        self.touch();
    }

    /// Sets the colour of the inside; of the whole of a line, a point or a text; or behind an
    /// entry's text. An image has none.
    pub fn set_fill(&mut self, color: Color) {
        self.item.borrow_mut().set_fill(color);
        self.touch();
    }

    /// Sets the colour of the outline, or of the whole of a line, a point or a text. An entry
    /// and an image have none.
    pub fn set_outline(&mut self, color: Color) {
        self.item.borrow_mut().set_outline(color);
        self.touch();
    }

    /// Sets the width of a line or an outline, in pixels. The other kinds have none.
    pub fn set_width(&mut self, pixels: impl Into<f64>) {
        let pixels = pixels.into();
        self.item.borrow_mut().set_width(pixels);
        self.touch();
    }

    /// Takes it off the screen. It can still be read, changed and drawn again.
    pub fn undraw(&mut self) {
        self.layer.borrow_mut().remove(self.id);
    }

    /// Draws it again, on top of the others. Only an entry can lie above it.
    pub fn redraw(&mut self) {
        self.undraw();
        self.id = self.layer.borrow_mut().add(&self.item);
    }

    /// Forgets its kind, so that one `Vec<Drawn>` can hold circles, lines and texts.
    pub fn any(self) -> Drawn {
        Drawn { layer: self.layer, item: self.item, id: self.id, kind: PhantomData }
    }

    /// Has it painted again after a change.
    pub(super) fn touch(&mut self) {
        self.layer.borrow_mut().touch(self.id);
    }
}

impl<S> fmt::Debug for Drawn<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Drawn").field(&self.item.borrow()).finish()
    }
}
