use super::ballot::Ballot;
use super::butler::ButlerTurn;
use super::cards::Deal;
use super::discussion::Discussion;
use super::ending::Ending;
use super::hosted::HostedMurder;
use super::menu::Tools;
use super::pointing::{Pointing, Youngest};
use super::turn::{Discovery, Sentence, Verdict};
use super::victim::{Confirming, Naming};
use crate::fatal::{Game, PublicView, Stage};
use crate::ui::parts::{Bar, UndoButton};
use crate::ui::state::Table;
use leptos::prelude::*;

#[component]
pub fn FatalPlay() -> impl IntoView {
    let table = Table::<Game>::provide()?;
    let showing = Memo::new(move |_| Showing::of(&table.view.read()));
    // Keyed, so that each screen, and with it each cover, mounts afresh.
    Some(view! {
        <Bar>
            <Tools />
            <UndoButton />
        </Bar>
        <For each=move || [showing.get()] key=Showing::clone children=Showing::draw />
    })
}

/// A screen lasts for as long as this stays the same.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Showing {
    /// From the first cue to the shout, so that the butler's cover stays as it is.
    ButlerTurn,
    Stage(Stage),
}

impl Showing {
    fn of(view: &PublicView) -> Self {
        match view.stage {
            Stage::Murder { .. } | Stage::Struck if view.form.has_butler() => Self::ButlerTurn,
            _ => Self::Stage(view.stage.clone()),
        }
    }

    fn draw(self) -> AnyView {
        let Self::Stage(stage) = self else { return view! { <ButlerTurn /> }.into_any() };
        match stage {
            Stage::Deal { player, position } => view! { <Deal player position /> }.into_any(),
            Stage::Murder { again } => view! { <HostedMurder again /> }.into_any(),
            Stage::Struck => view! { <ButlerTurn /> }.into_any(),
            Stage::Naming => view! { <Naming /> }.into_any(),
            Stage::Confirming { victim, swap_choices } => {
                view! { <Confirming victim swap_choices /> }.into_any()
            }
            Stage::Discovery { outcome, freed } => view! { <Discovery outcome freed /> }.into_any(),
            Stage::Discussion => view! { <Discussion /> }.into_any(),
            Stage::Pointing { poll, totals } => view! { <Pointing poll totals /> }.into_any(),
            Stage::Ballot { poll, totals, voter, cast, kiss_choices } => {
                view! { <Ballot poll totals voter is_first=cast == 0 kiss_choices /> }.into_any()
            }
            Stage::Youngest { poll, totals } => view! { <Youngest poll totals /> }.into_any(),
            Stage::Sentence { chosen, totals } => view! { <Sentence chosen totals /> }.into_any(),
            Stage::Verdict { chosen } => view! { <Verdict chosen /> }.into_any(),
            Stage::Over(story) => view! { <Ending story /> }.into_any(),
        }
    }
}
