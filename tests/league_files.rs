//! `ranking` and `import`, on files as teachers have them.

mod common;

use common::{Run, run};
use std::{fs, path::Path};

const TABLE: &str = "\
Rank  Name        Wins  Losses  Ties
   1  Şükrü Işık    10       1     0
   2  陳大文        10       1     4
   3  Anthony       10       2     1
   4  TestPlayer     2       0     0
   5  Lee, Sam       0       3     0
";

/// A Mac leaves `.DS_Store` and `._NAME` files among them.
fn samples_in(folder: &str) -> Vec<std::path::PathBuf> {
    let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let samples = files.filter(|file| !file.file_name().to_string_lossy().starts_with('.'));
    samples.map(|file| file.path()).collect()
}

fn ranking_in(data: &Path) -> Run {
    run(&["ranking", "--data", data.to_str().unwrap()])
}

fn ranking_of(content: impl AsRef<[u8]>) -> Run {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("ranking.csv"), content).unwrap();
    ranking_in(data.path())
}

/// Each row after the headings, with single spaces.
fn rows(run: Run) -> Vec<String> {
    let single_spaced = |row: &str| row.split_whitespace().collect::<Vec<_>>().join(" ");
    run.success().lines().skip(1).map(single_spaced).collect()
}

fn import(old: impl AsRef<Path>, data: &Path) -> Run {
    run(&["import", old.as_ref().to_str().unwrap(), "--data", data.to_str().unwrap()])
}

#[test]
fn every_form_of_the_sample_gives_the_same_table() {
    let samples = samples_in("tests/league/same-table");
    assert_eq!(samples.len(), 7);
    for sample in samples {
        assert_eq!(ranking_of(fs::read(&sample).unwrap()).success(), TABLE, "{sample:?}");
    }
}

#[test]
fn other_ways_of_typing_and_saving_give_the_same_row() {
    for content in [
        "name,wins,losses,ties\rAnn,7,0,1\r",
        "name|wins|losses|ties\nAnn|7|0|1",
        "NAME, WİNS, LOSSES, TİES\n Ann , 7 , 0 , 1 \n  \n",
        "\"name\",\"wins\",\"losses\",\"ties\"\n\"Ann\",\"7.0\",\"0,00\",\"１\"\n",
        "sep=;\nTerm 1, wins, losses\n;name;wins;losses;ties\n;Ann;7;;1\n",
        "Table of, wins, losses\nname,wins,losses,ties\nAnn,7,0,1,well done\n",
        "Ann,7,0,1\nTotal:,7,0,1\n",
        "Class 6D\nAnn\t7\t0\t1\n",
    ] {
        assert_eq!(rows(ranking_of(content)), ["1 Ann 7 0 1"], "{content:?}");
    }
}

#[test]
fn equal_records_share_a_rank_in_the_order_of_their_names() {
    let table = rows(ranking_of("cem,1,0,0\nDora,1,0,1\nBob,1,0,0\nEd,2,9,9\n"));
    assert_eq!(table, ["1 Ed 2 9 9", "2 Bob 1 0 0", "2 cem 1 0 0", "4 Dora 1 0 1"]);
}

