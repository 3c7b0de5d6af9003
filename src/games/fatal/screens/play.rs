use super::deal::DealScreen;
use super::ending::EndingScreen;
use super::menu::MenuButtons;
use super::murder::{
    ButlerTurn, ConfirmVictimScreen, DiscoveryScreen, FoulScreen, HostedMurder, WhoFellScreen,
};
use super::vote::{
    BallotScreen, DebateScreen, EarlyBallot, GhostsGuess, PleaScreen, SentenceScreen, TestimonyScreen,
    VerdictScreen,
};
use crate::games::fatal::{Game, PublicView, Stage};
use crate::party::PlayerId;
use crate::ui::components::Afresh;
use crate::ui::conducting::SpokenRules;
use crate::ui::parts::{Bar, UndoButton};
use crate::ui::state::GameHandle;
use leptos::prelude::*;

#[component]
pub fn FatalPlay() -> impl IntoView {
    let game = GameHandle::<Game>::provide()?;
    // Apart, so that taps on a draft do not send `step` to the back of the view's readers. A screen that is
    // leaving then goes before its tiles are updated, which would take a fifth as long again.
    let stepped_up = Memo::new(move |_| game.draft.read().stepped_up());
    let step = Memo::new(move |_| Step::of(&game.view.read(), stepped_up.get()));
    // Whoever taps their own face already holds the tablet, so their cover need not ask again.
    let has_stepped_up = StoredValue::new(false);
    let draw = move |step: Step| step.draw(has_stepped_up);
    // Each screen, and with it each cover, mounts afresh.
    Some(view! {
        <Bar>
            <MenuButtons />
            <UndoButton />
            <SpokenRules is_dealing=move || matches!(game.view.read().stage, Stage::Deal { .. }) />
        </Bar>
        <Afresh of=move || step.get() key=Step::screen_key children=draw />
    })
}

/// All that decides which screen is shown.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Step {
    stage: Stage,
    /// Whoever has the tablet to themselves.
    holder: Option<PlayerId>,
    is_ghost: bool,
    butler: Option<PlayerId>,
}

/// A screen lasts for as long as this stays the same.
#[derive(PartialEq, Eq, Hash)]
enum ScreenKey {
    Deal,
    /// From the first cue to the shout, so that the butler's cover stays as it is.
    ButlerTurn(PlayerId),
    /// The discussion, and the votes that follow it in front of the room.
    Debate {
        butler: Option<PlayerId>,
    },
    OneStep(Step),
}

impl Step {
    fn of(view: &PublicView, stepped_up: Option<PlayerId>) -> Self {
        Self {
            stage: view.stage.clone(),
            holder: view.holder(stepped_up),
            is_ghost: stepped_up.is_some_and(|id| view.ghosts.contains(&id)),
            butler: view.butler.as_ref().map(|butler| butler.id),
        }
    }

    fn screen_key(&self) -> ScreenKey {
        match (&self.stage, self.holder, self.butler) {
            (Stage::Deal { .. }, ..) => ScreenKey::Deal,
            (Stage::Murder { .. } | Stage::Struck, _, Some(butler)) => ScreenKey::ButlerTurn(butler),
            (Stage::Discussion | Stage::Pointing { .. } | Stage::Youngest { .. }, None, butler) => {
                ScreenKey::Debate { butler }
            }
            _ => ScreenKey::OneStep(self.clone()),
        }
    }

    fn draw(self, has_stepped_up: StoredValue<bool>) -> AnyView {
        match (self.stage, self.holder) {
            (Stage::Deal { .. }, _) => view! { <DealScreen /> }.into_any(),
            (Stage::Murder { again }, _) if self.butler.is_none() => {
                view! { <HostedMurder again /> }.into_any()
            }
            (Stage::Murder { .. } | Stage::Struck, _) => view! { <ButlerTurn /> }.into_any(),
            (Stage::Naming, _) => view! { <WhoFellScreen /> }.into_any(),
            (Stage::Confirming { victim, swap_choices }, _) => {
                view! { <ConfirmVictimScreen victim swap_choices /> }.into_any()
            }
            (Stage::Foul(named), _) => view! { <FoulScreen named /> }.into_any(),
            (Stage::Discovery { outcome, freed }, _) => {
                view! { <DiscoveryScreen outcome freed /> }.into_any()
            }
            (Stage::Testimony, _) => view! { <TestimonyScreen /> }.into_any(),
            (Stage::Plea { poll, speaker }, _) => view! { <PleaScreen poll speaker /> }.into_any(),
            (Stage::Discussion, Some(voter)) if !self.is_ghost => {
                view! { <EarlyBallot voter has_stepped_up /> }.into_any()
            }
            (Stage::Discussion | Stage::Verdict { .. }, Some(ghost)) => {
                view! { <GhostsGuess ghost /> }.into_any()
            }
            (Stage::Discussion | Stage::Pointing { .. } | Stage::Youngest { .. }, _) => {
                view! { <DebateScreen has_stepped_up /> }.into_any()
            }
            (Stage::Ballot { poll, totals, waiting, .. }, holder) => {
                let voter = holder.unwrap_or(waiting[0]);
                view! { <BallotScreen poll totals voter waiting has_stepped_up /> }.into_any()
            }
            (Stage::Sentence { chosen, totals }, _) => view! { <SentenceScreen chosen totals /> }.into_any(),
            (Stage::Verdict { chosen }, None) => view! { <VerdictScreen chosen /> }.into_any(),
            (Stage::Over(story), _) => view! { <EndingScreen story /> }.into_any(),
        }
    }
}
