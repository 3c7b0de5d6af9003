//! The ways to start a game: from its set-up, or from the end of the last.

use super::roster::NameEntry;
use crate::party::PlayerId;
use crate::text::{self, I18n, t_string, use_i18n};
use crate::ui::components::{Alert, Button, Confirm, Notice};
use crate::ui::state::{DealError, Kind, Route, use_dealer, use_game, use_notices, use_roster, use_router};
use leptos::prelude::*;

fn reason(i18n: I18n, error: DealError) -> String {
    match error {
        DealError::Fatal(error) => text::setup::error(i18n, error),
        DealError::Dating(error) => text::dating::setup_error(i18n, error),
    }
}

/// The foot of a set-up screen.
#[component]
pub fn DealBar(kind: Kind, names: NameEntry, #[prop(into)] on_lesson: Callback<()>) -> impl IntoView {
    let (i18n, dealer, game) = (use_i18n(), use_dealer(), use_game());
    let (asking, was_refused) = (RwSignal::new(false), RwSignal::new(false));
    // Once Deal has been refused, the reason stays for as long as it is true.
    let fault = move || {
        let error = was_refused.get().then(|| dealer.check(kind).err()).flatten()?;
        Some(TextProp::from(move || reason(i18n, error)))
    };
    let deal = move || was_refused.set(dealer.deal(kind).is_err());
    let press = move || {
        if !names.flush() {
            return;
        }
        if game.is_running.get() && dealer.check(kind).is_ok() { asking.set(true) } else { deal() }
    };
    view! {
        <div class="actions">
            <Alert fault />
            <Button label=move || t_string!(i18n, common.how_to_play) on_press=on_lesson />
            <Button label=move || t_string!(i18n, common.deal) primary=true on_press=press />
        </div>
        <Confirm
            asking
            question=move || t_string!(i18n, common.replace_game)
            detail=move || t_string!(i18n, common.replace_game_detail)
            yes=move || t_string!(i18n, common.deal_anyway)
            on_confirm=deal
        />
    }
}

/// Leads back to the game under way, from a page where one might replace it.
#[component]
pub fn ResumeNotice() -> impl IntoView {
    let (i18n, game, router) = (use_i18n(), use_game(), use_router());
    view! {
        <Show when=move || game.is_running.get()>
            <Notice text=move || t_string!(i18n, common.game_under_way)>
                <Button
                    label=move || t_string!(i18n, common.resume_game)
                    on_press=move || router.go(Route::Game)
                />
            </Notice>
        </Show>
    }
}

#[component]
pub fn RematchButtons(
    kind: Kind,
    /// Those who went home, and get no card.
    gone: Vec<PlayerId>,
    #[prop(into)] label: Signal<String>,
) -> impl IntoView {
    let (i18n, dealer, roster, router, notices) =
        (use_i18n(), use_dealer(), use_roster(), use_router(), use_notices());
    let setup = if kind == Kind::Fatal { Route::FatalSetup } else { Route::DatingSetup };
    let rematch = move || {
        roster.change(|roster| gone.iter().for_each(|&id| roster.set_here(id, false)));
        if let Err(error) = dealer.deal(kind) {
            router.go(setup);
            notices.say(move |i18n| reason(i18n, error));
        }
    };
    view! {
        <Button label=move || t_string!(i18n, common.change_setup) on_press=move || router.go(setup) />
        <Button label primary=true on_press=rematch />
    }
}
