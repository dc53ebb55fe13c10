//! The league's files, in a release build.

use crate::desktop::{Desktop, wait_for};
use crate::measuring::*;
use std::{fs, path::Path, process::Command, thread::sleep};
use tempfile::TempDir;

pub fn run(desktop: &Desktop) {
    heading("The league's files", &["release"]);
    let folder = class_folder(desktop, 1_000);
    write_games(folder.path(), 10_000);
    write_ranking(folder.path(), 1_000);
    write_history(folder.path(), 10_000);
    time_saves_and_logins(desktop, folder.path());
    time_waiting_results(desktop);

    for games in [10_000, 100_000] {
        write_games(folder.path(), games);
        let rename = |old, new| {
            time_run(&mut command(desktop, &["players", "rename", old, new], folder.path()))
        };
        let time = median((0..ROUNDS).map(|_| rename("P1", "Q").midpoint(rename("Q", "P1"))));
        row(&format!("`players rename` in each of {games} games, ms"), &[time]);
    }
    let million = folder.path().join("million.txt");
    fs::write(
        &million,
        (0..1_000_000).map(|number| format!("Pupil {number}\n")).collect::<String>(),
    )
    .unwrap();
    let mut adding = command(desktop, &["players", "add"], folder.path());
    adding.arg(million);
    let refusal = |_| millis(|| assert_eq!(adding.output().unwrap().status.code(), Some(1)));
    row("refusing a list of a million names, ms", &[median((0..ROUNDS).map(refusal))]);
    for players in [10_000, 100_000] {
        write_ranking(folder.path(), players);
        let mut ranking = command(desktop, &["ranking"], folder.path());
        let time = median((0..ROUNDS).map(|_| time_run(&mut ranking)));
        row(&format!("`ranking` for {players} players, ms"), &[time]);
    }
    for count in [30, 300] {
        let [old, imported, added] = [(); 3].map(|()| tempfile::tempdir().unwrap());
        let list = old.path().join("ac.txt");
        fs::write(&list, (0..count).map(|number| format!("P{number}:pw\n")).collect::<String>())
            .unwrap();
        let adding = time_run(command(desktop, &["players", "add"], added.path()).arg(&list));
        let importing = time_run(command(desktop, &["import"], imported.path()).arg(old.path()));
        row(
            &format!("`players add` of {count}, once, ms an account"),
            &[adding / f64::from(count)],
        );
        row(&format!("`import` of {count}, once, ms an account"), &[importing / f64::from(count)]);
    }
}

fn command(desktop: &Desktop, args: &[&str], data: &Path) -> Command {
    let mut command = desktop.tictactoe(args);
    command.arg("--data").arg(data);
    command
}

/// Accounts named `P0`, `P1` and so on, all with the password `pw`.
pub fn class_folder(desktop: &Desktop, players: usize) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let (list, accounts) = (folder.path().join("list.csv"), folder.path().join("accounts.csv"));
    fs::write(&list, "name,password\nP,pw").unwrap();
    time_run(command(desktop, &["players", "add"], folder.path()).arg(list));
    let text = fs::read_to_string(&accounts).unwrap();
    let (_, hash) = text.split_once("\nP").unwrap();
    fs::write(accounts, (0..players).map(|number| format!("P{number}{hash}")).collect::<String>())
        .unwrap();
    folder
}

fn write_games(folder: &Path, games: usize) {
    let rows = "2026-03-09 14:05:59,P1,P2,O,,1 4 2 5 3,O wins\n".repeat(games);
    fs::write(folder.join("games.csv"), format!("finished,o,x,opener,level,moves,result\n{rows}"))
        .unwrap();
}

fn write_history(folder: &Path, games: usize) {
    let game = "00001798317988365012-068f5fd7\t2026-03-09 14:05:59,O,,1 4 2 5 3,O wins\t\
        s28Ilsbz\tP1\twin\t8vUgLzgU\tP2\tloss";
    let lines: String = (1..=games).map(|number| format!("{number}\t{game}\n")).collect();
    fs::write(folder.join("counted.txt"), lines).unwrap();
}

/// A rename counts the waiting results first.
fn time_waiting_results(desktop: &Desktop) {
    let times = [1_000, 10_000].map(|results| {
        let time = median((0..ROUNDS).map(|_| {
            let folder = class_folder(desktop, 4);
            write_games(folder.path(), 1);
            let result = fs::read(folder.path().join("games.csv")).unwrap();
            let waiting = folder.path().join("waiting");
            fs::create_dir(&waiting).unwrap();
            for number in 0..results {
                fs::write(waiting.join(format!("{number:020}-0.for-ranking")), &result).unwrap();
            }
            time_run(&mut command(desktop, &["players", "rename", "P3", "Q"], folder.path()))
        }));
        row(&format!("counting {results} waiting results, ms"), &[time]);
        time
    });
    target("ten times the results, times as long", times[1] / times[0], ..13.0);
}

fn write_ranking(folder: &Path, players: usize) {
    let mut rng = fastrand::Rng::with_seed(1);
    let row = |number| format!("P{number},{},{},{}\n", rng.u8(..), rng.u8(..), rng.u8(..));
    fs::write(folder.join("ranking.csv"), (0..players).map(row).collect::<String>()).unwrap();
}

fn time_saves_and_logins(desktop: &Desktop, data: &Path) {
    let (mut league, window) = desktop
        .open(&mut command(desktop, &["league", "--mute", "--title", "files"], data), "files");
    window.type_text("1P1\tpw\rP2\tpw\r");
    let size = || fs::metadata(data.join("games.csv")).unwrap().len();
    let square = window.place_of("league-board", "Square 3");
    let watcher = Watcher::new(desktop);
    let (mut saves, mut frames) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        window.type_text("1425");
        window.point_at((1, 1));
        sleep(SETTLING + SETTLING / 5);
        let (old_size, buttons) = (size(), window.place_of("league-over", "Play again"));
        let look = || window.pixels(buttons, (80, 1));
        let before = look();
        saves.push(millis(|| {
            frames.push(watcher.time_until(|| window.click(square), || look() != before));
            wait_for("the save", || (size() != old_size).then_some(()));
        }));
        window.type_text("\r");
    }
    let save = median(saves.into_iter());
    row("last click to both sheets saved, ms", &[save]);
    row("last click to the result on screen, ms", &[median(frames.into_iter())]);
    println!("  (those two with 1,000 players and 10,000 games on file)");
    target("a save, ms", save, ..50.0);

    for (logins, name) in [(10, "memory after 10 logins, MB"), (200, "memory after 200 more, MB")] {
        window.type_text(&"\u{1b}2P1\tpw\r".repeat(logins));
        wait_until_idle(&mut league);
        row(name, &[megabytes(&mut league, "VmRSS")]);
    }
}
