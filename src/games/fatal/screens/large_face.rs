use crate::party::Player;
use crate::ui::components::{FittedName, PortraitImage};
use leptos::prelude::*;

/// One person, as large as the scene allows.
#[component]
pub fn LargeFace(player: Player, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div class="figure">
            <span class="frame">
                <PortraitImage portrait=player.portrait() />
            </span>
            <FittedName name=player.name />
            {children.map(|children| children())}
        </div>
    }
}
