//! Recorded names in the hosts' sentences, and the microphone's claim on the sound.

use crate::bistro_host::{dealt, play, starting_with};
use crate::conductor::{falls, hosted};
use crate::locales::{captions, languages};
use crate::scene::*;
use crate::soundtrack::views;
use crate::tablet::Tablet;
use rendez_vous::conductor::{Arrival, Channel, Command, Event, Hosted, Progress};
use rendez_vous::cue::Line::{self, *};
use rendez_vous::cue::{Clip, Cue, RecordedName, Sound, spoken, with_recorded_names};
use rendez_vous::games::dating::{self, Library, Way};
use rendez_vous::games::fatal::{Action, Game, OpenEntry, PublicView, Stage, Voting, narration};
use rendez_vous::party::PlayerId;
use rendez_vous::session::Session;

/// Each line that is said on arrival, with the name that ends it.
fn said(view: &PublicView, recorded: &[PlayerId]) -> Vec<(Line, Option<PlayerId>)> {
    let cues = Game::cues(view, &OpenEntry::Nothing, &Default::default());
    let names: Vec<_> = recorded.iter().map(|&player| RecordedName { player, length_ms: 500 }).collect();
    let script = with_recorded_names(&[cues.announcement, cues.remark].concat(), &names);
    script.iter().map(|cue| (cue.line, cue.name.map(|name| name.player))).collect()
}

fn body_of_c(recorded: &str) -> Tablet {
    let mut actions = falls('C');
    let confirm = actions.pop().unwrap();
    let mut tablet = hosted(actions);
    tablet.record_names(&who(recorded), 700);
    tablet.commands.clear();
    tablet.act::<Game>(confirm);
    tablet
}

#[test]
fn a_name_comes_last_in_its_line_in_every_language_and_only_in_the_lines_made_for_one() {
    for (language, line) in
        languages().iter().flat_map(|language| Line::ALL.iter().map(move |line| (language, line)))
    {
        let after_the_name =
            captions(language).words(*line).split_once(Line::NAME_SLOT).map(|(_, rest)| rest);
        assert_eq!(after_the_name, line.id().starts_with("Name").then_some("."), "{language} {line:?}");
    }
}

#[test]
fn with_no_recording_every_step_is_announced_as_if_names_did_not_exist() {
    for view in views() {
        let announcement = Game::cues(&view, &OpenEntry::Nothing, &Default::default()).announcement;
        assert_eq!(with_recorded_names(&announcement, &[]), narration::on_arrival(&view));
    }
}

#[test]
fn the_butler_names_who_fell_is_asked_pleads_and_is_accused_and_nobody_else() {
    let mut lines = Vec::new();
    for view in views() {
        let everyone: Vec<_> = view.seats.iter().map(|seat| seat.player.id).collect();
        for (line, name) in said(&view, &everyone) {
            assert!(!matches!(line, AskTheFace | PleaFirst | PleaNext), "{line:?} stands in for a name");
            let Some(name) = name else { continue };
            assert!(match &view.stage {
                Stage::Discovery { .. } => !view.seat(name).unwrap().fate.is_alive(),
                Stage::Discussion => view.record().questions.last().unwrap().player == name,
                Stage::Plea { speaker, .. } => *speaker == name,
                Stage::Sentence { chosen, .. } => chosen.contains(&name),
                _ => false,
            });
            lines.push(line);
        }
    }
    for line in [NameLost, NameVictim, NameAsked, NamePleaFirst, NamePleaNext, NameAccused, NameAlsoAccused] {
        assert!(lines.contains(&line), "{line:?}");
    }
}

#[test]
fn a_pair_is_accused_in_whole_sentences_whichever_of_them_has_recorded() {
    let jail = Action::Declare { chosen: who("HI"), tied: vec![] };
    let view = hosted([falls('C'), vec![Action::Continue, Action::Continue, jail]].concat()).view::<Game>();
    let [h, i] = ['H', 'I'].map(|letter| Some(id(letter)));
    assert_eq!(said(&view, &who("HI")), [(NameAccused, h), (NameAlsoAccused, i)]);
    assert_eq!(said(&view, &who("H")), [(NameAccused, h)]);
    assert_eq!(said(&view, &who("I")), [(NameAmongAccused, i)]);
    assert_eq!(said(&view, &who("A")), []);
}

