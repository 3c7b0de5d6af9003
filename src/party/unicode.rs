//! Comparing and tidying text in any script.

/// The composed form (NFC), so that `é` counts as one character however it was typed.
pub fn composed(text: &str) -> String {
    // A browser has its own Unicode tables, and keeps them up to date.
    #[cfg(target_arch = "wasm32")]
    return js_sys::JsString::from(text).normalize("NFC").into();
    #[cfg(not(target_arch = "wasm32"))]
    return icu_normalizer::ComposingNormalizer::new_nfc().normalize(text).into();
}

fn decomposed(text: &str) -> String {
    #[cfg(target_arch = "wasm32")]
    return js_sys::JsString::from(text).normalize("NFKD").into();
    #[cfg(not(target_arch = "wasm32"))]
    return icu_normalizer::DecomposingNormalizer::new_nfkd().normalize(text).into();
}

/// A key that is equal for texts that differ only in case or Unicode form.
pub fn folded(text: &str) -> String {
    // Through upper case, so that ß meets SS and ς meets σ.
    decomposed(text).to_uppercase().to_lowercase()
}

/// Like [`folded`], and blind to Latin accents and the shape of apostrophes.
pub fn searchable(text: &str) -> String {
    folded(text)
        .chars()
        .filter(|c| !('\u{300}'..='\u{36f}').contains(c))
        .map(|c| if c == '’' { '\'' } else { c })
        .collect()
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
    for c in text.chars() {
        let before = kept.chars().next_back().unwrap_or(' ');
        let is_shown = match c {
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
