use super::{Stage, item::Item};
use crate::graphics::{area::Area, *};
use fastrand::Rng;
use std::time::{Duration, Instant};

impl Stage {
    fn add<S: Shape>(&self, shape: S) -> Drawn<S> {
        Drawn::new(&self.layer, shape)
    }

    fn click(&self, pixel: Point) -> bool {
        self.layer.borrow_mut().click(pixel, Instant::now())
    }

    fn press(&self, key: Key) {
        self.layer.borrow_mut().press(key);
    }
}

/// A window with no display: `screen` gets only the boxes that the stage says have changed.
struct Window {
    canvas: Canvas,
    stage: Stage,
    screen: Vec<u32>,
}

impl Window {
    fn new() -> Window {
        let mut canvas = Canvas::new(120, 90).unwrap();
        Window { stage: Stage::new(&mut canvas), canvas, screen: vec![0xF0F0F0; 120 * 90] }
    }

    fn flush(&mut self) -> Vec<Area> {
        self.stage.follow(&mut self.canvas);
        let (pixels, boxes) = self.stage.refresh().unwrap();
        for area in &boxes {
            for y in area.top..area.bottom {
                let run = (y * 120 + area.left) as usize..(y * 120 + area.right) as usize;
                self.screen[run.clone()].copy_from_slice(&pixels[run]);
            }
        }
        boxes
    }

    fn shows(&mut self, draw: impl FnOnce(&mut Canvas)) -> bool {
        self.flush();
        let mut expected = self.canvas.clone();
        draw(&mut expected);
        self.screen == expected.pixels()
    }
}

fn any_point(rng: &mut Rng) -> Point {
    let wild = [f64::NAN, f64::INFINITY, -1e12, 3e9];
    let x = if rng.u8(..40) == 0 { wild[rng.usize(..4)] } else { 160.0 * rng.f64() - 20.0 };
    Point::new(x, 130.0 * rng.f64() - 20.0)
}

fn any_color(rng: &mut Rng) -> Color {
    Color::rgb(rng.u8(..), rng.u8(..), rng.u8(..))
}

fn any_shape(stage: &Stage, rng: &mut Rng) -> Drawn {
    let p = any_point(rng);
    let q = p.moved(rng.i32(-30..30), rng.i32(-30..30));
    match rng.u8(..8) {
        0 => stage.add(p).any(),
        1 => stage.add(Line::new(p, q).arrow(Arrow::Both)).any(),
        2 => stage.add(Rectangle::new(p, q)).any(),
        3 => stage.add(Oval::new(p, q)).any(),
        4 => stage.add(Circle::new(p, 20.0 * rng.f64())).any(),
        5 => stage.add(Polygon::new([p, q, any_point(rng)])).any(),
        6 => stage.add(Text::new(p, "fĞj\n陳").size(rng.u32(5..37)).italic()).any(),
        _ => stage.add(Entry::new(p, rng.u32(1..5))).any(),
    }
}

fn scatter(canvas: &mut Canvas, rng: &mut Rng, color: Color) {
    for _ in 0..200 {
        let pixel = any_point(rng);
        canvas.plot_pixel(pixel.x, pixel.y, color);
    }
}

/// The model keeps every shape and every plot in one list, and paints them all in order.
#[test]
fn plots_and_shapes_lie_in_the_order_of_their_making() {
    for seed in 0..20 {
        let (mut rng, mut win) = (Rng::with_seed(seed), Window::new());
        let mut order: Vec<(Option<Drawn>, u64, Color)> = Vec::new();
        let mut background = Color::rgb(0xF0, 0xF0, 0xF0);
        for step in 0..40 {
            let (color, plot_seed) = (any_color(&mut rng), rng.u64(..));
            let index = rng.usize(..order.len().max(1));
            match (rng.u8(..12), order.get_mut(index)) {
                (0..=2, _) => order.push((Some(any_shape(&win.stage, &mut rng)), 0, color)),
                (3 | 4, Some((Some(shape), ..))) => shape.move_by(rng.i32(-15..15), 5),
                (5 | 6, Some((Some(shape), ..))) => {
                    shape.redraw();
                    order[index..].rotate_left(1);
                }
                (7, Some((Some(shape), ..))) => {
                    shape.undraw();
                    order.remove(index);
                }
                (8, _) => {
                    background = color;
                    win.canvas.set_background(color);
                }
                (9, Some((None, ..))) => {
                    win.canvas.clear();
                    order.retain(|(shape, ..)| shape.is_some());
                }
                _ => {
                    scatter(&mut win.canvas, &mut Rng::with_seed(plot_seed), color);
                    order.push((None, plot_seed, color));
                }
            }
            let mut expected = Canvas::new(120, 90).unwrap();
            expected.set_background(background);
            let mut entries_last = Vec::from_iter(&order);
            let is_entry = |shape: &Drawn| matches!(*shape.item.borrow(), Item::Entry(_));
            entries_last.sort_by_key(|(shape, ..)| shape.as_ref().is_some_and(is_entry));
            for (shape, plot_seed, color) in entries_last {
                match shape {
                    Some(shape) => shape.item.borrow().shape().paint_on(&mut expected),
                    None => scatter(&mut expected, &mut Rng::with_seed(*plot_seed), *color),
                }
            }
            win.flush();
            assert!(win.screen == expected.pixels(), "seed {seed}, step {step}");
        }
    }
}

