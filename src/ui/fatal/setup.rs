use super::deck_builder;
use crate::fatal::{Deck, Form, Host, MAX_PEOPLE, Options, Voting};
use crate::ui::prelude::*;
use crate::ui::{notices, roster::RosterEditor, sound};

const QUICK_START_SEATS: usize = 6;

pub(super) fn options(app: App) -> Options {
    app.settings().fatal
}

pub(super) fn change(app: App, change: impl FnOnce(&mut Options)) {
    app.change_settings(|settings| change(&mut settings.fatal));
}

pub(super) fn head_count(app: App) -> usize {
    app.roster().present().len()
}

/// The form that the head count gives, or the nearest while it gives none.
pub(super) fn form(app: App) -> Form {
    let people = head_count(app);
    options(app).form(people).unwrap_or(if people > MAX_PEOPLE {
        Form::Mansion(Host::Butler)
    } else {
        Form::Table
    })
}

pub fn setup(app: App) -> Html {
    let (t, roster, fault) = (app.lang(), RosterEditor::new(app), Local::<String>::default());
    let deal = move || {
        if !roster.flush() {
            return;
        }
        match options(app).cards(head_count(app)) {
            Ok(_) => notices::deal_or_ask(app, move || _ = app.deal_fatal()),
            Err(error) => fault.set(t.fatal_setup_error(error)),
        }
    };
    effect(move || {
        options(app);
        fault.set(String::new());
    });
    let deck = move || Deck::of(&options(app).cards(head_count(app)).unwrap_or_default());
    let lesson = button(t.how_to_play(), move || open_lesson(app, t.fatal_lesson(form(app), &deck())));
    let help = vec![
        button(t.rules(), move || open_rules(app, t.fatal_rules())),
        button(t.sound_and_pace(), move || sound::open_controls(app)),
    ];
    let first = vec![
        roster.draw(QUICK_START_SEATS),
        panel(t.the_game(), vec![hosting(app), sound::voice_notice(app), group("row", help)]),
    ];
    let columns = vec![group("column", first), group("column", vec![deck_builder::panel(app)])];
    screen(
        Mood::Mansion,
        t.fatal(),
        t.setup_holder(),
        vec![
            notices::resume(app),
            group("columns", columns),
            actions(vec![alert(fault), lesson, primary(t.deal(), deal)]),
        ],
    )
}

fn hosting(app: App) -> Html {
    let t = app.lang();
    let why = live_text(move || match options(app).form(head_count(app)) {
        Ok(form) => t.why_form(form, head_count(app)),
        Err(error) => t.head_count_error(error),
    });
    let forms = when(
        move || Options::may_choose_form(head_count(app)),
        move || {
            choice(
                t.where_to_play(),
                &[(false, t.at_the_table()), (true, t.in_the_mansion())],
                move || options(app).mansion_at_nine,
                move |mansion| change(app, |options| options.mansion_at_nine = mansion),
            )
        },
    );
    let hosts = when(
        move || Options::may_choose_host(head_count(app)),
        move || {
            choice(
                t.who_hosts(),
                &[(Host::Butler, t.human_butler()), (Host::Tablet, t.tablet_butler())],
                move || options(app).host,
                move |host| change(app, |options| options.host = host),
            )
        },
    );
    let personas = when(
        move || form(app) != Form::Table,
        move || {
            toggle(
                t.personas(),
                t.personas_hint(),
                move || options(app).personas,
                move |on| change(app, |options| options.personas = on),
            )
        },
    );
    let votes = [(Voting::Pointing, t.by_pointing()), (Voting::SecretBallots, t.secret_ballots())];
    each([
        status("lead", why),
        forms,
        hosts,
        live(move || butler(app)),
        choice(
            t.votes(),
            &votes,
            move || options(app).voting,
            move |voting| change(app, |options| options.voting = voting),
        ),
        personas,
    ])
}

fn butler(app: App) -> Html {
    let (t, people) = (app.lang(), app.roster().present());
    let Some(butler) = options(app).butler_among(&people).filter(|_| form(app).has_butler()) else {
        return nothing();
    };
    let pick = move |id| {
        change(app, |options| options.butler = Some(id));
        app.close();
    };
    let open = move || {
        app.open(t.choose_butler(), move || name_buttons(t.choose_butler(), &app.roster().present(), pick))
    };
    group(
        "setting",
        vec![
            art("badge-art", "bow-tie"),
            text("label", t.butler_is(butler.name.as_str())),
            button(t.choose_butler(), open),
        ],
    )
}
