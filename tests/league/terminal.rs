//! Running a command on a pseudo-terminal, and answering its questions.

#![allow(unsafe_code)]

use std::io::{Read, Write};
use std::os::{fd::AsRawFd, unix::fs::OpenOptionsExt};
use std::{fs::File, process::Command};

/// Types the next line of the answers at each question, and after them ends the input. Returns all
/// that had been shown by each question, and then by the end. `stdout` is for a `> file`.
pub fn run(mut command: Command, stdout: Option<File>, answers: &str) -> Vec<String> {
    let (mut ours, theirs) = open();
    let copy = || theirs.try_clone().unwrap();
    command.stdin(copy()).stderr(copy()).stdout(stdout.unwrap_or_else(copy));
    let mut child = command.spawn().unwrap();
    // Reading ends only once every copy of their end is closed.
    drop((command, theirs));

    let mut answers = answers.split_inclusive('\n');
    let (mut shown, mut screens) = (Vec::new(), Vec::new());
    let mut buffer = [0; 4096];
    while let Ok(count @ 1..) = ours.read(&mut buffer) {
        shown.extend(buffer[..count].iter().filter(|&&byte| byte != b'\r'));
        if shown.ends_with(b": ") || shown.ends_with(b"? ") {
            screens.push(String::from_utf8(shown.clone()).unwrap());
            let end_of_input = "\u{4}";
            ours.write_all(answers.next().unwrap_or(end_of_input).as_bytes()).unwrap();
        }
    }
    screens.push(String::from_utf8(shown).unwrap());
    assert!(child.wait().unwrap().success(), "{screens:#?}");
    screens
}

/// Our end of a new terminal, and the command's end.
fn open() -> (File, File) {
    let mut options = File::options();
    options.read(true).write(true).custom_flags(libc::O_NOCTTY);
    let ours = options.open("/dev/ptmx").unwrap();
    let mut number: libc::c_uint = 0;
    // SAFETY: the file is open, and the second call writes one number.
    unsafe {
        assert_eq!(libc::unlockpt(ours.as_raw_fd()), 0);
        assert_eq!(libc::ioctl(ours.as_raw_fd(), libc::TIOCGPTN, &mut number), 0);
    }
    (ours, options.open(format!("/dev/pts/{number}")).unwrap())
}
