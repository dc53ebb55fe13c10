//! Right solutions.

use crate::*;

#[track_caller]
fn assert_passes(styles: &[&str]) {
    for style in styles {
        let checked = check_hand_in(style);
        assert_eq!(checked.marks(), ".........", "{style}:\n{}", checked.run.stdout);
        checked.passed();
        assert!(checked.evidence().is_empty(), "{style}");
    }
}

#[test]
fn lab9_passes_and_its_words_are_quoted() {
    let checked = check(|it| it.args(["--title", "2029 Ş"]).arg(example("lab9")).arg("2029 Ş"));
    let lines = [
        "ok      rule 1  the board is 3 by 3",
        "ok      rule 2  X and O take turns, on empty squares",
        "ok      rule 3  O answers each move, and picks at random",
        r#"ok      rule 4  a win for X says "X Wins", a win for O "O Wins", and a draw "Draw!""#,
        r#"ok      rule 5  a filled square costs no turn, and says "You cannot click the filled squares!""#,
        "ok      rule 6  clicks play no move once the game is over",
        r#"ok      rule 7  the title is "2029 Ş""#,
        "ok      rule 8  q closes the window when the game is over",
        "ok      no run-time errors\n",
    ];
    assert_eq!(checked.passed(), lines.join("\n"));
    assert_eq!(fs::read_dir(checked.folder).unwrap().count(), 0);
}

#[test]
fn a_solution_in_many_styles_at_once_passes() {
    assert_passes(&["added prompt pause brief-warning then-prompts game-over hint chatter exit"]);
}

#[test]
#[ignore = "slow"]
fn the_built_in_lab_passes_and_no_id_is_assumed() {
    let checked = check(|it| it.args([env!("CARGO_BIN_EXE_tictactoe"), "--title", "20290001"]));
    assert!(checked.passed().contains("\"20290001\", compared with no id"));
}

#[test]
#[ignore = "slow"]
fn any_words_pass() {
    assert_passes(&["brief-warning", "then-prompts", "blinks", "counts-moves", "hint", "prompt"]);
    assert_passes(&["counter added", "turkish", "x-loses", "numbered-players", "tally"]);
}

#[test]
#[ignore = "slow"]
fn the_words_that_a_late_click_shows_are_quoted() {
    let checked = check_hand_in("late-warning");
    let quote = "the game is over, but show \"You cannot click the filled squares!\"\n";
    assert!(checked.passed().contains(quote), "{:?}", checked.run);
}

#[test]
#[ignore = "slow"]
fn any_way_of_drawing_passes() {
    assert_passes(&["new-background", "game-over", "numbers", "coloured-line", "red-square"]);
    assert_passes(&["strokes struck-line", "world strokes", "painted-over", "rubbed-out"]);
    assert_passes(&["boxes", "cursor", "wipes=36 added", "wipes=12 strokes pause"]);
}

#[test]
#[ignore = "slow"]
fn any_window_that_holds_the_grid_and_a_message_passes() {
    assert_passes(&["width=306", "width=310 height=360 offset=5", "width=300 column=98"]);
    let wide = check_hand_in("width=365 column=120");
    assert!(wide.passed().contains("3 by 3, but its squares are 120 x 100 pixels\n"));
    let square = check_example("test-loops", "no-strip");
    assert!(square.passed().contains("3 by 3, and the window has no strip for messages\n"));
}

#[test]
#[ignore = "slow"]
fn a_stray_click_may_show_a_message_or_play_a_square_that_is_near() {
    assert_passes(&["explains-misses", "lines-play strokes", "lines-play world"]);
}

#[test]
#[ignore = "slow"]
fn any_way_of_waiting_and_ending_passes() {
    assert_passes(&["polling timer lines-play", "thread", "own-sleep=2", "early-q exit"]);
}

#[test]
#[ignore = "slow"]
fn a_program_that_sleeps_is_told_once_why_it_is_slow() {
    // The wrong squares end the check after its first few games.
    for style in ["own-sleep=50 transposed", "polling poll-sleep=16 transposed"] {
        let said = check_hand_in(style).run.stderr;
        assert_eq!(said.matches(SLOW).count(), 1, "{style}: {said}");
        assert!(said.contains("`thread::sleep`") && said.contains("call `pause` instead"));
    }
}

#[test]
#[ignore = "slow"]
fn any_dice_and_files_pass() {
    assert_passes(&["other-dice", "slow-dice", "counts-games"]);
}

#[test]
#[ignore = "slow"]
fn any_loop_that_waits_for_a_valid_click_passes() {
    for way in ["one-loop", "nested", "recursive", "scolds", "flashes", "asks-is-open"] {
        check_example("test-loops", way).passed();
    }
}
