//! The login pages and Settings.

use super::*;

#[test]
fn a_player_is_made_changes_the_password_and_is_deleted_with_the_scores() {
    let mut class = Class::of(&[]);
    class.click("Settings").type_text("陳大文\t密码 1\r").is_told("陳大文 can now play");
    class
        .click("Change password")
        .type_text("陳大文\r密码 1\rnew\r")
        .is_told("陳大文 has a new password");
    fs::write(class.path("ranking.csv"), "陳大文,1,0,0\nOld,2,0,0").unwrap();
    class.click("Delete player").type_text("陳大文\tnew\r").sees("陳大文 will lose");
    class.press(Key::Enter);
    assert_eq!(class.rows("accounts.csv").len(), 1, "Enter keeps the player");
    class.type_text("new\r").click("Delete for good").is_told("陳大文 is deleted");
    assert_eq!(
        (class.rows("accounts.csv"), class.rows("ranking.csv")),
        (vec![], vec!["Old,2,0,0".into()])
    );
}

#[test]
fn each_mistake_gets_its_dialog_and_changes_nothing() {
    for (tab, typed, cause) in [
        ("New player", "Cem\t\r", "The password is blank"),
        ("New player", "  \tx\r", "The name is blank"),
        ("Change password", "Ann\tpw\t\r", "The new password is blank"),
        ("New player", "ANN\tx\r", "The name Ann is taken"),
        ("New player", "A\u{200B}nn\tx\r", "The name Ann is taken"),
        ("New player", "\u{200B}\tx\r", "A name needs a letter"),
        ("New player", &format!("{}\tx\r", "x".repeat(65)), "at most 64 characters"),
        ("Change password", "Ann\tpw\tpw\r", "the same as the old one"),
        ("Change password", "Ann\tno\tnew\r", "The name or the password is wrong"),
        ("Delete player", "Ann\tno\r", "The name or the password is wrong"),
        ("Delete player", "Nobody\tpw\r", "The name or the password is wrong"),
    ] {
        let mut class = Class::of(&["Ann"]);
        let before = fs::read(class.path("accounts.csv")).unwrap();
        class.click("Settings").click(tab).type_text(typed).is_told(cause).is_on(tab);
        assert_eq!(fs::read(class.path("accounts.csv")).unwrap(), before);
    }
}

#[test]
fn a_wrong_password_is_cleared_and_takes_the_focus() {
    let mut class = Class::of(&["Ann"]);
    class.click("Versus computer").type_text("ann\rwrong").click("Login").is_told("is wrong");
    assert_eq!(class.mode.focus(), Some("Password"));
    class.type_text("pw\r").is_on("Board").sees("Ann's turn");
}

#[test]
fn one_player_cannot_take_both_sides_and_back_goes_one_step() {
    let mut class = Class::of(&["Ann", "Bob"]);
    class.click("Two players").log_in("Ann").is_on("Who plays X?");
    assert!(!class.can_use("Player Ann") && class.can_use("Player Bob"));
    class.type_text("ANN\tpw\r").is_told("Ann cannot play on both sides");
    class.press(Key::Escape).is_on("Who plays O?").press(Key::Escape).is_on("Start");
}

#[test]
fn typing_ahead_in_a_dialog_neither_quits_nor_dismisses() {
    let mut class = Class::of(&[]);
    class
        .click("Settings")
        .type_text("Ann\tx\r")
        .type_text("Quentin Mary Jane m")
        .send(Event::Shortcut('q'));
    assert!(!class.has_quit);
    class.is_told("Ann can now play").type_text("Quentin\tq\r").is_told("Quentin can now play");
}

#[test]
fn names_are_narrowed_by_any_word_and_stay_put_when_one_is_picked() {
    let mut class = Class::of(&["Zeynep", "Çağla", "Cem", "Lee Chan", "Deniz"]);
    class.click("Two players").sees("Çağla Cem Deniz Lee Chan Zeynep");
    class.type_text("c").sees("Çağla Cem Lee Chan Back");
    class.click("Player Cem").sees("Çağla Cem Lee Chan Back");
    assert_eq!(class.mode.focus(), Some("Password"));
    class.click("Name").type_text("x").sees("Nobody has a name");
}

#[test]
fn a_large_class_has_pages_of_names_that_the_wheel_turns() {
    let names: Vec<String> = (10..50).map(|number| format!("P{number}")).collect();
    let mut class = Class::of(&names.iter().map(String::as_str).collect::<Vec<_>>());
    assert!(!class.click("Versus computer").can_use("Player P49"));
    class.send(Event::Wheel(1)).send(Event::Wheel(1)).log_in("P49").sees("P49's turn");
}

