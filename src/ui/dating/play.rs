use super::choosing::{Choosing, Guessing, Lineup};
use super::hand::{FourthCard, Picking};
use super::menu::Tools;
use super::pitch::{Floor, Pitch};
use super::scores::{BetweenRounds, Ending};
use crate::dating::{Game, Stage};
use crate::party::PlayerId;
use crate::ui::parts::{Bar, UndoButton};
use crate::ui::state::Table;
use leptos::prelude::*;

#[component]
pub fn DatingPlay() -> impl IntoView {
    let table = Table::<Game>::provide()?;
    let stage = Memo::new(move |_| table.view.read().stage.clone());
    // Keyed, so that each screen, and with it each cover, mounts afresh.
    Some(view! {
        <Bar>
            <Tools />
            <UndoButton />
        </Bar>
        <For each=move || [stage.get()] key=Showing::of children=draw />
    })
}

/// A screen lasts for as long as this stays the same.
#[derive(PartialEq, Eq, Hash)]
enum Showing {
    /// However many cards are face up, so that only the new one turns.
    Pitch {
        speaker: PlayerId,
        confession: bool,
    },
    Stage(Stage),
}

impl Showing {
    fn of(stage: &Stage) -> Self {
        match stage {
            Stage::Pitching { speaker, confession } => {
                Self::Pitch { speaker: speaker.player.id, confession: *confession }
            }
            _ => Self::Stage(stage.clone()),
        }
    }
}

fn draw(stage: Stage) -> AnyView {
    match stage {
        Stage::Picking(player) => view! { <Picking player /> }.into_any(),
        Stage::FourthCard(player) => view! { <FourthCard player /> }.into_any(),
        Stage::Pitching { speaker, confession } => view! { <Pitch speaker confession /> }.into_any(),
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
