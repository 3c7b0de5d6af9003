//! Time and sound at every timed step: pausing, hiding, Undo, a change of language, a missing clip and a departure.

use crate::scene::*;
use crate::tablet::Tablet;
use rendez_vous::conductor::*;
use rendez_vous::cue::{Line, Sound, cut_from, spoken};
use rendez_vous::games::dating::{self, Variant, Way};
use rendez_vous::games::fatal::{Action, Form, Game, OpenEntry, Setup, Stage, Voting, narration};
use rendez_vous::party::PlayerId;
use rendez_vous::session::Session;

const MANSION: &str = "XX.........";
const TEN_MINUTES: u32 = 600_000;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Timed {
    Night,
    Day,
    Discovery,
    Discussion,
    ButlersDiscussion,
    SilentCount,
    Pitch,
}

use Timed::*;

const EVERY_STEP: [Timed; 7] = [Night, Day, Discovery, Discussion, ButlersDiscussion, SilentCount, Pitch];
const PAUSABLE: [Timed; 6] = [Night, Day, Discovery, Discussion, ButlersDiscussion, Pitch];

fn mansion(setup: Setup, actions: Vec<Action>) -> Tablet {
    let deal: Vec<_> = setup.seats.iter().map(|seat| Action::CardSeen(seat.player.id)).collect();
    let mut session = Session::<Game>::start(setup).unwrap();
    deal.into_iter().chain(actions).for_each(|action| _ = session.act(action).unwrap());
    Tablet::with(session, Arrival::Action)
}

pub fn hosted(actions: Vec<Action>) -> Tablet {
    mansion(setup(TABLET, Voting::Pointing, MANSION), actions)
}

pub fn falls(victim: char) -> Vec<Action> {
    vec![
        Action::ScriptEnded,
        Action::NameVictim(Some(id(victim))),
        Action::ConfirmDeath { swapped_with: None },
    ]
}

fn whole_turn(victim: char) -> Vec<Action> {
    let jail = Action::Declare { chosen: who("HI"), tied: vec![] };
    [falls(victim), vec![Action::Continue, Action::Continue, jail, Action::PassSentence, Action::Continue]]
        .concat()
}

fn blind_date(pitch_seconds: Option<u16>) -> Session<dating::Game> {
    let variant = Variant { way: Way::BlindDate, pitch_seconds, ..Variant::default() };
    let options = dating::Options { variant, first_suitor: Some(id('A')), ..Default::default() };
    Session::start(dating::Setup::deal(&people(5), &options, &Default::default(), &mut seeded(1)).unwrap())
        .unwrap()
}

fn turn_a_card() -> dating::Action {
    crate::bistro::turn(dating::CardSource::Pile(dating::Pile::Men))
}

impl Timed {
    /// The step, two seconds after it began.
    fn under_way(self) -> Tablet {
        let strike = Action::Strike { striker: id('A'), victim: id('C') };
        let with_butler = |actions| mansion(setup(BUTLER, Voting::Pointing, MANSION), actions);
        let mut tablet = match self {
            Night => hosted(vec![]),
            Day => hosted(whole_turn('C')),
            Discovery => hosted(falls('C')),
            Discussion => hosted([falls('C'), vec![Action::Continue]].concat()),
            ButlersDiscussion => with_butler(vec![strike, Action::Wake, Action::Continue]),
            SilentCount => with_butler(vec![strike]),
            Pitch => {
                let mut session = blind_date(Some(30));
                session.act(turn_a_card()).unwrap();
                Tablet::with(session, Arrival::Action)
            }
        };
        if self == Night {
            tablet.start_sequence();
        }
        tablet.wait(2000);
        tablet
    }

    fn is_sequence(self) -> bool {
        matches!(self, Night | Day)
    }

    fn pause(self, tablet: &mut Tablet) {
        tablet.send(if self.is_sequence() { Event::PauseSequence } else { Event::PauseClock(true) });
    }

    /// Taps Resume, or Begin where the sequence has lost its place.
    fn resume(self, tablet: &mut Tablet) {
        match tablet.progress(Channel::Sequence) {
            _ if !self.is_sequence() => tablet.send(Event::PauseClock(false)),
            Progress::Paused(_) => tablet.repeat_line(),
            _ => tablet.start_sequence(),
        }
    }

