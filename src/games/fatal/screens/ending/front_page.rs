//! The newspaper that a game ends on, and the ways on from it.

use super::recap::FatalRecap;
use crate::games::fatal::screens::common::use_checked_rematch;
use crate::games::fatal::screens::{UI, use_fatal};
use crate::games::fatal::{PublicView, Role, Stage, Story, text};
use crate::store::Award;
use crate::text::{phrase, t_string, use_i18n, use_long_texts};
use crate::ui::components::{
    Art, Button, Hint, Label, Screen, ShareButton, Takeaway, TakeawayImage, TakeawayToSave, Theme, When,
};
use crate::ui::parts::RematchButtons;
use crate::ui::state::{use_current_game, use_evenings, use_roster, use_settings};
use leptos::prelude::*;

const FILE_NAME: &str = "fatal-rendez-vous.png";

#[component]
pub fn FrontPage(story: Story) -> impl IntoView {
    let (i18n, texts, view, evenings) = (use_i18n(), use_long_texts(), use_fatal().view, use_evenings());
    let (winner, marks, is_telling) = (story.winner, use_current_game().marks, RwSignal::new(false));
    let (story, awards) = (StoredValue::new(story), untrack(|| evenings.closing_awards()));
    let edition = Memo::new(move |_| {
        text::newspaper::edition(i18n, texts, &view.read_untracked(), &story.read_value(), &awards)
    });
    let takeaway = Takeaway::new(Memo::new(move |_| edition.read().picture()));
    let again = move || {
        if winner.is_some() { t_string!(i18n, common.rematch) } else { t_string!(i18n, story.deal_again) }
    };
    view! {
        <Screen theme=Theme::DEFAULT title=move || text::story::winner(i18n, winner) class="front-page">
            <div class="news-stand">
                <TakeawayImage takeaway words=move || edition.read().in_words() />
                <div class="beside-the-paper">
                    <p class="lead how-it-ended">
                        {move || text::story::ending(i18n, &view.read(), &story.read_value())}
                    </p>
                    <ShareButton takeaway file_name=FILE_NAME />
                    <Button
                        label=phrase!(i18n, story.story_of_weekend)
                        on_press=move || is_telling.set(true)
                    />
                    {winner.is_some().then(CardOffer)}
                </div>
            </div>
            <div class="actions">
                <RematchButtons game=&UI label=again on_rematch=use_checked_rematch() />
            </div>
        </Screen>
        <When holds=move || is_telling.get()>
            <FatalRecap
                view=view.get_untracked()
                marks=marks.get_untracked()
                on_close=move || is_telling.set(false)
            />
        </When>
    }
}

/// The same paper, for a game of the evening or of a past one.
#[component]
pub fn PastFrontPage(view: PublicView, awards: Vec<Award>) -> impl IntoView {
    let (i18n, texts) = (use_i18n(), use_long_texts());
    let Stage::Over(story) = view.stage.clone() else { return None };
    let edition = Memo::new(move |_| text::newspaper::edition(i18n, texts, &view, &story, &awards));
    let takeaway = Takeaway::new(Memo::new(move |_| edition.read().picture()));
    Some(view! { <TakeawayToSave takeaway words=move || edition.read().in_words() file_name=FILE_NAME /> })
}

/// One more special card for the rematch.
#[component]
fn CardOffer() -> impl IntoView {
    let (i18n, view, settings, roster, rematch) =
        (use_i18n(), use_fatal().view, use_settings(), use_roster(), use_checked_rematch());
    let offered = Memo::new(move |_| {
        settings.with(|settings| settings.fatal.next_special(roster.with(|roster| roster.present().len())))
    });
    let take = move |role: Role| {
        settings.change(|settings| settings.fatal.set_copies(role, 1));
        rematch.run(());
    };
    view! {
        <ShowLet some=move || offered.get() let:role>
            <div class="card-offer">
                <Art class="offered-art" name=role.id() />
                <div class="words">
                    <Hint text=phrase!(i18n, story.add_a_card) />
                    <Label text=move || text::roles::both_names(i18n, &view.read().deck, role) />
                    <Hint text=move || text::roles::summary(i18n, &view.read().deck, role) />
                </div>
                <Button
                    label=phrase!(i18n, story.rematch_with)
                    class="take-card"
                    on_press=move || take(role)
                />
            </div>
        </ShowLet>
    }
}
