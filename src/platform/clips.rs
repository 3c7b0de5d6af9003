//! The recordings and the sounds, decoded once and kept. `voice` is the language of a line.

use super::js::settled;
use crate::cue::Clip;
use futures::future::join_all;
use gloo_net::http::{Request, Response};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{AudioBuffer, OfflineAudioContext};

/// That of the files: decoding at the device's rate would take twice the memory.
const SAMPLE_RATE: f32 = 24_000.0;

thread_local! {
    /// Unlike a live context, this one needs no gesture.
    static DECODER: Option<OfflineAudioContext> =
        OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(1, 1, SAMPLE_RATE).ok();
    static DECODED: RefCell<Vec<(String, AudioBuffer)>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn get(clip: Clip, voice: &str) -> Option<AudioBuffer> {
    let path = clip.path(voice);
    DECODED.with_borrow(|decoded| Some(decoded.iter().find(|(kept, _)| *kept == path)?.1.clone()))
}

pub fn length_ms(clip: Clip, voice: &str) -> Option<u32> {
    get(clip, voice).map(|buffer| (buffer.duration() * 1000.0) as u32 + 1)
}

/// Fetches those of the clips that are not here yet. `None` if one cannot be had.
pub async fn load(clips: Vec<Clip>, voice: &str) -> Option<()> {
    let is_missing =
        |&(at, clip): &(usize, &Clip)| !clips[..at].contains(clip) && get(*clip, voice).is_none();
    let missing = clips.iter().enumerate().filter(is_missing);
    join_all(missing.map(|(_, clip)| fetch(clip.path(voice)))).await.into_iter().collect()
}

async fn fetch(path: String) -> Option<()> {
    let response = Request::get(&path).send().await.ok().filter(Response::ok)?;
    let bytes = settled(web_sys::Response::from(response).array_buffer().ok()?).await?;
    let clip = settled(DECODER.with(Clone::clone)?.decode_audio_data(bytes.unchecked_ref()).ok()?).await?;
    DECODED.with_borrow_mut(|decoded| decoded.push((path, clip.unchecked_into())));
    Some(())
}
