//! Browsing, hiding and writing Speed Dating cards.

use super::import;
use crate::dating::{self, Card, Pile, Tone};
use crate::party::unicode::searchable;
use crate::platform::files;
use crate::ui::{dating::cards, prelude::*};

const PAGE: usize = 30;

pub(super) fn pile_choice(t: Lang, label: &'static str, is_men: Local<bool>) -> Html {
    choice(
        label,
        &[(false, t.pile(Pile::Women)), (true, t.pile(Pile::Men))],
        move || is_men.get(),
        move |men| is_men.set(men),
    )
}

pub(super) fn pile(is_men: Local<bool>) -> Pile {
    Pile::BOTH[usize::from(is_men.get())]
}

pub fn page(app: App) -> Html {
    let (t, is_men, shown) = (app.lang(), Local::new(false), Local::new(PAGE));
    let search = Field::new("search", t.search(), "");
    let query = search.value;
    let found = move || {
        let wanted = searchable(query.get().trim());
        let mut cards = app.with_library(|library| library.cards(pile(is_men)));
        cards.retain(|card| wanted.is_empty() || searchable(t.card_text(card)).contains(&wanted));
        cards
    };
    let count = move || found().len();
    let results =
        live(move || list("library", found().iter().take(shown.get()).map(|card| entry(app, card))));
    let has_own = move || app.with_library(|library| !library.own().is_empty());
    let buttons = vec![
        button(t.import(), move || import::open(app, is_men.peek())),
        styled_if("button", t.export(), has_own, move || {
            files::download("rendez-vous-cards.csv", &app.with_library(dating::import::export))
        }),
        primary(t.write_a_card(), move || open_editor(app, None, is_men.peek())),
    ];
    screen(
        Mood::Bistro,
        t.cards(),
        t.cards_guide(),
        vec![
            group("columns tight", vec![pile_choice(t, t.pile_label(), is_men), search.draw(|| ())]),
            status("hint", live_text(move || t.card_count(count()))),
            results,
            when(
                move || count() > shown.get(),
                move || button(t.show_more(), move || shown.set(shown.peek() + 2 * PAGE)),
            ),
            actions(buttons),
        ],
    )
}

fn entry(app: App, card: &Card) -> Html {
    let (t, id) = (app.lang(), card.id);
    let is_hidden = move || app.with_library(|library| library.is_hidden(id));
    let edit = id.own_number().map(|_| {
        let card = card.clone();
        quiet(t.edit(), move || open_editor(app, Some(card.clone()), card.pile == Pile::Men))
    });
    let hide = toggle(t.hidden(), "", is_hidden, move |hidden| {
        app.change_library(|library| library.set_hidden(id, hidden))
    });
    let tools = each([span("hint", t.tone_name(card.tone)), maybe(edit), hide]);
    each([cards::face_up(t, card), labelled("setting", t.card_text(card).into(), tools)])
}

fn open_editor(app: App, card: Option<Card>, starts_on_men: bool) {
    let t = app.lang();
    app.open(if card.is_some() { t.edit() } else { t.write_a_card() }, move || {
        let (id, is_men) = (card.as_ref().map(|card| card.id), Local::new(starts_on_men));
        let cheeky = Local::new(card.as_ref().is_some_and(|card| card.tone == Tone::Cheeky));
        let field =
            Field::new("card-text", t.card_text_label(), card.as_ref().map_or("", |card| t.card_text(card)));
        let (typed, fault) = (field.value, field.fault);
        let save = move || {
            let tone = if cheeky.peek() { Tone::Cheeky } else { Tone::Mild };
            match app.change_library(|library| library.write(id, pile(is_men), tone, &typed.peek())) {
                Ok(()) => app.close(),
                Err(error) => fault.set(t.card_error(error)),
            }
        };
        let delete = id.map(|id| {
            let delete = move || {
                app.change_library(|library| library.delete(id));
                app.close();
            };
            button(t.remove(), move || confirm(app, t.remove_card(), typed.peek(), t.remove(), delete))
        });
        each([
            group("roomy", vec![field.draw(save)]),
            pile_choice(t, t.pile_label(), is_men),
            choice(
                t.tone(),
                &[(false, t.tone_name(Tone::Mild)), (true, t.tone_name(Tone::Cheeky))],
                move || cheeky.get(),
                move |on| cheeky.set(on),
            ),
            actions(vec![maybe(delete), primary(t.save(), save)]),
        ])
    });
}
