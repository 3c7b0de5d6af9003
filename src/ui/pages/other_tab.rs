use crate::text::{t, t_string, use_i18n};
use crate::ui::components::{Button, Mood, Scene, Screen};
use crate::ui::state::use_storage;
use leptos::prelude::*;

#[component]
pub fn OtherTabPage() -> impl IntoView {
    let (i18n, storage) = (use_i18n(), use_storage());
    view! {
        <Screen mood=Mood::Mansion title=move || t_string!(i18n, device.other_tab)>
            <Scene art="bow-tie" />
            <p class="lead">{t!(i18n, device.other_tab_detail)}</p>
            <div class="actions">
                <Button primary=true on_press=move || storage.take_over()>
                    {t!(i18n, device.take_over)}
                </Button>
            </div>
        </Screen>
    }
}
