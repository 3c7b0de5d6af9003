//! The ways to start a game: from its set-up, or from the end of the last.

use super::name_entry::NameEntry;
use crate::text::{phrase, use_i18n};
use crate::ui::GameUi;
use crate::ui::components::{Alert, Button, ConfirmDialog, Notice, When};
use crate::ui::state::{Route, use_current_game, use_dealer, use_notices, use_router};
use leptos::prelude::*;

/// The foot of a set-up screen.
#[component]
pub fn DealBar(
    game: &'static GameUi,
    names: NameEntry,
    /// Puts any question that must come before a deal, and says whether it did.
    #[prop(optional, into)]
    asks_first: Option<Callback<(), bool>>,
    #[prop(into)] on_lesson: Callback<()>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (i18n, dealer, current) = (use_i18n(), use_dealer(), use_current_game());
    let (asking, was_refused) = (RwSignal::new(false), RwSignal::new(false));
    // Once Deal has been refused, the reason stays for as long as it is true.
    let fault = move || {
        let reason = was_refused.get().then(|| dealer.check(game).err()).flatten()?;
        Some(TextProp::from(move || reason(i18n)))
    };
    let deal = move || was_refused.set(dealer.deal(game).is_err());
    let press = move || {
        if !names.flush() || asks_first.is_some_and(|ask| ask.run(())) {
            return;
        }
        if current.is_running.get() && dealer.check(game).is_ok() { asking.set(true) } else { deal() }
    };
    view! {
        <div class="actions">
            <Alert fault />
            <Button label=phrase!(i18n, common.how_to_play) on_press=on_lesson />
            {children.map(|buttons| buttons())}
            <Button label=phrase!(i18n, common.deal) primary=true on_press=press />
        </div>
        <ConfirmDialog
            asking
            question=phrase!(i18n, common.replace_game)
            detail=phrase!(i18n, common.replace_game_detail)
            yes=phrase!(i18n, common.deal_anyway)
            on_confirm=deal
        />
    }
}

/// Leads back to the game under way, from a page where one might replace it.
#[component]
pub fn ResumeNotice() -> impl IntoView {
    let (i18n, game, router) = (use_i18n(), use_current_game(), use_router());
    view! {
        <When holds=move || game.is_running.get()>
            <Notice text=phrase!(i18n, common.game_under_way)>
                <Button label=phrase!(i18n, common.resume_game) on_press=move || router.go(Route::Game) />
            </Notice>
        </When>
    }
}

/// Deals again. If that is refused, it leads to set-up instead, and says why.
pub fn use_rematch(game: &'static GameUi) -> Callback<()> {
    let (dealer, router, notices) = (use_dealer(), use_router(), use_notices());
    Callback::new(move |()| {
        if let Err(reason) = dealer.deal(game) {
            router.go(Route::GamePage(game.setup.address));
            notices.say(reason);
        }
    })
}

#[component]
pub fn RematchButtons(
    game: &'static GameUi,
    #[prop(into)] label: Signal<String>,
    on_rematch: Callback<()>,
) -> impl IntoView {
    let (i18n, router) = (use_i18n(), use_router());
    view! {
        <Button
            label=phrase!(i18n, common.change_setup)
            on_press=move || router.go(Route::GamePage(game.setup.address))
        />
        <Button label primary=true on_press=on_rematch />
    }
}
