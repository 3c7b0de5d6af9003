use crate::session::Undo;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, ConfirmDialog, use_dialogs_and_covers};
use crate::ui::state::{use_current_game, use_notices};
use leptos::prelude::*;

#[component]
pub fn UndoButton() -> impl IntoView {
    let (i18n, game, dialogs_and_covers, notices) =
        (use_i18n(), use_current_game(), use_dialogs_and_covers(), use_notices());
    let asking = RwSignal::new(false);
    let undo = move || {
        if !dialogs_and_covers.cover_is_open() && game.erase_covered_entry() {
            notices.say(|i18n| t_string!(i18n, common.covered_entry_cleared).into());
        } else if game.next_undo.get() == Undo::PastReveal {
            asking.set(true);
        } else {
            game.undo();
        }
    };
    view! {
        <Button
            label=phrase!(i18n, common.undo)
            quiet=true
            disabled=move || game.next_undo.get() == Undo::Nothing
            on_press=undo
        />
        <ConfirmDialog
            asking
            question=phrase!(i18n, common.undo_question)
            detail=phrase!(i18n, common.undo_detail)
            yes=phrase!(i18n, common.undo_anyway)
            on_confirm=move || game.undo()
        />
    }
}
