//! The cures of the guide and of the compiler's messages give the picture that Python would.

use crate::under_script;
use tictactoe::graphics::*;

const PLACE: Point = Point { x: 80.0, y: 50.0 };

/// Checks what the program leaves in its window against these shapes, drawn from the bottom up.
macro_rules! assert_shows {
    ($win:expr, $shapes:expr) => {{
        let mut expected = Canvas::new(300, 200)?;
        for shape in $shapes {
            shape.draw(&mut expected);
        }
        assert!($win.picture().pixels() == expected.pixels());
        $win.undraw_all();
    }};
}

#[test]
fn each_cure_gives_its_picture() {
    let program = || {
        let mut win = GraphWin::new("cures", 300, 200)?;
        patterns_leave_no_stray_shapes(&mut win)?;
        shapes_lie_in_the_order_of_adding(&mut win)?;
        a_replaced_shape_leaves_no_trail(&mut win)?;
        a_grid_is_built(&mut win)?;
        a_class_draws_later(&mut win)?;
        a_helper_styles_any_kind(&mut win)?;
        an_outline_is_left_out(&mut win)?;
        let win = a_second_class_borrows_the_window(win)?;
        a_class_owns_the_window(win)
    };
    under_script("", program);
}

fn patterns_leave_no_stray_shapes(win: &mut GraphWin) -> Result<(), GraphicsError> {
    let mut corner = PLACE;
    corner = corner.moved(20, 20);
    let mut square = Rectangle::new(PLACE, corner);
    square = square.fill(Color::RED);
    for _ in 0..2 {
        square = square.moved(30, 0);
        win.add(square);
    }
    let at = |x| Rectangle::new(Point::new(x, 50), Point::new(x + 20, 70)).fill(Color::RED);
    assert_shows!(win, [at(110), at(140)]);

    win.add(PLACE.fill(Color::RED));
    assert_shows!(win, [PLACE.fill(Color::RED)]);
    Ok(())
}

fn shapes_lie_in_the_order_of_adding(win: &mut GraphWin) -> Result<(), GraphicsError> {
    let a = Circle::new(PLACE, 20).fill(Color::RED);
    let b = a.moved(10, 0).fill(Color::BLUE);
    let mut added_b = win.add(b);
    let added_a = win.add(a);
    assert_shows!(win, [b, a]);

    win.add(added_a.get());
    added_b.redraw();
    assert_shows!(win, [a, b]);
    Ok(())
}

#[rustfmt::skip]
fn a_replaced_shape_leaves_no_trail(win: &mut GraphWin) -> Result<(), GraphicsError> {
    let mut car = win.add(Circle::new(Point::new(20, 50), 15));
    for x in 21..280 {
        car.undraw();                                         // car.undraw()
        let mut new_car = Circle::new(Point::new(x, 50), 15); // car = Circle(Point(x, 50), 15)
        new_car = new_car.fill(color!("red"));                // car.setFill("red")
        car = win.add(new_car);                               // car.draw(win)
    }
    assert_shows!(win, [Circle::new(Point::new(279, 50), 15).fill(Color::RED)]);
    Ok(())
}

fn a_grid_is_built(win: &mut GraphWin) -> Result<(), GraphicsError> {
    let peg = Circle::new(Point::new(80, 50), 15);
    let mut grid: Vec<Vec<Drawn<Circle>>> = Vec::new();
    for i in 0..3 {
        grid.push(Vec::new());
        for j in 0..4 {
            grid[i].push(win.add(peg.moved((40 * j) as f64, (40 * i) as f64)));
        }
    }
    grid[2][3].set_fill(Color::RED);

    let at = |x, y| Circle::new(Point::new(x, y), 15);
    let rows = [50, 90, 130].map(|y| [80, 120, 160, 200].map(|x| at(x, y)));
    assert_shows!(win, [rows.as_flattened(), &[at(200, 130).fill(Color::RED)]].concat());
    Ok(())
}

#[rustfmt::skip]
struct Card { frame: Drawn<Rectangle> }

#[rustfmt::skip]
impl Card {
    fn new(win: &mut GraphWin, model: &Drawn<Rectangle>) -> Card {
        let mut frame = win.add(model.get()); // self.frame = model.clone()
        frame.undraw();
        Card { frame }
    }

    fn draw(&mut self) {
        self.frame.redraw();                  // self.frame.draw(win)
    }
}

fn a_class_draws_later(win: &mut GraphWin) -> Result<(), GraphicsError> {
    let model = Rectangle::new(PLACE, PLACE.moved(30, 40)).fill(Color::RED);
    let deck = win.add(model);
    let [mut dealt, mut kept] = [(); 2].map(|()| Card::new(win, &deck));
    dealt.frame.move_by(10, 0);
    kept.frame.move_by(90, 0);
    dealt.draw();
    assert_shows!(win, [model, model.moved(10, 0)]);
    Ok(())
}

fn highlight<S>(shape: &mut Drawn<S>) {
    shape.set_fill(Color::YELLOW);
    shape.set_width(3);
}

fn a_helper_styles_any_kind(win: &mut GraphWin) -> Result<(), GraphicsError> {
    let (small, large) = (Circle::new(PLACE, 9), Circle::new(PLACE.moved(90, 0), 30));
    highlight(&mut win.add(small));
    highlight(&mut win.add(large).any());
    assert_shows!(win, [small, large].map(|circle| circle.fill(Color::YELLOW).width(3)));
    Ok(())
}

