use super::reading::once_read;
use super::results::ScoreRow;
use crate::party::Name;
use crate::platform::on_demand::OnDemand;
use crate::store::{PastEvening, Score, Summary, Tally, records};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Afresh, Button, Dialog, Heading, Hint, Lead, PortraitImage};
use crate::ui::state::{use_evenings, use_roster};
use leptos::prelude::*;

/// Everyone who has finished a game, over every evening that is kept.
#[component]
pub fn Records() -> impl IntoView {
    let evenings = use_evenings();
    once_read(OnDemand::new(move || evenings.past()), move |past: Vec<PastEvening>| {
        let past = past.into_iter().filter_map(|evening| evening.summary.ok());
        view! { <RecordList evenings=past.chain([evenings.current_summary()]).collect() /> }.into_any()
    })
}

#[component]
fn RecordList(evenings: Vec<Summary>) -> impl IntoView {
    let (i18n, roster, open) = (use_i18n(), use_roster(), RwSignal::new(None));
    let everyone = Memo::new(move |_| roster.with(|roster| records(evenings.iter(), &roster.merged_names)));
    let row = move |Tally { score, .. }, with_points| {
        let (id, name) = (score.player.id, score.player.name.clone());
        view! {
            <ScoreRow score with_points>
                <Button
                    sign=phrase!(i18n, people.open)
                    label=move || t_string!(i18n, people.open_record, name = &name)
                    on_press=move || open.set(Some(id))
                />
            </ScoreRow>
        }
    };
    let list = move || {
        if everyone.read().is_empty() {
            return view! { <Lead text=phrase!(i18n, common.no_games_yet) /> }.into_any();
        }
        let with_points = everyone.read().iter().any(|tally| tally.score.points > 0);
        let rows = everyone.get().into_iter().map(|tally| row(tally, with_points)).collect_view();
        view! { <ul class="rows long-list">{rows}</ul> }.into_any()
    };
    let opened = move || {
        let id = open.get()?;
        everyone.read().iter().find(|tally| tally.score.player.id == id).cloned()
    };
    let dialog = move |tally: Option<Tally>| {
        tally.map(|tally| view! { <RecordDialog tally everyone on_close=move || open.set(None) /> })
    };
    view! {
        {list}
        <Afresh of=opened key=|tally| tally.as_ref().map(|tally| tally.score.played) children=dialog />
    }
}

#[component]
fn RecordDialog(
    tally: Tally,
    everyone: Memo<Vec<Tally>>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (i18n, roster) = (use_i18n(), use_roster());
    let Score { ref player, played, wins, points, first_falls, wrongly_condemned, right_guesses, .. } =
        tally.score;
    let (portrait, name) = (player.portrait(), StoredValue::new(player.name.clone()));
    let figures = move || {
        let figures = [
            (t_string!(i18n, people.games_played), played),
            (t_string!(i18n, people.games_won), wins),
            (t_string!(i18n, people.points_scored), points),
            (t_string!(i18n, people.first_falls), first_falls),
            (t_string!(i18n, people.wrongly_condemned), wrongly_condemned),
            (t_string!(i18n, people.right_guesses), right_guesses),
        ];
        let row = |(what, count): (&'static str, usize)| {
            view! {
                <li>
                    <span>{what}</span>
                    <span class="label">{count.to_string()}</span>
                </li>
            }
        };
        figures.into_iter().map(row).collect_view()
    };
    let separate = move |other: Name| {
        let merged = other.clone();
        view! {
            <Button
                label=move || t_string!(i18n, people.separate, name = &other)
                on_press=move || roster.change(|roster| roster.merged_names.separate(&merged))
            />
        }
    };
    let merge = move |other: Tally| {
        let other = other.score.player.name;
        view! {
            <Button
                label=other.to_string()
                on_press=move || roster.change(|roster| roster.merged_names.merge(&other, &name.get_value()))
            />
        }
    };
    let merged = untrack(|| roster.with(|roster| roster.merged_names.others_of(&player.name)));
    let strangers: Vec<_> =
        everyone.get_untracked().into_iter().filter(|other| !other.has_met(&tally)).collect();
    let has_strangers = !strangers.is_empty();
    let guide = move || match has_strangers {
        true => t_string!(i18n, people.merge_guide, name = name.get_value()),
        false => t_string!(i18n, people.nobody_to_merge, name = name.get_value()),
    };
    view! {
        <Dialog title=name.get_value().to_string() on_close>
            <PortraitImage portrait class="record-portrait" />
            <ul class="rows">{figures}</ul>
            <div class="row">{merged.into_iter().map(separate).collect_view()}</div>
            <Heading text=phrase!(i18n, people.same_person) />
            <Hint text=guide />
            <div class="row">{strangers.into_iter().map(merge).collect_view()}</div>
        </Dialog>
    }
}
