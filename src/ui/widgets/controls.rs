use super::{Html, IntoHtml};
use super::{Shared, each, group, inline, live_text, maybe, span, text};
use leptos::prelude::*;
use std::sync::Arc;

pub type Condition = Arc<dyn Fn() -> bool + Send + Sync>;

/// What a button tells assistive technology, and the style sheet, about itself.
pub enum ButtonState {
    Plain,
    /// It keeps the focus while it is disabled.
    Enabled(Condition),
    Pressed(Condition),
}

pub fn control(class: &'static str, content: Html, state: ButtonState, on_press: Box<dyn Fn()>) -> Html {
    let (enabled, pressed) = match state {
        ButtonState::Plain => (None, None),
        ButtonState::Enabled(condition) => (Some(condition), None),
        ButtonState::Pressed(condition) => (None, Some(condition)),
    };
    let allowed = enabled.clone();
    let press = move |_| {
        if allowed.as_ref().is_none_or(|allowed| allowed()) {
            on_press();
        }
    };
    let word = |holds: bool| if holds { "true" } else { "false" };
    view! {
        <button
            type="button"
            class=class
            aria-disabled=move || enabled.as_ref().map(|enabled| word(!enabled()))
            aria-pressed=move || pressed.as_ref().map(|pressed| word(pressed()))
            on:click=press
        >
            {content}
        </button>
    }
    .html()
}

pub fn styled(class: &'static str, label: impl Into<String>, on_press: impl Fn() + 'static) -> Html {
    control(class, label.into().html(), ButtonState::Plain, Box::new(on_press))
}

pub fn button(label: impl Into<String>, on_press: impl Fn() + 'static) -> Html {
    styled("button", label, on_press)
}

/// The one obvious next action.
pub fn primary(label: impl Into<String>, on_press: impl Fn() + 'static) -> Html {
    styled("button primary", label, on_press)
}

pub fn quiet(label: impl Into<String>, on_press: impl Fn() + 'static) -> Html {
    styled("button quiet", label, on_press)
}

pub fn styled_if(
    class: &'static str,
    label: impl Into<String>,
    enabled: impl Fn() -> bool + Shared,
    on_press: impl Fn() + 'static,
) -> Html {
    control(class, label.into().html(), ButtonState::Enabled(Arc::new(enabled)), Box::new(on_press))
}

pub fn primary_if(
    label: impl Into<String>,
    enabled: impl Fn() -> bool + Shared,
    on_press: impl Fn() + 'static,
) -> Html {
    styled_if("button primary", label, enabled, on_press)
}

/// A button that stays down.
pub fn pressable(
    class: &'static str,
    content: Html,
    pressed: impl Fn() -> bool + Shared,
    on_press: impl Fn() + 'static,
) -> Html {
    control(class, content, ButtonState::Pressed(Arc::new(pressed)), Box::new(on_press))
}

/// A short sign for the eye, with whole words for a screen reader.
pub fn signed(sign: &'static str, meaning: String) -> Html {
    each([view! { <span aria-hidden="true">{sign}</span> }.html(), span("unseen", meaning)])
}

pub fn toggle(
    label: &'static str,
    hint: &'static str,
    is_on: impl Fn() -> bool + Copy + Shared,
    set: impl Fn(bool) + 'static,
) -> Html {
    let words =
        inline("words", each([span("label", label), maybe((!hint.is_empty()).then(|| span("hint", hint)))]));
    pressable("toggle", words, is_on, move || set(!is_on()))
}

pub fn labelled(class: &'static str, label: String, children: Html) -> Html {
    view! { <div class=class role="group" aria-label=label>{children}</div> }.html()
}

/// One of a few values, side by side.
pub fn choice<T: Copy + PartialEq + Shared>(
    label: &'static str,
    options: &[(T, &str)],
    current: impl Fn() -> T + Copy + Shared,
    set: impl Fn(T) + Copy + 'static,
) -> Html {
    group("field", vec![text("label", label), tabs(label, options, current, set)])
}

/// A [`choice`] whose options need no heading.
pub fn tabs<T: Copy + PartialEq + Shared>(
    label: &'static str,
    options: &[(T, &str)],
    current: impl Fn() -> T + Copy + Shared,
    set: impl Fn(T) + Copy + 'static,
) -> Html {
    let option = |&(value, name): &(T, &str)| {
        pressable("option", span("", name), move || current() == value, move || set(value))
    };
    labelled("options", label.into(), each(options.iter().map(option)))
}

/// A number between `bounds`, with a button on each side.
pub fn stepper(
    label: String,
    meanings: [String; 2],
    bounds: [usize; 2],
    current: impl Fn() -> usize + Shared,
    set: impl Fn(usize) + 'static,
) -> Html {
    fn draw(
        label: String,
        [less, more]: [String; 2],
        [min, max]: [usize; 2],
        current: Arc<dyn Fn() -> usize + Send + Sync>,
        set: std::rc::Rc<dyn Fn(usize)>,
    ) -> Html {
        let step = |sign, meaning, by: isize| {
            let (current, set) = (current.clone(), set.clone());
            let next = move || {
                current()
                    .checked_add_signed(by)
                    .map(|next| next.min(max))
                    .filter(|&next| next >= min && next != current())
            };
            let possible = next.clone();
            let state = ButtonState::Enabled(Arc::new(move || possible().is_some()));
            control(
                "button round",
                signed(sign, meaning),
                state,
                Box::new(move || next().into_iter().for_each(&*set)),
            )
        };
        let (less, more) = (step("−", less, -1), step("+", more, 1));
        labelled(
            "stepper",
            label,
            each([less, super::status("amount", live_text(move || current().to_string())), more]),
        )
    }
    draw(label, meanings, bounds, Arc::new(current), std::rc::Rc::new(set))
}