fn an_outline_is_left_out(win: &mut GraphWin) -> Result<(), GraphicsError> {
    let corner = PLACE.moved(40, 30);
    win.add(Rectangle::new(PLACE, corner).fill(Color::RED).width(0));
    win.add(Oval::new(corner, corner.moved(40, 30)).fill(Color::RED)).set_width(0);
    win.add(Polygon::new([PLACE, corner, Point::new(9, 99)]).fill(Color::RED).outline(Color::RED));
    assert!(win.picture().pixels().iter().all(|pixel| [0xFF0000, 0xF0F0F0].contains(pixel)));
    win.undraw_all();
    Ok(())
}

#[test]
#[rustfmt::skip]
fn a_message_that_is_drawn_inside_an_if_comes_and_goes() {
    // The first `texts` comes during the pause, and the second after it.
    let script = "click 200 1\nwait 0\ntexts\nwait 1.5\nkey a\ntexts";
    let played = under_script(script, || {
        let mut win = GraphWin::new("Target", 300, 200)?;
        let mut play = || {
            let missed = Text::new(Point::new(150, 20), "Missed"); // missed = Text(Point(150, 20), "Missed")
            let mut missed = win.add(missed);
            missed.undraw();
            for _shot in 0..5 {                                    // for shot in range(5):
                if win.get_mouse()?.x > 100.0 {                    //     if win.getMouse().getX() > 100:
                    missed.redraw();                               //         missed.draw(win)
                }
                pause(1.0);                                        //     time.sleep(1)
                missed.undraw();                                   //     missed.undraw()
            }
            Ok(())
        };
        assert_eq!(play(), Err(GraphicsError::Closed));
        Ok(())
    });
    assert!(played.is_none_or(|played| played.printed().matches("Missed").count() == 1));
}

#[rustfmt::skip]
struct Game { win: GraphWin, paddle: Paddle }
#[rustfmt::skip]
struct Paddle { place: Point }

impl Paddle {
    fn draw(&self, win: &mut GraphWin) {
        win.add(Circle::new(self.place, 20)); // Circle(self.place, 20).draw(self.win)
    }
}

impl Game {
    fn start(&mut self) {
        self.paddle.draw(&mut self.win); // self.paddle.draw()
    }
}

fn a_second_class_borrows_the_window(win: GraphWin) -> Result<GraphWin, GraphicsError> {
    let mut game = Game { win, paddle: Paddle { place: PLACE } };
    game.start();
    assert_shows!(game.win, [Circle::new(PLACE, 20)]);
    Ok(game.win)
}

#[test]
fn an_entry_that_is_kept_as_the_guide_says_gives_what_was_typed() {
    under_script("type Ann\nclick 1 1", || {
        let mut win = GraphWin::new("cures", 300, 200)?;
        let name = Entry::new(PLACE, 9);
        let name = win.add(name);
        win.get_mouse()?;
        assert_eq!(name.text(), "Ann");
        Ok(())
    });
}

#[test]
fn a_number_keeps_its_point_as_the_guide_says() {
    assert_eq!(Text::new(PLACE, 4.0).text(), "4");
    assert_eq!(Text::new(PLACE, format!("{:?}", 4.0)).text(), "4.0");
}

#[test]
fn forgetting_clicks_takes_no_step_of_a_script_and_checking_for_one_does() {
    under_script("click 1 1\nclick 2 2\nclick 3 3", || {
        let mut win = GraphWin::new("cures", 300, 200)?;
        win.discard_input();
        assert_eq!(win.get_mouse()?, Point::new(1, 1));
        win.check_mouse()?;
        assert_eq!(win.get_mouse()?, Point::new(3, 3));
        Ok(())
    });
}

#[rustfmt::skip]
struct Turtle { win: GraphWin, place: Point, color: Color }

impl Turtle {
    fn go_to(&mut self, place: Point) {
        self.win.add(Line::new(self.place, place).fill(self.color));
        self.place = place;
    }
}

fn a_class_owns_the_window(win: GraphWin) -> Result<(), GraphicsError> {
    let (middle, end) = (Point::new(120, 90), Point::new(200, 10));
    let mut turtle = Turtle { win, place: PLACE, color: color!("navy") };
    turtle.go_to(middle);
    turtle.go_to(end);
    let navy = |p, q| Line::new(p, q).fill(Color::rgb(0, 0, 128));
    assert_shows!(turtle.win, [navy(PLACE, middle), navy(middle, end)]);
    Ok(())
}

#[test]
fn the_cures_here_are_the_guides_own_lines() {
    let unspaced =
        |text: &str| text.replace("#[rustfmt::skip]", "").replace(char::is_whitespace, "");
    let blocks = include_str!("../../src/graphics/guide.md").split("```");
    let is_ours = |block: &&str| {
        ["new_car", "impl ", "grid[", "fn highlight", "missed"]
            .iter()
            .any(|word| block.contains(word))
    };
    let ours: Vec<_> = blocks.filter(is_ours).collect();
    assert_eq!(ours.len(), 7);
    for block in ours {
        let shown: String = block.lines().skip(1).filter(|line| !line.starts_with('#')).collect();
        assert!(unspaced(include_str!("cures.rs")).contains(&unspaced(&shown)), "{shown}");
    }
}

#[test]
fn an_emoji_is_a_box_as_the_guide_says() {
    let drawn = |text| {
        let mut canvas = Canvas::new(40, 40).unwrap();
        Text::new(Point::new(20, 20), text).draw(&mut canvas);
        canvas.pixels().to_vec()
    };
    assert!(drawn("🎉") == drawn("\u{10FFFD}") && drawn("🎉") != drawn(""));
}
