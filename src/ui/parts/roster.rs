//! Who is playing: the same list for both games.

use super::person::{PersonChip, PersonEditor};
use crate::party::{NameError, Person, Roster};
use crate::text::{self, I18n, t_string, use_i18n};
use crate::ui::components::{Button, Fault, Field, Hint, Panel};
use crate::ui::state::{Saved, use_roster, use_typed_names};
use leptos::{html::Textarea, prelude::*};

/// So that a long paste of faults stays readable.
const FAULTS_SHOWN: usize = 5;

/// The field for names, which Deal must empty first.
#[derive(Clone, Copy)]
pub struct NameEntry {
    typed: RwSignal<String>,
    fault: RwSignal<Fault>,
    roster: Saved<Roster>,
    i18n: I18n,
}

impl NameEntry {
    pub fn new() -> Self {
        Self { typed: use_typed_names(), fault: RwSignal::new(None), roster: use_roster(), i18n: use_i18n() }
    }

    /// Adds what is still in the field, and says whether it all went in.
    pub(super) fn flush(self) -> bool {
        self.typed.get().trim().is_empty() || self.add_typed()
    }

    /// What is refused stays in the field.
    fn add_typed(self) -> bool {
        let refused = self.roster.change(|roster| roster.add_list(&self.typed.get()));
        self.typed.set(refused.iter().map(|(entry, _)| entry.as_str()).collect::<Vec<_>>().join(", "));
        self.report(refused)
    }

    fn report(self, refused: Vec<(String, NameError)>) -> bool {
        let all_went_in = refused.is_empty();
        let words = move || {
            let shown = refused.iter().take(FAULTS_SHOWN);
            shown
                .map(|(entry, error)| text::party::name_error(self.i18n, entry, error))
                .collect::<Vec<_>>()
                .join("\n")
        };
        self.fault.set((!all_went_in).then(|| words.into()));
        all_went_in
    }
}

#[component]
pub fn RosterPanel(
    names: NameEntry,
    /// How many numbered seats make a quick start.
    seats: usize,
) -> impl IntoView {
    let (i18n, roster, field) = (use_i18n(), use_roster(), NodeRef::<Textarea>::new());
    let add = move || {
        names.add_typed();
        field.get().iter().for_each(|field| _ = field.focus());
    };
    let missing_seats = move || seats.saturating_sub(roster.with(Roster::present).len()).max(1);
    let add_seats = move || {
        let (missing, word) = (missing_seats(), t_string!(i18n, party.seat));
        let added =
            roster.change(|roster| (0..missing).try_for_each(|_| roster.add_numbered_seat(word).map(drop)));
        names.report(added.err().map(|error| (String::new(), error)).into_iter().collect());
    };
    let seats_label = move || match missing_seats() {
        1 => t_string!(i18n, party.one_more_seat).into(),
        _ => t_string!(i18n, party.numbered_seats, seats),
    };
    let people = move || roster.with(|roster| roster.people().to_vec());
    let hint = move || match people().is_empty() {
        true => t_string!(i18n, party.seating_order),
        false => t_string!(i18n, party.roster_hint),
    };
    let edited = RwSignal::new(None);
    let chip = move |person: Person| {
        let id = person.player.id;
        view! { <PersonChip person on_edit=move || edited.set(Some(id)) /> }
    };
    view! {
        <Panel title=move || t_string!(i18n, party.who_is_playing)>
            <div class="entry">
                <Field
                    id="names"
                    label=move || t_string!(i18n, party.names_label)
                    value=names.typed
                    on_input=move |typed| names.typed.set(typed)
                    fault=names.fault
                    on_enter=add
                    node_ref=field
                />
                <Button label=move || t_string!(i18n, common.add) on_press=add />
                <Button label=seats_label quiet=true on_press=add_seats />
            </div>
            <ul class="people">
                <For each=people key=|person| person.player.id children=chip />
            </ul>
            <Hint text=hint />
            <ShowLet some=move || edited.get() let:id>
                <PersonEditor id on_close=move || edited.set(None) />
            </ShowLet>
        </Panel>
    }
}
