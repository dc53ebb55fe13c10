//! Each call in the guide's last table compiles as it is written there, and does what Python's does.

use crate::under_script;
use tictactoe::graphics::*;

const P: Point = Point { x: 80.0, y: 50.0 };
const Q: Point = Point { x: 120.0, y: 90.0 };

/// Does the same work on values of different types.
macro_rules! each {
    ([$($shape:expr),+], $work:block, $name:ident) => {$({
        #[allow(unused_mut, reason = "some of the work only reads")]
        let mut $name = $shape;
        $work
    })+};
}

/// Makes one change before adding a shape, and its twin after adding it, for each of these shapes.
/// The two pictures must be alike, and unlike that of the shape as it was.
macro_rules! assert_twins {
    ($win:ident, $name:ident in [$($shape:expr),+], $before:expr, $($after:tt)+) => {each!(
        [$($shape),+], {
            let unchanged = picture_with($win, $name.clone());
            let mut added = $win.add($name.clone());
            added $($after)+;
            let changed = take_picture($win);
            $before;
            assert!(picture_with($win, $name) == changed, "{}", stringify!($before));
            assert!(changed != unchanged, "{}", stringify!($before));
        }, $name
    )};
}

fn take_picture(win: &mut GraphWin) -> Vec<u32> {
    let picture = win.picture().pixels().to_vec();
    win.undraw_all();
    picture
}

fn picture_with(win: &mut GraphWin, shape: impl Shape) -> Vec<u32> {
    win.add(shape);
    take_picture(win)
}

#[test]
fn each_call_runs_and_does_the_same_before_and_after_adding() {
    under_script("", || {
        let mut win = GraphWin::new("table", 200, 150)?;
        changes(&mut win)?;
        exceptions(&mut win);
        getters(&mut win)
    });
}

#[allow(clippy::clone_on_copy, reason = "the same lines serve every kind")]
fn changes(win: &mut GraphWin) -> Result<(), GraphicsError> {
    let (c, n, dx, dy) = (Color::RED, 20, 3, 4);
    let (line, oval, circle) = (Line::new(P, Q), Oval::new(P, Q), Circle::new(P, 9));
    let rectangle = Rectangle::new(P, Q);
    let polygon = || Polygon::new([P, Q, P.moved(40, 0)]);
    let words = || Text::new(P, "Word");
    let field = || {
        let mut entry = Entry::new(P, 9);
        entry.set_text("Word");
        entry
    };
    let mut image = Image::new(P, 2, 2)?;
    image.set_pixel(0, 0, c)?;

    assert_twins!(win, shape in [P, line, rectangle, oval, circle, polygon(), words(), field(), image],
        shape = shape.moved(dx, dy), .move_by(dx, dy));
    assert_twins!(win, shape in [line, rectangle, oval, circle, polygon(), words(), field()],
        shape = shape.fill(c), .set_fill(c));
    assert_twins!(win, shape in [line, rectangle, oval, circle, polygon(), words()],
        shape = shape.outline(c), .set_outline(c));
    assert_twins!(win, shape in [line, rectangle, oval, circle, polygon()],
        shape = shape.width(n), .set_width(n));
    assert_twins!(win, shape in [rectangle, oval, circle], shape = shape.width(0), .set_width(0));
    assert_twins!(win, line in [line], line = line.arrow(Arrow::Last), .set_arrow(Arrow::Last));
    assert_twins!(win, text in [words()], text = text.fill(c), .set_text_color(c));
    assert_twins!(win, entry in [field()], entry = entry.text_color(c), .set_text_color(c));
    assert_twins!(win, text in [words(), field()], text = text.size(n), .set_size(n));
    let (p, s) = (P, "Other");
    assert_twins!(win, text in [words()], text = Text::new(p, s), .set_text(s));
    assert_twins!(win, entry in [field()], entry.set_text(s), .set_text(s));
    assert_twins!(win, text in [words(), field()],
        text = text.bold().italic(), .set_style(FontStyle::BoldItalic));
    // The pixel font has only one face.
    #[cfg(feature = "fonts")]
    assert_twins!(win, text in [words(), field()],
        text = text.face(Face::Courier), .set_face(Face::Courier));
    Ok(())
}

fn exceptions(win: &mut GraphWin) {
    let (p, c, shape) = (P, Color::RED, Circle::new(P, 9));
    let dot = p.fill(c);
    let dots: [Dot; 2] = [dot, p.outline(c)];
    win.add(p).set_fill(c);
    let red = take_picture(win);
    assert!(dots.iter().all(|&dot| picture_with(win, dot) == red) && picture_with(win, p) != red);

    let (blank, plain) = (take_picture(win), picture_with(win, shape));
    win.add(shape.fill(c)).remove_fill();
    assert!(take_picture(win) == plain);
    let mut added = win.add(shape);
    added.undraw();
    assert!(added.get() == shape && take_picture(win) == blank);
    added.redraw();
    assert!(take_picture(win) == plain);
}

fn getters(win: &mut GraphWin) -> Result<(), GraphicsError> {
    let added = win.add(P);
    assert_eq!((added.x(), added.y()), (P.x, P.y));
    let (circle, corners) = (Circle::new(P, 9), (P.moved(-9, -9), P.moved(9, 9)));
    each!(
        [circle, win.add(circle)],
        {
            assert_eq!(((it.p1(), it.p2()), it.center(), it.radius()), (corners, P, 9.0));
        },
        it
    );
    let polygon = Polygon::new([P, Q]);
    each!([polygon.clone(), win.add(polygon)], { assert_eq!(it.points(), [P, Q]) }, it);
    let text = Text::new(P, "Word");
    each!([text.clone(), win.add(text)], { assert!(it.anchor() == P && it.text() == "Word") }, it);

    let (image, x, y, c) = (Image::new(P, 3, 2)?, 2, 1, Color::RED);
    each!(
        [image.clone(), win.add(image)],
        {
            it.set_pixel(x, y, c)?;
            assert_eq!((it.width(), it.height(), it.get_pixel(x, y)?), (3, 2, c));
            #[cfg(feature = "image")]
            {
                let file = "saved.png";
                it.save(file)?;
                assert_eq!(Image::load(P, file)?.get_pixel(x, y)?, c);
            }
        },
        it
    );
    Ok(())
}

#[test]
fn no_call_in_the_table_is_missing_from_this_file() {
    let (_, table) =
        include_str!("../../src/graphics/guide.md").split_once("| a shape's method").unwrap();
    let mut calls = Vec::new();
    for row in table.lines().skip(2) {
        let rust_columns: String = row.split('|').skip(2).collect();
        calls.extend(rust_columns.split('`').skip(1).step_by(2).map(String::from));
    }
    assert!(calls.len() > 40, "{calls:?}");
    for call in calls {
        assert!(include_str!("last_table.rs").contains(&call), "{call}");
    }
}
