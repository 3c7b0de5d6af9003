//! The sounds that belong to no script: the effect of a step, and the bistro's music.

use crate::cue::{Mix, Sound};
use crate::platform::{audio, clips, clips::Clips, mixer::Playback};
use crate::store::Settings;
use crate::ui::state::{Saved, use_settings};
use futures::future::{AbortHandle, abortable};
use leptos::{prelude::*, task::spawn_local};

/// Sounds are the same in every language.
const NO_VOICE: &str = "";

#[derive(Clone, Copy)]
pub(super) struct Band {
    effects: Player,
    music: Player,
    settings: Saved<Settings>,
}

impl Band {
    pub fn new() -> Self {
        Self { effects: Player::new(), music: Player::new(), settings: use_settings() }
    }

    /// Fetches a game's sounds ahead, one by one, so that each comes with its picture.
    pub fn warm_up(self, sounds: &'static [Sound]) {
        spawn_local(async move {
            for &sound in sounds {
                clips::prefetch(sound).await;
            }
        });
    }

    pub fn stop_effects(self) {
        self.effects.stop();
    }

    pub fn play_effects(self, sounds: &[(Sound, u32)]) {
        if !sounds.is_empty() && untrack(|| self.settings.with(Settings::plays_effects)) {
            self.effects.play(Mix::of_sounds(sounds));
        }
    }

    /// Music that is playing goes on where it is.
    pub fn set_music(self, is_wanted: bool) {
        if !is_wanted {
            self.music.stop();
        } else if !self.music.is_playing() {
            self.music.play(Mix::of_sounds(&[(Sound::Bistro, 0)]));
        }
    }
}

/// Plays one mix at a time. Nobody acts on these sounds, so one that cannot be had is left out.
#[derive(Clone, Copy)]
struct Player {
    loading: StoredValue<Option<AbortHandle>>,
    playback: StoredValue<Option<Playback>, LocalStorage>,
}

impl Player {
    fn new() -> Self {
        Self { loading: StoredValue::new(None), playback: StoredValue::new_local(None) }
    }

    fn play(self, mix: Mix) {
        self.stop();
        let in_use = audio::InUse::start();
        let (run, handle) = abortable(async move {
            // Music is worth a longer wait than an effect, which would come too late.
            for music in
                mix.clips().into_iter().filter_map(|clip| clip.sound()).filter(|sound| !sound.is_effect())
            {
                clips::prefetch(music).await;
            }
            let clips = Clips::load(&mix.clips(), NO_VOICE).await;
            self.playback.set_value(clips.and_then(|clips| Playback::start(&mix, &clips)));
            drop(in_use);
            self.loading.set_value(None);
        });
        self.loading.set_value(Some(handle));
        spawn_local(async { _ = run.await });
    }

    fn is_playing(self) -> bool {
        self.loading.read_value().is_some()
            || self.playback.read_value().as_ref().is_some_and(Playback::is_live)
    }

    fn stop(self) {
        self.loading.write_value().take().inspect(AbortHandle::abort);
        self.playback.set_value(None);
    }
}