    /// Waits for the step's end, and returns how many milliseconds that took, to the next tenth of a second.
    #[track_caller]
    fn run_out(self, tablet: &mut Tablet) -> u32 {
        let steps = tablet.game.steps();
        let leads_on = matches!(self, Night | Day | Discovery | Discussion);
        let has_ended =
            |tablet: &Tablet| if leads_on { tablet.game.steps() > steps } else { tablet.seconds() == 0 };
        let tenths = (1..=TEN_MINUTES / 100).find(|_| tablet.wait_until(100, has_ended));
        assert_eq!(tablet.game.steps(), steps + usize::from(leads_on), "{self:?}");
        100 * tenths.unwrap_or_else(|| panic!("{self:?} never ends"))
    }

    fn goes_home(self, tablet: &mut Tablet, player: PlayerId) {
        match self {
            Pitch => tablet.act::<dating::Game>(dating::Action::Leave(player)),
            _ => tablet.act::<Game>(Action::GoHome(player)),
        }
    }
}

/// What a screen shows of the time and the sequence, and how far the game has got.
fn position(tablet: &Tablet) -> (usize, u32, Progress) {
    (tablet.game.steps(), tablet.seconds(), tablet.progress(Channel::Sequence))
}

#[track_caller]
fn assert_stands_still(step: Timed, tablet: &mut Tablet) {
    let before = position(tablet);
    tablet.wait(TEN_MINUTES);
    assert_eq!(position(tablet), before, "{step:?}");
}

#[test]
fn each_countdown_takes_its_time_and_is_announced_once() {
    let expected: [(Timed, u32, &[Line]); 5] = [
        (Discovery, 4, &[Line::BodyCarpet, Line::FridayNight]),
        (
            Discussion,
            120,
            &[
                Line::FridayNight,
                Line::OneGone,
                Line::FiveVotesLeft,
                Line::Discuss,
                Line::TimeNearlyUp,
                Line::TwoHands,
            ],
        ),
        (ButlersDiscussion, 120, &[Line::TimeNearlyUp, Line::TimeIsUp]),
        (SilentCount, 10, &[]),
        (Pitch, 30, &[Line::TimeIsUp]),
    ];
    for (step, seconds, lines) in expected {
        let mut tablet = step.under_way();
        assert_eq!(2000 + step.run_out(&mut tablet), 1000 * seconds, "{step:?}");
        tablet.wait(1000);
        assert_eq!(tablet.heard, lines, "{step:?}");
    }
}

#[test]
fn a_night_and_a_day_are_heard_whole_and_lead_to_who_fell_with_taps_ignored() {
    for step in [Night, Day] {
        let mut tablet = step.under_way();
        let script: Vec<Line> =
            tablet.conductor.script(Channel::Sequence).iter().map(|cue| cue.line).collect();
        step.run_out(&mut tablet);
        assert_eq!((tablet.view::<Game>().stage, &tablet.heard), (Stage::Naming, &script));
        assert!(
            script.len() > 8
                && tablet.commands.windows(2).any(|two| two == [Command::IgnoreTaps, Command::LeadOn])
        );
    }
}

#[test]
fn a_pause_holds_each_step_until_it_is_resumed() {
    for step in PAUSABLE {
        let mut tablet = step.under_way();
        step.pause(&mut tablet);
        assert!(!step.is_sequence() || !tablet.is_speaking());
        assert_stands_still(step, &mut tablet);
        step.resume(&mut tablet);
        step.run_out(&mut tablet);
    }
}

#[test]
fn hiding_the_page_or_leaving_the_game_silences_each_step_until_a_tap() {
    let (hiding, leaving) = ([Event::Hidden, Event::Shown], [false, true].map(Event::GameOnScreen));
    for (step, [away, back]) in
        PAUSABLE.into_iter().flat_map(|step| [(step, hiding.clone()), (step, leaving.clone())])
    {
        let mut tablet = step.under_way();
        tablet.send(away.clone());
        assert!(!tablet.is_speaking() && tablet.music.is_none(), "{step:?}");
        // A night that was out of sight starts again, since nobody knows how much of it was heard.
        let is_cut_short = tablet.progress(Channel::Sequence) == Progress::Failed(SoundFailure::Hidden);
        assert_eq!(is_cut_short, step.is_sequence() && away == Event::Hidden);
        assert_stands_still(step, &mut tablet);
        tablet.send(back);
        assert_stands_still(step, &mut tablet);
        step.resume(&mut tablet);
        step.run_out(&mut tablet);
    }
}

