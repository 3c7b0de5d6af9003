use crate::dating::{Options, SetupError, Variant};
use crate::ui::prelude::*;
use crate::ui::{notices, roster::RosterEditor};

const QUICK_START_SEATS: usize = 4;

fn options(app: App) -> Options {
    app.settings().dating
}

fn change(app: App, change: impl FnOnce(&mut Options)) {
    app.change_settings(|settings| change(&mut settings.dating));
}

/// The size of each pile.
fn check(app: App) -> Result<[usize; 2], SetupError> {
    let piles = app.with_library(|library| options(app).piles(app.roster().present().len(), library))?;
    Ok(piles.map(|pile| pile.len()))
}

pub fn setup(app: App) -> Html {
    let (t, roster, fault) = (app.lang(), RosterEditor::new(app), Local::<String>::default());
    let deal = move || {
        if !roster.flush() {
            return;
        }
        match check(app) {
            Ok(_) => notices::deal_or_ask(app, move || _ = app.deal_dating()),
            Err(error) => fault.set(t.dating_setup_error(error)),
        }
    };
    effect(move || {
        options(app);
        fault.set(String::new());
    });
    let summary = live_text(move || match check(app) {
        Ok([women, men]) => t.dating_summary(app.roster().present().len(), women, men),
        Err(error) => t.dating_setup_error(error),
    });
    let lesson = button(t.how_to_play(), move || open_lesson(app, t.dating_lesson(options(app).variant)));
    let help = vec![button(t.rules(), move || open_rules(app, t.dating_rules()))];
    let first = vec![
        roster.draw(QUICK_START_SEATS),
        panel(
            t.the_game(),
            vec![status("lead", summary), live(move || first_suitor(app)), group("row", help)],
        ),
    ];
    let columns = vec![group("column", first), group("column", vec![card_options(app), round_options(app)])];
    screen(
        Mood::Bistro,
        t.dating(),
        t.setup_holder(),
        vec![
            notices::resume(app),
            group("columns", columns),
            actions(vec![alert(fault), lesson, primary(t.deal(), deal)]),
        ],
    )
}

fn first_suitor(app: App) -> Html {
    let (t, people) = (app.lang(), app.roster().present());
    let volunteer = people.iter().find(|person| Some(person.id) == options(app).first_suitor);
    let pick = move |id| {
        change(app, |options| options.first_suitor = id);
        app.close();
    };
    let sheet = move || {
        each([
            name_buttons(t.who_goes_first(), &app.roster().present(), move |id| pick(Some(id))),
            actions(vec![button(t.draw_lots(), move || pick(None))]),
        ])
    };
    let who = volunteer.map_or(t.by_draw(), |person| person.name.as_str());
    group(
        "setting",
        vec![
            text("label", t.first_suitor(who)),
            button(t.choose(), move || app.open(t.who_goes_first(), sheet)),
        ],
    )
}

fn card_options(app: App) -> Html {
    let t = app.lang();
    panel(
        t.cards(),
        vec![
            choice(
                t.tone(),
                &[(false, t.mild_only()), (true, t.cheeky_too())],
                move || options(app).cheeky,
                move |cheeky| change(app, |options| options.cheeky = cheeky),
            ),
            toggle(
                t.own_cards_only(),
                "",
                move || options(app).own_cards_only,
                move |on| change(app, |options| options.own_cards_only = on),
            ),
            button(t.browse_cards(), move || app.go(Route::Cards)),
        ],
    )
}

fn round_options(app: App) -> Html {
    let t = app.lang();
    let switch = |label, hint, field: fn(&mut Variant) -> &mut bool| {
        toggle(
            label,
            hint,
            move || *field(&mut options(app).variant),
            move |on| change(app, |options| *field(&mut options.variant) = on),
        )
    };
    let lengths = [(None, t.no_timer()), (Some(30), "30 s"), (Some(60), "60 s"), (Some(90), "90 s")];
    panel(
        t.rounds(),
        vec![
            switch(t.faster(), t.faster_hint(), |variant| &mut variant.faster),
            switch(t.lock_in(), t.lock_in_hint(), |variant| &mut variant.lock_in),
            switch(t.secret_guesses(), t.secret_guesses_hint(), |variant| &mut variant.secret_guesses),
            choice(
                t.pitch_timer(),
                &lengths,
                move || options(app).variant.pitch_seconds,
                move |seconds| change(app, |options| options.variant.pitch_seconds = seconds),
            ),
        ],
    )
}
