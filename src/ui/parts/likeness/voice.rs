use crate::conductor::{Channel, Event};
use crate::cue::{Cue, Line};
use crate::party::recording::{RecordingError, SpokenName};
use crate::party::{Player, Voice};
use crate::platform::capture::{self, Capture, CaptureError};
use crate::platform::date_ms;
use crate::store::bulk::LikenessChange;
use crate::text::{I18n, phrase, t_string, use_i18n};
use crate::ui::components::{Alert, Button, ErrorMessage, When, effect};
use crate::ui::conducting::use_conductor;
use crate::ui::state::{use_likenesses, use_storage};
use leptos::{prelude::*, task::spawn_local};

#[derive(Clone, Copy, PartialEq)]
enum Recorder {
    Idle,
    AwaitingMicrophone,
    Listening,
    /// A new recording is played back once it is ready.
    Kept,
}

#[derive(Clone, Copy)]
enum Failure {
    Microphone(CaptureError),
    Recording(RecordingError),
}

#[component]
pub fn VoicePanel(player: Player) -> impl IntoView {
    let (i18n, likenesses, conductor, storage) =
        (use_i18n(), use_likenesses(), use_conductor(), use_storage());
    let (id, name) = (player.id, StoredValue::new(player.name));
    let (recorder, fault) = (RwSignal::new(Recorder::Idle), RwSignal::<ErrorMessage>::new(None));
    let is_busy = move || matches!(recorder.get(), Recorder::AwaitingMicrophone | Recorder::Listening);
    let open_microphone = StoredValue::new_local(None);
    // Do not leave the narrator silent while a request that nobody has answered stays on the screen.
    on_cleanup(move || {
        if untrack(is_busy) {
            conductor.send(Event::Microphone(false));
        }
    });
    let listen = async move || {
        let microphone = Capture::microphone().await?;
        let stream = microphone.stream();
        // If the dialog has closed meanwhile, this releases the microphone.
        open_microphone.try_set_value(Some(microphone));
        recorder.try_set(Recorder::Listening);
        capture::listen(stream).await.ok_or(CaptureError::Failed)
    };
    let take = async move || {
        let recording = listen().await;
        open_microphone.try_set_value(None);
        conductor.send(Event::Microphone(false));
        let heard = capture::samples(recording.map_err(Failure::Microphone)?).await.unwrap_or_default();
        SpokenName::find_in(&heard).map_err(Failure::Recording)
    };
    let record = move || {
        fault.set(None);
        recorder.set(Recorder::AwaitingMicrophone);
        conductor.send(Event::Microphone(true));
        spawn_local(async move {
            match (take().await, name.try_get_value()) {
                (_, None) => {}
                (Ok(spoken), Some(name)) => {
                    let voice = Voice { taken_ms: date_ms(), length_ms: spoken.length_ms() };
                    likenesses.change(id, &name, LikenessChange::KeepVoice { wav: spoken.to_wav(), voice });
                    recorder.set(Recorder::Kept);
                }
                (Err(failure), _) => {
                    fault.set(Some((move || cause(i18n, failure)).into()));
                    recorder.set(Recorder::Idle);
                }
            }
        });
    };
    let play = move || conductor.play(Channel::Rehearsal, vec![Cue::naming(Line::NameTurn, id)]);
    effect(move || {
        if recorder.get() == Recorder::Kept && likenesses.is_voice_ready(id) {
            recorder.set(Recorder::Idle);
            conductor.send(Event::NamesChanged(untrack(|| likenesses.recorded_names())));
            play();
        }
    });
    let has_voice = move || likenesses.of(id).is_some_and(|kept| kept.voice.is_some());
    let status = move || match (recorder.get(), conductor.cue(Channel::Rehearsal)) {
        (Recorder::AwaitingMicrophone, _) => t_string!(i18n, people.waiting_for_microphone).into(),
        (Recorder::Listening, _) => t_string!(i18n, people.say_your_name).into(),
        (_, Some(cue)) => conductor.words(cue, i18n),
        _ if !has_voice() => t_string!(i18n, people.why_record).into(),
        _ if conductor.is_muted() => t_string!(i18n, people.recorded_but_muted).into(),
        _ => t_string!(i18n, people.recorded).to_owned(),
    };
    view! {
        <div class="stack name-aloud" class:listening=move || recorder.get() == Recorder::Listening>
            <div class="lead recorder-status" role="status">
                {status}
            </div>
            <div class="row">
                <Button
                    label=phrase!(i18n, people.record_name)
                    disabled=move || is_busy() || storage.is_nearly_full()
                    on_press=record
                />
                <When holds=has_voice>
                    <Button label=phrase!(i18n, people.listen) disabled=is_busy on_press=play />
                    <Button
                        label=phrase!(i18n, people.remove_voice)
                        quiet=true
                        on_press=move || likenesses.change(id, &name.get_value(), LikenessChange::RemoveVoice)
                    />
                </When>
            </div>
            <Alert fault />
        </div>
    }
}

fn cause(i18n: I18n, failure: Failure) -> &'static str {
    match failure {
        Failure::Microphone(CaptureError::Refused) => t_string!(i18n, people.microphone_refused),
        Failure::Microphone(CaptureError::Missing) => t_string!(i18n, people.microphone_missing),
        Failure::Microphone(CaptureError::NeedsHttps) => t_string!(i18n, people.microphone_needs_https),
        Failure::Microphone(CaptureError::Failed) => t_string!(i18n, people.microphone_failed),
        Failure::Recording(RecordingError::NothingHeard) => t_string!(i18n, people.nothing_heard),
        Failure::Recording(RecordingError::TooLong) => t_string!(i18n, people.recording_too_long),
    }
}
