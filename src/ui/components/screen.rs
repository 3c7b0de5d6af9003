use crate::platform::page;
use leptos::{html::H1, prelude::*};

/// The light of a screen, which can be told from across the room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Mansion,
    Night,
    Day,
    Vote,
    Prison,
    Bistro,
}

impl Mood {
    pub fn light_the_page(self) {
        let name = match self {
            Self::Mansion => "mansion",
            Self::Night => "night",
            Self::Day => "day",
            Self::Vote => "vote",
            Self::Prison => "prison",
            Self::Bistro => "bistro",
        };
        page::set_root_attribute("data-mood", name);
    }
}

/// A whole screen. On arrival it takes the focus, and ignores the second half of a double tap.
#[component]
pub fn Screen(
    mood: Mood,
    /// What happens now.
    #[prop(into)]
    title: Signal<String>,
    /// Who holds the tablet, or what they should do.
    #[prop(optional, into)]
    holder: Option<Signal<String>>,
    children: Children,
) -> impl IntoView {
    let heading = NodeRef::<H1>::new();
    heading.on_load(move |heading| {
        mood.light_the_page();
        page::begin_screen(&heading);
    });
    view! {
        <main class="screen">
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
pub fn Panel(#[prop(into)] title: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <div class="panel">
            <h2>{title}</h2>
            {children()}
        </div>
    }
}
