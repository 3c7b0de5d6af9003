//! Drafts of versions 1 and 2 had a field for every step. The current stage says which of them count.

use super::{ButlerProgress, CoveredEntry, Draft, Kiss, NarrationProgress, OpenEntry, Strike};
use crate::draft::{Answer, OldDraft, Picks, Slots};
use crate::games::fatal::rules::{PointedVote, PublicView, Stage, TapMeaning, Time};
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
    cue: ButlerProgress,
    vote: PointedVote,
    youngest: Picks,
    holder: Option<PlayerId>,
    has_begun: bool,
    has_closed_eyes: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CoveredFields {
    strike: Vec<PlayerId>,
    winked_at: Option<Answer>,
    kissed: Option<Answer>,
    swapped_with: Option<Answer>,
    suspects: Picks,
    is_on_kiss: bool,
}

pub fn upgrade(old: OldDraft, view: &PublicView) -> Option<Draft> {
    let Version2 { open, covered } = match old {
        OldDraft::Version1(slots) => from_slots(slots),
        OldDraft::Version2(json) => serde_json::from_str(json).ok()?,
    };
    let kiss = if covered.is_on_kiss { Kiss::Asking(covered.kissed) } else { Kiss::SetAside(covered.kissed) };
    let covered = match (&view.stage, view.time) {
        (Stage::Murder { .. }, Time::Night) => CoveredEntry::Strike(match covered.strike[..] {
            [] => Strike::Unseen,
            [striker] => Strike::By(striker),
            [striker, victim, ..] => Strike::Landed { striker, victim },
        }),
        (Stage::Murder { .. }, Time::Day) => CoveredEntry::Day { victim: covered.winked_at, kiss },
        (Stage::Confirming { .. }, _) => CoveredEntry::Swap(covered.swapped_with),
        (Stage::Ballot { .. }, _) => CoveredEntry::Ballot { suspects: covered.suspects, kiss },
        _ => CoveredEntry::Guess(covered.suspects),
    };
    let open = match view.stage {
        Stage::Murder { .. } if view.form.has_butler() => OpenEntry::Butler(open.cue),
        Stage::Murder { .. } if open.has_closed_eyes => OpenEntry::Narration(NarrationProgress::EyesClosed),
        Stage::Murder { .. } if open.has_begun => OpenEntry::Narration(NarrationProgress::Begun),
        Stage::Pointing { .. } => OpenEntry::Vote(open.vote),
        Stage::Youngest { .. } => OpenEntry::Youngest(open.youngest),
        _ => open.holder.map_or(OpenEntry::Nothing, OpenEntry::SteppedUp),
    };
    Some(Draft { open, covered })
}

fn from_slots(slots: &Slots) -> Version2 {
    let cue = match slots.number("tops") {
        None | Some(0) => ButlerProgress::SettingTheScene,
        Some(1) => ButlerProgress::FirstTop,
        Some(2) => ButlerProgress::SecondTop,
        Some(_) => ButlerProgress::TurnsOver,
    };
    let vote = PointedVote {
        tap_meaning: match slots.number("mode") {
            Some(1) => TapMeaning::Tied,
            Some(2) => TapMeaning::Hand,
            _ => TapMeaning::MostVotes,
        },
        chosen: slots.players("chosen").into(),
        tied: slots.players("tied").into(),
        hands: slots.players("hands"),
        ..Default::default()
    };
    Version2 {
        open: OpenFields { cue, vote, youngest: slots.players("youngest").into(), ..Default::default() },
        covered: CoveredFields {
            strike: slots.players("strike"),
            winked_at: slots.answer("victim"),
            kissed: slots.answer("kissed"),
            swapped_with: slots.answer("swapped"),
            suspects: slots.players("picks").into(),
            is_on_kiss: false,
        },
    }
}
