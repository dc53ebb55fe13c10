//! A program that uses the whole public API of release 1.0.0. It must compile and pass, unedited,
//! in every later release.

use std::collections::HashSet;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Deref, DerefMut};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;
use tictactoe::{game::*, graphics::*};

fn is_value<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn is_copy<T: Copy + PartialEq>() {}
fn is_comparable<T: PartialEq>() {}
fn is_eq<T: Eq>() {}
fn is_key<T: Copy + Eq + Hash>() {}
fn is_printable<T: Display>() {}
fn is_error<T: std::error::Error + PartialEq>() {}
fn is_window<T: Debug + Deref<Target = Canvas> + DerefMut + Unpin>() {}

macro_rules! each {
    ($check:ident: $($kind:ty),+) => { $($check::<$kind>();)+ };
}

const _: fn() = || {
    each!(is_value: Canvas, Color, Entry, GraphicsError, Event, Key, Face, Image, Arrow, Line);
    each!(is_value: Dot, Point, Circle, Oval, Polygon, Rectangle, Text);
    each!(is_value: Board, Mark, Outcome, Square, Computer, Level, IllegalMove, Round);
    each!(is_copy: Event, Arrow, Line, Dot, Point, Circle, Oval, Rectangle, IllegalMove);
    each!(is_comparable: Entry, Image, Polygon, Text);
    each!(is_eq: Arrow, Round, IllegalMove);
    each!(is_key: Color, Key, Face, Board, Mark, Outcome, Square, Level);
    each!(is_printable: Key, Board, Mark, Level);
    each!(is_error: GraphicsError, IllegalMove);
    each!(is_window: GraphWin);
};

// `draw` returns nothing.
const _: fn() = || {
    let _: fn(&Point, &mut Canvas) = Point::draw;
    let _: fn(&Dot, &mut Canvas) = Dot::draw;
    let _: fn(&Line, &mut Canvas) = Line::draw;
    let _: fn(&Rectangle, &mut Canvas) = Rectangle::draw;
    let _: fn(&Oval, &mut Canvas) = Oval::draw;
    let _: fn(&Circle, &mut Canvas) = Circle::draw;
    let _: fn(&Polygon, &mut Canvas) = Polygon::draw;
    let _: fn(&Text, &mut Canvas) = Text::draw;
    let _: fn(&Entry, &mut Canvas) = Entry::draw;
    let _: fn(&Image, &mut Canvas) = Image::draw;
};

// This is compiled and never run, since it needs a display.
const _: fn() -> Result<(), GraphicsError> = || {
    let mut win: GraphWin = GraphWin::new("title", 1_u32, 1_u32)?;
    let _: Option<Event> = win.next_event(Some(Duration::ZERO))?;
    let _: (Point, Key) = (win.get_mouse()?, win.get_key()?);
    let _: (Option<Point>, Option<Key>) = (win.check_mouse()?, win.check_key()?);
    let _: Event = win.edit(&mut [&mut Entry::new(Point::default(), 1)])?;
    let () = win.flush();
    let () = win.update(30);
    let () = win.update(0.5);
    let () = win.set_background(Color::RED);
    let () = win.close();
    let shared: &GraphWin = &win;
    let _: (bool, u32, u32) = (shared.is_open(), shared.width(), shared.height());
    let _: &[u32] = shared.pixels();
    #[cfg(feature = "image")]
    let () = shared.save("picture.png")?;
    *win = Canvas::new(1, 1)?;
    Ok(())
};

#[test]
fn the_exhaustive_enums_have_these_variants() {
    let face = match Face::default() {
        Face::Helvetica => "default",
        Face::Arial | Face::TimesRoman | Face::Courier => "other",
    };
    let arrow = match Arrow::default() {
        Arrow::None => "default",
        Arrow::First | Arrow::Last | Arrow::Both => "other",
    };
    let outcome = match Outcome::Win(Mark::X.other()) {
        Outcome::Win(Mark::O) => "O",
        Outcome::Win(Mark::X) | Outcome::Draw => "other",
    };
    assert_eq!([face, arrow, outcome], ["default", "default", "O"]);
    match IllegalMove::Filled {
        refusal @ (IllegalMove::Filled | IllegalMove::GameOver) => {
            assert_eq!(refusal.to_string(), "that square is filled");
        }
    }
}

