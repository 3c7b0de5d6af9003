//! A night or a day with the tablet as host.

use crate::conductor::{Channel, Event, Progress};
use crate::cue;
use crate::games::fatal::screens::common::{night_count, picture, theme};
use crate::games::fatal::screens::learning::LearningButtons;
use crate::games::fatal::screens::pace::PaceChoice;
use crate::games::fatal::screens::use_fatal;
use crate::games::fatal::{Action, OpenEntry, Time, narration, text};
use crate::platform::taps;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, Label, LargeArt, Lead, Notice, Screen, When, use_dialogs_and_covers};
use crate::ui::conducting::{BackgroundCaption, Caption, SoundFailureMessage, use_conductor};
use crate::ui::parts::{VoiceNotice, check_sound};
use crate::ui::state::use_settings;
use leptos::prelude::*;

#[component]
pub fn HostedMurder(again: bool) -> impl IntoView {
    let conductor = use_conductor();
    let is_under_way =
        move || !matches!(conductor.progress(Channel::Sequence), Progress::Idle | Progress::Failed(_));
    view! {
        <When holds=is_under_way fallback=move || view! { <BeforeMurder again /> }>
            <MurderUnderWay />
        </When>
    }
}

#[component]
fn SomeoneFell() -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    view! { <Button label=phrase!(i18n, fatal.someone_fell) on_press=move || game.act(Action::ScriptEnded) /> }
}

#[component]
fn BeforeMurder(again: bool) -> impl IntoView {
    let (i18n, game, conductor, dialogs_and_covers) =
        (use_i18n(), use_fatal(), use_conductor(), use_dialogs_and_covers());
    let (view, settings) = (game.view, use_settings());
    let (time, is_first) = view.with_untracked(|view| (view.time, view.turn == 1));
    let is_audible = move || !conductor.is_muted();
    let must_check = move || is_first && is_audible() && !conductor.sound_checked.get();
    let next_label = move || match time {
        _ if must_check() => t_string!(i18n, device.check_sound),
        time => text::play::begin(i18n, time, conductor.is_muted()),
    };
    let briefing =
        move || text::play::briefing(i18n, &view.read(), time, night_count(settings, &view.read()));
    let next = move || {
        if must_check() {
            check_sound(conductor);
            conductor.sound_checked.set(true);
            taps::ignore_briefly();
        } else {
            conductor.start_sequence();
        }
    };
    view! {
        <Screen
            theme=theme(time)
            title=move || text::play::this_turn(i18n, &view.read())
            holder=phrase!(i18n, fatal.put_tablet_down)
        >
            <LargeArt art=picture(time) />
            {again.then(|| view! { <Label text=phrase!(i18n, fatal.played_again) /> })}
            <div class="briefing">
                <Lead text=briefing />
            </div>
            <When holds=move || matches!(*game.draft.read(), OpenEntry::Narration(_))>
                <Notice text=phrase!(i18n, fatal.was_cut_short)>
                    <SomeoneFell />
                </Notice>
            </When>
            {is_first.then(LearningButtons)}
            <VoiceNotice />
            <div class="small">
                // Hide these under a dialog, which shows the captions of its own sound check or rehearsal.
                <When holds=move || !dialogs_and_covers.dialog_is_open()>
                    <Caption channel=Channel::Rehearsal />
                    <SoundFailureMessage channel=Channel::Rehearsal />
                </When>
                <SoundFailureMessage channel=Channel::Sequence />
            </div>
            <div class="actions">
                <When holds=move || is_audible() && !must_check()>
                    <Button label=phrase!(i18n, device.check_sound) on_press=move || check_sound(conductor) />
                </When>
                <Button label=next_label primary=true on_press=next />
            </div>
        </Screen>
    }
}

#[component]
fn MurderUnderWay() -> impl IntoView {
    let (i18n, view, conductor, settings) = (use_i18n(), use_fatal().view, use_conductor(), use_settings());
    let is_paused = move || matches!(conductor.progress(Channel::Sequence), Progress::Paused(_));
    let repeat = move || conductor.repeat_line();
    let pause_label =
        move || if is_paused() { t_string!(i18n, common.resume) } else { t_string!(i18n, common.pause) };
    let watcher = move || {
        view.with(|view| Some(view.night_watcher().filter(|_| view.time == Time::Night)?.name.clone()))
    };
    let guide = move || match watcher() {
        Some(name) => text::play::watchers_part(i18n, &name, night_count(settings, &view.read())),
        None => t_string!(i18n, fatal.hands_off).into(),
    };
    let after_the_shout = move || conductor.skip_target(cue::cut_from);
    let after_the_strike =
        move || conductor.skip_target(narration::after_the_strike).filter(|_| watcher().is_some());
    // Ignore a double tap: the button for the shout appears where the one for the strike was.
    let skip_to = move |target: Option<usize>| {
        taps::ignore_briefly();
        target.into_iter().for_each(|target| conductor.send(Event::SkipTo(target)));
    };
    let shout_label = move || match watcher() {
        Some(_) => t_string!(i18n, fatal.wake_at_the_shout),
        None => t_string!(i18n, fatal.tap_after_shout),
    };
    view! {
        <Screen
            theme=theme(view.read_untracked().time)
            title=move || text::play::this_turn(i18n, &view.read())
            holder=guide
        >
            <div class="stage">
                <Caption channel=Channel::Sequence />
            </div>
            <BackgroundCaption channel=Channel::Sequence />
            <When holds=move || after_the_strike().is_some()>
                <Button
                    label=phrase!(i18n, fatal.strike_has_landed)
                    class="cut"
                    on_press=move || skip_to(after_the_strike())
                />
            </When>
            <When holds=move || after_the_shout().is_some()>
                <Button label=shout_label class="cut" on_press=move || skip_to(after_the_shout()) />
            </When>
            <When holds=is_paused>
                <PaceChoice />
                <div class="row">
                    <Button
                        label=phrase!(i18n, fatal.start_over)
                        on_press=move || conductor.send(Event::Stop(Channel::Sequence))
                    />
                    <SomeoneFell />
                </div>
            </When>
            <div class="actions">
                <p class="hint leads-on">
                    {move || (!is_paused()).then(|| t_string!(i18n, fatal.then_who_fell))}
                </p>
                <Button
                    label=pause_label
                    on_press=move || if is_paused() { repeat() } else { conductor.send(Event::PauseSequence) }
                />
                <Button label=phrase!(i18n, fatal.repeat_line) on_press=repeat />
            </div>
        </Screen>
    }
}
