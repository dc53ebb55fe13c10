use crate::*;
use std::fs;

struct Class<'a> {
    desktop: &'a Desktop,
    folder: tempfile::TempDir,
}

impl<'a> Class<'a> {
    /// The sample class that the pictures show, in which each password is `密码 ş`.
    fn new(desktop: &'a Desktop) -> Class<'a> {
        let class = Class { desktop, folder: tempfile::tempdir().unwrap() };
        let names = fs::read_to_string("tests/league/samples/class/list.txt").unwrap();
        let list = class.folder.path().join("list.csv");
        fs::write(&list, format!("name,password\n{}", names.replace('\n', ",密码 ş\n"))).unwrap();
        fs::copy("tests/league/samples/class/ranking.csv", class.folder.path().join("ranking.csv"))
            .unwrap();
        assert!(class.command(&["players", "add"]).arg(list).output().unwrap().status.success());
        class
    }

    fn command(&self, args: &[&str]) -> std::process::Command {
        let mut command = self.desktop.tictactoe(args);
        command.arg("--data").arg(self.folder.path());
        command
    }

    fn open(&self, title: &str) -> (Process, Window<'a>) {
        let (league, window) =
            self.desktop.open(&mut self.command(&["league", "--mute", "--title", title]), title);
        window.type_text("m");
        window.wait_to_show_page("league-start");
        (league, window)
    }

    fn games(&self) -> usize {
        let games = fs::read_to_string(self.folder.path().join("games.csv")).unwrap_or_default();
        games.matches(",Şükrü,陳大文,O,,1 2 5 3 9,O wins,\n").count()
    }
}

fn log_both_in(window: &Window) {
    window.click_on("league-start", "Two players");
    window.wait_to_show_page("league-login");
    window.click_on("league-login", "Player Şükrü");
    window.type_text("密码 ş\r陳大文\t密码 ş");
    // The second half of this double click falls on the board.
    window.click_all(1, &[window.place_of("league-login", "Login"); 2]);
    window.wait_to_show_page("league-board");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_in_one_window_shows_in_the_ranking_of_another() {
    let desktop = Desktop::new();
    let class = Class::new(&desktop);
    let (mut projector, ranking) = class.open("projector");
    ranking.move_to(1020, 30);
    ranking.type_text("3");

    let (mut league, window) = class.open("game");
    window.move_to(20, 30);
    log_both_in(&window);
    for square in [1, 2, 5, 3, 9] {
        window.click_on("league-board", &format!("Square {square}"));
    }
    window.wait_to_show_page("league-over");
    ranking.wait_to_show_page("league-ranking");
    league.assert_falls_asleep();
    window.type_text("q");
    league.assert_ends_quietly();
    ranking.click_on("league-ranking", "Back");
    ranking.wait_to_show_page("league-start");
    projector.assert_falls_asleep();
    ranking.press_close_button(&desktop);
    projector.assert_ends_quietly();
    assert_eq!(class.games(), 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_result_outlives_a_kill_while_its_sheet_is_read_only() {
    let desktop = Desktop::new();
    let class = Class::new(&desktop);
    let sheet = class.folder.path().join("ranking.csv");
    let writable = fs::metadata(&sheet).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&sheet, read_only).unwrap();

    let (mut league, window) = class.open("first");
    log_both_in(&window);
    window.type_text("12539");
    wait_for("the result to wait", || {
        let mut files = fs::read_dir(class.folder.path().join("waiting")).ok()?.flatten();
        files.find(|file| file.path().extension() == Some("for-ranking".as_ref()))
    });
    league.child().kill().unwrap();
    assert_eq!(class.games(), 0);

    fs::set_permissions(&sheet, writable).unwrap();
    let (mut league, window) = class.open("second");
    wait_for("the game's row", || (class.games() == 1).then_some(()));
    // It tries again every second only while a result is waiting.
    league.assert_falls_asleep();
    window.click_on("league-start", "Ranking");
    window.wait_to_show_page("league-ranking");
}
