use super::staging::{Announcement, PublicScreen};
use crate::fatal::Action;
use crate::text::{t_string, use_i18n};
use crate::ui::components::{Button, Mood, Scene, Timer};
use crate::ui::narrator::{WARNING_SECONDS, use_clock};
use crate::ui::parts::PauseButton;
use crate::ui::state::use_fatal;
use leptos::prelude::*;

const EXTRA_SECONDS: u32 = 30;

#[component]
pub fn Discussion() -> impl IntoView {
    let (i18n, table, clock) = (use_i18n(), use_fatal(), use_clock());
    let warning = move || match clock.seconds.get() {
        0 => t_string!(i18n, common.time_is_up),
        _ if clock.is_paused() => t_string!(i18n, common.paused),
        1..=WARNING_SECONDS => t_string!(i18n, narration.TimeNearlyUp),
        _ => "",
    };
    view! {
        <PublicScreen mood=Mood::Vote title=move || t_string!(i18n, fatal.who_did_it)>
            <Scene art="vote" />
            <Timer class="cue clock" seconds=clock.seconds />
            <div class="lead warning" role="status">
                {warning}
            </div>
            <Announcement />
            <div class="actions">
                <PauseButton />
                <Button
                    label=move || t_string!(i18n, fatal.add_seconds, seconds = EXTRA_SECONDS)
                    on_press=move || clock.add(EXTRA_SECONDS)
                />
                <Button
                    label=move || t_string!(i18n, fatal.vote_now)
                    primary=true
                    on_press=move || table.act(Action::Continue)
                />
            </div>
        </PublicScreen>
    }
}
