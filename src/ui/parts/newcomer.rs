use crate::party::Player;
use crate::text::{self, phrase, use_i18n};
use crate::ui::components::{Button, Dialog, ErrorMessage, Field};
use crate::ui::state::use_roster;
use leptos::prelude::*;

/// Asks the name of someone who arrives during a game, and puts them on the roster.
#[component]
pub fn NewcomerDialog(
    #[prop(into)] title: Signal<String>,
    /// Gives the reason if they cannot join, and the roster then stays as it was.
    #[prop(into)]
    on_join: Callback<Player, ErrorMessage>,
    #[prop(into)] on_close: Callback<()>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (i18n, roster) = (use_i18n(), use_roster());
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::<ErrorMessage>::new(None));
    let join = move || {
        let mut joined = roster.with(Clone::clone);
        match joined.find_or_add(&typed.get()).map(|player| on_join.run(player)) {
            Err(error) => {
                fault.set(Some((move || text::party::name_error(i18n, &typed.get(), &error)).into()))
            }
            Ok(refusal @ Some(_)) => fault.set(refusal),
            Ok(None) => {
                roster.change(|roster| *roster = joined);
                on_close.run(());
            }
        }
    };
    view! {
        <Dialog title on_close>
            {children.map(|guide| guide())}
            <Field
                id="newcomer"
                label=phrase!(i18n, party.name)
                value=typed
                on_input=move |text| typed.set(text)
                fault
                on_enter=join
            />
            <div class="actions">
                <Button label=phrase!(i18n, common.add) primary=true on_press=join />
            </div>
        </Dialog>
    }
}
