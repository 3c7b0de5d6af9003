//! Keeping the screen in the language of the settings, which a backup or an erasure can change.

use super::notices::Notices;
use super::saved::Saved;
use crate::store::Settings;
use crate::text::{self, download_language, language, use_i18n};
use crate::ui::components::effect;
use leptos::{prelude::*, task::spawn_local};

pub(super) fn follow_the_setting(settings: Saved<Settings>, notices: Notices) {
    let i18n = use_i18n();
    let wanted = Memo::new(move |_| {
        let chosen = settings.with(|settings| language::find(settings.language.as_ref()?));
        chosen.unwrap_or_else(language::of_browser)
    });
    let change = async move |language| match download_language(language).await {
        _ if wanted.get_untracked() != language => {}
        Some(catalogue) => i18n.change_to(catalogue),
        None => notices.say(move |i18n| text::device::language_missing(i18n, language)),
    };
    effect(move || {
        let language = wanted.get();
        if language != untrack(|| i18n.language()) {
            spawn_local(async move { change(language).await });
        }
    });
}
