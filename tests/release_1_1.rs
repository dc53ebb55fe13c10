//! A program that uses all that release 1.1.0 added to the public API. It must compile and pass,
//! unedited, in every later release.

use std::fmt::Debug;
use std::hash::Hash;
use std::process::ExitCode;
use tictactoe::{game::*, graphics::*};

fn is_shape<T: Shape>() {}
fn is_debug<T: Debug + Unpin + 'static>() {}
fn is_choice<T: Copy + Debug + Default + Eq + Send + Sync>() {}
fn is_key<T: Hash>() {}
fn is_shared<T: Clone + Debug + Send + Sync + 'static>() {}

macro_rules! each {
    ($check:ident: $($kind:ty),+) => { $($check::<$kind>();)+ };
}

const _: fn() = || {
    each!(is_shape: Point, Dot, Line, Rectangle, Oval, Circle, Polygon, Text, Entry, Image);
    each!(is_debug: AnyShape, Drawn, Drawn<AnyShape>, Drawn<Point>, Drawn<Image>);
    each!(is_choice: Cursor, FontStyle);
    each!(is_key: FontStyle);
    each!(is_shared: Waker);
};

/// A handle needs no bound on its kind.
fn change_any<S>(mut drawn: Drawn<S>) -> Drawn {
    let () = drawn.move_by(1, 0.5);
    let () = drawn.set_fill(Color::RED);
    let () = drawn.set_outline(Color::RED);
    let () = drawn.set_width(2);
    let () = drawn.undraw();
    let () = drawn.redraw();
    drawn.any()
}

fn add_any<S: Shape>(win: &mut GraphWin, shape: S) -> Drawn<S> {
    win.add(shape)
}

// These are compiled and never run, since they need a display.
const _: fn() -> Result<(), GraphicsError> = || {
    let mut win: GraphWin = GraphWin::resizable("title", 1_u32, 1_u32)?;
    let () = win.report_pointer();
    let () = win.report_shortcuts();
    let () = win.set_cursor(Cursor::Hand);
    let () = win.set_icon(&Canvas::new(1, 1)?, "class");
    let () = win.sleep(1);
    let () = win.sleep(0.5);
    let () = win.discard_input();
    let _: [String; 2] = [win.input("prompt"), win.input(7)];
    let shared: &GraphWin = &win;
    let _: Canvas = shared.picture();
    let waker: Waker = shared.waker();
    let () = waker.wake();
    Ok(())
};

const _: fn(&mut GraphWin, Point) -> Vec<Drawn> = |win, p| {
    let point: Drawn<Point> = add_any(win, p);
    let _: (f64, f64, Point) = (point.x(), point.y(), point.get());
    let dot: Drawn<Dot> = win.add(p.fill(Color::RED));
    let _: (f64, f64, Dot) = (dot.x(), dot.y(), dot.get());
    let mut line: Drawn<Line> = win.add(Line::new(p, p));
    let _: ([Point; 3], Line) = ([line.p1(), line.p2(), line.center()], line.get());
    let () = line.set_arrow(Arrow::Both);
    let mut square: Drawn<Rectangle> = win.add(Rectangle::new(p, p));
    let _: ([Point; 3], Rectangle) = ([square.p1(), square.p2(), square.center()], square.get());
    let mut oval: Drawn<Oval> = win.add(Oval::new(p, p));
    let _: ([Point; 3], Oval) = ([oval.p1(), oval.p2(), oval.center()], oval.get());
    let mut ball: Drawn<Circle> = win.add(Circle::new(p, 1));
    let _: ([Point; 3], f64) = ([ball.p1(), ball.p2(), ball.center()], ball.radius());
    let _: Circle = ball.get();
    let mut polygon: Drawn<Polygon> = win.add(Polygon::new([p]));
    let _: (Vec<Point>, Polygon) = (polygon.points(), polygon.get());
    let () = square.remove_fill();
    let () = oval.remove_fill();
    let () = ball.remove_fill();
    let () = polygon.remove_fill();
    vec![change_any(point), change_any(dot), change_any(line.any())]
};

macro_rules! use_letters {
    ($drawn:ident: $kind:ty) => {
        let _: (Point, String, $kind) = ($drawn.anchor(), $drawn.text(), $drawn.get());
        let () = $drawn.set_text(7);
        let () = $drawn.set_text_color(Color::RED);
        let () = $drawn.set_size(12_u32);
        let () = $drawn.set_face(Face::Courier);
        let () = $drawn.set_style(FontStyle::Bold);
    };
}

