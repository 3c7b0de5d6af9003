use super::board::{Faces, Weekend};
use super::ghost::GhostsButton;
use super::staging::{OtherWayToVote, SkipToTheEnd};
use crate::cue::Line;
use crate::fatal::{Action, Voting, narration};
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{Art, Button, Mood, Screen, Timer};
use crate::ui::narrator::{WARNING_SECONDS, use_clock};
use crate::ui::parts::PauseButton;
use crate::ui::state::use_fatal;
use leptos::prelude::*;

const EXTRA_SECONDS: u32 = 30;

#[component]
pub fn Discussion() -> impl IntoView {
    let (i18n, table, clock) = (use_i18n(), use_fatal(), use_clock());
    let record = table.view.read_untracked().history.last().cloned().unwrap_or_default();
    let news = move || {
        record.outcome.map(|outcome| text::board::outcome(i18n, outcome, |id| table.view.read().name(id)))
    };
    let mut said = narration::announcement(&table.view.read_untracked());
    // The witness has a caption of their own.
    said.retain(|&line| line != Line::Witness);
    let opening = move || {
        let lines: Vec<_> = said.iter().map(|&line| text::narration::line(i18n.get_locale(), line)).collect();
        format!("{}. {}", news().unwrap_or_default(), lines.join(" "))
    };
    let warning = move || match clock.seconds.get() {
        0 => t_string!(i18n, common.time_is_up),
        _ if clock.is_paused() => t_string!(i18n, common.paused),
        1..=WARNING_SECONDS => t_string!(i18n, narration.TimeNearlyUp),
        _ if table.view.read().form.has_butler() => "",
        _ => t_string!(i18n, fatal.vote_at_zero),
    };
    let testimony = (!record.testimony.is_empty()).then(|| {
        view! {
            <p class="testimony">
                <Art name="witness" />
                <span>{move || text::board::testimony(i18n, &table.view.read(), &record.testimony)}</span>
            </p>
        }
    });
    let vote = move || match table.view.read().voting {
        Voting::Pointing => t_string!(i18n, fatal.vote_by_pointing),
        Voting::SecretBallots => t_string!(i18n, fatal.vote_by_ballot),
    };
    view! {
        <Screen mood=Mood::Mansion title=move || t_string!(i18n, fatal.who_did_it) holder=opening>
            <div class="timepiece">
                <div class="warning" role="status">
                    {warning}
                </div>
                <Timer class="cue clock" seconds=clock.seconds />
            </div>
            <Weekend />
            {testimony}
            <Faces />
            <SkipToTheEnd />
            <div class="actions">
                <GhostsButton />
                <PauseButton />
                <Button
                    label=move || t_string!(i18n, fatal.add_seconds, seconds = EXTRA_SECONDS)
                    on_press=move || clock.add(EXTRA_SECONDS)
                />
                <OtherWayToVote />
                <Button label=vote primary=true on_press=move || table.act(Action::Continue) />
            </div>
        </Screen>
    }
}
