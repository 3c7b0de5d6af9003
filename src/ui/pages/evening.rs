//! The evening's scoreboard and its past games.

use crate::store::{Award, MAX_PAST_GAMES, Score};
use crate::text::{t_string, use_i18n};
use crate::ui::components::{
    AwaitingDownload, Button, ConfirmDialog, Dialog, Hint, Label, LargeArt, Lead, Panel, PortraitImage,
    Screen, Theme, When,
};
use crate::ui::parts::{AwardList, HomeBar};
use crate::ui::state::{PastGame, Route, use_archive, use_game_files, use_router};
use leptos::prelude::*;

#[component]
pub fn EveningPage() -> impl IntoView {
    let archive = use_archive();
    let has_games = move || !archive.past_games().is_empty();
    view! {
        <HomeBar />
        <When holds=has_games fallback=NoGames>
            <EveningResults games=untrack(|| archive.past_games()) />
        </When>
    }
}

#[component]
fn NoGames() -> impl IntoView {
    let (i18n, router) = (use_i18n(), use_router());
    view! {
        <Screen theme=Theme::DEFAULT title=move || t_string!(i18n, common.evening)>
            <LargeArt art="podium-stars" />
            <Lead text=move || t_string!(i18n, common.no_games_yet) />
            <div class="actions">
                <Button
                    label=move || t_string!(i18n, common.choose_a_game)
                    primary=true
                    on_press=move || router.go(Route::Home)
                />
            </div>
        </Screen>
    }
}

#[component]
fn EveningResults(games: Vec<PastGame>) -> impl IntoView {
    let (i18n, archive, clearing) = (use_i18n(), use_archive(), RwSignal::new(false));
    let scores = untrack(|| archive.scoreboard());
    let counts_points = scores.iter().any(|score| score.points > 0);
    let row = move |Score { player, played, wins, points, .. }| {
        let in_all = move || t_string!(i18n, common.points_in_all, count = points);
        view! {
            <li>
                <span class="cameo">
                    <PortraitImage portrait=player.portrait() />
                    <span class="name">{player.name.to_string()}</span>
                </span>
                <span class="label">{move || t_string!(i18n, common.wins_out_of, count = wins, played)}</span>
                {counts_points.then(|| view! { <span>{in_all}</span> })}
            </li>
        }
    };
    let (dropped, count) = (untrack(|| archive.dropped_games()), games.len());
    let kept = move || match dropped {
        0 => t_string!(i18n, common.games_kept, most = MAX_PAST_GAMES),
        _ => t_string!(i18n, common.games_dropped, count = dropped),
    };
    let game_row = move |(at, game)| view! { <GameRow number=dropped + count - at game /> };
    let awards = Award::of_the_evening(&scores);
    view! {
        <Screen theme=Theme::DEFAULT title=move || t_string!(i18n, common.evening)>
            <AwardList awards />
            <div class="columns">
                <Panel title=move || t_string!(i18n, common.scoreboard)>
                    <ul class="rows">{scores.into_iter().map(row).collect_view()}</ul>
                </Panel>
                <Panel title=move || t_string!(i18n, common.past_games)>
                    <ul class="rows">{games.into_iter().enumerate().map(game_row).collect_view()}</ul>
                    <Hint text=kept />
                </Panel>
            </div>
            <div class="actions">
                <Button
                    label=move || t_string!(i18n, common.clear_evening)
                    on_press=move || clearing.set(true)
                />
            </div>
            <ConfirmDialog
                asking=clearing
                question=move || t_string!(i18n, common.clear_evening)
                detail=move || t_string!(i18n, common.clear_evening_detail)
                yes=move || t_string!(i18n, common.confirm)
                on_confirm=move || archive.clear_evening()
            />
        </Screen>
    }
}

#[component]
fn GameRow(number: usize, game: PastGame) -> impl IntoView {
    let (i18n, game, is_open) = (use_i18n(), StoredValue::new(game), RwSignal::new(false));
    let (name, result) = (move || game.read_value().name(i18n), move || game.read_value().result(i18n));
    view! {
        <li>
            <div class="words">
                <Label text=move || t_string!(i18n, common.numbered_game, number, name = name()) />
                <Hint text=result />
            </div>
            <Button label=move || t_string!(i18n, common.recap) on_press=move || is_open.set(true) />
            <When holds=move || is_open.get()>
                <RecapDialog game=game.get_value() on_close=move || is_open.set(false) />
            </When>
        </li>
    }
}

#[component]
fn RecapDialog(game: PastGame, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, files) = (use_i18n(), use_game_files(game.ui));
    files.open();
    let has_arrived = Memo::new(move |_| files.screens().is_some() && files.has_texts());
    move || {
        if has_arrived.get() {
            return game.recap(files.screens()?, on_close);
        }
        let waiting = view! {
            <Dialog title=move || t_string!(i18n, common.recap) on_close>
                <AwaitingDownload has_failed=move || files.has_failed() on_retry=move || files.fetch() />
            </Dialog>
        };
        Some(waiting.into_any())
    }
}