#[test]
fn a_later_draw_covers_a_plot_and_a_canvas_with_no_window_keeps_none() {
    let mut win = Window::new();
    let panel = Rectangle::new(Point::new(0, 0), Point::new(50, 50)).fill(Color::WHITE);
    win.stage.add(panel);
    for x in [10, 20, 60] {
        win.canvas.plot(x, 10, Color::BLACK);
    }
    Line::new(Point::new(15, 10), Point::new(90, 10)).draw(&mut win.canvas);
    let mut copy = win.canvas.clone();
    for canvas in [&mut win.canvas, &mut copy] {
        canvas.set_background(Color::RED);
    }
    let black = |pixels: &[u32]| [10, 20, 60].map(|x| pixels[10 * 120 + x] == 0);
    win.flush();
    assert_eq!(black(&win.screen), [true, false, false]);
    assert_eq!(black(win.canvas.pixels()), [true, false, false]);
    assert_eq!(black(copy.pixels()), [false; 3]);
}

#[test]
fn after_any_changes_the_partly_painted_screen_equals_a_full_repaint() {
    for seed in 0..60 {
        let (mut rng, mut win) = (Rng::with_seed(seed), Window::new());
        let mut image = win.stage.add(Image::new(any_point(&mut rng), 9, 7).unwrap());
        let mut label = win.stage.add(Text::new(any_point(&mut rng), ""));
        let mut shapes = vec![any_shape(&win.stage, &mut rng)];
        if seed % 4 == 0 {
            image.undraw();
            label.undraw();
        }
        for step in 0..120 {
            let (index, color) = (rng.usize(..shapes.len()), any_color(&mut rng));
            match rng.u8(..19) {
                0 | 1 => shapes.push(any_shape(&win.stage, &mut rng)),
                2 | 3 => shapes[index].move_by(30.0 * rng.f64() - 15.0, rng.i32(-15..15)),
                4 => shapes[index].set_fill(color),
                5 => shapes[index].set_outline(color),
                6 => shapes[index].set_width(14.0 * rng.f64()),
                7 | 8 => shapes[index].undraw(),
                9 => shapes[index].redraw(),
                10 => win.canvas.set_background(color),
                11 => win.canvas.set_coords(rng.i32(-9..9), 0, rng.i32(60..200), 90).unwrap(),
                12 => Circle::new(any_point(&mut rng), 9).fill(color).draw(&mut win.canvas),
                13 => image.set_pixel(rng.u8(..9), rng.u8(..7), color).unwrap(),
                14 => label.set_text("W".repeat(rng.usize(..6))),
                15 => win.stage.press([Key::Char('m'), Key::Tab, Key::Left][rng.usize(..3)]),
                16 | 17 => scatter(&mut win.canvas, &mut rng, color),
                _ => win.canvas = win.canvas.clone(),
            }
            if rng.bool() {
                win.flush();
                let full = win.stage.picture(&win.canvas);
                assert!(win.screen == full.pixels(), "seed {seed}, step {step}");
            }
        }
    }
}

#[test]
fn added_shapes_lie_above_the_canvas_in_order_and_follow_its_coordinates() {
    let mut win = Window::new();
    let lower = Circle::new(Point::new(40, 40), 20).fill(Color::RED);
    let upper = lower.moved(10, 0).fill(Color::BLUE);
    let mut handle = win.stage.add(lower);
    drop(win.stage.add(upper));
    win.canvas.set_background(Color::YELLOW);
    win.canvas.set_coords(0, 0, 200, 200).unwrap();
    assert!(win.shows(|canvas| [lower, upper].iter().for_each(|shape| shape.draw(canvas))));
    handle.redraw();
    assert!(win.shows(|canvas| [upper, lower].iter().for_each(|shape| shape.draw(canvas))));
    handle.undraw();
    handle.move_by(1, 2);
    assert!(win.shows(|canvas| upper.draw(canvas)));
    assert_eq!(handle.center(), Point::new(41, 42));
}

#[test]
fn an_entry_shows_above_a_panel_that_is_added_after_it() {
    let mut win = Window::new();
    let field = win.stage.add(Entry::new(Point::new(60, 45), 5));
    let panel = Rectangle::new(Point::new(5, 5), Point::new(115, 85)).fill(Color::BLUE);
    win.stage.add(panel).redraw();
    assert!(win.shows(|canvas| {
        panel.draw(canvas);
        field.get().draw(canvas);
    }));
}