#[test]
fn the_silent_count_runs_on_whatever_happens_to_the_tablet() {
    for event in [Event::Hidden, Event::GameOnScreen(false), Event::DialogOpen(true), Event::PauseClock(true)]
    {
        let mut tablet = SilentCount.under_way();
        tablet.send(event);
        assert_eq!(SilentCount.run_out(&mut tablet), 8000);
    }
}

#[test]
fn a_departure_holds_each_step_for_its_dialog_and_loses_no_time() {
    for step in PAUSABLE {
        let mut tablet = step.under_way();
        let undisturbed = step.run_out(&mut tablet.clone());
        tablet.send(Event::DialogOpen(true));
        step.goes_home(&mut tablet, id('E'));
        assert_stands_still(step, &mut tablet);
        tablet.send(Event::DialogOpen(false));
        if step.is_sequence() {
            assert!(matches!(tablet.progress(Channel::Sequence), Progress::Paused(_)));
            step.resume(&mut tablet);
        }
        assert!(step.run_out(&mut tablet) == undisturbed || step.is_sequence(), "{step:?}");
    }
}

#[test]
fn a_departure_that_ends_a_step_stops_its_clock() {
    for (step, leaver) in [(SilentCount, 'E'), (Pitch, 'A'), (Discussion, 'A')] {
        let mut tablet = step.under_way();
        step.goes_home(&mut tablet, id(leaver));
        tablet.wait(TEN_MINUTES);
        assert!(!tablet.conductor.clock().has_countdown, "{step:?}");
        assert!(!tablet.heard.contains(&Line::TimeIsUp) && !tablet.heard.contains(&Line::TimeNearlyUp));
    }
}

#[test]
fn an_undo_out_of_a_step_stops_it() {
    for step in EVERY_STEP {
        let mut tablet = step.under_way();
        let steps = tablet.game.steps();
        tablet.undo();
        assert!(tablet.game.steps() < steps && !tablet.is_speaking(), "{step:?}");
        assert_stands_still(step, &mut tablet);
    }
}

#[test]
fn an_undo_or_a_reload_into_a_step_says_nothing_and_finds_the_time_that_was_left() {
    let next = [(Night, 0), (Day, 0), (Discovery, 4), (Discussion, 118), (ButlersDiscussion, 118)];
    for (step, seconds) in next {
        let mut undone = step.under_way();
        let mut reloaded = undone.clone();
        reloaded.reload();
        undone.act::<Game>(if step.is_sequence() { Action::ScriptEnded } else { Action::Continue });
        undone.undo();
        for mut tablet in [undone, reloaded] {
            assert_eq!((tablet.seconds(), tablet.is_speaking()), (seconds, false), "{step:?}");
            assert_stands_still(step, &mut tablet);
            step.resume(&mut tablet);
            step.run_out(&mut tablet);
        }
    }
}

#[test]
fn a_pitchs_clock_runs_through_its_cards_and_their_undo() {
    let mut tablet = Pitch.under_way();
    tablet.act::<dating::Game>(dating::Action::Turn {
        from: dating::CardSource::Pile(dating::Pile::Men),
        name: None,
    });
    tablet.undo();
    assert_eq!(Pitch.run_out(&mut tablet), 28_000);
    assert_eq!(tablet.effects.iter().filter(|&&sound| sound == Sound::TableBell).count(), 3);
}

#[test]
fn a_change_of_language_changes_nothing_that_is_running() {
    for step in EVERY_STEP {
        let mut tablet = step.under_way();
        let mut undisturbed = tablet.clone();
        tablet.report_settings("fr");
        assert_eq!(step.run_out(&mut tablet), step.run_out(&mut undisturbed), "{step:?}");
        assert_eq!(tablet.commands, undisturbed.commands, "{step:?}");
    }
}