#[test]
fn a_missing_or_empty_file_is_an_empty_table_and_reading_creates_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let missing = ranking_in(&folder.path().join("new"));
    assert_eq!((missing.code, &*missing.stdout), (Some(0), "Rank  Name  Wins  Losses  Ties\n"));
    assert!(
        missing.stderr.starts_with("warning: ")
            && missing.stderr.ends_with("new: there is no such folder\n")
    );
    for run in
        [ranking_of(""), ranking_of("\u{FEFF}\r\n,,,\r\n"), ranking_of("name,wins,losses,ties")]
    {
        assert_eq!(run.success(), "Rank  Name  Wins  Losses  Ties\n");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_refusal_names_the_file_the_line_and_the_cause() {
    for (sample, cause) in [
        ("big5", "line 2: this is not UTF-8 text; save the file as CSV UTF-8"),
        ("same-name-twice", "line 3: \"anthony\" is also on line 2"),
        ("word-for-a-number", "line 3: wins is \"two\""),
    ] {
        let bytes = fs::read(format!("tests/league/refused/{sample}.csv")).unwrap();
        ranking_of(bytes).assert_failure(1, &format!("ranking.csv, {cause}"));
    }
    let long_name = "x".repeat(65) + ",1,0,0";
    for (rows, cause) in [
        ("\r\n\r\nAnn,-1,0,0", "line 4: wins is \"-1\""),
        ("Ann,1,1.000,0", "line 2: losses is \"1.000\""),
        ("Ann,0,0,4294967296", "line 2: ties is \"4294967296\""),
        ("Ann,1,0", "line 2: \"ties\" is missing"),
        ("Ann,1,234,0,0", "line 2: there are more cells than columns"),
        (",12,3,4", "line 2: the name is blank"),
        ("Ann,1,0,0,\"good\nBob,1,0,0\n", "line 2: a quotation mark is opened"),
        (&long_name, "line 2: A name can have at most 64"),
    ] {
        ranking_of(format!("name,wins,losses,ties\r\n{rows}")).assert_failure(1, cause);
    }
    for (content, cause) in [
        ("name,wins,losses\nAnn,1,0", "line 1: the header has no \"ties\""),
        ("name,wins,wins,losses,ties", "line 1: the header has \"wins\" twice"),
        ("Ann,1,0,0\nname,wins,losses,ties", "line 1: this player is above the header"),
        ("Bob,1,0,0\rAnn,1,0,0\rann,1,0,0\r", "line 3: \"ann\" is also on line 2"),
        ("Ann;two;0;0", "line 1: wins is \"two\""),
        ("Ann 1 0 0", "line 1: \"wins\" is missing"),
        (&",".repeat(16_384), "line 1: it is over the limit of 16384 columns"),
        (
            &(",".repeat(16_000) + &"a\n".repeat(1_100)),
            "with its blank cells, it is over the limit",
        ),
        (&"\n".repeat((16 << 20) + 1), "ranking.csv: it is over the limit of 16 MB"),
    ] {
        ranking_of(content).assert_failure(1, cause);
    }
}

#[test]
fn sheets_with_titles_sums_and_new_pupils_give_their_players_or_a_cause() {
    let fault =
        |name: &str| ranking_of(fs::read(format!("tests/league/faults/{name}.csv")).unwrap());
    let two = ["1 Ann 3 1 0", "2 Bob 2 1 0"];
    for name in [
        "title-with-a-year",
        "padded-title",
        "partial-total",
        "grand-total",
        "unlabelled-total",
        "columns-on-the-left",
    ] {
        assert_eq!(rows(fault(name)), two, "{name}");
    }
    assert_eq!(rows(fault("new-pupil")), [two[0], two[1], "3 Cem 0 0 0"]);
    fault("other-header").assert_failure(1, "a header with the words name, wins, losses and ties");
    fault("numbered-ids-no-header").assert_failure(1, "so the sheet needs a header");
    fault("column-with-no-heading")
        .assert_failure(1, "give each column a heading, and put a name with a comma in quotes");
    ranking_of("Ann,3,1,0\nBob,2,1,0\nEveryone,5,2,0")
        .assert_failure(1, "line 3: \"Everyone\" looks like a row of sums");
}

#[test]
fn import_skips_a_twin_and_adds_scores_that_were_missing_the_first_time() {
    let [old, data] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let copy = |file: &str| {
        fs::copy(format!("tests/league/faults/twin-scores/{file}"), old.path().join(file)).unwrap()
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
fn control_characters_never_reach_the_terminal() {
    assert_eq!(rows(ranking_of("\"a\u{1b}[2J\nb\u{202E}\",1,0,0")), ["1 a�[2J�b� 1 0 0"]);
    ranking_of("Ann,\u{1b}[2J,0,0").assert_failure(1, "wins is \"�[2J\"");
}

#[test]
fn importing_twice_counts_nothing_twice_and_leaves_the_old_folder_alone() {
    let data = tempfile::tempdir().unwrap();
    let names = ["TestPlayer", "Anthony", "陳大文", "Şükrü Işık", "Lee, Sam"];
    for (verb, why) in [("imported", ""), ("skipped", ": the player already exists")] {
        let report = import("tests/league/old-folder", data.path()).success();
        assert_eq!(report, names.map(|name| format!("{verb} {name}{why}\n")).concat());
        assert_eq!(ranking_in(data.path()).success(), TABLE);
    }
    assert!(!fs::read_to_string(data.path().join("accounts.csv")).unwrap().contains("Test123"));
    assert_eq!(samples_in("tests/league/old-folder").len(), 2);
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
        "warning: these rows have no account: \"Ann\"\n"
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
