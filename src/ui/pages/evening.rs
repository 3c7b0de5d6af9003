//! The evening's scoreboard and its past games.

use crate::fatal::Stage;
use crate::session::Mark;
use crate::store::{MAX_PAST_GAMES, Score};
use crate::ui::{app::GameView, dating, fatal, prelude::*};

pub fn page(app: App) -> Html {
    let (t, games) = (app.lang(), app.past_games());
    if games.is_empty() {
        return screen(
            Mood::Mansion,
            t.evening(),
            "",
            vec![
                scene("podium"),
                text("lead", t.no_games_yet()),
                actions(vec![primary(t.choose_a_game(), move || app.go(Route::Home))]),
            ],
        );
    }
    let row = |score: Score| {
        each([
            span("name", score.player.name.as_str()),
            span("label", t.wins_out_of(score.wins, score.played)),
            span("hearts", t.hearts(score.hearts)),
        ])
    };
    let columns = vec![
        panel(t.scoreboard(), vec![list("rows", app.scoreboard().into_iter().map(row))]),
        panel(
            t.past_games(),
            vec![
                list("rows", games.into_iter().map(|game| past_game(app, game))),
                text("hint", t.games_kept(MAX_PAST_GAMES)),
            ],
        ),
    ];
    let clear = move || {
        confirm(app, t.clear_evening(), t.clear_evening_detail(), t.confirm(), move || {
            app.clear_evening();
            app.close();
        })
    };
    screen(
        Mood::Mansion,
        t.evening(),
        "",
        vec![group("columns", columns), actions(vec![button(t.clear_evening(), clear)])],
    )
}

fn past_game(app: App, (game, marks): (GameView, Vec<Mark>)) -> Html {
    let t = app.lang();
    let (name, result, recap) = match game {
        GameView::Fatal(view) => {
            let winner = if let Stage::Over(story) = &view.stage { story.winner } else { None };
            (
                t.fatal(),
                t.winner(winner).into(),
                button(t.recap(), move || fatal::recap(app, view.clone(), marks.clone())),
            )
        }
        GameView::Dating(view) => (
            t.dating(),
            t.dating_winners(&view),
            button(t.recap(), move || dating::recap(app, view.clone(), marks.clone())),
        ),
    };
    each([group("words", vec![text("label", name), text("hint", result)]), recap])
}