#[test]
fn with_the_sound_off_the_captions_of_the_language_set_the_pace() {
    let night_ms = |language| {
        let mut tablet = hosted(vec![]);
        tablet.settings.muted = true;
        tablet.report_settings(language);
        tablet.start_sequence();
        let ms = Night.run_out(&mut tablet);
        assert!(!tablet.commands.iter().any(|command| matches!(command, Command::LoadSpeech(_))));
        ms
    };
    assert!(night_ms("en") > 40_000 && night_ms("en") != night_ms("fr"));
}

#[test]
fn a_missing_clip_stops_a_sequence_before_it_begins_and_says_why() {
    for step in [Night, Day] {
        let mut tablet = step.under_way();
        tablet.send(Event::Stop(Channel::Sequence));
        tablet.missing = Some(Line::Top);
        tablet.start_sequence();
        assert_eq!(tablet.progress(Channel::Sequence), Progress::Failed(SoundFailure::NoRecordings));
        assert_stands_still(step, &mut tablet);
        tablet.missing = None;
        step.resume(&mut tablet);
        step.run_out(&mut tablet);
    }
}

#[test]
fn a_missing_clip_never_holds_a_countdown() {
    let alarms =
        [(Discussion, Line::TimeNearlyUp), (ButlersDiscussion, Line::TimeNearlyUp), (Pitch, Line::TimeIsUp)];
    for (step, line) in
        alarms.into_iter().chain([(Discovery, Line::BodyCarpet), (SilentCount, Line::OpenEyes)])
    {
        let mut tablet = step.under_way();
        let undisturbed = step.run_out(&mut tablet.clone());
        tablet.missing = Some(line);
        tablet.send(Event::Play(Channel::Announcement, spoken(&[line])));
        assert_eq!(tablet.progress(Channel::Announcement), Progress::Failed(SoundFailure::NoRecordings));
        assert_eq!(step.run_out(&mut tablet), undisturbed, "{step:?}");
    }
}

#[test]
fn a_night_has_not_begun_until_its_voice_has_arrived() {
    let has_begun = |tablet: &Tablet| tablet.game.of::<Game>().unwrap().draft().open != OpenEntry::Nothing;
    let mut tablet = hosted(vec![]);
    tablet.is_connection_slow = true;
    tablet.start_sequence();
    tablet.wait(10_000);
    assert_eq!((tablet.progress(Channel::Sequence), has_begun(&tablet)), (Progress::Starting(0), false));
    tablet.is_connection_slow = false;
    tablet.wait(200);
    assert_eq!((tablet.progress(Channel::Sequence), has_begun(&tablet)), (Progress::Speaking(0), true));
}

#[test]
fn an_audio_clock_that_stops_ends_the_night_and_is_replaced() {
    let (mut frozen, mut interrupted) = (Night.under_way(), Night.under_way());
    frozen.is_audio_frozen = true;
    frozen.wait(1600);
    interrupted.send(Event::Elapsed { ms: 1, audio_clock: None });
    for tablet in [frozen, interrupted] {
        assert_eq!(tablet.progress(Channel::Sequence), Progress::Failed(SoundFailure::NoSound));
        assert!(tablet.commands.ends_with(&[
            Command::StopSpeech,
            Command::IgnoreTaps,
            Command::DiscardAudio
        ]));
    }
}

#[test]
fn a_sound_check_keeps_a_paused_nights_place() {
    let mut tablet = Night.under_way();
    let Progress::Speaking(index) = tablet.progress(Channel::Sequence) else { panic!() };
    tablet.send(Event::Play(Channel::Rehearsal, spoken(&[Line::SoundCheck])));
    tablet.wait(5000);
    assert_eq!(
        [Channel::Sequence, Channel::Rehearsal].map(|channel| tablet.progress(channel)),
        [Progress::Paused(index), Progress::Ended]
    );
}

#[test]
fn added_time_leaves_a_paused_clock_paused() {
    let mut tablet = Discussion.under_way();
    tablet.send(Event::PauseClock(true));
    tablet.send(Event::AddSeconds(30));
    tablet.wait(60_000);
    assert_eq!(tablet.seconds(), 148);
}

#[test]
fn a_ghost_is_left_to_finish_their_guess_when_the_time_is_up() {
    let haunted = Setup { ghosts: true, ..setup(TABLET, Voting::Pointing, MANSION) };
    let mut tablet = mansion(haunted, [falls('C'), vec![Action::Continue]].concat());
    tablet.enter::<Game>(OpenEntry::SteppedUp(id('C')));
    tablet.wait(TEN_MINUTES);
    assert_eq!((tablet.view::<Game>().stage, tablet.seconds()), (Stage::Discussion, 0));
}

