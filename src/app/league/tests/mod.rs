use super::*;
use crate::app::testing::*;
use crate::store::Password;
use std::{fs, path::PathBuf};
use tictactoe::graphics::Point;

const SECOND: Duration = Duration::from_secs(1);
const ESC: &str = "\u{1b}";

/// A league in its own folder, used as a pupil would, with a clock that the test moves.
struct Class {
    league: League,
    now: Duration,
    folder: tempfile::TempDir,
}

impl Class {
    fn empty(level: Level) -> Class {
        let folder = tempfile::tempdir().unwrap();
        Class { league: League::new(Store::new(folder.path()), level, 1), now: SECOND, folder }
    }

    /// Şükrü has the password `a b`, and 陳大文 has `密码`.
    fn new(level: Level) -> Class {
        let mut class = Class::empty(level);
        for (name, password) in [("Şükrü", "a b"), ("陳大文", "密码")] {
            class
                .league
                .store
                .create(&Name::new(name).unwrap(), &Password::new(password).unwrap())
                .unwrap();
        }
        class.types(ESC);
        class
    }

    fn two_players() -> Class {
        let mut class = Class::new(Level::Blocker);
        class.types("1şükrü\ta b\r陳大文\t密码\r");
        class
    }

    fn versus(level: Level) -> Class {
        let mut class = Class::new(level);
        class.types("2Şükrü\ta b\r");
        class
    }

    fn send(&mut self, event: Event) -> Flow {
        let flow = self.league.handle(event, self.now);
        self.league.tick(self.now);
        flow
    }

    fn press(&mut self, key: Key) -> &mut Class {
        assert_eq!(self.send(Event::Key(key)), Flow::Continue);
        self
    }

    fn types(&mut self, text: &str) -> &mut Class {
        text.chars().fold(self, |class, character| {
            class.press(match character {
                '\r' => Key::Enter,
                '\t' => Key::Tab,
                '\u{1b}' => Key::Escape,
                _ => Key::Char(character),
            })
        })
    }

    #[track_caller]
    fn clicks(&mut self, label: &str) -> &mut Class {
        let on_page = self.league.buttons();
        let buttons = self.league.dialog.as_ref().map_or(&on_page, |dialog| &dialog.buttons);
        let center =
            buttons.iter().find(|button| button.label.contains(label)).unwrap().area.center();
        self.send(Event::Click(center));
        self
    }

    fn waits(&mut self, time: Duration) -> Option<Duration> {
        self.now += time;
        self.league.tick(self.now)
    }

    fn page(&self) -> String {
        match &self.league.page {
            Page::Start(_) => "Start".into(),
            Page::Form(form) => format!("{:?}", form.purpose),
            Page::Game(game) => game.result().unwrap_or("Board".into()),
            Page::Ranking(table) => format!("Ranking {}", table.page + 1),
        }
    }

    fn dialog(&self) -> String {
        self.league.dialog.as_ref().map_or(String::new(), |dialog| dialog.lines.join(" "))
    }

    fn game(&self) -> &Game {
        let Page::Game(game) = &self.league.page else { panic!("on {}", self.page()) };
        game
    }

    fn moves(&self) -> usize {
        self.game().round.moves().len()
    }

