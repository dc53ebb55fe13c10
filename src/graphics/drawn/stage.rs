//! What a window shows: its canvas, with the added shapes above it.

use super::layer::Layer;
use crate::graphics::mirror::{Pixels, SharedMirror};
use crate::graphics::{Canvas, area::Area, brush::Brush};
use std::{cell::RefCell, rc::Rc, sync::Arc};

pub struct Stage {
    mirror: SharedMirror,
    pub layer: Rc<RefCell<Layer>>,
    area: Area,
    /// The canvas with the shapes on it. A window that never had a shape needs no such copy.
    composite: Option<Pixels>,
}

impl Stage {
    /// The canvas must be blank, as a new window is.
    pub fn new(canvas: &mut Canvas) -> Stage {
        let layer: Rc<RefCell<Layer>> = Rc::default();
        let mirror = canvas.new_mirror(layer.borrow().last_id.clone());
        Stage { mirror, layer, area: canvas.area(), composite: None }
    }

    /// Starts afresh if the window has been given another canvas.
    pub fn follow(&mut self, canvas: &mut Canvas) {
        if !canvas.has_mirror(&self.mirror) {
            self.composite = None;
            self.mirror = canvas.new_mirror(self.layer.borrow().last_id.clone());
            self.area = canvas.area();
            self.layer.borrow_mut().damage.add(self.area);
        }
    }

    pub fn area(&self) -> Area {
        self.area
    }

    /// Returns the picture as it is now, and the boxes of it that may have changed.
    pub fn refresh(&mut self) -> Option<(Pixels, Vec<Area>)> {
        let mut mirror = self.mirror.lock();
        let canvas = mirror.pixels.clone()?;
        let mut layer = self.layer.borrow_mut();
        layer.set_coords(mirror.coords);
        for area in mirror.damage.take() {
            layer.damage.add(area);
        }
        let mut boxes = layer.damage.take();
        for area in &mut boxes {
            *area = area.within(self.area);
        }
        boxes.retain(|area| !area.is_empty());
        if layer.is_empty() && self.composite.is_none() {
            return Some((canvas, boxes));
        }

        let composite = self.composite.get_or_insert_with(|| Arc::clone(&canvas));
        let pixels = Arc::make_mut(composite);
        let plots = mirror.plots.as_ref();
        for &area in &boxes {
            area.copy(&canvas, pixels, self.area.right as usize);
            Brush::new(pixels, self.area).within(area, |brush| layer.paint(brush, &canvas, plots));
        }
        Some((Arc::clone(composite), boxes))
    }

    /// A copy of the window's canvas, with every added shape on it.
    pub fn picture(&self, canvas: &Canvas) -> Canvas {
        let mirror = self.mirror.lock();
        let plots = mirror.plots.as_ref().filter(|_| canvas.has_mirror(&self.mirror));
        let mut layer = self.layer.borrow_mut();
        layer.set_coords(canvas.coords());
        let mut picture = canvas.clone();
        picture.paint(canvas.area(), |brush| layer.paint(brush, canvas.pixels(), plots));
        picture
    }
}
