//! X11, where minifb owns the window and its pixels, and a second connection takes the input.
//!
//! minifb alone loses quick clicks, never repaints, and crashes on several ordinary desktops.
//! Its own connection cannot be shared, because each of its updates drains and drops events.

#![allow(unsafe_code)]

use super::surface::{Notice, open_minifb};
use crate::graphics::{Event, GraphicsError, Key, Point};
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use std::ffi::{CString, c_int, c_long};
use std::io::{self, Write};
use std::time::{Duration, Instant};
use std::{cell::Cell, env, mem, ptr::null, ptr::null_mut, sync::LazyLock};
use x11_dl::{keysym, xcursor::Xcursor, xlib, xlib::Xlib};

const EVENT_MASK: c_long = xlib::ButtonPressMask
    | xlib::KeyPressMask
    | xlib::ExposureMask
    | xlib::FocusChangeMask
    | xlib::StructureNotifyMask;

/// A window manager may keep a new window off the screen for good, so the wait for it is bounded.
const MAPPING_PATIENCE: Duration = Duration::from_millis(500);

/// Xlib, set up once for the process.
struct Library {
    x: Xlib,
    /// The user's `XMODIFIERS`, which names their input method.
    modifiers: CString,
}

static LIBRARY: LazyLock<Result<Library, GraphicsError>> = LazyLock::new(|| {
    let missing = |library: &str, debian: &str| {
        let advice = format!("install the package {debian} (Debian, Ubuntu) or {library} (Fedora)");
        GraphicsError::Window(format!("{library} is missing; {advice}"))
    };
    let x = Xlib::open().map_err(|_| missing("libX11", "libx11-6"))?;
    Xcursor::open().map_err(|_| missing("libXcursor", "libxcursor1"))?;
    let modifiers = env::var_os("XMODIFIERS").unwrap_or_default().into_encoded_bytes();
    // SAFETY: these are the first Xlib calls, and the handlers never call Xlib.
    // `GraphWin::new` documents the change to the environment.
    unsafe {
        (x.XInitThreads)();
        (x.XSetErrorHandler)(Some(ignore_error));
        (x.XSetIOErrorHandler)(Some(exit_on_lost_server));
        // minifb crashes on any input method, live or dead, and reads only this variable.
        if !modifiers.is_empty() && modifiers != b"@im=none" {
            env::set_var("XMODIFIERS", "@im=none");
        }
    }
    Ok(Library { x, modifiers: CString::new(modifiers).unwrap_or_default() })
});

/// Requests fail when another client destroys the window, and `DestroyNotify` reports that.
extern "C" fn ignore_error(_: *mut xlib::Display, _: *mut xlib::XErrorEvent) -> c_int {
    0
}

extern "C" fn exit_on_lost_server(_: *mut xlib::Display) -> c_int {
    let _ = writeln!(io::stderr(), "error: lost the connection to the X server");
    std::process::exit(1)
}

/// An open display, closed on drop.
struct Connection {
    x: &'static Xlib,
    display: *mut xlib::Display,
    depth: c_int,
}

impl Connection {
    fn open(x: &'static Xlib) -> Result<Connection, GraphicsError> {
        // SAFETY: a null name means `DISPLAY`.
        let display = unsafe { (x.XOpenDisplay)(null()) };
        if display.is_null() {
            return Err(GraphicsError::NoDisplay(match env::var_os("DISPLAY") {
                Some(name) if !name.is_empty() => format!("cannot connect to DISPLAY={name:?}"),
                _ => "DISPLAY is not set".into(),
            }));
        }
        // SAFETY: the display is open.
        let depth = unsafe { (x.XDefaultDepth)(display, (x.XDefaultScreen)(display)) };
        let connection = Connection { x, display, depth };
        if depth < 24 {
            let cause = format!("the screen has {depth}-bit colour, and 24-bit is needed");
            return Err(GraphicsError::Window(cause));
        }
        Ok(connection)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // SAFETY: the display is open, and `Native` drops its other users first.
        unsafe { (self.x.XCloseDisplay)(self.display) };
    }
}

pub(super) struct Native {
    keyboard: Option<Keyboard>,
    /// `None` once another client has destroyed the window.
    minifb: Option<minifb::Window>,
    minifb_display: *mut xlib::Display,
    id: xlib::Window,
    has_painted: bool,
    library: &'static Library,
    input: Connection,
}

