//! A rename, a removal, an import or a new term is whole or undone, whatever happens to it.

use super::*;

/// What anyone who looks can see: the accounts, the ranking, who won each game, and the
/// rankings of earlier terms.
fn state(store: &Store) -> String {
    let players: Vec<String> = store.players().unwrap().iter().map(Name::to_string).collect();
    let ranking = table(store).join(", ");
    store.count_waiting().unwrap();
    let games = text_of(store, "games.csv");
    let winners: Vec<&str> =
        games.lines().skip(1).map(|row| row.split(',').nth(1).unwrap()).collect();
    let mut state = format!("{}; {ranking}; {}", players.join(" "), winners.join(" "));
    for folder in disk::files_in(&store.folder.join("terms")).unwrap() {
        let term = Store { folder };
        if term.folder.join("ranking.csv").exists() {
            let [games, changes] =
                ["games.csv", "counted.txt"].map(|file| text_of(&term, file).lines().count());
            state += &format!("kept: {}; {games} {changes}", table(&term).join(", "));
        }
    }
    assert_eq!(news(store), [""; 0]);
    state
}

const UNDONE: &str = "Ann Bob; 1 Ann 2 0 0, 2 Bob 0 2 0; Ann Ann";
const CHANGES: [(&str, &str); 4] = [
    ("rename", "Anna Bob; 1 Anna 2 0 0, 2 Bob 0 2 0; Anna Anna"),
    ("remove", "Bob; 1 Bob 0 2 0; Ann Ann"),
    ("import", "Ann Bob Cem; 1 Cem 5 0 0, 2 Ann 2 0 0, 3 Dee 1 0 0, 4 Bob 0 2 0; Ann Ann"),
    ("new term", "Ann Bob; ; kept: 1 Ann 2 0 0, 2 Bob 0 2 0; 3 2"),
];

/// Ann has won twice, and the second result is still waiting.
fn played() -> (Store, tempfile::TempDir) {
    let (store, folder) = league();
    ann_wins(&store).unwrap();
    store.keep(&anns_win()).unwrap();
    (store, folder)
}

fn change(store: &Store, kind: &str) -> Result<(), Refusal> {
    match kind {
        "rename" => store.rename(&name("ann"), &name("Anna")).map(drop),
        "remove" => store.remove(&name("ann")).map(drop),
        "new term" => store.start_new_term().map(drop),
        _ => {
            let old = store.folder.join("old");
            fs::create_dir(&old).unwrap();
            fs::write(old.join("ac.txt"), "Cem:pw").unwrap();
            fs::write(old.join("ranking.csv"), "Ann,9,9,9\nCem,5,0,0\nDee,1,0,0").unwrap();
            import(store, &old, &mut |_, _| {}).map(drop)
        }
    }
}

/// `interrupt` tries the change, and returns whether it was stopped at that step.
fn assert_whole_or_undone(interrupt: impl Fn(&Store, &str, u32) -> bool) {
    for (kind, whole) in CHANGES {
        let mut states = Vec::new();
        for step in 0.. {
            let (store, _folder) = played();
            let copy = text_of(&store, "ranking.csv");
            let was_stopped = interrupt(&store, kind, step);
            let seen = state(&store);
            if kind != "new term" {
                save_sheet(&store, &copy);
                assert_eq!(state(&store), seen, "an old copy after step {step} of the {kind}");
            }
            if !was_stopped {
                assert_eq!(seen, whole);
                break;
            }
            states.push(seen);
        }
        states.dedup();
        assert_eq!(states, [UNDONE, whole], "{kind}");
    }
}

#[test]
fn a_kill_at_any_step_leaves_it_whole_or_undone() {
    if let Some(folder) = env::var_os("SAVE_IN") {
        change(&Store { folder: folder.into() }, &env::var("CHANGE").unwrap()).unwrap();
        return;
    }
    assert_whole_or_undone(|store, kind, step| {
        is_killed_at(step, child(store).env("CHANGE", kind))
    });
}

#[test]
fn a_write_error_at_any_step_leaves_it_whole_or_undone() {
    assert_whole_or_undone(|store, kind, step| {
        let has_failed = with_failed_step(step, || change(store, kind)).is_some();
        // The first try to finish it fails too.
        with_failed_step(step % 7, || store.settle());
        has_failed
    });
}

#[test]
fn a_failed_look_leaves_it_undone_with_an_error_or_else_whole() {
    for (kind, whole) in CHANGES {
        for look in 0.. {
            let (store, _folder) = played();
            let Some(changed) = with_failed_look(look, || change(&store, kind)) else { break };
            let expected = if changed.is_err() { UNDONE } else { whole };
            assert_eq!(state(&store), expected, "{kind}, look {look}");
        }
    }
}

#[test]
fn an_open_sheet_stops_a_rename_before_it_begins() {
    for file in ["ranking.csv", "games.csv", "accounts.csv"] {
        let (store, _folder) = played();
        store.count_waiting().unwrap();
        let sign = store.folder.join(format!(".~lock.{file}#"));
        fs::write(&sign, "").unwrap();
        assert!(change(&store, "rename").unwrap_err().brief().contains("LibreOffice"));
        fs::remove_file(sign).unwrap();
        assert_eq!(state(&store), UNDONE);
    }
}

