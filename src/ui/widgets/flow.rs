//! State within a screen, and the parts of a screen that follow it.

use super::{Html, IntoHtml, nothing};
use crate::platform::page;
use leptos::{either::Either, prelude::*};
use std::{any::Any, marker::PhantomData, sync::Arc};

/// A closure that a view may keep.
pub trait Shared: Send + Sync + 'static {}
impl<T: Send + Sync + 'static> Shared for T {}

/// A signal that reads as its default once its screen has gone: timers, downloads and
/// pointer events can all arrive after that, and a plain signal would panic.
pub struct Local<T>(Slot, PhantomData<T>);

/// One signal type for every value, so that the download holds one copy of it.
#[derive(Clone, Copy)]
struct Slot(RwSignal<Value>);
type Value = Arc<dyn Any + Send + Sync>;

impl Slot {
    fn new(value: Value) -> Self {
        Self(RwSignal::new(value))
    }

    fn read(self, follow: bool) -> Option<Value> {
        if follow {
            self.0.track();
        }
        self.0.try_get_untracked()
    }

    fn write(self, value: Value) {
        self.0.try_set(value);
    }
}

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
        Self(Slot::new(Arc::new(value)), PhantomData)
    }

    fn read(self, follow: bool) -> T {
        self.0.read(follow).and_then(|value| value.downcast_ref().cloned()).unwrap_or_default()
    }

    pub fn get(self) -> T {
        self.read(true)
    }

    /// Reads without following.
    pub fn peek(self) -> T {
        self.read(false)
    }

    pub fn set(self, value: T) {
        self.0.write(Arc::new(value));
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
            effect(move || {
                if counter.get() != at_first {
                    untrack(&handler);
                }
            });
        }
        watch(self, Box::new(handler));
    }
}

/// Runs now, and again whenever a signal that it reads changes.
pub fn effect(run: impl Fn() + 'static) {
    fn start(run: Box<dyn Fn()>) {
        Effect::new(run);
    }
    start(Box::new(run));
}

type Draw = Box<dyn Fn() -> Html + Send + Sync>;

/// Drawn again whenever a signal that it reads changes.
pub fn live(draw: impl Fn() -> Html + Shared) -> Html {
    redrawn(Box::new(draw))
}

/// Drawn again only when the key changes.
pub fn keyed(key: impl Fn() -> usize + Shared, draw: impl Fn(usize) -> Html + Shared) -> Html {
    follow(Box::new(key), Box::new(draw))
}

fn follow(key: Box<dyn Fn() -> usize + Send + Sync>, draw: Box<dyn Fn(usize) -> Html + Send + Sync>) -> Html {
    let key = Memo::new(move |_| key());
    live(move || key.try_get().map_or_else(nothing, |key| untrack(|| draw(key))))
}

pub fn when(condition: impl Fn() -> bool + Shared, draw: impl Fn() -> Html + Shared) -> Html {
    fn either(condition: Box<dyn Fn() -> bool + Send + Sync>, draw: Draw) -> Html {
        keyed(move || condition().into(), move |holds| if holds == 1 { draw() } else { nothing() })
    }
    either(Box::new(condition), Box::new(draw))
}

/// Text that follows its signals.
pub fn live_text(text: impl Fn() -> String + Shared) -> Html {
    let text: Box<dyn Fn() -> String + Send + Sync> = Box::new(text);
    text.html()
}

fn redrawn(draw: Draw) -> Html {
    let mut drawings = 0_usize;
    // Changing sides makes Leptos build anew. Left to patch, it would pair up unrelated elements.
    let alternate = move || {
        if drawings > 0 {
            page::keep_focus();
        }
        drawings += 1;
        if drawings.is_multiple_of(2) {
            Either::Left(draw().into_render())
        } else {
            Either::Right(draw().into_render())
        }
    };
    alternate.html()
}
