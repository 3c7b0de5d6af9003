use super::reading::once_read;
use super::results::{DeleteEveningButton, EveningResults};
use crate::platform::date_in_words;
use crate::platform::on_demand::OnDemand;
use crate::store::{AwardKind, PastEvening, ReadError};
use crate::text::{self, I18n, phrase, t_string, use_i18n};
use crate::ui::components::{Afresh, Button, Dialog, Hint, Label, Lead, PortraitImage, When};
use crate::ui::state::{use_evenings, use_roster};
use leptos::prelude::*;

/// The latest first.
#[component]
pub fn PastEvenings() -> impl IntoView {
    let (i18n, evenings, deletions) = (use_i18n(), use_evenings(), RwSignal::new(0));
    let list = move |past: Vec<PastEvening>| {
        if past.is_empty() {
            return view! { <Lead text=phrase!(i18n, people.no_past_evenings) /> }.into_any();
        }
        let row = move |evening| view! { <EveningRow evening on_deleted=move || *deletions.write() += 1 /> };
        view! { <ul class="rows long-list">{past.into_iter().rev().map(row).collect_view()}</ul> }.into_any()
    };
    let read_and_list = move |_| once_read(OnDemand::new(move || evenings.past()), list);
    view! { <Afresh of=move || deletions.get() key=|&count| count children=read_and_list /> }
}

#[component]
fn EveningRow(evening: PastEvening, #[prop(into)] on_deleted: Callback<()>) -> impl IntoView {
    let (i18n, evenings, is_open) = (use_i18n(), use_evenings(), RwSignal::new(false));
    let PastEvening { number, summary } = evening;
    let began_ms = summary.as_ref().ok().and_then(|summary| summary.began_ms);
    let date = Signal::derive(move || match began_ms {
        Some(ms) => date_in_words(ms, &i18n.language().tag),
        None => t_string!(i18n, people.undated_evening).into(),
    });
    let outline = use_roster()
        .with(|roster| summary.map(|summary| (summary.games, summary.champions(&roster.merged_names))));
    let champions = outline.iter().flat_map(|(_, champions)| champions);
    let faces = champions.map(|player| view! { <PortraitImage portrait=player.portrait() /> }).collect_view();
    let outline = move || match &outline {
        Ok((count, champions)) if champions.is_empty() => t_string!(i18n, people.games, count = *count),
        Ok((count, champions)) => t_string!(
            i18n,
            people.games_and_champion,
            games = t_string!(i18n, people.games, count = *count),
            award = text::common::award(i18n, AwardKind::Champion),
            names = text::party::names(i18n, champions)
        ),
        Err(error) => unreadable(i18n, *error).into(),
    };
    let delete = move || {
        evenings.delete(number);
        on_deleted.run(());
    };
    let results = move |found| match found {
        Ok(games) => view! { <EveningResults games /> }.into_any(),
        Err(error) => view! { <Lead text=move || unreadable(i18n, error) /> }.into_any(),
    };
    view! {
        <li>
            <div class="words">
                <Label text=date />
                <Hint text=outline />
            </div>
            <span class="cameo">{faces}</span>
            <Button
                sign=phrase!(i18n, people.open)
                label=move || t_string!(i18n, people.open_evening, date = date.get())
                on_press=move || is_open.set(true)
            />
            <When holds=move || is_open.get()>
                <Dialog title=date on_close=move || is_open.set(false)>
                    {once_read(OnDemand::new(move || evenings.open(number)), results)}
                    <div class="actions" data-dialog-width="wide">
                        <DeleteEveningButton on_confirm=delete />
                    </div>
                </Dialog>
            </When>
        </li>
    }
}

fn unreadable(i18n: I18n, error: ReadError) -> &'static str {
    match error {
        ReadError::Damaged => t_string!(i18n, people.evening_damaged),
        ReadError::Newer => t_string!(i18n, people.evening_newer),
    }
}
