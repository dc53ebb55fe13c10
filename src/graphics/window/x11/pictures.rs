//! Sending pixels to the server. minifb can send only whole frames.

use super::{connection::Connection, shared_memory::SharedMemory};
use crate::graphics::window::notice::Frame;
use crate::graphics::{Color, area::Area};
use std::ffi::{CStr, c_ulong};
use std::mem;
use x11_dl::xlib;

/// From this many pixels on, a box is worth sending through shared memory.
const LARGE_BOX: i32 = 150_000;

#[derive(Default)]
pub struct Sender {
    memory: Option<SharedMemory>,
    /// How many pixels of memory were last asked for, so that a refusal is not asked for again.
    capacity: usize,
}

impl Sender {
    /// Returns once the server has painted, so that a program cannot run ahead of its picture.
    ///
    /// # Safety
    /// The connection must be the same each time, and outlive the sender.
    pub unsafe fn send(
        &mut self,
        connection: &Connection,
        window: xlib::Window,
        frame: Frame,
        boxes: &[Area],
    ) {
        let Connection { x, display, depth } = *connection;
        let deep: Vec<u32>;
        let mut pixels = frame.pixels;
        if depth == 30 {
            deep = pixels.iter().copied().map(to_30_bits).collect();
            pixels = &deep;
        }
        // SAFETY: the display is open. Each image describes pixels that Xlib only reads, and
        // every box lies inside it.
        unsafe {
            let context = (x.XDefaultGC)(display, (x.XDefaultScreen)(display));
            for &area in boxes {
                let Area { left, top, right, bottom } = area;
                let (width, height) = ((right - left) as u32, (bottom - top) as u32);
                let is_large = (right - left) * (bottom - top) >= LARGE_BOX;
                let has_right_size = (pixels.len()..2 * pixels.len()).contains(&self.capacity);
                if is_large && !has_right_size {
                    // With room to spare, a dragged window does not need new memory at each step.
                    self.capacity = pixels.len() + pixels.len() / 2;
                    self.memory = SharedMemory::new(connection, self.capacity);
                }
                let mut image = describe(pixels, frame.area, depth);
                (x.XInitImage)(&mut image);
                if is_large && let Some(memory) = &mut self.memory {
                    area.copy(pixels, memory.pixels(), frame.area.right as usize);
                    image.data = memory.segment.shmaddr;
                    image.obdata = (&raw mut memory.segment).cast();
                    let put = memory.extension.XShmPutImage;
                    put(
                        display, window, context, &mut image, left, top, left, top, width, height,
                        0,
                    );
                } else {
                    (x.XPutImage)(
                        display, window, context, &mut image, left, top, left, top, width, height,
                    );
                }
            }
            (x.XSync)(display, xlib::False);
        }
    }
}

fn describe(pixels: &[u32], size: Area, depth: i32) -> xlib::XImage {
    let order = if cfg!(target_endian = "little") { xlib::LSBFirst } else { xlib::MSBFirst };
    xlib::XImage {
        width: size.right,
        height: size.bottom,
        format: xlib::ZPixmap,
        data: pixels.as_ptr().cast_mut().cast(),
        byte_order: order,
        bitmap_unit: 32,
        bitmap_bit_order: order,
        bitmap_pad: 32,
        depth,
        bits_per_pixel: 32,
        // SAFETY: the other fields are numbers and pointers that may be zero.
        ..unsafe { mem::zeroed() }
    }
}

impl Connection {
    /// The server shows this colour until the first frame, and keeps the picture in a resize.
    pub fn set_background(&self, window: xlib::Window, color: Color) {
        let Connection { x, display, depth } = *self;
        let pixel = if depth == 30 { to_30_bits(color.into()) } else { color.into() };
        // SAFETY: the display is open, and the attributes are plain data.
        unsafe {
            let mut attributes = xlib::XSetWindowAttributes {
                background_pixel: pixel.into(),
                bit_gravity: xlib::NorthWestGravity,
                ..mem::zeroed()
            };
            let changed = xlib::CWBackPixel | xlib::CWBitGravity;
            (x.XChangeWindowAttributes)(display, window, changed, &mut attributes);
            (x.XClearWindow)(display, window);
        }
    }

    pub fn set_icon(&self, window: xlib::Window, icon: Frame, class_name: &str) {
        const OPAQUE: u32 = 0xFF00_0000;
        let mut numbers = vec![icon.area.right as c_ulong, icon.area.bottom as c_ulong];
        numbers.extend(icon.pixels.iter().map(|pixel| c_ulong::from(pixel | OPAQUE)));
        self.set_property(window, c"_NET_WM_ICON", xlib::XA_CARDINAL, &numbers);
        let names = format!("{class_name}\0{class_name}\0");
        self.set_property(window, c"WM_CLASS", xlib::XA_STRING, names.as_bytes());
    }

    /// Xlib takes bytes, or 32-bit numbers that are each held in a `c_ulong`.
    fn set_property<T>(&self, window: xlib::Window, name: &CStr, kind: xlib::Atom, items: &[T]) {
        let Connection { x, display, .. } = *self;
        let bits = if size_of::<T>() == 1 { 8 } else { 32 };
        let (data, count) = (items.as_ptr().cast(), items.len() as i32);
        // SAFETY: the display is open, and the pointer and the count describe one slice.
        unsafe {
            let name = (x.XInternAtom)(display, name.as_ptr(), xlib::False);
            (x.XChangeProperty)(
                display,
                window,
                name,
                kind,
                bits,
                xlib::PropModeReplace,
                data,
                count,
            );
            (x.XFlush)(display);
        }
    }
}

fn to_30_bits(pixel: u32) -> u32 {
    let [_, r, g, b] = pixel.to_be_bytes().map(u32::from);
    let widened = |channel: u32| channel << 2 | channel >> 6;
    widened(r) << 20 | widened(g) << 10 | widened(b)
}
