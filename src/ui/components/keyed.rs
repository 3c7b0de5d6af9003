//! Views that keep their elements and their state for as long as their key stays the same.

use leptos::prelude::*;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::Arc;

/// The hash of an item's key, and how to draw it.
type KeyedItem = (u64, Box<dyn FnOnce() -> AnyView + Send>);

/// Leptos's `For` without its type parameters, for each of which the download would get a copy of it.
#[component]
pub fn Each<T: Send + 'static, Items: IntoIterator<Item = T>, Key: Hash, Drawn: IntoView + 'static>(
    of: impl Fn() -> Items + Send + 'static,
    key: impl Fn(&T) -> Key + Send + 'static,
    children: impl Fn(T) -> Drawn + Send + Sync + 'static,
) -> impl IntoView {
    let children = Arc::new(children);
    let keyed = move |item: T| -> KeyedItem {
        let children = children.clone();
        (hash(key(&item)), Box::new(move || children(item).into_any()))
    };
    by_hash(Box::new(move || of().into_iter().map(&keyed).collect()))
}

/// Draws a value, and starts again with new elements and new state whenever its key changes. A plain closure
/// would keep the old elements, and with them the focus and any animation that has ended.
#[component]
pub fn Afresh<T, Key: Hash, Drawn: IntoView + 'static>(
    of: impl Fn() -> T + Copy + Send + Sync + 'static,
    key: impl Fn(&T) -> Key + Send + Sync + 'static,
    children: impl Fn(T) -> Drawn + Send + Sync + 'static,
) -> impl IntoView {
    let draw = ViewFn::from(move || children(untrack(of)));
    by_hash(Box::new(move || vec![only_item(hash(key(&of())), draw.clone())]))
}

fn only_item(hash: u64, draw: ViewFn) -> KeyedItem {
    (hash, Box::new(move || draw.run()))
}

fn hash(key: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(key)
}

fn by_hash(items: Box<dyn Fn() -> Vec<KeyedItem> + Send>) -> impl IntoView {
    view! { <For each=items key=|&(hash, _)| hash children=|(_, draw)| draw() /> }
}
