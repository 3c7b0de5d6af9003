use crate::store::{Award, Feat};
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{Art, Likeness};
use leptos::prelude::*;

#[component]
pub fn Awards(awards: Vec<Award>) -> impl IntoView {
    let i18n = use_i18n();
    let award = move |Award { feat, winners }| {
        let art = match feat {
            Feat::Champion => "champion",
            Feat::SharpestGhost => "ghost",
            Feat::MostSuspected => "suspect",
        };
        let title = move || match feat {
            Feat::Champion => t_string!(i18n, story.champion),
            Feat::SharpestGhost => t_string!(i18n, story.sharpest_ghost),
            Feat::MostSuspected => t_string!(i18n, story.most_suspected),
        };
        let faces =
            winners.iter().map(|winner| view! { <Likeness portrait=winner.portrait() /> }).collect_view();
        view! {
            <li>
                <Art name=art />
                <span class="words">
                    <span class="hint">{title}</span>
                    <span class="name">{move || text::party::names(i18n, &winners)}</span>
                </span>
                {faces}
            </li>
        }
    };
    (!awards.is_empty())
        .then(|| view! { <ul class="awards">{awards.into_iter().map(award).collect_view()}</ul> })
}
