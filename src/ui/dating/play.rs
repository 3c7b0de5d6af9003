use super::choosing::{Choosing, Guessing, Lineup};
use super::codes::Scanning;
use super::couple::BetweenRounds;
use super::menu::Tools;
use super::pitch::{Floor, Speaking};
use super::scores::Ending;
use crate::dating::{Game, PublicView, Stage, narration};
use crate::party::PlayerId;
use crate::ui::narrator::SpokenRules;
use crate::ui::parts::{Bar, MusicButton, UndoButton};
use crate::ui::state::Table;
use leptos::prelude::*;

#[component]
pub fn DatingPlay() -> impl IntoView {
    let table = Table::<Game>::provide()?;
    // Keyed, so that each screen, and with it each cover, mounts afresh.
    Some(view! {
        <Bar>
            <Tools />
            <UndoButton />
            <SpokenRules is_dealing=move || narration::has_time_for_rules(&table.view.read()) />
            <MusicButton />
        </Bar>
        <For each=move || [table.view.get()] key=Showing::of children=draw />
    })
}

/// A screen lasts for as long as this stays the same.
#[derive(PartialEq, Eq, Hash)]
enum Showing {
    /// However many cards are face up, so that only the new one turns.
    Speech {
        speaker: PlayerId,
        confession: bool,
    },
    Stage(Stage),
}

impl Showing {
    fn of(view: &PublicView) -> Self {
        match &view.speech {
            Some(speech) => Self::Speech { speaker: speech.player.id, confession: speech.confession },
            None => Self::Stage(view.stage.clone()),
        }
    }
}

fn draw(view: PublicView) -> AnyView {
    match view.stage {
        Stage::Scanning => view! { <Scanning /> }.into_any(),
        Stage::Picking(_) | Stage::FourthCard(_) | Stage::Pitching { .. } => {
            view.speech.map(|speech| view! { <Speaking speech /> }).into_any()
        }
        Stage::Floor { waiting } => view! { <Floor waiting /> }.into_any(),
        Stage::Lineup { may_call_ballotage } => view! { <Lineup may_call_ballotage /> }.into_any(),
        Stage::Guessing(player) => view! { <Guessing player /> }.into_any(),
        Stage::Choosing { pointers } => view! { <Choosing pointers /> }.into_any(),
        Stage::BetweenRounds { couple, next_suitor } => {
            view! { <BetweenRounds couple=couple.map(|couple| *couple) next_suitor /> }.into_any()
        }
        Stage::Over => view! { <Ending /> }.into_any(),
    }
}