#[test]
fn a_name_begins_as_its_line_ends_and_the_body_waits_for_it_only_when_it_is_said() {
    let tablet = body_of_c("C");
    let mix = tablet.commands.iter().find_map(|command| match command {
        Command::PlaySpeech(mix) => Some(mix),
        _ => None,
    });
    let placed: Vec<_> = mix.unwrap().placed.iter().map(|placed| (placed.clip, placed.start_ms)).collect();
    assert_eq!(placed[..2], [(Clip::Line(NameLost), 500), (Clip::Name(id('C')), 1300)]);
    assert_eq!(placed[2].1, 2300);
    assert_eq!([tablet.seconds(), body_of_c("AB").seconds()], [8, 4]);
}

#[test]
fn with_the_sound_off_nobody_waits_for_a_name() {
    let mut tablet = body_of_c("C");
    tablet.undo();
    tablet.settings.muted = true;
    tablet.report_settings("en");
    tablet.act::<Game>(Action::ConfirmDeath { swapped_with: None });
    assert_eq!((tablet.seconds(), tablet.conductor.script(Channel::Announcement).len()), (4, 1));
}

#[test]
fn the_bistros_host_names_whose_turn_it_is_but_never_over_a_speaker_and_not_when_he_is_quiet() {
    for (way, is_quiet, counts) in [
        (Way::BlindDate, false, [4, 12, 4, 0]),
        (Way::Phones, false, [4, 12, 4, 0]),
        (Way::Tablet, false, [4, 0, 4, 0]),
        (Way::BlindDate, true, [0; 4]),
    ] {
        let mut tablet = dealt(4, way, &Library::default());
        tablet.settings.dating.quiet_host = is_quiet;
        tablet.record_names(&who("ABCD"), 700);
        // The deal came before the recordings.
        tablet.send(Event::Play(Channel::Announcement, tablet.cues().announcement));
        let said = play(&mut tablet);
        let found = ["NameRound", "NameTurn", "NameChooses", "TimeToChoose"]
            .map(|line| starting_with(&said, line).len());
        assert_eq!(found, counts, "{way:?}");
        assert!(!said.iter().any(|(_, stage)| matches!(stage, dating::Stage::Pitching { .. })));
    }
}

#[test]
fn nothing_sounds_beside_the_microphone_and_what_follows_gets_a_new_audio_context() {
    let mut tablet = dealt(4, Way::Tablet, &Library::default());
    tablet.send(Event::DialogOpen(true));
    tablet.wait(1000);
    assert!(tablet.is_speaking() && tablet.music == Some(Sound::Bistro));
    tablet.send(Event::Microphone(true));
    assert!(
        !tablet.is_speaking() && tablet.music.is_none() && tablet.commands.contains(&Command::DiscardAudio)
    );
    tablet.commands.clear();
    for event in [Event::Tapped, Event::Play(Channel::Rehearsal, spoken(&[SoundCheck])), Event::PlayRules] {
        tablet.send(event);
    }
    assert_eq!(tablet.commands, []);
    tablet.send(Event::Microphone(false));
    let place = |wanted| tablet.commands.iter().position(|command| *command == wanted).unwrap();
    assert!(place(Command::DiscardAudio) < place(Command::SetMusic(Some(Sound::Bistro))));
}

#[test]
fn the_rules_go_on_from_the_same_sentence_once_a_player_has_recorded_or_listened() {
    let listen = Event::Play(Channel::Rehearsal, vec![Cue::naming(NameTurn, id('A'))]);
    for events in [vec![Event::Microphone(true), Event::Microphone(false), listen.clone()], vec![listen]] {
        let session = Session::<Game>::start(setup(TABLET, Voting::Pointing, "XX.......")).unwrap();
        let mut tablet = Tablet::with(session, Arrival::Deal);
        let rules: Vec<_> = tablet.cues().rules.iter().map(|cue| cue.line).collect();
        tablet.record_names(&who("A"), 700);
        tablet.send(Event::DialogOpen(true));
        tablet.wait(3500);
        events.into_iter().for_each(|event| tablet.send(event));
        tablet.wait(60_000);
        assert_eq!(std::mem::take(&mut tablet.heard), [&rules[..3], &[NameTurn]].concat());
        tablet.send(Event::DialogOpen(false));
        tablet.wait(60_000);
        assert_eq!(tablet.heard, rules[2..]);
    }
}

#[test]
fn a_microphone_that_is_granted_late_stops_a_night_rather_than_leave_it_on_the_old_context() {
    let mut tablet = hosted(vec![]);
    tablet.start_sequence();
    tablet.wait(2000);
    tablet.send(Event::Microphone(false));
    assert!(matches!(tablet.progress(Channel::Sequence), Progress::Paused(_)));
}

#[test]
fn a_caption_takes_the_name_as_it_is_written() {
    let name = rendez_vous::party::Name::new("{{ name }} <b>").unwrap();
    assert_eq!(captions("en").words_naming(NameAsked, &name), "A question for {{ name }} <b>.");
}
