//! What the screens of a turn have in common.

use super::{UI, use_fatal};
use crate::draft::Answer;
use crate::games::fatal::narration::NightCount;
use crate::games::fatal::{Action, Game, OpenEntry, PublicView, Time, Voting, text};
use crate::party::{Player, PlayerId, Roster};
use crate::store::Settings;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::Screens;
use crate::ui::components::{Button, NameGrid, Notice, Screen, Theme, When};
use crate::ui::parts::use_rematch;
use crate::ui::state::{GameHandle, Route, Saved, use_notices, use_roster, use_router, use_settings};
use leptos::prelude::*;

pub const NIGHT: Theme = Theme("night");
pub const DAY: Theme = Theme("day");
pub const VOTE: Theme = Theme("vote");
pub const PRISON: Theme = Theme("prison");
pub const WITNESS: Theme = Theme("witness");

pub fn theme(time: Time) -> Theme {
    match time {
        Time::Night => NIGHT,
        Time::Day => DAY,
    }
}

pub fn picture(time: Time) -> &'static str {
    match time {
        Time::Night => "night",
        Time::Day => "day",
    }
}

/// A tap on a grid behind a cover.
pub fn tap_covered(game: GameHandle<Game>, answer: Answer) {
    let view = game.view.get_untracked();
    game.enter_covered(|entry| entry.tap(answer, &view));
}

/// A tap on a grid in front of the room.
pub fn tap_open(game: GameHandle<Game>, id: PlayerId) {
    let view = game.view.get_untracked();
    let mut entry = game.draft.get_untracked();
    entry.tap(id, &view);
    match entry.settled_vote(&view) {
        Some(vote) => game.act(vote),
        None => game.enter(|draft| *draft = entry),
    }
}

/// Someone dealt into the current game, as they look now.
pub fn player(id: PlayerId) -> Option<Player> {
    use_fatal().view.read_untracked().face(id)
}

/// How this game's nights are counted.
pub fn night_count(settings: Saved<Settings>, view: &PublicView) -> NightCount {
    settings.with(|settings| settings.night_count).in_game(view.form, &view.deck)
}

/// Deals again, unless the head count now makes it another game. It then leads to set-up, and says why.
pub fn use_checked_rematch() -> Callback<()> {
    let (view, roster, settings, router, notices) =
        (use_fatal().view, use_roster(), use_settings(), use_router(), use_notices());
    let rematch = use_rematch(&UI);
    Callback::new(move |()| {
        let (people, options) =
            (roster.with(Roster::present).len(), settings.with(|settings| settings.fatal.clone()));
        let last = view.read().form;
        let Some(form) = options.changed_form(people, last) else { return rematch.run(()) };
        router.go(Route::GamePage(Game::SETUP.address));
        notices.say(move |i18n| text::setup::another_game(i18n, form, &options, people));
    })
}

/// A screen for the whole room, which says who runs the tablet.
#[component]
pub fn PublicScreen(theme: Theme, #[prop(into)] title: Signal<String>, children: Children) -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_fatal().view);
    view! { <Screen theme title holder=move || text::play::keeper(i18n, &view.read()) children /> }
}

/// Everyone living, each in a fixed place. Those still waiting for the tablet can step up.
#[component]
pub fn WaitingPlayers(
    #[prop(into)] holder: Signal<PlayerId>,
    #[prop(into)] waiting: Signal<Vec<PlayerId>>,
    #[prop(into)] on_step_up: Callback<PlayerId>,
) -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_fatal().view);
    let label = move || t_string!(i18n, fatal.step_up);
    view! {
        <div class="queue">
            <p class="hint">{label}</p>
            <NameGrid
                label
                players=move || view.read().living()
                picked=move |id| id == holder.get()
                barred=move |id| !waiting.read().contains(&id)
                on_pick=on_step_up
            />
        </div>
    }
}

/// Goes on with a vote in the other way.
#[component]
pub fn OtherWayToVote(other: Voting, #[prop(optional)] class: &'static str) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    let label = move || match other {
        Voting::Pointing => t_string!(i18n, fatal.vote_by_pointing),
        Voting::SecretBallots => t_string!(i18n, fatal.vote_by_ballot),
    };
    view! { <Button label class on_press=move || game.act(Action::VoteBy(other)) /> }
}

/// Gives the tablet back to the room, from behind a cover that nobody is waiting for.
#[component]
pub fn NotNowButton() -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    view! {
        <Button
            label=phrase!(i18n, fatal.not_now)
            on_press=move || game.enter(|entry| *entry = OpenEntry::Nothing)
        />
    }
}

#[component]
pub fn SkipToTheEnd() -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    view! {
        <When holds=move || game.view.read().is_decided>
            <Notice text=phrase!(i18n, fatal.already_decided)>
                <Button
                    label=phrase!(i18n, fatal.skip_to_the_end)
                    on_press=move || game.act(Action::Concede)
                />
            </Notice>
        </When>
    }
}
