//! Words that settle what shape alone leaves open, from each language's `words.toml`. No list needs them to
//! be read: without them, what is in doubt is left unticked.

use crate::party::unicode;

include!(concat!(env!("OUT_DIR"), "/guests_words.rs"));

fn plain(text: &str) -> String {
    unicode::searchable(text.trim_matches(|c: char| !c.is_alphabetic()))
}

fn has(words: &str, text: &str) -> bool {
    words.split('|').any(|word| text == word || (word.len() > 3 && text.strip_suffix('s') == Some(word)))
}

/// The whole text is one of the words, or its plural.
pub(super) fn is(words: &str, text: &str) -> bool {
    has(words, &plain(text))
}

/// One word of the text is.
pub(super) fn is_among(words: &str, text: &str) -> bool {
    plain(text).split(|c: char| !c.is_alphabetic() && c != '\'').any(|word| has(words, word))
}

/// "Pupil name", but also "Username" and "Vorname".
pub(super) fn mentions_name(text: &str) -> bool {
    is_among(NAME, text) || plain(text).ends_with("name")
}

/// One clause of the text is, or holds one that is several words long.
pub(super) fn is_said(words: &str, text: &str) -> bool {
    let text = plain(text);
    // "Bruno viene" does not hold "no viene".
    let holds = |phrase| text.match_indices(phrase).any(|(at, _)| !text[..at].ends_with(char::is_alphabetic));
    text.split([',', '.', '!']).any(|clause| has(words, clause.trim()))
        || words.split('|').any(|phrase| phrase.contains(' ') && holds(phrase))
}

/// "Sim" may be a person, but not "Sí" with its accent.
pub(super) fn may_be_a_name(word: &str) -> bool {
    has(ALSO_NAMES, &unicode::folded(word.trim()))
}

/// The "à" of "12/10 à 20:14".
pub(super) fn is_in_a_time(word: &str) -> bool {
    let word = word.trim_matches(|c: char| !c.is_alphabetic() && c != '.');
    !word.contains(char::is_uppercase) && has(TIME, &unicode::searchable(word))
}
