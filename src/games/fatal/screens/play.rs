use super::deal::DealScreen;
use super::ending::EndingScreen;
use super::menu::MenuButtons;
use super::murder::{
    ButlerTurn, ConfirmVictimScreen, DiscoveryScreen, FoulScreen, HostedMurder, WhoFellScreen,
};
use super::vote::{BallotScreen, DebateScreen, GhostsGuess, SentenceScreen, VerdictScreen};
use crate::games::fatal::{Game, PublicView, Stage};
use crate::party::PlayerId;
use crate::ui::conducting::SpokenRules;
use crate::ui::parts::{Bar, UndoButton};
use crate::ui::state::GameHandle;
use leptos::prelude::*;

#[component]
pub fn FatalPlay() -> impl IntoView {
    let game = GameHandle::<Game>::provide()?;
    // Apart, so that the key stays first among the view's readers and a screen goes before it is updated.
    let stepped_up = Memo::new(move |_| game.draft.read().stepped_up());
    let screen_key = Memo::new(move |_| ScreenKey::of(&game.view.read(), stepped_up.get()));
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
    Deal,
    /// From the first cue to the shout, so that the butler's cover stays as it is.
    ButlerTurn,
    /// The discussion, and the votes that follow it in front of the room.
    Debate,
    /// With whoever has the tablet to themselves.
    Stage(Stage, Option<PlayerId>),
}

impl ScreenKey {
    fn of(view: &PublicView, stepped_up: Option<PlayerId>) -> Self {
        match (&view.stage, view.holder(stepped_up)) {
            (Stage::Deal { .. }, _) => Self::Deal,
            (Stage::Murder { .. } | Stage::Struck, _) if view.form.has_butler() => Self::ButlerTurn,
            (Stage::Discussion, None) | (Stage::Pointing { .. } | Stage::Youngest { .. }, _) => Self::Debate,
            (stage, holder) => Self::Stage(stage.clone(), holder),
        }
    }

    fn draw(self, has_stepped_up: StoredValue<bool>) -> AnyView {
        let (stage, holder) = match self {
            Self::Deal => return view! { <DealScreen /> }.into_any(),
            Self::ButlerTurn => return view! { <ButlerTurn /> }.into_any(),
            Self::Debate => return view! { <DebateScreen /> }.into_any(),
            Self::Stage(stage, holder) => (stage, holder),
        };
        match (stage, holder) {
            (Stage::Deal { .. }, _) => Self::Deal.draw(has_stepped_up),
            (Stage::Murder { again }, _) => view! { <HostedMurder again /> }.into_any(),
            (Stage::Struck, _) => Self::ButlerTurn.draw(has_stepped_up),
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
            (Stage::Discussion | Stage::Pointing { .. } | Stage::Youngest { .. }, _) => {
                Self::Debate.draw(has_stepped_up)
            }
            (Stage::Ballot { poll, totals, waiting, kiss_choices }, _) => {
                let voter = holder.unwrap_or(waiting[0]);
                view! { <BallotScreen poll totals voter waiting kiss_choices has_stepped_up /> }.into_any()
            }
            (Stage::Sentence { chosen, totals }, _) => view! { <SentenceScreen chosen totals /> }.into_any(),
            (Stage::Verdict { chosen }, None) => view! { <VerdictScreen chosen /> }.into_any(),
            (Stage::Over(story), _) => view! { <EndingScreen story /> }.into_any(),
        }
    }
}
