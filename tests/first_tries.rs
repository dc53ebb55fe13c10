//! What the compiler tells a Python programmer about their first try, and that each cure compiles.
//! `scripts/cures.rs` checks the pictures.

use std::{fs, path::Path, process::Command};

const ADD_IT: &str = "write `let mut shape = win.add(shape);`";

/// The lines of a function, words that its one error must have, and the lines once they are cured.
type Try = (String, &'static str, String);

/// Each change to a plain shape, and the kinds that graphics.py can make it to.
fn changes_to_plain_shapes() -> Vec<Try> {
    let filled = "Line Rectangle Oval Circle Polygon Text Entry";
    let outlined = "Line Rectangle Oval Circle Polygon";
    let all: &str = &format!("{filled} Point Dot Image");
    let moved = "shape = shape.moved(dx, dy);";
    let mut tries = Vec::new();
    for (kinds, change, words, copy) in [
        (all, "move_by(dx, dy)", moved, "moved(dx, dy)"),
        (all, "r#move(dx, dy)", moved, "moved(dx, dy)"),
        (filled, "set_fill(c)", "shape = shape.fill(c);", "fill(c)"),
        (outlined, "set_outline(c)", "`.outline(c)`", "outline(c)"),
        ("Text", "set_outline(c)", "a text has only `.fill(c)`", "fill(c)"),
        (outlined, "set_width(n)", "`.width(n)`", "width(n)"),
        ("Text Entry", "set_size(n)", "`.size(n)`", "size(n)"),
    ] {
        for kind in kinds.split(' ') {
            let on_shape = |lines: String| format!("let _ = |mut shape: {kind}| {{ {lines}; }};");
            let cure = on_shape(format!("shape = shape.{copy}"));
            tries.push((on_shape(format!("shape.{change}")), words, cure));
        }
    }
    for (kinds, change) in [
        (all, "move_by(dx, dy)"),
        (all, "set_fill(c)"),
        (all, "undraw()"),
        (all, "redraw()"),
        ("Rectangle Oval Circle Polygon", "remove_fill()"),
        ("Line", "set_arrow(Arrow::Last)"),
        ("Text", "set_text(1)"),
        ("Text Entry", "set_text_color(c)"),
        ("Text Entry", "set_face(Face::Courier)"),
        ("Text Entry", "set_style(FontStyle::Bold)"),
    ] {
        for kind in kinds.split(' ') {
            let after =
                |first| format!("let _ = |mut shape: {kind}| {{ {first} shape.{change}; }};");
            tries.push((after(""), ADD_IT, after("let mut shape = win.add(shape);")));
        }
    }
    tries
}

const OTHER_TRIES: &[(&str, &str, &str)] = &[
    ("p.set_fill(c); win.add(p);", "`win.add(p.fill(c))`", "win.add(p.fill(c));"),
    ("win.add(p.outline(c).fill(c));", "write one `.fill(c)`", "win.add(p.fill(c));"),
    ("win.add(p.fill(c).outline(c));", "write one `.fill(c)`", "win.add(p.fill(c));"),
    ("p.outline(c).set_fill(c);", "a point is coloured once", "win.add(p.fill(c));"),
    ("Entry::new(p, 9).outline(c);", "an entry has no outline", "Entry::new(p, 9).fill(c);"),
    (
        "let mut cells: Vec<Rectangle> = vec![]; cells[0].undraw();",
        "holds a `Drawn<Rectangle>`",
        "let mut cells: Vec<Drawn<Rectangle>> = vec![]; cells[0].undraw();",
    ),
    ("win.add(p).draw(win);", "write `shape.redraw();`", "win.add(p).redraw();"),
    ("let old = win.add(p); win.add(old);", "write `shape.redraw();`", "win.add(p).redraw();"),
    ("win.add(p).clone();", "write `shape.get()`", "let new = win.add(p).get(); win.add(new);"),
    (
        "let mut new = win.add(text).clone(); new.move_by(1, 2); new.set_fill(c); \
         new.draw(win); let mut all = vec![new]; all[0].undraw(); dx + all[0].anchor().x;",
        "write `shape.get()`",
        "let mut new = win.add(text).get(); new = new.moved(1, 2).fill(c); \
         let mut all = vec![win.add(new)]; all[0].undraw(); dx + all[0].anchor().x;",
    ),
    (
        r#"let words = text.getText(); words.trim() == "a"; println!("{words}"); words.len() + 1;"#,
        "write `.text()`",
        r#"let words = text.text(); words.trim() == "a"; println!("{words}"); words.len() + 1;"#,
    ),
    ("Point::new(p.getX() * 2.0, p.y); ", "`.x` and `.y`", "Point::new(p.x * 2.0, p.y);"),
    ("if p.get_x() < dx { dy - 1.0; }", "`.x` and `.y`", "if p.x < dx { dy - 1.0; }"),
    ("let at = win.add(p).any().center(); at.x + dx;", "after `.any()`", "win.add(p).x() + dx;"),
    ("win.add(p).any().get();", "after `.any()`", "win.add(p).get();"),
    ("win.add(text).any().set_text(2);", "after `.any()`", "win.add(text).set_text(2);"),
    ("win.add(text).get_text();", "write `.text()`", "win.add(text).text();"),
    ("text.getText();", "write `.text()`", "text.text();"),
    ("win.add(text).setText(2);", "`.set_text(s)`", "win.add(text).set_text(2);"),
    ("p.getX();", "`.x` and `.y`", "p.x;"),
    ("win.add(p).getX();", "`.x()` and `.y()`", "win.add(p).x();"),
    ("win.isClosed();", "there is a method `is_closed`", "win.is_closed();"),
    ("win.getMouse()?;", "there is a method `get_mouse`", "win.get_mouse()?;"),
    (
        "for _ in 0..n { if dx > dy { text.draw(win); } text.undraw(); }",
        "add it where it is made, and `shape.undraw();` at once. Then write `shape.redraw();`",
        "let mut text = win.add(text); text.undraw(); \
         for _ in 0..n { if dx > dy { text.redraw(); } text.undraw(); }",
    ),
    (r#"Circle::new(p, 5).outline(color!(""));"#, "write .width(0)", "Circle::new(p, 5).width(0);"),
    (
        r#"win.add(Circle::new(p, 5)).set_fill(color!(""));"#,
        "write .remove_fill()",
        "win.add(Circle::new(p, 5)).remove_fill();",
    ),
    ("color!(name);", "write Color::named(name)?", "Color::named(name)?;"),
];

/// Lines that do not compile, their error, the words of the guide that cure them, and the cured lines.
const TRIES_IN_THE_GUIDE: &[[&str; 4]] = &[
    [
        "win.add(Circle::new(win.get_mouse()?, 5));",
        "cannot borrow `*win` as mutable more than once",
        "put the click in a variable first",
        "let click = win.get_mouse()?; win.add(Circle::new(click, 5));",
    ],
    [
        "let name = Entry::new(p, 9); win.add(name); name.text();",
        "borrow of moved value: `name`",
        "write `let name = win.add(name);`. Do not clone it",
        "let name = Entry::new(p, 9); let name = win.add(name); name.text();",
    ],
    [
        "let game_over = text; for _ in 0..n { win.add(game_over); }",
        "use of moved value: `game_over`",
        "add it once, before the loop, and use `undraw` and `redraw`",
        "let mut game_over = win.add(text); game_over.undraw(); for _ in 0..n { game_over.redraw(); }",
    ],
    [
        "struct Paddle<'a> { win: &'a GraphWin } struct Game<'a> { win: GraphWin, paddle: Paddle<'a> } \
         fn new<'a>(win: GraphWin) -> Game<'a> { Game { paddle: Paddle { win: &win }, win } }",
        "E0515",
        "let one struct own the window, and pass `win: &mut GraphWin`",
        "struct Paddle; impl Paddle { fn draw(&self, win: &mut GraphWin) {} } \
         struct Game { win: GraphWin, paddle: Paddle } \
         fn start(game: &mut Game) { game.paddle.draw(&mut game.win) }",
    ],
    [
        "let mut e = Entry::new(p, 9); e = e.set_text(0);",
        "expected `Entry`, found `()`",
        "change it in place, so write no `=` before them",
        "let mut e = Entry::new(p, 9); e.set_text(0);",
    ],
    [
        "let mut p = p; p = p.fill(c);",
        "expected `Point`, found `Dot`",
        "returns a [`Dot`], so write `win.add(p.fill(c))`",
        "win.add(p.fill(c));",
    ],
    [
        "fn f<S>(shape: &mut S) { shape.set_width(3); }",
        "no method named `set_width`",
        "takes a `&mut Drawn<S>`",
        "fn f<S>(shape: &mut Drawn<S>) { shape.set_width(3); }",
    ],
    [
        "let all = vec![win.add(p)]; loop { for mut s in all { s.move_by(dx, dy); } }",
        "use of moved value: `all`",
        "write `for s in &mut shapes`, and make the list with `let mut`",
        "let mut all = vec![win.add(p)]; loop { for s in &mut all { s.move_by(dx, dy); } }",
    ],
    ["p.x * 2;", "cannot multiply `f64` by `{integer}`", "write `2.0` and", "p.x * 2.0;"],
    ["p.x < 100;", "expected `f64`, found integer", "and `100.0`", "p.x < 100.0;"],
    [
        r#"color!(if n > 0 { "navy" } else { "white" });"#,
        "write Color::named(name)?",
        "give each name a `color!` of its own",
        r#"if n > 0 { color!("navy") } else { color!("white") };"#,
    ],
    [
        "let x: f64 = text.text().parse()?;",
        "ParseFloatError",
        "your function must return `Result<(), Box<dyn Error>>`",
        "fn f(text: Text) -> Result<(), Box<dyn std::error::Error>> { \
         let x: f64 = text.text().parse()?; Canvas::new(1, 1)?; Ok(()) }",
    ],
    [
        "fn f(_: &Rectangle) {} let button = win.add(Rectangle::new(p, p)); f(&button);",
        "expected `&Rectangle`, found `&Drawn<Rectangle>`",
        "`&button.get()`, or make the function take a `&Drawn<Rectangle>`",
        "fn f(_: &Rectangle) {} let button = win.add(Rectangle::new(p, p)); f(&button.get()); \
         fn g(_: &Drawn<Rectangle>) {} g(&button);",
    ],
    [
        "#[derive(Clone)] struct Card(Drawn<Text>);",
        "Clone` is not satisfied",
        "write a method that builds the new struct with `.get()`",
        "struct Card(Drawn<Text>); fn copy(card: &Card, win: &mut GraphWin) -> Card { \
         Card(win.add(card.0.get())) }",
    ],
    ["win.update();", "takes 1 argument but 0", "how you write `update()`", "win.flush();"],
    [
        r#"GraphWin::new("", 9, 9, false)?;"#,
        "takes 3 arguments but 4",
        "leave out `autoflush=False`",
        r#"GraphWin::new("", 9, 9)?;"#,
    ],
    [
        "GraphWin::new()?;",
        "takes 3 arguments but 0",
        "give a title and a size",
        r#"GraphWin::new("", 200, 200)?;"#,
    ],
    [
        "randrange(1, 7);",
        "cannot find function `randrange`",
        "`fastrand::i32(a..b)`",
        "fastrand::i32(1..7);",
    ],
    [
        "shuffle([1]);",
        "cannot find function `shuffle`",
        "`fastrand::shuffle(&mut cards)`",
        "fastrand::shuffle(&mut [1]);",
    ],
    [
        "Point::new(40 * name.len(), 0);",
        "`f64: From<usize>` is not satisfied",
        "write `as f64` after it",
        "Point::new((40 * name.len()) as f64, 0);",
    ],
    [
        "fn new(win: &mut GraphWin, name: &str) { win.set_background(Color::named(name)?); }",
        "the `?` operator can only be used in a function that returns",
        "Where Python passes the name of a colour, pass a `Color`",
        "fn new(win: &mut GraphWin, color: Color) { win.set_background(color); }",
    ],
    [
        "let [r, g, b] = Image::new(p, 1, 1)?.get_pixel(0, 0)?;",
        "expected an array or slice, found",
        "pixel.r",
        "Image::new(p, 1, 1)?.get_pixel(0, 0)?.r;",
    ],
];

/// With one space between words, wherever its lines break.
fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<&str>>().join(" ")
}

#[test]
fn the_seventh_rule_names_every_call_that_can_fail() {
    let guide = unwrapped(include_str!("../src/graphics/guide.md"));
    let (_, rest) = guide.split_once("7. **Put `?`").unwrap();
    let (rule, _) = rest.split_once("```").unwrap();
    let files = ["canvas", "color", "entry", "image/mod", "image/files", "drawn/methods"];
    let mut count = 0;
    for file in files.iter().chain(&["window/graph_win", "window/waiting"]) {
        let source = fs::read_to_string(format!("src/graphics/{file}.rs")).unwrap();
        for function in source.split("pub fn ").skip(1) {
            let (signature, _) = function.split_once('{').unwrap();
            let (name, _) = signature.split_once(['(', '<']).unwrap();
            if signature.contains("-> Result<") {
                assert!(rule.contains(&format!("{name}`")), "{name}");
                count += 1;
            }
        }
    }
    assert!(count >= 10, "only {count} were found");
}

/// A program with a function for each of these, the first on line 3.
fn program_of<'a>(bodies: impl Iterator<Item = &'a str>) -> String {
    let given = "win: &mut GraphWin, p: Point, text: Text, c: Color, name: &str, n: u32, \
        dx: f64, dy: f64";
    let mut program = String::new();
    for (index, body) in bodies.enumerate() {
        program +=
            &format!("fn try_{index}({given}) -> Result<(), GraphicsError> {{ {body} Ok(()) }}\n");
    }
    format!("{START}{program}fn main() {{}}")
}

