//! A temperature converter with an `Entry`.

use std::process::ExitCode;
use tictactoe::graphics::*;

fn main() -> ExitCode {
    exit_code(converter())
}

fn converter() -> Result<(), GraphicsError> {
    let mut win = GraphWin::new("Converter", 360, 180)?;
    win.add(Text::new(Point::new(125, 40), "Celsius:"));
    win.add(Text::new(Point::new(180, 150), "Press Enter or click to convert"));
    let celsius = win.add(Entry::new(Point::new(220, 40), 10).fill(Color::WHITE));
    let mut answer = win.add(Text::new(Point::new(180, 95), "").size(18));
    loop {
        let event = win.next_event(None)?;
        if let Some(Event::Click(_) | Event::Key(Key::Enter)) = event {
            answer.set_text(fahrenheit(&celsius.text()));
        }
    }
}

fn fahrenheit(celsius: &str) -> String {
    match celsius.trim().replace(',', ".").parse::<f64>() {
        Ok(degrees) if degrees.is_finite() => format!("{:.1} °F", degrees * 1.8 + 32.0),
        _ => "That is not a number".into(),
    }
}
