//! What a piece of text looks like.

use super::words;

const MOST_WORDS: usize = 5;
const PARTICLES: &str =
    "de|du|des|la|le|da|das|do|dos|di|del|della|van|von|der|den|ten|ter|zu|y|e|al|el|bin|ben|of|the";

/// Not a time, a code, a link, a sum or a long sentence. An emoji can be a name.
pub(super) fn could_be_name(text: &str) -> bool {
    text.contains(|c: char| c.is_alphabetic() || c > '\u{2500}')
        && text.split_whitespace().nth(MOST_WORDS).is_none()
        && text.matches(|c: char| c.is_ascii_digit()).nth(3).is_none()
        && !text.contains([':', '=', '{', '}', '[', '|', '\\', '#', '%', '$', '€', '£'])
        && !["www.", "! ", "? "].iter().any(|mark| text.contains(mark))
}

/// Each word has a capital, but for particles, titles and scripts that have none.
pub(super) fn is_capitalised(text: &str) -> bool {
    let has_capital = |word: &str| word.contains(char::is_uppercase) || !word.contains(char::is_lowercase);
    let needs_none =
        |word| PARTICLES.split('|').any(|particle| particle == word) || words::is(words::TITLES, word);
    let mut words = without_article(text).split_whitespace().rev();
    words.next().is_some_and(has_capital) && words.all(|word| has_capital(word) || needs_none(word))
}

/// "Bia" for "a Bia", as Brazilians write it, and "tia Bia" for "a tia Bia".
pub(super) fn without_article(text: &str) -> &str {
    let is_article = |word| words::ARTICLES.split('|').any(|article| article == word);
    let begins_a_name = |rest: &str| {
        rest.starts_with(char::is_uppercase)
            || rest.split_once(' ').is_some_and(|(title, _)| words::is(words::TITLES, title))
    };
    text.split_once(' ')
        .filter(|&(first, rest)| is_article(first) && begins_a_name(rest))
        .map_or(text, |(_, name)| name)
}

pub(super) fn is_in_capitals(text: &str) -> bool {
    text.matches(char::is_uppercase).nth(1).is_some() && !text.contains(char::is_lowercase)
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// `ana.verlot` or `ANA VERLOT` as "Ana Verlot".
pub(super) fn with_initial_capitals(text: &str) -> String {
    let mut name = String::new();
    for letter in text.chars() {
        if name.ends_with(char::is_alphabetic) {
            name.extend(letter.to_lowercase());
        } else {
            name.extend(letter.to_uppercase());
        }
    }
    name
}

/// Whether more than half pass.
pub(super) fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    2 * items.iter().filter(|item| test(item)).count() > items.len()
}
