//! Sleeping until a socket has news.

use std::ffi::c_int;
use std::io::{self, Read, Write};
use std::os::{fd::AsRawFd, unix::net::UnixStream};
use std::{sync::Arc, time::Duration};

/// Ends a sleep from another thread, by writing to a socket that the sleeper watches.
#[derive(Clone, Debug)]
pub struct Bell(Arc<[UnixStream; 2]>);

impl Bell {
    pub fn new() -> io::Result<Bell> {
        let (ringer, listener) = UnixStream::pair()?;
        ringer.set_nonblocking(true)?;
        listener.set_nonblocking(true)?;
        Ok(Bell(Arc::new([ringer, listener])))
    }

    pub fn ring(&self) {
        // This fails only when the socket is full of earlier rings.
        let _ = (&self.0[0]).write(&[0]);
    }

    pub fn socket(&self) -> c_int {
        self.0[1].as_raw_fd()
    }

    pub fn silence(&self) {
        let _ = (&self.0[1]).read(&mut [0; 256]);
    }
}

/// Sleeps until a socket has news or the time is up, and returns whether one has hung up.
pub fn poll(sockets: &[c_int], timeout: Option<Duration>) -> bool {
    let watch = |&fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
    let mut watched: Vec<libc::pollfd> = sockets.iter().map(watch).collect();
    let millis = match timeout {
        Some(time) => time.as_nanos().div_ceil(1_000_000).try_into().unwrap_or(c_int::MAX),
        None => -1,
    };
    // SAFETY: the pointer and the length describe one live vector.
    unsafe { libc::poll(watched.as_mut_ptr(), watched.len() as libc::nfds_t, millis) };
    watched.iter().any(|socket| socket.revents & libc::POLLHUP != 0)
}
