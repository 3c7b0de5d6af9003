//! The ways to start a game: from its set-up, or from the end of the last.

use super::name_entry::NameEntry;
use crate::party::Roster;
use crate::text::{self, I18n, t_string, use_i18n};
use crate::ui::components::{Alert, Button, Confirm, Notice};
use crate::ui::state::{
    DealError, GameView, Kind, Route, use_dealer, use_game, use_notices, use_roster, use_router, use_settings,
};
use leptos::prelude::*;

fn reason(i18n: I18n, error: DealError) -> String {
    match error {
        DealError::Fatal(error) => text::setup::error(i18n, error),
        DealError::Dating(error) => text::dating::setup_error(i18n, error),
    }
}

/// The foot of a set-up screen.
#[component]
pub fn DealBar(
    kind: Kind,
    names: NameEntry,
    /// Puts any question that must come before a deal, and says whether it did.
    #[prop(optional, into)]
    asks_first: Option<Callback<(), bool>>,
    #[prop(into)] on_lesson: Callback<()>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (i18n, dealer, game) = (use_i18n(), use_dealer(), use_game());
    let (asking, was_refused) = (RwSignal::new(false), RwSignal::new(false));
    // Once Deal has been refused, the reason stays for as long as it is true.
    let fault = move || {
        let error = was_refused.get().then(|| dealer.check(kind).err()).flatten()?;
        Some(TextProp::from(move || reason(i18n, error)))
    };
    let deal = move || was_refused.set(dealer.deal(kind).is_err());
    let press = move || {
        if !names.flush() || asks_first.is_some_and(|ask| ask.run(())) {
            return;
        }
        if game.is_running.get() && dealer.check(kind).is_ok() { asking.set(true) } else { deal() }
    };
    view! {
        <div class="actions">
            <Alert fault />
            <Button label=move || t_string!(i18n, common.how_to_play) on_press=on_lesson />
            {children.map(|buttons| buttons())}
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

fn setup_of(kind: Kind) -> Route {
    if kind == Kind::Fatal { Route::FatalSetup } else { Route::DatingSetup }
}

/// Deals again. If that would be refused, or be another game, it leads
/// to set-up instead, and says why.
pub fn use_rematch(kind: Kind) -> Callback<()> {
    let (dealer, game, roster, settings) = (use_dealer(), use_game(), use_roster(), use_settings());
    let (router, notices) = (use_router(), use_notices());
    Callback::new(move |()| {
        let (people, options) =
            (roster.with(Roster::present).len(), settings.with(|settings| settings.fatal.clone()));
        if let (Some(GameView::Fatal(last)), Ok(form)) = (game.view_untracked(), options.form(people))
            && form != last.form
        {
            router.go(setup_of(kind));
            notices.say(move |i18n| text::setup::another_game(i18n, form, people, &options.left_out(form)));
        } else if let Err(error) = dealer.deal(kind) {
            router.go(setup_of(kind));
            notices.say(move |i18n| reason(i18n, error));
        }
    })
}

#[component]
pub fn RematchButtons(kind: Kind, #[prop(into)] label: Signal<String>) -> impl IntoView {
    let (i18n, router) = (use_i18n(), use_router());
    view! {
        <Button label=move || t_string!(i18n, common.change_setup) on_press=move || router.go(setup_of(kind)) />
        <Button label primary=true on_press=use_rematch(kind) />
    }
}