const START: &str = "#![allow(unused)]\nuse tictactoe::graphics::*;\n";

/// Checks this program as a crate of its own, and returns each error's text.
fn errors_of(name: &str, program: &str) -> Vec<String> {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("first-tries");
    let folder = scratch.join(name);
    fs::create_dir_all(folder.join("src")).unwrap();
    let manifest = format!(
        "[package]\nname = \"{name}\"\nedition = \"2024\"\n[workspace]\n\
         [dependencies]\nfastrand = \"2\"\n"
    );
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::copy("Cargo.lock", folder.join("Cargo.lock")).unwrap();
    fs::write(folder.join("src/main.rs"), program).unwrap();
    let cargo = |args: &[&str]| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(args).args(["--offline", "--quiet", "--color", "never"]).current_dir(&folder);
        cargo.env("CARGO_TARGET_DIR", scratch.join("target")).output().unwrap()
    };
    // Cargo knows how to write any path as TOML.
    let added = cargo(&["add", "--no-default-features", "--path", env!("CARGO_MANIFEST_DIR")]);
    assert!(added.status.success(), "{added:?}");
    let output = cargo(&["check"]);
    let printed = format!("\n{}", String::from_utf8(output.stderr).unwrap());
    printed.split("\nerror").skip(1).map(String::from).collect()
}

