//! Reading and saving `ranking.csv`.

use super::*;

/// A Mac leaves `.DS_Store` and `._NAME` files among them.
fn samples_in(folder: &str) -> Vec<std::path::PathBuf> {
    let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let samples = files.filter(|file| !file.file_name().to_string_lossy().starts_with('.'));
    samples.map(|file| file.path()).collect()
}

#[test]
fn names_that_a_spreadsheet_would_run_are_written_as_text() {
    let (store, _folder) = store();
    let names = ["Lee, Sam", "=1+1", "+a", "-a", "@a", "007", "'tis", "a;=b"];
    record(&store, &names.map(|text| (name(text), Score::TIE))).unwrap();
    assert_eq!(
        text_of(&store, "ranking.csv"),
        "\u{FEFF}name,wins,losses,ties,after game 0\n'tis,0,0,1,\n'+a,0,0,1,\n'-a,0,0,1,\n\
         '007,0,0,1,\n'=1+1,0,0,1,\n'@a,0,0,1,\n\"a;=b\",0,0,1,\n\"Lee, Sam\",0,0,1,\n"
    );
}

#[test]
fn any_names_read_back_unchanged() {
    let mut rng = fastrand::Rng::with_seed(2);
    let parts = [
        "'", "\"", ",", ";", "\t", "|", "=", "-", "1", " ", "\n", "\r", "#", "name", "wins",
        "sep=", "İ", "陳", "\u{301}", "\u{FEFF}",
    ];
    for _ in 0..60 {
        let (store, _folder) = store();
        let mut names: Vec<Name> = Vec::new();
        while names.len() < 30 {
            let length = rng.usize(1..6);
            let mut part = || match rng.u8(..5) {
                0 => rng.char('\u{1}'..).to_string(),
                _ => rng.choice(parts).unwrap().to_owned(),
            };
            let text: String = (0..length).map(|_| part()).collect();
            names.extend(Name::new(&text).ok().filter(|name| !names.contains(name)));
        }
        let score = |losses| Score { losses, ..Score::WIN };
        let results: Vec<_> = names.iter().cloned().zip((0..).map(score)).collect();
        record(&store, &results).unwrap();
        let read: Vec<Name> = store.ranking().unwrap().into_iter().map(|row| row.name).collect();
        assert_eq!(format!("{read:?}"), format!("{names:?}"));
    }
}

#[test]
fn a_player_called_total_is_not_taken_for_a_row_of_sums() {
    let (store, _folder) = store();
    record(&store, &[(name("Ann"), Score::TIE), (name("Total"), Score::TIE)]).unwrap();
    assert_eq!(table(&store), ["1 Ann 0 0 1", "1 Total 0 0 1"]);
}

#[test]
fn what_a_teacher_added_survives_a_save() {
    let (store, _folder) = store();
    let edited = "sep=;\nClass 6D\nNo.;Ties;Name;Wins;Losses;Note\n1;0;Ann;1;0;\"quick, keen\"\n2;0;Bob;1;0;\n;;;;;see parents\n";
    fs::write(store.folder.join("ranking.csv"), edited).unwrap();
    for player in ["bob", "Cem"] {
        record(&store, &[(name(player), Score::WIN)]).unwrap();
    }
    assert_eq!(
        text_of(&store, "ranking.csv"),
        "\u{FEFF}Class 6D;;;;;;\nNo.;Ties;Name;Wins;Losses;Note;after game 0\n2;0;Bob;2;0;;\n\
         1;0;Ann;1;0;\"quick, keen\";\n;0;Cem;1;0;;\n;;;;;see parents;\n"
    );
}

#[test]
fn each_file_keeps_the_separator_that_it_was_saved_with() {
    for separator in [";", "\t", "|"] {
        let (store, _folder) = league();
        ann_wins(&store).unwrap();
        store.reset(&[name("Ann")], None, &mut |_, _| {}).unwrap();
        let files = ["ranking.csv", "games.csv", "accounts.csv"];
        for file in files {
            let text = text_of(&store, file).replace(',', separator);
            let text = text.replace(&format!("{separator}t=2{separator}"), ",t=2,");
            fs::write(store.folder.join(file), text).unwrap();
        }
        store.rename(&name("Ann"), &name("Lee, Ann")).unwrap();
        for file in files {
            let text = text_of(&store, file);
            assert!(text.contains(&format!("\"Lee, Ann\"{separator}")), "{text}");
            assert!(!text.lines().next().unwrap().contains(','), "{text}");
        }
    }
}

#[test]
fn a_file_that_cannot_be_read_is_never_overwritten() {
    let (store, _folder) = store();
    store.create(&name("Ann"), &password("x")).unwrap();
    for sample in samples_in("tests/league/samples/refused") {
        let bytes = fs::read(sample).unwrap();
        fs::write(store.folder.join("ranking.csv"), &bytes).unwrap();
        assert!(record(&store, &[(name("Ann"), Score::WIN)]).is_err());
        assert!(store.remove(&name("Ann")).is_err());
        assert_eq!(fs::read(store.folder.join("ranking.csv")).unwrap(), bytes);
    }
    let damaged = text_of(&store, "accounts.csv") + "Bob,plain\n";
    fs::write(store.folder.join("accounts.csv"), &damaged).unwrap();
    let refusal = store.create(&name("Cem"), &password("x")).unwrap_err().to_string();
    assert!(refusal.ends_with("accounts.csv, line 3: this is not an Argon2 password hash"));
    assert_eq!(text_of(&store, "accounts.csv"), damaged);
}

