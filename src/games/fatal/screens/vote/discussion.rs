use super::ghost::GhostsButton;
use crate::conductor::Event;
use crate::cue::Line;
use crate::games::fatal::screens::board::TurnList;
use crate::games::fatal::screens::common::{OtherWayToVote, SkipToTheEnd};
use crate::games::fatal::screens::use_fatal;
use crate::games::fatal::{Action, PublicView, Voting, WARNING_SECONDS, narration, text};
use crate::text::{I18n, t_string, use_i18n};
use crate::ui::components::{Art, Button, Timer};
use crate::ui::conducting::use_conductor;
use crate::ui::parts::PauseButton;
use leptos::prelude::*;

const EXTRA_SECONDS: u32 = 30;

/// The news, and what the host says of it.
pub fn opening(i18n: I18n, view: &PublicView) -> String {
    let outcome = view.history.last().and_then(|record| record.outcome);
    let news = outcome.map(|outcome| text::board::outcome(i18n, outcome, |id| view.name(id)));
    // Leave out the witness's line, which has its own caption.
    let said = narration::announcement(view).into_iter().filter(|&line| line != Line::Witness);
    let lines: Vec<_> = said.map(|line| text::narration::line(i18n.get_locale(), line)).collect();
    format!("{}. {}", news.unwrap_or_default(), lines.join(" "))
}

/// The clock, the turns and any testimony.
#[component]
pub fn AboveDiscussion() -> impl IntoView {
    let (i18n, game, clock) = (use_i18n(), use_fatal(), use_conductor().clock);
    let record = game.view.read_untracked().history.last().cloned().unwrap_or_default();
    let warning = move || match clock.get().seconds {
        0 => t_string!(i18n, common.time_is_up),
        _ if clock.get().is_paused => t_string!(i18n, common.paused),
        1..=WARNING_SECONDS => t_string!(i18n, narration.TimeNearlyUp),
        _ if game.view.read().form.has_butler() => "",
        _ => t_string!(i18n, fatal.vote_at_zero),
    };
    let testimony = (!record.testimony.is_empty()).then(|| {
        view! {
            <p class="testimony">
                <Art class="testimony-art" name="witness" />
                <span>{move || text::board::testimony(i18n, &game.view.read(), &record.testimony)}</span>
            </p>
        }
    });
    view! {
        <div class="timepiece">
            <div class="warning" role="status">
                {warning}
            </div>
            <Timer class="cue clock" seconds=move || clock.get().seconds />
        </div>
        <TurnList />
        {testimony}
    }
}

#[component]
pub fn DiscussionActions() -> impl IntoView {
    let (i18n, game, conductor) = (use_i18n(), use_fatal(), use_conductor());
    let vote = move || match game.view.read().voting {
        Voting::Pointing => t_string!(i18n, fatal.vote_by_pointing),
        Voting::SecretBallots => t_string!(i18n, fatal.vote_by_ballot),
    };
    view! {
        <SkipToTheEnd />
        <div class="actions">
            <GhostsButton />
            <PauseButton />
            <Button
                label=move || t_string!(i18n, fatal.add_seconds, seconds = EXTRA_SECONDS)
                on_press=move || conductor.send(Event::AddSeconds(EXTRA_SECONDS))
            />
            <OtherWayToVote />
            <Button label=vote primary=true on_press=move || game.act(Action::Continue) />
        </div>
    }
}
