//! The benchmark's drawing programs; `drawing.py` is their twin. Each prints one figure.

use std::time::Instant;
use tictactoe::graphics::*;

type Figure = Result<f64, GraphicsError>;

/// The same numbers as in `drawing.py`.
struct Numbers(u64);

impl Numbers {
    fn below(&mut self, limit: u32) -> u32 {
        self.0 = self.0 * 48_271 % 2_147_483_647;
        (self.0 % u64::from(limit)) as u32
    }

    fn color(&mut self) -> Color {
        let shade = self.below(256) as u8;
        Color::rgb(shade, 128, 255 - shade)
    }
}

fn main() -> Result<(), GraphicsError> {
    let mut win = GraphWin::new("Drawing", 800, 600)?;
    win.flush();
    let figure = match std::env::args().nth(1).as_deref() {
        Some("shapes") => shapes(&mut win),
        Some("one-ball") => balls(&mut win, 5_000, 1, 400),
        Some("all-balls") => balls(&mut win, 1_000, 1_000, 40),
        Some("image") => image(&mut win),
        Some("plots") => plots(&mut win),
        Some("plot-memory") => plot_memory(&mut win),
        Some("is-open") => is_open(&win),
        Some("text") => text(&mut win),
        Some("entries-500") => entries(&mut win, 500),
        Some("entries-5000") => entries(&mut win, 5_000),
        Some("memory") => memory(&mut win),
        other => panic!("there is no program {other:?}"),
    };
    println!("{}", figure?);
    Ok(())
}

fn millis_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}

fn megabytes() -> f64 {
    let counts = std::fs::read_to_string("/proc/self/statm").unwrap();
    let pages: f64 = counts.split(' ').nth(1).unwrap().parse().unwrap();
    pages * 4096.0 / 1e6
}

fn shapes(win: &mut GraphWin) -> Figure {
    let mut numbers = Numbers(1);
    let start = Instant::now();
    for index in 0..10_000 {
        let p = Point::new(numbers.below(770), numbers.below(570));
        let (width, height) = (4 + numbers.below(57), 4 + numbers.below(57));
        let (q, color) = (p.moved(width, height), numbers.color());
        match index % 5 {
            0 => Line::new(p, q).fill(color).draw(win),
            1 => Rectangle::new(p, q).fill(color).draw(win),
            2 => Oval::new(p, q).fill(color).draw(win),
            3 => Circle::new(p, width / 2).fill(color).draw(win),
            _ => Polygon::new([p, q, p.moved(0, height)]).fill(color).draw(win),
        }
    }
    // This includes a round trip, so the server has painted.
    win.flush();
    Ok(millis_since(start))
}

/// Milliseconds a frame.
fn balls(win: &mut GraphWin, count: usize, moving: usize, frames: u32) -> Figure {
    let mut numbers = Numbers(1);
    let mut balls = Vec::new();
    for _ in 0..count {
        let center = Point::new(20 + numbers.below(760), 20 + numbers.below(560));
        balls.push(win.add(Circle::new(center, 10).fill(numbers.color())));
    }
    win.flush();
    let start = Instant::now();
    for frame in 0..frames {
        let step = if frame / 10 % 2 == 0 { 1 } else { -1 };
        for ball in &mut balls[count - moving..] {
            ball.move_by(2 * step, step);
        }
        win.flush();
    }
    Ok(millis_since(start) / f64::from(frames))
}

fn image(win: &mut GraphWin) -> Figure {
    let mut image = win.add(Image::new(Point::new(400, 300), 320, 240)?);
    win.flush();
    let start = Instant::now();
    for x in 0..320 {
        for y in 0..240 {
            let red = image.get_pixel(x, y)?.r;
            image.set_pixel(x, y, Color::rgb(255 - red, x as u8, y as u8))?;
        }
        win.flush();
    }
    Ok(millis_since(start))
}

fn plots(win: &mut GraphWin) -> Figure {
    win.add(Rectangle::new(Point::new(0, 0), Point::new(600, 600)).fill(Color::WHITE));
    let start = Instant::now();
    for y in 0..600 {
        for x in 0..600 {
            win.plot(x, y, Color::rgb(x as u8, y as u8, 128));
        }
        win.flush();
    }
    Ok(millis_since(start))
}

/// How many frames' worth of memory 10,000 adds take with a plot after each, beyond those without.
fn plot_memory(win: &mut GraphWin) -> Figure {
    let mut numbers = Numbers(1);
    let mut gains = Vec::new();
    for has_plots in [false, false, true] {
        let before = megabytes();
        for _ in 0..10_000 {
            win.add(Circle::new(Point::new(numbers.below(800), numbers.below(600)), 3));
            if has_plots {
                win.plot(numbers.below(800), numbers.below(600), Color::RED);
            }
        }
        win.flush();
        gains.push(megabytes() - before);
    }
    Ok((gains[2] - gains[1]) / (800.0 * 600.0 * 4.0 / 1e6))
}

fn is_open(win: &GraphWin) -> Figure {
    let start = Instant::now();
    for _ in 0..1_000_000 {
        assert!(std::hint::black_box(win).is_open());
    }
    Ok(millis_since(start))
}

/// Milliseconds to draw 30 lines of 90 characters, once their glyphs are cached.
fn text(win: &mut GraphWin) -> Figure {
    let line = "The five boxing wizards jump quickly, 12345. ".repeat(2);
    let page = Text::new(Point::new(400, 300), vec![line; 30].join("\n"));
    page.draw(win);
    let start = Instant::now();
    page.draw(win);
    Ok(millis_since(start))
}

/// Milliseconds to undraw them all, starting with the one that has the focus.
fn entries(win: &mut GraphWin, count: u32) -> Figure {
    let mut entries: Vec<_> =
        (0..count).map(|x| win.add(Entry::new(Point::new(x % 800, 300), 5))).collect();
    let start = Instant::now();
    for entry in &mut entries {
        entry.undraw();
    }
    Ok(millis_since(start))
}

/// Megabytes gained from the first ten thousand adds and undraws to the millionth.
fn memory(win: &mut GraphWin) -> Figure {
    let mut sizes = Vec::new();
    for _ in 0..100 {
        for x in 0..10_000 {
            win.add(Circle::new(Point::new(x % 800, 300), 10)).undraw();
        }
        win.flush();
        sizes.push(megabytes());
    }
    Ok(sizes[99] - sizes[0])
}
