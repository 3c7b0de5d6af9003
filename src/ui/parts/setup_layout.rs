use crate::ui::components::When;
use leptos::prelude::*;

use super::NameEntry;
use super::roster::RosterPanel;

/// The body of a set-up screen: the guest list, and the game's options beside or below it.
#[component]
pub fn SetupLayout(
    names: NameEntry,
    /// How many numbered seats make a quick start.
    seats: usize,
    /// Wide options stay in view during a paste. Narrow ones give it their room.
    #[prop(optional)]
    wide_options: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let shows_options = move || wide_options || !names.paste.read().is_list();
    view! {
        <div class="setup" class:wide-options=wide_options class:without-options=move || !shows_options()>
            <RosterPanel names seats />
            <When holds=shows_options>{children()}</When>
        </div>
    }
}
