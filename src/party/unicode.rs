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
pub fn tidy(text: &str) -> String {
    let unwanted = |c: char| {
        c.is_control()
            || matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
    };
    let mut line = String::new();
    for word in text.split_whitespace() {
        let word: String = word.chars().filter(|&c| !unwanted(c)).collect();
        if !line.is_empty() && !word.is_empty() {
            line.push(' ');
        }
        line.push_str(&word);
    }
    composed(&line)
}
