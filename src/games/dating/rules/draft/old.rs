//! Drafts of versions 1 and 2 had a field for every step. The current stage says which of them count.

use super::{CoveredEntry, Draft, HandPicks, OpenEntry};
use crate::draft::{OldDraft, Picks, Slots};
use crate::games::dating::{CardId, Stage};
use crate::party::PlayerId;
use serde::Deserialize;

#[derive(Deserialize)]
struct Version2 {
    open: OpenFields,
    covered: CoveredFields,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OpenFields {
    finalists: Picks,
    winner: Option<PlayerId>,
    right: Picks,
    name: String,
    on_cover: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CoveredFields {
    cards: Picks<CardId>,
    discards: Picks<CardId>,
    name: String,
    guess: Option<PlayerId>,
}

pub fn upgrade(old: OldDraft, stage: &Stage) -> Option<Draft> {
    let Version2 { open, covered: CoveredFields { cards, discards, name, guess } } = match old {
        OldDraft::Version1(slots) => from_slots(slots),
        OldDraft::Version2(json) => serde_json::from_str(json).ok()?,
    };
    let open = match stage {
        Stage::Lineup { .. } => OpenEntry::Finalists(open.finalists),
        Stage::Choosing { .. } => OpenEntry::Choice { winner: open.winner, right: open.right },
        _ => OpenEntry::Speaker { name: open.name, on_cover: open.on_cover },
    };
    let covered = match stage {
        Stage::FourthCard(_) => CoveredEntry::FourthCard(cards.first().copied()),
        Stage::Guessing(_) => CoveredEntry::Guess(guess),
        _ => CoveredEntry::Character(HandPicks { cards, discards, name }),
    };
    Some(Draft { open, covered })
}

fn from_slots(slots: &Slots) -> Version2 {
    let cards = |slot| slots.text(slot).split(' ').filter_map(CardId::parse).collect::<Vec<_>>().into();
    Version2 {
        open: OpenFields {
            finalists: slots.players("finalists").into(),
            winner: slots.players("winner").pop(),
            right: slots.players("right").into(),
            ..Default::default()
        },
        covered: CoveredFields {
            cards: cards("picked"),
            discards: cards("discards"),
            name: slots.text("name").to_owned(),
            guess: slots.players("guess").pop(),
        },
    }
}
