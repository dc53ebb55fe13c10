use crate::*;

#[test]
#[ignore = "needs Xvfb"]
fn the_lab_is_played_by_mouse_as_under_moves_and_q_closes_it() {
    let desktop = Desktop::new();
    let title = "007 Şükrü 陳";
    let (mut lab, window) =
        desktop.open(&mut desktop.tictactoe(&["--title", title, "--seed", "1"]), title);
    assert_eq!(window.size(), (305, 350));
    window.wait_to_show(&pixels_of("tests/frames/lab-empty.png"));
    lab.assert_falls_asleep();

    // Other buttons, lines, the margin, the strip and other keys do nothing.
    (2..=5).for_each(|button| window.click_all(button, &[lab_square(2)]));
    window.click_all(1, &[(100, 50), (303, 50), (150, 325)]);
    window.type_text("x5 \r");
    window.click_all(1, &[lab_square(5), lab_square(5)]);
    window.wait_to_show(&screenshot(&desktop, &["--seed", "1", "--moves", "5,5"]));
    window.click_all(1, &[lab_square(1), lab_square(9)]);
    window.wait_to_show(&screenshot(&desktop, &["--seed", "1", "--moves", "5,1,9"]));
    window.type_text("q");
    lab.assert_ends_quietly();
}

#[test]
#[ignore = "needs Xvfb"]
fn clicks_land_rightly_in_an_enlarged_window() {
    let desktop = Desktop::new();
    let args = ["--scale", "2", "--level", "perfect", "--seed", "1"];
    let (_lab, window) = desktop.open(&mut desktop.tictactoe(&args), "TicTacToe");
    assert_eq!(window.size(), (610, 700));
    window.wait_to_show(&screenshot(&desktop, &args));
    // Both pixels of a line, then the last pixel of square 1 and the first of square 2.
    window.click_all(1, &[(200, 500), (201, 500), (199, 199), (202, 2)]);
    window.wait_to_show(&screenshot(&desktop, &[&args[..], &["--moves", "1,2"]].concat()));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_lab_reaches_each_ending_by_instant_clicks_and_then_takes_no_more() {
    let desktop = Desktop::new();
    let endings = [("1", "5,1,9", "X Wins"), ("1", "1,2,4", "O Wins"), ("5", "5,3,4,9,2", "Draw!")];
    for (way_out, (seed, moves, ending)) in ["Q", "alt+F4", "close button"].into_iter().zip(endings)
    {
        let args = ["--font", "sans", "--seed", seed, "--title", ending];
        let script = [&args[..], &["--moves", moves]].concat();
        let printed = desktop.tictactoe(&script).output().unwrap().stdout;
        assert!(printed.ends_with(format!("{ending}\n").as_bytes()));

        let (lab, window) = desktop.open(&mut desktop.tictactoe(&args), ending);
        window.wait_to_show(&pixels_of("tests/frames/lab-empty.png"));
        // On Windows, Alt belongs to the system's menus.
        window.press_keys(&desktop, if windows_tests().is_some() { "alt+q" } else { "ctrl+q" });
        let squares = moves.split(',').map(|number| number.parse().unwrap()).chain(1..=9);
        window.click_all(1, &squares.map(lab_square).collect::<Vec<_>>());
        window.wait_to_show(&screenshot(&desktop, &script));
        match way_out {
            "close button" => window.press_close_button(&desktop),
            keys => window.press_keys(&desktop, keys),
        }
        lab.assert_ends_quietly();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_covered_or_minimised_lab_repaints() {
    let desktop = Desktop::new();
    let (_lab, window) = desktop.open(&mut desktop.tictactoe(&[]), "TicTacToe");
    let (id, empty) = (window.id.to_string(), pixels_of("tests/frames/lab-empty.png"));
    window.wait_to_show(&empty);

    let (duel, on_top) = desktop.open(&mut desktop.tictactoe(&["duel"]), "TicTacToe Duel");
    for id in [&id, &on_top.id.to_string()] {
        desktop.tool("xdotool", &["windowmove", id, "100", "100"]);
    }
    wait_for("the lab to be covered", || (window.frame() != empty).then_some(()));
    on_top.press_close_button(&desktop);
    duel.assert_ends_quietly();
    window.wait_to_show(&empty);

    desktop.tool("xdotool", &["windowminimize", "--sync", &id]);
    desktop.tool("xdotool", &["windowactivate", "--sync", &id]);
    window.wait_to_show(&empty);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_duel_is_played_by_mouse_and_by_keys() {
    let desktop = Desktop::new();
    let (mut duel, window) = desktop.open(&mut desktop.tictactoe(&["duel"]), "TicTacToe Duel");
    window.move_pointer_away();
    window.wait_to_show(&screenshot(&desktop, &["duel"]));
    for square in ["Square 5", "Square 1", "Square 9"] {
        window.click_on("duel-playing", square);
    }
    window.wait_to_show_page("duel-playing");
    duel.assert_falls_asleep();

    let at_rest = window.frame();
    window.point_at(window.place_of("duel-playing", "Square 2"));
    wait_for("the hover", || (window.frame() != at_rest).then_some(()));
    window.move_pointer_away();
    window.wait_to_show(&at_rest);

    window.type_text("r142576");
    window.wait_to_show_page("duel-over");
    window.click_on("duel-over", "No");
    duel.assert_ends_quietly();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_duel_opens_within_the_screen_and_is_drawn_afresh_at_each_size() {
    let desktop = Desktop::new();
    let mut command = desktop.tictactoe(&["duel", "--scale", "4"]);
    let (duel, window) = desktop.open(&mut command, "TicTacToe Duel");
    assert!((900..desktop.screen().size().1).contains(&window.size().1), "{:?}", window.size());
    assert!(desktop.property(window.id, "_NET_WM_ICON").unwrap().value_len > 0);
    for (width, height) in [("1", "1"), ("1900", "3")] {
        desktop.tool("xdotool", &["windowsize", "--sync", &window.id.to_string(), width, height]);
    }
    window.force_size(800, 1096);
    window.move_to(50, 30);
    window.move_pointer_away();
    window.wait_to_show(&screenshot(&desktop, &["duel", "--scale", "2"]));
    window.click_on("duel-playing", "Square 9");
    window.move_pointer_away();
    window.wait_to_show(&screenshot(&desktop, &["duel", "--scale", "2", "--moves", "9"]));
    window.press_keys(&desktop, "alt+F4");
    duel.assert_ends_quietly();
}

#[test]
#[ignore = "needs Xvfb"]
fn shortcuts_work_on_russian_greek_and_french_keyboards() {
    // X's numbers for the keys that are marked Q, A and 5 on an American keyboard.
    const Q: &str = "24";
    const A: &str = "38";
    const FIVE: &str = "14";
    for (layout, quit) in [("ru", Q), ("gr", Q), ("fr", A)] {
        // Wine gives made-up codes to the keys of such a layout, unless an American one is
        // installed beside it. The library's tests cover that.
        if windows_tests().is_some() && layout != "fr" {
            continue;
        }
        let desktop = Desktop::with_layout(&[layout]);
        let (lab, window) = desktop.open(&mut desktop.tictactoe(&[]), "TicTacToe");
        window.press_keys(&desktop, quit);
        lab.assert_ends_quietly();

        let (duel, window) = desktop.open(&mut desktop.tictactoe(&["duel"]), "TicTacToe Duel");
        window.move_pointer_away();
        window.press_keys(&desktop, FIVE);
        window.wait_to_show(&screenshot(&desktop, &["duel", "--moves", "5"]));
        window.press_keys(&desktop, quit);
        duel.assert_ends_quietly();
    }
}