/// Under Wine there is no cargo to run, so those runs skip this module by its name.
mod compiler {
    use super::*;

    const NONE: [&str; 0] = [];

    #[test]
    fn each_mistake_gets_one_error_that_names_a_cure_that_compiles() {
        let mut tries = changes_to_plain_shapes();
        tries.extend(
            OTHER_TRIES.iter().map(|&(first, words, cure)| (first.into(), words, cure.into())),
        );
        let errors = errors_of("mistakes", &program_of(tries.iter().map(|each| &*each.0)));
        for (line, (lines, words, _)) in (3..).zip(&tries) {
            let place = format!("main.rs:{line}:");
            let found: Vec<_> = errors.iter().filter(|error| error.contains(&place)).collect();
            assert!(found.len() == 1 && found[0].contains(words), "{lines}: {found:#?}");
        }
        assert_eq!(errors_of("cures", &program_of(tries.iter().map(|each| &*each.2))), NONE);
    }

    #[test]
    fn each_cure_in_the_guide_is_needed_and_compiles() {
        let guide = unwrapped(include_str!("../src/graphics/guide.md"));
        let errors = errors_of("guide", &program_of(TRIES_IN_THE_GUIDE.iter().map(|each| each[0])));
        for (line, [lines, error, words, _]) in (3..).zip(TRIES_IN_THE_GUIDE) {
            assert!(guide.contains(words), "{words}");
            let place = format!("main.rs:{line}:");
            let found: Vec<_> = errors.iter().filter(|error| error.contains(&place)).collect();
            assert!(found.iter().any(|found| found.contains(error)), "{lines}: {found:#?}");
        }
        let cures = TRIES_IN_THE_GUIDE.iter().map(|each| each[3]);
        assert_eq!(errors_of("guide", &program_of(cures)), NONE);
    }

