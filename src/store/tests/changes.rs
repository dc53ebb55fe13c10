//! A rename, a removal or an import is whole or undone, whatever happens to it.

use super::*;

/// What anyone who looks can see: the accounts, the ranking, and who won each game.
fn state(store: &Store) -> String {
    let players: Vec<String> = store.players().unwrap().iter().map(Name::to_string).collect();
    let ranking = table(store).join(", ");
    store.count_waiting().unwrap();
    let games = text_of(store, "games.csv");
    let winners: Vec<&str> =
        games.lines().skip(1).map(|row| row.split(',').nth(1).unwrap()).collect();
    format!("{}; {ranking}; {}", players.join(" "), winners.join(" "))
}

const UNDONE: &str = "Ann Bob; 1 Ann 2 0 0, 2 Bob 0 2 0; Ann Ann";
const CHANGES: [(&str, &str); 3] = [
    ("rename", "Anna Bob; 1 Anna 2 0 0, 2 Bob 0 2 0; Anna Anna"),
    ("remove", "Bob; 1 Bob 0 2 0; Ann Ann"),
    ("import", "Ann Bob Cem; 1 Cem 5 0 0, 2 Ann 2 0 0, 3 Dee 1 0 0, 4 Bob 0 2 0; Ann Ann"),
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
            if !interrupt(&store, kind, step) {
                assert_eq!(state(&store), whole);
                break;
            }
            states.push(state(&store));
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
        STEPS_TO_FAILURE.set(Some(step));
        let has_failed = change(store, kind).is_err();
        // The first try to finish it fails too.
        STEPS_TO_FAILURE.set(Some(step % 7));
        let _ = store.settle();
        STEPS_TO_FAILURE.set(None);
        has_failed
    });
}

#[test]
fn a_failed_look_is_an_error_that_leaves_it_undone() {
    for (kind, _) in CHANGES {
        for look in 0.. {
            let (store, _folder) = played();
            let Some(changed) = with_failed_look(look, || change(&store, kind)) else { break };
            assert_eq!((changed.is_err(), &*state(&store)), (true, UNDONE), "{kind}, look {look}");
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
fn a_rename_reaches_both_sides_of_a_game_but_never_the_computer() {
    let (store, _folder) = store();
    store.create(&name("Computer"), &password("x")).unwrap();
    let games = "\u{FEFF}note,finished,o,x,opener,level,moves,result\n\
        keen,1,OLD,Computer,O,Medium,5,O gave up\n,2,Bob,OLD,O,,5,O gave up\n";
    fs::write(store.folder.join("games.csv"), games.replace("OLD", "computer")).unwrap();
    store.rename(&name("Computer"), &name("=1")).unwrap();
    assert_eq!(text_of(&store, "games.csv"), games.replace("OLD", "'=1"));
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
    for (kind, note) in [("import", "importing.csv"), ("rename", "changing.csv")] {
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
