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
//!     let mut caption = win.add(Text::new(Point::new(0, -4), "Click anywhere"));
//!     let click = win.get_mouse()?;
//!     Line::new(click, middle).fill(Color::BLUE).arrow(Arrow::Last).draw(&mut win);
//!     caption.set_text("Press a key");
//!     win.get_key()?;
//!     Ok(())
//! }
//! ```
//!
//! Closing that window early ends the program with the error `Closed`. To end quietly instead,
//! pass the result through [`exit_code`], as the programs in `examples/` do.
//!
//! # When to `draw` and when to `add`
//!
//! - `shape.draw(&mut win)` paints the canvas and keeps nothing. Use it for what never changes.
//! - [`win.add(shape)`](GraphWin::add) gives a [`Drawn`], which can move, change and be undrawn.
//!   Use it for everything else, and for every [`Entry`].
//!
//! Added shapes lie above all that is drawn. If in doubt, `add`: that is graphics.py's `draw`.
//!
//! # From graphics.py
//!
//! | the window | here |
//! | --- | --- |
//! | `GraphWin(title, w, h)` | [`GraphWin::new(title, w, h)?`](GraphWin::new), or [`Canvas::new(w, h)?`](Canvas::new) with no window |
//! | `autoflush` | none: a window shows its picture whenever the program waits, checks for input or flushes |
//! | `setBackground(c)`, `setCoords(x1, y1, x2, y2)` | [`set_background(c)`](Canvas::set_background), [`set_coords(x1, y1, x2, y2)?`](Canvas::set_coords) |
//! | `plot(x, y, c)`, `plotPixel(x, y, c)` | [`plot(x, y, c)`](Canvas::plot), [`plot_pixel(x, y, c)`](Canvas::plot_pixel) |
//! | `toScreen(x, y)`, `toWorld(x, y)`, `Transform` | [`to_screen(x, y)`](Canvas::to_screen), [`to_world(x, y)`](Canvas::to_world) |
//! | `getWidth()`, `getHeight()` | [`width()`](Canvas::width), [`height()`](Canvas::height) |
//! | `getMouse()`, `checkMouse()` | [`get_mouse()?`](GraphWin::get_mouse), [`check_mouse()?`](GraphWin::check_mouse) |
//! | `getKey()`, `checkKey()` | [`get_key()?`](GraphWin::get_key), [`check_key()?`](GraphWin::check_key) |
//! | `setMouseHandler(f)` | a loop over [`next_event(None)?`](GraphWin::next_event) |
//! | `"q"`, `"space"`, `"Return"`, `"Up"`, `"F1"` | [`Key::Char('q')`](Key), `Key::Char(' ')`, `Key::Enter`, `Key::Up`, `Key::F(1)` |
//! | `flush()`, `redraw()`, `update()`, `update(rate)` | [`win.flush()`](GraphWin::flush), and for the last [`win.update(rate)`](GraphWin::update) |
//! | `time.sleep(s)`, `input(prompt)` | [`win.sleep(s)`](GraphWin::sleep), [`win.input(prompt)`](GraphWin::input) |
//! | `close()`, `isOpen()`, `isClosed()` | [`close()`](GraphWin::close), [`is_open()`](GraphWin::is_open), `!win.is_open()` |
//! | `addItem(s)`, `delItem(s)` | [`add(s)`](GraphWin::add), [`s.undraw()`](Drawn::undraw) |
//! | `"light blue"`, `"#ff0000"`, `color_rgb(r, g, b)` | [`Color::named("light blue")?`](Color::named), [`Color::RED`], [`Color::rgb(r, g, b)`](Color::rgb) |
//! | `GraphicsError` and its three message constants | [`GraphicsError`] |
//!
//! | a shape | here |
//! | --- | --- |
//! | `Point(x, y)`, `Line(p, q)` | [`Point::new(x, y)`](Point), [`Line::new(p, q)`](Line) |
//! | `Rectangle(p, q)`, `Oval(p, q)` | [`Rectangle::new(p, q)`](Rectangle), [`Oval::new(p, q)`](Oval) |
//! | `Circle(p, r)`, `Polygon(p, q, r)` | [`Circle::new(p, r)`](Circle), [`Polygon::new([p, q, r])`](Polygon) |
//! | `Text(p, s)`, `Entry(p, n)` | [`Text::new(p, s)`](Text), [`Entry::new(p, n)`](Entry) |
//! | `Image(p, w, h)`, `Image(p, file)` | [`Image::new(p, w, h)?`](Image), `Image::load(p, file)?` |
//! | `GraphicsObject`, a list of mixed shapes | [`Shape`]; a `Vec<Drawn>`, filled with [`.any()`](Drawn::any) |
//! | `DEFAULT_CONFIG`, `test()` | none. The defaults are no fill, a black outline 1 pixel wide, and text of size 12 |
//!
//! | its methods | on a plain shape, giving a new one | on a [`Drawn`], changing the screen |
//! | --- | --- | --- |
//! | `draw(win)`, `undraw()` | `.draw(&mut win)` or `win.add(shape)` | `.redraw()`, `.undraw()` |
//! | `move(dx, dy)`, `clone()` | `.moved(dx, dy)`, `.clone()` | `.move_by(dx, dy)`, `.get()` |
//! | `setFill(c)`, `setFill("")` | `.fill(c)` | `.set_fill(c)`, `.remove_fill()` |
//! | `setOutline(c)`, `setWidth(n)` | `.outline(c)`, `.width(n)` | `.set_outline(c)`, `.set_width(n)` |
//! | `setArrow("last")` | [`.arrow(Arrow::Last)`](Arrow) | `.set_arrow(Arrow::Last)` |
//! | `setText(s)`, `setTextColor(c)` | `.fill(c)`; on an entry `.set_text(s)`, `.text_color(c)` | `.set_text(s)`, `.set_text_color(c)` |
//! | `setSize(n)`, `setFace("courier")` | `.size(n)`, [`.face(Face::Courier)`](Face) | `.set_size(n)`, `.set_face(Face::Courier)` |
//! | `setStyle("bold italic")` | `.bold().italic()` | [`.set_style(FontStyle::BoldItalic)`](FontStyle) |
//! | `getX()`, `getY()` | `.x`, `.y` | `.x()`, `.y()` |
//! | `getP1()`, `getP2()`, `getCenter()`, `getRadius()` | `.p1()`, `.p2()`, `.center()`, `.radius()` | the same |
//! | `getPoints()`, `getAnchor()`, `getText()` | `.points()`, `.anchor()`, `.text()` | the same |
//! | an image's `getWidth()`, `getHeight()`, `save(file)` | `.width()`, `.height()`, `.save(file)?` | the same |
//! | `getPixel(x, y)`, `setPixel(x, y, c)` | `.get_pixel(x, y)?`, `.set_pixel(x, y, c)?` | the same |
//!
//! # Differences on purpose
//!
//! - `set_background` paints over what has been drawn, and `set_coords` applies to what is drawn
//!   after it. Added shapes survive the first and follow the second.
//! - No click or key is lost: they queue. `get_mouse` and `get_key` skip events of the other
//!   kind, and the `check_` calls leave them. To forget earlier clicks, as graphics.py's `getMouse`
//!   does, call [`discard_input`](GraphWin::discard_input) first.
//! - Drawing cannot fail. What is off the canvas is clipped, and what is infinite or NaN is
//!   skipped. A text size outside 5 to 36 is clamped.
//! - The letters are DejaVu's, and GNU Unifont's for Chinese. A line is within 10% of its width in
//!   Tk, so layouts carry over. Without the `fonts` feature they are `font8x8`'s. Scripts are not
//!   shaped or set right to left.
//! - The background starts as `#F0F0F0`, as graphics.py's does on Windows.
//!
//! # Errors that stump a Python programmer
//!
//! **"the trait `From<usize>` is not implemented for `f64`".** An index is a `usize`, which might
//! not fit in a coordinate. Convert it with `as f64`.
//!
//! **"`?` couldn't convert the error to `GraphicsError`".** `.parse()?` fails with another kind of
//! error. Let the function return `Box<dyn Error>`, which holds any kind, or use `.unwrap_or(0.0)`.
//!
//! **"missing lifetime specifier", or "cannot borrow `win` as mutable more than once".** A struct
//! tries to store `&mut win`. Store the [`Drawn`] shapes instead, and pass the window to `new`.
//!
//! **"expected `Key`, found `&str`".** A key is not a string. For `key == "q"`, write
//! `key == Key::Char('q')`.
//!
//! **"unused `Circle` that must be used", and nothing changes.** `ball.fill(c);` makes a new shape
//! and throws it away. Add the shape, and then call `ball.set_fill(c)`.
//!
//! This program avoids all five:
//!
//! ```no_run
//! use std::error::Error;
//! use tictactoe::graphics::*;
//!
//! struct Lamp {
//!     bulb: Drawn<Circle>,
//! }
//!
//! impl Lamp {
//!     fn new(win: &mut GraphWin, index: usize) -> Lamp {
//!         let center = Point::new(50.0 + 50.0 * index as f64, 50);
//!         Lamp { bulb: win.add(Circle::new(center, 20)) }
//!     }
//! }
//!
//! fn main() -> Result<(), Box<dyn Error>> {
//!     let mut win = GraphWin::new("Lamps", 300, 100)?;
//!     let count: usize = win.input("How many lamps? ").trim().parse()?;
//!     for index in 0..count {
//!         let mut lamp = Lamp::new(&mut win, index);
//!         let key = win.get_key()?;
//!         if key == Key::Char('q') {
//!             break;
//!         }
//!         lamp.bulb.set_fill(Color::YELLOW);
//!     }
//!     Ok(())
//! }
//! ```

mod area;
mod brush;
mod canvas;
mod color;
mod coords;
mod damage;
mod drawn;
mod entry;
mod error;
mod event;
mod hints;
mod image;
mod mirror;
mod paint;
mod point;
mod shapes;
mod text;
mod window;

#[doc(inline)]
pub use crate::__color as color;
pub use canvas::Canvas;
pub use color::Color;
pub use drawn::{AnyShape, Drawn, Shape};
pub use entry::Entry;
pub use error::{GraphicsError, boxed_exit_code, exit_code};
pub use event::{Cursor, Event, Key};
pub use image::Image;
pub use point::Point;
pub use shapes::{Arrow, Circle, Dot, Line, Oval, Polygon, Rectangle};
pub use text::{Face, FontStyle, Text};
pub use window::{GraphWin, Waker, pause};
