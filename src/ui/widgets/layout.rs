use super::{Html, IntoHtml};
use super::{Shared, button, each, maybe, primary};
use crate::platform::page;
use crate::ui::app::App;
use leptos::prelude::*;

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
    fn name(self) -> &'static str {
        ["mansion", "night", "day", "vote", "prison", "bistro"][self as usize]
    }
}

/// A whole screen: what happens now, who holds the tablet, and the rest.
pub fn screen(mood: Mood, title: impl Into<String>, holder: impl Into<String>, body: Vec<Html>) -> Html {
    fn draw(mood: Mood, title: String, holder: String, body: Vec<Html>) -> Html {
        page::set_root_attribute("data-mood", Some(mood.name()));
        page::begin_screen("#app h1");
        view! {
            <main class="screen">
                <div class="heading">
                    <h1 tabindex="-1">{title}</h1>
                    {maybe((!holder.is_empty()).then(|| text("holder", holder)))}
                </div>
                {each(body)}
            </main>
        }
        .html()
    }
    draw(mood, title.into(), holder.into(), body)
}

pub fn group(class: &'static str, children: Vec<Html>) -> Html {
    view! { <div class=class>{each(children)}</div> }.html()
}

/// The next actions, near the thumbs.
pub fn actions(buttons: Vec<Html>) -> Html {
    group("actions", buttons)
}

pub fn panel(title: impl Into<String>, children: Vec<Html>) -> Html {
    group("panel", vec![heading(title.into()), each(children)])
}

pub fn heading(title: String) -> Html {
    view! { <h2>{title}</h2> }.html()
}

pub fn text(class: &'static str, words: impl Into<String>) -> Html {
    paragraph(class, words.into().html())
}

pub fn paragraph(class: &'static str, content: Html) -> Html {
    view! { <p class=class>{content}</p> }.html()
}

pub fn span(class: &'static str, words: impl Into<String>) -> Html {
    inline(class, words.into().html())
}

pub fn inline(class: &'static str, content: Html) -> Html {
    view! { <span class=class>{content}</span> }.html()
}

/// Words that a screen reader announces as they change.
pub fn status(class: &'static str, content: Html) -> Html {
    view! { <div class=class role="status">{content}</div> }.html()
}

pub fn list(class: &'static str, items: impl IntoIterator<Item = Html>) -> Html {
    fn draw(class: &'static str, items: Vec<Html>) -> Html {
        let items = each(items.into_iter().map(|item| view! { <li>{item}</li> }.html()));
        view! { <ul class=class>{items}</ul> }.html()
    }
    draw(class, super::html::collect(items))
}

pub fn art_address(name: &str) -> String {
    format!("art/{name}.svg")
}

/// A drawing. The words beside it always say the same.
pub fn art(class: &'static str, name: &str) -> Html {
    view! { <img class=class src=art_address(name) alt="" draggable="false" /> }.html()
}

/// A drawing that takes whatever room the screen has left.
pub fn scene(name: &str) -> Html {
    group("scene", vec![art("", name)])
}

/// Asks before something that cannot simply be taken back.
pub fn confirm(
    app: App,
    question: impl Into<String>,
    detail: impl Into<String>,
    yes: &'static str,
    proceed: impl Fn() + Clone + Shared,
) {
    let detail = detail.into();
    app.open(question, move || {
        let buttons = vec![button(app.lang().cancel(), move || app.close()), primary(yes, proceed.clone())];
        each([text("lead", &detail), actions(buttons)])
    });
}
