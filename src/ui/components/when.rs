use leptos::prelude::*;

pub struct Condition(Box<dyn Fn() -> bool + Send + Sync>);

impl<F: Fn() -> bool + Send + Sync + 'static> From<F> for Condition {
    fn from(holds: F) -> Self {
        Self(Box::new(holds))
    }
}

/// Leptos's `Show` without its type parameters, for each of which the download would get a copy of it.
#[component(transparent)]
pub fn When(
    #[prop(into)] holds: Condition,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    view! {
        <Show when=holds.0 fallback>
            {children()}
        </Show>
    }
}
