//! What can go wrong, and how a program ends on it.

use std::io::{self, Write};
use std::{error::Error, fmt, path::PathBuf, process::ExitCode};

pub(super) const MAX_SIDE: u32 = 16_384;

/// A mistake or a failure. Its message names the value at fault.
///
/// ```
/// # use tictactoe::graphics::*;
/// let error = Color::named("blurple").unwrap_err();
/// assert!(error.to_string().contains("blurple"));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum GraphicsError {
    /// The program waited or checked for input on a closed window.
    Closed,
    /// There is no display to open a window on, for this reason.
    NoDisplay(String),
    /// There is a display, but the window could not open, for this reason.
    Window(String),
    /// This is neither a colour's name nor a code such as `#rrggbb`.
    UnknownColor(String),
    /// These `x1, y1, x2, y2` span nothing, or are not finite.
    BadCoords([f64; 4]),
    /// This width or height is 0 or over 16,384.
    BadSize(u32, u32),
    /// This x and y lie outside the image.
    PixelOutside(i64, i64),
    /// The path to save an image to does not end in `.png`, `.gif` or `.ppm`.
    UnknownExtension(PathBuf),
    /// This image could not be read, for this reason.
    Load(PathBuf, String),
    /// This image could not be written, for this reason.
    Save(PathBuf, String),
    /// This script, which `GRAPHICS_SCRIPT` names, cannot be played, for this reason.
    Script(PathBuf, String),
}

impl fmt::Display for GraphicsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Closed => write!(f, "the window is closed"),
            Self::NoDisplay(cause) => write!(f, "no display: {cause}"),
            Self::Window(cause) => write!(f, "cannot open a window: {cause}"),
            Self::UnknownColor(name) if name.is_empty() => {
                write!(f, "unknown colour \"\": for no outline, set the width to 0, and for no ")?;
                write!(f, "fill, call remove_fill")
            }
            Self::UnknownColor(name) => {
                write!(f, "unknown colour {name:?}: use a colour's name, #rgb or #rrggbb")
            }
            Self::BadCoords([x1, y1, x2, y2]) => write!(
                f,
                "coordinates ({x1}, {y1}) to ({x2}, {y2}) need a finite span other than zero both ways"
            ),
            Self::BadSize(width, height) => {
                write!(f, "a size of {width} x {height}: each side must be from 1 to {MAX_SIDE}")
            }
            Self::PixelOutside(x, y) => write!(f, "pixel ({x}, {y}) is outside the image"),
            Self::UnknownExtension(path) => {
                write!(f, "{}: unknown file extension; use .png, .gif or .ppm", path.display())
            }
            Self::Load(path, cause) => write!(f, "cannot read {}: {cause}", path.display()),
            Self::Save(path, cause) => write!(f, "cannot write {}: {cause}", path.display()),
            Self::Script(path, cause) => {
                write!(f, "cannot play {}, which GRAPHICS_SCRIPT names: {cause}", path.display())
            }
        }
    }
}

impl Error for GraphicsError {}

/// The number of pixels in a canvas or an image, if it may have this size.
pub(super) fn checked_area(width: u32, height: u32) -> Result<usize, GraphicsError> {
    let allowed = 1..=MAX_SIDE;
    if allowed.contains(&width) && allowed.contains(&height) {
        Ok(width as usize * height as usize)
    } else {
        Err(GraphicsError::BadSize(width, height))
    }
}

/// Turns a program's result into what `main` returns. Closing the window is a quiet success;
/// any other error prints its message on standard error and fails. For a `Box<dyn Error>`, there is
/// [`boxed_exit_code`].
///
/// ```
/// # use {std::process::ExitCode, tictactoe::graphics::*};
/// fn main() -> ExitCode {
///     exit_code(run())
/// }
///
/// fn run() -> Result<(), GraphicsError> {
///     // This is what `win.get_mouse()?` returns once the user has closed the window.
///     Err(GraphicsError::Closed)
/// }
/// ```
pub fn exit_code(result: Result<(), GraphicsError>) -> ExitCode {
    boxed_exit_code(result.map_err(Box::from))
}

/// [`exit_code`] for a function that returns `Box<dyn Error>`, and so can use `?` on any error.
///
/// ```
/// # use {std::{error::Error, process::ExitCode}, tictactoe::graphics::*};
/// fn run() -> Result<(), Box<dyn Error>> {
///     let side: u32 = "ten".parse()?;
///     Canvas::new(side, side)?;
///     Ok(())
/// }
/// assert_eq!(boxed_exit_code(run()), ExitCode::FAILURE);
/// assert_eq!(boxed_exit_code(Err(GraphicsError::Closed.into())), ExitCode::SUCCESS);
/// ```
pub fn boxed_exit_code(result: Result<(), Box<dyn Error>>) -> ExitCode {
    match result {
        Err(error) if error.downcast_ref() != Some(&GraphicsError::Closed) => {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
