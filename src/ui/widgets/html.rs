use leptos::prelude::*;

/// Any view, one pointer wide. Screens pass a great many around, and moving `AnyView` itself
/// costs a good part of the download.
pub struct Html(Box<AnyView>);

impl IntoRender for Html {
    type Output = AnyView;

    fn into_render(self) -> AnyView {
        *self.0
    }
}

pub trait IntoHtml: IntoAny + Sized {
    fn html(self) -> Html {
        Html(Box::new(self.into_any()))
    }
}

impl<T: IntoAny> IntoHtml for T {}

pub fn nothing() -> Html {
    ().html()
}

pub fn maybe(view: Option<Html>) -> Html {
    view.unwrap_or_else(nothing)
}

pub fn each(views: impl IntoIterator<Item = Html>) -> Html {
    fn gather(views: Vec<Html>) -> Html {
        views.into_iter().map(Html::into_render).collect::<Vec<_>>().html()
    }
    gather(collect(views))
}

/// Shorter, once compiled for every iterator, than `Iterator::collect`.
pub(super) fn collect(views: impl IntoIterator<Item = Html>) -> Vec<Html> {
    let mut all = Vec::new();
    for view in views {
        all.push(view);
    }
    all
}
