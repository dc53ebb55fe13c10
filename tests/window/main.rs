//! The programs in real windows, each test on its own Xvfb under openbox. `.ci/run` also plays
//! them with the Windows builds, under Wine.

mod desktop;
mod examples;
mod games;
mod league;
mod library;
#[path = "../graphics/plots/steps.rs"]
mod plots;
#[cfg(target_os = "linux")]
mod slow_start;
mod sound;
mod tk;
#[cfg(target_os = "linux")]
mod troubles;
mod windows;

use desktop::{Desktop, Process, Window, poll, wait_for, windows_tests};

impl Window<'_> {
    fn frame(&self) -> Vec<u32> {
        self.pixels((0, 0), self.size())
    }

    #[track_caller]
    fn wait_to_show(&self, frame: &[u32]) {
        if poll(|| (self.frame() == frame).then_some(())).is_some() {
            return;
        }
        let (shown, size) = (self.frame(), self.size());
        let width = usize::from(size.0);
        let wrong = (0..frame.len()).filter(|&index| shown.get(index) != frame.get(index));
        let places: Vec<_> = wrong.map(|index| (index % width, index / width)).collect();
        let (count, first, last) = (places.len(), places.first(), places.last());
        panic!("in a window of {size:?}, {count} pixels stay wrong, from {first:?} to {last:?}");
    }

    /// Wine, unlike Windows, looks ten times a second to see if the pointer has left a window.
    fn move_pointer_away(&self) {
        self.point_at((-10, 100));
    }

    /// The pictures show no control under the pointer.
    #[track_caller]
    fn wait_to_show_page(&self, page: &str) {
        self.move_pointer_away();
        self.wait_to_show(&pixels_of(format!("tests/frames/{page}.png")));
    }

    #[track_caller]
    fn click_on(&self, page: &str, control: &str) {
        self.click(self.place_of(page, control));
    }

    fn press_keys(&self, desktop: &Desktop, keys: &str) {
        self.wait_for_focus();
        desktop.tool("xdotool", &["key"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
    }

    fn press_close_button(&self, desktop: &Desktop) {
        desktop.tool("wmctrl", &["-ic", &self.id.to_string()]);
    }
}

impl Process {
    #[track_caller]
    fn assert_ends_quietly(self) {
        let output = self.output();
        let is_quiet = output.stdout.is_empty() && output.stderr.is_empty();
        assert!(output.status.success() && is_quiet, "{output:?}");
    }

    /// A busy or a polling process never passes, however long it is given to settle.
    #[track_caller]
    fn assert_falls_asleep(&mut self) {
        let time = std::time::Duration::from_millis(1_100);
        let mut is_still = || self.proc_file("stat").contains(") S ") && self.wakeups_in(time) == 0;
        wait_for("the process to sleep", || is_still().then_some(()));
    }
}

fn pixels_of(png: impl AsRef<std::path::Path>) -> Vec<u32> {
    let image = image::open(png).unwrap().into_rgb8();
    image.pixels().map(|pixel| u32::from_be_bytes([0, pixel[0], pixel[1], pixel[2]])).collect()
}

/// What `--screenshot` saves for these arguments.
fn screenshot(desktop: &Desktop, args: &[&str]) -> Vec<u32> {
    let file = tempfile::NamedTempFile::with_suffix(".png").unwrap();
    let output = desktop.tictactoe(args).arg("--screenshot").arg(file.path()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    pixels_of(file.path())
}

fn lab_square(number: i16) -> (i16, i16) {
    (50 + (number - 1) % 3 * 100, 50 + (number - 1) / 3 * 100)
}
