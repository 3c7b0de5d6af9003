//! A night or a day with the tablet as host.

use super::staging::{mood, picture};
use super::teaching::Teaching;
use crate::cue;
use crate::fatal::{Action, Time, narration};
use crate::platform::taps;
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{Button, Label, Lead, Notice, Scene, Screen, use_overlays};
use crate::ui::narrator::{BedCaption, Caption, Part, Progress, TroubleMessage, use_narrator};
use crate::ui::parts::{PaceChoice, VoiceNotice, check_sound};
use crate::ui::state::use_fatal;
use leptos::prelude::*;

#[component]
pub fn HostedMurder(again: bool) -> impl IntoView {
    let narrator = use_narrator();
    let is_under_way =
        move || !matches!(narrator.progress(Part::Murder), Progress::Idle | Progress::Stopped(_));
    view! {
        <Show when=is_under_way fallback=move || view! { <Ready again /> }>
            <UnderWay />
        </Show>
    }
}

#[component]
fn SomeoneFell() -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    view! {
        <Button
            label=move || t_string!(i18n, fatal.someone_fell)
            on_press=move || table.act(Action::ScriptEnded)
        />
    }
}

#[component]
fn Ready(again: bool) -> impl IntoView {
    let (i18n, table, narrator, overlays) = (use_i18n(), use_fatal(), use_narrator(), use_overlays());
    let view = table.view;
    let (time, is_first) = view.with_untracked(|view| (view.time, view.turn == 1));
    let is_audible = move || !narrator.is_muted();
    let must_check = move || is_first && is_audible() && !narrator.sound_checked.get();
    let next_label = move || match time {
        _ if must_check() => t_string!(i18n, device.check_sound),
        time => text::fatal::begin(i18n, time, narrator.is_muted()),
    };
    let next = move || {
        if must_check() {
            check_sound(narrator);
            narrator.sound_checked.set(true);
            taps::ignore_briefly();
        } else {
            narrator.play(Part::Murder, narrator.murder_script(&view.read()));
        }
    };
    view! {
        <Screen
            mood=mood(time)
            title=move || text::fatal::this_turn(i18n, &view.read())
            holder=move || t_string!(i18n, fatal.put_tablet_down)
        >
            <Scene art=picture(time) />
            {again.then(|| view! { <Label text=move || t_string!(i18n, fatal.played_again) /> })}
            <Lead text=move || text::fatal::briefing(i18n, &view.read(), time, narrator.night_count(&view.read())) />
            <Show when=move || table.draft.read().has_begun>
                <Notice text=move || t_string!(i18n, fatal.was_cut_short)>
                    <SomeoneFell />
                </Notice>
            </Show>
            {is_first.then(Teaching)}
            <VoiceNotice />
            <div class="small">
                // A dialog's own sound check or rehearsal has its own captions.
                <Show when=move || !overlays.dialog_is_open()>
                    <Caption part=Part::Aside />
                    <TroubleMessage part=Part::Aside />
                </Show>
                <TroubleMessage part=Part::Murder />
            </div>
            <div class="actions">
                <Show when=move || is_audible() && !must_check()>
                    <Button
                        label=move || t_string!(i18n, device.check_sound)
                        on_press=move || check_sound(narrator)
                    />
                </Show>
                <Button label=next_label primary=true on_press=next />
            </div>
        </Screen>
    }
}

#[component]
fn UnderWay() -> impl IntoView {
    let (i18n, view, narrator) = (use_i18n(), use_fatal().view, use_narrator());
    let is_paused = move || matches!(narrator.progress(Part::Murder), Progress::Paused(_));
    let repeat = move || narrator.repeat(Part::Murder, narrator.murder_script(&view.read()));
    let pause_label =
        move || if is_paused() { t_string!(i18n, common.resume) } else { t_string!(i18n, common.pause) };
    let watcher = move || {
        view.with(|view| Some(view.night_watcher().filter(|_| view.time == Time::Night)?.name.clone()))
    };
    let guide = move || match watcher() {
        Some(name) => text::fatal::watchers_part(i18n, &name, narrator.night_count(&view.read())),
        None => t_string!(i18n, fatal.hands_off).into(),
    };
    let after_the_shout = move || narrator.skip(Part::Murder, cue::cut_from);
    let after_the_strike =
        move || narrator.skip(Part::Murder, narration::after_the_strike).filter(|_| watcher().is_some());
    // The two taps follow one another in the same place.
    let skip_to = move |step: Option<usize>| {
        taps::ignore_briefly();
        step.into_iter().for_each(|step| narrator.play_from(Part::Murder, step));
    };
    // The count can also start by itself, and a tap meant for the strike must not wake the room.
    let awaits_the_strike = Memo::new(move |_| after_the_strike().is_some());
    Effect::watch(
        move || awaits_the_strike.get(),
        |&awaits, _, _| _ = (!awaits).then(taps::ignore_after_surprise),
        false,
    );
    let shout_label = move || match watcher() {
        Some(_) => t_string!(i18n, fatal.wake_at_the_shout),
        None => t_string!(i18n, fatal.tap_after_shout),
    };
    view! {
        <Screen
            mood=mood(view.read_untracked().time)
            title=move || text::fatal::this_turn(i18n, &view.read())
            holder=guide
        >
            <div class="stage">
                <Caption part=Part::Murder />
            </div>
            <BedCaption part=Part::Murder />
            <Show when=move || after_the_strike().is_some()>
                <Button
                    label=move || t_string!(i18n, fatal.strike_has_landed)
                    class="cut"
                    on_press=move || skip_to(after_the_strike())
                />
            </Show>
            <Show when=move || after_the_shout().is_some()>
                <Button label=shout_label class="cut" on_press=move || skip_to(after_the_shout()) />
            </Show>
            <Show when=is_paused>
                <PaceChoice />
                <div class="row">
                    <Button
                        label=move || t_string!(i18n, fatal.start_over)
                        on_press=move || narrator.stop(Part::Murder)
                    />
                    <SomeoneFell />
                </div>
            </Show>
            <div class="actions">
                <p class="hint leads-on">{move || (!is_paused()).then(|| t_string!(i18n, fatal.then_who_fell))}</p>
                <Button
                    label=pause_label
                    on_press=move || if is_paused() { repeat() } else { narrator.pause(Part::Murder) }
                />
                <Button label=move || t_string!(i18n, fatal.repeat_line) on_press=repeat />
            </div>
        </Screen>
    }
}
