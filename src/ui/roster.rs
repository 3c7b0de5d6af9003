//! Who is playing: the same list for both games.

use super::prelude::*;
use crate::party::{NameError, Person};
use crate::platform::page;

/// So that a long paste of faults stays readable.
const FAULTS_SHOWN: usize = 5;

#[derive(Clone, Copy)]
pub struct RosterEditor {
    app: App,
    fault: Local<String>,
}

impl RosterEditor {
    pub fn new(app: App) -> Self {
        Self { app, fault: Local::default() }
    }

    /// Adds what is still in the field, and says whether it all went in.
    pub fn flush(self) -> bool {
        self.app.typed_names.peek().trim().is_empty() || self.add_typed()
    }

    fn add_typed(self) -> bool {
        let (t, typed) = (self.app.lang(), self.app.typed_names);
        let refused = self.app.change_roster(|roster| roster.add_list(&typed.peek()));
        let (entries, faults): (Vec<_>, Vec<_>) =
            refused.iter().map(|(entry, error)| (entry.as_str(), t.name_error(entry, error))).unzip();
        typed.set(entries.join(", "));
        self.fault.set(faults[..faults.len().min(FAULTS_SHOWN)].join("\n"));
        refused.is_empty()
    }

    /// `seats` is how many numbered seats make a quick start.
    pub fn draw(self, seats: usize) -> Html {
        let (app, t) = (self.app, self.app.lang());
        let add = move || {
            self.add_typed();
            page::focus("#names");
        };
        let add_seats = move || {
            let missing = seats.saturating_sub(app.roster().present().len()).max(1);
            let added = app.change_roster(|roster| {
                (0..missing).try_for_each(|_| roster.add_numbered_seat(t.seat()).map(drop))
            });
            self.fault.set(added.err().map(|error| t.name_error("", &error)).unwrap_or_default());
        };
        let seats_label = live_text(move || {
            if app.roster().present().len() + 1 < seats {
                t.numbered_seats(seats)
            } else {
                t.one_more_seat().into()
            }
        });
        let field =
            Field { value: app.typed_names, fault: self.fault, ..Field::new("names", t.names_label(), "") };
        let people =
            live(move || list("people", app.roster().people().iter().map(|person| chip(app, person))));
        panel(
            t.who_is_playing(),
            vec![
                group("entry", vec![field.draw(add), button(t.add(), add)]),
                people,
                when(move || !app.roster().people().is_empty(), move || text("hint", t.roster_hint())),
                control("button quiet", seats_label, ButtonState::Plain, Box::new(add_seats)),
            ],
        )
    }
}

fn chip(app: App, person: &Person) -> Html {
    let (t, id, here, name) = (app.lang(), person.player.id, person.here, person.player.name.to_string());
    let label = each([span("name", &name), maybe((!here).then(|| span("hint", format!(" {}", t.away()))))]);
    let presence = pressable(
        "chip",
        label,
        move || here,
        move || app.change_roster(|roster| roster.set_here(id, !here)),
    );
    let edit = signed("…", t.edit_person(&name));
    each([
        presence,
        control("chip-edit", edit, ButtonState::Plain, Box::new(move || open_editor(app, id, name.clone()))),
    ])
}

fn open_editor(app: App, id: PlayerId, name: String) {
    let t = app.lang();
    app.open(t.edit_person(&name), move || {
        let field = Field::new("rename", t.name(), &name);
        let (typed, fault) = (field.value, field.fault);
        let rename = move || {
            settle(app, fault, &typed.peek(), app.change_roster(|roster| roster.rename(id, &typed.peek())))
        };
        let place =
            move || app.roster().people().iter().position(|person| person.player.id == id).unwrap_or(0) + 1;
        let count = move || app.roster().people().len();
        let shift = move |by| move || app.change_roster(|roster| roster.shift(id, by));
        let remove = move || {
            app.change_roster(|roster| roster.remove(id));
            app.close();
        };
        each([
            field.draw(rename),
            group(
                "row",
                vec![
                    styled_if("button", t.move_earlier(), move || place() > 1, shift(-1)),
                    status("", live_text(move || t.place_in_order(place(), count()))),
                    styled_if("button", t.move_later(), move || place() < count(), shift(1)),
                ],
            ),
            actions(vec![button(t.remove(), remove), primary(t.save(), rename)]),
        ])
    });
}

fn settle(app: App, fault: Local<String>, typed: &str, result: Result<(), NameError>) {
    match result {
        Ok(()) => app.close(),
        Err(error) => fault.set(app.lang().name_error(typed, &error)),
    }
}