impl Native {
    pub fn open(title: &str, size: (u32, u32)) -> Result<Native, GraphicsError> {
        let library = LIBRARY.as_ref().map_err(Clone::clone)?;
        let input = Connection::open(&library.x)?;
        let window = open_minifb(title, size)?;
        let minifb_display = match window.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Xlib(handle)) => handle.display,
            _ => None,
        };
        let mut native = Native {
            keyboard: None,
            minifb_display: minifb_display
                .ok_or_else(|| GraphicsError::Window("minifb is not using X11".into()))?
                .as_ptr()
                .cast(),
            id: window.get_window_handle() as xlib::Window,
            minifb: Some(window),
            has_painted: false,
            library,
            input,
        };
        native.take_over_input();
        Ok(native)
    }

    /// Moves the window's events to our connection.
    fn take_over_input(&mut self) {
        let Connection { x, display, .. } = self.input;
        // SAFETY: both displays are open, and the event is plain data that Xlib fills in.
        unsafe {
            // X lets only one client select `ButtonPress`.
            (x.XSelectInput)(self.minifb_display, self.id, xlib::NoEventMask);
            (x.XSync)(self.minifb_display, xlib::False);
            (x.XSelectInput)(display, self.id, EVENT_MASK);
            (x.XFlush)(display);
            // minifb must not act on a key or a resize that it has already received.
            while (x.XCheckMaskEvent)(self.minifb_display, EVENT_MASK, &mut mem::zeroed()) != 0 {}
        }
    }

    /// What is painted before the window manager shows the window is lost.
    fn wait_until_shown(&mut self) {
        let Connection { x, display, .. } = self.input;
        let deadline = Instant::now() + MAPPING_PATIENCE;
        // SAFETY: the display is open, and both structures are plain data that Xlib fills in.
        unsafe {
            let mut attributes: xlib::XWindowAttributes = mem::zeroed();
            if (x.XGetWindowAttributes)(display, self.id, &mut attributes) == 0 {
                return self.abandon();
            }
            while (x.XCheckTypedEvent)(display, xlib::Expose, &mut mem::zeroed()) == 0
                && attributes.map_state != xlib::IsViewable
                && let Some(left) = deadline.checked_duration_since(Instant::now())
            {
                poll([self.socket(display)], Some(left));
            }
        }
    }

    pub fn paint(&mut self, frame: &[u32], width: usize) {
        if !mem::replace(&mut self.has_painted, true) {
            self.wait_until_shown();
        }
        if !self.minifb_has_hung_up()
            && let Some(window) = &mut self.minifb
        {
            let deep: Option<Vec<u32>> =
                (self.input.depth == 30).then(|| frame.iter().map(to_30_bits).collect());
            let frame = deep.as_deref().unwrap_or(frame);
            // It fails only for a buffer smaller than its stated size.
            let _ = window.update_with_buffer(frame, width, frame.len() / width);
        }
    }

    pub fn notices(&mut self) -> Vec<Notice> {
        let Connection { x, display, .. } = self.input;
        let mut notices = Vec::new();
        // SAFETY: minifb's display is open while its window lives, and ours while `self` does.
        // Each event is read as the variant that its type names.
        unsafe {
            if self.minifb_has_hung_up() {
                // `xkill` ends only minifb's connection. A lost server ends the process here.
                (x.XSync)(display, xlib::False);
                self.abandon();
            }
            // The close button's message goes to the connection that made the window.
            if let Some(window) = &mut self.minifb {
                while window.is_open() && (x.XPending)(self.minifb_display) > 0 {
                    window.update();
                }
                if !window.is_open() {
                    // Input from before the closing may still be on its way.
                    (x.XSync)(display, xlib::False);
                }
                // Not before the first frame, which this would hold up by 15 ms.
                if self.keyboard.as_ref().and_then(Keyboard::live_context).is_none() {
                    self.keyboard = Some(Keyboard::open(self.library, display, self.id));
                }
            }
            while (x.XPending)(display) > 0 {
                let mut event: xlib::XEvent = mem::zeroed();
                (x.XNextEvent)(display, &mut event);
                if (x.XFilterEvent)(&mut event, 0) != 0 {
                    continue;
                }
                match (event.get_type(), &self.keyboard) {
                    (xlib::ButtonPress, _) if event.button.button == xlib::Button1 => {
                        let at = Point::new(event.button.x, event.button.y);
                        notices.push(Notice::Input(Event::Click(at)));
                    }
                    (xlib::KeyPress, Some(keyboard)) => {
                        let keys = keyboard.keys(&mut event.key);
                        notices.extend(keys.into_iter().map(Event::Key).map(Notice::Input));
                    }
                    (xlib::FocusIn, Some(keyboard)) => keyboard.set_focus(true),
                    (xlib::FocusOut, Some(keyboard)) => keyboard.set_focus(false),
                    (xlib::MappingNotify, _) => _ = (x.XRefreshKeyboardMapping)(&mut event.mapping),
                    (xlib::Expose, _) => notices.push(Notice::NeedsPaint),
                    (xlib::DestroyNotify, _) if event.any.window == self.id => self.abandon(),
                    _ => {}
                }
            }
        }
        if !self.minifb.as_ref().is_some_and(minifb::Window::is_open) {
            notices.push(Notice::Closed);
        }
        notices
    }

    /// Xlib may hold events that `poll` cannot see, so this must follow `notices`.
    pub fn sleep(windows: &[&Native], timeout: Option<Duration>) {
        let sockets = windows.iter().flat_map(|native| {
            [native.input.display, native.minifb_display].map(|display| native.socket(display))
        });
        poll(sockets, timeout);
    }

    fn socket(&self, display: *mut xlib::Display) -> c_int {
        // SAFETY: both displays stay open while `self` lives, as `abandon` leaks minifb's.
        unsafe { (self.input.x.XConnectionNumber)(display) }
    }

    fn minifb_has_hung_up(&self) -> bool {
        poll([self.socket(self.minifb_display)], Some(Duration::ZERO)) & libc::POLLHUP != 0
    }

    /// minifb must not touch a destroyed window, not even to drop it.
    fn abandon(&mut self) {
        mem::forget(self.minifb.take());
    }
}

