use super::ghost::GhostsButton;
use super::question::ButlersQuestion;
use crate::conductor::{Channel, Event};
use crate::cue::{Line, spoken};
use crate::games::fatal::discussion::{self, WARNING_SECONDS};
use crate::games::fatal::screens::board::TurnList;
use crate::games::fatal::screens::common::{OtherWayToVote, SkipToTheEnd};
use crate::games::fatal::screens::use_fatal;
use crate::games::fatal::{Action, PublicView, Stage, Voting, text};
use crate::platform::taps;
use crate::text::{I18n, phrase, t_string, use_i18n};
use crate::ui::components::{Art, Button, Timer, When};
use crate::ui::conducting::use_conductor;
use crate::ui::parts::PauseButton;
use crate::ui::state::use_settings;
use leptos::prelude::*;

const EXTRA_SECONDS: u32 = 30;

/// The news, and where the story stands.
pub fn opening(i18n: I18n, view: &PublicView) -> String {
    let news =
        view.record().outcome.map(|outcome| text::board::outcome(i18n, view, outcome, |id| view.name(id)));
    let lines: Vec<_> =
        discussion::opening(view).into_iter().map(|line| text::narration::line(i18n, line)).collect();
    let witness = (view.stage == Stage::Testimony).then(|| text::narration::line(i18n, Line::Witness));
    let news = format!("{}.", news.unwrap_or_default());
    text::play::to_say(
        i18n,
        view,
        witness.into_iter().chain([&*news]).chain(lines).collect::<Vec<_>>().join(" "),
    )
}

/// How many have voted and how many may, while ballots are being taken.
fn ballots_cast(view: &PublicView) -> Option<(usize, usize)> {
    let voters = view.living().len();
    Some((voters - view.open_ballot.as_ref()?.waiting.len(), voters))
}

/// The discussion's clock, for the top corner of a screen.
#[component]
pub fn DiscussionClock() -> impl IntoView {
    let (i18n, view, clock) = (use_i18n(), use_fatal().view, use_conductor().clock);
    let warning = move || match clock.get().seconds {
        0 => t_string!(i18n, common.time_is_up),
        _ if clock.get().is_paused => t_string!(i18n, common.paused),
        1..=WARNING_SECONDS => text::narration::line(i18n, Line::TimeNearlyUp),
        _ if view.read().form.has_butler() || view.read().has_every_ballot() => "",
        _ if view.read().open_ballot.is_some() => t_string!(i18n, fatal.last_ballots_at_zero),
        _ => t_string!(i18n, fatal.vote_at_zero),
    };
    view! {
        <div class="timepiece">
            <div class="warning" role="status">
                {warning}
            </div>
            <Timer class="cue clock" seconds=move || clock.get().seconds />
        </div>
    }
}

/// The clock, the turns, any testimony and the butler's question.
#[component]
pub fn AboveDiscussion() -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_fatal().view);
    let named = view.read_untracked().record().testimony.clone();
    let testimony = (!named.is_empty()).then(|| {
        view! {
            <p class="testimony">
                <Art class="testimony-art" name="witness" />
                <span>
                    <span class="testimony-words">
                        {move || text::board::testimony(i18n, &view.read(), &named)}
                    </span>
                    " "
                    <span class="eye-key">{phrase!(i18n, fatal.eye_gives_the_turns)}</span>
                </span>
            </p>
        }
    });
    let guide = move || {
        let (cast, voters) = ballots_cast(&view.read())?;
        let count = t_string!(i18n, fatal.ballots_cast, cast, voters);
        Some(format!("{} {count}", t_string!(i18n, fatal.vote_while_talking)))
    };
    view! {
        <DiscussionClock />
        <TurnList />
        {testimony}
        <ButlersQuestion />
        <When holds=move || view.read().open_ballot.is_some()>
            <p class="ballot-guide" role="status">
                {guide}
            </p>
        </When>
    }
}

#[component]
pub fn DiscussionActions() -> impl IntoView {
    let (i18n, game, conductor, settings) = (use_i18n(), use_fatal(), use_conductor(), use_settings());
    let ballots = Memo::new(move |_| ballots_cast(&game.view.read()));
    let end = move || match ballots.get() {
        None => t_string!(i18n, fatal.vote_by_pointing),
        Some((cast, voters)) if cast == voters => t_string!(i18n, fatal.count_the_ballots),
        Some(_) => t_string!(i18n, fatal.end_the_discussion),
    };
    let collect_ballots = move || {
        // The buttons change under the finger.
        taps::ignore_briefly();
        game.act(Action::CollectBallots);
        let wanted = settings.with(|settings| discussion::seconds(&game.view.read(), settings));
        conductor.send(Event::AddSeconds(wanted.saturating_sub(conductor.clock.get().seconds)));
        if !game.view.read().form.has_butler() {
            conductor.play(Channel::Announcement, spoken(&[Line::VoteWhileTalking]));
        }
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
            <When holds=move || ballots.get().is_none()>
                <Button label=phrase!(i18n, fatal.vote_by_ballot) on_press=collect_ballots />
            </When>
            <When holds=move || matches!(ballots.get(), Some((0, _)))>
                <OtherWayToVote other=Voting::Pointing />
            </When>
            <Button label=end primary=true on_press=move || game.act(Action::Continue) />
        </div>
    }
}
