//! What the screens of a turn have in common.

use crate::cue::{self, Line, Script};
use crate::fatal::{Action, Time, Voting, narration};
use crate::party::{Player, PlayerId};
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{Button, FittedName, Likeness, Mood, NameGrid, Notice, Screen};
use crate::ui::narrator::{BedCaption, Part, use_narrator};
use crate::ui::state::use_fatal;
use leptos::prelude::*;

pub fn mood(time: Time) -> Mood {
    match time {
        Time::Night => Mood::Night,
        Time::Day => Mood::Day,
    }
}

pub fn picture(time: Time) -> &'static str {
    match time {
        Time::Night => "night",
        Time::Day => "day",
    }
}

/// Someone dealt into the current game.
pub fn player(id: PlayerId) -> Option<Player> {
    use_fatal().view.read_untracked().seat(id).map(|seat| seat.player.clone())
}

/// A screen for the whole room, which says who runs the tablet.
#[component]
pub fn PublicScreen(mood: Mood, #[prop(into)] title: Signal<String>, children: Children) -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_fatal().view);
    view! { <Screen mood title holder=move || text::fatal::keeper(i18n, &view.read()) children /> }
}

/// Lines to read out, with a button that has them spoken.
#[component]
pub fn Prompt(lines: Vec<Line>, script: fn(&[Line]) -> Script) -> impl IntoView {
    let (i18n, narrator) = (use_i18n(), use_narrator());
    let main = narration::main_cue(&lines);
    let item = move |&line: &Line| {
        view! {
            <li class=if main == Some(line) {
                "main"
            } else {
                ""
            }>{move || text::narration::line(i18n.get_locale(), line)}</li>
        }
    };
    let items = lines.iter().map(item).collect_view();
    (!lines.is_empty()).then(|| {
        view! {
            <div class="prompt">
                <ul class="spoken">{items}</ul>
                <Button
                    label=move || t_string!(i18n, fatal.say_it)
                    quiet=true
                    on_press=move || narrator.play(Part::Announcement, script(&lines))
                />
            </div>
        }
    })
}

/// A human butler's cue: one line large, and any that go with it small.
#[component]
pub fn Cue(lines: Vec<Line>) -> impl IntoView {
    view! {
        <div class="console">
            <Prompt lines script=narration::prompted />
            <BedCaption part=Part::Announcement />
        </div>
    }
}

/// What is said on reaching this stage.
#[component]
pub fn Announcement() -> impl IntoView {
    let lines = narration::announcement(&use_fatal().view.read_untracked());
    view! { <Prompt lines script=cue::spoken /> }
}

/// One person, as large as the scene allows.
#[component]
pub fn Figure(player: Player, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div class="figure">
            <span class="frame">
                <Likeness portrait=player.portrait() />
            </span>
            <FittedName name=player.name />
            {children.map(|children| children())}
        </div>
    }
}

/// Everyone living, each in a fixed place. Those still waiting for the tablet can step up.
#[component]
pub fn Queue(
    holder: PlayerId,
    waiting: Vec<PlayerId>,
    #[prop(into)] on_step_up: Callback<PlayerId>,
) -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_fatal().view);
    let label = move || t_string!(i18n, fatal.step_up);
    view! {
        <div class="queue">
            <p class="hint">{label}</p>
            <NameGrid
                label
                players=view.read_untracked().living()
                picked=move |id| id == holder
                barred=move |id| !waiting.contains(&id)
                on_pick=on_step_up
            />
        </div>
    }
}

/// Opens the vote, or goes on with it, in the way that it was not held last time.
#[component]
pub fn OtherWayToVote() -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    let other = match table.view.read_untracked().voting {
        Voting::Pointing => Voting::SecretBallots,
        Voting::SecretBallots => Voting::Pointing,
    };
    let label = move || match other {
        Voting::Pointing => t_string!(i18n, fatal.vote_by_pointing),
        Voting::SecretBallots => t_string!(i18n, fatal.vote_by_ballot),
    };
    view! { <Button label on_press=move || table.act(Action::VoteBy(other)) /> }
}

#[component]
pub fn SkipToTheEnd() -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    view! {
        <Show when=move || table.view.read().is_decided>
            <Notice text=move || t_string!(i18n, fatal.already_decided)>
                <Button
                    label=move || t_string!(i18n, fatal.skip_to_the_end)
                    on_press=move || table.act(Action::Concede)
                />
            </Notice>
        </Show>
    }
}
