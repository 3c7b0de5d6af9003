//! Who is playing: the same list for both games.

use super::name_entry::NameEntry;
use super::paste_preview::PastePreview;
use super::person::{PersonChip, PersonEditor};
use super::undo_line::UndoLine;
use crate::party::{Person, Roster};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, Each, Field, Panel, When};
use crate::ui::state::use_roster;
use leptos::{html::Textarea, prelude::*};

#[component]
pub fn RosterPanel(
    names: NameEntry,
    /// How many numbered seats make a quick start.
    seats: usize,
) -> impl IntoView {
    let (i18n, roster, field) = (use_i18n(), use_roster(), NodeRef::<Textarea>::new());
    let is_list = move || names.paste.read().is_list();
    let is_empty = move || roster.with(|roster| roster.people().is_empty());
    let focus_field = move || field.get_untracked().iter().for_each(|field| _ = field.focus());
    if names.starts_focused {
        // After the screen has given its heading the focus.
        field.on_load(move |_| queue_microtask(focus_field));
    }
    let add = move || {
        names.add();
        focus_field();
    };
    let add_label = move || match names.paste.read().entries.iter().filter(|entry| entry.is_wanted).count() {
        count if is_list() => t_string!(i18n, party.add_people, count),
        _ => t_string!(i18n, common.add).into(),
    };
    let discard = move || {
        names.set_text(String::new());
        focus_field();
    };
    let clear = move || {
        names.last.make(roster, Roster::take_back, |roster| {
            roster.clear();
            Some((move || t_string!(i18n, party.list_cleared)).into())
        });
    };
    let hint = move || match is_empty() {
        _ if is_list() => t_string!(i18n, party.check_the_names),
        true => t_string!(i18n, party.seating_order),
        false => t_string!(i18n, party.roster_hint),
    };
    view! {
        <Panel title=phrase!(i18n, party.who_is_playing) class="roster">
            <div class="entry" class:above-preview=is_list>
                <Field
                    id="names"
                    label=phrase!(i18n, party.names_label)
                    value=names.typed.text
                    on_input=move |typed| names.set_text(typed)
                    fault=names.fault
                    on_enter=add
                    node_ref=field
                />
                <Button label=add_label on_press=add />
                <When holds=is_list fallback=move || view! { <NumberedSeats names seats /> }>
                    <Button label=phrase!(i18n, common.cancel) quiet=true on_press=discard />
                </When>
            </div>
            <UndoLine last=names.last hint is_paused=is_list in_corner=true>
                <When holds=move || !is_empty() && !is_list()>
                    <Button label=phrase!(i18n, party.clear_list) quiet=true on_press=clear />
                </When>
            </UndoLine>
            <div class="people-or-preview">
                <When holds=is_list fallback=move || view! { <PeopleList names /> }>
                    <PastePreview names />
                </When>
            </div>
        </Panel>
    }
}

#[component]
fn NumberedSeats(names: NameEntry, seats: usize) -> impl IntoView {
    let (i18n, roster) = (use_i18n(), use_roster());
    let missing = move || seats.saturating_sub(roster.with(Roster::present).len()).max(1);
    let add = move || {
        let (missing, word) = (missing(), t_string!(i18n, party.seat));
        let added =
            roster.change(|roster| (0..missing).try_for_each(|_| roster.add_numbered_seat(word).map(drop)));
        names.report(added.err().map(|error| (String::new(), error)).into_iter().collect());
    };
    let label = move || match missing() {
        1 => t_string!(i18n, party.one_more_seat).into(),
        _ => t_string!(i18n, party.numbered_seats, seats),
    };
    view! { <Button label quiet=true on_press=add /> }
}

#[component]
fn PeopleList(names: NameEntry) -> impl IntoView {
    let (roster, edited) = (use_roster(), RwSignal::new(None));
    let people = move || roster.with(|roster| roster.people().to_vec());
    let chip = move |person: Person| {
        let id = person.player.id;
        view! { <PersonChip person on_edit=move || edited.set(Some(id)) /> }
    };
    view! {
        <ul class="people">
            <Each of=people key=|person| person.player.id children=chip />
        </ul>
        <ShowLet some=move || edited.get() let:id>
            <PersonEditor id names on_close=move || edited.set(None) />
        </ShowLet>
    }
}
