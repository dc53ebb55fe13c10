//! Running the hand-in under a script, and collecting what it shows and says.

use super::{family::Family, picture::Picture, plan::Act};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};
use std::{env, ffi::OsString, fs, thread};

/// A program hangs if it takes this long over one click or key.
pub const PATIENCE: Duration = Duration::from_secs(8);

const LONGEST_LINE: u64 = 2_000;

pub struct Player {
    /// The seconds to wait after each click on a square, before we look.
    pub thinking_time: f64,
    program: PathBuf,
    arguments: Vec<OsString>,
    family: Family,
    folder: PathBuf,
    keeps_folder: bool,
}

/// One run of the hand-in.
pub struct Game {
    pub acts: Vec<Act>,
    /// The window at first, and then after each act, for as long as it stayed open.
    pub pictures: Vec<Picture>,
    /// The act that the program got last, counting from 1. If the script ran out and closed the
    /// window, that counts as one more act.
    pub last_act: usize,
    pub stop: Stop,
    pub said: Said,
    pub thinking_time: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    Exit(ExitStatus),
    Hang,
}

/// What matters of the hand-in's standard error. The rest is dropped, so it cannot fill the memory.
#[derive(Clone, Default)]
pub struct Said {
    /// The title of its first window.
    pub title: Option<String>,
    /// The place and the message of its first panic.
    pub panic: Option<String>,
    has_closed_its_window: bool,
    last_line: String,
}

impl Player {
    pub fn new(program: &Path, arguments: Vec<OsString>) -> io::Result<Player> {
        // A bare name would be looked for only among the installed programs.
        let program = if program.is_file() { Path::new(".").join(program) } else { program.into() };
        let family = Family::new()?;
        let folder = env::temp_dir().join(format!("tictactoe-check-{:08x}", fastrand::u32(..)));
        fs::create_dir(&folder).map_err(|error| failure("make", &folder, error))?;
        Ok(Player { thinking_time: 0.0, program, arguments, family, folder, keeps_folder: false })
    }

    /// Games with different numbers can be played at the same time.
    pub fn play(&self, number: usize, acts: &[Act]) -> io::Result<Game> {
        let folder = self.folder.join(format!("game-{number}"));
        let picture_file = |index: usize| folder.join(format!("{index}.ppm"));
        let mut script = format!("save {}\n", picture_file(0).display());
        for (index, &act) in (1..).zip(acts) {
            script += &steps(act, self.thinking_time);
            script += &format!("save {}\n", picture_file(index).display());
        }
        let script_file = folder.join("steps.txt");
        fs::create_dir_all(&folder)
            .and_then(|()| fs::write(&script_file, script))
            .map_err(|error| failure("write", &script_file, error))?;

        let mut child = self.start(&script_file)?;
        let said: Arc<Mutex<Said>> = Arc::default();
        let has_heard_all = listen(&mut child, Arc::clone(&said))?;
        let stop = wait_for_end(&mut child, picture_file)?;
        // Something that the hand-in has started may hold its standard error open.
        let _ = has_heard_all.recv_timeout(Duration::from_secs(1));
        let said = said.lock().unwrap_or_else(PoisonError::into_inner).clone();

        let files = (0..=acts.len()).map(picture_file);
        let mut pictures: Vec<Picture> = files.map_while(|file| Picture::read(&file)).collect();
        let _ = fs::remove_dir_all(&folder);
        // A program that hangs or is cut off leaves no picture after its last act.
        if !said.has_closed_its_window {
            pictures.extend(pictures.last().cloned());
        }
        let last_act = pictures.len().saturating_sub(1);
        pictures.truncate(acts.len() + 1);
        let (acts, thinking_time) = (acts.to_vec(), self.thinking_time);
        Ok(Game { acts, pictures, last_act, stop, said, thinking_time })
    }

    pub fn keep_folder(mut self) -> PathBuf {
        self.keeps_folder = true;
        self.folder.clone()
    }

    fn start(&self, script_file: &Path) -> io::Result<Child> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).env("GRAPHICS_SCRIPT", script_file);
        // On X11, a program that ignores the script then stops at once, and opens no real window.
        command.env_remove("DISPLAY").env_remove("RUST_BACKTRACE");
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
        self.family.start(&mut command).map_err(|error| {
            let advice = "name the program that `cargo build` made, such as target/debug/mine";
            failure("run", &self.program, io::Error::other(format!("{error}; {advice}")))
        })
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        if !self.keeps_folder {
            let _ = fs::remove_dir_all(&self.folder);
        }
    }
}

/// The lines of a script for one act.
pub fn steps(act: Act, thinking_time: f64) -> String {
    match act {
        Act::Square(_) | Act::Edge(..) if thinking_time > 0.0 => {
            format!("{}\nwait {thinking_time}\n", act.step())
        }
        _ => format!("{}\n", act.step()),
    }
}

/// Each new picture is a sign of life.
fn wait_for_end(child: &mut Child, picture_file: impl Fn(usize) -> PathBuf) -> io::Result<Stop> {
    let mut pictures = 0;
    let mut last_sign = Instant::now();
    while last_sign.elapsed() < PATIENCE {
        if let Some(status) = child.try_wait()? {
            return Ok(Stop::Exit(status));
        }
        while picture_file(pictures).exists() {
            pictures += 1;
            last_sign = Instant::now();
        }
        thread::sleep(Duration::from_millis(10));
    }
    child.kill()?;
    child.wait()?;
    Ok(Stop::Hang)
}

/// Reads standard error on another thread. The receiver wakes when there is no more of it.
fn listen(child: &mut Child, said: Arc<Mutex<Said>>) -> io::Result<mpsc::Receiver<()>> {
    let mut stderr = BufReader::new(child.stderr.take().expect("it is piped"));
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        loop {
            let mut line = Vec::new();
            let _ = stderr.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line);
            if line.is_empty() {
                break;
            }
            let line = String::from_utf8_lossy(&line).replace(char::is_control, " ");
            said.lock().unwrap_or_else(PoisonError::into_inner).hear(line.trim());
        }
        let _ = sender.send(());
    })?;
    Ok(receiver)
}

fn failure(verb: &str, path: &Path, error: io::Error) -> io::Error {
    io::Error::other(format!("cannot {verb} {}: {error}", path.display()))
}

impl Said {
    fn hear(&mut self, line: &str) {
        if let Some((_, news)) = line.split_once("GRAPHICS_SCRIPT: ") {
            let title = news.split_once(" is titled \"").and_then(|(_, end)| end.strip_suffix('"'));
            self.title = self.title.take().or(title.map(String::from));
            self.has_closed_its_window |= news.starts_with("the program closed its window");
        } else if !line.is_empty() {
            // A panic gives its place on one line, and its message on the next.
            if let Some((_, place)) = self.last_line.split_once(" panicked at ") {
                self.panic.get_or_insert(format!("{place} {line}"));
            }
            self.last_line = line.to_owned();
        }
    }
}

impl Game {
    /// A program on an older version has a real window, and panics if it cannot open that.
    pub fn ignores_the_script(&self) -> bool {
        let has_crashed = self.said.panic.as_ref().is_some_and(|why| !why.contains("NoDisplay"));
        self.said.title.is_none() && !has_crashed
    }

    pub fn has_outlasted_the_script(&self) -> bool {
        self.last_act > self.acts.len()
    }

    /// Its last line of standard error, to put at the end of a message.
    pub fn last_words(&self) -> String {
        match self.said.last_line.as_str() {
            "" => String::new(),
            line => format!(", and it said \"{line}\""),
        }
    }
}
