use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Afresh, AwaitingDownload, Button, Dialog, Hint, Label};
use crate::ui::state::{FinishedGame, FinishedGames, use_game_files};
use leptos::prelude::*;

#[derive(Clone, Copy)]
enum Shown {
    Recap,
    Picture,
}

#[component]
pub fn GameRow(games: StoredValue<FinishedGames>, at: usize) -> impl IntoView {
    let (i18n, shown, number) = (use_i18n(), RwSignal::new(None), games.read_value().dropped + at + 1);
    let described = Memo::new(move |_| games.read_value().describe(at, i18n).unwrap_or_default());
    let dialog = move || {
        let (what, game) = (shown.get()?, games.read_value().game(at)?);
        Some(view! { <GameDialog game what on_close=move || shown.set(None) /> })
    };
    view! {
        <li>
            <div class="words">
                <Label text=move || t_string!(i18n, common.numbered_game, number, name = described.get().0) />
                <Hint text=move || described.get().1 />
            </div>
            <Button label=phrase!(i18n, common.recap) on_press=move || shown.set(Some(Shown::Recap)) />
            <Button label=phrase!(i18n, people.picture) on_press=move || shown.set(Some(Shown::Picture)) />
            {dialog}
        </li>
    }
}

#[component]
fn GameDialog(game: FinishedGame, what: Shown, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, files) = (use_i18n(), use_game_files(game.ui));
    files.open();
    let has_arrived = Memo::new(move |_| files.screens().is_some() && files.has_texts());
    let title = move || match what {
        Shown::Recap => t_string!(i18n, common.recap),
        Shown::Picture => t_string!(i18n, people.picture),
    };
    let draw = move |has_arrived| {
        let content = match (has_arrived, what) {
            (true, Shown::Recap) => return game.recap(files.screens()?, on_close),
            (true, Shown::Picture) => game.takeaway(files.screens()?)?,
            (false, _) => {
                view! { <AwaitingDownload has_failed=move || files.has_failed() on_retry=move || files.fetch() /> }
                    .into_any()
            }
        };
        Some(
            view! {
                <Dialog title on_close>
                    {content}
                </Dialog>
            }
            .into_any(),
        )
    };
    view! { <Afresh of=move || has_arrived.get() key=|&has_arrived| has_arrived children=draw /> }
}
