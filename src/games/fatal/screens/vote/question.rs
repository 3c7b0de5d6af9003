//! The butler's question, beside the face that it is put to.

use crate::games::fatal::screens::use_fatal;
use crate::games::fatal::{Action, Asked, discussion, text};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Afresh, Art, Button, PortraitImage, When};
use crate::ui::state::use_settings;
use leptos::prelude::*;

/// It has its place before the first question comes, so that the faces under it stay still.
#[component]
pub fn ButlersQuestion() -> impl IntoView {
    let (i18n, game, settings) = (use_i18n(), use_fatal(), use_settings());
    let asked = Memo::new(move |_| {
        settings.with(|settings| discussion::current_question(&game.view.read(), settings))
    });
    let has_more = Memo::new(move |_| game.view.read().has_more_questions);
    let is_on = move || {
        asked.get().is_some() || (has_more.get() && settings.with(|settings| settings.fatal.asks_questions()))
    };
    let awaited = move || {
        view! {
            <Art class="asked-face" name="bow-tie" />
            <p class="words spoken">{phrase!(i18n, fatal.question_to_come)}</p>
        }
    };
    view! {
        <When holds=is_on>
            <div class="butlers-question">
                <div class="asked" role="status">
                    <When holds=move || asked.get().is_none()>{awaited}</When>
                    <Afresh of=move || asked.get() key=|&asked| asked let:asked>
                        {asked.map(|asked| view! { <Question asked /> })}
                    </Afresh>
                </div>
                <Button
                    label=move || {
                        if asked.get().is_some() {
                            t_string!(i18n, fatal.another_question)
                        } else {
                            t_string!(i18n, fatal.ask_now)
                        }
                    }
                    quiet=true
                    class="ask-again"
                    disabled=move || !has_more.get()
                    on_press=move || game.act(Action::Ask)
                />
            </div>
        </When>
    }
}

#[component]
fn Question(asked: Asked) -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_fatal().view);
    let portrait = view.read_untracked().face(asked.player)?.portrait();
    let addressee = move || {
        let view = view.read_untracked();
        let name = view.name(asked.player);
        if view.form.has_butler() {
            t_string!(i18n, fatal.butler_asks, name)
        } else {
            t_string!(i18n, fatal.question_for, name)
        }
    };
    Some(view! {
        <PortraitImage portrait class="asked-face" />
        <p class="words">
            <span class="label addressee">{addressee}</span>
            <span class="question-words">
                {move || text::narration::line(i18n, discussion::question_line(asked.question))}
            </span>
        </p>
    })
}
