//! The first thing to run on any desktop: `cargo test --test smoke -- --ignored`.
//!
//! It has no test harness, since a Mac opens windows only on the main thread.

#[path = "../src/sound/mod.rs"]
mod sound;
#[path = "../src/ui/mod.rs"]
#[allow(unused, reason = "only the cues are used")]
mod ui;

use std::{env, process, thread, time::Duration};
use tictactoe::graphics::*;

/// This only keeps a hang from lasting for ever.
const PATIENCE: Duration = Duration::from_secs(60);

fn main() -> Result<(), GraphicsError> {
    let has_flag = |flag| env::args_os().any(|word| word == flag);
    if !has_flag("--ignored") || has_flag("--list") {
        eprintln!("smoke: ignored, needs a desktop");
        return Ok(());
    }
    thread::spawn(|| {
        thread::sleep(PATIENCE);
        eprintln!("smoke: it hangs");
        process::exit(1);
    });

    let mut first = GraphWin::new("Smoke test", 305, 350)?;
    let mut ball = first.add(Circle::new(Point::new(50, 50), 20).fill(Color::RED));
    for _ in 0..20 {
        ball.move_by(5, 5);
        pause(0.02);
    }
    first.check_mouse()?;
    assert_eq!((first.width(), first.height()), (305, 350));

    let mut second = GraphWin::resizable("Second window", 300, 200)?;
    Text::new(Point::new(150, 100), "Hello").draw(&mut second);
    second.next_event(Some(Duration::from_millis(600)))?;
    assert!(first.is_open() && second.is_open());

    let speaker = sound::Speaker::default();
    let playing = speaker.play(vec![ui::Cue::LowPhrase]).expect("the sound did not start");
    while !playing.is_finished() {
        pause(0.05);
    }
    playing.join().expect("the sound failed");

    first.close();
    second.check_key()?;
    second.close();
    assert_eq!(second.check_key(), Err(GraphicsError::Closed));
    println!("smoke: 1 passed, 0 failed");
    Ok(())
}
