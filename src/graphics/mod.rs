//! A port of John Zelle's graphics.py: the same names, and the same pixels as it paints on Tk.
//!
//! ```no_run
//! use tictactoe::graphics::*;
//!
//! fn main() -> Result<(), GraphicsError> {
//!     let mut win = GraphWin::new("Target", 300, 300)?;
//!     win.set_background(Color::named("light blue")?);
//!     win.set_coords(-5, -5, 5, 5)?;
//!     let middle = Point::new(0, 0);
//!     Circle::new(middle, 3).fill(Color::WHITE).width(2).draw(&mut win);
//!     Circle::new(middle, 1).fill(Color::RED).draw(&mut win);
//!     Text::new(Point::new(0, -4), "Click, then press a key").size(14).draw(&mut win);
//!     let click = win.get_mouse()?;
//!     Line::new(click, middle).fill(Color::BLUE).arrow(Arrow::Last).draw(&mut win);
//!     win.get_key()?;
//!     Ok(())
//! }
//! ```
//!
//! Closing that window early ends the program with the error `Closed`. To end quietly instead,
//! pass the result through [`exit_code`], as the programs in `examples/` do.
//!
//! # From graphics.py
//!
//! | graphics.py | here |
//! | --- | --- |
//! | `GraphWin(title, w, h)` | [`GraphWin::new(title, w, h)?`](GraphWin::new), or [`Canvas::new(w, h)?`](Canvas::new) with no window |
//! | `setBackground(c)`, `setCoords(x1, y1, x2, y2)` | [`set_background(c)`](Canvas::set_background), [`set_coords(x1, y1, x2, y2)?`](Canvas::set_coords) |
//! | `plot(x, y, c)`, `plotPixel(x, y, c)` | [`plot(x, y, c)`](Canvas::plot), [`plot_pixel(x, y, c)`](Canvas::plot_pixel) |
//! | `toScreen(x, y)`, `toWorld(x, y)` | [`to_screen(x, y)`](Canvas::to_screen), [`to_world(x, y)`](Canvas::to_world) |
//! | `getWidth()`, `getHeight()` | [`width()`](Canvas::width), [`height()`](Canvas::height) |
//! | `getMouse()`, `checkMouse()` | [`get_mouse()?`](GraphWin::get_mouse), [`check_mouse()?`](GraphWin::check_mouse) |
//! | `getKey()`, `checkKey()` | [`get_key()?`](GraphWin::get_key), [`check_key()?`](GraphWin::check_key); for either kind, [`next_event(timeout)?`](GraphWin::next_event) |
//! | `"q"`, `"space"`, `"Return"`, `"Up"` | [`Key::Char('q')`](Key), `Key::Char(' ')`, `Key::Enter`, `Key::Up` |
//! | `flush()`, `update(rate)`, `close()`, `isOpen()` | [`win.flush()`](GraphWin::flush), [`win.update(rate)`](GraphWin::update), [`win.close()`](GraphWin::close), [`win.is_open()`](GraphWin::is_open) |
//! | `Point(x, y)`, `getX()`, `getY()` | [`Point::new(x, y)`](Point), `.x`, `.y` |
//! | `Line(p, q)`, `setArrow("last")` | [`Line::new(p, q)`](Line), [`.arrow(Arrow::Last)`](Arrow) |
//! | `Rectangle(p, q)`, `Oval(p, q)` | [`Rectangle::new(p, q)`](Rectangle), [`Oval::new(p, q)`](Oval) |
//! | `Circle(p, r)`, `Polygon(p, q, r)` | [`Circle::new(p, r)`](Circle), [`Polygon::new([p, q, r])`](Polygon) |
//! | `setFill(c)`, `setOutline(c)`, `setWidth(n)` | `.fill(c)`, `.outline(c)`, `.width(n)` |
//! | `draw(win)`, `move(dx, dy)`, `clone()` | `.draw(&mut win)`, `.moved(dx, dy)`, `.clone()` |
//! | `getP1()`, `getP2()`, `getCenter()`, `getRadius()`, `getPoints()`, `getAnchor()` | `.p1()`, `.p2()`, `.center()`, `.radius()`, `.points()`, `.anchor()` |
//! | `Text(p, s)`, `setTextColor(c)`, `setSize(n)` | [`Text::new(p, s)`](Text), `.fill(c)`, `.size(n)` |
//! | `setStyle("bold italic")`, `setFace("courier")` | `.bold().italic()`, [`.face(Face::Courier)`](Face) |
//! | `Entry(p, n)`, `getText()`, `setText(s)` | [`Entry::new(p, n)`](Entry), `.text()`, `.set_text(s)` |
//! | `getMouse()` while the user types in entries | [`win.edit(&mut [&mut entry])?`](GraphWin::edit) |
//! | `Image(p, w, h)`, `Image(p, file)` | [`Image::new(p, w, h)?`](Image), `Image::load(p, file)?` |
//! | `getPixel(x, y)`, `setPixel(x, y, c)`, `save(file)` | `.get_pixel(x, y)?`, `.set_pixel(x, y, c)?`, `.save(file)?` |
//! | `"light blue"`, `"#ff0000"`, `color_rgb(r, g, b)` | [`Color::named("light blue")?`](Color::named), [`Color::RED`], [`Color::rgb(r, g, b)`](Color::rgb) |
//! | `GraphicsError` | [`GraphicsError`] |
//!
//! # Differences
//!
//! - Drawing is immediate. A shape is a plain value, and `.fill(c)` or `.moved(dx, dy)` gives a
//!   new one without changing the screen. There is no `undraw`, and no `setText` for a [`Text`]:
//!   [`clear`](Canvas::clear) and draw again, or paint a rectangle over it.
//! - `set_background` paints the whole canvas, so call it first. `set_coords` applies to what is
//!   drawn after it.
//! - A window shows its canvas when it waits, checks for input or is flushed. Before a `sleep`,
//!   or a wait on another window, call `flush`.
//! - No click or key is lost: they queue. `get_mouse` and `get_key` skip events of the other
//!   kind, and the `check_` calls leave them.
//! - Drawing cannot fail. What is off the canvas is clipped, and what is infinite or NaN is
//!   skipped. A text size outside 5 to 36 is clamped.
//! - The letters are `font8x8`'s and, with the `unicode` feature, GNU Unifont's. Widths stay
//!   within 15% of Arial's, so layouts carry over. Scripts are not shaped or set right to left.
//! - The background starts as `#F0F0F0`, as graphics.py's does on Windows.

mod area;
mod brush;
mod canvas;
mod color;
mod coords;
mod drawn;
mod entry;
mod error;
mod event;
mod image;
mod mirror;
mod paint;
mod point;
mod shapes;
mod text;
mod window;

pub use canvas::Canvas;
pub use color::Color;
pub use drawn::{AnyShape, Drawn, Shape};
pub use entry::Entry;
pub use error::{GraphicsError, exit_code};
pub use event::{Cursor, Event, Key};
pub use image::Image;
pub use point::Point;
pub use shapes::{Arrow, Circle, Dot, Line, Oval, Polygon, Rectangle};
pub use text::{Face, FontStyle, Text};
pub use window::{GraphWin, Waker};
