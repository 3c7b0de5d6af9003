use super::ghost::GhostsButton;
use crate::conductor::Event;
use crate::cue::Line;
use crate::games::fatal::screens::board::{BoardFaces, TurnList};
use crate::games::fatal::screens::common::{OtherWayToVote, SkipToTheEnd};
use crate::games::fatal::screens::use_fatal;
use crate::games::fatal::{Action, Voting, WARNING_SECONDS, narration, text};
use crate::text::{t_string, use_i18n};
use crate::ui::components::{Art, Button, Screen, Theme, Timer, TitlePlace};
use crate::ui::conducting::use_conductor;
use crate::ui::parts::PauseButton;
use leptos::prelude::*;

const EXTRA_SECONDS: u32 = 30;

#[component]
pub fn DiscussionScreen() -> impl IntoView {
    let (i18n, game, conductor) = (use_i18n(), use_fatal(), use_conductor());
    let clock = conductor.clock;
    let record = game.view.read_untracked().history.last().cloned().unwrap_or_default();
    let news = move || {
        record.outcome.map(|outcome| text::board::outcome(i18n, outcome, |id| game.view.read().name(id)))
    };
    let mut said = narration::announcement(&game.view.read_untracked());
    // Leave out the witness's line, which has its own caption.
    said.retain(|&line| line != Line::Witness);
    let opening = move || {
        let lines: Vec<_> = said.iter().map(|&line| text::narration::line(i18n.get_locale(), line)).collect();
        format!("{}. {}", news().unwrap_or_default(), lines.join(" "))
    };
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
    let vote = move || match game.view.read().voting {
        Voting::Pointing => t_string!(i18n, fatal.vote_by_pointing),
        Voting::SecretBallots => t_string!(i18n, fatal.vote_by_ballot),
    };
    view! {
        <Screen theme=Theme::DEFAULT title=move || t_string!(i18n, fatal.who_did_it) holder=opening title_place=TitlePlace::Left>
            <div class="timepiece">
                <div class="warning" role="status">
                    {warning}
                </div>
                <Timer class="cue clock" seconds=move || clock.get().seconds />
            </div>
            <TurnList />
            {testimony}
            <BoardFaces />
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
        </Screen>
    }
}
