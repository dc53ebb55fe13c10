//! Checks that every page of the duel and the league must pass.

use super::testing::{Paged, User, any_events, frame};
use crate::ui::{Figure, Kind, Label, Rect, Scene, Screen, State};
use std::collections::HashSet;
use tictactoe::graphics::{Canvas, Color, Event, Key};

/// Text has enough contrast, stays in its place and touches no other, and Tab reaches everything.
#[track_caller]
pub fn assert_usable<M: Paged>(user: &mut User<M>) {
    let scene = user.wait(600).scene();
    let hovered = State { is_hovered: true, ..State::default() };
    for state in
        [State::default(), hovered, State { is_pressed: true, is_focused: true, ..hovered }]
    {
        let mut figures = user.figures(state);
        if scene.has_dialog && scene.dialog_place.is_none() {
            // What lies behind a dialog is dimmed on purpose. The card comes just before the title.
            let title = figures
                .iter()
                .rposition(|figure| label_of(figure).is_some_and(|label| label.text == scene.name));
            figures.drain(..title.unwrap() - 2);
        }
        assert_text_is_readable(&figures, scene.background, M::SIZE);
    }

    let names: HashSet<String> =
        scene.enabled_controls().iter().map(|control| control.name.clone()).collect();
    assert_eq!(names.len(), scene.enabled_controls().len(), "two controls share a name");
    let mut reached = HashSet::new();
    for _ in &names {
        user.press(Key::Tab);
        reached.insert(user.mode.focus().unwrap().to_owned());
    }
    assert_eq!(reached, names);
}

fn label_of(figure: &Figure) -> Option<&Label> {
    match &figure.kind {
        Kind::Label(label) => Some(label),
        _ => None,
    }
}

fn painted(figures: Vec<Figure>, background: Color, size: (u32, u32)) -> Canvas {
    let mut scene = Scene::new(None);
    scene.figures = figures;
    scene.background = background;
    let mut canvas = Canvas::new(size.0, size.1).unwrap();
    Screen::new(size).paint(&scene, &mut canvas);
    canvas
}

#[track_caller]
fn assert_text_is_readable(figures: &[Figure], background: Color, size: (u32, u32)) {
    let boxes = figures.iter().filter(|figure| label_of(figure).is_none());
    let backdrop = painted(boxes.cloned().collect(), background, size);
    let mut inked: Vec<Rect> = Vec::new();
    for figure in figures {
        let Some(label) = label_of(figure) else { continue };
        let center = figure.place.center();
        let behind = backdrop.pixels()[center.y as usize * size.0 as usize + center.x as usize];
        let [first, second] = [behind, label.color.into()].map(|color| luminance(color) + 0.05);
        let contrast = first.max(second) / first.min(second);
        assert!(contrast >= 4.5, "{:?} has a contrast of {contrast:.2}", label.text);

        let fitted = label.clone().fitted(figure.place.width());
        assert!(fitted.width() <= figure.place.width(), "{:?} overflows", label.text);
        let is_long_name = label.text.contains("WWW") || label.text.contains("陳陳陳");
        assert!(fitted.text == label.text || is_long_name, "{:?} is cut short", label.text);
        let ink = Rect::around(center, figure.place.width() - 0.1, 1.3 * fitted.size);
        assert!(
            !inked.iter().any(|other| other.overlaps(ink)),
            "{:?} touches other text",
            label.text
        );
        assert!(
            Rect::sized(size).union(ink) == Rect::sized(size),
            "{:?} is off the page",
            label.text
        );
        inked.push(ink);
    }
}

/// As WCAG 2 defines it.
fn luminance(color: u32) -> f64 {
    let [_, red, green, blue] = color.to_be_bytes().map(|channel| {
        let level = f64::from(channel) / 255.0;
        if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) }
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// Two users do the same random things. One keeps a canvas, and the other starts afresh each time.
#[track_caller]
pub fn assert_repaints_rightly<M: Paged>(mut keeping: User<M>, mut fresh: User<M>, seed: u64) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut canvas = keeping.frame();
    for step in 0..120 {
        let (events, pause) = (any_events::<M>(&mut rng), rng.u64(..300));
        // Drawing afresh forgets where the pointer is, so both users are told again.
        let pointer = Event::Motion(tictactoe::graphics::Point::new(
            rng.u32(..M::SIZE.0),
            rng.u32(..M::SIZE.1),
        ));
        for user in [&mut keeping, &mut fresh] {
            for &event in &events {
                user.send(event);
            }
            user.wait(pause);
        }
        fresh.send(Event::Resize(M::SIZE.0, M::SIZE.1));
        let mut expected = Canvas::new(M::SIZE.0, M::SIZE.1).unwrap();
        fresh.send(pointer).mode.draw(&mut expected, keeping.now);
        keeping.send(pointer).mode.draw(&mut canvas, fresh.now);
        assert!(canvas.pixels() == expected.pixels(), "step {step}, after {events:?}");
    }
}

/// The picture is centred, and never panics, in a window of any shape.
#[track_caller]
pub fn assert_fits_any_window<M: Paged>(user: &mut User<M>) {
    let background = u32::from(user.scene().background);
    for size in [(1, 1), (2, 900), (900, 2), (37, 23), (7680, 4320)] {
        let canvas = frame(&mut user.mode, size, user.now);
        let is_drawn = canvas.pixels().iter().any(|&pixel| pixel != background);
        assert!(is_drawn || size.0.min(size.1) < 3, "{size:?}");
        assert!(canvas.pixels()[0] == background || size.0.min(size.1) < 30, "{size:?}");
    }
    user.frame();
}