/// minifb sends pixels as they are, even to a screen with 10 bits a channel.
fn to_30_bits(pixel: &u32) -> u32 {
    let [_, channels @ ..] = pixel.to_be_bytes().map(u32::from);
    channels.iter().fold(0, |deep, channel| deep << 10 | channel << 2 | channel >> 6)
}

/// Sleeps until a socket has news or the time is up, and returns the flags of them all.
fn poll(sockets: impl IntoIterator<Item = c_int>, timeout: Option<Duration>) -> libc::c_short {
    let watch = |fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
    let mut watched: Vec<libc::pollfd> = sockets.into_iter().map(watch).collect();
    let whole_millis = |time: Duration| time.as_nanos().div_ceil(1_000_000).try_into();
    let millis = timeout.map_or(-1, |time| whole_millis(time).unwrap_or(c_int::MAX));
    // SAFETY: the pointer and the length describe one live vector.
    unsafe { libc::poll(watched.as_mut_ptr(), watched.len() as libc::nfds_t, millis) };
    watched.iter().fold(0, |flags, socket| flags | socket.revents)
}

/// Turns key presses into the characters of the user's layout, dead keys and input method.
struct Keyboard {
    x: &'static Xlib,
    method: xlib::XIM,
    /// Null if there is none. Boxed, as Xlib clears it when the input method's daemon dies.
    context: Box<Cell<xlib::XIC>>,
}

extern "C" fn forget_context(_: xlib::XIM, context: xlib::XPointer, _: xlib::XPointer) {
    // SAFETY: this points into the box of a `Keyboard`, which closes the method before it frees it.
    unsafe { (*context.cast::<Cell<xlib::XIC>>()).set(null_mut()) }
}

