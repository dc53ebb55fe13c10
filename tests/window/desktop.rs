//! A private X server with a window manager, and programs to click and type in. The benchmark
//! uses it too.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};
use std::{cell::RefCell, env, ffi::OsStr, fs, path::PathBuf, thread};
use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt, ImageFormat, MapState};
use x11rb::{connection::Connection, protocol::xtest, rust_connection::RustConnection};

const PACKAGES: &str = "install xvfb openbox xdotool wmctrl x11-xkb-utils libxcursor1";

/// The Windows build of these tests, if `WINDOWS_TESTS` names it. The programs under test are then
/// taken from beside it, and run under Wine, which serves only one desktop at a time.
pub fn windows_tests() -> Option<PathBuf> {
    env::var_os("WINDOWS_TESTS").map(PathBuf::from)
}

#[track_caller]
pub fn wait_for<T>(what: &str, probe: impl FnMut() -> Option<T>) -> T {
    let Some(value) = poll(probe) else { panic!("gave up waiting for {what}") };
    value
}

/// Asks until there is a value. The limit only keeps a broken test from hanging.
pub fn poll<T>(mut probe: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        let value = probe();
        if value.is_some() || start.elapsed() > Duration::from_secs(30) {
            return value;
        }
        thread::sleep((start.elapsed() / 50).min(Duration::from_millis(10)));
    }
}

/// A child that is ended when the test is.
pub struct Process(Option<Child>);

impl Process {
    pub fn start(command: &mut Command) -> Process {
        Process(Some(command.spawn().unwrap_or_else(|e| panic!("{command:?}: {e}; {PACKAGES}"))))
    }

    pub fn child(&mut self) -> &mut Child {
        self.0.as_mut().unwrap()
    }

