//! The field for names, and what has been understood from it.

use super::undo_line::LastChange;
use crate::party::paste::{NameDoubt, Paste, Split, TooLong};
use crate::party::{Name, NameError, Roster};
use crate::platform::early_names::{self, EarlyNames};
use crate::text::{self, I18n, t_string, use_i18n};
use crate::ui::components::ErrorMessage;
use crate::ui::state::{Saved, TypedText, use_roster};
use leptos::prelude::*;

/// So that a long paste of faults stays readable.
const FAULTS_SHOWN: usize = 5;

/// Deal must empty it first.
#[derive(Clone, Copy)]
pub struct NameEntry {
    pub(super) typed: TypedText,
    pub(super) paste: RwSignal<Paste>,
    pub(super) fault: RwSignal<ErrorMessage>,
    pub(super) last: LastChange,
    /// The host was typing names when the app arrived.
    pub(super) starts_focused: bool,
    roster: Saved<Roster>,
    i18n: I18n,
}

impl NameEntry {
    pub fn new() -> Self {
        let (typed, roster, i18n) = (TypedText::open("typed.names"), use_roster(), use_i18n());
        let EarlyNames { text: early, has_focus } = early_names::take().unwrap_or_default();
        if !early.is_empty() {
            let kept = typed.text.get_untracked();
            typed.set(if kept.is_empty() { early } else { format!("{kept}\n{early}") });
        }
        let paste = untrack(|| roster.with(|roster| Paste::read(&typed.text.read(), None, roster)))
            .unwrap_or_default();
        Self {
            typed,
            paste: RwSignal::new(paste),
            fault: RwSignal::new(None),
            last: LastChange::default(),
            starts_focused: has_focus,
            roster,
            i18n,
        }
    }

    pub(super) fn set_text(self, text: String) {
        self.typed.set(text);
        self.read(None);
    }

    /// Reads the field again, and says whether it is within the limits.
    pub(super) fn read(self, split: Option<Split>) -> bool {
        let read = self.roster.with(|roster| Paste::read(&self.typed.text.read(), split, roster));
        let (i18n, is_too_long) = (self.i18n, read == Err(TooLong));
        if is_too_long {
            self.fault.set(Some((move || text::party::list_too_long(i18n)).into()));
        }
        let mut paste = read.unwrap_or_default();
        paste.keep_corrections(&self.paste.read_untracked());
        self.paste.set(paste);
        !is_too_long
    }

    /// Adds what is still in the field, and says whether it all went in.
    pub(super) fn flush(self) -> bool {
        self.typed.text.get().trim().is_empty() || self.add()
    }

    /// What is refused stays in the field.
    pub(super) fn add(self) -> bool {
        if !self.read(self.paste.with_untracked(|paste| paste.split.filter(|_| paste.is_chosen))) {
            return false;
        }
        // Emptying the field would lose a list that is only waiting for its ticks.
        if self.paste.with_untracked(Paste::awaits_ticks) {
            self.fault.set(Some((move || t_string!(self.i18n, party.tick_someone)).into()));
            return false;
        }
        let (i18n, paste, mut refused) = (self.i18n, std::mem::take(&mut *self.paste.write()), Vec::new());
        self.last.make(self.roster, Roster::take_back, |roster| {
            let before = roster.present().len();
            refused = paste.add_to(roster);
            let count = roster.present().len() - before;
            (paste.is_list() && count > 0)
                .then(|| (move || t_string!(i18n, party.people_added, count)).into())
        });
        self.set_text(refused.iter().map(|(entry, _)| entry.as_str()).collect::<Vec<_>>().join(", "));
        // Report a name that was left out as a repeat, since two people may really share it.
        let repeats =
            paste.entries.iter().filter(|entry| entry.doubt == Some(NameDoubt::Repeated) && !entry.is_wanted);
        refused.extend(
            repeats.filter_map(|entry| Some((String::new(), NameError::Taken(Name::new(&entry.name).ok()?)))),
        );
        self.report(refused)
    }

    pub(super) fn report(self, refused: Vec<(String, NameError)>) -> bool {
        let all_went_in = refused.is_empty();
        let words = move || {
            let mut faults = Vec::new();
            for fault in refused.iter().map(|(entry, error)| text::party::name_error(self.i18n, entry, error))
            {
                if faults.len() < FAULTS_SHOWN && !faults.contains(&fault) {
                    faults.push(fault);
                }
            }
            faults.join("\n")
        };
        self.fault.set((!all_went_in).then(|| words.into()));
        all_went_in
    }
}
