//! What is measured, and how.

use crate::desktop::{Desktop, Process, Window, wait_for};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, hint::black_box, process::Command, thread::sleep};
use tictactoe::{game::*, graphics::*};

const ROUNDS: usize = 21;
const PYTHON: &str = "/usr/bin/python3";
const PEER_FOLDER: &str = "target/peer";
const SETTLING: Duration = Duration::from_millis(500);

pub fn run() {
    if let Some(list) = env::var_os("DRAW_SHAPES") {
        return println!("{}", draw_shapes(&fs::read_to_string(list).unwrap()));
    }
    let (desktop, folder) = (Desktop::new(), tempfile::tempdir().unwrap());
    if !python(&desktop, &["-c", "import graphics"]).output().is_ok_and(|run| run.status.success())
    {
        eprintln!(
            "The peer is missing. Install it with:\n  sudo apt install python3-tk python3-pip"
        );
        eprintln!("  pip install --target {PEER_FOLDER} graphics.py");
        drop((desktop, folder));
        std::process::exit(1);
    }
    println!("Medians of {ROUNDS} rounds.\n");
    compare(&desktop, folder.path());
    println!();
    time_ours(&desktop, folder.path());
}

fn python(desktop: &Desktop, args: &[&str]) -> Command {
    let mut command = desktop.command(PYTHON);
    command.args(args).env("PYTHONPATH", PEER_FOLDER);
    command
}

fn millis(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn median(samples: impl Iterator<Item = f64>) -> f64 {
    let mut samples: Vec<f64> = samples.collect();
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

fn compare(desktop: &Desktop, folder: &Path) {
    let list = folder.join("shapes.txt");
    fs::write(&list, shape_list()).unwrap();
    let mut rounds: [Vec<[f64; 6]>; 2] = Default::default();
    for round in 0..ROUNDS {
        let mut our_shapes = desktop.command(env::current_exe().unwrap());
        our_shapes.env("DRAW_SHAPES", &list);
        let their_shapes = python(desktop, &["tests/bench/shapes.py", list.to_str().unwrap()]);
        let ours = (desktop.tictactoe(&["--title", "lab"]), our_shapes);
        let theirs = (python(desktop, &["tests/bench/lab.py", "lab"]), their_shapes);
        for (side, (mut lab, mut shapes)) in [ours, theirs].into_iter().enumerate() {
            let [start, click, memory, wakeups] = play_lab(desktop, &mut lab, round);
            let pair = f64::from(both_clicks_land(desktop, &mut lab));
            let drawing = String::from_utf8(shapes.output().unwrap().stdout).unwrap();
            rounds[side].push([
                start,
                click,
                memory,
                wakeups,
                drawing.trim().parse().unwrap(),
                pair,
            ]);
        }
    }
    println!("{:<44}{:>10}{:>13}{:>8}", "", "tictactoe", "graphics.py", "ratio");
    let names = [
        "start to first frame, ms",
        "click to the mark on screen, ms",
        "peak memory, MB",
        "wake-ups a second while idle",
        "10,000 mixed shapes drawn and shown, ms",
    ];
    for (index, name) in names.iter().enumerate() {
        let [ours, theirs] = rounds.each_ref().map(|side| median(side.iter().map(|r| r[index])));
        println!("{name:<44}{ours:>10.2}{theirs:>13.2}{:>8.2}", theirs / ours);
    }
    let [ours, theirs] = rounds.map(|side| side.iter().map(|round| round[5]).sum::<f64>());
    println!(
        "{:<44}{ours:>10}{theirs:>13}",
        format!("pairs of instant clicks that land, of {ROUNDS}")
    );
}

fn has_ink(window: &Window, (x, y): (i16, i16)) -> bool {
    window.pixels((x - 9, y - 9), (18, 18)).iter().any(|pixel| pixel & 0xFF < 0x80)
}

/// Whether the last line of the grid shows in a window that has the lab's corner at this place.
fn has_grid(window: &Window, (x, y): (i16, i16)) -> bool {
    window.pixels((x + 250, y + 299), (1, 2)) == [0xF0F0F0, 0]
}

fn open_lab<'a>(desktop: &'a Desktop, command: &mut Command) -> (Process, Window<'a>) {
    wait_for("the last window to go", || desktop.find("lab").is_none().then_some(()));
    let (process, window) = desktop.open(command, "lab");
    wait_for("the grid", || has_grid(&window, (0, 0)).then_some(()));
    (process, window)
}

/// Watches the place where the last window opened. Searching for the new one would take the
/// processor and the X server away from the program that is being timed.
fn time_start(desktop: &Desktop, command: &mut Command) -> f64 {
    let origin = open_lab(desktop, command).1.origin();
    sleep(SETTLING / 2);
    assert!(!has_grid(&desktop.screen(), origin));
    let mut process = None;
    millis(|| {
        process = Some(Process::start(command));
        wait_for("the grid", || has_grid(&desktop.screen(), origin).then_some(()));
    })
}

fn time_click(window: &Window, at: (i16, i16), has_shown: impl Fn() -> bool) -> f64 {
    millis(|| {
        window.click(at);
        wait_for("the click to show", || has_shown().then_some(()));
    })
}

fn play_lab(desktop: &Desktop, command: &mut Command, round: usize) -> [f64; 4] {
    let start = time_start(desktop, command);
    let (mut process, window) = open_lab(desktop, command);
    // graphics.py looks for a click every 100 ms, so the rounds click at every phase of that.
    sleep(SETTLING + Duration::from_millis((100 * round / ROUNDS) as u64));
    let click = time_click(&window, (150, 150), || has_ink(&window, (150, 150)));
    window.type_text("x");
    sleep(SETTLING);
    let wakeups = process.wakeups_in(Duration::from_secs(1)) as f64;
    [start, click, process.status("VmHWM") as f64 * 1024.0 / 1e6, wakeups]
}

fn both_clicks_land(desktop: &Desktop, command: &mut Command) -> bool {
    let (_process, window) = open_lab(desktop, command);
    sleep(SETTLING / 2);
    window.click_all(1, &[(50, 50), (250, 250)]);
    sleep(SETTLING);
    let centers = [50, 150, 250].into_iter().flat_map(|x| [50, 150, 250].map(|y| (x, y)));
    // If O took the second square, that click shows as the warning.
    centers.filter(|&at| has_ink(&window, at)).count() == 4 || has_ink(&window, (150, 325))
}

/// Equal numbers of lines, rectangles, ovals, circles and triangles, up to 60 pixels a side.
fn shape_list() -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    let line = |index: u32| {
        let [x, y, width, height, shade] =
            [0..570, 0..570, 4..61, 4..61, 0..256].map(|r| rng.u32(r));
        format!("{} {x} {y} {width} {height} {shade}\n", index % 5)
    };
    (0..10_000).map(line).collect()
}

