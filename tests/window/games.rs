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
fn the_duel_is_played_by_mouse_and_by_keys() {
    let desktop = Desktop::new();
    let (mut duel, window) = desktop.open(&mut desktop.tictactoe(&["duel"]), "TicTacToe Duel");
    window.wait_to_show(&screenshot(&desktop, &["duel"]));
    window.click_all(1, &[(200, 260), (76, 136), (324, 384)]);
    window.wait_to_show(&pixels_of("tests/frames/duel-playing.png"));
    duel.assert_falls_asleep();
    window.type_text("r142576");
    window.wait_to_show(&pixels_of("tests/frames/duel-over.png"));
    window.type_text("y41526");
    wait_for("Player2 to open and win", || {
        (window.pixels((280, 220), (1, 1)) == [0x008000]).then_some(())
    });
    window.click((340, 508));
    duel.assert_ends_quietly();
}
