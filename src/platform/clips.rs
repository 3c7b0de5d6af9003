//! The narrator's recordings and the synthesised sounds, decoded once and kept.

use super::js::settled;
use crate::cue::{
    Line,
    synth::{SAMPLE_RATE, Sound},
};
use futures::future::join_all;
use gloo_net::http::{Request, Response};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{AudioBuffer, OfflineAudioContext};

thread_local! {
    /// Unlike a live context, this one needs no gesture.
    static DECODER: Option<OfflineAudioContext> =
        OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(1, 1, SAMPLE_RATE).ok();
    static LINES: RefCell<Vec<Option<AudioBuffer>>> = RefCell::new(vec![None; Line::ALL.len()]);
    static SOUNDS: RefCell<[Option<AudioBuffer>; Sound::ALL.len()]> = RefCell::default();
}

pub(super) fn line(line: Line) -> Option<AudioBuffer> {
    LINES.with_borrow(|lines| lines[line as usize].clone())
}

pub fn length_ms(of: Line) -> Option<u32> {
    line(of).map(|clip| (clip.duration() * 1000.0) as u32 + 1)
}

pub(super) fn sound(sound: Sound) -> Option<AudioBuffer> {
    SOUNDS.with_borrow_mut(|sounds| {
        let slot = &mut sounds[sound as usize];
        if slot.is_none() {
            let samples = sound.samples();
            let buffer =
                DECODER.with(Clone::clone)?.create_buffer(1, samples.len() as u32, SAMPLE_RATE).ok()?;
            buffer.copy_to_channel(&samples, 0).ok()?;
            *slot = Some(buffer);
        }
        slot.clone()
    })
}

/// Fetches those of the lines that are not here yet. `None` if one cannot be had.
pub async fn load(lines: &[Line]) -> Option<()> {
    let missing = Line::ALL.iter().filter(|&&wanted| lines.contains(&wanted) && line(wanted).is_none());
    join_all(missing.copied().map(fetch)).await.into_iter().collect()
}

async fn fetch(line: Line) -> Option<()> {
    let response =
        Request::get(&format!("voice/en/{}.mp3", line.id())).send().await.ok().filter(Response::ok)?;
    let bytes = settled(web_sys::Response::from(response).array_buffer().ok()?).await?;
    let clip = settled(DECODER.with(Clone::clone)?.decode_audio_data(bytes.unchecked_ref()).ok()?).await?;
    LINES.with_borrow_mut(|lines| lines[line as usize] = Some(clip.unchecked_into()));
    Some(())
}
