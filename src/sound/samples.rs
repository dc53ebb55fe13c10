//! Making each cue's sound from simple waves and noise.

use crate::ui::Cue;
use std::f32::consts::TAU;
use tictactoe::game::Mark;

/// Samples a second.
pub const RATE: u32 = 22_050;

/// The share of full volume that a sound may reach. A classroom has many speakers.
const LOUDEST: f32 = 0.2;

pub fn of(cue: Cue) -> Vec<i16> {
    let wave = match cue {
        Cue::Tick(Mark::X) => note(880.0, 0.08),
        Cue::Tick(Mark::O) => note(660.0, 0.08),
        Cue::LowPhrase => [note(330.0, 0.18), note(294.0, 0.18), note(247.0, 0.36)].concat(),
        Cue::Applause => applause(1.5),
    };
    let peak = wave.iter().fold(0.0, |peak, level| level.abs().max(peak));
    wave.iter().map(|level| (level / peak * LOUDEST * f32::from(i16::MAX)) as i16).collect()
}

fn length_of(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// A plucked note. It starts and ends at zero, or it would click.
fn note(hertz: f32, seconds: f32) -> Vec<f32> {
    let level = |index: usize| {
        let time = index as f32 / RATE as f32;
        let attack = (time / 0.003).min(1.0);
        let decay = (1.0 - time / seconds).powi(2);
        attack * decay * (TAU * hertz * time).sin()
    };
    (0..length_of(seconds)).map(level).collect()
}

/// Many claps at random times, swelling and then dying away. A clap is a short burst of noise.
fn applause(seconds: f32) -> Vec<f32> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut wave = vec![0.0; length_of(seconds)];
    let clap_length = length_of(0.03);
    for _ in 0..140 {
        let start = rng.usize(..wave.len() - clap_length);
        let part = start as f32 / wave.len() as f32;
        let strength = (0.3 + 6.0 * part).min(1.0) * (1.0 - part * part) * (0.4 + rng.f32());
        // Each pair of hands muffles the noise by a different amount.
        let brightness = 0.25 + 0.4 * rng.f32();
        let mut noise = 0.0;
        for index in 0..clap_length {
            noise += brightness * (2.0 * rng.f32() - 1.0 - noise);
            let decay = (1.0 - index as f32 / clap_length as f32).powi(4);
            wave[start + index] += strength * decay * noise;
        }
    }
    wave
}
