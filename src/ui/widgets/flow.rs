//! State within a screen, and the parts of a screen that follow it.

use crate::platform::page;
use leptos::{either::Either, prelude::*};

/// A closure that a view may keep.
pub trait Shared: Send + Sync + 'static {}
impl<T: Send + Sync + 'static> Shared for T {}

/// A signal that reads as its default once its screen has gone: timers, downloads and
/// pointer events can all arrive after that, and a plain signal would panic.
pub struct Local<T>(RwSignal<T>);

impl<T> Clone for Local<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Local<T> {}

impl<T: Clone + Default + Shared> Default for Local<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: Clone + Default + Shared> Local<T> {
    pub fn new(value: T) -> Self {
        Self(RwSignal::new(value))
    }

    pub fn get(self) -> T {
        self.0.try_get().unwrap_or_default()
    }

    /// Reads without following.
    pub fn peek(self) -> T {
        self.0.try_get_untracked().unwrap_or_default()
    }

    pub fn set(self, value: T) {
        self.0.try_set(value);
    }
}

impl Local<usize> {
    pub fn bump(self) {
        self.set(self.peek() + 1);
    }

    /// Calls back at each bump, for as long as the current screen lasts.
    pub fn on_bump(self, handler: impl Fn() + 'static) {
        fn watch(counter: Local<usize>, handler: Box<dyn Fn()>) {
            let at_first = counter.peek();
            Effect::new(move || {
                if counter.get() != at_first {
                    untrack(&handler);
                }
            });
        }
        watch(self, Box::new(handler));
    }
}

type Draw = Box<dyn Fn() -> AnyView + Send + Sync>;

/// Drawn again whenever a signal that it reads changes.
pub fn live(draw: impl Fn() -> AnyView + Shared) -> AnyView {
    redrawn(Box::new(draw))
}

/// Drawn again only when the key changes.
pub fn keyed(key: impl Fn() -> usize + Shared, draw: impl Fn(usize) -> AnyView + Shared) -> AnyView {
    fn follow(
        key: Box<dyn Fn() -> usize + Send + Sync>,
        draw: Box<dyn Fn(usize) -> AnyView + Send + Sync>,
    ) -> AnyView {
        let key = Memo::new(move |_| key());
        live(move || key.try_get().map_or_else(nothing, |key| untrack(|| draw(key))))
    }
    follow(Box::new(key), Box::new(draw))
}

pub fn when(condition: impl Fn() -> bool + Shared, draw: impl Fn() -> AnyView + Shared) -> AnyView {
    keyed(move || condition().into(), move |holds| if holds == 1 { draw() } else { nothing() })
}

/// Text that follows its signals.
pub fn live_text(text: impl Fn() -> String + Shared) -> AnyView {
    let text: Box<dyn Fn() -> String + Send + Sync> = Box::new(text);
    text.into_any()
}

fn redrawn(draw: Draw) -> AnyView {
    let mut drawings = 0_usize;
    // Changing sides makes Leptos build anew. Left to patch, it would pair up unrelated elements.
    let alternate = move || {
        if drawings > 0 {
            page::keep_focus();
        }
        drawings += 1;
        if drawings.is_multiple_of(2) { Either::Left(draw()) } else { Either::Right(draw()) }
    };
    alternate.into_any()
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn maybe(view: Option<AnyView>) -> AnyView {
    view.unwrap_or_else(nothing)
}

pub fn each(views: impl IntoIterator<Item = AnyView>) -> AnyView {
    views.into_iter().collect::<Vec<_>>().into_any()
}
