//! The roster.

use super::Lang;
use crate::party::{HeadCountError, Name, NameError, Roster};

phrases! {
    who_is_playing => "Who is playing?", "Qui joue ?";
    names_label => "Type a name and press Enter, or paste a list", "Tapez un nom puis Entrée, ou collez une liste";
    roster_hint => "Tap a name to mark someone here or away.", "Touchez un nom pour signaler une présence ou une absence.";
    name => "Name", "Nom";
    away => "away", "pas là";
    seat => "Seat", "Place";
    numbered_seats(seats: usize) => "In a hurry? Fill {seats} numbered seats", "Plus vite : {seats} places numérotées";
    one_more_seat => "Add a numbered seat", "Ajouter une place numérotée";
    edit_person(name: &str) => "Edit {name}", "Modifier {name}";
    move_earlier => "Move up", "Avancer";
    move_later => "Move down", "Reculer";
    place_in_order(place: usize, count: usize) => "Place {place} of {count}", "Place {place} sur {count}";

    empty_name => "Type a name first.", "Tapez d’abord un nom.";
    long_name(start: &str, chars: usize, most: usize) => "“{start}…” has {chars} characters; a name can have {most}.", "« {start}… » compte {chars} caractères ; un nom peut en avoir {most}.";
    taken_name(name: &Name) => "{name} is already on the list. Add an initial to tell them apart.", "{name} figure déjà sur la liste. Ajoutez une initiale pour les distinguer.";
    full_roster(most: usize) => "The list holds {most} people. Remove someone first.", "La liste est limitée à {most} personnes. Supprimez d’abord quelqu’un.";
    too_few(missing: &str, min: usize) => "Add {missing}: this game needs at least {min}.", "Ajoutez {missing} : il en faut au moins {min}.";
    too_many(extra: &str, max: usize) => "That is {extra} too many: this game takes {max} at most.", "Il y a {extra} de trop : ce jeu en accepte {max} au plus.";
}

impl Lang {
    pub fn name_error(self, typed: &str, error: &NameError) -> String {
        match error {
            NameError::Empty => self.empty_name().into(),
            NameError::TooLong { chars } => self.long_name(
                &typed.trim().chars().take(Name::MAX_CHARS).collect::<String>(),
                *chars,
                Name::MAX_CHARS,
            ),
            NameError::Taken(name) => self.taken_name(name),
            NameError::RosterFull => self.full_roster(Roster::MAX_PEOPLE),
        }
    }

    pub(super) fn people(self, count: usize) -> String {
        self.counted(count, ["person", "people"], ["personne", "personnes"])
    }

    pub fn head_count_error(self, error: HeadCountError) -> String {
        match error {
            HeadCountError::TooFew { missing, min } => self.too_few(&self.people(missing), min),
            HeadCountError::TooMany { extra, max } => self.too_many(&self.people(extra), max),
        }
    }
}
