//! What only Windows does. Each program sends its own window the message that the system would.
//! Only `.ci/windows` runs these.

#![allow(unsafe_code)]

use crate::library::program_and_user;
use crate::*;

#[cfg(windows)]
mod programs {
    use tictactoe::graphics::*;
    use windows_sys::Win32::Foundation::{HWND, RECT};
    use windows_sys::Win32::System::Threading::{OpenThread, THREAD_TERMINATE, TerminateThread};
    use windows_sys::Win32::UI::{Input::Ime::ImmGetContext, WindowsAndMessaging::*};

    fn handle() -> HWND {
        // SAFETY: the title ends in NUL.
        unsafe { FindWindowA(std::ptr::null(), c"windows".as_ptr().cast()) }
    }

    pub fn stray_message() -> Result<(), GraphicsError> {
        let mut win = GraphWin::new("windows", 301, 201)?;
        for parameter in [0, 1, -1] {
            // SAFETY: this message has no meaning for its parameters.
            unsafe { SendMessageW(handle(), WM_APP, 0, parameter) };
        }
        win.set_background(Color::RED);
        win.get_mouse().map(drop)
    }

    pub fn new_scale() -> Result<(), GraphicsError> {
        let mut win = GraphWin::resizable("windows", 301, 201)?;
        let wanted = RECT { left: 40, top: 60, right: 740, bottom: 560 };
        let dpi_192 = 192 << 16 | 192;
        // SAFETY: the rectangle outlives the call, which waits.
        unsafe { SendMessageW(handle(), WM_DPICHANGED, dpi_192, &raw const wanted as isize) };
        while win.width() < 600 {
            win.next_event(None)?;
        }
        win.set_background(Color::RED);
        win.get_mouse().map(drop)
    }

    /// As a process ends, Windows ends its other threads before it drops any thread-local.
    pub fn dead_thread() -> Result<(), GraphicsError> {
        let mut win = GraphWin::new("windows", 301, 201)?;
        win.set_background(Color::RED);
        win.get_mouse()?;
        // SAFETY: the thread is waiting for a message, and so holds no lock of ours.
        unsafe {
            std::thread::sleep(std::time::Duration::from_millis(300));
            let id = GetWindowThreadProcessId(handle(), std::ptr::null_mut());
            assert_ne!(TerminateThread(OpenThread(THREAD_TERMINATE, 0, id), 0), 0);
        }
        drop(win);
        Ok(())
    }

    pub fn no_input_method() -> Result<(), GraphicsError> {
        let mut win = GraphWin::new("windows", 301, 201)?;
        // SAFETY: the window is live.
        let has_one = || unsafe { !ImmGetContext(handle()).is_null() };
        assert!(has_one());
        win.disable_input_method();
        assert!(!has_one());
        win.set_background(Color::RED);
        win.get_mouse().map(drop)
    }
}

fn click_when_red(desktop: &Desktop) {
    library::filled_with(desktop, "windows", tictactoe::graphics::Color::RED).click((5, 5));
}

/// Wine paints before the window manager has moved the window, so an early click would miss.
fn click_when_grown(desktop: &Desktop) {
    let window = desktop.window("windows");
    wait_for("its new size", || (window.size().0 >= 600).then_some(()));
    click_when_red(desktop);
}

macro_rules! under_wine {
    ($test:ident, $program:ident, $user:ident) => {
        #[test]
        #[ignore = "needs Xvfb and Wine"]
        fn $test() {
            #[cfg(windows)]
            let program = programs::$program;
            #[cfg(not(windows))]
            let program = || unreachable!("only the Windows build is the program");
            program_and_user(program, $user);
        }
    };
}
under_wine!(a_stray_message_does_no_harm, stray_message, click_when_red);
under_wine!(a_window_takes_the_size_for_a_screen_of_another_scale, new_scale, click_when_grown);
under_wine!(a_window_whose_thread_has_died_closes_quietly, dead_thread, click_when_red);
under_wine!(a_window_that_takes_no_text_has_no_input_method, no_input_method, click_when_red);
