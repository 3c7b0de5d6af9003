//! Role cards: the deal, a second look, and the butler's list.

use crate::fatal::{Action, Fate, PublicView, Role};
use crate::platform::page;
use crate::ui::prelude::*;

/// The same frame, light and layout for every role.
pub fn card(t: Lang, role: Role, instructions: String) -> Html {
    let words = vec![
        text("role-name", t.role(role)),
        maybe((!instructions.is_empty()).then(|| text("role-text", instructions))),
    ];
    group("role-card", vec![art("portrait", role.id()), group("words", words)])
}

fn card_back() -> Html {
    group("role-card back", vec![art("portrait", "back")])
}

fn own_card(app: App, view: &PublicView, player: PlayerId, on_seen: impl Fn() + Shared) -> Html {
    // Otherwise a card not seen before would be slower to show.
    page::preload_images(Role::ALL.map(|role| art_address(role.id())).into());
    let (t, form, deck) = (app.lang(), view.form, view.deck.clone());
    hold_to_see(app, t.hold_to_see_card(), card_back, move |uncovered| {
        on_seen();
        maybe(
            app.seat_view(uncovered, player)
                .map(|seat| card(t, seat.role, t.role_instructions(seat.role, form, &deck))),
        )
    })
}

pub fn deal(app: App, view: &PublicView, player: &Player, position: usize) -> Html {
    let (t, id, seen) = (app.lang(), player.id, Local::new(false));
    let persona =
        view.seat(id).and_then(|seat| seat.persona).map(|persona| text("persona", t.your_persona(persona)));
    screen(
        Mood::Mansion,
        t.pass_to(player.name.as_str()),
        t.card_of(position, view.seats.len()),
        vec![
            maybe(persona),
            own_card(app, view, id, move || seen.set(true)),
            actions(vec![primary_if(
                t.seen_my_card(),
                move || seen.get(),
                move || app.fatal(Action::CardSeen(id)),
            )]),
        ],
    )
}

pub fn open_second_look(app: App, view: PublicView) {
    let t = app.lang();
    let players = view.players_where(|fate| fate != Fate::WentHome);
    let look = move |id| {
        let view = view.clone();
        app.open(t.pass_to(view.name(id)), move || {
            each([
                text("hint", t.look_is_noted()),
                own_card(app, &view, id, move || app.note_look(id)),
                actions(vec![primary(t.done(), move || app.close())]),
            ])
        });
    };
    app.open(t.whose_card(), move || name_buttons(t.whose_card(), &players, look.clone()));
}

pub fn open_butler_view(app: App) {
    let t = app.lang();
    let roles = move |uncovered| {
        let roles = app.butler_view(uncovered).map(|view| view.roles).unwrap_or_default();
        let special = roles.into_iter().filter(|&(_, role)| role != Role::Guest);
        let rows = special
            .map(|(player, role)| each([span("name", player.name.as_str()), span("label", t.role(role))]));
        group("dim", vec![list("rows", rows), text("hint", t.others_are_guests())])
    };
    app.open(t.butler_view(), move || {
        hold_to_see(app, t.butler_holds_to_see(), || art("emblem", "bow-tie"), roles)
    });
}
