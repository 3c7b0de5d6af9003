//! The scores and the podium.

use super::album::{Album, ShareAlbum};
use crate::games::dating::screens::edition::{ShownEdition, use_drawing, use_edition, use_theme};
use crate::games::dating::screens::{UI, use_dating};
use crate::games::dating::text;
use crate::games::dating::text::play::MOST_NAMED;
use crate::games::dating::{Drawing, PublicView, Standing};
use crate::party::Player;
use crate::session::Mark;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Art, Dialog, Hint, LargeArt, PortraitImage, Screen};
use crate::ui::parts::{RematchButtons, use_rematch};
use crate::ui::state::use_current_game;
use leptos::context::Provider;
use leptos::prelude::*;

#[component]
fn Points(score: usize) -> impl IntoView {
    let (i18n, edition) = (use_i18n(), use_edition());
    view! {
        <span class="points-won">
            <Art name=Drawing::Point.name(edition) />
            {move || text::play::points(i18n, edition, score)}
        </span>
    }
}

#[component]
pub fn StandingList(
    #[prop(into)] standings: Signal<Vec<Standing>>,
    #[prop(optional)] marks: Vec<Mark>,
) -> impl IntoView {
    let i18n = use_i18n();
    let row = move |Standing { player, score, present, .. }| {
        view! {
            <li>
                <span class="cameo">
                    <PortraitImage portrait=player.portrait() />
                    <span class="name">{player.name.to_string()}</span>
                </span>
                {(!present).then(|| view! { <span class="hint">{phrase!(i18n, party.away)}</span> })}
                <Points score />
            </li>
        }
    };
    let mark = move |mark| view! { <Hint text=move || text::play::mark(i18n, mark) /> };
    view! {
        <ul class="rows">{move || standings.get().into_iter().map(row).collect_view()}</ul>
        {marks.into_iter().map(mark).collect_view()}
    }
}

/// Nothing, if nobody scored.
#[component]
fn Podium(standings: Vec<Standing>) -> impl IntoView {
    let i18n = use_i18n();
    let step = |(rank, class): (usize, &'static str)| {
        let on_it = || standings.iter().filter(|standing| standing.rank == rank && standing.score > 0);
        let score = on_it().next()?.score;
        let players: Vec<Player> = on_it().map(|standing| standing.player.clone()).collect();
        let faces = players
            .iter()
            .map(|player| view! { <PortraitImage portrait=player.portrait() class="on-podium" /> })
            .collect_view();
        let names = move || match players.len() {
            ..=MOST_NAMED => text::party::names(i18n, &players),
            players => t_string!(i18n, dating.tied_players, players),
        };
        Some(view! {
            <div class=class>
                <div class="faces">{faces}</div>
                <span class="name">{names}</span>
                <div class="block">
                    <span class="rank">{rank}</span>
                    <Points score />
                </div>
            </div>
        })
    };
    view! { <div class="podium">{[(1, "step first"), (2, "step second"), (3, "step")].map(step)}</div> }
}

#[component]
pub fn EndingScreen() -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_dating().view.get_untracked());
    let (has_couples, undone) = (!view.couples.is_empty(), use_current_game().marks.read_untracked().len());
    let guide = move || match undone {
        _ if !has_couples => t_string!(i18n, dating.too_few_left).into(),
        0 => String::new(),
        count => t_string!(i18n, dating.reveals_undone, count),
    };
    let (won, shared) = (view.clone(), view.clone());
    view! {
        <Screen theme=use_theme() title=move || text::play::winners(i18n, &won) holder=guide>
            <Podium standings=view.standings />
            <Album couples=view.couples />
            {(!has_couples).then(|| view! { <LargeArt art=use_drawing(Drawing::Place) /> })}
            <div class="actions">
                <ShareAlbum view=shared />
                <RematchButtons game=&UI label=phrase!(i18n, common.rematch) on_rematch=use_rematch(&UI) />
            </div>
        </Screen>
    }
}

#[component]
pub fn DatingRecap(
    view: PublicView,
    marks: Vec<Mark>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (i18n, edition, won, shared) = (use_i18n(), view.house_rules.edition, view.clone(), view.clone());
    view! {
        <Provider value=ShownEdition(edition)>
            <Dialog title=move || text::play::winners(i18n, &won) on_close>
                <Podium standings=view.standings.clone() />
                <Album couples=view.couples />
                <ShareAlbum view=shared />
                <StandingList standings=view.standings marks />
            </Dialog>
        </Provider>
    }
}
