//! What the compiler tells a Python programmer about their first try.

use std::{fs, path::Path, process::Command};

const ADD_IT: &str = "write `let mut shape = win.add(shape);`";

/// The lines of a function, and words that its one error must have.
fn mistakes() -> Vec<(String, &'static str)> {
    let mut mistakes = Vec::new();
    let kinds = "Point Dot Line Rectangle Oval Circle Polygon Text Entry Image";
    let changes = "set_fill(Color::RED);set_outline(Color::RED);set_width(2);set_size(9);\
        set_arrow(Arrow::Last);set_text_color(Color::RED);set_face(Face::Arial);undraw();\
        set_style(FontStyle::Bold);set_text(1);move_by(1, 2);r#move(1, 2);remove_fill()";
    for kind in kinds.split(' ') {
        for change in changes.split(';') {
            // A plain entry has always had this one.
            if (kind, change) != ("Entry", "set_text(1)") {
                mistakes.push((format!("let _ = |mut shape: {kind}| shape.{change};"), ADD_IT));
            }
        }
    }
    let others = [
        ("for cell in &mut vec![Rectangle::new(p, p)] { cell.set_fill(Color::RED); }", ADD_IT),
        ("win.add(p).draw(win);", "write `shape.redraw();`"),
        ("win.add(p).clone();", "write `shape.get()`"),
        ("win.add(Entry::new(p, 5)).get_text();", "write `.text()`"),
        ("Entry::new(p, 5).getText();", "write `.text()`"),
        ("win.add(Text::new(p, 1)).setText(2);", "`.set_text(s)`"),
        ("win.add(Text::new(p, 1)).any().set_text(2);", "after `.any()`"),
        ("p.getX();", "`.x` and `.y`"),
        ("win.isClosed();", "there is a method `is_closed`"),
        ("win.getMouse();", "there is a method `get_mouse`"),
        ("let name = \"red\"; color!(name);", "write Color::named(name)?"),
    ];
    mistakes.extend(others.map(|(lines, cure)| (lines.to_owned(), cure)));
    mistakes
}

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
    let start = "#![allow(unused)]\nuse tictactoe::graphics::*;\n";
    fs::write(folder.join("src/main.rs"), format!("{start}{program}")).unwrap();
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

    #[test]
    fn each_mistake_gets_one_error_that_names_its_cure() {
        let mistakes = mistakes();
        let mut program = String::new();
        for (index, (lines, _)) in mistakes.iter().enumerate() {
            program += &format!("fn try_{index}(win: &mut GraphWin, p: Point) {{ {lines} }}\n");
        }
        let errors = errors_of("mistakes", &(program + "fn main() {}"));
        for (line, (lines, cure)) in (3..).zip(&mistakes) {
            let place = format!("main.rs:{line}:");
            let found: Vec<_> = errors.iter().filter(|error| error.contains(&place)).collect();
            assert!(found.len() == 1 && found[0].contains(cure), "{lines}: {found:#?}");
        }
    }

    #[test]
    fn a_misspelt_colour_fails_the_build_and_says_so() {
        let errors = errors_of("colours", "fn main() { color!(\"dark gery\"); }");
        assert!(
            errors[0].contains("unknown colour \"dark gery\": check its spelling"),
            "{errors:?}"
        );
    }
}