    fn first_line(&mut self) -> String {
        BufReader::new(self.child().stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
    }

    #[track_caller]
    pub fn output(mut self) -> Output {
        wait_for("the program to end", || self.child().try_wait().unwrap());
        self.0.take().unwrap().wait_with_output().unwrap()
    }

    /// The text of one of its files in `/proc`.
    pub fn proc_file(&mut self, name: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{name}", self.child().id())).unwrap()
    }

    /// How often it ran during this time.
    pub fn wakeups_in(&mut self, time: Duration) -> u64 {
        let before = self.switches();
        thread::sleep(time);
        wakeups_between(&before, &self.switches())
    }

    fn switches(&mut self) -> Switches {
        let mut switches = Switches::new();
        let threads = fs::read_dir(format!("/proc/{}/task", self.child().id())).unwrap();
        for thread in threads.flatten() {
            // A thread may end between being listed and being read.
            let Ok(status) = fs::read_to_string(thread.path().join("status")) else { continue };
            let count = figure(&status, "voluntary_ctxt") + figure(&status, "nonvoluntary_ctxt");
            switches.insert(figure(&status, "Pid"), count);
        }
        switches
    }
}

/// One number from the text of a `status` file in `/proc`.
pub fn figure(status: &str, name: &str) -> u64 {
    let line = status.lines().find(|line| line.starts_with(name)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

/// How often each thread, by its id, has left the processor.
type Switches = HashMap<u64, u64>;

fn wakeups_between(before: &Switches, after: &Switches) -> u64 {
    let mut wakeups = 0;
    for (thread, count) in after {
        wakeups += count - before.get(thread).unwrap_or(&0);
    }
    // A thread that has ended takes its count with it, but it must have run.
    let ended = before.keys().filter(|thread| !after.contains_key(thread));
    wakeups + ended.count() as u64
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0
            && let Ok(None) = child.try_wait()
        {
            // Unlike `Child::kill`, this lets Xvfb remove its socket. A child that a test has
            // stopped must run again before it can end.
            for signal in ["-TERM", "-CONT"] {
                let _ = Command::new("kill").args([signal, &child.id().to_string()]).status();
            }
            let _ = child.wait();
        }
    }
}

/// An Xvfb that is ending gives up its number before it deletes its socket's file, which by then
/// may be the next server's. So, like Xlib, we use the socket that has no file.
#[cfg(target_os = "linux")]
pub fn socket_of(display: &str) -> std::os::unix::net::UnixStream {
    use std::os::linux::net::SocketAddrExt;
    use std::os::unix::net::{SocketAddr, UnixStream};
    let name = display.replace(':', "/tmp/.X11-unix/X");
    let address = SocketAddr::from_abstract_name(name).unwrap();
    UnixStream::connect_addr(&address).unwrap()
}

#[cfg(target_os = "linux")]
pub fn connect(display: &str) -> RustConnection {
    use x11rb::rust_connection::DefaultStream;
    let (stream, _) = DefaultStream::from_unix_stream(socket_of(display)).unwrap();
    RustConnection::connect_to_stream(stream, 0).unwrap()
}

#[cfg(not(target_os = "linux"))]
pub fn connect(display: &str) -> RustConnection {
    x11rb::connect(Some(display)).unwrap().0
}

pub struct Desktop {
    x: RustConnection,
    pub display: String,
    added_symbols: RefCell<Vec<u32>>,
    /// The window manager, then the server.
    processes: Vec<Process>,
}

impl Desktop {
    pub fn new() -> Desktop {
        Desktop::with_depth(24)
    }

    pub fn with_depth(depth: u32) -> Desktop {
        Desktop::start(depth, &[])
    }

    /// The layout is given as `setxkbmap` takes it.
    pub fn with_layout(layout: &[&str]) -> Desktop {
        Desktop::start(24, layout)
    }

    fn start(depth: u32, layout: &[&str]) -> Desktop {
        let options = format!("-displayfd 1 -screen 0 2000x1200x{depth} -dpi 96 -nolisten tcp");
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(options.split(' ')).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process::start(&mut xvfb);
        let display = format!(":{}", server.first_line());
        let x = connect(&display);
        let mut desktop =
            Desktop { x, display, added_symbols: RefCell::default(), processes: vec![server] };
        let mut openbox = desktop.command("openbox");
        openbox.args(["--sm-disable", "--startup", "echo ready"]).stderr(Stdio::null());
        let mut manager = Process::start(&mut openbox);
        manager.first_line();
        desktop.processes.insert(0, manager);
        if !layout.is_empty() {
            // The server gives its test keyboard a layout of its own when that is first used.
            desktop.tool("xdotool", &["key", "Shift_L"]);
            desktop.tool("setxkbmap", layout);
        }
        if windows_tests().is_some() {
            // Wine's own processes start now, or they would hold a program's output open.
            for (program, option) in [("wineserver", "--persistent"), ("wineboot", "--restart")] {
                let mut command = desktop.command(program);
                command.arg(option).stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
            }
        }
        desktop
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env("LC_ALL", "C.UTF-8").env_remove("XMODIFIERS");
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// A program that cargo has built, such as `examples/face`.
    pub fn built(&self, name: &str) -> Command {
        let Some(tests) = windows_tests() else {
            return self
                .command(PathBuf::from(env!("CARGO_BIN_EXE_tictactoe")).with_file_name(name));
        };
        let mut wine = self.command("wine");
        // With no sound card, Wine's own driver would complain on the program's standard error.
        wine.env("WINEDLLOVERRIDES", "winealsa.drv,winepulse.drv,mscoree,mshtml=");
        wine.arg(tests.parent().unwrap().with_file_name(format!("{name}.exe")));
        wine
    }

    pub fn tictactoe(&self, args: &[&str]) -> Command {
        let mut command = self.built("tictactoe");
        command.args(args);
        command
    }

    /// Runs a helper such as `xdotool`, which must succeed.
    #[track_caller]
    pub fn tool(&self, program: &str, args: &[&str]) {
        let output = Process::start(self.command(program).args(args)).output();
        assert!(output.status.success(), "{program} {args:?}: {output:?}");
    }

    /// Starts a program, and waits for its window to be on the screen.
    #[track_caller]
    pub fn open(&self, command: &mut Command, title: &str) -> (Process, Window<'_>) {
        (Process::start(command), self.window(title))
    }

    #[track_caller]
    pub fn window(&self, title: &str) -> Window<'_> {
        let id = wait_for(title, || self.find(title));
        Window { desktop: self, id }
    }

    pub fn find(&self, title: &str) -> Option<u32> {
        let clients = self.property(self.root(), "_NET_CLIENT_LIST")?;
        clients.value32()?.find(|&id| {
            let is_viewable = self.x.get_window_attributes(id).unwrap().reply();
            is_viewable.is_ok_and(|window| window.map_state == MapState::VIEWABLE)
                && self.property(id, "_NET_WM_NAME").is_some_and(|p| p.value == title.as_bytes())
        })
    }

    /// Gives a keysym a key of its own for good. xdotool would borrow one for an instant, and a
    /// program that was busy just then would read the wrong letter.
    pub fn add_symbol(&self, symbol: u32) {
        // Punctuation that no test types. Wine cannot tell apart keys that start with no symbol.
        const SPARE_KEYS: [u8; 11] = [20, 21, 34, 35, 47, 48, 49, 51, 59, 61, 94];
        let mut added = self.added_symbols.borrow_mut();
        if !added.contains(&symbol) {
            let key = SPARE_KEYS[added.len()];
            self.x.change_keyboard_mapping(1, key, 2, &[symbol; 2]).unwrap().check().unwrap();
            added.push(symbol);
        }
    }

    /// Presses a key by X's number for it. xdotool would go back to the first layout to do that.
    pub fn press_key_number(&self, number: u8) {
        for kind in [xproto::KEY_PRESS_EVENT, xproto::KEY_RELEASE_EVENT] {
            xtest::fake_input(&self.x, kind, number, 0, self.root(), 0, 0, 0).unwrap();
        }
        self.x.get_input_focus().unwrap().reply().unwrap();
    }

    pub fn property(&self, window: u32, name: &str) -> Option<xproto::GetPropertyReply> {
        let atom = self.x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        self.x.get_property(false, window, atom, AtomEnum::ANY, 0, 1024).unwrap().reply().ok()
    }

    pub fn screen(&self) -> Window<'_> {
        Window { desktop: self, id: self.root() }
    }

    fn root(&self) -> u32 {
        self.x.setup().roots[0].root
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if windows_tests().is_some() {
            for option in ["--kill", "--wait"] {
                let _ = Command::new("wineserver").arg(option).status();
            }
        }
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    pub id: u32,
}

impl Window<'_> {
    pub fn size(&self) -> (u16, u16) {
        let geometry = self.desktop.x.get_geometry(self.id).unwrap().reply().unwrap();
        (geometry.width, geometry.height)
    }

    /// Where its top left pixel is on the screen.
    pub fn origin(&self) -> (i16, i16) {
        let request = self.desktop.x.translate_coordinates(self.id, self.desktop.root(), 0, 0);
        request.unwrap().reply().map(|place| (place.dst_x, place.dst_y)).unwrap()
    }

    /// The pixels of a part, as `0x00RRGGBB`; none while the window is off the screen.
    pub fn pixels(&self, (x, y): (i16, i16), (width, height): (u16, u16)) -> Vec<u32> {
        let request =
            self.desktop.x.get_image(ImageFormat::Z_PIXMAP, self.id, x, y, width, height, !0);
        let bytes = request.unwrap().reply().map(|image| image.data).unwrap_or_default();
        bytes.chunks(4).map(|bgr| u32::from_le_bytes([bgr[0], bgr[1], bgr[2], 0])).collect()
    }

    pub fn move_to(&self, x: i16, y: i16) {
        let [id, x, y] = [i64::from(self.id), x.into(), y.into()].map(|number| number.to_string());
        self.desktop.tool("xdotool", &["windowmove", "--sync", &id, &x, &y]);
    }

    /// Resizes it as a tiling window manager would, whatever it has asked for.
    pub fn force_size(&self, width: u32, height: u32) {
        let (x, hints) = (&self.desktop.x, AtomEnum::WM_NORMAL_HINTS.into());
        x.delete_property(self.id, hints).unwrap();
        wait_for("the new size", || {
            let size = xproto::ConfigureWindowAux::new().width(width).height(height);
            x.configure_window(self.id, &size).unwrap();
            (u32::from(self.size().0) == width).then_some(())
        });
    }

    pub fn point_at(&self, (x, y): (i16, i16)) {
        let (left, top) = self.origin();
        let (connection, root) = (&self.desktop.x, self.desktop.root());
        xtest::fake_input(
            connection,
            xproto::MOTION_NOTIFY_EVENT,
            0,
            0,
            root,
            left + x,
            top + y,
            0,
        )
        .unwrap();
        connection.flush().unwrap();
    }

    /// Where a control is on a page of the duel or the league, at the window's present size.
    #[track_caller]
    pub fn place_of(&self, page: &str, control: &str) -> (i16, i16) {
        let places = fs::read_to_string(format!("tests/frames/{page}.txt")).unwrap();
        let mut lines = places.lines().map(|line| line.splitn(3, ' ').collect::<Vec<_>>());
        let line = lines.find(|line| line[2] == control).expect(control);
        let design = image::image_dimensions(format!("tests/frames/{page}.png")).unwrap();
        let [design_width, design_height] = [design.0, design.1].map(f64::from);
        let [width, height] = <[u16; 2]>::from(self.size()).map(f64::from);
        let scale = (width / design_width).min(height / design_height);
        let [x, y] = [line[0], line[1]].map(|number| number.parse::<f64>().unwrap());
        (
            (width / 2.0 + scale * (x - design_width / 2.0)) as i16,
            (height / 2.0 + scale * (y - design_height / 2.0)) as i16,
        )
    }

    pub fn click(&self, at: (i16, i16)) {
        self.click_all(1, &[at]);
    }

    /// Presses and releases a button at each place in one instant, never waiting for the program.
    pub fn click_all(&self, button: u8, places: &[(i16, i16)]) {
        let (x, root) = (&self.desktop.x, self.desktop.screen().id);
        let origin = self.origin();
        for (across, down) in places {
            let (across, down) = (origin.0 + across, origin.1 + down);
            for (kind, detail) in [
                (xproto::MOTION_NOTIFY_EVENT, 0),
                (xproto::BUTTON_PRESS_EVENT, button),
                (xproto::BUTTON_RELEASE_EVENT, button),
            ] {
                xtest::fake_input(x, kind, detail, 0, root, across, down, 0).unwrap();
            }
            // openbox freezes the pointer to look at each press, and X would give the presses
            // queued meanwhile the pointer's last place. Until it lets go, the button is down.
            let buttons = || u16::from(x.query_pointer(root).unwrap().reply().unwrap().mask) >> 8;
            wait_for("openbox to let go", || (buttons() == 0).then_some(()));
        }
    }

    /// Types text, in which `\r` is Enter and `\t` is Tab.
    pub fn type_text(&self, text: &str) {
        self.wait_for_focus();
        for code in text.chars().filter(|letter| !letter.is_ascii()).map(u32::from) {
            self.desktop.add_symbol(if code > 0xFF { 0x100_0000 | code } else { code });
        }
        self.desktop.tool("xdotool", &["type", "--delay", "4", text]);
    }

    pub fn wait_for_focus(&self) {
        let focus = || self.desktop.x.get_input_focus().unwrap().reply().unwrap().focus;
        wait_for("the focus", || (focus() == self.id).then_some(()));
    }
}
