//! What each step does, and when it is taken.

use crate::{common::tictactoe, *};

fn scripted(name: &str, script: impl AsRef<[u8]>) -> Played {
    play("test-scripted", &[name], script)
}

#[test]
fn no_input_is_lost_to_a_pause_and_clicks_are_in_pixels() {
    let script =
        "\u{FEFF}# A comment.\r\n\r\nCLICK 10, 0\r\nkey Ctrl+a\r\nclick 200 5\r\ntype ş#\r\n";
    let played = scripted("echo", script);
    assert_eq!(played.printed(), "10 99\nCtrl+a\nş\n#\n");
    let told = [
        "playing steps.txt, so no real window opens",
        "a window of 200 x 100 is titled \"First\"",
        "the click on line 5 is outside the window",
        "the script has ended, and has closed the windows",
    ];
    assert_eq!(played.run.stderr, told.map(|news| format!("GRAPHICS_SCRIPT: {news}\n")).concat());
}

#[test]
fn a_polling_program_is_looked_at_only_once_it_has_answered() {
    let played = scripted("polling", "texts\nkey a\ntexts\nclick 1 1\ntexts");
    assert_eq!(played.printed(), "start\nstart+\nstart++\n");
}

#[test]
fn an_animation_that_never_asks_is_looked_at_and_closed_after_a_wait() {
    assert_eq!(
        scripted("animation", "wait 0.1\ntexts\nwait 0\ntexts").printed(),
        "during\nduring\n"
    );
}

#[test]
fn texts_are_what_the_added_shapes_show() {
    let played = scripted("form", "type Ann\nkey Tab\ntype pass\ntexts");
    assert_eq!(played.printed(), "start\nAnn\n****\ntwo lines\n");
}

#[test]
fn a_step_goes_to_the_window_that_asks_and_the_end_closes_them_all() {
    let played = scripted("two", "texts\nkey a\ntexts\nkey b");
    assert_eq!(played.printed(), "second\na\nstart\nb\nErr(Closed) Err(Closed)\n");
    assert!(played.run.stderr.contains("50 x 60 is titled \"Second\""));
}

#[test]
fn a_look_after_a_form_has_closed_shows_the_window_that_follows_it() {
    let played = scripted("result", "click 1 1\ntexts\nsave a.ppm\nclick 1 1\ntexts");
    assert_eq!(played.printed(), "result\nthanks\n");
    assert_eq!(played.pixels("a.ppm").len(), 50 * 60);
    assert!(played.took_every_input());
}

#[test]
fn a_step_that_waits_for_a_program_which_only_pauses_is_named_once() {
    let cases = [
        ("\ntexts", "line 2 is waiting for the program to ask for input; to go on without that"),
        ("wait 0\ntype a", "line 2 is waiting for the program to ask for input; a click or a key"),
        ("", "the end of the script is waiting"),
    ];
    // Each takes as long as its pauses, so they run side by side.
    std::thread::scope(|scope| {
        for (script, words) in cases {
            scope.spawn(move || {
                let said = scripted("pauses", script).run.stderr;
                assert!(said.contains(words) && said.matches("is waiting").count() == 1, "{said}");
            });
        }
    });
    assert!(!scripted("pauses", "wait 600").run.stderr.contains("is waiting"));
}

#[test]
fn a_seed_acts_before_the_first_window_has_opened_and_again_in_its_turn() {
    let played = scripted("dice", "seed 7\nkey Return\nseed 8\nkey a");
    let [mut first, mut second] = [7, 8].map(fastrand::Rng::with_seed);
    let rolls = [first.u32(..), first.u32(..), second.u32(..)];
    assert_eq!(played.printed(), format!("{}\nEnter\n{}\na\n{}\n", rolls[0], rolls[1], rolls[2]));
}

#[test]
#[cfg(not(feature = "image"))]
fn without_the_image_feature_a_png_is_refused_and_a_ppm_is_offered() {
    scripted("echo", "save a.png").run.assert_failure(1, "ends in .ppm, because this build lacks");
}

#[test]
fn a_waker_ends_a_wait() {
    assert_eq!(scripted("waker", "wait 600").printed(), "Some(Wake)\n");
}

#[test]
fn a_program_that_ends_first_leaves_its_last_picture_and_the_line_that_it_missed() {
    let exit = if cfg!(windows) { "return" } else { "exit" };
    for (ending, wait) in [("return", ""), (exit, ""), ("return", "wait 600")] {
        let played =
            scripted(ending, format!("click 1 1\n{wait}\nsave a.ppm\ntexts\nkey q\ntexts"));
        assert_eq!((played.printed(), played.pixels("a.ppm")[0]), ("end\n", 0xFF0000));
        assert!(played.run.stderr.ends_with("closed its window before line 5\n"), "{ending}");
    }
}

#[test]
fn a_window_in_a_thread_local_closes_quietly() {
    assert_eq!(scripted("global", "").printed(), "");
}

#[test]
fn a_bad_script_is_refused_before_any_step() {
    let utf16: Vec<u8> = "\u{FEFF}texts".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (script, cause) in [
        (b"texts\n\nclik 1 2".to_vec(), "steps.txt, which GRAPHICS_SCRIPT names: line 3: \"clik\""),
        (b"texts\n".repeat(200_000), "1 MB"),
        (utf16, "UTF-8"),
    ] {
        let played = scripted("echo", script);
        played.run.assert_failure(1, cause);
        assert_eq!(played.run.stdout, "");
    }
    let missing = Run::from(tictactoe().env("GRAPHICS_SCRIPT", "nowhere.txt").output().unwrap());
    missing.assert_failure(1, "nowhere.txt");
    assert!(!missing.stderr.contains("--moves"));
}

#[test]
fn a_picture_that_cannot_be_saved_is_an_error() {
    for (name, before) in [("echo", ""), ("animation", "wait 0"), ("return", "click 1 1")] {
        let Played { run, .. } = scripted(name, format!("{before}\nsave nowhere/a.ppm"));
        assert!(
            run.code == Some(1) && run.stderr.contains("cannot write nowhere/a.ppm"),
            "{run:?}"
        );
    }
}

#[test]
#[cfg(all(feature = "image", feature = "fonts"))]
fn our_own_games_are_played_and_saved_as_png() {
    let script = "click 150 150\nclick 50 50\nclick 250 250\nsave a b.png\nkey q";
    let played = play_command(tictactoe().args(["--seed", "1"]), script);
    assert!(fs::metadata(played.folder.path().join("a b.png")).unwrap().len() < 5_000);
    let shot = played.folder.path().join("shot.png");
    common::run(&["--seed", "1", "--moves", "5,1,9", "--screenshot", shot.to_str().unwrap()])
        .success();
    assert!(pixels_of_png(played.folder.path().join("a b.png")) == pixels_of_png(shot));

    let played = play_command(tictactoe().args(["duel", "--mute"]), "save a.ppm");
    let shot = played.folder.path().join("shot.png");
    common::run(&["duel", "--mute", "--screenshot", shot.to_str().unwrap()]).success();
    assert!(played.pixels("a.ppm") == pixels_of_png(shot));
}
