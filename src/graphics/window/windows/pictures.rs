//! Sending pixels to a window, which on Windows we do ourselves.
//!
//! minifb's `update_with_buffer` keeps a pointer to the last buffer, and answers messages while it
//! runs. That would nest inside the loop that Windows runs while a window is dragged.

use crate::graphics::window::back_end::Frame;
use crate::graphics::{Color, area::Area, canvas::FIRST_BACKGROUND};
use std::{mem, ptr::null_mut};
use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

pub fn send(handle: HWND, frame: &Frame, boxes: &[Area]) {
    // SAFETY: the window is live, and each header describes rows that lie inside the frame.
    unsafe {
        let context = GetDC(handle);
        for &Area { left, top, right, bottom } in boxes {
            let (width, height) = (right - left, bottom - top);
            let rows = frame.pixels[(top * frame.area.right) as usize..].as_ptr().cast();
            let header = BITMAPINFOHEADER {
                biSize: size_of::<BITMAPINFOHEADER>() as u32,
                biWidth: frame.area.right,
                // A negative height says that the first row is the top one.
                biHeight: -height,
                biPlanes: 1,
                biBitCount: 32,
                ..mem::zeroed()
            };
            let info = BITMAPINFO { bmiHeader: header, ..mem::zeroed() };
            let (put, rgb) = (StretchDIBits, DIB_RGB_COLORS);
            put(
                context, left, top, width, height, left, 0, width, height, rows, &info, rgb,
                SRCCOPY,
            );
        }
        GdiFlush();
        ReleaseDC(handle, context);
    }
}

/// Answers `WM_PAINT`, and returns the part that Windows wants painted.
pub fn take_exposed(handle: HWND, has_picture: bool) -> Area {
    // SAFETY: the window is live, the structure is plain data, and the brush is ours to delete.
    unsafe {
        let mut paint: PAINTSTRUCT = mem::zeroed();
        let context = BeginPaint(handle, &mut paint);
        if !has_picture {
            let Color { r, g, b } = FIRST_BACKGROUND;
            let brush = CreateSolidBrush(u32::from_le_bytes([r, g, b, 0]));
            FillRect(context, &paint.rcPaint, brush);
            DeleteObject(brush);
        }
        EndPaint(handle, &paint);
        let RECT { left, top, right, bottom } = paint.rcPaint;
        Area { left, top, right, bottom }
    }
}

pub fn set_icon(handle: HWND, icon: &Frame) {
    const OPAQUE: u32 = 0xFF00_0000;
    let colors: Vec<u32> = icon.pixels.iter().map(|pixel| pixel | OPAQUE).collect();
    let mask = vec![0_u8; 2 * colors.len()];
    let (width, height) = (icon.area.right, icon.area.bottom);
    // SAFETY: the window is live, and both buffers are large enough for an icon of this size.
    unsafe {
        let icon =
            CreateIcon(null_mut(), width, height, 1, 32, mask.as_ptr(), colors.as_ptr().cast());
        for size in [ICON_SMALL, ICON_BIG] {
            SendMessageW(handle, WM_SETICON, size as usize, icon as isize);
        }
    }
}
