//! Memory that the server can read, which takes a large picture several times as fast as a socket.

use super::connection::Connection;
use std::{mem, ptr::null, ptr::null_mut, slice, sync::LazyLock};
use x11_dl::xlib;
use x11_dl::xshm::{XShmSegmentInfo, Xext};

static EXTENSION: LazyLock<Option<Xext>> = LazyLock::new(|| Xext::open().ok());

pub struct SharedMemory {
    pub extension: &'static Xext,
    pub segment: XShmSegmentInfo,
    length: usize,
    display: *mut xlib::Display,
}

impl SharedMemory {
    /// Room for this many pixels, unless the server cannot share memory, as over SSH.
    ///
    /// # Safety
    /// The connection must outlive the result.
    pub unsafe fn new(connection: &Connection, length: usize) -> Option<SharedMemory> {
        let Connection { x, display, .. } = *connection;
        let extension = EXTENSION.as_ref()?;
        // SAFETY: the display is open, and the structures are plain data.
        unsafe {
            if (extension.XShmQueryExtension)(display) == 0 {
                return None;
            }
            let shmid = libc::shmget(libc::IPC_PRIVATE, 4 * length, libc::IPC_CREAT | 0o600);
            let address = libc::shmat(shmid, null(), 0);
            let mut segment =
                XShmSegmentInfo { shmseg: 0, shmid, shmaddr: address.cast(), readOnly: 1 };
            let mut status: libc::shmid_ds = mem::zeroed();
            let is_mapped = address as isize != -1;
            if is_mapped {
                (extension.XShmAttach)(display, &mut segment);
                (x.XSync)(display, xlib::False);
                libc::shmctl(shmid, libc::IPC_STAT, &mut status);
            }
            // The system now frees it when both sides have let go, even after a crash.
            libc::shmctl(shmid, libc::IPC_RMID, null_mut());
            let memory = is_mapped.then(|| SharedMemory { extension, segment, length, display });
            memory.filter(|_| status.shm_nattch == 2)
        }
    }

    pub fn pixels(&mut self) -> &mut [u32] {
        // SAFETY: the segment has this length, and the server only reads it during a request.
        unsafe { slice::from_raw_parts_mut(self.segment.shmaddr.cast(), self.length) }
    }
}

impl Drop for SharedMemory {
    fn drop(&mut self) {
        // SAFETY: the display is still open, and nothing uses the address after this.
        unsafe {
            (self.extension.XShmDetach)(self.display, &mut self.segment);
            libc::shmdt(self.segment.shmaddr.cast());
        }
    }
}