impl Keyboard {
    /// # Safety
    /// The display must be open, and outlive the result.
    unsafe fn open(
        library: &'static Library,
        display: *mut xlib::Display,
        id: xlib::Window,
    ) -> Keyboard {
        let x = &library.x;
        let mut keyboard = Keyboard { x, method: null_mut(), context: Box::default() };
        let mut on_death = xlib::XIMCallback {
            client_data: keyboard.context.as_ptr().cast(),
            callback: Some(forget_context),
        };
        let end = null_mut::<u8>();
        // SAFETY: every string ends in NUL, and each list of name and value pairs in a null.
        unsafe {
            libc::setlocale(libc::LC_CTYPE, c"".as_ptr());
            if (x.XSupportsLocale)() == 0 {
                libc::setlocale(libc::LC_CTYPE, c"C".as_ptr());
            }
            for modifiers in [&library.modifiers, c"@im=none"] {
                (x.XSetLocaleModifiers)(modifiers.as_ptr());
                keyboard.method = (x.XOpenIM)(display, null_mut(), null_mut(), null_mut());
                if keyboard.method.is_null() {
                    continue;
                }
                let style = c_long::from(xlib::XIMPreeditNothing | xlib::XIMStatusNothing);
                let (named_style, client) = (c"inputStyle".as_ptr(), c"clientWindow".as_ptr());
                let context = (x.XCreateIC)(keyboard.method, named_style, style, client, id, end);
                if !context.is_null() {
                    keyboard.context.set(context);
                    (x.XSetIMValues)(
                        keyboard.method,
                        c"destroyCallback".as_ptr(),
                        &mut on_death,
                        end,
                    );
                    break;
                }
                (x.XCloseIM)(keyboard.method);
            }
        }
        keyboard.set_focus(true);
        keyboard
    }

    fn live_context(&self) -> Option<xlib::XIC> {
        Some(self.context.get()).filter(|context| !context.is_null())
    }

    fn set_focus(&self, has_focus: bool) {
        let change = if has_focus { self.x.XSetICFocus } else { self.x.XUnsetICFocus };
        if let Some(context) = self.live_context() {
            // SAFETY: the context is live.
            unsafe { change(context) };
        }
    }

    fn keys(&self, event: &mut xlib::XKeyEvent) -> Vec<Key> {
        let (mut text, mut symbol, mut status) = (vec![0_u8; 32], 0, xlib::XBufferOverflow);
        // An input method can commit any amount. Xlib then gives the length, and waits for room.
        while status == xlib::XBufferOverflow
            && let Some(context) = self.live_context()
        {
            let (buffer, room) = (text.as_mut_ptr().cast(), text.len() as c_int);
            // SAFETY: the context is live, and `room` is the buffer's length.
            let length = unsafe {
                (self.x.Xutf8LookupString)(context, event, buffer, room, &mut symbol, &mut status)
            };
            text.resize(length.max(0) as usize, 0);
        }
        // Symbols come first, since Enter, Tab and Backspace also give control characters.
        if let Some(key) = named_key(symbol, event.state & xlib::ShiftMask != 0) {
            return vec![key];
        }
        let text = String::from_utf8_lossy(&text);
        text.chars().filter(|character| !character.is_control()).map(Key::Char).collect()
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        if let Some(context) = self.live_context() {
            // SAFETY: the context is live, so its method and its display are too.
            unsafe {
                (self.x.XDestroyIC)(context);
                (self.x.XCloseIM)(self.method);
            }
        }
    }
}

fn named_key(symbol: xlib::KeySym, with_shift: bool) -> Option<Key> {
    Some(match u32::try_from(symbol).ok()? {
        keysym::XK_Return | keysym::XK_KP_Enter => Key::Enter,
        keysym::XK_Escape => Key::Escape,
        keysym::XK_Tab if !with_shift => Key::Tab,
        keysym::XK_Tab | keysym::XK_ISO_Left_Tab => Key::BackTab,
        keysym::XK_BackSpace => Key::Backspace,
        keysym::XK_Delete | keysym::XK_KP_Delete => Key::Delete,
        keysym::XK_Left | keysym::XK_KP_Left => Key::Left,
        keysym::XK_Right | keysym::XK_KP_Right => Key::Right,
        keysym::XK_Up | keysym::XK_KP_Up => Key::Up,
        keysym::XK_Down | keysym::XK_KP_Down => Key::Down,
        keysym::XK_Home | keysym::XK_KP_Home => Key::Home,
        keysym::XK_End | keysym::XK_KP_End => Key::End,
        keysym::XK_Page_Up | keysym::XK_KP_Page_Up => Key::PageUp,
        keysym::XK_Page_Down | keysym::XK_KP_Page_Down => Key::PageDown,
        _ => return None,
    })
}