const _: fn(&mut GraphWin, Point) -> Result<(), GraphicsError> = |win, p| {
    let mut text = win.add(Text::new(p, ""));
    use_letters!(text: Text);
    let mut entry = win.add(Entry::new(p, 1));
    use_letters!(entry: Entry);
    let () = entry.focus();
    let mut image = win.add(Image::new(p, 1, 1)?);
    let _: (Point, u32, u32, Image) = (image.anchor(), image.width(), image.height(), image.get());
    let color: Color = image.get_pixel(0_u8, 0_i64)?;
    let () = image.set_pixel(0_u32, 0_i32, color)?;
    #[cfg(feature = "image")]
    let () = image.save("picture.png")?;
    Ok(())
};

const _: fn(AnyShape) = |never| match never {};

#[test]
fn the_new_variants_can_be_made() {
    let p = Point::default();
    let pointer = [Event::Release(p), Event::Motion(p), Event::Leave, Event::Wheel(1_i32)];
    let others = [Event::Shortcut('q'), Event::Resize(1_u32, 1_u32), Event::Wake];
    assert!(pointer.iter().all(|event| !others.contains(event)));
    let keys = [Key::Insert, Key::F(1_u8), Key::Ctrl('a')];
    assert_eq!(keys.map(|key| key.to_string()), ["Insert", "F1", "Ctrl+a"]);
    assert_eq!(Cursor::default(), Cursor::Arrow);
    assert_ne!(Cursor::Hand, Cursor::TextBar);
    let is_normal = match FontStyle::default() {
        FontStyle::Normal => true,
        FontStyle::Bold | FontStyle::Italic | FontStyle::BoldItalic => false,
    };
    assert!(is_normal);
}

#[test]
fn plain_values_have_these_methods() -> Result<(), GraphicsError> {
    let mut canvas = Canvas::new(2, 1)?;
    let () = canvas.tint_box(1_i32..2, 0_i32..1, Color::RED, u8::MAX);
    assert_eq!(canvas.pixels(), [0xF0F0F0, 0xFF0000]);

    let text = Text::new(Point::default(), "X").scale(2).scale(0.5).pixel_font(2_u32, 2_u32);
    let words: &str = text.text();
    assert_eq!((words, text.extent()), ("X", (14, 20)));

    let mut entry = Entry::new(Point::default(), 5).bold().italic();
    entry.set_text("abc");
    let () = entry.set_caret(1_usize);
    assert_eq!(entry.caret(), 1_usize);

    let mut played = 0_u32;
    let _: Computer = Computer::learner_with_progress(50_000_u32, 1_u64, |games| played = games);
    assert!(played > 0);
    Ok(())
}

#[test]
fn exit_code_tells_the_compiler_which_error_is_meant() {
    let by_name: fn(Result<(), GraphicsError>) -> ExitCode = exit_code;
    assert_eq!(by_name(Ok(())), ExitCode::SUCCESS);
    assert_eq!(exit_code(Ok(())), ExitCode::SUCCESS);
    let program = || {
        Canvas::new(0, 0)?;
        Ok(())
    };
    assert_eq!(exit_code(program()), ExitCode::FAILURE);
}

// This needs `GraphicsError` to be made `From` nothing but itself.
const _: fn() -> Result<(), GraphicsError> = || {
    let step = || {
        Canvas::new(1, 1)?;
        Ok(())
    };
    step()?;
    Ok(())
};

/// Names that the library did not have, and that a program may have taken for itself.
mod own_names {
    use tictactoe::graphics::*;

    macro_rules! color {
        ($level:expr) => {
            Color::rgb($level, $level, $level)
        };
    }

    fn pause() -> u8 {
        7
    }

    trait Setters {
        fn set_fill(&mut self, color: Color);

        fn undraw(&self) -> bool {
            true
        }
    }

    impl Setters for Circle {
        fn set_fill(&mut self, color: Color) {
            *self = self.fill(color);
        }
    }

    #[test]
    fn they_keep_their_meaning() {
        let plain = Circle::new(Point::default(), 1);
        let mut circle = plain;
        circle.set_fill(color!(pause()));
        assert_eq!(circle, plain.fill(Color::rgb(7, 7, 7)));
        assert!(circle.undraw());
    }
}
