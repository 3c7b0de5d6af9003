//! One candidate's few seconds before a run-off.

use crate::games::fatal::screens::common::{VOTE, player};
use crate::games::fatal::screens::large_face::LargeFace;
use crate::games::fatal::screens::use_fatal;
use crate::games::fatal::{Action, Poll, narration, text};
use crate::party::PlayerId;
use crate::text::{t_string, use_i18n};
use crate::ui::components::{Button, Screen, Timer};
use crate::ui::conducting::use_conductor;
use crate::ui::parts::PauseButton;
use leptos::prelude::*;

#[component]
pub fn PleaScreen(poll: Poll, speaker: PlayerId) -> impl IntoView {
    let (i18n, game, clock) = (use_i18n(), use_fatal(), use_conductor().clock);
    let (view, player, is_last) = (game.view, player(speaker)?, poll.candidates.last() == Some(&speaker));
    let lines = narration::announcement(&view.read_untracked());
    let guide = move || {
        let tie = t_string!(
            i18n,
            fatal.pleas_guide,
            names = text::play::names(i18n, &view.read(), &poll.candidates)
        );
        text::play::after_seated(i18n, &view.read(), &poll.seated, tie)
    };
    let leads_on = move || match clock.get() {
        clock if clock.is_paused || view.read().form.has_butler() => None,
        clock => Some(t_string!(i18n, fatal.goes_on_in, seconds = clock.seconds)),
    };
    let next = move || {
        if is_last { t_string!(i18n, fatal.on_to_the_run_off) } else { t_string!(i18n, fatal.next_plea) }
    };
    Some(view! {
        <Screen
            theme=VOTE
            title=move || t_string!(i18n, fatal.plea_of, name = view.read().name(speaker))
            holder=guide
        >
            <div class="figures">
                <LargeFace player />
            </div>
            <Timer class="cue plea-clock" seconds=move || clock.get().seconds />
            <p class="spoken">{move || text::play::spoken(i18n, &view.read(), &lines)}</p>
            <div class="actions">
                <p class="hint leads-on">{leads_on}</p>
                <PauseButton />
                <Button label=next primary=true on_press=move || game.act(Action::Continue) />
            </div>
        </Screen>
    })
}
