use crate::text::{self, Language, download_language, language, phrase, t_string, use_i18n};
use crate::ui::components::{Button, Dialog, Notice, Pressable, When};
use leptos::{prelude::*, task::spawn_local};

#[derive(Clone, Copy, PartialEq)]
enum Download {
    None,
    UnderWay(Language),
    Failed(Language),
}

/// A button that opens the list of languages. The screen changes only once the chosen one has arrived.
#[component]
pub fn LanguagePicker(
    /// The screen is now in this language.
    #[prop(into)]
    on_change: Callback<Language>,
    /// What the offline copy holds of a language.
    #[prop(optional)]
    readiness: Option<Callback<Language, Option<&'static str>>>,
    /// The site then no longer has this version's languages.
    #[prop(optional)]
    awaits_update: Signal<bool>,
) -> impl IntoView {
    let (i18n, is_open, download) = (use_i18n(), RwSignal::new(false), RwSignal::new(Download::None));
    let close = move || {
        download.set(Download::None);
        is_open.set(false);
    };
    let change = async move |language| match download_language(language).await {
        _ if download.try_get_untracked() != Some(Download::UnderWay(language)) => {}
        Some(catalogue) => {
            i18n.change_to(catalogue);
            on_change.run(language);
            close();
        }
        None => download.set(Download::Failed(language)),
    };
    let option = move |language: Language| {
        let choose = move || {
            download.set(Download::UnderWay(language));
            spawn_local(async move { change(language).await });
        };
        let state = move || match download.get() == Download::UnderWay(language) {
            true => Some(t_string!(i18n, device.language_downloading)),
            false => readiness?.run(language),
        };
        view! {
            <Pressable
                class="option language-option"
                pressed=move || i18n.language() == language
                on_press=choose
            >
                <bdi class="language-name" lang=language.tag.as_str()>
                    {language.name.as_str()}
                </bdi>
                <span class="language-state">{state}</span>
            </Pressable>
        }
    };
    let code = move || i18n.language().tag.split('-').next().unwrap_or_default().to_uppercase();
    let failure = move || {
        let Download::Failed(language) = download.get() else { return None };
        let words = match awaits_update.get() {
            true => t_string!(i18n, device.language_needs_update, language = language.name),
            false => text::device::language_missing(i18n, language),
        };
        Some(view! { <Notice text=words /> })
    };
    view! {
        <Button
            quiet=true
            class="language"
            sign=code
            label=move || t_string!(i18n, common.language_is, language = i18n.language().name)
            on_press=move || is_open.set(true)
        />
        <When holds=move || is_open.get()>
            <Dialog title=phrase!(i18n, common.language) on_close=close>
                {failure}
                <div class="language-list">{language::all().map(option).collect_view()}</div>
            </Dialog>
        </When>
    }
}
