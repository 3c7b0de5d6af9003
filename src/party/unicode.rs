//! Comparing and tidying text in any script.

/// The composed form (NFC), so that `é` counts as one character however it was typed.
pub fn composed(text: &str) -> String {
    if text.is_ascii() {
        return text.into();
    }
    // Use the browser's Unicode tables, so that the app need not carry its own.
    #[cfg(target_arch = "wasm32")]
    return js_sys::JsString::from(text).normalize("NFC").into();
    #[cfg(not(target_arch = "wasm32"))]
    return icu_normalizer::ComposingNormalizer::new_nfc().normalize(text).into();
}

fn decomposed(text: &str) -> String {
    if text.is_ascii() {
        return text.into();
    }
    #[cfg(target_arch = "wasm32")]
    return js_sys::JsString::from(text).normalize("NFKD").into();
    #[cfg(not(target_arch = "wasm32"))]
    return icu_normalizer::DecomposingNormalizer::new_nfkd().normalize(text).into();
}

/// The length of a text, to hold against a limit of `most`: a flag, or a letter with its marks, is one
/// character. Marks can be piled up without end, so it is never less than one for every `bytes_each` bytes.
pub fn length(text: &str, most: usize, bytes_each: usize) -> usize {
    let code_points = text.chars().count();
    // Skip the slow count of characters where it cannot change the answer.
    if code_points <= most || text.is_ascii() || text.len() > 4 * most * bytes_each {
        return code_points;
    }
    graphemes(text).max(text.len().div_ceil(bytes_each))
}

fn graphemes(text: &str) -> usize {
    #[cfg(target_arch = "wasm32")]
    {
        let segmenter = js_sys::Intl::Segmenter::new(&js_sys::Array::new(), &js_sys::Object::new());
        js_sys::Array::from(&segmenter.segment(text)).length() as usize
    }
    #[cfg(not(target_arch = "wasm32"))]
    unicode_segmentation::UnicodeSegmentation::graphemes(text, true).count()
}

/// Someone's own words as they go in a sentence, which a right-to-left script would otherwise reorder.
pub fn isolated(text: &str) -> String {
    let is_right_to_left = |c| {
        matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
            || matches!(c, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    if text.contains(is_right_to_left) { format!("\u{2068}{text}\u{2069}") } else { text.into() }
}

/// A key that is equal for texts that differ only in case or Unicode form.
pub fn folded(text: &str) -> String {
    // Through upper case, so that ß meets SS and ς meets σ.
    decomposed(text).to_uppercase().to_lowercase()
}

/// Like [`folded`], and blind to Latin accents, joined letters and the shape of apostrophes.
pub fn searchable(text: &str) -> String {
    let mut plain = String::new();
    for letter in folded(text).chars() {
        match letter {
            '\u{300}'..='\u{36f}' => {}
            'œ' => plain.push_str("oe"),
            'æ' => plain.push_str("ae"),
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            '’' | '‘' => plain.push('\''),
            _ => plain.push(letter),
        }
    }
    plain
}

/// One composed line: single spaces, and no control or direction-changing characters.
/// Stored names pass through this, so it must never drop more than it does.
pub fn tidy(text: &str) -> String {
    let mut line = String::new();
    for word in text.split_whitespace() {
        let word: String = word.chars().filter(|&c| !is_formatting(c)).collect();
        if !line.is_empty() && !word.is_empty() {
            line.push(' ');
        }
        line.push_str(&word);
    }
    composed(&line)
}

fn is_formatting(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// Without the characters that show nothing. Spaces, tabs and line ends stay.
pub fn visible(text: &str) -> String {
    let mut kept = String::new();
    for (at, c) in text.char_indices() {
        let before = kept.chars().next_back().unwrap_or(' ');
        let is_shown = match c {
            // Keep this selector where it makes a keycap emoji of the digit before it.
            '\u{fe0f}' if text[at..].starts_with("\u{fe0f}\u{20e3}") => true,
            // These shape Persian, the scripts of India and emoji, but do nothing to alphabets before them.
            '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' => {
                !before.is_whitespace() && (before >= '\u{590}' || matches!(before, '©' | '®'))
            }
            '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180e}' => false,
            '\u{206a}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}' | '\u{fffc}' => false,
            _ => c.is_whitespace() || !is_formatting(c),
        };
        kept.extend(is_shown.then_some(c));
    }
    kept
}