#[test]
fn events_errors_and_colours_can_be_made() -> Result<(), GraphicsError> {
    use Key::*;
    let editing = [Char('a'), Enter, Escape, Tab, BackTab, Backspace, Delete];
    let moving = [Left, Right, Up, Down, Home, End, PageUp, PageDown];
    let names: HashSet<String> = editing.iter().chain(&moving).map(Key::to_string).collect();
    assert_eq!(names.len(), 15);
    assert_ne!(Event::Key(Enter), Event::Click(Point { x: 0.0, y: 0.0 }));

    for error in [
        GraphicsError::NoDisplay("7".to_owned()),
        GraphicsError::Window("7".to_owned()),
        GraphicsError::UnknownColor("7".to_owned()),
        GraphicsError::BadCoords([7.0_f64; 4]),
        GraphicsError::BadSize(7_u32, 0_u32),
        GraphicsError::PixelOutside(7_i64, 0_i64),
        GraphicsError::UnknownExtension(PathBuf::from("7")),
        GraphicsError::Load(PathBuf::from("7"), String::new()),
        GraphicsError::Save(PathBuf::from("7"), String::new()),
    ] {
        assert!(error.to_string().contains('7'));
    }
    assert_eq!(exit_code(Err(GraphicsError::Closed)), ExitCode::SUCCESS);

    const MIXED: Color = Color::rgb(1, 2, 3);
    assert_eq!((MIXED, u32::from(MIXED)), (Color { r: 1, g: 2, b: 3 }, 0x010203));
    for (color, name) in [
        (Color::BLACK, "black"),
        (Color::WHITE, "white"),
        (Color::GRAY, "gray"),
        (Color::RED, "red"),
        (Color::GREEN, "green"),
        (Color::BLUE, "blue"),
        (Color::YELLOW, "yellow"),
        (Color::CYAN, "cyan"),
        (Color::MAGENTA, "magenta"),
        (Color::ORANGE, "orange"),
        (Color::PURPLE, "purple"),
        (Color::PINK, "pink"),
        (Color::BROWN, "brown"),
    ] {
        assert_eq!(Color::named(name)?, color);
    }
    Ok(())
}

#[test]
fn a_canvas_has_these_methods() -> Result<(), GraphicsError> {
    let mut canvas = Canvas::new(3_u32, 2_u32)?;
    canvas.set_background(Color::WHITE);
    canvas.clear();
    canvas.set_coords(0, 0.0, 2_u8, 1_f32)?;
    canvas.plot(0, 0.0, Color::RED);
    canvas.plot_pixel(1, 0.0, Color::BLUE);
    canvas.tint(Color::BLACK, 0_u8);
    assert_eq!(canvas.to_screen(2, 0.0), (2_i32, 1_i32));
    assert_eq!(canvas.to_world(2, 1.0), (2_f64, 0_f64));
    let mut copy = Canvas::new(canvas.width(), canvas.height())?;
    copy.paste(&canvas, 1_u32);
    assert_eq!(copy.pixels(), [0xFFFFFF, 0x0000FF, 0xFFFFFF, 0xFF0000, 0xFFFFFF, 0xFFFFFF]);
    Ok(())
}

