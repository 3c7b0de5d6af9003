use crate::fatal::NextStep;
use crate::platform::taps;
use crate::text::{t_string, use_i18n};
use crate::ui::components::{Button, Choice, Uncovered};
use crate::ui::state::use_fatal;
use leptos::prelude::*;

/// What the one grid of names is asking, with a way between that and the kiss.
#[component]
pub fn Questions(
    uncovered: Uncovered,
    /// A word for the question that comes before the kiss.
    #[prop(into)]
    first: Signal<String>,
    asks_kiss: bool,
    #[prop(into)] guide: Signal<String>,
) -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    let name = move |is_kiss| if is_kiss { t_string!(i18n, fatal.the_kiss).into() } else { first.get() };
    let switch = move || {
        view! {
            <Choice
                label=move || t_string!(i18n, fatal.question_asked)
                unlabelled=true
                options=&[false, true]
                name
                value=move || table.covered(uncovered).read().is_on_kiss
                on_change=move |is_kiss| table.enter_covered(|entry| entry.is_on_kiss = is_kiss)
            />
        }
    };
    view! {
        <div class="call questions">
            <div class="lead" role="status">
                {guide}
            </div>
            {asks_kiss.then(switch)}
        </div>
    }
}

/// The main button under that grid. It leads on to any kiss, and then confirms.
#[component]
pub fn NextButton(
    #[prop(into)] step: Signal<NextStep>,
    /// What it says until the first question is answered.
    #[prop(into)]
    lacking: Signal<String>,
    #[prop(into)] confirm: Signal<String>,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    let label = move || match step.get() {
        NextStep::AwaitFirstAnswer => lacking.get(),
        NextStep::AskKiss => t_string!(i18n, fatal.on_to_the_kiss).into(),
        NextStep::AwaitKiss => t_string!(i18n, fatal.answer_the_kiss_first).into(),
        NextStep::Confirm => confirm.get(),
    };
    let press = move || match step.get_untracked() {
        NextStep::Confirm => on_confirm.run(()),
        _ => {
            taps::ignore_briefly();
            table.enter_covered(|entry| entry.is_on_kiss = true);
        }
    };
    let is_waiting = move || matches!(step.get(), NextStep::AwaitFirstAnswer | NextStep::AwaitKiss);
    view! { <Button label primary=true disabled=is_waiting on_press=press /> }
}
