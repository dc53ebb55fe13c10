//! Class lists, as a script adds them.

use crate::*;

#[test]
fn the_usual_exports_and_numbered_lists_give_their_names() {
    let files = [
        "first-and-last.csv",
        "student-name-and-spare-rows.csv",
        "name-and-surname.csv",
        "numbered.txt",
        "partly-numbered.txt",
        "name-in-the-title.csv",
        "comma-in-the-title.csv",
        "name-and-first-name.csv",
        "blank-name.csv",
        "hidden-passwords.csv",
    ];
    let typed = [
        "SURNAME\tForename\nLee\tSam\nKhan\tAisha",
        "Student\n7B;;\nNo;Full Name;Role\n1;Sam Lee;Student\n2;Aisha Khan;Student",
        "Year 7,\nNo,Pupil\n1,Sam Lee\n2,Aisha Khan",
        "Student,first_name,LastName\n101,Sam,Lee\nStudent,first_name,LastName\n102,Aisha,Khan",
        "Name,First name,Last name\nSam Lee,Sam,Lee\nAisha Khan,Aisha,Khan\n,,\n,x,",
        "Sam Lee\n;;\nAisha Khan",
        "• Sam Lee\n• Aisha Khan",
        "- Sam Lee\r\n- Aisha Khan",
        "9) Sam Lee\n10)Aisha Khan",
        "1.\tSam Lee\n2.\tAisha Khan",
        "Name\n•\tSam Lee\nAisha Khan",
        "Sam Lee\n2) Aisha Khan",
        "1 Sam Lee\n2. Aisha Khan",
        "Name,Class\n1. Sam Lee,5B\nAisha Khan,5B",
        "Name,First name\nSam Lee,Sam\nName,First name\nName,First name\nAisha Khan,Aisha",
        "Student,Role\nSam Lee,Student\nAisha Khan,Student",
    ];
    for list in files.map(sample).into_iter().chain(typed.map(Vec::from)) {
        let league = League::new();
        league.add(&list).stdout_of_success();
        assert_eq!(league.players(), BOTH, "{}", String::from_utf8_lossy(&list));
    }
    let league = League::new();
    league.add("50 Cent\nSam Lee").success();
    assert_eq!(league.players(), "50 Cent\nSam Lee\n", "only every line's number goes");
    let printed = league.add("Name\n2.0 Sam\na|b\n-a").stdout_of_success();
    assert_eq!(names_in(&printed), ["2.0 Sam", "\"a|b\"", "'-a"]);
    assert_eq!(league.add(sample("real-names.txt")).success().lines().count(), 5);
}

fn names_in(printed: &str) -> Vec<&str> {
    printed.lines().skip(1).map(|line| line.rsplit_once(',').unwrap().0).collect()
}

#[test]
fn options_name_other_headings_or_give_the_letters_and_the_first_row() {
    for (list, options) in [
        ("german.csv", &["--name-from", "vorname, Name"][..]),
        ("german.csv", &["--name-from", "C,B", "--first-row", "2"]),
        ("french.csv", &["--name-from", "b,a", "--first-row", "4"]),
        ("chinese.csv", &["--name-from", "C", "--first-row", "3"]),
        ("wide.csv", &["--name-from", "I,J", "--first-row", "2"]),
        ("no-headings.csv", &["--name-from", "A,B", "--first-row", "1"]),
        ("marks-with-no-headings.csv", &["--name-from", "B,A", "--first-row", "6"]),
        ("name-in-the-title.csv", &["--name-from", "B,C", "--first-row", "4"]),
    ] {
        let printed = League::new().add_with(sample(list), options).stdout_of_success();
        assert_eq!(names_in(&printed), ["Sam Lee", "Aisha Khan"], "{list}");
    }
    for options in [
        &["--name-from", "Ism,Familiya", "--password-from", "Parol"][..],
        &["--name-from", "A,B", "--password-from", "c", "--first-row", "2"],
    ] {
        let league = League::new();
        let slips = league.0.path().join("slips.html");
        let options = [options, &["--slips", slips.to_str().unwrap()]].concat();
        let printed = league.add_with(sample("uzbek.csv"), &options).stdout_of_success();
        assert_eq!(printed, "name,password\nSam Lee,0042\nAisha Khan,1/2\n");
        assert!([">0042<", ">1/2<"].iter().all(|text| league.file("slips.html").contains(text)));
    }
}

