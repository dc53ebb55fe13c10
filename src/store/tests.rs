use super::*;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::{env, fs, thread, time::Duration};

fn store() -> (Store, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Store::new(folder.path()), folder)
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn password(text: &str) -> Password {
    Password::new(text).unwrap()
}

fn table(store: &Store) -> Vec<String> {
    store.ranking().unwrap().iter().map(|row| row.cells().join(" ")).collect()
}

fn text_of(store: &Store, file: &str) -> String {
    fs::read_to_string(store.folder.join(file)).unwrap()
}

fn set_read_only(store: &Store, file: &str, is_read_only: bool) {
    let mut permissions = fs::metadata(store.folder.join(file)).unwrap().permissions();
    permissions.set_readonly(is_read_only);
    fs::set_permissions(store.folder.join(file), permissions).unwrap();
}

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
    assert_eq!(name(&"e\u{301}".repeat(32)).to_string(), "é".repeat(32));
}

#[test]
fn the_files_have_the_documented_format() {
    let (store, _folder) = store();
    let names = ["Lee, Sam", "=1+1", "+a", "-a", "@a", "007", "'tis", "a;=b"];
    store.record(&names.map(|text| (name(text), Score::TIE))).unwrap();
    assert_eq!(
        text_of(&store, "ranking.csv"),
        "\u{FEFF}name,wins,losses,ties\n'tis,0,0,1\n'+a,0,0,1\n'-a,0,0,1\n'007,0,0,1\n'=1+1,0,0,1\n\
         '@a,0,0,1\n\"a;=b\",0,0,1\n\"Lee, Sam\",0,0,1\n"
    );
    for player in ["Ann", "Bob"] {
        store.create(&name(player), &password("se\u{301}cret")).unwrap();
    }
    let accounts = text_of(&store, "accounts.csv");
    let lines: Vec<&str> = accounts.lines().collect();
    assert_eq!(lines[0], "name,password_hash");
    assert!(lines[1].starts_with("Ann,\"$argon2id$v=19$m=19456,t=2,p=1$"), "{accounts}");
    assert_ne!(lines[1][3..], lines[2][3..], "each has its own salt");
    assert_eq!(store.log_in(&name("ANN"), &password("sécret")).unwrap().to_string(), "Ann");
    #[cfg(unix)]
    {
        let file = fs::metadata(store.folder.join("accounts.csv")).unwrap();
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&file) & 0o777, 0o600);
    }
}

#[test]
fn the_files_of_the_first_release_still_open() {
    let store = Store::new("tests/league/release-1");
    assert_eq!(table(&store), ["1 陳大文 1 0 0", "2 =1+1 0 1 0"]);
    assert_eq!(store.log_in(&name("陳大文"), &password("密码 123")), Ok(name("陳大文")));
    assert_eq!(store.log_in(&name("=1+1"), &password("two")), Ok(name("=1+1")));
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
        store.record(&results).unwrap();
        let read: Vec<Name> = store.ranking().unwrap().into_iter().map(|row| row.name).collect();
        assert_eq!(format!("{read:?}"), format!("{names:?}"));
    }
}

#[test]
fn a_player_called_total_is_not_taken_for_a_row_of_sums() {
    let (store, _folder) = store();
    store.record(&[(name("Ann"), Score::TIE), (name("Total"), Score::TIE)]).unwrap();
    assert_eq!(table(&store), ["1 Ann 0 0 1", "1 Total 0 0 1"]);
}

#[test]
fn what_a_teacher_added_survives_a_save() {
    let (store, _folder) = store();
    let edited = "sep=;\nClass 6D\nNo.;Ties;Name;Wins;Losses;Note\n1;0;Ann;1;0;\"quick, keen\"\n2;0;Bob;1;0;\n;;;;;see parents\n";
    fs::write(store.folder.join("ranking.csv"), edited).unwrap();
    for player in ["bob", "Cem"] {
        store.record(&[(name(player), Score::WIN)]).unwrap();
    }
    assert_eq!(
        text_of(&store, "ranking.csv"),
        "\u{FEFF}Class 6D,,,,,\nname,wins,losses,ties,No.,Note\nBob,2,0,0,2,\n\
         Ann,1,0,0,1,\"quick, keen\"\nCem,1,0,0,,\n,,,,,see parents\n"
    );
}

#[test]
fn a_file_that_cannot_be_read_is_never_overwritten() {
    let (store, _folder) = store();
    store.create(&name("Ann"), &password("x")).unwrap();
    for sample in fs::read_dir("tests/league/refused").unwrap() {
        let bytes = fs::read(sample.unwrap().path()).unwrap();
        fs::write(store.folder.join("ranking.csv"), &bytes).unwrap();
        assert!(store.record(&[(name("Ann"), Score::WIN)]).is_err());
        assert!(store.delete(&name("Ann"), &password("x")).is_err());
        assert_eq!(fs::read(store.folder.join("ranking.csv")).unwrap(), bytes);
    }
    let damaged = text_of(&store, "accounts.csv") + "Bob,plain\n";
    fs::write(store.folder.join("accounts.csv"), &damaged).unwrap();
    let refusal = store.create(&name("Cem"), &password("x")).unwrap_err().to_string();
    assert!(refusal.ends_with("accounts.csv, line 3: this is not an Argon2 password hash"));
    assert_eq!(text_of(&store, "accounts.csv"), damaged);
}

