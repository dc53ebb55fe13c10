//! Running the student's program, and talking to its drawing layer.

use super::family::Family;
use std::io::{self, BufReader, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};
use std::{env::consts::EXE_SUFFIX, ffi::OsString, sync::Arc, sync::Mutex, thread};
use tictactoe::internal::protocol::{Doing, Invitation, Order, PATIENCE, Snapshot, VARIABLE};
use tictactoe::internal::{picture::Picture, pipes};

/// While we wait, we look this often whether the program has ended.
const TICK: Duration = Duration::from_millis(20);
/// We keep only the end of what it prints, so that it cannot fill the memory.
const BYTES_KEPT: usize = 2_000;

pub struct HandIn {
    program: PathBuf,
    arguments: Vec<OsString>,
    family: Family,
}

/// One run of the hand-in. Dropping it ends the program.
pub struct Running {
    /// `None` until a window has opened.
    pub latest: Option<Snapshot>,
    pub end: Option<End>,
    child: Child,
    /// `None` stands for nonsense.
    snapshots: Receiver<Option<Snapshot>>,
    orders: PipeWriter,
    printed: Arc<Mutex<Vec<u8>>>,
    has_printed_all: Receiver<Option<()>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Exit(ExitStatus),
    Hang,
    Nonsense,
}

impl HandIn {
    pub fn new(name: &Path, arguments: Vec<OsString>) -> io::Result<HandIn> {
        // A bare name would be looked for only among the installed programs.
        let here = Path::new(".").join(name);
        let mut with_suffix = here.clone().into_os_string();
        with_suffix.push(EXE_SUFFIX);
        let found = [with_suffix.into(), here].into_iter().find(|path| path.is_file());
        Ok(HandIn { program: found.unwrap_or(name.into()), arguments, family: Family::new()? })
    }

    pub fn start(&self, seed: Option<u64>) -> io::Result<Running> {
        let (snapshot_pipe, their_snapshots) = io::pipe()?;
        let (their_orders, orders) = io::pipe()?;
        let (output, their_output) = io::pipe()?;
        let invitation = Invitation {
            snapshots: pipes::hand_over(&their_snapshots)?,
            orders: pipes::hand_over(&their_orders)?,
            seed,
        };
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).env(VARIABLE, invitation.to_text());
        // On X11, a program that knows no scripts then opens no real window.
        command.env_remove("DISPLAY").env_remove("RUST_BACKTRACE");
        command.stdin(Stdio::null()).stdout(their_output.try_clone()?).stderr(their_output);
        let child = self.family.start(&mut command).map_err(|error| {
            let advice = "name the program that `cargo build` made, such as target/debug/mine";
            io::Error::other(format!("cannot run {}: {error}; {advice}", self.program.display()))
        })?;

        // Other threads do the reading, so a program that falls silent cannot block us.
        let (snapshot_sender, snapshots) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || relay(snapshot_pipe, snapshot_sender))?;
        let (end_sender, has_printed_all) = mpsc::channel();
        let printed: Arc<Mutex<Vec<u8>>> = Arc::default();
        let shared = Arc::clone(&printed);
        thread::Builder::new().spawn(move || end_sender.send(listen(output, &shared)))?;
        Ok(Running { latest: None, end: None, child, snapshots, orders, printed, has_printed_all })
    }
}

impl Running {
    pub fn send(&mut self, order: Order) {
        // This fails only if the program has ended, which the next look finds out.
        let _ = self.orders.write_all(&order.to_bytes());
    }

    /// Lets the program run until it waits for input or ends, or until `watch` is content.
    /// `watch` sees every snapshot. Returns how long we waited, at most `PATIENCE`.
    pub fn settle(&mut self, mut watch: impl FnMut(&Snapshot) -> bool) -> Duration {
        let mut clock = Stopwatch::start();
        while let Some(snapshot) = self.next_snapshot(&mut clock) {
            let is_content = watch(snapshot);
            if is_content || snapshot.doing == Doing::Waiting {
                return clock.time.min(PATIENCE - TICK);
            }
            if clock.time >= PATIENCE {
                break;
            }
            if snapshot.doing == Doing::Polling && clock.time > 5 * TICK {
                // It goes by its own clock, so hurrying it would only keep the processor busy.
                thread::sleep(Duration::from_millis(1));
            }
            self.send(Order::GoOn);
        }
        clock.time.min(PATIENCE)
    }

    /// Closes its windows as the user would, and waits for it to end.
    pub fn close(&mut self) {
        let mut clock = Stopwatch::start();
        while self.end.is_none() && clock.time < PATIENCE {
            self.send(Order::Close);
            self.next_snapshot(&mut clock);
        }
        self.end.get_or_insert(End::Hang);
    }

    /// The end of what it has printed. This ends the program, if it still runs.
    pub fn output(&mut self) -> String {
        let _ = self.child.kill();
        // Something that the hand-in has started may hold its output open.
        let _ = self.has_printed_all.recv_timeout(Duration::from_secs(1));
        self.printed.lock().map(|bytes| String::from_utf8_lossy(&bytes).into()).unwrap_or_default()
    }

    fn next_snapshot(&mut self, clock: &mut Stopwatch) -> Option<&Snapshot> {
        let last_sign_of_life = clock.time;
        while self.end.is_none() {
            let received = self.snapshots.recv_timeout(TICK);
            clock.tick();
            match received {
                Ok(Some(snapshot)) => return Some(self.latest.insert(snapshot)),
                Ok(None) => self.end = Some(End::Nonsense),
                Err(_) if clock.time >= last_sign_of_life + PATIENCE => self.end = Some(End::Hang),
                Err(why) => {
                    if why == RecvTimeoutError::Disconnected {
                        // It has closed its pipe, so it is about to end.
                        thread::sleep(Duration::from_micros(100));
                    }
                    self.end = self.child.try_wait().ok().flatten().map(End::Exit);
                }
            }
        }
        None
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// It leaves out any time in which we were suspended, or the computer slept.
struct Stopwatch {
    time: Duration,
    last_tick: Instant,
}

impl Stopwatch {
    fn start() -> Stopwatch {
        Stopwatch { time: Duration::ZERO, last_tick: Instant::now() }
    }

    fn tick(&mut self) {
        self.time += self.last_tick.elapsed().min(10 * TICK);
        self.last_tick = Instant::now();
    }
}

/// Passes on each snapshot, until either side has gone.
fn relay(pipe: PipeReader, snapshots: SyncSender<Option<Snapshot>>) -> Option<()> {
    let mut pipe = BufReader::new(pipe);
    let mut picture = Picture::default();
    loop {
        let snapshot = match Snapshot::read(&mut pipe, &picture) {
            Ok(snapshot) => snapshot,
            Err(why) if why.kind() == ErrorKind::InvalidData => return snapshots.send(None).ok(),
            Err(_) => return None,
        };
        picture = snapshot.picture.clone();
        snapshots.send(Some(snapshot)).ok()?;
    }
}

/// Keeps the end of the program's output, until there is no more of it.
fn listen(mut output: PipeReader, printed: &Mutex<Vec<u8>>) -> Option<()> {
    let mut bytes = [0; 8_192];
    while let Ok(count @ 1..) = output.read(&mut bytes) {
        let mut printed = printed.lock().ok()?;
        printed.extend_from_slice(&bytes[..count]);
        let too_many = printed.len().saturating_sub(BYTES_KEPT);
        printed.drain(..too_many);
    }
    Some(())
}
