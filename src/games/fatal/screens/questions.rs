use super::use_fatal;
use crate::games::fatal::{Action, Kiss, Unanswered};
use crate::platform::taps;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, Choice, Uncovered};
use leptos::prelude::*;

/// What the one grid of names is asking, with a way between that and the kiss.
#[component]
pub fn QuestionAndKissSwitch(
    uncovered: Uncovered,
    /// A word for the question that comes before the kiss.
    #[prop(into)]
    first: Signal<String>,
    #[prop(into)] guide: Signal<String>,
) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    let name = move |is_kiss| if is_kiss { t_string!(i18n, fatal.the_kiss).into() } else { first.get() };
    let switch = move || {
        view! {
            <Choice
                label=phrase!(i18n, fatal.question_asked)
                unlabelled=true
                class="question-switch"
                options=&[false, true]
                name
                value=move || game.covered(uncovered).read().kiss().is_shown()
                on_change=move |is_kiss| game.enter_covered(|entry| entry.show_kiss(is_kiss))
            />
        }
    };
    view! {
        <div class="call">
            <div class="lead question" role="status">
                {guide}
            </div>
            {(game.covered(uncovered).read_untracked().kiss() != Kiss::NotAsked).then(switch)}
        </div>
    }
}

/// The main button under a grid behind a cover. It leads on to any kiss, and then confirms.
#[component]
pub fn NextButton(
    uncovered: Uncovered,
    /// What it says until the first question is answered.
    #[prop(into)]
    lacking: Signal<String>,
    #[prop(into)] confirm: Signal<String>,
    #[prop(into)] on_confirm: Callback<Action>,
) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    let action = move || {
        let view = game.view.read();
        game.covered(uncovered).read().action(&view, view.holder(game.draft.read().stepped_up()))
    };
    let label = move || match action() {
        Ok(_) => confirm.get(),
        Err(Unanswered::FirstQuestion) => lacking.get(),
        Err(Unanswered::KissNotShown) => t_string!(i18n, fatal.on_to_the_kiss).into(),
        Err(Unanswered::Kiss) => t_string!(i18n, fatal.answer_the_kiss_first).into(),
    };
    let press = move || match untrack(action) {
        Ok(action) => on_confirm.run(action),
        Err(_) => {
            taps::ignore_briefly();
            game.enter_covered(|entry| entry.show_kiss(true));
        }
    };
    let is_waiting = move || matches!(action(), Err(Unanswered::FirstQuestion | Unanswered::Kiss));
    view! { <Button label primary=true disabled=is_waiting on_press=press /> }
}
