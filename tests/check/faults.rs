//! Wrong solutions. Each case has the changes, the nine marks, and words of the one failure.

use crate::*;

#[track_caller]
fn assert_finds(cases: &[(&str, &str, &str)]) {
    assert_finds_in("test-hand-in", cases);
}

#[track_caller]
fn assert_finds_in(program: &str, cases: &[(&str, &str, &str)]) {
    for &(changes, marks, words) in cases {
        let checked = check_example(program, changes);
        let printed = &checked.run.stdout;
        assert_eq!(checked.marks(), marks, "{changes}:\n{printed}");
        let failure = printed.lines().find(|line| line.starts_with("FAILED")).unwrap();
        assert!(failure.contains(words), "{changes}: {failure}");
    }
}

#[test]
fn two_runs_print_the_same_lines_and_the_saved_script_shows_the_fault() {
    let changes = "side=1 line=0";
    let checked = check_hand_in(changes);
    assert_eq!(checked.marks(), "...F.....");
    assert!(checked.run.stdout.contains("O had won with squares 1, 2 and 3, and the game went on"));
    assert_eq!(check_hand_in(changes).run.stdout, checked.run.stdout);

    let [folder] = &checked.evidence()[..] else { panic!("not one folder") };
    let name = folder.file_name().unwrap().to_str().unwrap();
    assert!(name.contains("test-hand-in") && checked.run.stderr.trim_end().ends_with(name));
    assert!(fs::read_to_string(folder.join("rule-4.txt")).unwrap().starts_with("seed "));
    let play_again = |changes: &str| {
        let mut again = Command::new(example("test-hand-in"));
        again.args(changes.split(' ')).current_dir(folder).env("GRAPHICS_SCRIPT", "rule-4.txt");
        Run::from(again.output().unwrap()).stdout
    };
    let kind = if cfg!(feature = "image") { "png" } else { "ppm" };
    let picture = |name: &str| fs::read(folder.join(name).with_extension(kind)).unwrap();
    play_again(changes);
    assert!(picture("again") == picture("rule-4"));
    // With the same clicks, the mended program gives the result that was missing.
    assert!(play_again("added").ends_with("O Wins\n"));
}

#[test]
fn a_fault_that_stops_the_games_leaves_the_other_rules_skipped() {
    assert_finds(&[
        ("four-by-four", "Fsssss.s.", "3 by 3"),
        ("transposed", ".Fssss.s.", "square 2 should put an X there, and marked square 4"),
        ("o-opens", ".sFsss.s.", "X should open"),
        ("panic-at-start", "ssssssssF", "no id was given\", and panicked before it opened"),
        ("lacks-a-file", "ssssss.sF", "it said \"error: cannot read x.png"),
        ("lacks-a-file", "ssssss.sF", "standard input is empty, and the working folder"),
    ]);
}

#[test]
#[ignore = "slow"]
fn faults_in_the_window_and_the_clicks_are_named() {
    assert_finds(&[
        ("height=300", "F..ss....", "room for a message"),
        ("small-targets", ".F.......", "(15, 15) in square 1 should put an X there"),
        ("narrow-targets", ".F.......", "in square 2 should put an X there, and marked square 3"),
        ("user-is-o", ".F.......", "should put an X there, and put an O"),
        ("user-is-o strokes", ".F.......", "should put an X there, and put an O"),
        ("all-crosses lines-play", ".F.......", "gave one mark twice"),
        ("two-answers", ".Fssss.s.", "should get one answer"),
        ("default-title", "......F..", "should be the student's id"),
    ]);
    let checked = check(|it| it.args(["--title", "20290002"]).arg(example("test-hand-in")));
    assert_eq!(checked.marks(), "......F..");
    assert!(checked.run.stdout.contains("should be \"20290002\", and is \"20290001\""));
}

