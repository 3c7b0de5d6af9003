//! The words of the front page, written from a finished game.

use super::play::turn_name;
use super::{roles, story};
use crate::games::fatal::newspaper::{Edition, Figure};
use crate::games::fatal::{Chapter, FinalCard, PublicView, Side, Story, finale};
use crate::store::Award;
use crate::text::{self, I18n, LongTexts, narration, party, t_string};

pub fn edition(i18n: I18n, texts: LongTexts, view: &PublicView, story: &Story, awards: &[Award]) -> Edition {
    let figure = |card: &FinalCard| Figure {
        portrait: view.face(card.player.id).unwrap_or(card.player.clone()).portrait(),
        name: card.player.name.to_string(),
        caption: roles::name(i18n, &view.deck, card.role),
    };
    let names = party::names(i18n, story.assassins().map(|card| &card.player));
    let (headline, photo_title) = match story.winner {
        Some(Side::Guests) => {
            (t_string!(i18n, story.headline_caught, names), t_string!(i18n, story.photo_caught))
        }
        Some(Side::Assassins) => (
            t_string!(i18n, story.headline_escaped, count = story.assassins().count(), names),
            t_string!(i18n, story.photo_escaped),
        ),
        None => (t_string!(i18n, story.headline_abandoned).into(), t_string!(i18n, story.photo_escaped)),
    };
    let paragraph = |chapter: &Chapter| {
        let events: Vec<String> =
            chapter.events.iter().map(|&event| story::event(i18n, texts, view, event)).collect();
        t_string!(
            i18n,
            story.turn_and_events,
            when = turn_name(i18n, view.form, chapter.turn),
            events = events.join(" ")
        )
    };
    let comment = finale::script(view)
        .first()
        .map(|cue| t_string!(i18n, story.butlers_comment, words = narration::line(i18n, cue.line)));
    let honour = |award: &Award| {
        t_string!(
            i18n,
            story.award_line,
            award = text::common::award(i18n, award.kind),
            names = party::names(i18n, &award.winners)
        )
    };
    Edition {
        masthead: t_string!(i18n, story.masthead).into(),
        dateline: [
            t_string!(i18n, story.edition).into(),
            t_string!(i18n, story.dateline, count = story.cards.len()),
            t_string!(i18n, story.price).into(),
        ],
        headline,
        subhead: format!("{}. {}", story::winner(i18n, story.winner), story::ending(i18n, view, story)),
        photo_title: photo_title.into(),
        culprits: story.assassins().map(figure).collect(),
        article: story.chapters.iter().map(paragraph).chain(comment).collect(),
        honours: awards.iter().map(honour).collect(),
        cast_title: t_string!(i18n, story.those_present).into(),
        cast: story.cards.iter().map(figure).collect(),
    }
}
