//! Names, passwords and imports.

use super::*;

#[test]
fn names_compare_in_nfc_and_lower_case_with_one_letter_i() {
    for (a, b) in [
        ("IŞIK", "ışık"),
        ("İpek", "ipek"),
        ("Işık", "İşik"),
        ("a\u{A0}b", "a b"),
        (" Zoe\u{308} ", "ZOË"),
        ("ΝΙΚΟΣ", "νικοσ"),
    ] {
        assert_eq!(name(a), name(b));
    }
    assert_ne!(name("Zoe"), name("Zoë"));
    assert_eq!(name(&"e\u{301}".repeat(64)).to_string(), "é".repeat(64));
}

#[test]
fn the_files_of_the_first_release_still_open() {
    let store = Store { folder: "tests/league/samples/release-1".into() };
    assert_eq!(table(&store), ["1 陳大文 1 0 0", "2 =1+1 0 1 0"]);
    assert_eq!(log_in(&store, "陳大文", "密码 123"), Ok(name("陳大文")));
    assert_eq!(log_in(&store, "=1+1", "two"), Ok(name("=1+1")));
}

#[test]
fn a_hash_with_an_absurd_cost_is_refused_and_not_computed() {
    let (store, _folder) = store();
    store.create(&name("Ann"), &password("x")).unwrap();
    let absurd = text_of(&store, "accounts.csv").replace("t=2", "t=4000000000");
    fs::write(store.folder.join("accounts.csv"), absurd).unwrap();
    let refusal = log_in(&store, "Ann", "x").unwrap_err().to_string();
    assert!(refusal.ends_with("the password hash of Ann is damaged"), "{refusal}");
}

#[test]
fn each_account_has_its_own_salt_and_only_its_owner_reads_the_file() {
    let (store, _folder) = store();
    for player in ["Ann", "Bob"] {
        store.create(&name(player), &password("se\u{301}cret")).unwrap();
    }
    let accounts = text_of(&store, "accounts.csv");
    let lines: Vec<&str> = accounts.lines().collect();
    assert_eq!(lines[0], "name,password_hash");
    assert!(lines[1].starts_with("Ann,\"$argon2id$v=19$m=19456,t=2,p=1$"), "{accounts}");
    assert_ne!(lines[1][3..], lines[2][3..], "each has its own salt");
    assert_eq!(log_in(&store, "ANN", "sécret").unwrap().to_string(), "Ann");
    #[cfg(unix)]
    {
        let file = fs::metadata(store.folder.join("accounts.csv")).unwrap();
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&file) & 0o777, 0o600);
    }
}

#[test]
fn imported_passwords_and_pasted_names_log_in() {
    let (store, _folder) = store();
    let pasted = Path::new("tests/league/samples/faults/pasted-names");
    for old in [Path::new("tests/league/samples/old-folder"), pasted] {
        import(&store, old, &mut |_, _| {}).unwrap();
    }
    for (player, typed) in
        [("TestPlayer", "Test123"), ("Şükrü Işık", "p:q"), ("Lee, Sam", " two spaces  ")]
    {
        assert_eq!(log_in(&store, player, typed), Ok(name(player)));
    }
    let lines = fs::read_to_string(pasted.join("ac.txt")).unwrap();
    assert_eq!(lines.lines().count(), 3);
    for (line, typed) in lines.lines().zip(["Dana O'Neil", "Robin", "林 安"]) {
        let (saved, secret) = line.split_once(':').unwrap();
        assert_ne!(name(saved), name(typed));
        assert_eq!(log_in(&store, typed, secret), Ok(name(saved)));
    }
}

#[test]
fn twins_that_are_already_saved_each_log_in_and_a_third_spelling_is_neither() {
    let (store, _folder) = store();
    store.create(&name("O'Neil"), &password("x")).unwrap();
    let accounts = text_of(&store, "accounts.csv");
    let twin = accounts.lines().last().unwrap().replace('\'', "’");
    fs::write(store.folder.join("accounts.csv"), accounts + &twin).unwrap();
    for spelling in ["O'Neil", "O’Neil"] {
        assert_eq!(log_in(&store, spelling, "x"), Ok(name(spelling)));
    }
    assert!(log_in(&store, "O`Neil", "x").is_err());
}

