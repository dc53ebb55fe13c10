//! `import`, from the older league's folder.

use crate::*;

fn import(old: impl AsRef<Path>, data: &Path) -> Run {
    run(&["import", old.as_ref().to_str().unwrap(), "--data", data.to_str().unwrap()])
}

#[test]
fn import_skips_a_twin_and_adds_scores_that_were_missing_the_first_time() {
    let [old, data] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let copy = |file: &str| {
        fs::copy(format!("tests/league/samples/faults/twin-scores/{file}"), old.path().join(file))
            .unwrap()
    };
    copy("ac.txt");
    assert!(import(&old, data.path()).success().ends_with("the folder has no ranking.csv\n"));
    copy("ranking.csv");
    assert!(
        import(&old, data.path())
            .success()
            .ends_with("skipped the scores of ann: \"ann\" is also on line 1\n")
    );
    assert_eq!(rows(ranking_in(data.path())), ["1 Ann 3 1 0", "2 Bob 2 1 0"]);
}

#[test]
fn importing_twice_counts_nothing_twice_and_leaves_the_old_folder_alone() {
    let data = tempfile::tempdir().unwrap();
    let names = ["TestPlayer", "Anthony", "陳大文", "Şükrü Işık", "Lee, Sam"];
    for (verb, why) in [("imported", ""), ("skipped", ": the player already exists")] {
        let report = import("tests/league/samples/old-folder", data.path()).success();
        assert_eq!(report, names.map(|name| format!("{verb} {name}{why}\n")).concat());
        assert_eq!(ranking_in(data.path()).success(), TABLE);
    }
    assert!(!fs::read_to_string(data.path().join("accounts.csv")).unwrap().contains("Test123"));
    assert_eq!(samples_in("tests/league/samples/old-folder").len(), 2);
}

#[test]
fn import_says_why_it_skips_and_takes_names_literally() {
    let [old, data] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let long = "x".repeat(65);
    let accounts = format!("Class 6D\n'=a:x\nAnn:\n{long}:x\n'=A:y\nBob:x\t\nCem:x\n");
    let utf16 = "\u{FEFF}".encode_utf16().chain(accounts.encode_utf16()).flat_map(u16::to_le_bytes);
    fs::write(old.path().join("ac.txt"), utf16.collect::<Vec<u8>>()).unwrap();
    fs::write(
        old.path().join("ranking.csv"),
        format!("'=a,3,0,0\nAnn,2,0,0\nCem,9,9,9\n{long},1,0,0"),
    )
    .unwrap();
    fs::write(data.path().join("ranking.csv"), "Cem,1,0,0").unwrap();
    assert_eq!(
        import(&old, data.path()).success().lines().collect::<Vec<_>>(),
        [
            "skipped line 1 of ac.txt: it has no colon between a name and a password",
            "imported '=a",
            "skipped line 3 of ac.txt: Player information is missing (Ann)",
            "skipped line 4 of ac.txt: A name can have at most 64 characters",
            "skipped '=A: the name is on an earlier line too",
            "skipped line 6 of ac.txt: it has a tab or another character that cannot be typed at login",
            "imported Cem, keeping the scores already here",
            "imported Ann: scores only, with no account",
            &format!("skipped the scores of {long:.32}: A name can have at most 64 characters"),
        ]
    );
    let again = import(&old, data.path()).success();
    assert!(
        again.contains("skipped Ann: the scores are here already, with no account\n"),
        "{again}"
    );
    let mut ranking = ranking_in(data.path());
    assert_eq!(
        std::mem::take(&mut ranking.stderr),
        "warning: these rows have no account: \"Ann\"\n\
         If one is a player's, move its scores to that player's row in ranking.csv.\n\
         If not, `players remove NAME` takes it out.\n"
    );
    assert_eq!(rows(ranking), ["1 '=a 3 0 0", "2 Ann 2 0 0", "3 Cem 1 0 0"]);
}

#[test]
fn a_folder_that_cannot_be_imported_changes_nothing() {
    let [old, data] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    import(&old, data.path()).assert_failure(1, "ac.txt: there is no such file");
    fs::write(old.path().join("ac.txt"), b"Ann:x\nZo\xEB:x").unwrap();
    import(&old, data.path()).assert_failure(1, "ac.txt, line 2: this is not UTF-8");
    fs::write(old.path().join("ac.txt"), "a\n".repeat(200_001)).unwrap();
    import(&old, data.path()).assert_failure(1, "ac.txt: it is over the limit of 200000 rows");
    fs::write(old.path().join("ac.txt"), "Ann:x").unwrap();
    import(&old, &old.path().join("ac.txt")).assert_failure(1, "it is not a folder");
    import(&old, old.path()).assert_failure(1, "this is the data folder");
    fs::write(old.path().join("ranking.csv"), "Ann,two,0,0").unwrap();
    import(&old, data.path()).assert_failure(1, "ranking.csv, line 1");
    assert_eq!(fs::read_dir(&data).unwrap().count(), 0);
}

#[test]
fn scores_go_to_the_account_whose_name_is_typed_the_same() {
    for (accounts, report) in [
        ("Dana O’Neil:x", "imported Dana O’Neil: scores only, as the player already exists\n"),
        (
            "",
            "ac.txt lists no players\nimported Dana O'Neil: scores only, as the player already exists\n",
        ),
    ] {
        let (old, league) = (tempfile::tempdir().unwrap(), League::new());
        league.add("Dana O'Neil").success();
        fs::write(old.path().join("ac.txt"), accounts).unwrap();
        fs::write(old.path().join("ranking.csv"), "Dana O’Neil,3,1,0").unwrap();
        assert_eq!(import(&old, league.0.path()).success(), report);
        import(&old, league.0.path()).success();
        assert_eq!(rows(league.run(&["ranking"])), ["1 Dana O'Neil 3 1 0"]);
    }
}
