use leptos::prelude::Effect;

/// Leptos's `Effect::new` without its type parameter, for each of which the download would get a copy of it.
pub fn effect(run: impl FnMut() + 'static) {
    Effect::new(Box::new(run) as Box<dyn FnMut()>);
}
