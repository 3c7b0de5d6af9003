use crate::text::{phrase, use_i18n};
use crate::ui::components::{Button, LargeArt, Lead, Notice, Screen, Theme, When};
use crate::ui::state::use_storage;
use leptos::prelude::*;

#[component]
pub fn OtherTabPage() -> impl IntoView {
    let (i18n, storage) = (use_i18n(), use_storage());
    view! {
        <Screen theme=Theme::DEFAULT title=phrase!(i18n, device.other_tab)>
            <LargeArt art="bow-tie" />
            <Lead text=phrase!(i18n, device.other_tab_detail) />
            <When holds=move || storage.other_tab_is_ahead()>
                <Notice text=phrase!(i18n, device.other_tab_unsaved) />
            </When>
            <div class="actions">
                <Button
                    label=phrase!(i18n, device.take_over)
                    primary=true
                    on_press=move || storage.take_over()
                />
            </div>
        </Screen>
    }
}
