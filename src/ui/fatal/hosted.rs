//! A night or a day with the tablet as host.

use super::staging::{mood, picture};
use super::teaching::Teaching;
use crate::cue::Script;
use crate::fatal::narration::{self, WALK_MS};
use crate::fatal::{Form, Time};
use crate::platform::{chance, page};
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{Button, Label, Lead, Scene, Screen, use_overlays};
use crate::ui::narrator::{Caption, Part, Progress, TroubleMessage, Voice, use_narrator};
use crate::ui::parts::{PaceChoice, VoiceNotice, check_sound};
use crate::ui::state::{use_fatal, use_settings};
use leptos::prelude::*;
use rand::RngExt;

#[component]
pub fn HostedMurder(again: bool) -> impl IntoView {
    let (view, settings, narrator) = (use_fatal().view, use_settings(), use_narrator());
    let script = Callback::new(move |()| {
        let (count, pace) = settings.with(|settings| (settings.night_count, settings.pace));
        narration::murder(&view.read(), count, pace, chance().random_range(WALK_MS))
    });
    let is_under_way =
        move || !matches!(narrator.progress(Part::Murder), Progress::Idle | Progress::Stopped(_));
    view! {
        <Show when=is_under_way fallback=move || view! { <Ready again script /> }>
            <UnderWay script />
        </Show>
    }
}

#[component]
fn Ready(again: bool, script: Callback<(), Script>) -> impl IntoView {
    let (i18n, view, narrator, overlays) = (use_i18n(), use_fatal().view, use_narrator(), use_overlays());
    let (form, time, is_first) = view.with_untracked(|view| (view.form, view.time, view.turn == 1));
    let guide = move || match (time, form) {
        (Time::Day, _) => t_string!(i18n, fatal.day_guide),
        (Time::Night, Form::Table) => t_string!(i18n, fatal.table_night_guide),
        (Time::Night, _) => t_string!(i18n, fatal.mansion_night_guide),
    };
    let is_audible = move || !matches!(narrator.voice.get(), Voice::Muted | Voice::Missing);
    let must_check = move || is_first && is_audible() && !narrator.sound_checked.get();
    let next_label = move || match time {
        _ if must_check() => t_string!(i18n, device.check_sound),
        _ if narrator.voice.get() == Voice::Muted => t_string!(i18n, fatal.begin_without_sound),
        Time::Night => t_string!(i18n, fatal.begin_night),
        Time::Day => t_string!(i18n, fatal.begin_day),
    };
    let next = move || {
        if must_check() {
            check_sound(narrator);
            narrator.sound_checked.set(true);
            page::ignore_taps_briefly();
        } else {
            narrator.play(Part::Murder, script.run(()));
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
            <Lead text=guide />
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
                <Button
                    label=next_label
                    primary=true
                    disabled=move || narrator.voice.get() == Voice::Missing
                    on_press=next
                />
            </div>
        </Screen>
    }
}

#[component]
fn UnderWay(script: Callback<(), Script>) -> impl IntoView {
    let (i18n, view, narrator) = (use_i18n(), use_fatal().view, use_narrator());
    let is_paused = move || matches!(narrator.progress(Part::Murder), Progress::Paused(_));
    let repeat = move || narrator.repeat(Part::Murder, script.run(()));
    let pause_label =
        move || if is_paused() { t_string!(i18n, common.resume) } else { t_string!(i18n, common.pause) };
    let cut_leads_to = move || narrator.cut_leads_to(Part::Murder);
    let cut = move || cut_leads_to().into_iter().for_each(|next| narrator.play_from(Part::Murder, next));
    view! {
        <Screen
            mood=mood(view.read_untracked().time)
            title=move || text::fatal::this_turn(i18n, &view.read())
            holder=move || t_string!(i18n, fatal.hands_off)
        >
            <div class="stage">
                <Caption part=Part::Murder />
            </div>
            <Show when=move || cut_leads_to().is_some()>
                <Button label=move || t_string!(i18n, fatal.tap_after_shout) class="cut" on_press=cut />
            </Show>
            <Show when=is_paused>
                <PaceChoice />
                <Button
                    label=move || t_string!(i18n, fatal.start_over)
                    on_press=move || narrator.stop(Part::Murder)
                />
            </Show>
            <div class="actions">
                <Button
                    label=pause_label
                    on_press=move || if is_paused() { repeat() } else { narrator.pause(Part::Murder) }
                />
                <Button label=move || t_string!(i18n, fatal.repeat_line) on_press=repeat />
            </div>
        </Screen>
    }
}
