//! Words that settle what shape alone leaves open, in English and French. No list needs them to be read:
//! without them, what is in doubt is left unticked.

use crate::party::unicode;

pub(super) const GIVEN_NAME: &str = "first|firstname|given|forename|prenom|nickname|pseudo|surnom";
pub(super) const SURNAME: &str = "last|lastname|surname|family|famille|nom";
/// No person is called any of these.
pub(super) const NAME: &str = "name|firstname|lastname|forename|surname|nickname|nom|prenom|pseudo|surnom";
pub(super) const PEOPLE: &str = "player|joueur|guest|guest list|invite|liste des invite|participant|attendee|\
                                 people|personne|who|qui";
pub(super) const RECIPIENTS: &str = "to|cc|bcc|cci|a|from|de";
pub(super) const YES: &str = "yes|oui|ok|x|true|vrai|present|presente|going|coming|confirmed|viennent|vient";
pub(super) const MAYBE: &str =
    "maybe|peut-etre|tentative|not sure|pas sur|waiting list|waitlist|liste d'attente";
pub(super) const NO: &str = "no|non|out|away|absent|absente|declined|false|faux|pas la|pas dispo|vient pas|\
                             viens pas|viennent pas|peux pas|not coming|not going|can't come|can't make it|\
                             cannot come";
pub(super) const NOT: &str = "not|no|non|pas|can't|cannot|won't";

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
    text.split([',', '.', '!']).any(|clause| has(words, clause.trim()))
        || words.split('|').any(|phrase| phrase.contains(' ') && text.contains(phrase))
}
