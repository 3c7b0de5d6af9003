//! The tablet as a cue card, and the call for the next speaker.

use super::cards;
use crate::dating::{Action, Character, PublicView};
use crate::ui::prelude::*;

const SECONDS: &str = "seconds";

pub fn pitching(app: App, view: &PublicView, speaker: &Character, confession: bool) -> Html {
    let (t, left) = (app.lang(), app.draft(SECONDS));
    let timer = view.variant.pitch_seconds.filter(|_| !speaker.traits.is_empty()).map(|seconds| {
        let timer = Timer::new(
            app,
            left.number().unwrap_or(seconds.into()),
            Box::new(move |seconds| left.set(seconds)),
        );
        if app.arrived_by_action.peek() {
            timer.start();
        }
        let over =
            live_text(
                move || if timer.seconds_left.get() == 0 { t.time_is_up().into() } else { String::new() },
            );
        group("row", vec![timer.face("pitch-clock"), status("label", over), timer.pause_button(app)])
    });
    let lay = move || {
        let so_far = left.text();
        app.dating(Action::LayTrait);
        // One pitch spans several steps, and each step clears the drafts.
        app.draft(SECONDS).set(so_far);
    };
    let next = match (speaker.face_down, confession) {
        (0, _) => primary(t.end_pitch(), move || app.dating(Action::EndPitch)),
        (_, true) => primary(t.confess(), lay),
        _ => primary(t.lay_trait(), lay),
    };
    let face_down =
        (0..speaker.face_down).map(|_| group("trait face-down", vec![span("unseen", t.face_down())]));
    let is_suitor = speaker.player == view.suitor;
    screen(
        Mood::Bistro,
        t.playing_as(speaker),
        if confession { t.what_i_had_not_told_you() } else { t.pitch_guide() },
        vec![
            maybe((!is_suitor).then(|| cards::pinned(t, view, view.suitor.id))),
            status("pitch", each(speaker.traits.iter().map(|card| cards::face_up(t, card)).chain(face_down))),
            maybe(timer),
            actions(vec![next]),
        ],
    )
}

pub fn floor(app: App, view: &PublicView, waiting: &[Player]) -> Html {
    let t = app.lang();
    screen(
        Mood::Bistro,
        t.who_is_inspired(),
        t.floor_guide(),
        vec![
            cards::pinned(t, view, view.suitor.id),
            scene("bistro"),
            name_buttons(t.who_is_inspired(), waiting, move |id| app.dating(Action::Volunteer(id))),
        ],
    )
}
