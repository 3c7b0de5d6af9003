//! The end of Fatal Rendez Vous, and its story.

use super::Lang;
use crate::fatal::{Ending, Event, FinalCard, PublicView, Role, Side, Story};
use crate::{party::PlayerId, session::Mark};

phrases! {
    story_of_weekend => "The story of the weekend", "Le récit du week-end";
    how_it_began => "How it began", "Au commencement";
    deal_again => "Deal again", "Redistribuer";
    for_the_record => "For the record", "Pour mémoire";
    dealt_assassins(names: &str) => "Murder arrived with {names}.", "Le crime est arrivé avec {names}.";
    began_as(role: &str) => "began as {role}", "au départ {role}";

    last_victim(name: &str) => "{name} was the last to fall.", "La dernière victime est {name}.";
    last_sacrifice(name: &str, role: &str) => "{name} was voted out, holding the {role} card.", "Le vote a éliminé {name}, qui avait la carte {role}.";
    left(name: &str) => "{name} went home.", "{name} a quitté la partie.";
    assassin_left(name: &str) => "{name} was an Assassin, and has gone home.", "{name}, Assassin, a quitté la partie.";
    murdered_by(victim: &str, by: &str) => "{victim} died at the hands of {by}.", "{by} a tué {victim}.";
    revived(victim: &str, by: &str) => "{victim} was struck down by {by}, and came back as the Alchimiste.", "{by} a frappé {victim}, Alchimiste, qui a repris vie.";
    swapped(striker: &str, vampire: &str) => "{striker} attacked {vampire}, a Vampire, and died of it. {vampire} became an Assassin.", "{striker} a attaqué {vampire}, Vampire, et y a laissé la vie. {vampire} passe chez les Assassins.";
    wink_unseen(myope: &str, by: &str) => "{myope}, the Myope, never saw the wink from {by}.", "{by} a fait un clin d’œil à {myope}, Myope, qui n’a rien vu.";
    charmed(vamp: &str, target: &str) => "{vamp}, the Vamp, charmed {target} with a kiss.", "{vamp}, la Vamp, a envoûté {target} d’un baiser.";
    kiss_unseen(vamp: &str, target: &str) => "{vamp}, the Vamp, wasted a kiss on {target}, the Myope.", "{vamp}, la Vamp, a gaspillé un baiser sur {target}, Myope.";
    jailed_innocents(names: &str) => "{names} went to prison, both innocent.", "Prison pour {names}, qui n’avaient rien fait.";
    jailed_one(names: &str, guilty: &str) => "{names} went to prison. So close: {guilty} was an Assassin.", "Prison pour {names}. Tout près du but : {guilty} était Assassin.";
    jailed_both(names: &str) => "{names} went to prison: the two Assassins, cuffed together.", "Prison pour {names} : les deux Assassins, menottés ensemble.";
    looked_again(when: &str, name: &str) => "{when}: {name} looked at their card again.", "{when} : {name} a revu sa carte.";
    undid_reveal(when: &str) => "{when}: a reveal was undone.", "{when} : retour en arrière après une révélation.";
}

impl Lang {
    pub fn winner(self, winner: Option<Side>) -> &'static str {
        match winner {
            Some(Side::Guests) => self.pick("The guests win", "Les invités l’emportent"),
            Some(Side::Assassins) => self.pick("The Assassins win", "Les Assassins l’emportent"),
            None => self.pick("The game cannot go on", "La partie ne peut pas continuer"),
        }
    }

    pub fn ending(self, view: &PublicView, story: &Story) -> String {
        let role = |id| view.seat(id).and_then(|seat| seat.shown_card).map_or("", |role| self.role(role));
        match story.ending {
            Ending::Murder(id) => self.last_victim(view.name(id)),
            Ending::Sacrifice(id) => self.last_sacrifice(view.name(id), role(id)),
            Ending::BothJailed => self
                .pick("Both Assassins are in prison together.", "Les deux Assassins sont en prison ensemble.")
                .into(),
            Ending::WeekendOver => self
                .pick(
                    "The weekend is over, and the pair were never jailed together.",
                    "Le week-end s’achève sans que le duo ait partagé la cellule.",
                )
                .into(),
            Ending::Departure(id) if story.winner.is_none() => self.assassin_left(view.name(id)),
            Ending::Departure(id) => self.left(view.name(id)),
        }
    }

    pub fn final_note(self, card: &FinalCard) -> String {
        let swap = (card.dealt != card.role).then(|| self.began_as(self.role(card.dealt)));
        let notes =
            [card.won.then(|| self.pick("wins", "gagne")), Some(self.fate(card.fate)), swap.as_deref()];
        notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub fn first_assassins(self, story: &Story) -> String {
        let dealt = story.cards.iter().filter(|card| card.dealt == Role::Assassin);
        self.dealt_assassins(&self.list(&dealt.map(|card| card.player.name.as_str()).collect::<Vec<_>>()))
    }

    pub fn event(self, view: &PublicView, event: Event) -> String {
        let name = |id| view.name(id);
        let hand =
            |by: Option<PlayerId>| by.map_or(self.pick("one of the Assassins", "L’un des Assassins"), name);
        match event {
            Event::Murder { victim, by } => self.murdered_by(&self.in_character(view, victim), hand(by)),
            Event::Revived { victim, by } => self.revived(name(victim), hand(by)),
            Event::Swap { striker, vampire } => self.swapped(name(striker), name(vampire)),
            Event::WinkUnseen { myope, by } => self.wink_unseen(name(myope), hand(by)),
            Event::NobodyDied => format!("{}.", self.nobody_died()),
            Event::Kiss { vamp, target, charmed: true } => self.charmed(name(vamp), name(target)),
            Event::Kiss { vamp, target, charmed: false } => self.kiss_unseen(name(vamp), name(target)),
            Event::Jailed { pair, guilty } => match guilty {
                [false, false] => self.jailed_innocents(&self.names(view, &pair)),
                [true, true] => self.jailed_both(&self.names(view, &pair)),
                [_, second] => self.jailed_one(&self.names(view, &pair), name(pair[usize::from(second)])),
            },
            Event::Sacrificed { player, role } => self.last_sacrifice(name(player), self.role(role)),
            Event::WentHome(player) => self.left(name(player)),
        }
    }

    pub fn fatal_mark(self, view: &PublicView, mark: Mark) -> String {
        match mark {
            Mark::LookedAgain { player, turn } => {
                self.looked_again(&self.turn_name(view.form, turn), view.name(player))
            }
            Mark::UndidReveal { turn } => self.undid_reveal(&self.turn_name(view.form, turn)),
        }
    }
}