#[test]
fn shapes_have_these_methods() {
    let (p, q, red) = (Point::new(0, 0.0), Point::new(4, 2).moved(0, 0.0), Color::RED);
    let dot: Dot = p.fill(red).moved(4, 2.0);
    assert_eq!(dot, q.outline(red));
    let line = Line::new(p, q).fill(red).outline(red).width(2).arrow(Arrow::Both).moved(0, 0.0);
    let rectangle = Rectangle::new(p, q).fill(red).outline(red).width(2.0).moved(0, 0.0);
    let oval = Oval::new(p, q).fill(red).outline(red).width(2).moved(0, 0.0);
    let expected = (p, q, Point::new(2, 1));
    assert_eq!((line.p1(), line.p2(), line.center()), expected);
    assert_eq!((rectangle.p1(), rectangle.p2(), rectangle.center()), expected);
    assert_eq!((oval.p1(), oval.p2(), oval.center()), expected);
    let circle = Circle::new(p, 1).fill(red).outline(red).width(2).moved(1, 1.0);
    assert_eq!((circle.p1(), circle.p2(), circle.radius()), (p, Point::new(2, 2), 1.0));
    assert_eq!(circle.center(), Point::new(1, 1));
    let polygon = Polygon::new(vec![p, q]).fill(red).outline(red).width(2).moved(0, 0.0);
    assert_eq!(polygon.points(), Polygon::new([p, q]).points());
}

#[test]
fn texts_entries_and_images_have_these_methods() -> Result<(), GraphicsError> {
    let (p, red) = (Point::new(50, 20), Color::RED);
    let text = Text::new(p, 1234).fill(red).outline(red).size(12_u32).face(Face::Courier);
    assert_eq!(text.extent(), (40_u32, 19_u32));
    assert_eq!(text.clone().size(99), text.clone().size(36));
    assert_eq!(text.bold().italic().moved(0, 0.0).anchor(), p);

    let entry = Entry::new(p, 10_u32).fill(red).text_color(red).size(12_u32).face(Face::Arial);
    let mut entry = entry.masked().moved(0, 0.0);
    let () = entry.set_text(12);
    let () = entry.set_focus(true);
    let () = entry.press(Key::Char('3'));
    assert!(entry.has_focus() && entry.click(p));
    assert_eq!((entry.text(), entry.anchor(), entry.extent()), ("123".to_owned(), p, (96, 25)));

    let mut image = Image::new(p, 2_u32, 1_u32)?.moved(0, 0.0);
    image.set_pixel(1_u32, 0_i32, red)?;
    assert_eq!(image.get_pixel(1_u8, 0_i64)?, red);
    assert_eq!((image.anchor(), image.width(), image.height()), (p, 2_u32, 1_u32));
    #[cfg(feature = "image")]
    {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("picture.png");
        Canvas::new(1, 1)?.save(&path)?;
        image.save(&path)?;
        assert_eq!(Image::load(p, path)?, image);
    }
    Ok(())
}

#[test]
fn the_game_has_these_methods() -> Result<(), IllegalMove> {
    let square: Square = Square::new(6_u32).unwrap();
    assert_eq!((square.number(), square.row(), square.column()), (6_u32, 1_u32, 2_u32));
    assert_eq!(Square::all().max(), Square::new(9));
    let mut round = Round::new(Mark::X);
    round.play(square)?;
    let board: Board = round.board();
    assert_eq!((round.moves(), round.turn(), round.outcome()), (&[square][..], Mark::O, None));
    assert_eq!((board.get(square), board.empty_squares().count()), (Some(Mark::X), 8));
    assert_eq!((board.outcome(), board.winning_line()), (None, None::<[Square; 3]>));
    assert_eq!((round.undo(), round.board()), (Some(square), Board::default()));

    let levels: &[Level] = Level::ALL;
    assert_eq!(levels[..4], [Level::Random, Level::Blocker, Level::Perfect, Level::Learner]);
    let names: Vec<&'static str> = levels[..4].iter().map(|level| level.name()).collect();
    assert_eq!(names, ["random", "blocker", "perfect", "learner"]);
    let candidates: Vec<Square> = Computer::new(Level::Random, 1_u64).candidates(&round);
    assert_eq!(candidates.len(), 9);
    assert!(Computer::learner(Computer::DEFAULT_PRACTICE, 1_u64).choose(&round).is_some());
    Ok(())
}
