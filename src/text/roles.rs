//! What each card is, and what it tells its holder.

use super::Lang;
use crate::fatal::{Deck, Form, Persona, Role};

phrases! {
    you_play(title: &str, quirk: &str) => "You are {title}. {quirk}", "Vous êtes {title}. {quirk}";
}

impl Lang {
    pub fn role(self, role: Role) -> &'static str {
        match role {
            Role::Guest => self.pick("Guest", "Invité"),
            Role::Assassin => "Assassin",
            Role::Cardiaque => "Cardiaque",
            Role::Insomniaque => "Insomniaque",
            Role::Vampire => "Vampire",
            Role::Vamp => "Vamp",
            Role::Alchimiste => "Alchimiste",
            Role::Myope => "Myope",
        }
    }

    pub fn role_summary(self, role: Role) -> &'static str {
        let (en, fr) = match role {
            Role::Guest => ("No power, only suspicions.", "Aucun pouvoir, rien que des soupçons."),
            Role::Assassin => ("Kills in secret.", "Tue en secret."),
            Role::Cardiaque => {
                ("Dies in five seconds at night, not ten.", "La nuit, meurt en cinq secondes au lieu de dix.")
            }
            Role::Insomniaque => ("May peek at night.", "Peut ouvrir l’œil la nuit."),
            Role::Vampire => (
                "Attacked at night, takes the Assassin’s place.",
                "En cas d’attaque nocturne, prend la place de l’Assassin.",
            ),
            Role::Vamp => ("Whoever she kisses votes as she does.", "Qui reçoit son baiser vote comme elle."),
            Role::Alchimiste => {
                ("Comes back once from a night murder.", "Survit une fois à un meurtre de nuit.")
            }
            Role::Myope => ("Sees neither winks nor kisses.", "Ne voit ni clins d’œil ni baisers."),
        };
        self.pick(en, fr)
    }

    /// All cards are about as long, so that neither light nor reading time tells them apart.
    pub fn role_instructions(self, role: Role, form: Form, deck: &Deck) -> String {
        let at_table = form == Form::Table;
        let (en, fr) = match role {
            Role::Guest if !at_table => (
                "You have no power but your wits: get both Assassins into prison at once. At night, keep your eyes shut. If you feel three taps, wait for a count of ten, then shout and die.",
                "Votre seul pouvoir, c’est votre flair : envoyez les deux Assassins en prison ensemble. La nuit, gardez les yeux fermés. Trois petits coups ? Attendez dix secondes, puis criez et mourez.",
            ),
            Role::Guest => (
                "You have no power but your wits: watch, listen, and vote the killers out. At night, keep your eyes shut. If you feel three taps, wait for a count of ten, then shout and die.",
                "Votre seul pouvoir, c’est votre flair : observez, écoutez, et votez contre les tueurs. La nuit, gardez les yeux fermés. Trois petits coups ? Attendez dix secondes, puis criez et mourez.",
            ),
            Role::Assassin if at_table => (
                "Kill every guest, and do not get voted out. At night, open your eyes when called and settle on one victim in silence. Tap their hand three times, then close your eyes again.",
                "Éliminez tous les invités sans vous faire démasquer. La nuit, ouvrez les yeux à l’appel et choisissez une victime en silence. Tapez trois fois sur sa main, puis refermez les yeux.",
            ),
            Role::Assassin => (
                "Never sit in prison with your partner. At night, open your eyes when called: one of you taps a shoulder three times. By day, whoever did not strike winks at a victim during the turns.",
                "N’allez jamais en prison avec votre complice. La nuit, ouvrez les yeux à l’appel : l’un de vous tape trois fois sur une épaule. Le jour, l’autre tue d’un clin d’œil pendant les tours.",
            ),
            Role::Cardiaque => (
                "You side with the guests, and your heart is weak. At night, keep your eyes shut. If you feel three taps, do not wait for a count of ten: shout and die after only five seconds.",
                "Vous jouez avec les invités, et votre cœur est fragile. La nuit, gardez les yeux fermés. Trois petits coups ? N’attendez pas dix secondes : criez et mourez au bout de cinq seulement.",
            ),
            Role::Insomniaque => (
                "You side with the guests, and you cannot sleep. At night you may open your eyes and watch, but do not get caught. If you feel three taps, wait for a count of ten, then shout and die.",
                "Vous jouez avec les invités, et le sommeil vous fuit. La nuit, vous pouvez épier, sans vous faire prendre. Trois petits coups ? Attendez dix secondes, puis criez et mourez.",
            ),
            Role::Vampire => (
                "You side with the guests, for now. If you feel three taps at night, open your eyes and show two fingers as fangs. Do not shout: your attacker dies, and you are now an Assassin.",
                "Vous jouez avec les invités, pour l’instant. Trois petits coups la nuit ? Ouvrez les yeux et mimez des crocs avec deux doigts. Ne criez pas : l’agresseur meurt, et vous devenez Assassin.",
            ),
            Role::Vamp => (
                "You side with the guests. Each day, during the turns, you may blow a kiss at one free player, who must vote as you do while you live. Three taps at night: count ten, shout and die.",
                "Vous jouez avec les invités. Chaque jour, pendant les tours, un baiser envoyé à une personne libre la fait voter comme vous tant que vous vivez. Trois coups la nuit : dix secondes, puis criez.",
            ),
            Role::Alchimiste => (
                "You side with the guests. If you feel three taps at night, wait for a count of ten, then shout and die. Say nothing more: the tablet brings you back to life, but only the first time.",
                "Vous jouez avec les invités. Trois petits coups la nuit ? Attendez dix secondes, puis criez et mourez. Ne dites rien de plus : la tablette vous ressuscite, mais la première fois seulement.",
            ),
            Role::Myope => (
                "You side with the guests, and you see very little. By day, ignore any wink or kiss: carry on as if nothing had happened. Three taps at night: wait for a count of ten, shout and die.",
                "Vous jouez avec les invités, et vous n’y voyez goutte. Le jour, ignorez clins d’œil et baisers, comme si de rien n’était. Trois petits coups la nuit ? Dix secondes, puis criez et mourez.",
            ),
        };
        let more = match role {
            Role::Assassin if deck.has(Role::Vampire) => self.pick(
                "If your victim shows fangs, go back, and shout: you die instead.",
                "Si la victime montre les crocs, reculez et criez : c’est vous qui mourez.",
            ),
            Role::Assassin | Role::Myope => self.pick(
                "Whatever happens, never tell anyone which card you hold.",
                "Quoi qu’il arrive, ne dites à personne quelle carte vous avez.",
            ),
            _ if at_table => self.pick(
                "Whatever happens, never tell anyone which card you hold.",
                "Quoi qu’il arrive, ne dites à personne quelle carte vous avez.",
            ),
            _ => self.pick(
                "A wink by day kills you: finish your three turns, then shout.",
                "De jour, un clin d’œil vous tue : finissez vos trois tours, puis criez.",
            ),
        };
        format!("{} {more}", self.pick(en, fr))
    }

    pub(super) fn persona_title(self, persona: Persona) -> &'static str {
        self.pick(persona.title_en, persona.title_fr)
    }

    pub fn your_persona(self, persona: Persona) -> String {
        self.you_play(self.persona_title(persona), self.pick(persona.quirk_en, persona.quirk_fr))
    }

    pub fn persona(self, persona: Persona) -> String {
        format!("{}. {}", self.persona_title(persona), self.pick(persona.quirk_en, persona.quirk_fr))
    }
}
