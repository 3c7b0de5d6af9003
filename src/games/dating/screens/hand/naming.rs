//! A character's first name.

use crate::games::dating::screens::use_dating;
use crate::games::dating::{Pile, PublicView, text};
use crate::party::Name;
use crate::text::{I18n, t_string, use_i18n};
use crate::ui::components::{ErrorMessage, Field};
use leptos::prelude::*;

/// The field for the name, which the first card must get past.
#[derive(Clone, Copy)]
pub struct CharacterNaming {
    pub fault: RwSignal<ErrorMessage>,
    typed: Signal<String>,
    view: Memo<PublicView>,
    i18n: I18n,
}

impl CharacterNaming {
    pub fn new(typed: Signal<String>) -> Self {
        Self { fault: RwSignal::new(None), typed, view: use_dating().view, i18n: use_i18n() }
    }

    /// Only the suitor must have a name.
    fn suggestion(self, pile: Pile) -> Option<&'static str> {
        let view = self.view.read();
        let is_suitor = view.speech.as_ref().is_some_and(|speech| speech.player == view.suitor);
        is_suitor.then(|| text::play::suggested_name(self.i18n, &view, pile))
    }

    /// Goes on with the name, or says what is wrong with it.
    pub fn with_name(self, pile: Pile, go_on: impl FnOnce(Option<Name>)) {
        let typed = self.typed.get();
        let name = if typed.trim().is_empty() { self.suggestion(pile) } else { Some(typed.as_str()) };
        match name.map(Name::new).transpose() {
            Ok(name) => go_on(name),
            Err(error) => {
                self.fault.set(Some((move || text::party::name_error(self.i18n, &typed, &error)).into()))
            }
        }
    }
}

#[component]
pub fn NameField(
    naming: CharacterNaming,
    /// `None` until the character has one.
    #[prop(into)]
    pile: Signal<Option<Pile>>,
    #[prop(into)] on_input: Callback<String>,
    #[prop(into)] on_enter: Callback<()>,
) -> impl IntoView {
    let i18n = use_i18n();
    let label = move || {
        let piles = Pile::BOTH.into_iter().filter(|&either| pile.get().is_none_or(|pile| pile == either));
        match piles.filter_map(|pile| naming.suggestion(pile)).collect::<Vec<_>>().join(" / ") {
            name if name.is_empty() => t_string!(i18n, dating.optional_first_name).into(),
            name => t_string!(i18n, dating.first_name, name),
        }
    };
    view! { <Field id="character-name" label value=naming.typed on_input fault=naming.fault on_enter /> }
}