#[test]
fn a_removal_or_an_import_that_cannot_save_one_file_changes_neither() {
    let (store, _folder) = store();
    store.create(&name("Ann"), &password("x")).unwrap();
    record(&store, &[(name("Ann"), Score::WIN)]).unwrap();
    for file in ["accounts.csv", "ranking.csv"] {
        set_read_only(&store, file, true);
        let refusal = store.remove(&name("Ann")).unwrap_err();
        assert_eq!(refusal.brief(), format!("Cannot save {file}: it is read-only"));
        assert!(store.rename(&name("Ann"), &name("Bob")).is_err());
        assert!(
            import(&store, "tests/league/samples/old-folder".as_ref(), &mut |_, _| {}).is_err()
        );
        set_read_only(&store, file, false);
        assert_eq!(
            (store.players(), table(&store)),
            (Ok(vec![name("Ann")]), vec!["1 Ann 1 0 0".into()])
        );
    }
}

#[test]
fn the_folder_of_the_second_release_opens_whole_with_its_waiting_results() {
    let (store, _folder) = copy_of("tests/league/samples/release-2".as_ref());
    assert_eq!(store.waiting().files().unwrap().len(), 2);
    assert_eq!(table(&store), ["1 =1+1 1 1 1", "1 Ann 1 1 1"]);
    store.count_waiting().unwrap();
    assert!(
        text_of(&store, "ranking.csv").ends_with("ties,after game 1\n'=1+1,1,1,1,\nAnn,1,1,1,\n")
    );
    let games = text_of(&store, "games.csv");
    let results: Vec<&str> = games.lines().map(|row| row.rsplit(',').nth(1).unwrap()).collect();
    assert_eq!(results, ["result", "O wins", "X wins", "tie"]);
    assert_eq!(log_in(&store, "陳大文", "密码 123"), Ok(name("陳大文")));
}

#[test]
fn a_name_that_was_pasted_with_any_hyphen_or_dash_is_typed_with_the_keyboards() {
    let (store, _folder) = store();
    store.create(&name("Anne\u{2011}Marie"), &password("x")).unwrap();
    assert_eq!(log_in(&store, "anne-marie", "x"), Ok(name("Anne\u{2011}Marie")));
    assert!(store.create(&name("Anne-Marie"), &password("y")).is_err());
    for dash in ['\u{2010}', '\u{2012}', '\u{2013}', '\u{2014}', '\u{2212}', '\u{FF0D}'] {
        let pasted = name(&format!("Anne{dash}Marie"));
        store.rename(&name("Anne-Marie"), &pasted).unwrap();
        assert!(store.players() == Ok(vec![pasted.clone()]) && pasted.starts_like(&name("anne-m")));
    }
    store.remove(&name("Anne-Marie")).unwrap();
    assert_eq!(store.players(), Ok(Vec::new()));
}

#[test]
fn numbers_in_names_sort_by_their_value() {
    let sorted = ["9", "10", "Çağla", "Team 2", "Team 002b", "Team 10", "Team A"];
    let mut names: Vec<Name> = sorted.into_iter().rev().map(name).collect();
    names.sort_by_key(Name::sort_key);
    assert_eq!(names.iter().map(Name::as_str).collect::<Vec<_>>(), sorted);
}

#[test]
fn no_failed_step_or_look_loses_an_earlier_page_of_slips() {
    for failure in [&STEPS_TO_FAILURE, &LOOKS_TO_FAILURE] {
        for count in 0.. {
            let (store, _folder) = league();
            let slips = Slips { path: store.folder.join("slips.html"), tell: |_| {} };
            fs::write(&slips.path, "thirty slips").unwrap();
            let accounts = text_of(&store, "accounts.csv");
            failure.set(Some(count));
            let is_reset = store.reset(&[name("Ann")], Some(&slips), &mut |_, _| {}).is_ok();
            failure.set(None);
            let pages = ["slips.html", "slips-earlier-1.html"].map(|page| store.folder.join(page));
            assert!(pages.iter().flat_map(fs::read_to_string).any(|page| page == "thirty slips"));
            assert_eq!(is_reset, text_of(&store, "accounts.csv") != accounts);
            if is_reset {
                break;
            }
        }
    }
}
