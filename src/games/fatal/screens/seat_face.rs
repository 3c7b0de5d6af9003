//! A player's face, with what the room knows of them.

use super::use_fatal;
use crate::games::fatal::{Fate, PublicSeat, PublicView, text};
use crate::party::{Expression, PlayerId};
use crate::text::{phrase, use_i18n};
use crate::ui::components::Face;
use leptos::prelude::*;

/// A seat's tile is drawn again when this changes.
pub fn seat_key(view: &PublicView, seat: &PublicSeat) -> (PlayerId, Fate, Expression) {
    (seat.player.id, seat.fate, view.expression(seat))
}

pub fn fate_class(fate: Fate) -> &'static str {
    if fate.is_alive() { "" } else { "dead" }
}

/// Whether this turn's witness named a player who is still free.
pub fn is_named_now(view: &PublicView, seat: &PublicSeat) -> bool {
    seat.fate == Fate::Free && view.record().testimony.contains(&seat.player.id)
}

#[component]
pub fn SeatFace(
    seat: PublicSeat,
    /// While this gives a note, it stands in place of the player's record.
    #[prop(optional, into)]
    other_note: Signal<Option<String>>,
) -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_fatal().view);
    let player = seat.player.clone().looking(view.read_untracked().expression(&seat));
    let named_on: Vec<String> = (1..)
        .zip(&view.read_untracked().history)
        .filter(|(_, record)| record.testimony.contains(&player.id))
        .map(|(turn, _)| format!("{turn}"))
        .collect();
    let portrait_class = match seat.fate {
        Fate::Free => "",
        Fate::Jailed => "behind-bars",
        _ => "fallen",
    };
    let has_badge = !named_on.is_empty();
    let record = move || text::board::note(i18n, &view.read_untracked(), &seat);
    let note = Memo::new(move |_| other_note.get().unwrap_or_else(&record));
    let badge = move || {
        other_note.read().is_none().then(|| {
            view! {
                <span class="badge witnessed">
                    <span class="unseen">{phrase!(i18n, fatal.named_by_the_witness)}</span>
                    {named_on.join(", ")}
                </span>
            }
        })
    };
    view! {
        <Face player note=Some(note.into()) portrait_class />
        {has_badge.then_some(badge)}
    }
}
