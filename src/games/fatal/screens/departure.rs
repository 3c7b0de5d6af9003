//! What a departure has changed, and a change of butler.

use super::use_fatal;
use super::vote::TurnedCard;
use crate::games::fatal::{Action, DepartureEffect, text};
use crate::party::PlayerId;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, Dialog, Lead, NameGrid};
use crate::ui::state::use_notices;
use leptos::prelude::*;

#[component]
pub fn DepartureNotice(
    id: PlayerId,
    effect: Option<DepartureEffect>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_fatal().view);
    let words = move |effect| match effect {
        DepartureEffect::VoteRestarts => t_string!(i18n, fatal.vote_starts_again),
        DepartureEffect::TabletHosts => t_string!(i18n, fatal.tablet_hosts_now),
    };
    view! {
        <Dialog title=move || view.with(|view| t_string!(i18n, story.left, name = view.name(id))) on_close>
            <div class="page">
                <TurnedCard id />
                {effect.map(|effect| view! { <Lead text=move || words(effect) /> })}
                <p>{move || text::play::keeper(i18n, &view.read())}</p>
            </div>
            <div class="actions">
                <Button label=phrase!(i18n, common.understood) primary=true on_press=on_close />
            </div>
        </Dialog>
    }
}

#[component]
pub fn NewButlerDialog(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, game, notices) = (use_i18n(), use_fatal(), use_notices());
    let hand_over = move |successor: Option<PlayerId>| {
        on_close.run(());
        game.act(Action::HandOver(successor));
        let butler = game.view.read_untracked().butler.clone();
        notices.say(move |i18n| match &butler {
            Some(butler) => t_string!(i18n, fatal.held_by_butler, name = &butler.name),
            None => t_string!(i18n, fatal.tablet_hosts_now).into(),
        });
    };
    let (title, view) = (move || t_string!(i18n, fatal.change_the_butler), game.view.get_untracked());
    let players = view.players(&view.possible_butlers);
    let tablet = move || {
        view! {
            <div class="actions">
                <Button
                    label=phrase!(i18n, setup.tablet_butler)
                    primary=true
                    on_press=move || hand_over(None)
                />
            </div>
        }
    };
    view! {
        <Dialog title on_close>
            <Lead text=phrase!(i18n, fatal.new_butler_guide) />
            {(!players.is_empty())
                .then(|| view! { <NameGrid label=title players on_pick=move |id| hand_over(Some(id)) /> })}
            {view.form.has_butler().then(tablet)}
        </Dialog>
    }
}
