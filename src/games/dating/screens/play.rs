use super::codes::ScanningScreen;
use super::edition::ShownEdition;
use super::hand::HandOpener;
use super::menu::MenuButtons;
use super::pitch::{SpeakerChoice, SpeakersTurn};
use super::sound::{HostCaption, MusicButton};
use super::verdict::{ChoosingScreen, EndingScreen, LineupScreen, MatchScreen, SecretGuessScreen};
use crate::games::dating::{Game, PublicView, Stage, narration};
use crate::party::PlayerId;
use crate::ui::components::{Afresh, When};
use crate::ui::conducting::SpokenRules;
use crate::ui::parts::{Bar, UndoButton};
use crate::ui::state::{GameHandle, use_settings};
use leptos::prelude::*;

#[component]
pub fn DatingPlay() -> impl IntoView {
    let game = GameHandle::<Game>::provide()?;
    provide_context(ShownEdition(game.view.read_untracked().house_rules.edition));
    HandOpener::provide();
    let settings = use_settings();
    let has_time_for_rules = Memo::new(move |_| {
        narration::has_time_for_rules(&game.view.read())
            && !settings.with(|settings| settings.dating.quiet_host)
    });
    // The count has a large caption of its own.
    let has_caption = move || !matches!(game.view.read().stage, Stage::Choosing { .. });
    // Each screen, and with it each cover, mounts afresh.
    Some(view! {
        <Bar>
            <MenuButtons />
            <UndoButton />
            <MusicButton />
            <SpokenRules is_dealing=has_time_for_rules>
                <When holds=has_caption>
                    <HostCaption />
                </When>
            </SpokenRules>
        </Bar>
        <Afresh of=move || game.view.get() key=ScreenKey::of children=draw />
    })
}

/// A screen lasts for as long as this stays the same.
#[derive(PartialEq, Eq, Hash)]
enum ScreenKey {
    /// However many cards are face up, so that only the new one turns.
    Speech {
        speaker: PlayerId,
        confession: bool,
    },
    Stage(Stage),
}

impl ScreenKey {
    fn of(view: &PublicView) -> Self {
        match &view.speech {
            Some(speech) => Self::Speech { speaker: speech.player.id, confession: speech.confession },
            None => Self::Stage(view.stage.clone()),
        }
    }
}

fn draw(view: PublicView) -> AnyView {
    match view.stage {
        Stage::Scanning => view! { <ScanningScreen /> }.into_any(),
        Stage::Picking(_) | Stage::FourthCard(_) | Stage::Pitching { .. } => {
            view.speech.map(|speech| view! { <SpeakersTurn speech /> }).into_any()
        }
        Stage::ChoosingSpeaker { waiting } => view! { <SpeakerChoice waiting /> }.into_any(),
        Stage::Lineup { may_call_ballotage } => view! { <LineupScreen may_call_ballotage /> }.into_any(),
        Stage::Guessing(player) => view! { <SecretGuessScreen player /> }.into_any(),
        Stage::Choosing { pointers } => view! { <ChoosingScreen pointers /> }.into_any(),
        Stage::BetweenRounds { couple, next_suitor } => {
            view! { <MatchScreen couple=couple.map(|couple| *couple) next_suitor /> }.into_any()
        }
        Stage::Over => view! { <EndingScreen /> }.into_any(),
    }
}
