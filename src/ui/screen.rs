//! A window as a game sees it: scenes go in, and replies come out.

use super::figure::{Figure, Kind};
use super::input::Input;
use super::painter::{Painter, reach};
use super::scene::{Reply, Scene};
use super::{rect::Rect, view::View};
use std::time::Duration;
use tictactoe::graphics::{Canvas, Color, Cursor, Event};

pub struct Screen {
    design_size: (u32, u32),
    view: View,
    input: Input,
    /// The background and the figures that are on the canvas, unless it is new.
    painted: Option<(Color, Vec<Figure>)>,
    pub cursor: Cursor,
}

impl Screen {
    pub fn new(design_size: (u32, u32)) -> Screen {
        let view = View::fit(design_size, design_size);
        Screen { design_size, view, input: Input::default(), painted: None, cursor: Cursor::Arrow }
    }

    pub fn interpret(&mut self, event: Event, scene: &Scene, now: Duration) -> Option<Reply> {
        let event = match event {
            Event::Click(pixel) => Event::Click(self.view.to_design(pixel)),
            Event::Release(pixel) => Event::Release(self.view.to_design(pixel)),
            Event::Motion(pixel) => Event::Motion(self.view.to_design(pixel)),
            Event::Resize(width, height) => {
                self.view = View::fit(self.design_size, (width, height));
                self.painted = None;
                Event::Leave
            }
            other => other,
        };
        self.input.follow(scene);
        self.input.interpret(event, scene, now)
    }

    /// Sends the focus to where the scene would open with it.
    pub fn refocus(&mut self) {
        self.input.focus = None;
    }

    #[cfg(test)]
    pub fn focus(&self) -> Option<&str> {
        self.input.focus.as_deref()
    }

    /// Paints only the part that has changed, which is often nothing.
    pub fn paint(&mut self, scene: &Scene, canvas: &mut Canvas) {
        self.input.follow(scene);
        self.cursor = self.input.cursor(scene);
        let mut figures = scene.figures.clone();
        for (control, state) in scene.controls.iter().zip(self.input.states(scene)) {
            figures.extend(control.figures(state));
        }
        let changed = match &self.painted {
            Some((background, old)) if *background == scene.background => {
                self.changed_pixels(old, &figures)
            }
            _ => Some(Rect::sized((canvas.width(), canvas.height()))),
        };
        if let Some(clip) = changed {
            let mut painter = Painter { canvas, view: self.view, clip };
            painter.fill(clip, scene.background);
            for figure in figures.iter().filter(|figure| reach(figure, self.view).overlaps(clip)) {
                painter.paint(figure);
            }
        }
        self.painted = Some((scene.background, figures));
    }

    fn changed_pixels(&self, old: &[Figure], new: &[Figure]) -> Option<Rect> {
        let is_same = |(old, new): &(&Figure, &Figure)| old == new;
        let same_at_start = old.iter().zip(new).take_while(is_same).count();
        let (old_rest, new_rest) = (&old[same_at_start..], &new[same_at_start..]);
        let same_at_end =
            old_rest.iter().rev().zip(new_rest.iter().rev()).take_while(is_same).count();
        let gone = old_rest.iter().rev().skip(same_at_end);
        let come = new_rest.iter().rev().skip(same_at_end);
        let mut changed =
            gone.chain(come).map(|figure| reach(figure, self.view)).reduce(Rect::union)?;

        // Text cannot be painted in part, so any that is touched is taken in whole.
        let labels = new.iter().filter(|figure| matches!(figure.kind, Kind::Label(_)));
        let labels: Vec<Rect> = labels.map(|label| reach(label, self.view)).collect();
        while let Some(&cut) =
            labels.iter().find(|&&label| label.overlaps(changed) && label.union(changed) != changed)
        {
            changed = changed.union(cut);
        }
        Some(changed)
    }
}