#[test]
#[ignore = "slow"]
fn a_stray_click_that_does_harm_is_named() {
    assert_finds(&[
        ("tests-the-index", ".F.......", "(300, 0) is on no square, and should change nothing"),
        ("tests-the-index polling timer", ".F.......", "played square 4, far from it"),
        ("final-else", ".F.......", "played square 9, far from it"),
        ("final-else width=330 height=370 offset=12", ".F.......", "played square 9, far from it"),
        ("strip-plays", ".F.......", "played square 7, far from it"),
        ("strip-plays height=326", ".F.......", "(50, 325) is on no square"),
        ("line-frees-o", ".F.......", "gave one side a free move"),
        ("strip-frees-o", ".F.......", "gave one side a free move"),
        ("strip-closes", ".F.......", "closed the window"),
        ("five-rounds", ".F.......", "should cost no turn, but later a click on square"),
        ("counts-clicks turkish", ".F.......", "should cost no turn, but later a click on square"),
        // In the first two rows it plays a far square, and in the third it panics.
        ("no-test-of-x", ".F......F", "played square 4, far from it"),
    ]);
}

#[test]
#[ignore = "slow"]
fn a_stray_click_is_blamed_for_its_own_harm_and_no_other() {
    assert_finds(&[
        ("o-anywhere lines-play", "..F......", "should get an O on an empty square"),
        ("early-draw lines-play", "...F.....", "ended the game with \"Draw!"),
        ("o-after-win five-rounds", ".F.F.....", "should cost no turn"),
    ]);
}

#[test]
#[ignore = "slow"]
fn an_o_that_is_not_random_is_named() {
    assert_finds(&[
        ("never-9", "..F......", "never took square 9"),
        ("never-last", "..F......", "never took square 9"),
        ("o-wins", "..F......", "always completed a line"),
        ("o-blocks", "..F......", "always blocked X"),
        ("first-empty", "..F......", "square 1 with square 2 in all"),
        ("first-empty-later", "..F......", "always took the first empty square"),
        ("fixed-seed", "..F......", "in all 13 games"),
        ("o-anywhere", "..F......", "should get an O on an empty square"),
    ]);
}

#[test]
#[ignore = "slow"]
fn each_overlooked_line_is_named() {
    let lines = ["1, 2 and 3", "4, 5 and 6", "7, 8 and 9", "1, 4 and 7"];
    let more_lines = ["2, 5 and 8", "3, 6 and 9", "1, 5 and 9", "3, 5 and 7"];
    for (index, line) in lines.iter().chain(&more_lines).enumerate() {
        // The sides take turns at overlooking a line only beside a certain mark.
        let taken = if line.contains('5') { 2 + 2 * usize::from(line.contains('2')) } else { 5 };
        for (side, mark) in ["X", "O"].iter().enumerate() {
            let beside = if index % 2 == side { format!("taken={taken}") } else { "".into() };
            let changes = format!("side={side} line={index} {beside}");
            let words = format!("{mark} had won with squares {line}, and");
            assert_finds(&[(&changes, "...F.....", &words)]);
        }
    }
}

#[test]
#[ignore = "slow"]
fn wrong_results_are_named() {
    assert_finds(&[
        ("false-line", "...F.....", "the board was not full, and it ended the game with \"X Wins"),
        ("early-draw", "...F.....", "the board was not full, and it ended the game with \"Draw!"),
        ("early-draw turkish game-over", "...F.....", "ended the game with \"GAME OVER\""),
        ("swapped-words", "...F.....", " WINS!\": see rule-4"),
        ("same-words", "...F.....", "it said only \"Bitti\", as for "),
        ("ninth-draws", "...F.....", "and it said \"Draw!\""),
        ("ninth-draws turkish", "...F.....", "it said only \"Berabere\", as for a draw"),
        ("o-after-win new-background struck-line", "...F.....", "and O still moved"),
        ("draw-unsaid then-prompts", "...F.....", "a draw, and it said only \"Press q to quit\""),
        ("o-wins-unsaid then-prompts", "...F.....", "only \"Press q to quit\", as for X's"),
        ("o-wins-unsaid prompt", "...F.....", "and no result was shown"),
    ]);
}

