use super::effect::effect;
use crate::platform::page;
use leptos::{html::H1, prelude::*};

/// The colours of a screen, which can be told from across the room. A style sheet gives them to
/// `[data-theme]` with this name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Theme(pub &'static str);

impl Theme {
    pub const DEFAULT: Self = Self("default");

    pub fn apply(self) {
        page::set_root_attribute("data-theme", self.0);
    }
}

/// Where a screen's title goes.
#[derive(Clone, Copy, Default)]
pub enum TitlePlace {
    #[default]
    Centred,
    /// In the bar, on a tablet, to leave the whole height to the screen.
    InBar,
    /// On the left, to leave the top right corner free.
    Left,
}

/// A whole screen. On arrival it takes the focus, and ignores the second half of a double tap.
#[component]
pub fn Screen(
    #[prop(into)] theme: Signal<Theme>,
    /// What happens now.
    #[prop(into)]
    title: Signal<String>,
    /// Who holds the tablet, or what they should do.
    #[prop(optional, into)]
    holder: Option<Signal<String>>,
    #[prop(optional, into)] title_place: Signal<TitlePlace>,
    /// For a screen that stays through several steps: it arrives afresh whenever what this tracks changes.
    #[prop(optional, into)]
    step: Option<Signal<()>>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let heading = NodeRef::<H1>::new();
    effect(move || {
        step.inspect(Signal::get);
        if let Some(heading) = heading.get() {
            theme.get_untracked().apply();
            page::begin_screen(&heading);
        }
    });
    let place = move || match title_place.get() {
        TitlePlace::Centred => "",
        TitlePlace::InBar => "title-in-bar",
        TitlePlace::Left => "free-corner",
    };
    view! {
        <main class=move || format!("screen {} {class}", place())>
            <div class="heading">
                <h1 tabindex="-1" node_ref=heading>
                    {title}
                </h1>
                {holder.map(|holder| view! { <p class="holder">{holder}</p> })}
            </div>
            {children()}
        </main>
    }
}

#[component]
pub fn Panel(
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=format!("panel {class}")>
            <h2>{title}</h2>
            {children()}
        </div>
    }
}