    #[test]
    fn a_programs_own_pause_and_color_win_once_they_are_imported_by_name() {
        assert!(include_str!("../README.md").contains("`use util::pause;`"));
        let util = "mod util { pub fn pause() {} macro_rules! color { () => { 7 } } \
            pub(crate) use color; } use util::*; fn main() { pause(); color!(); }";
        let errors = errors_of("upgrade", &format!("{START}{util}")).concat();
        // An older compiler refuses to choose, and a newer one takes ours.
        let clashes = ["`color` is ambiguous", "missing tokens in macro arguments"];
        assert!(clashes.iter().any(|clash| errors.contains(clash)), "{errors}");
        let upgraded = format!("{START}use util::pause; use util::color; {util}");
        assert_eq!(errors_of("upgrade", &upgraded), NONE);
    }

    #[test]
    fn the_hand_in_needs_only_the_crates_that_the_readme_adds() {
        assert!(include_str!("../README.md").contains("cargo add fastrand"));
        assert_eq!(errors_of("lab9", include_str!("../examples/lab9.rs")), NONE);
    }

    #[test]
    fn the_change_that_check_gives_for_a_main_that_returns_a_result_compiles() {
        let main = "fn main() -> std::process::ExitCode { exit_code(run()) }";
        assert!(include_str!("../src/check/run_time.rs").contains(main));
        let boxed_main = main.replace("exit_code", "boxed_exit_code");
        for (main, error) in [(main, "GraphicsError"), (&boxed_main, "Box<dyn std::error::Error>")]
        {
            let old = format!("{START}fn main() -> Result<(), {error}> {{ Ok(()) }}");
            assert_eq!(errors_of("main", &old), NONE);
            assert_eq!(errors_of("main", &(old.replace("main", "run") + main)), NONE);
        }
    }

    #[test]
    fn a_misspelt_colour_fails_the_build_and_says_so() {
        let errors = errors_of("colours", &program_of(["color!(\"dark gery\");"].into_iter()));
        assert!(
            errors[0].contains("unknown colour \"dark gery\": check its spelling"),
            "{errors:?}"
        );
    }
}
