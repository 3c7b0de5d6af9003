//! The camera and the microphone.

use super::js::{navigator_extras, settled};
use crate::party::recording::{LISTENING_MS, RATE};
use gloo_timers::callback::Timeout;
use js_sys::{Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AudioBuffer, BlobEvent, DomException, MediaRecorder, MediaStream, MediaStreamConstraints,
    MediaStreamTrack, OfflineAudioContext,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CaptureError {
    #[error("the browser or its user has refused")]
    Refused,
    #[error("the device has none")]
    Missing,
    #[error("a page on plain http cannot ask for it")]
    NeedsHttps,
    #[error("it would not start")]
    Failed,
}

/// An open camera or microphone, which is released when this is dropped.
pub struct Capture(MediaStream);

impl Drop for Capture {
    fn drop(&mut self) {
        self.0.get_tracks().iter().for_each(|track| track.unchecked_into::<MediaStreamTrack>().stop());
    }
}

pub fn is_available() -> bool {
    window().navigator().media_devices().is_ok_and(|devices| !devices.is_undefined())
}

impl Capture {
    /// The one that faces whoever holds the device.
    pub async fn camera() -> Result<Self, CaptureError> {
        let (wanted, video) = (MediaStreamConstraints::new(), Object::new());
        _ = Reflect::set(&video, &"facingMode".into(), &"user".into());
        _ = Reflect::set(&video, &"width".into(), &1280.into());
        wanted.set_video(&video);
        Self::open(&wanted).await
    }

    pub async fn microphone() -> Result<Self, CaptureError> {
        // Safari refuses the microphone to a page whose sound is declared as playback.
        if let Some(session) = navigator_extras().audio_session() {
            session.set_type("auto");
        }
        let wanted = MediaStreamConstraints::new();
        wanted.set_audio(&JsValue::TRUE);
        Self::open(&wanted).await
    }

    async fn open(wanted: &MediaStreamConstraints) -> Result<Self, CaptureError> {
        let devices = window().navigator().media_devices().ok().filter(|_| is_available());
        let asked = devices.ok_or(CaptureError::NeedsHttps)?.get_user_media_with_constraints(wanted);
        Ok(Self(JsFuture::from(asked.map_err(cause)?).await.map_err(cause)?.unchecked_into()))
    }

    pub fn stream(&self) -> MediaStream {
        // Not `clone`, which on a stream opens its tracks a second time.
        JsValue::from(&self.0).unchecked_into()
    }
}

/// Listens for a few seconds, or until the microphone is released. It uses no audio context.
pub async fn listen(microphone: MediaStream) -> Option<web_sys::Blob> {
    let recorder = MediaRecorder::new_with_media_stream(&microphone).ok()?;
    let recorded = Promise::new(&mut |resolve, _| recorder.set_ondataavailable(Some(&resolve)));
    recorder.start().ok()?;
    let _stop = Timeout::new(LISTENING_MS, move || _ = recorder.stop());
    settled(recorded).await?.unchecked_into::<BlobEvent>().data()
}

/// At the rate of [`RATE`].
pub async fn samples(recording: web_sys::Blob) -> Option<Vec<f32>> {
    let bytes = settled(recording.array_buffer()).await?.unchecked_into();
    let decoder =
        OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(1, 1, RATE as f32);
    let decoded: AudioBuffer = settled(decoder.ok()?.decode_audio_data(&bytes).ok()?).await?.unchecked_into();
    decoded.get_channel_data(0).ok()
}

fn cause(exception: JsValue) -> CaptureError {
    match exception.dyn_ref().map(DomException::name).as_deref() {
        Some("NotAllowedError" | "SecurityError") => CaptureError::Refused,
        Some("NotFoundError" | "OverconstrainedError") => CaptureError::Missing,
        _ => CaptureError::Failed,
    }
}
