//! A result goes to the account that earned it, whatever becomes of the names.

use super::*;

/// What a window does as a game ends, for Ann and Bob who logged in before the teacher's change.
fn ann_wins_after(store: &Store, change: impl FnOnce()) {
    let members = ["Ann", "Bob"].map(|player| member(store, player));
    change();
    let [o, x] = members.map(|member| match store.renewed(&member) {
        Some(renewed) => renewed.account,
        None => Account::nobody(member.account.name),
    });
    store.keep(&Game { o, x: Some(x), ..anns_win() }).unwrap();
}

fn rename(store: &Store, old: &str, new: &str) {
    store.rename(&name(old), &name(new)).unwrap();
}

fn reset(store: &Store, player: &str) {
    store.reset(&[name(player)], None, &mut |_, _| {}).unwrap();
}

fn add_a_new_ann(store: &Store) {
    store.create(&name("Ann"), &password("x")).unwrap();
}

#[test]
fn a_game_counts_for_the_accounts_that_played_it() {
    type Case = (fn(&Store), &'static str, &'static str);
    let cases: [Case; 5] = [
        (|store| rename(store, "Ann", "Anna"), "1 Anna 1 0 0, 2 Bob 0 1 0", ",Anna,Bob,"),
        (
            |store| {
                rename(store, "Ann", "Anna");
                add_a_new_ann(store);
            },
            "1 Anna 1 0 0, 2 Bob 0 1 0",
            ",Anna,Bob,",
        ),
        (
            |store| {
                rename(store, "Ann", "Spare");
                rename(store, "Bob", "Ann");
                rename(store, "Spare", "Bob");
            },
            "1 Bob 1 0 0, 2 Ann 0 1 0",
            ",Bob,Ann,",
        ),
        (|store| reset(store, "Ann"), "1 Bob 0 1 0", ",Ann,Bob,"),
        (
            |store| {
                store.remove(&name("Ann")).unwrap();
                add_a_new_ann(store);
            },
            "1 Bob 0 1 0",
            ",Ann,Bob,",
        ),
    ];
    for (change, ranking, logged) in cases {
        let (store, _folder) = league();
        ann_wins_after(&store, || change(&store));
        store.count_waiting().unwrap();
        assert_eq!(table(&store).join(", "), ranking);
        assert!(text_of(&store, "games.csv").contains(logged), "{ranking}");
    }
}

#[test]
fn a_waiting_result_outlasts_a_new_password_but_never_goes_to_a_new_account() {
    let (store, _folder) = league();
    ann_wins_after(&store, || {});
    reset(&store, "Ann");
    assert_eq!(table(&store)[0], "1 Ann 1 0 0");

    let accounts = text_of(&store, "accounts.csv");
    let others: Vec<&str> = accounts.lines().filter(|row| !row.starts_with("Ann")).collect();
    fs::write(store.folder.join("accounts.csv"), others.join("\n")).unwrap();
    add_a_new_ann(&store);
    assert_eq!(table(&store), ["1 Bob 0 1 0"]);
}

#[test]
fn a_password_that_the_pupil_changes_keeps_the_id_and_ends_the_login() {
    let (store, _folder) = store();
    add_a_new_ann(&store);
    let before = store.log_in(&name("Ann"), &password("x")).unwrap();
    store.change_password(&name("Ann"), &password("x"), &password("y")).unwrap();
    assert_eq!(store.renewed(&before), None);
    assert_eq!(store.log_in(&name("Ann"), &password("y")), Ok(before));
}

#[test]
fn accounts_with_copies_of_one_hash_are_told_apart_by_name() {
    let (store, _folder) = store();
    add_a_new_ann(&store);
    let accounts = text_of(&store, "accounts.csv");
    let copy = accounts.lines().last().unwrap().replacen("Ann", "Bob", 1);
    fs::write(store.folder.join("accounts.csv"), accounts + &copy).unwrap();
    let [ann, bob] = ["Ann", "Bob"].map(|who| store.log_in(&name(who), &password("x")).unwrap());
    assert_ne!(ann, bob);
    store.remove(&name("Ann")).unwrap();
    assert_eq!([store.renewed(&ann), store.renewed(&bob)], [None, Some(bob)]);
}

#[test]
fn while_a_change_cannot_be_finished_logins_follow_it_and_need_no_lock() {
    for (new, players, ranking) in
        [("Anna", "Anna Bob", "1 Anna 1 0 0, 2 Bob 0 1 0"), ("", "Bob", "1 Bob 0 1 0")]
    {
        let (store, _folder) = league();
        let lock = Lock::take(&store.folder, waiting::OUR_READERS).unwrap();
        let note = format!("old,new\nAnn,{new}\n");
        ann_wins_after(&store, || fs::write(store.folder.join("changing.csv"), note).unwrap());
        let names: Vec<String> = store.players().unwrap().iter().map(Name::to_string).collect();
        assert_eq!(names.join(" "), players);
        drop(lock);
        assert_eq!(table(&store).join(", "), ranking);
    }
}
