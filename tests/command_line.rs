//! The lab and the duel as a marker or a script runs them, with no display.

mod common;

use common::{Run, run, tictactoe};

#[test]
fn moves_print_the_board_and_then_any_message() {
    let perfect = |moves| run(&["--level", "perfect", "--moves", moves]).success();
    assert_eq!(perfect("1"), "X..\n.O.\n...\n");
    assert_eq!(perfect("1,5"), "X..\n.O.\n...\nYou cannot click the filled squares!\n");
    assert_eq!(perfect(" 1, 2 , 4,9"), "XXO\nXO.\nO..\nO Wins\n");
    assert_eq!(run(&["duel", "--moves", "1,1,2"]).success(), "XO.\n...\n...\n");
    assert_eq!(
        run(&["duel", "--title", "x", "--moves", "1,4,2,5,7,6"]).success(),
        "XX.\nOOO\nX..\nCongratulations Player2 !!! You are the winner\n"
    );
}

/// Markers keep such results, so they must not change between releases.
#[test]
fn a_seed_always_gives_the_same_game() {
    assert_eq!(run(&["--seed", "1", "--moves", "5,1,9"]).success(), "X..\n.X.\nOOX\nX Wins\n");
    let learner = ["--level", "learner", "--practice", "0", "--seed", "1", "--moves", "5,1,9"];
    assert_eq!(run(&learner).success(), "X..\n.X.\nOOX\nX Wins\n");
}

#[test]
fn the_lines_for_markers_in_the_readme_reach_their_endings() {
    let mut endings = Vec::new();
    for line in include_str!("../README.md").lines() {
        let Some(arguments) = line.strip_prefix("cargo run -q -- ") else { continue };
        let printed = run(&arguments.split_whitespace().collect::<Vec<_>>()).success();
        endings.push(printed.lines().last().unwrap().to_owned());
    }
    assert_eq!(endings, ["X Wins", "O Wins", "Draw!"]);
}

/// A Mac's shell takes a pasted `#` for an argument.
#[test]
fn no_block_of_commands_in_the_docs_has_a_comment() {
    for page in [include_str!("../README.md"), include_str!("../src/check/marking.md")] {
        let blocks: Vec<&str> = page.split("```").filter(|part| part.starts_with("sh")).collect();
        assert!(!blocks.is_empty() && !blocks.concat().contains('#'), "{blocks:?}");
    }
}

#[test]
fn levels_have_two_names() {
    for names in [["Easy", "random"], ["medium", "blocker"], ["HARD", "perfect"]] {
        let [new, old] = names
            .map(|level| run(&["--level", level, "--seed", "2", "--moves", "1,2,7,9"]).success());
        assert_eq!(new, old);
    }
}

#[test]
fn without_a_seed_games_differ() {
    let first = run(&["--moves", "5,1,9"]).success();
    assert!((0..30).any(|_| run(&["--moves", "5,1,9"]).success() != first));
}

#[test]
fn a_bad_argument_exits_2_and_is_named() {
    let long_title = "陳".repeat(257);
    for (args, named) in [
        (&["--moves", "0"][..], "\"0\" is not a square"),
        (&["--moves", "5,a"], "\"a\" is not a square"),
        (&["duel", "--moves", "10"], "\"10\" is not a square"),
        (&["--moves", "5,,1"], "\"\" is not a square"),
        (&["--seed", "-1"], "'-1'"),
        (&["--scale", "5"], "'5'"),
        (&["--level", "expert"], "'expert'"),
        (&["--font", "serif"], "'serif'"),
        (&["--level", "learner", "--practice", "10000001"], "'10000001'"),
        (&["--practice", "5"], "--practice needs --level learner"),
        (&["--title", &long_title], "the limit is 256"),
        (&["--seed", "1", "duel"], "duel"),
    ] {
        run(args).assert_failure(2, named);
    }
    run(&["--title", &"陳".repeat(256), "--moves", "1"]).success();
}

#[test]
fn help_has_examples_and_version_has_the_version() {
    assert!(run(&["--help"]).success().contains("tictactoe --title 20290001"));
    assert_eq!(
        run(&["--version"]).success(),
        concat!("tictactoe ", env!("CARGO_PKG_VERSION"), "\n")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_and_names_moves() {
    for args in [&[][..], &["duel"]] {
        let run = run(args);
        // A machine with no X libraries at all is told which package to install instead.
        run.assert_failure(1, if run.stderr.contains("install") { "libx" } else { "no display" });
        run.assert_failure(1, "--moves");
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    for args in [&["--moves", "5"][..], &["--help"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        Run::from(tictactoe().args(args).stdout(writer).output().unwrap()).success();
    }
}

#[test]
#[cfg(all(feature = "image", feature = "fonts"))]
fn a_screenshot_is_the_last_frame_at_any_scale() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shot.png");
    for (args, golden, scale) in [
        (&[][..], "lab-empty", 1),
        (&["--scale", "3"], "lab-empty", 3),
        (&["duel", "--moves", "1,4,2,5,7,6"], "duel-over", 1),
    ] {
        run(&[args, &["--screenshot", path.to_str().unwrap()]].concat()).success();
        let shot = image::open(&path).unwrap().into_rgb8();
        let golden = image::open(format!("tests/frames/{golden}.png")).unwrap().into_rgb8();
        assert_eq!(shot.dimensions(), (golden.width() * scale, golden.height() * scale));
        assert!(
            shot.enumerate_pixels().all(|(x, y, p)| p == golden.get_pixel(x / scale, y / scale))
        );
    }
    let unwritable = folder.path().join("nowhere").join("shot.png");
    let refused = run(&["--screenshot", unwritable.to_str().unwrap()]);
    refused.assert_failure(1, unwritable.to_str().unwrap());
    refused.assert_failure(1, "os error");
}
