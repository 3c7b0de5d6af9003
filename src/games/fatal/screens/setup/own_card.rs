use super::choices::SetupChoices;
use crate::games::fatal::{OwnCard, OwnCardError, Role, text};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, Dialog, ErrorMessage, Field, Hint};
use crate::ui::state::TypedText;
use leptos::prelude::*;

/// What is typed outlives the dialog until it is saved.
#[component]
pub fn OwnCardEditor(choices: SetupChoices, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, name, words) =
        (use_i18n(), TypedText::open("typed.role_name"), TypedText::open("typed.role_words"));
    let saved = choices.options.read_untracked().own_card.clone();
    for (field, kept) in saved.iter().flat_map(|card| [(name, card.name()), (words, card.words())]) {
        if field.text.read_untracked().is_empty() {
            field.text.set(kept.into());
        }
    }
    let [name_fault, words_fault] = [(); 2].map(|()| RwSignal::<ErrorMessage>::new(None));
    let keep = move |card: Option<OwnCard>| {
        choices.change(|options| {
            options.set_copies(Role::Own, usize::from(card.is_some()));
            options.own_card = card;
        });
        [name, words].into_iter().for_each(|field| field.set(String::new()));
        on_close.run(());
    };
    let save = move || match OwnCard::new(&name.text.get(), &words.text.get()) {
        Ok(card) => keep(Some(card)),
        Err(error) => {
            let fault = if matches!(error, OwnCardError::NoName | OwnCardError::LongName { .. }) {
                name_fault
            } else {
                words_fault
            };
            fault.set(Some((move || text::setup::own_card_error(i18n, error)).into()));
        }
    };
    view! {
        <Dialog title=move || t_string!(i18n, roles.own.name) on_close>
            <Hint text=phrase!(i18n, setup.own_card_guide) />
            <Field
                id="role-name"
                label=phrase!(i18n, setup.own_card_name)
                value=name.text
                on_input=move |text| name.set(text)
                fault=name_fault
                on_enter=save
            />
            <Field
                id="role-words"
                label=phrase!(i18n, setup.own_card_words)
                value=words.text
                on_input=move |text| words.set(text)
                fault=words_fault
                on_enter=save
                rows=3
            />
            <div class="actions">
                {saved
                    .map(|_| {
                        view! { <Button label=phrase!(i18n, common.remove) on_press=move || keep(None) /> }
                    })} <Button label=phrase!(i18n, common.save) primary=true on_press=save />
            </div>
        </Dialog>
    }
}
