//! Turns a few seconds from the microphone into a name that can end one of the host's sentences.

use std::ops::Range;

/// Samples a second, as in the host's own clips.
pub const RATE: u32 = 24_000;
/// How long the microphone is open.
pub const LISTENING_MS: u32 = 3000;
pub const LONGEST_MS: u16 = 2000;
/// The host's clips have the same ceiling and about the same loudness.
pub const PEAK: f32 = 0.6;
const LOUDNESS: f32 = 0.12;

/// Loudness is measured in frames of 10 ms.
const FRAME: usize = RATE as usize / 100;
/// Anything shorter is a tap or a clink.
const SHORTEST_FRAMES: usize = 15;
/// A longer silence ends the name.
const GAP_FRAMES: usize = 25;
/// Kept at each end, for a soft "s" or "f".
const MARGIN_FRAMES: usize = 6;
const QUIETEST: f32 = 0.004;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordingError {
    #[error("no word stands out from the noise")]
    NothingHeard,
    #[error("the recording is too long for a name")]
    TooLong,
}

/// One word or two, trimmed and levelled.
#[derive(Clone, Debug, PartialEq)]
pub struct SpokenName(pub Vec<f32>);

impl SpokenName {
    pub fn find_in(heard: &[f32]) -> Result<Self, RecordingError> {
        let levels: Vec<f32> = heard.chunks_exact(FRAME).map(level).collect();
        let frames = loudest_stretch(&levels).ok_or(RecordingError::NothingHeard)?;
        let kept = frames.start.saturating_sub(MARGIN_FRAMES)..(frames.end + MARGIN_FRAMES).min(levels.len());
        if kept.len() * 10 > LONGEST_MS.into() {
            return Err(RecordingError::TooLong);
        }
        let samples = &heard[kept.start * FRAME..kept.end * FRAME];
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        let gain = (LOUDNESS / level(&heard[frames.start * FRAME..frames.end * FRAME])).min(PEAK / peak);
        // Fade each end, or it would click.
        let fade = |at: usize| (at.min(samples.len() - 1 - at) as f32 / FRAME as f32).min(1.0);
        Ok(Self(samples.iter().enumerate().map(|(at, sample)| sample * gain * fade(at)).collect()))
    }

    pub fn length_ms(&self) -> u16 {
        (self.0.len() / FRAME * 10) as u16
    }

    /// 16-bit mono, which every browser decodes. What one browser's own recorder writes, another may not.
    pub fn to_wav(&self) -> Vec<u8> {
        let bytes = 2 * self.0.len() as u32;
        let (pcm_mono, two_bytes_of_16_bits) = (0x0001_0001, 0x0010_0002);
        let format = [16, pcm_mono, RATE, 2 * RATE, two_bytes_of_16_bits].map(u32::to_le_bytes).concat();
        let (riff_length, data_length) = ((36 + bytes).to_le_bytes(), bytes.to_le_bytes());
        let mut wav = [&b"RIFF"[..], &riff_length, b"WAVEfmt ", &format, b"data", &data_length].concat();
        wav.extend(self.0.iter().flat_map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes()));
        wav
    }
}

fn level(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The frames of the sound with the most energy, among those that stand out from the room's noise.
fn loudest_stretch(levels: &[f32]) -> Option<Range<usize>> {
    let tenths = || levels.chunks_exact(10).map(level);
    let (noise, loudest) = (tenths().reduce(f32::min)?, tenths().reduce(f32::max)?);
    let threshold = (2.5 * noise).max(0.1 * loudest).max(QUIETEST);
    let loud: Vec<usize> = (0..levels.len()).filter(|&at| levels[at] > threshold).collect();
    let energy = |frames: &[usize]| frames.iter().map(|&at| levels[at] * levels[at]).sum::<f32>();
    let stretches = loud.chunk_by(|one, next| next - one <= GAP_FRAMES);
    let words = stretches.filter(|frames| frames.len() >= SHORTEST_FRAMES);
    let frames = words.max_by(|one, other| energy(one).total_cmp(&energy(other)))?;
    Some(*frames.first()?..frames.last()? + 1)
}
