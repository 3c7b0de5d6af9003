//! The moment before the verdict. The room only watches, and the screen waits for a tap.

use crate::games::fatal::screens::common::{VOTE, player};
use crate::games::fatal::screens::large_face::LargeFace;
use crate::games::fatal::screens::use_fatal;
use crate::games::fatal::{Action, Form, Totals, text};
use crate::party::{Expression, PlayerId};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Art, Button, Hint, PortraitImage, Screen, SkippableAnimation};
use leptos::prelude::*;

/// More bars than this would crowd out the faces. The board has every total.
const TOTALS_SHOWN: usize = 6;

/// The votes counted up, the cuffs, and a drum roll. Nothing is revealed until the button is pressed.
#[component]
pub fn SentenceScreen(chosen: Vec<PlayerId>, totals: Totals) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    let at_table = game.view.read_untracked().form == Form::Table;
    let (frame_class, portrait_class) = if at_table { ("", "") } else { ("cuff", "beating") };
    let figures = chosen
        .iter()
        .filter_map(|&id| player(id))
        .map(|player| view! { <LargeFace player frame_class portrait_class /> })
        .collect_view();
    let names = move || text::play::names(i18n, &game.view.read(), &chosen);
    let pass = move || {
        if at_table { t_string!(i18n, fatal.turn_the_card) } else { t_string!(i18n, fatal.hear_the_verdict) }
    };
    let class = if totals.is_empty() { "sentence" } else { "sentence counted" };
    view! {
        <Screen
            theme=VOTE
            title=move || t_string!(i18n, fatal.vote_falls_on, names = names())
            holder=move || text::play::keeper(i18n, &game.view.read())
            class
        >
            <SkippableAnimation>
                <div class=if at_table {
                    "figures condemned"
                } else {
                    "figures condemned chained"
                }>
                    {figures} {at_table.then(|| view! { <Art class="beside-figure beating" name="back" /> })}
                </div>
                <VoteTotals totals />
            </SkippableAnimation>
            <Hint text=phrase!(i18n, fatal.check_before_reveal) />
            <div class="actions">
                <Button label=pass primary=true on_press=move || game.act(Action::PassSentence) />
            </div>
        </Screen>
    }
}

#[component]
pub fn VoteTotals(totals: Totals) -> impl IntoView {
    let (i18n, &(_, most)) = (use_i18n(), totals.first()?);
    let row = move |&(id, votes): &(_, usize)| {
        let player = player(id)?.looking(Expression::Usual);
        Some(view! {
            <li style=("--votes", votes.to_string()) style=("--most", most.to_string())>
                <PortraitImage portrait=player.portrait() small=true class="total-portrait" />
                <span class="name">{player.name.to_string()}</span>
                <span class="label total-votes">{move || text::play::votes(i18n, votes)}</span>
            </li>
        })
    };
    let mut shown: Totals =
        totals.iter().copied().filter(|&(_, votes)| votes > 0).take(TOTALS_SHOWN).collect();
    // In seating order, which does not give the result away before the bars have grown.
    let seats = use_fatal().view.read_untracked().seats.iter().map(|seat| seat.player.id).collect::<Vec<_>>();
    shown.sort_by_cached_key(|&(id, _)| seats.iter().take_while(|&&seat| seat != id).count());
    let rows = shown.iter().map(row).collect_view();
    Some(view! { <ul class="totals">{rows}</ul> })
}
