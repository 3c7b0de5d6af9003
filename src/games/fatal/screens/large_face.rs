use crate::party::Player;
use crate::ui::components::{FittedName, PortraitImage};
use leptos::prelude::*;

/// One person, as large as the scene allows.
#[component]
pub fn LargeFace(
    player: Player,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] frame_class: &'static str,
    #[prop(optional)] portrait_class: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class=format!("figure {class}")>
            <span class=format!("figure-frame {frame_class}")>
                <PortraitImage portrait=player.portrait() class=portrait_class />
            </span>
            <FittedName name=player.name class="figure-name" />
            {children.map(|children| children())}
        </div>
    }
}