#[test]
fn a_watchers_tap_for_the_strike_cannot_land_on_the_count() {
    let ignores_taps_at_the_count = |mut tablet: Tablet| {
        let can_be_cut = |tablet: &Tablet| {
            tablet.conductor.channel(Channel::Sequence).cue.is_some_and(|cue| cue.can_be_cut)
        };
        assert!(tablet.wait_until(TEN_MINUTES, can_be_cut));
        tablet.commands.contains(&Command::IgnoreTaps)
    };
    let watched = hosted([whole_turn('C'), whole_turn('D')].concat());
    assert_eq!([Night.under_way(), watched].map(ignores_taps_at_the_count), [false, true]);
}

#[test]
fn a_tap_hurries_a_night_on_and_never_back() {
    let mut tablet = Night.under_way();
    let script = tablet.conductor.script(Channel::Sequence).to_vec();
    let count = (0..script.len()).find_map(|index| narration::after_the_strike(&script, index)).unwrap();
    for target in [count, cut_from(&script, count).unwrap(), count] {
        tablet.send(Event::SkipTo(target));
        tablet.wait(200);
    }
    assert_eq!(tablet.heard[tablet.heard.len() - 2..], [Line::VictimWaits, Line::OpenEyes]);
}

#[test]
fn a_rematch_with_another_deck_tells_only_the_rules_that_are_new() {
    let deal = |cards| {
        Tablet::with(
            Session::<Game>::start(setup(Form::Table, Voting::Pointing, cards)).unwrap(),
            Arrival::Deal,
        )
    };
    let mut tablet = deal("XX...");
    let mut told_at_a_rematch = |cards| {
        tablet.wait(TEN_MINUTES);
        tablet.heard.clear();
        tablet.send(Event::Arrived { how: Arrival::Deal, cues: deal(cards).cues(), saved_time: None });
        tablet.wait(TEN_MINUTES);
        tablet.heard.clone()
    };
    assert_eq!(told_at_a_rematch("XXa.."), [Line::RulesChanged, Line::RuleAlchimiste]);
    assert_eq!(told_at_a_rematch("XXac."), [Line::RulesChanged, Line::RuleCountSilent, Line::RuleCardiaque]);
    assert_eq!(told_at_a_rematch("XX.c."), []);
}

#[test]
fn the_rules_last_through_the_deal_and_are_not_told_again_by_the_same_rules() {
    let deal = || Session::<Game>::start(setup(Form::Table, Voting::Pointing, "XX...")).unwrap();
    let mut tablet = Tablet::with(deal(), Arrival::Deal);
    who("ABCDE").into_iter().for_each(|player| tablet.act::<Game>(Action::CardSeen(player)));
    assert!(tablet.is_speaking());
    tablet.wait(TEN_MINUTES);
    assert_eq!((tablet.heard.first(), tablet.heard.last()), (Some(&Line::RulesBegin), Some(&Line::RulesEnd)));

    for (game, is_told) in [
        (Tablet::with(deal(), Arrival::Opening), false),
        (Tablet::with(blind_date(None), Arrival::Opening), true),
    ] {
        tablet.send(Event::Arrived { how: Arrival::Deal, cues: game.cues(), saved_time: None });
        assert_eq!(tablet.is_speaking(), is_told);
    }
}

#[test]
fn music_plays_only_while_its_game_is_in_sight_and_a_tap_restarts_it() {
    let mut tablet = Tablet::with(blind_date(None), Arrival::Opening);
    let bistro = Some(Sound::Bistro);
    for (event, music) in [
        (Event::Hidden, None),
        (Event::Shown, bistro),
        (Event::GameOnScreen(false), None),
        (Event::GameOnScreen(true), bistro),
    ] {
        tablet.send(event);
        assert_eq!(tablet.music, music);
    }
    assert_eq!(tablet.conductor.update(Event::Tapped), [Command::UnlockAudio, Command::SetMusic(bistro)]);
    tablet.settings.music = false;
    tablet.report_settings("en");
    assert_eq!((tablet.music, Night.under_way().music), (None, None));
}
