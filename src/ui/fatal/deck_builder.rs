use super::setup::{change, form, head_count, options};
use crate::fatal::{Advice, Deck, Form, Preset, Role, SetupError};
use crate::ui::prelude::{self, *};

pub fn panel(app: App) -> Html {
    let t = app.lang();
    let preset = |preset: Preset| {
        let cards = move || options(app).preset(preset, head_count(app));
        let is_chosen = move || Deck::of(&cards()) == Deck::of(&options(app).specials);
        pressable("option", span("", t.preset(preset)), is_chosen, move || {
            let cards = cards();
            change(app, |options| options.specials = cards);
        })
    };
    let summary = live(move || match options(app).cards(head_count(app)) {
        Ok(cards) => {
            let deck = Deck::of(&cards);
            each([text("label", t.deck_summary(&deck)), text("hint", t.advice(Advice::on(form(app), &deck)))])
        }
        Err(SetupError::HeadCount(_)) => nothing(),
        Err(error) => text("fault", t.fatal_setup_error(error)),
    });
    let house_rule = when(
        move || form(app) == Form::Table,
        move || {
            toggle(
                t.one_assassin(),
                t.one_assassin_hint(),
                move || options(app).one_assassin,
                move |on| change(app, |options| options.one_assassin = on),
            )
        },
    );
    prelude::panel(
        t.the_deck(),
        vec![
            labelled("options", t.presets().into(), each(Preset::ALL.map(preset))),
            status("stack", summary),
            house_rule,
            list("specials", Role::SPECIAL.map(|role| special(app, role))),
        ],
    )
}

fn special(app: App, role: Role) -> Html {
    let (t, name) = (app.lang(), app.lang().role(role));
    let copies = move |suits| match suits {
        0 => text("hint reason", t.needs_daytime()),
        _ => stepper(
            name.into(),
            [t.one_fewer(name), t.one_more(name)],
            [0, role.limit()],
            move || Deck::of(&options(app).specials).count(role),
            move |copies| change(app, |options| options.set_copies(role, copies)),
        ),
    };
    each([
        art("thumb", role.id()),
        group("words", vec![text("label", name), text("hint", t.role_summary(role))]),
        keyed(move || role.plays_in(form(app)).into(), copies),
    ])
}
