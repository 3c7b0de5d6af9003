//! What can be reached at any point of a game.

use super::{board, cards};
use crate::fatal::{Action, PublicView, Stage, narration};
use crate::ui::{narrator::Narrator, prelude::*, sound};

pub fn tools(app: App, view: &PublicView) -> Html {
    let t = app.lang();
    each([
        quiet(t.menu(), with(view, move |view| app.open(t.menu(), move || menu(app, &view)))),
        quiet(t.board(), with(view, move |view| app.open(t.board(), move || board::board(app, &view)))),
    ])
}

/// A handler that is given its own copy of the view each time.
fn with(view: &PublicView, handler: impl Fn(PublicView) + 'static) -> impl Fn() + 'static {
    let view = view.clone();
    move || handler(view.clone())
}

fn menu(app: App, view: &PublicView) -> Html {
    let t = app.lang();
    let playing = !matches!(view.stage, Stage::Over(_));
    group(
        "menu",
        vec![
            maybe(
                playing.then(|| {
                    button(t.look_again(), with(view, move |view| cards::open_second_look(app, view)))
                }),
            ),
            maybe(
                (playing && view.butler_may_look())
                    .then(|| button(t.butler_view(), move || cards::open_butler_view(app))),
            ),
            button(t.rules(), move || open_rules(app, t.fatal_rules())),
            lesson_button(app, view),
            button(t.sound_and_pace(), move || sound::open_controls(app)),
            maybe(
                playing.then(|| {
                    button(t.someone_goes_home(), with(view, move |view| open_departure(app, view)))
                }),
            ),
            button(t.home(), move || app.go(Route::Home)),
        ],
    )
}

fn lesson_button(app: App, view: &PublicView) -> Html {
    let t = app.lang();
    button(t.how_to_play(), with(view, move |view| open_lesson(app, t.fatal_lesson(view.form, &view.deck))))
}

/// Offered before the first night.
pub fn teaching(app: App, view: &PublicView) -> Html {
    let t = app.lang();
    let rehearse = with(view, move |view| app.open(t.practice_night(), move || practice(app, &view)));
    group("row", vec![lesson_button(app, view), button(t.practice_night(), rehearse)])
}

fn practice(app: App, view: &PublicView) -> Html {
    let (t, narrator) = (app.lang(), Narrator::new(app));
    let script = narration::practice(view.form, &view.deck, app.settings().pace);
    each([
        text("hint", t.practice_guide()),
        sound::voice_notice(app),
        group("stage", vec![narrator.caption(), when(move || narrator.step().is_none(), || scene("taps"))]),
        narrator.trouble(),
        actions(vec![
            button(t.done(), move || app.close()),
            primary(t.rehearse(), move || narrator.play(script.clone())),
        ]),
    ])
}

fn open_departure(app: App, view: PublicView) {
    let (t, living) = (app.lang(), view.living());
    let ask = move |id| {
        confirm(
            app,
            t.goes_home_question(view.name(id)),
            t.goes_home_detail(view.form),
            t.confirm(),
            move || app.fatal(Action::GoHome(id)),
        )
    };
    app.open(t.who_is_leaving(), move || name_buttons(t.who_is_leaving(), &living, ask.clone()));
}