#[test]
fn a_wrong_option_is_named_and_adds_nobody() {
    let league = League::new();
    for (options, code, cause) in [
        ("--name-from Ism,Otasi", 1, "no single row has the headings \"Ism,Otasi\""),
        ("--name-from A,B", 1, "no single row has the headings \"A,B\""),
        ("--name-from Ism --password-from Kod", 1, "has the heading \"Kod\""),
        ("--name-from Ism --first-row 2", 1, "\"Ism\" is not the letter of a column"),
        ("--name-from A,a --first-row 2", 1, "Column a is given twice"),
        ("--name-from A --first-row 2 --password-from B,C", 1, "from one column"),
        ("--name-from A --first-row 9", 1, "it lists no names"),
        ("--name-from A --first-row 0", 2, "--first-row"),
        ("--first-row 2", 2, "--name-from"),
    ] {
        let run = league.add_with(sample("uzbek.csv"), &Vec::from_iter(options.split(' ')));
        assert!(run.code == Some(code) && run.stderr.contains(cause), "{options}: {run:?}");
    }
    assert_eq!(league.players(), "");
}

#[test]
fn the_columns_used_and_each_row_with_no_pupil_are_told() {
    let told = |list: &[u8]| League::new().add(list).stderr;
    assert_eq!(
        told(&sample("name-in-the-title.csv")),
        "names are in B \"First name\", C \"Last name\", from row 4\nnot used: A \"ID\"\n\
         rows 1, 2 are left out for being above the first pupil\n\
         row 5 is left out for repeating the headings\n"
    );
    assert!(told(&sample("blank-name.csv")).contains("\nrow 3 is left out"));
    // A cell of two lines is one row, and Excel does not show its note of the separator.
    for ending in ["\n", "\r\n", "\r"] {
        let list = "sep=;||\"Two|lines\"|No;Name||;|1;Sam|2;".replace('|', ending);
        let told = told(list.as_bytes());
        assert!(told.contains("row 2 is left out") && told.contains("row 7 is left"), "{ending:?}");
    }
    assert!(told(b"\n\nName,No\nSam,1\n,2").contains("row 5 is left out"));
    assert!(told(b"a\nb\nc\nName,No\nSam,1\n,2").contains("rows 1 to 3 are left out for being above the first pupil\nrow 6 is left out for having no name"));
}

#[test]
fn a_hidden_password_is_made_up() {
    let hidden = League::new().add(sample("hidden-passwords.csv")).stdout_of_success();
    assert!(!hidden.contains('*'), "{hidden}");
    assert!(League::new().add("Name,Password\nSam,*a*").stdout.ends_with("Sam,*a*\n"));
}

/// What a script is shown, between the first line and the advice.
#[track_caller]
fn grid_shown_for(list: impl AsRef<[u8]>) -> Vec<String> {
    let league = League::new();
    let run = league.add_with(list, &["--yes"]);
    assert_eq!((run.code, &*run.stdout, &*league.players()), (Some(1), "", ""));
    assert!(run.stderr.contains("--name-from") && run.stderr.contains("--first-row"), "{run:?}");
    let lines: Vec<String> = run.stderr.lines().map(String::from).collect();
    lines[1..lines.len() - 2].to_vec()
}

#[test]
fn a_sheet_with_more_than_one_meaning_is_shown_and_never_guessed() {
    assert_eq!(
        grid_shown_for(sample("french.csv")),
        [
            "     A          B       C",
            "  1  Classe 6A",
            "  2",
            "  3  Nom        Prénom  Sexe",
            "  4  Lee        Sam     M",
            "  5  Khan       Aisha   F",
        ]
    );
    for (list, last_row) in [
        ("Sam,Lee,Student\nAisha,Khan,Student", "  2  Aisha  Khan  Student"),
        ("Name,Tutor\nID,Name\n1,Sam", "  3  1     Sam"),
        ("By class, name\nName;Class\nSam;6D", "  3  Sam             6D"),
        ("Name,Surname,Surname\nSam,Lee,Ray", "  2  Sam   Lee      Ray"),
        ("Lee, Sam;F\nKhan, Aisha;M", "  2  Khan, Aisha  M"),
        ("6A, 2026, Dupont, salle 4\nNom;Note\nLee;1,5", "  3  Lee                     1,5"),
    ] {
        assert_eq!(grid_shown_for(list).last().unwrap(), last_row);
    }
}

#[test]
fn the_grid_stays_text_lines_up_with_chinese_and_fits_80_columns() {
    assert_eq!(
        grid_shown_for("姓名,性别\n\"a\u{1b}[2J\nb\",男\n一二三四五六七八九十一二,\u{202E}x"),
        [
            "     A                      B",
            "  1  姓名                   性别",
            "  2  a�[2J b                男",
            "  3  一二三四五六七八九十…  �x",
        ]
    );
    let wide = grid_shown_for(sample("wide.csv"));
    assert!(wide.iter().all(|line| line.len() < 80), "{wide:#?}");
    let letters = wide.iter().filter(|line| line.starts_with("     "));
    assert_eq!(letters.cloned().collect::<String>().replace(' ', ""), "ABCDEFGHIJKLMNOPQR");
    let long = grid_shown_for("Title\n".repeat(12) + &"a,b\n".repeat(40));
    assert_eq!(long.last().unwrap(), " 20  a      b", "the pupils show below many titles");
}

