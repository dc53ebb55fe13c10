//! `ranking`, on sheets as teachers have them.

use crate::*;

#[test]
fn every_form_of_the_sample_gives_the_same_table() {
    let samples = samples_in("tests/league/samples/same-table");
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
        let bytes = fs::read(format!("tests/league/samples/refused/{sample}.csv")).unwrap();
        ranking_of(bytes).assert_failure(1, &format!("ranking.csv, {cause}"));
    }
    let long_name = "x".repeat(65) + ",1,0,0";
    for (rows, cause) in [
        ("\r\n\r\nAnn,-1,0,0", "line 4: wins is \"-1\", and must be a whole number, 0 or more\n"),
        ("Ann,1,1.000,0", "line 2: losses is \"1.000\""),
        ("Ann,0,0,4294967296", "line 2: ties is \"4294967296\", and is too large"),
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
    let fault = |name: &str| {
        ranking_of(fs::read(format!("tests/league/samples/faults/{name}.csv")).unwrap())
    };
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
fn control_characters_never_reach_the_terminal() {
    assert_eq!(rows(ranking_of("\"a\u{1b}[2J\nb\u{202E}\",1,0,0")), ["1 a�[2J�b� 1 0 0"]);
    ranking_of("Ann,\u{1b}[2J,0,0").assert_failure(1, "wins is \"�[2J\"");
}

/// Its ranking is an old copy, and a result is waiting.
fn folder_of_release_6() -> League {
    let league = League::new();
    fs::create_dir(league.0.path().join("waiting")).unwrap();
    let sample = Path::new("tests/league/samples/release-6");
    let mut files = samples_in("tests/league/samples/release-6");
    files.extend(samples_in("tests/league/samples/release-6/waiting"));
    for file in files.iter().filter(|file| file.is_file()) {
        fs::copy(file, league.0.path().join(file.strip_prefix(sample).unwrap())).unwrap();
    }
    league
}

const COMMANDS: [&[&str]; 3] = [&["ranking"], &["players"], &["players", "reset", "陳大文"]];

#[test]
fn any_command_brings_the_file_up_to_date_and_says_once_what_it_added_again() {
    for command in COMMANDS {
        let league = folder_of_release_6();
        assert_eq!(
            league.run(command).stderr,
            "2 games and 1 rename were added again to an old copy of ranking.csv. That changed the \
             scores of \"Ann\", \"Lee, Ann\", \"陳大文\". Your edits are kept, and there is nothing \
             to do.\n2 games and 1 rename were added again to an old copy of games.csv. Your edits \
             are kept, and there is nothing to do.\n"
        );
        assert!(league.file("ranking.csv").contains("\"Lee, Ann\",4,0,0"));
        league.run(command).success();
    }
}

#[test]
fn a_ranking_that_is_set_aside_is_named_by_every_command_until_its_cure_is_followed() {
    let league = folder_of_release_6();
    let table = league.run(&["ranking"]).stdout;
    let [ranking, set_aside] =
        ["ranking.csv", "ranking-set-aside-1.csv"].map(|file| league.0.path().join(file));
    fs::remove_file(&ranking).unwrap();
    for command in COMMANDS {
        let said = league.run(command).stderr;
        assert!(said.contains(set_aside.to_str().unwrap()) && said.lines().count() == 1, "{said}");
    }
    assert_eq!(league.run(&["new-term"]).code, Some(1));
    fs::rename(set_aside, ranking).unwrap();
    assert_eq!(league.run(&["ranking"]).success(), table);
}

#[test]
fn while_the_sheet_is_open_the_teacher_is_told_not_to_type_in_what_it_lacks() {
    let league = folder_of_release_6();
    fs::write(league.0.path().join(".~lock.ranking.csv#"), "").unwrap();
    let mut ranking = league.run(&["ranking"]);
    let warning = std::mem::take(&mut ranking.stderr);
    assert!(warning.contains("open in LibreOffice") && warning.contains("Do not type in"));
    assert_eq!(rows(ranking)[0], "1 Lee, Ann 4 0 0");

    fs::write(league.0.path().join("ranking.csv"), "Ann,1,0,0").unwrap();
    let warning = league.run(&["ranking"]).stderr;
    assert!(warning.contains("may lack games") && !warning.contains("every game"), "{warning}");
}

#[test]
fn new_term_says_where_the_last_one_is_kept() {
    let league = folder_of_release_6();
    let said = league.run(&["new-term"]).stdout_of_success();
    let (_, kept) = said.trim_end().split_once(" is in ").unwrap();
    assert_eq!(rows(ranking_in(kept.as_ref())), ["1 Lee, Ann 4 0 0", "2 陳大文 0 4 0"]);
    assert_eq!(rows(league.run(&["ranking"])), [""; 0]);
    assert_eq!(league.players(), "Lee, Ann\n陳大文\n");
    let mistyped = league.0.path().join("6B");
    run(&["new-term", "--data", mistyped.to_str().unwrap()]).assert_failure(1, "no such folder");
}

#[test]
#[ignore = "slow"]
fn the_limit_on_players_is_the_one_in_the_help() {
    assert!(run(&["league", "--help"]).success().contains("320,000 players"));
    let sheet = |players: u32| {
        let rows: String = (0..players).map(|number| format!("P{number},0,0,0\n")).collect();
        format!("Class 6A\nname,wins,losses,ties\n{rows}")
    };
    assert_eq!(ranking_of(sheet(320_000)).success().lines().count(), 1 + 320_000);
    ranking_of(sheet(320_001)).assert_failure(1, "over the limit of 320000 rows");
}
