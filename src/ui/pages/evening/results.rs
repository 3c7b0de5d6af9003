use super::game_row::GameRow;
use crate::store::{Award, Score};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, ConfirmDialog, Hint, Panel, PortraitImage};
use crate::ui::parts::AwardList;
use crate::ui::state::FinishedGames;
use leptos::prelude::*;

/// One evening's awards, scores and games.
#[component]
pub fn EveningResults(games: FinishedGames) -> impl IntoView {
    let (i18n, scores, dropped, count) = (use_i18n(), games.scoreboard(), games.dropped, games.count());
    let (games, awards) = (StoredValue::new(games), Award::of_the_evening(&scores));
    let with_points = scores.iter().any(|score| score.points > 0);
    let score_row = move |score| view! { <ScoreRow score with_points /> };
    let not_kept =
        move || view! { <Hint text=move || t_string!(i18n, common.games_dropped, count = dropped) /> };
    view! {
        <AwardList awards />
        <div class="columns">
            <Panel title=phrase!(i18n, common.scoreboard)>
                <ul class="rows">{scores.into_iter().map(score_row).collect_view()}</ul>
            </Panel>
            <Panel title=phrase!(i18n, common.past_games)>
                <ul class="rows">
                    {(0..count).rev().map(|at| view! { <GameRow games at /> }).collect_view()}
                </ul>
                {(dropped > 0).then(not_kept)}
            </Panel>
        </div>
    }
}

#[component]
pub fn ScoreRow(
    score: Score,
    with_points: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (i18n, Score { player, played, wins, points, .. }) = (use_i18n(), score);
    let in_all = move || t_string!(i18n, common.points_in_all, count = points);
    view! {
        <li>
            <div class="name-and-score">
                <span class="cameo">
                    <PortraitImage portrait=player.portrait() />
                    <span class="name">{player.name.to_string()}</span>
                </span>
                <span class="wins-and-points">
                    <span class="label">
                        {move || t_string!(i18n, common.wins_out_of, count = wins, played)}
                    </span>
                    {with_points.then(|| view! { <span>{in_all}</span> })}
                </span>
            </div>
            {children.map(|more| more())}
        </li>
    }
}

#[component]
pub fn DeleteEveningButton(#[prop(into)] on_confirm: Callback<()>) -> impl IntoView {
    let (i18n, asking) = (use_i18n(), RwSignal::new(false));
    view! {
        <Button label=phrase!(i18n, common.clear_evening) on_press=move || asking.set(true) />
        <ConfirmDialog
            asking
            question=phrase!(i18n, common.clear_evening)
            detail=phrase!(i18n, common.clear_evening_detail)
            yes=phrase!(i18n, common.confirm)
            on_confirm
        />
    }
}
