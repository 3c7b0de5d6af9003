use super::phrases::{I18n, i18n::t_string};

/// "Ana, Bo and Cy".
pub fn list(i18n: I18n, items: impl IntoIterator<Item = impl Into<String>>) -> String {
    let mut items: Vec<String> = items.into_iter().map(Into::into).collect();
    let last = items.pop().unwrap_or_default();
    match series(i18n, items) {
        first if first.is_empty() => last,
        first => t_string!(i18n, common.list_and, first, last),
    }
}

/// "Ana, Bo, Cy".
pub fn series(i18n: I18n, items: Vec<String>) -> String {
    items
        .into_iter()
        .reduce(|first, next| t_string!(i18n, common.list_comma, first, next))
        .unwrap_or_default()
}

pub fn hearts(i18n: I18n, count: usize) -> String {
    t_string!(i18n, common.hearts, count)
}