fn draw_shapes(list: &str) -> f64 {
    let numbers: Vec<u32> = list.split_whitespace().map(|number| number.parse().unwrap()).collect();
    let mut win = GraphWin::new("Shapes", 600, 600).unwrap();
    win.flush();
    millis(|| {
        for &[kind, x, y, width, height, shade] in numbers.as_chunks().0 {
            let (p, q) = (Point::new(x, y), Point::new(x + width, y + height));
            let color = Color::rgb(shade as u8, 128, 255 - shade as u8);
            match kind {
                0 => Line::new(p, q).fill(color).draw(&mut win),
                1 => Rectangle::new(p, q).fill(color).draw(&mut win),
                2 => Oval::new(p, q).fill(color).draw(&mut win),
                3 => Circle::new(p, width / 2).fill(color).draw(&mut win),
                _ => Polygon::new([p, q, p.moved(0, height)]).fill(color).draw(&mut win),
            }
        }
        // This includes a round trip, so the server has painted.
        win.flush();
    })
}

fn report(name: &str, sample: impl FnMut(usize) -> f64) {
    println!("{name:<54}{:>8.2}", median((0..ROUNDS).map(sample)));
}

fn debug_build() -> PathBuf {
    assert!(Command::new(env!("CARGO")).args(["build", "--quiet"]).status().unwrap().success());
    Path::new(env!("CARGO_BIN_EXE_tictactoe")).parent().unwrap().with_file_name("debug/tictactoe")
}

fn time_ours(desktop: &Desktop, folder: &Path) {
    let (debug, data) = (debug_build(), folder.to_str().unwrap());
    let run =
        |command: &mut Command| millis(|| assert!(command.output().unwrap().status.success()));
    report("first perfect move, ms", |seed| {
        millis(|| {
            _ = black_box(Computer::new(Level::Perfect, seed as u64).choose(&Round::new(Mark::X)))
        })
    });
    report("the learner's default training, ms", |seed| {
        millis(|| drop(black_box(Computer::new(Level::Learner, seed as u64))))
    });
    for players in [100_000, 10_000] {
        let mut rng = fastrand::Rng::with_seed(1);
        let row = |n: usize| {
            format!(
                "{} {n},{},{},{}\n",
                ["Ann", "Şükrü", "陳大文"][n % 3],
                rng.u8(..),
                rng.u8(..),
                rng.u8(..)
            )
        };
        fs::write(folder.join("ranking.csv"), (0..players).map(row).collect::<String>()).unwrap();
        let mut ranking = desktop.tictactoe(&["ranking", "--data", data]);
        report(&format!("`ranking` for {players} players, whole run, ms"), |_| run(&mut ranking));
    }
    let mut perfect = desktop.command(&debug);
    perfect.args(["--level", "perfect", "--moves", "1"]);
    report("debug build: first perfect answer, whole run, ms", |_| run(&mut perfect));
    report("debug build: click to the mark on screen, ms", |_| {
        let (_process, window) =
            open_lab(desktop, desktop.command(&debug).args(["--title", "lab"]));
        sleep(SETTLING / 4);
        time_click(&window, (150, 150), || has_ink(&window, (150, 150)))
    });
    time_league(
        desktop,
        desktop.command(&debug).args(["league", "--data", data, "--title", "league"]),
    );
    let (mut duel, _) = desktop.open(&mut desktop.tictactoe(&["duel", "--title", "duel"]), "duel");
    report_idle("the duel", &mut duel);
}

fn time_league(desktop: &Desktop, command: &mut Command) {
    let (mut league, window) = desktop.open(command, "league");
    let time_change = |click: (i16, i16), watched: (i16, i16)| {
        sleep(SETTLING / 4);
        let look = || window.pixels(watched, (200, 20));
        let before = look();
        time_click(&window, click, || look() != before)
    };
    let (title, page_number) = ((200, 40), (260, 648));
    time_change((300, 324), title);
    report("debug build: next page of 10,000 players, ms", |_| {
        time_change((190, 658), page_number)
    });
    window.type_text("\u{1b}4Ann\tsecret\r\r");
    report("debug build: login, click to the board on screen, ms", |_| {
        window.type_text("\u{1b}2Ann\tsecret");
        sleep(SETTLING / 4);
        time_change((60, 468), title)
    });
    window.type_text("5");
    sleep(SETTLING * 2);
    report_idle("the league", &mut league);
}

fn report_idle(name: &str, process: &mut Process) {
    sleep(SETTLING);
    let wakeups = process.wakeups_in(Duration::from_secs(3));
    println!("{:<54}{wakeups:>8}", format!("wake-ups of {name} in 3 idle seconds"));
}
