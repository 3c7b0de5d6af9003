use leptos::prelude::*;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Draws a value, and starts again with new elements and new state whenever its key changes. A plain closure
/// would keep the old elements, and with them the focus and any animation that has ended.
#[component]
pub fn Afresh<T, Key: Hash, Drawn: IntoView + 'static>(
    of: impl Fn() -> T + Copy + Send + Sync + 'static,
    key: impl Fn(&T) -> Key + Send + Sync + 'static,
    children: impl Fn(T) -> Drawn + Send + Sync + 'static,
) -> impl IntoView {
    let hash = move || {
        let mut hasher = DefaultHasher::new();
        key(&of()).hash(&mut hasher);
        hasher.finish()
    };
    by_hash(Signal::derive(hash), ViewFn::from(move || children(untrack(of))))
}

/// Not generic, since each use of `For` adds its own copy to the download.
fn by_hash(hash: Signal<u64>, draw: ViewFn) -> impl IntoView {
    view! { <For each=move || [hash.get()] key=|&hash| hash children=move |_| draw.run() /> }
}