#[test]
fn a_field_selects_all_takes_the_caret_to_a_click_and_shows_its_password() {
    let mut class = Class::of(&[]);
    class.click("Settings").type_text("wrong").press(Key::Ctrl('a')).type_text("nn");
    let start_of_field = class.scene().control_named("Name").unwrap().place.columns([10.0], 0.0)[0];
    class.click_at(start_of_field.center()).type_text("A\tabc").sees("Ann •••");
    class.click("Show Password").type_text("d").sees("Ann abcd");
    class.press(Key::Char('й')).send(Event::Shortcut('q')).sees("abcdй Create");
}

#[test]
fn the_second_half_of_a_double_click_does_nothing_on_the_new_page() {
    let mut class = Class::of(&["Ann"]);
    let login = class.click("Versus computer").type_text("Ann\tpw").place_of("Login");
    class.click("Login").wait(200).click_at(login.moved(3, -2)).is_on("Board");
    assert_eq!(class.moves(), []);
    class.wait(400).click_at(login);
    assert_eq!(class.moves().len(), 1, "a later click at the same place plays");
}

#[test]
fn a_guest_can_play_when_the_accounts_cannot_be_read() {
    let mut class = Class::of(&["Ann"]);
    fs::write(class.path("accounts.csv"), "name,password_hash\nAnn,plain\n").unwrap();
    class
        .click("Versus computer")
        .sees("accounts.csv, line 2")
        .click("Play as a guest")
        .is_on("Board");
}

#[test]
fn what_leaves_one_name_to_pick_from_is_that_name() {
    let names = ["Chloé", "Ann", "Anna", "Bob Ray", "Bob Roe"];
    for (typed, shown) in [
        ("chloe", "Chloé's turn"),
        ("ann", "Ann's turn"),
        ("anna", "Anna's turn"),
        ("ray", "Bob Ray's turn"),
        ("bob", "The name or the password is wrong"),
    ] {
        Class::of(&names).type_text(&format!("2{typed}\tpw\r")).sees(shown);
    }
    let mut class = Class::of(&names);
    class.type_text("1ray\tpw\rbob\tpw\r").sees("Bob Ray 0 Bob Roe 0");
    let mut class = Class::of(&names);
    class.type_text("1ann\tpw\rann\tpw\r").is_told("Ann cannot play on both sides");
}

#[test]
fn a_name_is_found_by_its_words_in_any_order_at_login_and_in_settings() {
    let names = ["José", "\"Lee, Sam\"", "Ann Ash", "Ann Bell", "Sam Ray"];
    for (typed, found) in [
        ("jose", Some("José")),
        ("Sam Lee", Some("Lee, Sam")),
        ("ray, sam", Some("Sam Ray")),
        ("a ann", Some("Ann Ash")),
        ("sam", None),
        ("sam sam", None),
    ] {
        let told = |words| found.map_or("is wrong".to_owned(), |name| format!("{name}{words}"));
        let class = || Class::of(&names);
        class().type_text(&format!("2{typed}\tpw\r")).sees(&told("'s turn"));
        let settings = [("Change password", "\tnew", " has a new"), ("Delete player", "", " will")];
        for (tab, more, words) in settings {
            let keys = format!("{typed}\tpw{more}\r");
            class().click("Settings").click(tab).type_text(&keys).sees(&told(words));
        }
    }
}

#[test]
fn tab_or_a_double_click_selects_a_field() {
    let mut class = Class::of(&[]);
    class.click("Settings").type_text("wrong\tx").press(Key::BackTab).type_text("Ann");
    assert!(class.texts().contains(&"Ann".to_owned()));
    let field = class.wait(600).place_of("Name");
    class.click_at(field).wait(100).click_at(field).type_text("Bob");
    assert!(class.texts().contains(&"Bob".to_owned()));
}

#[test]
fn shift_selects_in_a_field() {
    let mut class = Class::of(&[]);
    class.click("Settings").type_text("wrong").press(Key::Home).send(Event::ShiftKey(Key::End));
    class.type_text("Ilsx").send(Event::ShiftKey(Key::Left)).type_text("e");
    assert!(class.texts().contains(&"Ilse".to_owned()));
}

#[test]
fn in_a_classroom_a_pupil_can_only_change_a_password() {
    let mut class = Class::of(&["Ann"]);
    class.mode.shared.is_classroom = true;
    class.click("Settings").is_on("Change password");
    assert!(!class.can_use("New player") && !class.can_use("Delete player"));
    class.type_text("Ann\tpw\tnew\r").is_told("Ann has a new password").is_on("Change password");
}
