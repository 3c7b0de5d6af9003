//! The witness's scene. The discussion's clock is already running, so nobody waits for it.

use super::discussion::{self, DiscussionClock};
use crate::games::fatal::Action;
use crate::games::fatal::screens::common::WITNESS;
use crate::games::fatal::screens::use_fatal;
use crate::party::Player;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Art, Button, Face, Screen, Tiles, TitlePlace};
use crate::ui::conducting::use_conductor;
use leptos::prelude::*;

#[component]
pub fn TestimonyScreen() -> impl IntoView {
    let (i18n, game, clock) = (use_i18n(), use_fatal(), use_conductor().clock);
    let view = game.view.get_untracked();
    let named: Vec<Player> = view.record().testimony.iter().filter_map(|&id| view.face(id)).collect();
    let (count, has_butler) = (named.len(), view.form.has_butler());
    let tile = |player| {
        view! {
            <div class="tile named" role="listitem">
                <Face player />
            </div>
        }
    };
    let title = move || t_string!(i18n, fatal.one_is_an_assassin);
    let leads_on =
        move || (!has_butler && !clock.get().is_paused).then(|| t_string!(i18n, fatal.board_follows));
    view! {
        <Screen theme=WITNESS title title_place=TitlePlace::Left class="witness-scene">
            <DiscussionClock />
            <Tiles count label=title role="list">
                {named.into_iter().map(tile).collect_view()}
            </Tiles>
            <div class="witness-words">
                <Art class="witness-art" name="witness" />
                <p>{move || discussion::opening(i18n, &game.view.read())}</p>
            </div>
            <div class="actions">
                <p class="hint leads-on">{leads_on}</p>
                <Button
                    label=phrase!(i18n, common.go_on)
                    primary=true
                    on_press=move || game.act(Action::Continue)
                />
            </div>
        </Screen>
    }
}
