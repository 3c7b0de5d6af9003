//! Messages copied from a chat. Their times give them away, and their authors are the people.

use super::listed::{Listed, NameDoubt};
use super::{shape, words};

/// `None` unless this is a chat.
pub(super) fn people(lines: &[&str]) -> Option<Vec<Listed>> {
    let messages: Vec<_> = lines.iter().map(|line| message(line)).collect();
    if messages.iter().flatten().count() < lines.len().min(2) || lines.is_empty() {
        return None;
    }
    let mut authors: Vec<(&str, Vec<&str>)> = Vec::new();
    let (mut speaking, mut others) = (None, Vec::new());
    for (&line, message) in lines.iter().zip(messages) {
        if let Some((author, _)) = message {
            speaking = authors.iter().position(|&(known, _)| known == author).or_else(|| {
                authors.push((author, Vec::new()));
                Some(authors.len() - 1)
            });
        } else if shape::could_be_name(line) && shape::is_capitalised(line) {
            // Offer a message's other lines as guesses, since they may be a list of names.
            others.push(Listed::read(line).doubted(NameDoubt::Guess));
        }
        if let Some(at) = speaking {
            authors[at].1.push(message.map_or(line, |(_, words)| words));
        }
    }
    let authors = authors.into_iter().map(|(author, said)| Listed::from_cells(&[author], &said));
    Some(authors.chain(others).collect())
}

/// The author and the words of "20:14 - Ana: hello", or of "Ana, 20:14" with the words on the lines below.
fn message(line: &str) -> Option<(&str, &str)> {
    let line = Some(line.trim()).filter(|line| !line.contains('\t'))?;
    let stamp: usize = line.split_inclusive(char::is_whitespace).map_while(stamp_length).sum();
    if has_time(&line[..stamp]) {
        return line[stamp..].split_once(": ").map(|(author, words)| (author.trim(), words));
    }
    let stamp: usize = line.split_inclusive(char::is_whitespace).rev().map_while(stamp_length).sum();
    let (before, stamp) = line.split_at(line.len() - stamp);
    // Take the author from a line such as "Ana — Today at 20:14".
    let author = before.split(" — ").next()?.trim_end_matches([' ', ',']);
    (has_time(stamp) && shape::could_be_name(author) && !author.contains([',', ';'])).then_some((author, ""))
}

/// Of a word that can be part of a date or a time.
fn stamp_length(word: &str) -> Option<usize> {
    let letters = word.trim_matches(|c: char| !c.is_alphabetic()).replace('.', "").to_lowercase();
    let is_stamp = matches!(letters.as_str(), "" | "am" | "pm") || words::is_in_a_time(word);
    (is_stamp && !word.contains('+')).then_some(word.len())
}

fn has_time(text: &str) -> bool {
    text.as_bytes().windows(4).any(|time| matches!(time, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']))
}
