use super::button::Button;
use super::dialogs_and_covers::use_dialogs_and_covers;
use super::effect::effect;
use super::when::When;
use crate::platform::taps;
use crate::text::{phrase, use_i18n};
use leptos::{ev::Event, html, prelude::*};

/// A box over the screen, open for as long as it is mounted.
#[component]
pub fn Dialog(
    #[prop(into)] title: Signal<String>,
    /// Close or Escape was pressed.
    #[prop(into)]
    on_close: Callback<()>,
    /// For a dialog that must give its heading the focus again when its contents change.
    #[prop(optional)]
    heading: NodeRef<html::H2>,
    children: Children,
) -> impl IntoView {
    let (i18n, dialogs_and_covers) = (use_i18n(), use_dialogs_and_covers());
    let dialog = NodeRef::<html::Dialog>::new();
    effect(move || {
        let (Some(dialog), Some(heading)) = (dialog.get(), heading.get()) else { return };
        dialogs_and_covers.disturbance.notify();
        dialogs_and_covers.dialogs.update(|open| *open += 1);
        taps::ignore_briefly();
        let _ = dialog.show_modal();
        let _ = heading.focus();
        let dialog = StoredValue::new_local(dialog);
        on_cleanup(move || {
            dialogs_and_covers.dialogs.update(|open| *open -= 1);
            taps::ignore_briefly();
            // Closing, unlike removing, gives the focus back to the button that opened it.
            dialog.with_value(|dialog| dialog.close());
        });
    });
    // Ignore the close event that the clean-up above causes: another dialog may be open by then.
    let closed = move |_: Event| {
        if !dialog.is_disposed() {
            on_close.run(());
        }
    };
    view! {
        <dialog class="dialog" node_ref=dialog aria-label=title on:close=closed>
            <div class="dialog-head">
                <h2 tabindex="-1" node_ref=heading>
                    {title}
                </h2>
                <Button label=phrase!(i18n, common.close) quiet=true class="dialog-close" on_press=on_close />
            </div>
            <div class="dialog-body">{children()}</div>
        </dialog>
    }
}

/// Asks before something that cannot simply be taken back.
#[component]
pub fn ConfirmDialog(
    /// It shows while this holds, and either answer clears it.
    asking: RwSignal<bool>,
    #[prop(into)] question: Signal<String>,
    #[prop(into)] detail: Signal<String>,
    /// The words of the button that goes ahead.
    #[prop(into)]
    yes: Signal<String>,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let i18n = use_i18n();
    let confirm = move || {
        asking.set(false);
        on_confirm.run(());
    };
    view! {
        <When holds=move || asking.get()>
            <Dialog title=question on_close=move || asking.set(false)>
                <p class="lead">{detail}</p>
                <div class="actions">
                    <Button label=phrase!(i18n, common.cancel) on_press=move || asking.set(false) />
                    <Button label=yes primary=true on_press=confirm />
                </div>
            </Dialog>
        </When>
    }
}

/// Which one of a screen's dialogs is open, if any.
#[derive(Clone, Copy)]
pub struct OpenDialog<T: 'static>(RwSignal<Option<T>>);

impl<T: Copy + PartialEq + Send + Sync + 'static> OpenDialog<T> {
    pub fn closed() -> Self {
        Self(RwSignal::new(None))
    }

    pub fn opener(self, dialog: T) -> impl Fn() + Copy + Send + Sync + 'static {
        move || self.0.set(Some(dialog))
    }

    pub fn closer(self) -> impl Fn() + Copy + Send + Sync + 'static {
        move || self.0.set(None)
    }

    pub fn shows(self, dialog: T) -> impl Fn() -> bool + Copy + Send + Sync + 'static {
        move || self.0.get() == Some(dialog)
    }
}
