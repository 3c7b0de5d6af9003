use crate::party::Expression;
use crate::store::{Award, AwardKind};
use crate::text::{self, use_i18n};
use crate::ui::components::{Art, PortraitImage};
use leptos::prelude::*;

#[component]
pub fn AwardList(awards: Vec<Award>, #[prop(optional)] class: &'static str) -> impl IntoView {
    let i18n = use_i18n();
    let award = move |Award { kind, winners }| {
        let art = match kind {
            AwardKind::Champion => "champion",
            AwardKind::SharpestGhost => "ghost",
            AwardKind::MostSuspected => "suspect",
            AwardKind::FirstToFall => "body",
            AwardKind::SmoothestAssassin => "assassin",
        };
        let title = move || text::common::award(i18n, kind);
        let faces = winners
            .iter()
            .map(
                |winner| view! { <PortraitImage portrait=winner.portrait().looking(Expression::Jubilant) class="award-face" /> },
            )
            .collect_view();
        view! {
            <li>
                <Art name=art class="award-art" />
                <span class="words">
                    <span class="hint award-title">{title}</span>
                    <span class="name">{move || text::party::names(i18n, &winners)}</span>
                </span>
                {faces}
            </li>
        }
    };
    (!awards.is_empty()).then(
        || view! { <ul class=format!("awards {class}")>{awards.into_iter().map(award).collect_view()}</ul> },
    )
}
