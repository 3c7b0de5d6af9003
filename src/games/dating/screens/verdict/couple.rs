//! The match that ends a round.

use crate::games::dating::screens::character::CharacterTile;
use crate::games::dating::screens::edition::{use_drawing, use_edition, use_theme};
use crate::games::dating::screens::use_dating;
use crate::games::dating::text::{self, in_edition};
use crate::games::dating::{Action, Couple, Drawing, Standing};
use crate::party::Player;
use crate::text::{t_string, use_i18n, use_long_texts};
use crate::ui::components::{Art, Button, Face, LargeArt, Screen, SkippableAnimation};
use leptos::prelude::*;

const MOST_IN_A_ROW: usize = 5;

/// `couple` is `None` after a void round.
#[component]
pub fn MatchScreen(couple: Option<Couple>, next_suitor: Option<Player>) -> impl IntoView {
    let (i18n, game, texts, edition) = (use_i18n(), use_dating(), use_long_texts(), use_edition());
    let (is_void, couple) = (couple.is_none(), StoredValue::new(couple));
    let title = move || match &*couple.read_value() {
        Some(Couple { suitor, chosen, .. }) => {
            let [suitor, chosen] = [suitor, chosen].map(|character| text::characters::name(i18n, character));
            in_edition!(i18n, edition, chooses, suitor, chosen)
        }
        None => t_string!(i18n, dating.round_is_void).into(),
    };
    let scoring = move || match game.view.read().variant.faster {
        _ if is_void => t_string!(i18n, dating.show_the_room),
        true => in_edition!(i18n, edition, point_for_the_chosen),
        false => in_edition!(i18n, edition, points_for_guesses),
    };
    let pair = move |couple: Couple| {
        let (suitor, chosen) = (couple.suitor.clone(), couple.chosen.clone());
        view! {
            <div class="pair">
                <CharacterTile character=suitor is_suitor=true in_couple=true class="partner" />
                <Art class="bond" name=Drawing::Point.name(edition) />
                <CharacterTile character=chosen in_couple=true class="partner" />
            </div>
            <p class="epilogue ever-after">{move || text::play::epilogue(texts, &couple)}</p>
        }
    };
    let next = move || match &next_suitor {
        Some(player) => in_edition!(i18n, edition, next_suitor, name = &player.name),
        None => t_string!(i18n, dating.to_the_podium).into(),
    };
    let standings = Memo::new(move |_| game.view.read().standings.clone());
    view! {
        <Screen theme=use_theme() title holder=scoring>
            <SkippableAnimation class="match">
                {couple.get_value().map(pair)}
                {is_void.then(|| view! { <LargeArt art=use_drawing(Drawing::Place) /> })}
                {move || view! { <ScoreTiles standings=standings.get() couple=couple.get_value() /> }}
            </SkippableAnimation>
            <div class="actions">
                <Button label=next primary=true on_press=move || game.act(Action::NextRound) />
            </div>
        </Screen>
    }
}

/// Everyone's score. Each point just won flies from the couple to its place in the grid.
#[component]
fn ScoreTiles(standings: Vec<Standing>, couple: Option<Couple>) -> impl IntoView {
    let (i18n, edition) = (use_i18n(), use_edition());
    let columns = standings.len().div_ceil(standings.len().div_ceil(MOST_IN_A_ROW));
    let tile = move |(at, Standing { player, score, .. }): (usize, Standing)| {
        let won = couple.as_ref().map_or(0, |couple| couple.points_for(player.id));
        let across = (columns - 1) as f32 / 2.0 - (at % columns) as f32;
        view! {
            <li
                class="tile"
                style=("--across", across.to_string())
                style=("--down", (at / columns).to_string())
            >
                <Face player note=Some(Signal::derive(move || text::play::points(i18n, edition, score))) />
                {(won > 0)
                    .then(|| {
                        view! {
                            <span class="won">
                                {(0..won)
                                    .map(|_| {
                                        view! { <Art class="won-point" name=Drawing::Point.name(edition) /> }
                                    })
                                    .collect_view()} <span>{format!("+{won}")}</span>
                            </span>
                        }
                    })}
            </li>
        }
    };
    view! {
        <ul class="scores" style=("--in-a-row", columns.to_string())>
            {standings.into_iter().enumerate().map(tile).collect_view()}
        </ul>
    }
}