    fn ranking(&self) -> Vec<String> {
        self.league.store.ranking().unwrap().iter().map(|row| row.cells().join(" ")).collect()
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Plays the next game against the computer with the moves that `player` chooses.
    fn plays_as(&mut self, player: &mut Computer) {
        while let Some(square) = player.choose(&self.game().round) {
            self.types(&square.number().to_string()).waits(SECOND);
        }
    }
}

#[test]
fn every_page_is_reached_and_left_by_keys_and_by_mouse() {
    let mut class = Class::new(Level::Blocker);
    for (key, label, page) in [
        ("1", "Two players", "FirstLogin"),
        ("2", "Versus computer", "SoloLogin"),
        ("3", "Ranking", "Ranking 1"),
        ("4", "Settings", "Create"),
    ] {
        assert_eq!(class.types(key).page(), page);
        assert_eq!(class.types(ESC).page(), "Start");
        assert_eq!(class.clicks(label).page(), page);
        assert_eq!(class.clicks("Back").page(), "Start");
    }
    assert_eq!(class.types("\t\t\r").page(), "Ranking 1");
    assert_eq!(class.types("\r4").press(Key::BackTab).types("\r").page(), "Delete");
    assert_eq!(class.clicks("Change password").page(), "ChangePassword");
    assert_eq!(class.clicks("Back").types("1Şükrü\ta b").clicks("Login").page(), "SecondLogin");
    assert_eq!(class.types(ESC).page(), "FirstLogin");
    assert_eq!(class.types("Şükrü\ta b\r陳大文\t密码\r").page(), "Board");
    assert_eq!(class.types("14253").clicks("Play again").page(), "Board");
    assert_eq!(class.types("14253").clicks("Ranking").page(), "Ranking 1");
    assert_eq!(Class::two_players().types("14253").clicks("Back").page(), "Start");
}

#[test]
fn the_start_page_says_where_to_make_a_player_until_there_is_one() {
    let mut class = Class::empty(Level::Blocker);
    assert!(matches!(class.league.page, Page::Start(Start { has_accounts: false })));
    assert_eq!(class.types("4Ann\tx\r").dialog(), "Ann can now play");
    class.types("\r").types(ESC);
    assert!(matches!(class.league.page, Page::Start(Start { has_accounts: true })));
}

#[test]
fn each_refusal_gets_a_dialog_and_changes_nothing() {
    const MISSING: &str = "Player information is missing";
    const WRONG: &str = "The name or the password is wrong";
    let mut class = Class::new(Level::Blocker);
    let accounts = fs::read(class.file("accounts.csv")).unwrap();
    let (long_name, long_password) = ("x".repeat(33) + "\tx", "x\t".to_owned() + &"x".repeat(257));
    for (way, typed, message) in [
        ("1", "", MISSING),
        ("2", "Şükrü", MISSING),
        ("4", "  \tx", MISSING),
        ("1", "Nobody\ta b", WRONG),
        ("2", "Şükrü\tA B", WRONG),
        ("2", "Şükrü\ta b ", WRONG),
        ("1Şükrü\ta b\r", " ŞÜKRÜ\ta b", "Şükrü cannot play on both sides"),
        ("4", "s\u{327}ükrü\tx", "The name şükrü is taken"),
        ("4", &long_name, "A name can have at most 32 characters"),
        ("4", &long_password, "A password can have at most 256 characters"),
        ("4\t\t\t\t\t\r", "Şükrü\ta b", MISSING),
        ("4\t\t\t\t\t\r", "Şükrü\twrong\tnew", WRONG),
        ("4\t\t\t\t\t\r", "Şükrü\ta b\ta b", "The new password is the same as the old one"),
        ("4\t\t\t\t\t\t\r", "Şükrü\twrong", WRONG),
    ] {
        let page = class.types(way).page();
        for dismissal in ["\r", ESC] {
            assert_eq!(
                class.types(if dismissal == ESC { "" } else { typed }).types("\r").dialog(),
                message
            );
            assert_eq!(
                (class.types(dismissal).dialog(), class.page()),
                (String::new(), page.clone())
            );
        }
        class.types(ESC).types(ESC);
    }
    assert_eq!(fs::read(class.file("accounts.csv")).unwrap(), accounts);
}

#[test]
fn a_changed_password_replaces_the_old_one() {
    let mut class = Class::new(Level::Blocker);
    class.types("4").clicks("Change password").types("Şükrü\ta b\tq:,\r");
    assert_eq!(class.dialog(), "Şükrü has a new password");
    assert_eq!(class.clicks("OK").types(ESC).types("2Şükrü\ta b\r\r").page(), "SoloLogin");
    assert_eq!(class.types(ESC).types("2Şükrü\tq:,\r").page(), "Board");
}

#[test]
fn deleting_asks_first_and_removes_the_scores() {
    let mut class = Class::two_players();
    class.types("14253").types(ESC).types("4").clicks("Delete player").types("şükrü\ta b\r");
    assert_eq!(class.dialog(), "Delete Şükrü and all their scores?");
    assert_eq!(class.types("\r").ranking().len(), 2);
    assert_eq!(class.types("\r").clicks("Delete").dialog(), "şükrü is deleted");
    assert_eq!(class.ranking(), ["1 陳大文 0 1 0"]);
    assert_eq!(class.types("\r").types(ESC).types("2Şükrü\ta b\r").page(), "SoloLogin");
}

#[test]
fn two_players_results_are_saved_once_and_only_when_finished() {
    let mut class = Class::two_players();
    for (moves, result, ranking) in [
        ("14253", "Şükrü wins!", ["1 Şükrü 1 0 0", "2 陳大文 0 1 0"]),
        ("142576", "陳大文 wins!", ["1 Şükrü 1 1 0", "1 陳大文 1 1 0"]),
        ("123546879", "Tie!", ["1 Şükrü 1 1 1", "1 陳大文 1 1 1"]),
    ] {
        class.types(moves).types("9u8h").waits(SECOND);
        assert_eq!((&*class.page(), class.ranking()), (result, ranking.map(String::from).into()));
        class.types("\r");
    }
    let before = class.ranking();
    assert_eq!(class.types("1425").clicks("Back").ranking(), before);
}

#[test]
fn wins_losses_and_ties_against_the_computer_are_saved_for_the_player_alone() {
    let (mut class, mut player) = (Class::versus(Level::Blocker), Computer::new(Level::Random, 5));
    let mut results = Vec::new();
    for _ in 0..40 {
        class.plays_as(&mut player);
        results.push(class.page());
        class.clicks("Play again");
    }
    let [wins, losses, ties] = ["Şükrü wins!", "Computer wins!", "Tie!"]
        .map(|result| results.iter().filter(|seen| *seen == result).count());
    assert!(wins > 0 && losses > 0 && ties > 0, "{results:?}");
    assert_eq!(class.ranking(), [format!("1 Şükrü {wins} {losses} {ties}")]);
}

#[test]
fn the_level_on_the_start_page_is_the_one_that_plays() {
    let mut class = Class::new(Level::Random);
    class.clicks("perfect").types("2Şükrü\ta b\r");
    for _ in 0..10 {
        class.types("1").waits(SECOND);
        assert_eq!(class.game().round.board().to_string(), "O..\n.X.\n...");
        class.types("u");
    }
}

#[test]
fn the_computer_answers_after_half_a_second_and_then_all_is_still() {
    let mut class = Class::versus(Level::Blocker);
    assert_eq!(class.waits(SECOND), None);
    assert_eq!(
        class.types("519").waits(Duration::from_millis(499)),
        Some(Duration::from_millis(1))
    );
    assert_eq!(class.moves(), 1);
    assert!(class.waits(Duration::from_millis(1)).is_some());
    assert_eq!((class.moves(), class.waits(SECOND)), (2, None));
}

#[test]
fn undo_and_back_cancel_a_pending_move_and_a_new_game_starts_with_none() {
    let mut class = Class::versus(Level::Perfect);
    assert_eq!((class.types("5u").waits(SECOND), class.moves()), (None, 0));
    class.types("5").waits(Duration::from_millis(400));
    class.types("u1").waits(Duration::from_millis(400));
    assert_eq!(class.moves(), 1, "the delay starts again");
    assert_eq!((class.clicks("Back").waits(SECOND), &*class.page()), (None, "Start"));
    class.types("2Şükrü\ta b\r").plays_as(&mut Computer::new(Level::Perfect, 0));
    assert_eq!((class.clicks("Play again").waits(SECOND), class.moves()), (None, 0));
}

#[test]
fn undo_takes_back_one_move_or_the_last_pair() {
    assert_eq!(Class::two_players().types("u519u").moves(), 2);
    let mut class = Class::versus(Level::Perfect);
    class.types("1").waits(SECOND);
    class.types("2").waits(SECOND);
    assert_eq!(class.clicks("Undo").moves(), 2);
}

#[test]
fn a_hint_marks_a_best_move_until_the_next_one() {
    let mut class = Class::two_players();
    assert_eq!(class.types("142h").game().hint.map(|square| square.number()), Some(3));
    assert_eq!(class.types("3").game().hint, None);
}

#[test]
fn clicks_on_lines_and_filled_squares_do_nothing() {
    let mut class = Class::two_players();
    for (x, y) in [(100, 100), (100, 100), (200, 100), (300, 399), (100, 602)] {
        class.send(Event::Click(Point::new(x, y)));
    }
    assert_eq!(class.game().round.board().to_string(), "O..\n...\n...");
}

#[test]
fn a_new_mark_and_the_winning_line_are_animated() {
    let mut class = Class::two_players();
    for moves in ["1", "4253"] {
        let mut early = frame(&class.types(moves).league);
        class.league.draw(&mut early, class.now + Duration::from_millis(50));
        assert!(early.pixels() != frame(&class.league).pixels());
    }
}

#[test]
fn q_quits_unless_a_field_has_the_focus() {
    for (way, flow) in
        [("", Flow::Quit), ("3", Flow::Quit), ("1", Flow::Continue), ("1\t\t", Flow::Quit)]
    {
        assert_eq!(Class::empty(Level::Random).types(way).send(Event::Key(Key::Char('q'))), flow);
    }
    assert_eq!(Class::two_players().send(Event::Key(Key::Char('Q'))), Flow::Quit);
}

#[test]
fn a_failed_save_can_be_tried_again_at_once_or_later_and_counts_once() {
    let mut class = Class::two_players();
    let path = class.file("ranking.csv");
    fs::write(&path, "name,wins,losses,ties\nAnn,two,0,0\n").unwrap();
    assert!(class.types("14253").dialog().contains("line 2: wins is \"two\""));
    assert_ne!(class.clicks("Try again").dialog(), "");
    assert_ne!(class.clicks("Later").clicks("Ranking").dialog(), "");
    assert_ne!(class.clicks("OK").clicks("Play again").types("14253").dialog(), "");
    fs::write(&path, "name,wins,losses,ties\nAnn,1,0,0\n").unwrap();
    assert_eq!(class.clicks("Try again").dialog(), "");
    assert_eq!(
        class.clicks("Ranking").ranking(),
        ["1 Şükrü 2 0 0", "2 Ann 1 0 0", "3 陳大文 0 2 0"]
    );
}

#[test]
fn the_ranking_pages_through_a_long_list() {
    let mut class = Class::empty(Level::Random);
    let rows: String = (0..25).map(|n| format!("pupil {n},{n},0,0\n")).collect();
    fs::write(class.file("ranking.csv"), rows).unwrap();
    assert_eq!(class.types("3").clicks("Previous").page(), "Ranking 1");
    assert_eq!(class.clicks("Next").page(), "Ranking 2");
    assert_eq!(class.press(Key::End).press(Key::PageDown).page(), "Ranking 3");
    assert_eq!(class.press(Key::Left).page(), "Ranking 2");
    assert_eq!(class.press(Key::Home).page(), "Ranking 1");
}

#[test]
#[cfg(feature = "image")]
fn the_frames_are_the_golden_ones() {
    assert_golden(&Class::empty(Level::Blocker).league, "league-start");
    assert_golden(&Class::two_players().types("12539").league, "league-over");
}

#[test]
fn no_events_make_any_page_fail() {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut class = Class::new(Level::Blocker);
    for way in ["", "3", "4", "2Şükrü\ta b\r", "1Şükrü\ta b\r陳大文\t密码\r"].repeat(4) {
        class.league = League::new(class.league.store.clone(), Level::Blocker, 0);
        class.types(way);
        for step in 0..120 {
            class.send(any_event::<League>(&mut rng));
            class.waits(Duration::from_millis(rng.u64(..400)));
            assert!(class.league.focus < class.league.field_count() + class.league.buttons().len());
            if step % 30 == 0 {
                frame(&class.league);
            }
        }
    }
}
