use crate::games::fatal::screens::use_fatal;
use crate::games::fatal::{Action, Poll, text};
use crate::text::{I18n, phrase, t_string, use_i18n};
use crate::ui::components::{Button, Lead};
use leptos::prelude::*;

pub fn title(i18n: I18n, poll: &Poll) -> &'static str {
    match poll.open_seats {
        1 => t_string!(i18n, fatal.who_is_youngest),
        _ => t_string!(i18n, fatal.who_are_youngest),
    }
}

#[component]
pub fn WhyTheYoungest(poll: Poll) -> impl IntoView {
    let (i18n, view, Poll { seated, is_run_off, .. }) = (use_i18n(), use_fatal().view, poll);
    let why = move || {
        let why =
            if is_run_off { t_string!(i18n, fatal.tied_again) } else { t_string!(i18n, fatal.two_must_tie) };
        text::play::after_seated(i18n, &view.read(), &seated, why.into())
    };
    view! { <Lead text=why /> }
}

#[component]
pub fn TieBreakActions(open_seats: usize) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    let picked = move || game.draft.read().youngest().to_vec();
    let is_complete = move || picked().len() == open_seats;
    let confirm = move || match is_complete() {
        true => t_string!(i18n, common.confirm),
        false => t_string!(i18n, fatal.tap_the_youngest),
    };
    view! {
        <div class="actions">
            <Button label=phrase!(i18n, common.draw_lots) on_press=move || game.act(Action::DrawLots) />
            <Button
                label=confirm
                primary=true
                disabled=move || !is_complete()
                on_press=move || game.act(Action::NameYoungest(picked()))
            />
        </div>
    }
}
