use super::deal::DealScreen;
use super::ending::EndingScreen;
use super::menu::MenuButtons;
use super::murder::{
    ButlerTurn, ConfirmVictimScreen, DiscoveryScreen, FoulScreen, HostedMurder, WhoFellScreen,
};
use super::vote::{
    BallotScreen, DiscussionScreen, GhostsGuess, PointingScreen, SentenceScreen, TieBreakScreen,
    VerdictScreen,
};
use crate::games::fatal::{Game, PublicView, Stage};
use crate::party::PlayerId;
use crate::ui::conducting::SpokenRules;
use crate::ui::parts::{Bar, UndoButton};
use crate::ui::state::GameHandle;
use leptos::prelude::*;

#[component]
pub fn FatalPlay() -> impl IntoView {
    let game = GameHandle::<Game>::provide()?;
    let screen_key = Memo::new(move |_| ScreenKey::of(&game.view.read(), game.draft.read().stepped_up()));
    // Whoever taps their own face already holds the tablet, so their cover need not ask again.
    let has_stepped_up = StoredValue::new(false);
    let draw = move |screen_key: ScreenKey| screen_key.draw(has_stepped_up);
    // Keyed, so that each screen, and with it each cover, mounts afresh.
    Some(view! {
        <Bar>
            <MenuButtons />
            <UndoButton />
            <SpokenRules is_dealing=move || matches!(game.view.read().stage, Stage::Deal { .. }) />
        </Bar>
        <For each=move || [screen_key.get()] key=ScreenKey::clone children=draw />
    })
}

/// A screen lasts for as long as this stays the same.
#[derive(Clone, PartialEq, Eq, Hash)]
enum ScreenKey {
    /// From the first cue to the shout, so that the butler's cover stays as it is.
    ButlerTurn,
    /// With whoever has the tablet to themselves.
    Stage(Stage, Option<PlayerId>),
}

impl ScreenKey {
    fn of(view: &PublicView, stepped_up: Option<PlayerId>) -> Self {
        match view.stage {
            Stage::Murder { .. } | Stage::Struck if view.form.has_butler() => Self::ButlerTurn,
            _ => Self::Stage(view.stage.clone(), view.holder(stepped_up)),
        }
    }

    fn draw(self, has_stepped_up: StoredValue<bool>) -> AnyView {
        let Self::Stage(stage, holder) = self else { return view! { <ButlerTurn /> }.into_any() };
        match (stage, holder) {
            (Stage::Deal { player, waiting }, _) => {
                view! { <DealScreen holder=holder.unwrap_or(player.id) waiting /> }.into_any()
            }
            (Stage::Murder { again }, _) => view! { <HostedMurder again /> }.into_any(),
            (Stage::Struck, _) => view! { <ButlerTurn /> }.into_any(),
            (Stage::Naming, _) => view! { <WhoFellScreen /> }.into_any(),
            (Stage::Confirming { victim, swap_choices }, _) => {
                view! { <ConfirmVictimScreen victim swap_choices /> }.into_any()
            }
            (Stage::Foul(named), _) => view! { <FoulScreen named /> }.into_any(),
            (Stage::Discovery { outcome, freed }, _) => {
                view! { <DiscoveryScreen outcome freed /> }.into_any()
            }
            (Stage::Discussion | Stage::Verdict { .. }, Some(ghost)) => {
                view! { <GhostsGuess ghost /> }.into_any()
            }
            (Stage::Discussion, None) => view! { <DiscussionScreen /> }.into_any(),
            (Stage::Pointing { poll, totals }, _) => view! { <PointingScreen poll totals /> }.into_any(),
            (Stage::Ballot { poll, totals, waiting, kiss_choices }, _) => {
                let voter = holder.unwrap_or(waiting[0]);
                view! { <BallotScreen poll totals voter waiting kiss_choices has_stepped_up /> }.into_any()
            }
            (Stage::Youngest { poll, totals }, _) => view! { <TieBreakScreen poll totals /> }.into_any(),
            (Stage::Sentence { chosen, totals }, _) => view! { <SentenceScreen chosen totals /> }.into_any(),
            (Stage::Verdict { chosen }, None) => view! { <VerdictScreen chosen /> }.into_any(),
            (Stage::Over(story), _) => view! { <EndingScreen story /> }.into_any(),
        }
    }
}