#[test]
fn each_setter_gives_the_shape_that_its_builder_gives() {
    let (win, p, q) = (Window::new(), Point::new(1, 2), Point::new(9, 8));
    let mut oval = win.stage.add(Oval::new(p, q).fill(Color::RED));
    oval.set_outline(Color::BLUE);
    oval.set_width(3);
    oval.remove_fill();
    assert_eq!(oval.get(), Oval::new(p, q).outline(Color::BLUE).width(3));

    let mut line = win.stage.add(Line::new(p, q));
    line.set_outline(Color::RED);
    line.set_width(2);
    line.set_arrow(Arrow::Last);
    assert_eq!(line.get(), Line::new(p, q).fill(Color::RED).width(2).arrow(Arrow::Last));

    let mut text = win.stage.add(Text::new(p, "a").bold());
    text.set_text(7);
    text.set_text_color(Color::RED);
    text.set_size(99);
    text.set_face(Face::Courier);
    text.set_style(FontStyle::Italic);
    assert_eq!(text.get(), Text::new(p, 7).fill(Color::RED).size(36).face(Face::Courier).italic());

    let mut win = Window::new();
    let mut point = win.stage.add(p);
    point.set_fill(Color::RED);
    point.move_by(8, 6);
    assert_eq!((point.x(), point.y(), point.get()), (9.0, 8.0, q));
    assert!(win.shows(|canvas| q.fill(Color::RED).draw(canvas)));
}

#[test]
fn typing_goes_to_the_first_entry_and_then_follows_tab_clicks_and_undraw() {
    let win = Window::new();
    let upper = win.stage.add(Entry::new(Point::new(60, 20), 5));
    let mut lower = win.stage.add(Entry::new(Point::new(60, 60), 5));
    for key in [Key::Char('a'), Key::Tab, Key::Char('b'), Key::BackTab, Key::Char('c')] {
        win.stage.press(key);
    }
    assert!(!win.stage.click(Point::new(60, 40)));
    assert!(win.stage.click(Point::new(37, 60)));
    win.stage.press(Key::Char('d'));
    lower.undraw();
    win.stage.press(Key::Char('e'));
    assert!(!win.stage.click(Point::new(60, 60)));
    assert_eq!([upper.text(), lower.text()], ["ce", "db"]);
    lower.redraw();
    lower.focus();
    win.stage.press(Key::Char('f'));
    assert_eq!([upper.text(), lower.text()], ["ce", "dfb"]);
}

#[test]
fn only_what_has_changed_is_sent_to_the_screen() {
    let mut win = Window::new();
    assert_eq!(win.flush(), []);
    win.canvas.plot(50, 40, Color::RED);
    win.canvas.plot(5, 4, Color::RED);
    assert_eq!(win.flush(), [Area::sized(1, 1).moved(50, 40), Area::sized(1, 1).moved(5, 4)]);

    let mut image = win.stage.add(Image::new(Point::new(60, 45), 100, 80).unwrap());
    win.flush();
    for y in 0..80 {
        image.set_pixel(7, y, Color::RED).unwrap();
    }
    assert_eq!(win.flush(), [Area { left: 17, top: 5, right: 18, bottom: 85 }]);
}

#[test]
fn a_window_with_no_added_shapes_paints_and_shows_one_set_of_pixels() {
    let mut win = Window::new();
    let address = win.canvas.pixels().as_ptr();
    win.flush();
    win.canvas.set_background(Color::RED);
    let (shown, _) = win.stage.refresh().unwrap();
    assert_eq!([win.canvas.pixels().as_ptr(), shown.as_ptr()], [address; 2]);
}

#[test]
fn tab_selects_all_and_quick_clicks_select_a_word_and_then_all() {
    let win = Window::new();
    let upper = win.stage.add(Entry::new(Point::new(60, 20), 10));
    let mut lower = win.stage.add(Entry::new(Point::new(60, 60), 10));
    lower.set_text("2.0");
    for key in [Key::Char('a'), Key::Tab, Key::Char('1'), Key::Char('0')] {
        win.stage.press(key);
    }
    assert_eq!([upper.text(), lower.text()], ["a", "10"]);

    let (start, inside_100) = (Instant::now(), Point::new(24, 60));
    for (milliseconds, expected) in
        [(&[0][..], "1x00 kg"), (&[0, 200], "x kg"), (&[0, 200, 400], "x"), (&[0, 600], "1x00 kg")]
    {
        lower.set_text("100 kg");
        for &time in milliseconds {
            win.stage.layer.borrow_mut().click(inside_100, start + Duration::from_millis(time));
        }
        win.stage.press(Key::Char('x'));
        assert_eq!(lower.text(), expected, "{milliseconds:?}");
    }
}

#[test]
fn after_all_are_undrawn_each_can_be_changed_and_drawn_again() {
    let mut win = Window::new();
    let mut ball = win.stage.add(Circle::new(Point::new(40, 40), 20));
    let mut field = win.stage.add(Entry::new(Point::new(60, 20), 5));
    win.stage.add(Point::new(3, 3));
    win.flush();
    win.stage.layer.borrow_mut().remove_all();
    ball.move_by(5, 5);
    field.focus();
    field.undraw();
    win.stage.press(Key::Char('a'));
    assert!(win.shows(|_| {}) && field.text().is_empty());
    ball.redraw();
    assert!(win.shows(|canvas| Circle::new(Point::new(45, 45), 20).draw(canvas)));
}