#[test]
#[ignore = "slow"]
fn faults_in_the_warning_and_after_the_game_are_named() {
    assert_finds(&[
        ("warning-stays", "....F....", "should remove the warning, as in the handout's figure 2"),
        ("silent", "....F....", "showed no warning"),
        ("costs-a-turn", "....F....", "still changed the marks"),
        ("draws-over", "....F....", "still changed the marks"),
        ("plays-on", ".....F...", "should do nothing after the game, and played a move"),
        ("click-closes", ".....F...", "closed the window"),
        ("any-key", ".......F.", "until q is pressed, and closed after the key z"),
        ("deaf", ".......F.", "q should close the window"),
        ("closes-itself", ".....s.F.", "until q is pressed, and closed after a click"),
    ]);
}

#[test]
#[ignore = "slow"]
fn crashes_and_hangs_are_named() {
    const OVERFLOW: &str = "error: it overflowed its stack, as a function does that calls itself \
        for ever, and crashed after a click on";
    assert_finds(&[
        ("strip-panics", "........F", "there is no row 3\", and panicked after a click at (0, 3"),
        ("unwrap", "........F", "closed its window. The handout allows no error"),
        ("error-when-closed", "........F", "the exit code 1 when the user closed its window"),
        ("ignore-closing", "........F", "hung for 8 seconds when the user closed its window"),
        ("hang", ".sssss.sF", "it hung for 8 seconds after a click on square 5"),
        ("aborts", ".sssss.sF", "error: it crashed after a click on square 5: see"),
        #[cfg(unix)]
        ("recurses", "...s....F", &format!("{OVERFLOW} square 7: see")),
        // Wine ends a real overflow with the exit code 0, so this one only acts as Windows does.
        #[cfg(windows)]
        ("overflows-as-on-windows", ".sssss.sF", &format!("{OVERFLOW} square 5: see")),
    ]);
}

#[test]
#[ignore = "slow"]
fn a_main_that_returns_a_result_is_shown_its_change_and_hides_no_other_error() {
    assert_finds(&[
        ("result-main", "........F", "add `fn main() -> std::process::ExitCode { exit_code(run())"),
        ("result-main strip-panics", "........F", "there is no row 3"),
    ]);
}

#[test]
fn two_loops_that_panic_on_a_filled_square_and_then_the_strip_are_named() {
    let words = "index out of bounds";
    assert_finds_in("test-loops", &[("board-then-empty", "........F", words)]);
}

#[test]
#[ignore = "slow"]
fn faults_that_need_mixed_or_many_wasted_clicks_are_named() {
    assert_finds_in(
        "test-loops",
        &[
            ("empty-then-board", "....F....", "changed the marks (earlier in that game"),
            ("nine-rounds", "....F....", "showed no warning"),
            (
                "thirty-rounds",
                "....F....",
                "was ignored (earlier in that game: 40 clicks on filled",
            ),
            ("second-chance", "....F....", "still changed the marks"),
            ("forgets-to-clear", "....F....", "should remove the warning"),
            ("clamps-the-retry", ".F.......", "far from it (earlier in that game"),
            ("one-key-each-round", ".....F.F.", "after the game, and played a move"),
            ("ten-tries", "........F", "nobody misses ten times"),
            (
                "one-if-for-q",
                ".....F...",
                "after the game, and played a move (earlier in that game",
            ),
        ],
    );
}

#[test]
#[ignore = "slow"]
#[cfg(unix)]
fn a_panic_is_named_although_the_program_has_started_one_that_outlives_it() {
    assert_finds_in("test-loops", &[("outlived", "...sss.sF", "the second move\", and panicked")]);
}
