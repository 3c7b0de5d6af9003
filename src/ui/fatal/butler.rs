//! A murder with a human butler: the tablet prompts, rings and keeps count.

use super::{light, menu, prompt};
use crate::cue::{Line, Step};
use crate::fatal::{Action, PublicView, Role, Time, narration};
use crate::ui::{narrator::Narrator, prelude::*, sound};

/// The butler's place in the turn, which is the number of "Top!" cues given so far.
#[derive(Clone, Copy)]
struct Prompter {
    app: App,
    narrator: Narrator,
    tops: Draft,
    /// The butler has tapped through to here, so still holds the tablet.
    in_hand: Local<bool>,
}

impl Prompter {
    fn advance(self) {
        self.in_hand.set(true);
        self.tops.set(self.tops.number().unwrap_or(0).saturating_add(1));
    }

    fn lines(self, lines: &[Line]) -> Html {
        prompt(self.app, self.narrator, lines, narration::prompted(lines))
    }

    fn top(self) -> Html {
        styled("button primary top", self.app.lang().line(Line::Top), move || {
            self.narrator.play(vec![Step::say(Line::Top, 600)]);
            self.advance();
        })
    }

    fn start_over(self) -> Html {
        button(self.app.lang().start_over(), move || self.tops.set(0))
    }

    fn cover(self, view: &PublicView) -> Private {
        butler_cover(self.app, view, self.in_hand.peek())
    }
}

fn butler_cover(app: App, view: &PublicView, starts_open: bool) -> Private {
    let holder = view.butler.as_ref().map(|butler| butler.name.to_string()).unwrap_or_default();
    Private {
        mood: Mood::Night,
        holder,
        purpose: app.lang().butler_only().into(),
        art: "bow-tie",
        starts_open,
    }
}

pub fn murder(app: App, view: &PublicView) -> Html {
    let prompter =
        Prompter { app, narrator: Narrator::new(app), tops: app.draft("tops"), in_hand: Local::default() };
    let (t, view) = (app.lang(), view.clone());
    let draw = move |tops| {
        let page =
            |body| screen(light(view.time).0, t.turn_name(view.form, view.turn), t.keeper(&view), body);
        let picture = scene(light(view.time).1);
        match (view.time, tops) {
            (_, 0) => page(vec![
                if view.time == Time::Day { winker(app) } else { picture },
                prompter.lines(&narration::scene_lines(&view)),
                maybe((view.turn == 1).then(|| each([menu::teaching(app, &view), sound::voice_notice(app)]))),
                actions(vec![prompter.top()]),
            ]),
            (Time::Night, _) => night_entry(prompter, &view),
            (Time::Day, 1) => page(vec![
                picture,
                prompter.lines(&[Line::WaitForSecondTop]),
                actions(vec![prompter.start_over(), prompter.top()]),
            ]),
            (Time::Day, 2) => page(vec![
                picture,
                prompter.lines(&[Line::FirstTurn, Line::SecondTurn, Line::ThirdTurn, Line::VictimFalls]),
                actions(vec![prompter.start_over(), primary(t.turns_are_over(), move || prompter.advance())]),
            ]),
            (Time::Day, _) => day_entry(prompter, &view),
        }
    };
    keyed(move || prompter.tops.number().unwrap_or(0), draw)
}

fn winker(app: App) -> Html {
    let t = app.lang();
    hold_to_see(
        app,
        t.hold_to_see_winker(),
        || art("wide", "day"),
        move |uncovered| {
            let winker = app.butler_view(uncovered).and_then(|view| view.winker);
            group(
                "dim",
                vec![text(
                    "lead",
                    winker.map_or(t.either_may_wink().into(), |player| t.must_wink(player.name.as_str())),
                )],
            )
        },
    )
}

fn submit(app: App, fault: Local<String>, action: Action) {
    if let Err(refusal) = app.try_fatal(action) {
        fault.set(app.lang().butler_refusal(refusal).into());
    }
}

fn night_entry(prompter: Prompter, view: &PublicView) -> Html {
    let (app, t, free) = (prompter.app, prompter.app.lang(), view.free());
    let (pair, lines) = (app.draft("strike"), narration::butler_night_lines(&view.deck));
    prompter.cover(view).draw(app, move |_| {
        let fault = Local::<String>::default();
        let badge = move |id| {
            pair.players()
                .iter()
                .zip([t.striker(), t.victim()])
                .find(|(picked, _)| **picked == id)
                .map_or("", |(_, part)| part)
                .to_owned()
        };
        let tap = move |id: PlayerId| {
            fault.set(String::new());
            match pair.players()[..] {
                [striker, ..] if striker == id => pair.set(""),
                [striker, ..] => pair.set(format!("{} {}", striker.0, id.0)),
                [] => pair.set(id.0),
            }
        };
        let strike = move || {
            if let [striker, victim] = pair.players()[..] {
                submit(app, fault, Action::Strike { striker, victim });
            }
        };
        let buttons = vec![
            alert(fault),
            button(t.nobody_struck(), move || app.fatal(Action::NameVictim(None))),
            primary_if(t.start_the_count(), move || pair.players().len() == 2, strike),
        ];
        screen(
            Mood::Night,
            t.who_struck_whom(),
            t.tap_striker_then_victim(),
            vec![
                group("small", vec![prompter.lines(&lines)]),
                name_marker(t.who_struck_whom(), &free, badge, tap),
                actions(buttons),
            ],
        )
    })
}

fn day_entry(prompter: Prompter, view: &PublicView) -> Html {
    let (app, t, free) = (prompter.app, prompter.app.lang(), view.free());
    let (victim, kissed, asks_kiss) = (app.draft("victim"), app.draft("kissed"), view.deck.has(Role::Vamp));
    prompter.cover(view).draw(app, move |_| {
        let fault = Local::<String>::default();
        let kiss = asks_kiss.then(|| {
            each([heading(t.who_was_kissed().into()), name_picker(t.who_was_kissed(), &free, kissed, 1)])
        });
        let report =
            move || submit(app, fault, Action::ReportDay { victim: victim.player(), kiss: kissed.player() });
        let buttons = vec![
            alert(fault),
            prompter.start_over(),
            primary_if(t.confirm(), move || !victim.text().is_empty(), report),
        ];
        screen(
            Mood::Night,
            t.who_was_winked_at(),
            t.butler_only(),
            vec![
                name_or_nobody(t.who_was_winked_at(), t.nobody(), &free, victim),
                maybe(kiss),
                actions(buttons),
            ],
        )
    })
}

/// The silent count. Its length is a secret, so it runs behind the cover.
pub fn struck(app: App, view: &PublicView) -> Html {
    let t = app.lang();
    butler_cover(app, view, app.arrived_by_action.peek()).draw(app, move |uncovered| {
        let count = match app.butler_view(uncovered).and_then(|view| view.count_seconds) {
            Some(seconds) => {
                let timer = Timer::new(app, seconds as usize, Box::new(drop));
                timer.start();
                each([
                    paragraph("cue", live_text(move || timer.seconds_left.get().to_string())),
                    text("lead", t.shout_at_zero()),
                ])
            }
            None => text("lead", t.swap_no_count()),
        };
        let wake = vec![
            text("spoken", t.line(Line::OpenEyes)),
            actions(vec![primary(t.wake_the_room(), move || app.fatal(Action::Wake))]),
        ];
        screen(Mood::Night, t.the_count(), t.butler_only(), vec![group("stage dim", vec![count]), each(wake)])
    })
}
