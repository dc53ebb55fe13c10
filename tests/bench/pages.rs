//! The league at 1920 x 1080.

use crate::desktop::{Desktop, Process, Window, wait_for};
use crate::{files::class_folder, measuring::*};
use std::{fs, process::Command, thread::sleep, time::Duration};

const NAMES: [&str; 10] = [
    "making and sending the start page, processor ms",
    "making and sending the login page, processor ms",
    "making and sending the ranking, processor ms",
    "making and sending the board, processor ms",
    "click to a new page on screen, ms",
    "pointer to hover on screen, ms",
    "a drag at 60 sizes a second to its last frame, ms",
    "wake-ups in 3 idle seconds, on the start page",
    "memory, MB",
    "memory at 7680 x 4320, MB",
];

pub fn run(desktop: &Desktop) {
    heading("The league at 1920 x 1080", &["release", "debug"]);
    let [release, debug] = builds(desktop, "tictactoe").map(|command| measure(desktop, command));
    for (index, name) in NAMES.iter().enumerate() {
        row(name, &[release[index], debug[index]]);
    }
    target("a new page in release, ms", release[4], ..16.0);
    let (mut duel, window) =
        desktop.open(&mut desktop.tictactoe(&["duel", "--title", "duel"]), "duel");
    window.type_text("14253");
    row("wake-ups of the duel in 3 idle seconds", &[idle_wakeups(&mut duel)]);
}

fn measure(desktop: &Desktop, mut command: Command) -> [f64; 10] {
    let folder = class_folder(desktop, 30);
    fs::copy("tests/league/samples/class/ranking.csv", folder.path().join("ranking.csv")).unwrap();
    wait_for("the last window to go", || desktop.find("league").is_none().then_some(()));
    command.args(["league", "--title", "league", "--data"]).arg(folder.path());
    let (mut league, window) = desktop.open(&mut command, "league");
    window.move_to(20, 40);
    window.force_size(1920, 1080);

    let watcher = Watcher::new(desktop);
    let mut clicks = Vec::new();
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let mut frame_after = |page, control| {
            let place = window.place_of(page, control);
            window.point_at(place);
            sleep(SETTLING / 5);
            let before = busy_millis(&mut league);
            clicks.push(time_click(&watcher, &window, place));
            sleep(SETTLING / 5);
            busy_millis(&mut league) - before
        };
        let ranking = frame_after("league-start", "Ranking");
        let start = frame_after("league-ranking", "Back");
        let login = frame_after("league-start", "Versus computer");
        let board = frame_after("league-login", "Play as a guest");
        let square = window.place_of("league-board", "Square 3");
        let look = || window.pixels(square, (1, 1));
        let before = look();
        let hover = watcher.time_until(|| window.point_at(square), || look() != before);
        window.click(window.place_of("league-board", "Back"));
        rounds.push([start, login, ranking, board, hover]);
    }
    let [start, login, ranking, board, hover] =
        std::array::from_fn(|index| median(rounds.iter().map(|round| round[index])));
    let click = median(clicks.into_iter());
    window.type_text("3");
    window.point_at((1, 1));
    wait_until_idle(&mut league);
    let footer = footer_of(&window);
    let drag = median((0..ROUNDS).map(|_| time_drag(&watcher, &window, &footer)));
    window.type_text("\u{1b}");
    let wakeups = idle_wakeups(&mut league);
    let memory = megabytes(&mut league, "VmRSS");
    window.force_size(7680, 4320);
    sleep(4 * SETTLING);
    let largest = megabytes(&mut league, "VmRSS");
    [start, login, ranking, board, click, hover, drag, wakeups, memory, largest]
}

/// Watches a row that is far from the button, so that its pressed look does not count.
fn time_click(watcher: &Watcher, window: &Window, (x, y): (i16, i16)) -> f64 {
    let watched_row = if y > 900 { 100 } else { 1000 };
    let look = || window.pixels((0, watched_row), (1920, 1));
    let before = look();
    watcher.time_until(|| window.click((x, y)), || look() != before)
}

fn footer_of(window: &Window) -> Vec<u32> {
    window.pixels((0, 1000), (1920, 1))
}

fn time_drag(watcher: &Watcher, window: &Window, full_size_footer: &[u32]) -> f64 {
    for step in (1..=30).rev() {
        window.force_size(1920 - 16 * step, 1080 - 9 * step);
        sleep(Duration::from_millis(16));
    }
    watcher.time_until(|| window.force_size(1920, 1080), || footer_of(window) == full_size_footer)
}

fn idle_wakeups(process: &mut Process) -> f64 {
    sleep(4 * SETTLING);
    process.wakeups_in(Duration::from_secs(3)) as f64
}
