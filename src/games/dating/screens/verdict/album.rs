//! The album of a game's couples.

use crate::games::dating::screens::character::CharacterSheet;
use crate::games::dating::screens::edition::use_edition;
use crate::games::dating::text::{self, in_edition};
use crate::games::dating::{Couple, Drawing, Edition, PublicView};
use crate::text::{phrase, use_i18n, use_long_texts};
use crate::ui::components::{Art, Lead, PortraitImage, Pressable, ShareButton, Takeaway, TakeawayToSave};
use leptos::prelude::*;

/// A photograph of each couple, and the page of the one that was tapped. Nothing, if there are none.
#[component]
pub fn Album(couples: Vec<Couple>) -> impl IntoView {
    let (i18n, edition, open) = (use_i18n(), use_edition(), RwSignal::new(0));
    let count = Some(couples.len()).filter(|&count| count > 0)?;
    let photograph = move |(at, couple): (usize, Couple)| {
        let [suitor, chosen] = [couple.suitor.portrait, couple.chosen.portrait];
        view! {
            <Pressable class="photograph" pressed=move || open.get() == at on_press=move || open.set(at)>
                <span class="sitters">
                    <PortraitImage portrait=suitor class="sitter" />
                    <Art name=Drawing::Point.name(edition) class="between" />
                    <PortraitImage portrait=chosen class="sitter" />
                </span>
                <span class="name couple-names">
                    {move || text::characters::list(i18n, [&couple.suitor, &couple.chosen])}
                </span>
            </Pressable>
        }
    };
    let photographs = couples.iter().cloned().enumerate().map(photograph).collect_view();
    Some(view! {
        <div class="album">
            <p class="hint">{move || in_edition!(i18n, edition, album_guide)}</p>
            <div
                class="photographs"
                role="group"
                aria-label=move || in_edition!(i18n, edition, the_couples)
                style=("--couples", count.to_string())
            >
                {photographs}
            </div>
            <div class="album-page" role="status">
                {move || couples.get(open.get()).cloned().map(|couple| view! { <AlbumPage couple /> })}
            </div>
        </div>
    })
}

#[component]
fn AlbumPage(couple: Couple) -> impl IntoView {
    let texts = use_long_texts();
    view! {
        <CharacterSheet character=couple.suitor.clone() is_suitor=true />
        <CharacterSheet character=couple.chosen.clone() />
        <p class="epilogue">{move || text::play::epilogue(texts, &couple)}</p>
    }
}

/// Saves or shares every page as one picture. Nothing, if there are none.
#[component]
pub fn ShareAlbum(view: PublicView) -> impl IntoView {
    let (i18n, texts) = (use_i18n(), use_long_texts());
    let file_name = file_name(&view);
    (!view.couples.is_empty()).then(|| {
        let takeaway = Takeaway::new(Memo::new(move |_| text::album::album(i18n, texts, &view).picture()));
        view! { <ShareButton takeaway file_name /> }
    })
}

/// That picture itself, for a game of the evening or of a past one.
#[component]
pub fn AlbumPicture(view: PublicView) -> impl IntoView {
    let (i18n, texts, file_name) = (use_i18n(), use_long_texts(), file_name(&view));
    if view.couples.is_empty() {
        return view! { <Lead text=phrase!(i18n, dating.too_few_left) /> }.into_any();
    }
    let album = Memo::new(move |_| text::album::album(i18n, texts, &view));
    let takeaway = Takeaway::new(Memo::new(move |_| album.read().picture()));
    let words = move || album.with(|album| format!("{} · {}", album.title, album.subtitle));
    view! { <TakeawayToSave takeaway words file_name /> }.into_any()
}

fn file_name(view: &PublicView) -> &'static str {
    match view.house_rules.edition {
        Edition::Dating => "speed-dating.png",
        Edition::Friends => "best-friends.png",
    }
}
