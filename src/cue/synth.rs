//! The sounds that are not words, as mono samples.

use std::f32::consts::TAU;

pub const SAMPLE_RATE: f32 = 22_050.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// Rings with every "Top!" and with nothing else.
    Bell,
    Tick,
    /// Loops.
    Rain,
    /// Loops.
    Waltz,
}

impl Sound {
    pub const ALL: [Self; 4] = [Self::Bell, Self::Tick, Self::Rain, Self::Waltz];

    pub fn samples(self) -> Vec<f32> {
        match self {
            Self::Bell => struck(1.1, 5.0, &[(880.0, 0.13), (1318.5, 0.09), (2428.0, 0.05), (3520.0, 0.02)]),
            Self::Tick => struck(0.08, 75.0, &[(1250.0, 0.16), (2900.0, 0.06)]),
            Self::Rain => rain(),
            Self::Waltz => waltz(),
        }
    }
}

fn length(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE) as usize
}

/// Sine partials, as (frequency, level), that die away together.
fn struck(seconds: f32, decay: f32, partials: &[(f32, f32)]) -> Vec<f32> {
    let sample = |at: usize| {
        let time = at as f32 / SAMPLE_RATE;
        let envelope = (at as f32 / 30.0).min(1.0) * (-decay * time).exp();
        envelope * partials.iter().map(|&(hertz, level)| level * (TAU * hertz * time).sin()).sum::<f32>()
    };
    (0..length(seconds)).map(sample).collect()
}

/// Broad noise covers sleeves and footsteps, and small speakers can play it.
fn rain() -> Vec<f32> {
    let total = length(6.0);
    let (mut state, mut rumble, mut hiss) = (0x2545_f491_u32, 0.0, 0.0);
    let sample = |at: usize| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let noise = state as f32 / 2_147_483_648.0 - 1.0;
        rumble += 0.04 * (noise - rumble);
        hiss += 0.4 * (noise - hiss);
        let gust = 1.0 + 0.25 * (TAU * at as f32 / total as f32).sin();
        0.36 * gust * rumble + 0.12 * hiss
    };
    (0..total).map(sample).collect()
}

/// Eight bars in A minor. Notes are semitones above the A at 110 Hz.
fn waltz() -> Vec<f32> {
    const TONIC: [u8; 3] = [12, 15, 19];
    const FOURTH: [u8; 3] = [5, 17, 20];
    const FIFTH: [u8; 3] = [7, 14, 17];
    const BARS: [([u8; 3], &[u8]); 8] = [
        (TONIC, &[31, 30, 31]),
        (TONIC, &[27, 24]),
        (FOURTH, &[32, 31, 29]),
        (FOURTH, &[26]),
        (TONIC, &[27, 31, 36]),
        (FIFTH, &[35, 32, 31]),
        (FIFTH, &[29, 26, 23]),
        (TONIC, &[24]),
    ];
    let beat = length(0.38);
    let mut samples = vec![0.0; beat * 3 * BARS.len()];
    let mut pluck = |on_beat: usize, note: u8, level: f32| {
        let hertz = 110.0 * (f32::from(note) / 12.0).exp2();
        let total = samples.len();
        for (at, sample) in
            struck(0.6, 8.0, &[(hertz, level), (hertz * 3.0, level / 3.0)]).into_iter().enumerate()
        {
            samples[(on_beat * beat + at) % total] += sample;
        }
    };
    for (bar, ([bass, low, high], tune)) in BARS.into_iter().enumerate() {
        pluck(bar * 3, bass, 0.14);
        for offbeat in [1, 2] {
            pluck(bar * 3 + offbeat, low, 0.05);
            pluck(bar * 3 + offbeat, high, 0.05);
        }
        for (at, &note) in tune.iter().enumerate() {
            pluck(bar * 3 + at, note, 0.15);
        }
    }
    samples
}
