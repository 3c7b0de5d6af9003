//! The recordings and the sounds. `voice` is the language of a line.
//! Files are kept as they came. Decoded, they are thirty times the size, so each use decodes its own.

use super::js::settled;
use super::time_limit::within;
use super::{audio, download, on_demand};
use crate::cue::{Clip, Line, Sound};
use crate::party::PlayerId;
use futures::future::join_all;
use js_sys::{ArrayBuffer, Uint8Array};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::AudioBuffer;

/// How long words that are ready wait for the music and the effects.
const SOUNDS_SECONDS: u32 = 5;
/// How long a sound leaves the connection to a game's screens, if they are still arriving.
const SCREENS_FIRST_SECONDS: u32 = 2;

thread_local! {
    static FILES: RefCell<Vec<(String, ArrayBuffer)>> = const { RefCell::new(Vec::new()) };
}

/// Decoded at the rate of the context that plays them, which would resample any other crudely.
pub struct Clips(Vec<(Clip, AudioBuffer)>);

impl Clips {
    /// `None` if a line cannot be had. Any other sound that cannot is left out.
    pub async fn load(wanted: &[Clip], voice: &str) -> Option<Self> {
        let first_uses = wanted.iter().enumerate().filter(|&(at, clip)| !wanted[..at].contains(clip));
        let (lines, sounds): (Vec<_>, Vec<_>) =
            first_uses.map(|(_, &clip)| clip).partition(|clip| matches!(clip, Clip::Line(_)));
        let decode_all = |clips: Vec<Clip>| {
            let decode = async move |clip: Clip| match clip {
                Clip::Line(_) => decode(clip, voice).await,
                Clip::Name(_) | Clip::Sound(_) => within(SOUNDS_SECONDS, decode(clip, voice)).await?,
            };
            join_all(clips.into_iter().map(decode))
        };
        let mut clips: Vec<_> = decode_all(lines).await.into_iter().collect::<Option<_>>()?;
        clips.extend(decode_all(sounds).await.into_iter().flatten());
        Some(Self(clips))
    }

    pub(super) fn get(&self, clip: Clip) -> Option<&AudioBuffer> {
        self.0.iter().find(|&&(other, _)| other == clip).map(|(_, buffer)| buffer)
    }

    pub fn line_lengths(&self) -> Vec<(Line, u32)> {
        let length = |&(clip, _): &_| {
            if let Clip::Line(line) = clip { Some((line, self.length_ms(clip))) } else { None }
        };
        self.0.iter().filter_map(length).collect()
    }

    pub fn length_ms(&self, clip: Clip) -> u32 {
        self.get(clip).map_or(0, |buffer| (buffer.duration() * 1000.0) as u32 + 1)
    }
}

/// Fetches a sound ahead of its use, for as long as that takes.
pub async fn prefetch(sound: Sound) {
    file(Clip::Sound(sound).path("")).await;
}

/// Has a player's recorded name ready to play, or forgets it.
pub fn set_name(player: PlayerId, wav: Option<&[u8]>) {
    let path = Clip::Name(player).path("");
    FILES.with_borrow_mut(|files| {
        files.retain(|(other, _)| *other != path);
        files.extend(wav.map(|wav| (path, Uint8Array::from(wav).buffer())));
    });
}

async fn decode(clip: Clip, voice: &str) -> Option<(Clip, AudioBuffer)> {
    let path = clip.path(voice);
    // Decode a copy: decoding empties the buffer that it is given.
    let bytes = if let Clip::Name(_) = clip { kept(&path) } else { file(path).await }?.slice(0);
    let decoded = settled(audio::output()?.context.decode_audio_data(&bytes).ok()?).await?;
    Some((clip, decoded.unchecked_into()))
}

fn kept(path: &str) -> Option<ArrayBuffer> {
    FILES.with_borrow(|files| Some(files.iter().find(|(other, _)| other == path)?.1.clone()))
}

async fn file(path: String) -> Option<ArrayBuffer> {
    let kept = || kept(&path);
    let download = async {
        within(SCREENS_FIRST_SECONDS, on_demand::until_none_is_under_way()).await;
        download::bytes(&path).await
    };
    if kept().is_none()
        && let Some(bytes) = download.await
        && kept().is_none()
    {
        FILES.with_borrow_mut(|files| files.push((path.clone(), bytes)));
    }
    kept()
}
