//! What can be reached at any point of a game.

use super::scores;
use crate::dating::{Action, PublicView, Stage};
use crate::ui::prelude::*;

pub fn tools(app: App, view: &PublicView) -> Html {
    let t = app.lang();
    let opens = |title: &'static str, body: fn(App, &PublicView) -> Html| {
        let view = view.clone();
        quiet(title, move || {
            let view = view.clone();
            app.open(title, move || body(app, &view));
        })
    };
    each([
        opens(t.menu(), menu),
        opens(t.scores(), |app, view| scores::standings(app.lang(), view, &app.marks())),
    ])
}

fn menu(app: App, view: &PublicView) -> Html {
    let (t, variant, may_join, playing) =
        (app.lang(), view.variant, view.may_join, view.stage != Stage::Over);
    let present: Vec<Player> = view
        .standings
        .iter()
        .filter(|standing| standing.present)
        .map(|standing| standing.player.clone())
        .collect();
    let company = vec![
        styled_if(
            "button",
            t.someone_joins(),
            move || may_join,
            move || app.open(t.someone_joins(), move || joining(app)),
        ),
        maybe((!may_join).then(|| text("hint", t.join_between_rounds()))),
        button(t.someone_goes_home(), move || open_departure(app, present.clone())),
    ];
    group(
        "menu",
        vec![
            button(t.rules(), move || open_rules(app, t.dating_rules())),
            button(t.how_to_play(), move || open_lesson(app, t.dating_lesson(variant))),
            toggle(
                t.mute(),
                "",
                move || app.settings().muted,
                move |on| app.change_settings(|settings| settings.muted = on),
            ),
            maybe(playing.then(|| each(company))),
            button(t.home(), move || app.go(Route::Home)),
        ],
    )
}

fn joining(app: App) -> Html {
    let (t, field) = (app.lang(), Field::new("newcomer", app.lang().name(), ""));
    let (typed, fault) = (field.value, field.fault);
    let join = move || {
        // On a copy, so that a refusal leaves the roster as it was.
        let mut roster = app.roster();
        let player = roster.find_or_add(&typed.peek()).map_err(|error| t.name_error(&typed.peek(), &error));
        match player.and_then(|player| {
            app.try_dating(Action::Join(player)).map_err(|refusal| t.join_refusal(refusal).into())
        }) {
            Ok(()) => app.change_roster(|kept| *kept = roster),
            Err(message) => fault.set(message),
        }
    };
    each([field.draw(join), actions(vec![primary(t.add(), join)])])
}

fn open_departure(app: App, present: Vec<Player>) {
    let (t, players) = (app.lang(), present.clone());
    let ask = move |id| {
        let name = players.iter().find(|player| player.id == id).map_or("", |player| player.name.as_str());
        confirm(app, t.goes_home_question(name), t.leaving_detail(), t.confirm(), move || {
            app.dating(Action::Leave(id))
        });
    };
    app.open(t.who_is_leaving(), move || name_buttons(t.who_is_leaving(), &present, ask.clone()));
}
