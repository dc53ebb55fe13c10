use crate::*;
use std::fs;

const BLUE: u32 = 0x1D66D3;
const RED: u32 = 0xD63C36;
const GREEN: u32 = 0x18854E;
const GOLD: u32 = 0xFFC83D;

// Places that one colour tells a page by.
const DIALOG_HEADING: (i16, i16) = (60, 250);
const FIRST_MENU_BUTTON: (i16, i16) = (100, 160);
const FIRST_NAME_IN_BAR: (i16, i16) = (280, 626);
const FIRST_MEDAL: (i16, i16) = (46, 160);

impl Window<'_> {
    #[track_caller]
    fn wait_for_color(&self, at: (i16, i16), color: u32) {
        wait_for("a colour", || (self.pixels(at, (1, 1)) == [color]).then_some(()));
    }

    #[track_caller]
    fn dismiss_dialog(&self, color: u32) {
        self.wait_for_color(DIALOG_HEADING, color);
        self.click((300, 428));
    }

    /// Fills in a form and clicks its first button.
    fn submit(&self, fields: &[&str]) {
        for (row, text) in (0..).zip(fields) {
            self.click((300, 272 + 104 * row));
            self.type_text(text);
        }
        self.click((60, 260 + 104 * fields.len() as i16));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_class_goes_all_the_way_and_finds_it_all_still_true_after_a_restart() {
    let (desktop, folder) = (Desktop::new(), tempfile::tempdir().unwrap());
    let data = folder.path().to_str().unwrap();
    let open =
        || desktop.open(&mut desktop.tictactoe(&["league", "--data", data]), "TicTacToe League");
    let ranking = || fs::read_to_string(folder.path().join("ranking.csv")).unwrap();
    let menu = |choice: i16| (300, 84 + 80 * choice);

    let (mut league, window) = open();
    window.wait_to_show(&pixels_of("tests/frames/league-start.png"));
    window.click(menu(4));
    for player in [["Şükrü", "a b"], ["陳大文", "密码"]] {
        window.submit(&player);
        window.dismiss_dialog(GREEN);
    }
    window.click_all(1, &[(540, 468), menu(1)]);
    window.submit(&["Şükrü", "a b"]);
    window.submit(&["陳大文", "密码"]);
    window.click_all(1, &[(100, 100), (300, 100), (300, 300), (500, 100), (500, 500)]);
    window.wait_to_show(&pixels_of("tests/frames/league-over.png"));
    league.assert_falls_asleep();
    assert!(ranking().ends_with("Şükrü,1,0,0\n陳大文,0,1,0\n"));
    window.click((396, 670));
    window.wait_for_color(FIRST_MEDAL, GOLD);

    window.click_all(1, &[(524, 658), menu(4), (300, 150)]);
    window.submit(&["陳大文", "密码", "new"]);
    window.dismiss_dialog(GREEN);
    window.click((480, 150));
    window.submit(&["Şükrü", "a b"]);
    window.wait_for_color(DIALOG_HEADING, RED);
    window.click((388, 428));
    window.dismiss_dialog(GREEN);
    window.press_close_button(&desktop);
    league.assert_ends_quietly();

    let (mut league, window) = open();
    window.wait_for_color(FIRST_MENU_BUTTON, BLUE);
    for refused in [["Şükrü", "a b"], ["陳大文", "密码"]] {
        window.click(menu(2));
        window.submit(&refused);
        window.dismiss_dialog(RED);
        window.click((540, 468));
    }
    window.type_text("2陳大文\tnew\r5");
    let crosses = || window.pixels((0, 0), (600, 600)).contains(&RED);
    wait_for("the computer's answer", || crosses().then_some(()));
    window.wait_for_color(FIRST_NAME_IN_BAR, BLUE);
    league.assert_falls_asleep();
    window.type_text("q");
    league.assert_ends_quietly();
    assert_eq!(ranking(), "\u{FEFF}name,wins,losses,ties\n陳大文,0,1,0\n");
}
