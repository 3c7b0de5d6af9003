//! The moment before the verdict. The room only watches, and the screen waits for a tap.

use crate::games::fatal::screens::common::{PublicScreen, VOTE, player};
use crate::games::fatal::screens::large_face::LargeFace;
use crate::games::fatal::screens::use_fatal;
use crate::games::fatal::{Action, Form, Totals, text};
use crate::party::PlayerId;
use crate::text::{t_string, use_i18n};
use crate::ui::components::{Art, Button, Hint, PortraitImage, SkippableAnimation};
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
        <PublicScreen theme=VOTE title=move || t_string!(i18n, fatal.vote_falls_on, names = names())>
            <SkippableAnimation class>
                <div class=if at_table {
                    "figures condemned"
                } else {
                    "figures condemned chained"
                }>{figures} {at_table.then(|| view! { <Art class="beside-figure beating" name="back" /> })}</div>
                <VoteTotals totals />
            </SkippableAnimation>
            <Hint text=move || t_string!(i18n, fatal.check_before_reveal) />
            <div class="actions">
                <Button label=pass primary=true on_press=move || game.act(Action::PassSentence) />
            </div>
        </PublicScreen>
    }
}

#[component]
pub fn VoteTotals(totals: Totals) -> impl IntoView {
    let (i18n, &(_, most)) = (use_i18n(), totals.first()?);
    let row = move |&(id, votes): &(_, usize)| {
        let player = player(id)?;
        Some(view! {
            <li style=("--votes", votes.to_string()) style=("--most", most.to_string())>
                <PortraitImage portrait=player.portrait() small=true class="total-portrait" />
                <span class="name">{player.name.to_string()}</span>
                <span class="label total-votes">{move || text::play::votes(i18n, votes)}</span>
            </li>
        })
    };
    let rows = totals.iter().filter(|&&(_, votes)| votes > 0).take(TOTALS_SHOWN).map(row).collect_view();
    Some(view! { <ul class="totals">{rows}</ul> })
}
