//! The codes that give the phones their hands.

use super::card::use_regions;
use super::edition::{use_edition, use_theme};
use super::use_dating;
use crate::games::dating::Action;
use crate::games::dating::link::{AddressReach, Code};
use crate::games::dating::text::{self, in_edition};
use crate::party::Player;
use crate::platform::page;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, Dialog, Lead, NameGrid, Notice, PortraitImage, QrCode, Screen, When};
use leptos::prelude::*;

#[component]
pub fn ScanningScreen() -> impl IntoView {
    let (i18n, game, edition) = (use_i18n(), use_dating(), use_edition());
    let suitor = game.view.read_untracked().suitor.clone();
    let title = move || {
        game.view.with(|view| t_string!(i18n, phones.scan_round, round = view.round, rounds = view.rounds))
    };
    let portrait = suitor.portrait();
    view! {
        <Screen theme=use_theme() title class="scanning">
            <HandCodes>
                <p class="cameo lead label suitor-line">
                    <PortraitImage portrait />
                    {move || in_edition!(i18n, edition, is_the_suitor, name = &suitor.name)}
                </p>
                {move || {
                    text::play::rota(i18n, &game.view.read()).map(|rota| view! { <p class="lead">{rota}</p> })
                }}
            </HandCodes>
            <div class="actions">
                <Button
                    label=phrase!(i18n, phones.all_scanned)
                    primary=true
                    on_press=move || game.act(Action::Scanned)
                />
            </div>
        </Screen>
    }
}

/// For a late scan, or one that also takes the suitor's traits.
#[component]
pub fn CodesDialog(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <Dialog title=phrase!(i18n, phones.code) on_close>
            <HandCodes attr:data-dialog-width="full" />
        </Dialog>
    }
}

#[component]
fn HandCodes(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (i18n, game, regions) = (use_i18n(), use_dating(), use_regions());
    // The codes hold every hand and show with no cover. A room that plays on phones has agreed to that.
    let codes = Memo::new(move |_| {
        game.secret_without_cover(|rules| rules.codes(&i18n.language().tag, regions.get()))
            .unwrap_or_default()
    });
    let place = RwSignal::new(0);
    let shown = move || codes.with(|codes| codes.get(place.get()).or(codes.first()).cloned());
    let owner = move || shown().and_then(|code| code.player);
    let places_of = move |id| {
        let owned = |(_, code): &(usize, Code)| code.player.as_ref().is_some_and(|player| player.id == id);
        codes.get().into_iter().enumerate().filter(owned).map(|(place, _)| place).collect::<Vec<_>>()
    };
    // Another tap on the same name goes on to that player's next code.
    let show = move |id| {
        let places = places_of(id);
        let next = places.iter().find(|&&other| other == place.get() + 1).or(places.first());
        place.set(next.copied().unwrap_or_default());
    };
    let guide = move || {
        let Some(Player { id, name, .. }) = owner() else { return t_string!(i18n, phones.scan_guide).into() };
        let places = places_of(id);
        let number = 1 + places.iter().filter(|&&other| other < place.get()).count();
        match places.len() {
            1 => t_string!(i18n, phones.own_code, name),
            codes => t_string!(i18n, phones.one_of_own_codes, name, number, codes),
        }
    };
    let owners = move || {
        let mut owners: Vec<Player> = codes.get().into_iter().filter_map(|code| code.player).collect();
        owners.dedup();
        owners
    };
    let draw = move |code: Code| {
        view! { <QrCode class="code" text=page::address() + &code.fragment label=phrase!(i18n, phones.qr_code) /> }
    };
    view! {
        <div class="codes">
            {move || shown().map(draw)}
            <div class="stack beside-code">
                {children.map(|more| more())} <div role="status">
                    <Lead text=guide />
                </div> <When holds=move || owner().is_some() fallback=ReachNotice>
                    <NameGrid
                        label=phrase!(i18n, phones.whose_code)
                        players=owners
                        class="owners"
                        picked=move |id| owner().is_some_and(|owner| owner.id == id)
                        on_pick=show
                    />
                </When>
            </div>
        </div>
    }
}

/// Says so when this address is not one that any phone can open.
#[component]
pub fn ReachNotice() -> impl IntoView {
    let (i18n, host) = (use_i18n(), page::host());
    let reach = AddressReach::of(&host);
    let words = move || match reach {
        AddressReach::ThisDevice => t_string!(i18n, phones.out_of_reach, host = &host),
        _ => t_string!(i18n, phones.same_network, host = &host),
    };
    (reach != AddressReach::Anywhere).then(|| view! { <Notice text=words /> })
}