#[test]
fn a_hash_with_an_absurd_cost_is_refused_and_not_computed() {
    let (store, _folder) = store();
    store.create(&name("Ann"), &password("x")).unwrap();
    let absurd = text_of(&store, "accounts.csv").replace("t=2", "t=4000000000");
    fs::write(store.folder.join("accounts.csv"), absurd).unwrap();
    let refusal = store.log_in(&name("Ann"), &password("x")).unwrap_err().to_string();
    assert!(refusal.ends_with("the password hash of Ann is damaged"), "{refusal}");
}

#[test]
fn a_failed_save_keeps_the_old_file_and_a_delete_cut_short_can_be_run_again() {
    let (store, _folder) = store();
    store.create(&name("Ann"), &password("x")).unwrap();
    store.record(&[(name("Ann"), Score::WIN)]).unwrap();
    let obstacle = store.folder.join("ranking.csv.new");
    fs::create_dir(&obstacle).unwrap();
    let refusal = store.record(&[(name("Ann"), Score::WIN)]).unwrap_err().to_string();
    assert!(refusal.starts_with("Cannot save") && refusal.contains("ranking.csv"), "{refusal}");
    assert_eq!(table(&store), ["1 Ann 1 0 0"]);
    fs::remove_dir(obstacle).unwrap();

    set_read_only(&store, "accounts.csv", true);
    assert!(store.delete(&name("Ann"), &password("x")).is_err());
    set_read_only(&store, "accounts.csv", false);
    store.delete(&name("Ann"), &password("x")).unwrap();
    assert_eq!((store.has_accounts(), table(&store)), (Ok(false), vec![]));
}

#[test]
fn an_import_cut_short_can_be_run_again() {
    let (store, _folder) = store();
    let old = Path::new("tests/league/old-folder");
    assert!(store.import(old, |_| set_read_only(&store, "accounts.csv", true)).is_err());
    set_read_only(&store, "accounts.csv", false);
    let mut imported = 0;
    store.import(old, |line| imported += usize::from(line.starts_with("imported"))).unwrap();
    assert_eq!(imported, 4);
    assert_eq!(table(&store)[..2], ["1 Şükrü Işık 10 1 0", "2 陳大文 10 1 4"]);
    for (player, typed) in
        [("TestPlayer", "Test123"), ("Şükrü Işık", "p:q"), ("Lee, Sam", " two spaces  ")]
    {
        assert_eq!(store.log_in(&name(player), &password(typed)), Ok(name(player)));
    }
}

/// Runs the current test again in another process, where `recorded_as_child` takes over.
fn start_recorder(store: &Store, games: u32) -> Child {
    Command::new(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap(), "--nocapture"])
        .env("RECORD_IN", &store.folder)
        .env("RECORD_GAMES", games.to_string())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn recorded_as_child() -> bool {
    let Some(folder) = env::var_os("RECORD_IN") else { return false };
    for _ in 0..env::var("RECORD_GAMES").unwrap().parse::<u32>().unwrap() {
        Store::new(&folder)
            .record(&[(name("Ann"), Score::WIN), (name("Bob"), Score::LOSS)])
            .unwrap();
        eprintln!("saved");
    }
    true
}

#[test]
fn sixteen_processes_at_once_give_the_exact_totals() {
    if recorded_as_child() {
        return;
    }
    let (store, _folder) = store();
    let recorders: Vec<Child> = (0..16).map(|_| start_recorder(&store, 10)).collect();
    for recorder in recorders {
        assert!(recorder.wait_with_output().unwrap().status.success());
    }
    assert_eq!(table(&store), ["1 Ann 160 0 0", "2 Bob 0 160 0"]);
}

#[test]
fn fifty_kills_during_saves_lose_no_finished_save() {
    if recorded_as_child() {
        return;
    }
    let (store, _folder) = store();
    let (mut rng, mut wins) = (fastrand::Rng::with_seed(6), 0);
    for _ in 0..50 {
        let mut recorder = start_recorder(&store, u32::MAX);
        let mut reports = BufReader::new(recorder.stderr.take().unwrap()).lines();
        assert_eq!(reports.next().unwrap().unwrap(), "saved");
        thread::sleep(Duration::from_micros(rng.u64(..10_000)));
        recorder.kill().unwrap();
        recorder.wait().unwrap();
        let finished = wins + 1 + reports.count() as u32;
        let rows = store.ranking().unwrap();
        wins = rows[0].score.wins;
        // One more save may have finished without being reported.
        assert!((finished..=finished + 1).contains(&wins), "{wins} after {finished}");
        assert_eq!(rows[1].score.losses, wins);
    }
    assert!(fs::read_dir(&store.folder).unwrap().count() <= 3, "temporary files pile up");
}