#[test]
fn an_account_with_a_blank_name_is_refused_by_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let text = "name,password_hash\n,$argon2id$v=19$m=8$salt$hash\n";
    fs::write(folder.path().join("accounts.csv"), text).unwrap();
    let refusal = Store::at(Some(folder.path().into())).unwrap().players().unwrap_err();
    assert_eq!(refusal.brief(), "accounts.csv, line 2: the name is blank");
}

#[test]
fn every_sample_that_reads_gives_the_same_after_a_save() {
    let mut count = 0;
    for sample in ["faults", "same-table"]
        .iter()
        .flat_map(|kind| samples_in(&format!("tests/league/samples/{kind}")))
    {
        let Ok(bytes) = fs::read(sample) else { continue };
        count += usize::from(assert_saves_if_it_reads(&bytes));
    }
    assert_eq!(count, 14);
}

#[test]
fn any_sheet_that_reads_gives_the_same_after_a_save() {
    let mut rng = fastrand::Rng::with_seed(7);
    let words = [
        "Ann", "Bob", "Cem", "陳", "Total", "Class 6D", "2026", "", "", "a;b", "a, b", "=1", "'=1",
        "name", "wins", "\"", "x\ny",
    ];
    let mut count = 0;
    for _ in 0..1_500 {
        let mut columns = vec!["name", "Wins", "losses", "TIES"];
        columns.extend(&["No", "Note"][..rng.usize(..3)]);
        let has_header = rng.u8(..4) > 0;
        if has_header {
            rng.shuffle(&mut columns);
        }
        let mut rows: Vec<Vec<String>> = Vec::new();
        for _ in 0..rng.usize(..3) {
            rows.push(
                (0..rng.usize(1..7)).map(|_| rng.choice(words).unwrap().to_owned()).collect(),
            );
        }
        rows.extend(has_header.then(|| columns.iter().map(ToString::to_string).collect()));
        for _ in 0..rng.usize(..5) {
            let cell = |column: &&str| match (*column, rng.u8(..12)) {
                ("name" | "Note", _) | (_, 0) => rng.choice(words).unwrap().to_owned(),
                _ => rng.u8(..3).to_string(),
            };
            rows.push(columns.iter().map(cell).collect());
        }
        let separator = rng.choice([",", ";", "\t", "|"]).unwrap();
        let line = |row: &Vec<String>| {
            row.iter()
                .map(|cell| csv_line([cell.as_str()], ','))
                .collect::<Vec<_>>()
                .join(separator)
        };
        let text = rows.iter().map(line).collect::<Vec<_>>().join("\r\n");
        count += usize::from(assert_saves_if_it_reads(text.as_bytes()));
    }
    assert!(count > 500, "only {count} sheets were read");
}

/// Returns whether it reads.
fn assert_saves_if_it_reads(bytes: &[u8]) -> bool {
    let (store, _folder) = store();
    let path = store.folder.join("ranking.csv");
    let saved = || {
        Ok::<_, Refusal>(Current::read(&store.folder, &Accounts::none())?.ranking.contents(0)?.text)
    };
    fs::write(&path, bytes).unwrap();
    let Ok(first) = saved() else { return false };
    let before = table(&store);
    fs::write(&path, &first).unwrap();
    let sheet = String::from_utf8_lossy(bytes);
    assert_eq!(saved(), Ok(first), "{sheet:?}");
    assert_eq!(table(&store), before, "{sheet:?}");
    true
}

#[test]
fn a_table_that_could_not_be_read_again_is_not_saved() {
    use crate::store::sheet::{Format, Table};
    const THREE_ROWS: &Format = &Format { most_rows: 3, ..*games::FORMAT };
    let (store, _folder) = store();
    let path = store.folder.join("three.csv");
    let mut table = Table::empty(&path, THREE_ROWS);
    for _ in 0..3 {
        table.push(&["game"]);
        table.contents().unwrap().save().unwrap();
        table = Table::read(&path, THREE_ROWS).unwrap();
    }
    table.push(&["one too many"]);
    assert!(table.contents().is_err_and(|why| why.brief().ends_with("limit of 3 rows")));
    fs::write(&path, "game\n".repeat(4)).unwrap();
    assert!(Table::read(&path, THREE_ROWS).is_err_and(|why| why.brief().ends_with("of 3 rows")));
    table = Table::empty(&path, THREE_ROWS);
    table.push(&["x".repeat(16 << 20)]);
    assert!(table.contents().is_err());
}

#[test]
fn a_sheet_can_have_every_column_of_a_spreadsheet_but_the_one_for_our_heading() {
    for (columns, is_saved) in [(16_383, true), (16_384, false)] {
        let (store, _folder) = league();
        let header = format!("name,wins,losses,ties{}", ",note".repeat(columns - 4));
        fs::write(store.folder.join("ranking.csv"), header).unwrap();
        let delay = ann_wins(&store).err().map(|why| why.to_string());
        assert_eq!(delay.is_none(), is_saved);
        assert!(delay.is_none_or(|why| why.ends_with("over the limit of 16384 columns")));
        assert_eq!(table(&store)[0], "1 Ann 1 0 0");
    }
}
