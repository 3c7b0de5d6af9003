use super::cards::OwnCard;
use super::staging::{Queue, player};
use crate::fatal::Action;
use crate::party::PlayerId;
use crate::text::{self, t_string, use_i18n, use_long_texts};
use crate::ui::components::{Button, Mood, Screen};
use crate::ui::state::use_fatal;
use leptos::prelude::*;

#[component]
pub fn Deal(holder: PlayerId, waiting: Vec<PlayerId>) -> impl IntoView {
    let (i18n, texts, table, is_seen) = (use_i18n(), use_long_texts(), use_fatal(), RwSignal::new(false));
    let name = player(holder)?.name;
    let (count, persona) = table
        .view
        .with_untracked(|view| (view.living().len(), view.seat(holder).and_then(|seat| seat.persona)));
    let position = count - waiting.len() + 1;
    // Stepping up also says that whoever had the tablet is done with it.
    let step_up = move |next| {
        if next != holder && is_seen.get_untracked() {
            table.act(Action::CardSeen(holder));
        }
        table.enter(|entry| entry.holder = Some(next));
    };
    let done = move || match is_seen.get() {
        true => t_string!(i18n, fatal.seen_my_card),
        false => t_string!(i18n, fatal.look_first),
    };
    let character = move |persona| view! { <p class="persona">{move || text::roles::your_persona(i18n, texts, persona)}</p> };
    Some(view! {
        <Screen
            mood=Mood::Mansion
            title=move || t_string!(i18n, common.pass_to, name = &name)
            holder=move || t_string!(i18n, fatal.card_of, position, count)
        >
            <div class="beside">
                <div class="turn">
                    {persona.map(character)} <OwnCard holder on_show=move || is_seen.set(true) />
                </div>
                <Queue holder waiting on_step_up=step_up />
            </div>
            <div class="actions">
                <Button
                    label=done
                    primary=true
                    disabled=move || !is_seen.get()
                    on_press=move || table.act(Action::CardSeen(holder))
                />
            </div>
        </Screen>
    })
}
