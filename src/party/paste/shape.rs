//! What a piece of text looks like, whatever its language.

const MOST_WORDS: usize = 5;
const PARTICLES: &str =
    "de|du|des|la|le|da|das|do|dos|di|del|della|van|von|der|den|ten|ter|zu|y|e|al|el|bin|ben|of|the";

/// Not a time, a code, a link, a sum or a long sentence. An emoji can be a name.
pub(super) fn could_be_name(text: &str) -> bool {
    text.contains(|c: char| c.is_alphabetic() || c > '\u{2500}')
        && text.split_whitespace().nth(MOST_WORDS).is_none()
        && text.matches(|c: char| c.is_ascii_digit()).nth(3).is_none()
        && !text.contains([':', '=', '{', '}', '[', '|', '\\', '#', '%', '$', '€', '£'])
        && !text.contains("www.")
}

/// Each word has a capital, but for particles and scripts that have none.
pub(super) fn is_capitalised(text: &str) -> bool {
    let has_capital = |word: &str| word.contains(char::is_uppercase) || !word.contains(char::is_lowercase);
    let mut words = text.split_whitespace().rev();
    words.next().is_some_and(has_capital)
        && words.all(|word| has_capital(word) || PARTICLES.split('|').any(|particle| particle == word))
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
