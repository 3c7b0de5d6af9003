//! Undo for the roster and the library.

use crate::store::Stored;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, When};
use crate::ui::state::Saved;
use leptos::prelude::*;

/// What was last done on a page, and how to undo it if that can still be done.
#[derive(Clone, Copy, Default)]
pub struct LastChange {
    words: RwSignal<Option<TextProp>>,
    undo: RwSignal<Option<Box<dyn FnOnce() + Send + Sync>>>,
}

impl LastChange {
    /// Makes a change. If it returns words for what it did, it becomes the one to undo.
    pub fn make<T: Stored + Clone + PartialEq + Send + Sync + 'static>(
        self,
        saved: Saved<T>,
        take_back: fn(&mut T, &T, &T),
        change: impl FnOnce(&mut T) -> Option<TextProp>,
    ) {
        let now = move || untrack(|| saved.with(T::clone));
        let before = now();
        if let Some(words) = saved.change(change) {
            let after = now();
            self.words.set(Some(words));
            self.undo.set(Some(Box::new(move || saved.change(|value| take_back(value, &before, &after)))));
        }
    }

    /// For a change that has no undo.
    pub fn tell(self, words: impl Into<TextProp>) {
        self.words.set(Some(words.into()));
        self.undo.set(None);
    }
}

#[component]
pub fn UndoLine(
    last: LastChange,
    /// Stands in until something has been done.
    #[prop(optional, into)]
    hint: Signal<String>,
    /// The hint also stands in while this holds.
    #[prop(optional, into)]
    is_paused: Signal<bool>,
    /// On a tablet it then stands beside the title of its panel, which must be a grid.
    #[prop(optional)]
    in_corner: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (i18n, was_used) = (use_i18n(), RwSignal::new(false));
    let is_possible = move || last.undo.read().is_some();
    let words = move || last.words.get().filter(|_| !is_paused.get());
    let undo = move || {
        last.undo.write().take().into_iter().for_each(|undo| undo());
        last.tell(move || t_string!(i18n, common.taken_back));
        // Keep the button after it is used, so that it keeps the focus.
        was_used.set(true);
    };
    view! {
        <div class="undo-line" class:in-corner=in_corner>
            <div class="undo-words" role="status" class:hint=move || words().is_none()>
                {move || words().map_or_else(|| hint.get(), |words| words.get().to_string())}
            </div>
            <When holds=move || !is_paused.get() && (is_possible() || was_used.get())>
                <Button
                    label=phrase!(i18n, party.take_back)
                    quiet=true
                    disabled=move || !is_possible()
                    on_press=undo
                />
            </When>
            {children.map(|buttons| buttons())}
        </div>
    }
}
