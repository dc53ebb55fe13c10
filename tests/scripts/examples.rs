//! Every program in `examples/`.

use crate::*;
use tictactoe::graphics::*;

/// An editor or a Mac may leave other files among them.
fn names() -> Vec<String> {
    let files = fs::read_dir("examples").unwrap().map(|file| file.unwrap().file_name());
    let names = files.filter_map(|file| Some(file.to_str()?.strip_suffix(".rs")?.to_owned()));
    names.filter(|name| !name.starts_with('.')).collect()
}

#[test]
fn every_example_has_a_test_and_ends_well_when_closed() {
    for name in &names() {
        assert!(include_str!("examples.rs").contains(&format!("play(\"{name}\"")), "{name}");
        if name != "grey" || cfg!(feature = "image") {
            assert_eq!(play(name, &[], "").printed(), "");
        }
    }
}

#[test]
fn the_ball_moves_and_q_closes_it() {
    let played = play("bounce", &[], "save a.ppm\nkey Down\nsave b.ppm\nkey q\nkey x");
    let top_of_ball = |name| {
        let pixels = played.pixels(name);
        pixels.iter().position(|&pixel| pixel == Color::ORANGE.into()).unwrap() / 400
    };
    assert!(top_of_ball("b.ppm") > top_of_ball("a.ppm"));
    assert!(played.run.stderr.ends_with("line 5\n"));
}

#[test]
fn the_converter_converts() {
    let played = play("converter", &[], "type 37,5\nkey Enter\ntexts\ntype x\nclick 5 5\ntexts");
    assert!(played.printed().contains("37,5\n99.5 °F\n"), "{}", played.printed());
    assert!(played.printed().ends_with("37,5x\nThat is not a number\n"));
}

#[test]
fn the_dice_can_be_left_only_after_a_roll() {
    let script = "click 200 180\nsave a.ppm\nclick 80 180\nsave b.ppm\nclick 200 180\nkey x";
    let played = play("dice", &[], script);
    let has_pips = |name| {
        let pixels = played.pixels(name);
        (35..125).any(|y| pixels[280 * y + 35..280 * y + 125].contains(&0))
    };
    assert_eq!((has_pips("a.ppm"), has_pips("b.ppm")), (false, true));
    assert!(played.run.stderr.ends_with("line 6\n"));
}

#[test]
fn the_face_smiles_until_a_click() {
    let played = play("face", &[], "save a.ppm\nclick 1 1\nkey x");
    let pixels = played.pixels("a.ppm");
    assert_eq!([pixels[300 * 190 + 150], pixels[300 * 215 + 150]], [0xFFD700, 0xFF0000]);
    assert!(played.run.stderr.ends_with("line 3\n"));
}

#[test]
#[cfg(feature = "image")]
fn the_picture_turns_grey() {
    let played = play("grey", &[], "save a.ppm\nclick 1 1\nsave b.ppm\nclick 1 1");
    assert_eq!([played.pixels("a.ppm")[255], played.pixels("b.ppm")[255]], [0xFF0000, 0x4C4C4C]);
    assert!(played.pixels("b.ppm").iter().all(|pixel| pixel % 0x010101 == 0));
    assert!(played.took_every_input());
}

#[test]
fn the_last_bar_of_interest_is_as_high_as_twelve_years_make_it() {
    let pixels = play("interest", &[], "save a.ppm").pixels("a.ppm");
    let green = u32::from(color!("sea green"));
    let height = |x: usize| (0..360).filter(|y| pixels[520 * y + x] == green).count() as f64;
    // The outline takes one row of each bar.
    let growth = (height(485) + 1.0) / (height(84) + 1.0);
    assert!((growth - 1.12_f64.powi(12)).abs() < 0.05, "{growth}");
}

#[test]
fn lab9_shows_the_words_of_the_lab() {
    let clicks: String =
        (0..9).map(|at| format!("click {} {}\n", at % 3 * 100 + 50, at / 3 * 100 + 50)).collect();
    let script =
        format!("save a.ppm\nclick 50 50\nclick 50 50\nsave b.ppm\n{clicks}save c.ppm\nkey q");
    let played = play("lab9", &["20290001"], script);
    let says = |name, message| {
        let mut strip = Canvas::new(305, 40).unwrap();
        Text::new(Point::new(150, 15), message).pixel_font(1, 2).draw(&mut strip);
        played.pixels(name).ends_with(strip.pixels())
    };
    assert_eq!(played.pixels("a.ppm").iter().filter(|&&pixel| pixel == 0).count(), 2_392);
    assert!(says("b.ppm", "You cannot click the filled squares!"));
    assert!(["X Wins", "O Wins", "Draw!"].into_iter().any(|ending| says("c.ppm", ending)));
    assert!(played.took_every_input());
}

#[test]
fn the_program_in_the_readme_ends_on_its_picture() {
    let (_, program) = include_str!("../../examples/sunrise.rs").split_once("use ").unwrap();
    assert!(include_str!("../../README.md").contains(program));
    let played = play("sunrise", &[], "click 5 5\ntexts\nsave a.ppm\nclick 5 5");
    assert_eq!(played.printed(), "Good morning!\n");
    #[cfg(all(feature = "image", feature = "fonts"))]
    assert!(played.pixels("a.ppm") == pixels_of_png("tests/frames/sunrise.png"));
}

#[test]
fn three_clicks_make_a_triangle() {
    let played =
        play("triangle", &[], "click 200 50\nclick 50 300\nclick 350 300\ntexts\nsave a.ppm");
    assert_eq!(played.printed(), "Click again to close\n");
    let pixels = played.pixels("a.ppm");
    assert_eq!([pixels[400 * 200 + 200], pixels[400 * 60 + 60]], [0x98FB98, 0xF0F0F0]);
}

#[test]
fn only_the_lab_which_paints_each_frame_afresh_uses_draw() {
    for name in names() {
        let source = fs::read_to_string(format!("examples/{name}.rs")).unwrap();
        assert_eq!(source.contains(".draw("), name == "lab9", "{name}");
    }
}
