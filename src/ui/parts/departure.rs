use crate::party::{Player, PlayerId};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{ConfirmDialog, Dialog, NameGrid};
use leptos::prelude::*;

/// Asks who is leaving the game, then whether they are sure.
#[component]
pub fn DepartureDialog(
    #[prop(into)] players: Signal<Vec<Player>>,
    /// What this player's leaving does to the game.
    #[prop(into)]
    detail: Callback<PlayerId, String>,
    #[prop(into)] on_leave: Callback<PlayerId>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (i18n, asking, leaver) = (use_i18n(), RwSignal::new(false), RwSignal::new(None::<Player>));
    let title = move || t_string!(i18n, common.who_is_leaving);
    let ask = move |id| {
        leaver.set(players.get().into_iter().find(|player| player.id == id));
        asking.set(true);
    };
    let question = move || {
        leaver
            .get()
            .map_or(String::new(), |leaver| t_string!(i18n, common.goes_home_question, name = leaver.name))
    };
    let leave = move || {
        // Close this dialog first, so that `on_leave` can open another.
        on_close.run(());
        leaver.get().into_iter().for_each(|leaver| on_leave.run(leaver.id));
    };
    let detail = move || leaver.get().map_or(String::new(), |leaver| detail.run(leaver.id));
    view! {
        <Dialog title on_close>
            <NameGrid label=title players on_pick=ask />
            <ConfirmDialog asking question detail yes=phrase!(i18n, common.confirm) on_confirm=leave />
        </Dialog>
    }
}
