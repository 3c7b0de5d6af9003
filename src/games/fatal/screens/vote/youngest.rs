use crate::games::fatal::screens::common::{PublicScreen, VOTE, tap_open};
use crate::games::fatal::screens::use_fatal;
use crate::games::fatal::{Action, Poll, Totals, text};
use crate::text::{t_string, use_i18n};
use crate::ui::components::{Button, Lead, NameGrid};
use leptos::prelude::*;

#[component]
pub fn TieBreakScreen(poll: Poll, totals: Totals) -> impl IntoView {
    let (i18n, game, Poll { seated, candidates, open_seats, is_run_off }) = (use_i18n(), use_fatal(), poll);
    let players = game.view.read_untracked().players(&candidates);
    let picked = move || game.draft.read().youngest().to_vec();
    let title = move || match open_seats {
        1 => t_string!(i18n, fatal.who_is_youngest),
        _ => t_string!(i18n, fatal.who_are_youngest),
    };
    let why = move || {
        let why =
            if is_run_off { t_string!(i18n, fatal.tied_again) } else { t_string!(i18n, fatal.two_must_tie) };
        text::play::after_seated(i18n, &game.view.read(), &seated, why.into())
    };
    let is_complete = move || picked().len() == open_seats;
    view! {
        <PublicScreen theme=VOTE title>
            <Lead text=why />
            <NameGrid
                label=move || t_string!(i18n, fatal.suspects)
                players
                note=move |id| text::play::votes_in(i18n, &totals, id)
                picked=move |id| picked().contains(&id)
                on_pick=move |id| tap_open(game, id)
            />
            <div class="actions">
                <Button
                    label=move || t_string!(i18n, common.draw_lots)
                    on_press=move || game.act(Action::DrawLots)
                />
                <Button
                    label=move || {
                        if is_complete() {
                            t_string!(i18n, common.confirm)
                        } else {
                            t_string!(i18n, fatal.tap_the_youngest)
                        }
                    }
                    primary=true
                    disabled=move || !is_complete()
                    on_press=move || game.act(Action::NameYoungest(picked()))
                />
            </div>
        </PublicScreen>
    }
}
