//! Every photo and voice on this device, and removing them.

use crate::party::{Likeness, Player};
use crate::store::bulk::LikenessChange;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, Hint, PortraitImage};
use crate::ui::state::use_likenesses;
use leptos::prelude::*;

#[component]
pub fn LikenessList() -> impl IntoView {
    let (i18n, likenesses) = (use_i18n(), use_likenesses());
    let guide = move || match likenesses.all().is_empty() {
        true => t_string!(i18n, people.none_kept),
        false => t_string!(i18n, people.removed_everywhere),
    };
    view! {
        <div role="status">
            <Hint text=guide />
        </div>
        <ul class="rows">
            {move || likenesses.all().into_iter().map(|kept| view! { <LikenessRow kept /> }).collect_view()}
        </ul>
        <Button label=phrase!(i18n, people.remove_everyones) on_press=move || likenesses.remove_all() />
    }
}

#[component]
fn LikenessRow(kept: Likeness) -> impl IntoView {
    let (i18n, likenesses, Likeness { id, name, photo, voice }) = (use_i18n(), use_likenesses(), kept);
    let (portrait, name) = (Player::new(id, name.clone()).portrait(), StoredValue::new(name));
    let remove_photo = move |_| {
        view! {
            <Button
                sign=phrase!(i18n, people.remove_photo)
                label=move || t_string!(i18n, people.remove_photo_of, name = name.get_value())
                on_press=move || likenesses.change(id, &name.get_value(), LikenessChange::RemovePhoto)
            />
        }
    };
    let remove_voice = move |_| {
        view! {
            <Button
                sign=phrase!(i18n, people.remove_voice)
                label=move || t_string!(i18n, people.remove_voice_of, name = name.get_value())
                on_press=move || likenesses.change(id, &name.get_value(), LikenessChange::RemoveVoice)
            />
        }
    };
    view! {
        <li>
            <span class="cameo">
                {photo.map(|_| view! { <PortraitImage portrait /> })}
                <span class="name">{name.get_value().to_string()}</span>
            </span>
            {photo.map(remove_photo)}
            {voice.map(remove_voice)}
        </li>
    }
}
