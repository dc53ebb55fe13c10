//! Running the student's program, and talking to its drawing layer.

use super::family::Family;
use std::io::{self, BufReader, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};
use std::{env::consts::EXE_SUFFIX, ffi::OsString, thread, thread::JoinHandle};
use tictactoe::internal::protocol::{Doing, Invitation, Order, PATIENCE, Snapshot, VARIABLE};
use tictactoe::internal::{picture::Picture, pipes};

/// A short time. The stopwatch and `settle` measure their own short limits in these.
const TICK: Duration = Duration::from_millis(20);
/// While we wait, we look this often whether the program has ended. Its pipes cannot tell us, if
/// something that it has started holds them open.
const LOOK: Duration = Duration::from_millis(2);
/// For the same reason, we write this after its output ourselves, once it has ended.
const END_OF_OUTPUT: &[u8] = b"\0the end of the output\0";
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
    /// The pipe that it prints to, and the thread that reads that.
    output: PipeWriter,
    listener: Option<JoinHandle<Vec<u8>>>,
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
        let (printed, output) = io::pipe()?;
        let invitation = Invitation {
            snapshots: pipes::hand_over(&their_snapshots)?,
            orders: pipes::hand_over(&their_orders)?,
            seed,
        };
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).env(VARIABLE, invitation.to_text());
        // On X11, a program that knows no scripts then opens no real window.
        command.env_remove("DISPLAY").env_remove("RUST_BACKTRACE");
        command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output.try_clone()?);
        let child = self.family.start(&mut command).map_err(|error| {
            let advice = "name the program that `cargo build` made, such as target/debug/mine";
            io::Error::other(format!("cannot run {}: {error}; {advice}", self.program.display()))
        })?;

        // Other threads do the reading, so a program that falls silent cannot block us.
        let (snapshot_sender, snapshots) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || relay(snapshot_pipe, snapshot_sender))?;
        let listener = Some(thread::Builder::new().spawn(move || listen(printed))?);
        Ok(Running { latest: None, end: None, child, snapshots, orders, output, listener })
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
        let _ = self.child.wait();
        let _ = self.output.write_all(END_OF_OUTPUT);
        let printed = self.listener.take().and_then(|listener| listener.join().ok());
        String::from_utf8_lossy(&printed.unwrap_or_default()).into()
    }

    fn next_snapshot(&mut self, clock: &mut Stopwatch) -> Option<&Snapshot> {
        let last_sign_of_life = clock.time;
        while self.end.is_none() {
            let received = self.snapshots.recv_timeout(LOOK);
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

/// Returns the end of the program's output, once there is no more of it.
fn listen(mut output: PipeReader) -> Vec<u8> {
    let (mut printed, mut bytes) = (Vec::new(), [0; 8_192]);
    let mut end = None;
    while end.is_none()
        && let Ok(count @ 1..) = output.read(&mut bytes)
    {
        printed.extend_from_slice(&bytes[..count]);
        end = printed.windows(END_OF_OUTPUT.len()).position(|part| part == END_OF_OUTPUT);
        printed.truncate(end.unwrap_or(printed.len()));
        printed.drain(..printed.len().saturating_sub(BYTES_KEPT));
    }
    printed
}