#[test]
fn a_sheet_may_be_open_while_a_change_leaves_its_rows_alone() {
    let (store, _folder, _) = with_old_copy();
    store.create(&name("Cem"), &password("x")).unwrap();
    let signs = ["ranking", "games"].map(|sheet| store.folder.join(format!(".~lock.{sheet}.csv#")));
    for sign in &signs {
        fs::write(sign, "").unwrap();
    }
    store.rename(&name("Cem"), &name("Dee")).unwrap();
    store.remove(&name("Dee")).unwrap();
    let caught_up = store.catch_up();
    assert_eq!((caught_up.remarks, caught_up.delay), (Vec::new(), None));
    for sign in &signs {
        fs::remove_file(sign).unwrap();
    }
    assert_eq!(news(&store), [""; 0]);
    for file in ["ranking.csv", "games.csv"] {
        assert!(text_of(&store, file).contains("after game 5\n"));
    }
}

#[test]
fn a_rename_reaches_both_sides_of_a_game_but_never_the_computer() {
    let (store, _folder) = store();
    store.create(&name("Computer"), &password("x")).unwrap();
    let games = "\u{FEFF}note,finished,o,x,opener,level,moves,result,after game 0\n\
        keen,1,OLD,Computer,O,Medium,5,O gave up,\n,2,Bob,OLD,O,,5,O gave up,\n";
    fs::write(store.folder.join("games.csv"), games.replace("OLD", "computer")).unwrap();
    store.rename(&name("Computer"), &name("=1")).unwrap();
    assert_eq!(
        text_of(&store, "games.csv"),
        games.replace("OLD", "'=1").replace("game 0", "game 1")
    );
}

#[test]
fn the_folder_of_the_third_release_opens_whole_with_its_rename_cut_short() {
    let (store, _folder) = copy_of("tests/league/samples/release-3".as_ref());
    assert_eq!(text_of(&store, "changing.csv"), "\u{FEFF}old,new\nAnn,\"Lee, Ann\"\n");
    assert!(text_of(&store, "accounts.csv").contains("\nAnn,"));
    assert_eq!(table(&store), ["1 Lee, Ann 2 0 0", "2 陳大文 0 2 0"]);
    assert_eq!(text_of(&store, "games.csv").matches(",\"Lee, Ann\",陳大文,").count(), 2);
    for (player, secret) in [("Lee, Ann", "one"), ("陳大文", "two")] {
        assert_eq!(log_in(&store, player, secret), Ok(name(player)));
    }
    assert!(!store.folder.join("changing.csv").exists());
}

#[test]
fn a_note_is_read_even_if_its_names_look_like_a_header() {
    let (store, _folder) = store();
    fs::write(store.folder.join("accounts.csv"), "New,$argon2id$$$$").unwrap();
    fs::write(store.folder.join("changing.csv"), "old,new\nNew,Old\n").unwrap();
    assert_eq!(store.players(), Ok(vec![name("Old")]));
}

#[test]
fn finishing_a_rename_keeps_what_a_teacher_has_typed_since() {
    let (store, _folder) = league();
    let write = |file, text: &str| fs::write(store.folder.join(file), text).unwrap();
    write("changing.csv", "old,new\nAnn,Anna\n");
    write("ranking.csv", "name,wins,losses,ties,A,B\nAnn,1,0,0,keen,\nAnna,7,1,0,quick,6D\n");
    let accounts = text_of(&store, "accounts.csv");
    let copy = accounts.lines().next().unwrap().replacen("Ann", "Anna", 1);
    write("accounts.csv", &(accounts + &copy));
    assert_eq!(table(&store), ["1 Anna 8 1 0"]);
    assert!(text_of(&store, "ranking.csv").contains("\nAnna,8,1,0,\"keen; quick\",6D"));
    assert_eq!(store.players(), Ok(vec![name("Anna"), name("Bob")]));

    // Bob is another account, which must not be lost.
    write("changing.csv", "old,new\nAnna,Bob\n");
    store.settle().unwrap();
    assert_eq!(store.players(), Ok(vec![name("Anna"), name("Bob")]));
}

#[test]
#[cfg(unix)]
fn whoever_may_write_the_accounts_can_read_the_note_of_a_change() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    for (kind, note) in
        [("import", "importing.csv"), ("rename", "changing.csv"), ("new term", "starting-term.csv")]
    {
        for step in 0.. {
            let (store, _folder) = played();
            let accounts = store.folder.join("accounts.csv");
            fs::set_permissions(accounts, fs::Permissions::from_mode(0o660)).unwrap();
            STEPS_TO_FAILURE.set(Some(step));
            assert!(change(&store, kind).is_err());
            if let Ok(left) = fs::metadata(store.folder.join(note)) {
                assert_eq!(left.mode() & 0o777, 0o660);
                break;
            }
        }
    }
}

#[test]
fn the_folder_of_the_fourth_release_opens_whole_with_its_import_cut_short() {
    let (store, _folder) = copy_of("tests/league/samples/release-4".as_ref());
    assert!(!text_of(&store, "accounts.csv").contains("Cem"));
    assert_eq!(table(&store), ["1 Cem 5 0 0", "2 Ann 1 0 0", "3 Dee 0 0 1", "4 Bob 0 1 0"]);
    for (player, secret) in [("Ann", "one"), ("陳大文", "two"), ("Bob", "three"), ("Cem", "four")]
    {
        assert_eq!(log_in(&store, player, secret), Ok(name(player)));
    }
    assert!(!store.folder.join("importing.csv").exists());
    let [o, x] = ["Ann", "Cem"].map(|player| member(&store, player).account);
    store.keep(&Game { o, x: Some(x), ..anns_win() }).unwrap();
    store.count_waiting().unwrap();
    assert_eq!(table(&store)[..2], ["1 Cem 5 1 0", "2 Ann 2 0 0"]);
    assert_eq!(text_of(&store, "games.csv").lines().count(), 3);
}
