//! The match, and the album of a game's couples.

use crate::games::dating::screens::character::{CharacterSheet, CharacterTile};
use crate::games::dating::screens::{BISTRO, use_dating};
use crate::games::dating::{Action, Couple, Standing, text};
use crate::party::Player;
use crate::text::{t_string, use_i18n, use_long_texts};
use crate::ui::components::{Art, Button, Dialog, Face, LargeArt, PortraitImage, Screen, SkippableAnimation};
use leptos::prelude::*;

const MOST_IN_A_ROW: usize = 5;

/// `couple` is `None` after a void round.
#[component]
pub fn MatchScreen(couple: Option<Couple>, next_suitor: Option<Player>) -> impl IntoView {
    let (i18n, game, texts) = (use_i18n(), use_dating(), use_long_texts());
    let (is_void, couple) = (couple.is_none(), StoredValue::new(couple));
    let title = move || match &*couple.read_value() {
        Some(Couple { suitor, chosen, .. }) => {
            t_string!(i18n, dating.chooses, suitor = &suitor.player.name, chosen = &chosen.player.name)
        }
        None => t_string!(i18n, dating.round_is_void).into(),
    };
    let scoring = move || match game.view.read().variant.faster {
        _ if is_void => t_string!(i18n, dating.show_the_room),
        true => t_string!(i18n, dating.heart_for_the_chosen),
        false => t_string!(i18n, dating.hearts_for_guesses),
    };
    let pair = move |couple: Couple| {
        let (suitor, chosen) = (couple.suitor.clone(), couple.chosen.clone());
        view! {
            <div class="pair">
                <CharacterTile character=suitor is_suitor=true in_couple=true class="partner" />
                <Art class="heart" name="heart" />
                <CharacterTile character=chosen in_couple=true class="partner" />
            </div>
            <p class="epilogue">{move || text::play::epilogue(texts, &couple)}</p>
        }
    };
    let next = move || match &next_suitor {
        Some(player) => t_string!(i18n, dating.next_suitor, name = &player.name),
        None => t_string!(i18n, dating.to_the_podium).into(),
    };
    let standings = Memo::new(move |_| game.view.read().standings.clone());
    view! {
        <Screen theme=BISTRO title holder=scoring>
            <SkippableAnimation class="match">
                {couple.get_value().map(pair)}
                {is_void.then(|| view! { <LargeArt art="bistro" /> })}
                {move || view! { <ScoreTiles standings=standings.get() couple=couple.get_value() /> }}
            </SkippableAnimation>
            <div class="actions">
                <Button label=next primary=true on_press=move || game.act(Action::NextRound) />
            </div>
        </Screen>
    }
}

/// Everyone's score. Each heart just won flies from the couple to its place in the grid.
#[component]
fn ScoreTiles(standings: Vec<Standing>, couple: Option<Couple>) -> impl IntoView {
    let i18n = use_i18n();
    let columns = standings.len().div_ceil(standings.len().div_ceil(MOST_IN_A_ROW));
    let tile = move |(at, Standing { player, score, .. }): (usize, Standing)| {
        let won = couple.as_ref().map_or(0, |couple| couple.hearts_for(player.id));
        let across = (columns - 1) as f32 / 2.0 - (at % columns) as f32;
        view! {
            <li class="tile" style=("--across", across.to_string()) style=("--down", (at / columns).to_string())>
                <Face player note=Some(Signal::derive(move || text::common::hearts(i18n, score))) />
                {(won > 0).then(|| view! {
                    <span class="won">
                        {(0..won).map(|_| view! { <Art class="won-heart" name="heart" /> }).collect_view()}
                        <span>{format!("+{won}")}</span>
                    </span>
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

#[component]
pub fn CoupleAlbum(couples: Vec<Couple>) -> impl IntoView {
    let i18n = use_i18n();
    (!couples.is_empty()).then(|| {
        view! {
            <ul class="album" aria-label=move || t_string!(i18n, dating.the_couples)>
                {couples.into_iter().map(|couple| view! { <CouplePhotograph couple /> }).collect_view()}
            </ul>
        }
    })
}

/// A tap shows the couple's cards.
#[component]
fn CouplePhotograph(couple: Couple) -> impl IntoView {
    let (i18n, texts, is_open) = (use_i18n(), use_long_texts(), RwSignal::new(false));
    let portraits = [&couple.suitor, &couple.chosen]
        .map(|one| view! { <PortraitImage portrait=one.portrait class="photographed" /> });
    let couple = StoredValue::new(couple);
    let names =
        move || couple.with_value(|two| text::party::names(i18n, [&two.suitor.player, &two.chosen.player]));
    let epilogue = move || text::play::epilogue(texts, &couple.read_value());
    view! {
        <li>
            <button type="button" class="couple" on:click=move |_| is_open.set(true)>
                <span class="photograph">{portraits}</span>
                <span class="name">{names}</span>
                <span class="epilogue">{epilogue}</span>
            </button>
            <Show when=move || is_open.get()>
                <Dialog title=names on_close=move || is_open.set(false)>
                    <CharacterSheet character=couple.get_value().suitor is_suitor=true />
                    <CharacterSheet character=couple.get_value().chosen />
                    <p class="epilogue">{epilogue}</p>
                </Dialog>
            </Show>
        </li>
    }
}
