//! The one-minute explanations, to show the room.

use super::Lang;
use crate::dating::Variant;
use crate::fatal::{Deck, Form, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// A file in `public/art`, without its extension.
    pub art: &'static str,
    pub title: &'static str,
    pub words: &'static str,
}

impl Lang {
    fn slide(self, art: &'static str, en: [&'static str; 2], fr: [&'static str; 2]) -> Slide {
        Slide { art, title: self.pick(en[0], fr[0]), words: self.pick(en[1], fr[1]) }
    }

    /// Covers this form and the cards in this deck, and nothing else.
    pub fn fatal_lesson(self, form: Form, deck: &Deck) -> Vec<Slide> {
        let mut slides = vec![match deck.count(Role::Assassin) {
            1 => self.slide(
                "assassin",
                ["One of you is an Assassin", "Everyone gets a secret card. Never tell anyone yours."],
                [
                    "Un Assassin est parmi vous",
                    "Chacun reçoit une carte secrète. Ne révélez jamais la vôtre.",
                ],
            ),
            _ => self.slide(
                "assassin",
                ["Two of you are Assassins", "Everyone gets a secret card. Never tell anyone yours."],
                [
                    "Deux Assassins sont parmi vous",
                    "Chacun reçoit une carte secrète. Ne révélez jamais la vôtre.",
                ],
            ),
        }];
        slides.extend(match form {
            Form::Table => vec![
                self.slide("taps", ["At night, three taps kill", "Eyes shut, one hand on the table. If it is tapped three times, wait ten seconds, then shout. The dead stay silent."], ["La nuit, trois petits coups tuent", "Yeux fermés, une main sur la table. Si l’on y tape trois fois, attendez dix secondes, puis criez. Les morts se taisent."]),
                self.slide("vote", ["Talk, then point", "At “Top!”, everyone points at one suspect. Whoever gets the most votes is out, and shows their card."], ["Discutez, puis désignez", "Au « Top ! », chacun montre un suspect du doigt. La personne la plus désignée est éliminée et montre sa carte."]),
                self.slide("guests-win", ["The last side left wins", "Nights and votes follow one another until one side has nobody left."], ["Le dernier camp en vie gagne", "Nuits et votes s’enchaînent jusqu’à ce qu’un camp n’ait plus personne."]),
            ],
            Form::Mansion(_) => vec![
                self.slide("taps", ["At night, three taps kill", "Walk about. At “Top!”, stop and shut your eyes. If your shoulder is tapped three times, count ten, then shout."], ["La nuit, trois petits coups tuent", "Promenez-vous. Au « Top ! », figez-vous, yeux fermés. Si l’on vous tape trois fois sur l’épaule, comptez dix secondes, puis criez."]),
                self.slide("wink", ["By day, a wink kills", "At the second “Top!”, turn round slowly three times, eyes open. If you are winked at, finish turning, then shout."], ["Le jour, un clin d’œil tue", "Au second « Top ! », faites trois tours sur vous-même, yeux ouverts. Un clin d’œil ? Finissez de tourner, puis criez."]),
                self.slide("vote", ["Talk, then point twice", "At “Top!”, point at two suspects, one with each hand. The two with the most votes sit out the next murder in prison."], ["Discutez, puis désignez deux suspects", "Au « Top ! », un suspect par main. Les deux plus désignés passent le meurtre suivant en prison."]),
                self.slide("prison", ["Jail both at once", "The guests win if both Assassins are in prison together. They have five votes; after that, the Assassins win."], ["Enfermez les deux à la fois", "Les invités gagnent si les deux Assassins sont en prison ensemble. Ils ont cinq votes ; ensuite, les Assassins l’emportent."]),
            ],
        });
        let specials = Role::SPECIAL.into_iter().filter(|&role| deck.has(role));
        slides.extend(specials.map(|role| Slide {
            art: role.id(),
            title: self.role(role),
            words: self.role_summary(role),
        }));
        slides
    }

    pub fn dating_lesson(self, variant: Variant) -> Vec<Slide> {
        vec![
            self.slide("hand", ["Three cards make a character", "You hold six Women and six Men cards, each with one trait. Pick three from one pile, and be that person."], ["Trois cartes font un personnage", "Vous avez six cartes Femmes et six cartes Hommes, un trait par carte. Prenez-en trois d’une même pioche, et devenez cette personne."]),
            self.slide("bistro", ["One is the suitor, the rest compete", "The suitor introduces their character first. Then each rival tries to charm them. Say all three traits, and invent the rest."], ["Un cœur à prendre, et des rivaux", "Le cœur à prendre se présente d’abord. Puis chacun tente de le séduire. Citez vos trois traits, et inventez le reste."]),
            if variant.faster {
                self.slide("heart", ["The suitor chooses", "The chosen player scores a heart. A suitor torn between two calls a ballotage: one more card each."], ["Le cœur choisit", "La personne choisie marque un cœur. En cas d’hésitation entre deux, c’est le ballottage : une carte de plus chacun."])
            } else {
                self.slide("heart", ["Guess the choice", "The chosen player scores a heart, and so does everyone who guessed it. You may bet on yourself."], ["Devinez le choix", "La personne choisie marque un cœur, comme tous ceux qui l’avaient deviné. Vous pouvez parier sur vous."])
            },
            self.slide("podium", ["Most hearts wins", "Everyone is the suitor once. Then we count."], ["Le plus de cœurs gagne", "Chacun est une fois le cœur à prendre. Ensuite, on compte."]),
        ]
    }
}
