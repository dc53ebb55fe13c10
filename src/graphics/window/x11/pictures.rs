//! What minifb cannot send to the server: a small box of a frame, a background and an icon.

use super::connection::Connection;
use crate::graphics::window::back_end::Frame;
use crate::graphics::{Color, area::Area};
use std::ffi::{CStr, c_ulong};
use std::mem;
use x11_dl::xlib;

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
    /// Returns once the server has painted, so that a program cannot run ahead of its picture.
    pub fn send_boxes(&self, window: xlib::Window, frame: &Frame, boxes: &[Area]) {
        let Connection { x, display, depth, .. } = *self;
        let mut image = describe(&frame.pixels, frame.area, depth);
        // SAFETY: the display is open. The image describes pixels that Xlib only reads, and every
        // box lies inside it.
        unsafe {
            (x.XInitImage)(&mut image);
            let context = (x.XDefaultGC)(display, (x.XDefaultScreen)(display));
            for &Area { left, top, right, bottom } in boxes {
                let (width, height) = ((right - left) as u32, (bottom - top) as u32);
                let put = x.XPutImage;
                put(display, window, context, &mut image, left, top, left, top, width, height);
            }
            (x.XSync)(display, xlib::False);
        }
    }

    /// The server shows this colour until the first frame, and keeps the picture in a resize.
    pub fn set_background(&self, window: xlib::Window, color: Color) {
        let Connection { x, display, depth, .. } = *self;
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
            let mode = xlib::PropModeReplace;
            (x.XChangeProperty)(display, window, name, kind, bits, mode, data, count);
            (x.XFlush)(display);
        }
    }
}

/// Each channel has ten bits, and its two new ones repeat its highest, so that white stays white.
pub fn to_30_bits(pixel: u32) -> u32 {
    let [_, r, g, b] = pixel.to_be_bytes().map(u32::from);
    let widened = |channel: u32| channel << 2 | channel >> 6;
    widened(r) << 20 | widened(g) << 10 | widened(b)
}