#[test]
fn a_list_past_a_limit_is_refused() {
    let league = League::new();
    league.add("a\n\n".repeat(200_001)).assert_failure(1, "over the limit of 200000 rows");
    league.add(",".repeat(16_384)).assert_failure(1, "over the limit of 16384 columns");
    let widest = format!("{0}Name\n{0}Sam", ",".repeat(16_383));
    assert!(league.add(widest).stderr.starts_with("names are in XFD \"Name\""));
}

#[test]
fn every_bad_row_is_named_in_one_run_and_nothing_changes() {
    let league = League::new();
    let refused = league.add(sample("two-problems.csv"));
    assert_eq!((refused.code, &*refused.stdout), (Some(1), ""));
    assert!(["row 3: \"sam lee\"", "row 5: "].iter().all(|cause| refused.stderr.contains(cause)));
    assert_eq!(league.add(sample("name-twice.csv")).code, Some(1));
    let many = league.add("Ann\n".repeat(31)).stderr;
    assert!(many.lines().count() == 21 && many.ends_with("and 10 more\n"), "{many}");
    league.add(sample("title-and-footer.txt")).assert_failure(1, "row 6: this looks like a total");
    league.add(b"PK\x03\x04\0\0").assert_failure(1, "Excel or LibreOffice workbook");
    league.run(&["players", "add", "Sam Lee"]).assert_failure(1, "use --name");
    league.run(&["players", "add", "Sam", "Lee"]).assert_failure(2, "use --name");
    for count in [100_001, 200_000] {
        let huge: String = (0..count).map(|number| format!("P{number}\n")).collect();
        league.add(huge).assert_failure(1, "At most 100000 players");
    }
    assert_eq!(fs::read_dir(&league.0).unwrap().count(), 0);
    assert_eq!(league.add_with("Class 6D\nCem", &["--yes"]).success().lines().count(), 3);
}

#[test]
fn quotes_after_a_space_go_or_the_space_is_named() {
    let printed = League::new().add(sample("space-before-quote.csv")).stdout_of_success();
    assert_eq!(printed, "name,password\nSam Lee,fern82\nAisha Khan,moss47\n");
    for (list, name) in [
        ("No; Name\n1;  \"Sam \"\"Ace\"\" Lee\" ", "Sam \"Ace\" Lee\n"),
        ("No, Name\n1, \"Ace\" Sam \"Lee\"", "\"Ace\" Sam \"Lee\"\n"),
        (" \"Sam Lee\"", "Sam Lee\n"),
    ] {
        let league = League::new();
        league.add(list).stdout_of_success();
        assert_eq!(league.players(), name);
    }
    let cut_in_two = League::new().add("No, Name, Class\n1, \"Lee, Sam\"");
    cut_in_two.assert_failure(1, "line 2: there is a space before a quotation mark");
    assert_eq!(rows(ranking_of("wins, name, losses, ties\n1, \"Ann\", \"2\", 3")), ["1 Ann 1 2 3"]);
}

#[test]
fn a_web_page_or_xml_is_named_as_one() {
    let xml = "\u{FEFF}\r\n<?xml version=\"1.0\"?><Workbook><Cell>Sam Lee</Cell></Workbook>";
    for list in [sample("web-page.xls"), xml.into()] {
        League::new().add_with(list, &["--yes"]).assert_failure(1, "save it as CSV UTF-8");
    }
    League::new().add("<3 Sam\nAisha").success();
}

#[test]
fn excels_note_of_the_separator_is_followed() {
    let grid = grid_shown_for(sample("named-separator.csv"));
    assert_eq!(grid, ["     A           B", "  1  Lee,Sam     1,5", "  2  Khan,Aisha  2,5"]);
    assert_eq!(grid_shown_for("\"sep=|\"\r\na,b,c|d")[1], "  1  a,b,c  d");
}

#[test]
fn a_surname_that_is_in_the_name_already_is_not_added_again() {
    let printed = League::new().add(sample("surname-in-the-name.csv")).stdout_of_success();
    assert_eq!(names_in(&printed), ["\"Lee, Sam\"", "Aisha KHAN"]);
    let printed = League::new().add("Name,Surname\nLee,Lee\nAnn Marie,Mar").stdout_of_success();
    assert_eq!(names_in(&printed), ["Lee Lee", "Ann Marie Mar"]);
}

#[test]
fn a_script_is_refused_rows_of_sums_unless_it_is_sure_or_they_are_players() {
    let league = League::new();
    let refused = league.add(sample("sums.csv"));
    assert_eq!((refused.code, &*league.players()), (Some(1), ""));
    assert!(refused.stderr.contains("row 4: this looks like a total"), "{refused:?}");
    assert!(refused.stderr.contains("row 5: this looks like a total"), "{refused:?}");
    assert_eq!(league.add_with(sample("sums.csv"), &["--yes"]).stdout.lines().count(), 5);
    assert_eq!(league.add(sample("sums.csv")).stdout_of_success(), "name,password\n");
}
