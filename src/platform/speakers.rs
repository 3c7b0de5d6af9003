//! Plays one mix at a time of each kind: speech, effects and music.

use super::audio::InUse;
use super::clips::{self, Clips};
use super::mixer::Playback;
use crate::cue::{Clip, Line, Mix, Sound};
use futures::future::{AbortHandle, abortable};
use leptos::task::spawn_local;
use std::{cell::RefCell, pin::Pin, thread::LocalKey};

/// Sounds other than lines are the same in every language.
const NO_VOICE: &str = "";

/// Replacing it stops whatever it was doing.
enum Output {
    Silent,
    Loading { _task: Task },
    Loaded { clips: Clips, _in_use: InUse },
    Playing(Playback),
}

/// It is aborted when dropped.
struct Task(AbortHandle);

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}

type Slot = &'static LocalKey<RefCell<Output>>;

thread_local! {
    static SPEECH: RefCell<Output> = const { RefCell::new(Output::Silent) };
    static EFFECTS: RefCell<Output> = const { RefCell::new(Output::Silent) };
    static MUSIC: RefCell<Output> = const { RefCell::new(Output::Silent) };
}

/// Calls back with the milliseconds of each line, or with `None` if a line cannot be had.
pub fn load_speech(
    wanted: Vec<Clip>,
    voice: &'static str,
    on_loaded: impl FnOnce(Option<Vec<(Line, u32)>>) + 'static,
) {
    let _in_use = InUse::start();
    start_loading(
        &SPEECH,
        Box::pin(async move {
            let clips = Clips::load(&wanted, voice).await;
            let lengths = clips.as_ref().map(Clips::line_lengths);
            SPEECH.set(clips.map_or(Output::Silent, |clips| Output::Loaded { clips, _in_use }));
            on_loaded(lengths);
        }),
    );
}

/// Plays from the clips last loaded, and says whether it could.
pub fn play_speech(mix: &Mix) -> bool {
    let Output::Loaded { clips, _in_use } = SPEECH.replace(Output::Silent) else { return false };
    Playback::start(mix, &clips).map(|playback| SPEECH.set(Output::Playing(playback))).is_some()
}

pub fn stop_speech() {
    SPEECH.set(Output::Silent);
}

pub fn play_effects(sounds: &[(Sound, u32)]) {
    load_and_play(&EFFECTS, Mix::of_sounds(sounds), None);
}

pub fn stop_effects() {
    EFFECTS.set(Output::Silent);
}

/// Music that is playing goes on where it is.
pub fn set_music(music: Option<Sound>) {
    let is_under_way = MUSIC.with_borrow(|output| match output {
        Output::Playing(playback) => playback.is_live(),
        other => matches!(other, Output::Loading { .. }),
    });
    match music {
        None => MUSIC.set(Output::Silent),
        Some(_) if is_under_way => {}
        // Give the music's file no time limit: unlike an effect, music is still welcome when it comes late.
        Some(sound) => load_and_play(&MUSIC, Mix::of_sounds(&[(sound, 0)]), music),
    }
}

/// One by one, so that they leave the connection free for a line that is needed now.
pub fn prefetch(sounds: &'static [Sound]) {
    spawn_local(async move {
        for &sound in sounds {
            clips::prefetch(sound).await;
        }
    });
}

/// Nobody acts on these sounds, so one that cannot be had is left out.
fn load_and_play(slot: Slot, mix: Mix, wait_for: Option<Sound>) {
    let in_use = InUse::start();
    start_loading(
        slot,
        Box::pin(async move {
            if let Some(sound) = wait_for {
                clips::prefetch(sound).await;
            }
            let playback =
                Clips::load(&mix.clips(), NO_VOICE).await.and_then(|clips| Playback::start(&mix, &clips));
            slot.set(playback.map_or(Output::Silent, Output::Playing));
            drop(in_use);
        }),
    );
}

fn start_loading(slot: Slot, load: Pin<Box<dyn Future<Output = ()>>>) {
    let (load, handle) = abortable(load);
    slot.set(Output::Loading { _task: Task(handle) });
    spawn_local(async { _ = load.await });
}
