//! A character's first name.

use crate::games::dating::screens::use_dating;
use crate::games::dating::{Game, Pile, text};
use crate::party::Name;
use crate::text::{I18n, t_string, use_i18n};
use crate::ui::components::{Button, ErrorMessage, Field, Pressable};
use crate::ui::state::GameHandle;
use leptos::prelude::*;

const NAMES_OFFERED: usize = 4;

/// The choice of a name, which the first card must get past.
#[derive(Clone, Copy)]
pub struct CharacterNaming {
    fault: RwSignal<ErrorMessage>,
    game: GameHandle<Game>,
    i18n: I18n,
}

impl CharacterNaming {
    pub fn new() -> Self {
        Self { fault: RwSignal::new(None), game: use_dating(), i18n: use_i18n() }
    }

    fn offered(self, pile: Pile, count: usize) -> Vec<Name> {
        let mut names = self.game.view.read().free_names(text::characters::names(self.i18n, pile));
        names.truncate(count);
        names
    }

    fn typed(self) -> String {
        self.game.draft.read().name().to_owned()
    }

    fn set(self, typed: String) {
        self.fault.set(None);
        self.game.enter(|entry| entry.type_name(typed));
    }

    /// The one that was typed, or else the first on offer.
    pub fn name(self, pile: Pile) -> String {
        let (typed, view) = (self.typed(), self.game.view.read());
        let picked_with = view.speech.as_ref().and_then(|speech| speech.character.as_ref()?.name.clone());
        match picked_with.or_else(|| self.offered(pile, 1).pop()) {
            Some(offered) if typed.trim().is_empty() => offered.as_str().into(),
            _ => typed,
        }
    }

    /// Goes on with that name, or says what is wrong with it.
    pub fn with_name(self, pile: Pile, go_on: impl FnOnce(Name)) {
        let typed = self.name(pile);
        match Name::new(&typed) {
            Ok(name) => go_on(name),
            Err(error) => {
                self.fault.set(Some((move || text::party::name_error(self.i18n, &typed, &error)).into()))
            }
        }
    }
}

#[component]
pub fn NameField(naming: CharacterNaming, #[prop(into)] on_enter: Callback<()>) -> impl IntoView {
    view! {
        <Field
            id="character-name"
            label=move || t_string!(naming.i18n, dating.own_name)
            value=move || naming.typed()
            on_input=move |typed| naming.set(typed)
            fault=naming.fault
            on_enter
        />
    }
}

/// For a character whose cards are picked: one tap names it.
#[component]
pub fn NameButtons(
    naming: CharacterNaming,
    pile: Pile,
    #[prop(into)] on_name: Callback<Name>,
) -> impl IntoView {
    let button = move |name: Name| {
        view! { <Button label=name.to_string() class="offered-name" on_press=move || on_name.run(name.clone()) /> }
    };
    view! {
        <div
            class="dock offered-names"
            role="group"
            aria-label=move || t_string!(naming.i18n, dating.offered_names)
        >
            {move || naming.offered(pile, NAMES_OFFERED).into_iter().map(button).collect_view()}
        </div>
    }
}

/// For a character that has no pile yet: a tap fills the field.
#[component]
pub fn NameOptions(naming: CharacterNaming) -> impl IntoView {
    let label = move || t_string!(naming.i18n, dating.offered_names);
    let option = move |name: Name| {
        let name = StoredValue::new(name.as_str().to_owned());
        view! {
            <Pressable
                class="option"
                pressed=move || naming.typed() == name.get_value()
                on_press=move || naming.set(name.get_value())
            >
                {name.get_value()}
            </Pressable>
        }
    };
    let names = move || Pile::BOTH.into_iter().flat_map(move |pile| naming.offered(pile, NAMES_OFFERED / 2));
    view! {
        <div class="field">
            <p class="hint">{label}</p>
            <div class="options" role="group" aria-label=label>
                {move || names().map(option).collect_view()}
            </div>
        </div>
    }
}
