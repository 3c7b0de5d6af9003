use super::{I18n, t_string};
use crate::platform::joined_by_and;
use crate::store::AwardKind;

/// "Ana, Bo and Cy".
pub fn list(i18n: I18n, items: impl IntoIterator<Item = impl Into<String>>) -> String {
    let mut items: Vec<String> = items.into_iter().map(Into::into).collect();
    let last = items.pop().unwrap_or_default();
    match series(i18n, items) {
        first if first.is_empty() => last,
        first => joined_by_and(&first, &last, &i18n.language().tag),
    }
}

/// "Ana, Bo, Cy".
pub fn series(i18n: I18n, items: Vec<String>) -> String {
    items
        .into_iter()
        .reduce(|first, next| t_string!(i18n, common.list_comma, first, next))
        .unwrap_or_default()
}

pub fn award(i18n: I18n, kind: AwardKind) -> &'static str {
    match kind {
        AwardKind::Champion => t_string!(i18n, story.champion),
        AwardKind::SharpestGhost => t_string!(i18n, story.sharpest_ghost),
        AwardKind::MostSuspected => t_string!(i18n, story.most_suspected),
        AwardKind::FirstToFall => t_string!(i18n, story.first_to_fall),
        AwardKind::SmoothestAssassin => t_string!(i18n, story.smoothest_assassin),
    }
}
