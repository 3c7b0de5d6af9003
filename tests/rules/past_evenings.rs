//! When an evening ends, what is kept of it, and each person's record.

use crate::evening::{party, play_fatal};
use crate::scene::seeded;
use rendez_vous::games::fatal;
use rendez_vous::party::{Name, PlayerId};
use rendez_vous::store::bulk::BulkChanges;
use rendez_vous::store::{Data, Document, Entries, PastEvening, ReadError, Tally, records};

const HOUR: u64 = 3_600_000;

struct Device {
    data: Data,
    bulk: Entries,
}

impl Device {
    fn new() -> Self {
        Self { data: party(), bulk: Entries::default() }
    }

    fn store(&mut self, changes: BulkChanges) {
        changes.into_iter().for_each(|(key, text)| self.bulk.set(&key.to_string(), text));
    }

    fn play_at(&mut self, hour: u64) {
        let ended = self.data.note_deal(hour * HOUR);
        self.store(ended);
        play_fatal(&mut self.data);
    }

    fn play_with(&mut self, hour: u64, names: &str) {
        self.data.roster.clear();
        self.data.roster.add_list(names);
        self.play_at(hour);
    }

    /// The hour at which each began, and its games.
    fn past(&self) -> Vec<(Option<u64>, usize)> {
        let summaries = PastEvening::all_in(&self.bulk).into_iter().map(|evening| evening.summary.unwrap());
        summaries.map(|summary| (summary.began_ms.map(|ms| ms / HOUR), summary.games)).collect()
    }

    fn records(&self) -> Vec<Tally> {
        let past = PastEvening::all_in(&self.bulk).into_iter().map(|evening| evening.summary.unwrap());
        records(past.chain([self.data.summary()]).collect::<Vec<_>>().iter(), &self.data.roster.merged_names)
    }

    fn rows(&self) -> Vec<String> {
        let row = |Tally { score, .. }: &Tally| format!("{} {}", score.player.name, score.played);
        let mut rows: Vec<_> = self.records().iter().map(row).collect();
        rows.sort();
        rows
    }
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

#[test]
fn an_evening_runs_past_midnight_and_ends_at_the_first_deal_after_a_long_break() {
    let mut device = Device::new();
    [20, 23, 26, 33].into_iter().for_each(|hour| device.play_at(hour));
    assert_eq!((device.past(), device.data.past_games().len()), (vec![], 4));
    let played: Vec<_> = device.data.past_games().into_iter().map(|game| game.clone_boxed()).collect();
    device.play_at(41);
    assert_eq!((device.past(), device.data.past_games().len()), (vec![(Some(20), 4)], 1));
    let number = PastEvening::all_in(&device.bulk)[0].number;
    assert_eq!(PastEvening::games_in(number, &device.bulk).unwrap().games(), played);
}

#[test]
fn a_clock_that_goes_back_ends_no_evening_and_overwrites_none() {
    let mut device = Device::new();
    for hour in [100, 50, 50] {
        device.play_at(hour);
        device.play_at(hour - 20);
        let ended = device.data.end_evening(hour * HOUR);
        device.store(ended);
    }
    assert_eq!(device.past(), [(Some(100), 2), (Some(50), 2), (Some(50), 2)]);
}

#[test]
fn an_evening_from_an_earlier_release_is_kept_whole_with_no_date() {
    let mut device = Device { data: crate::storage::stored(), bulk: Entries::default() };
    let scores = device.data.scoreboard();
    let ended = device.data.end_evening(HOUR);
    device.store(ended);
    assert!(device.data.has_running_game() && device.data.past_games().is_empty());
    assert_eq!(device.past()[0].0, None);
    assert!(!scores.is_empty() && device.records().into_iter().map(|tally| tally.score).eq(scores));
}

#[test]
fn a_game_that_was_never_finished_makes_no_past_evening() {
    let mut device = Device::new();
    for hour in [0, 30] {
        assert_eq!(device.data.note_deal(hour * HOUR), []);
        device.data.deal::<fatal::Game>(&mut seeded(1)).unwrap();
    }
    device.play_at(31);
    assert_eq!(device.data.summary().began_ms, Some(30 * HOUR));
}

#[test]
fn what_is_read_at_a_start_does_not_grow_with_the_evenings() {
    let mut device = Device::new();
    let size = |data: &Data| Document::ALL.map(|document| data.write(document).len()).iter().sum::<usize>();
    (1000..1002).for_each(|day| device.play_at(24 * day));
    let after_two = size(&device.data);
    (1002..2000).for_each(|day| device.play_at(24 * day));
    assert_eq!((device.past().len(), device.records()[0].score.played), (999, 1000));
    assert!(size(&device.data) <= after_two + 3, "the times are a digit longer");
}

#[test]
fn a_record_spans_the_evenings_and_loses_one_that_is_deleted() {
    let mut device = Device::new();
    device.play_with(0, "Ana, Bo, Cy, Di, Ed");
    device.play_with(24, "ana, Bo, Cy, Di, Flo");
    device.play_with(48, "Ana, Bo, Cy, Di, Flo");
    assert_eq!(device.rows(), ["Ana 3", "Bo 3", "Cy 3", "Di 3", "Ed 1", "Flo 2"]);
    device.store(PastEvening::delete(PastEvening::all_in(&device.bulk)[0].number));
    assert_eq!(device.rows(), ["Ana 2", "Bo 2", "Cy 2", "Di 2", "Flo 2"]);
    assert_eq!(device.bulk.0.len(), 2);
}

#[test]
fn merged_names_are_one_person_until_they_are_separated() {
    let mut device = Device::new();
    for (hour, ed) in [(0, "Ed"), (24, "Eddie"), (25, "Edward"), (48, "Ed"), (49, "Eddie")] {
        device.play_with(hour, &format!("Ana, Bo, Cy, Di, {ed}"));
    }
    device.data.roster.merged_names.merge(&name("Eddie"), &name("Ed"));
    assert_eq!(device.rows()[4..], ["Ed 4", "Edward 1"]);
    assert!(device.data.scoreboard().iter().all(|score| score.played == 2));
    device.data.roster.merged_names.merge(&name("Ed"), &name("Edward"));
    assert_eq!(device.rows()[4..], ["Edward 5"]);
    device.data.roster.merged_names.separate(&name("Eddie"));
    assert_eq!(device.rows()[4..], ["Eddie 2", "Edward 3"]);
}

#[test]
fn a_merge_follows_a_corrected_name_and_never_joins_two_who_sat_in_one_game() {
    let mut device = Device::new();
    device.play_with(0, "Ana, Bo, Cy, Di, Eddie");
    device.play_with(24, "Ana, Bo, Cy, Di, Ed");
    let has_met = |one: &str, other: &str| {
        let of =
            |wanted: &str| device.records().into_iter().find(|tally| tally.score.player.name == name(wanted));
        of(one).unwrap().has_met(&of(other).unwrap())
    };
    assert_eq!([has_met("Ed", "Eddie"), has_met("Ed", "Ana")], [false, true]);
    device.data.roster.merged_names.merge(&name("Eddie"), &name("Ed"));
    device.data.rename(device.data.roster.present()[4].id, "Ned").unwrap();
    assert_eq!(device.rows()[4..], ["Ned 2"]);
    device.data.roster.merged_names.merge(&name("Ana"), &name("Bo"));
    assert_eq!(device.rows()[..2], ["Bo 2", "Bo 2"]);
}

#[test]
fn nobody_takes_the_id_of_a_past_player_when_the_roster_is_lost() {
    let mut device = Device::new();
    device.play_at(0);
    device.data.end_evening(HOUR);
    device.data.roster = Default::default();
    device.data.reserve_ids();
    assert_eq!(device.data.roster.add("Zoe").unwrap().id, PlayerId(6));
}

#[test]
fn a_damaged_or_newer_evening_is_named_as_such_and_spares_the_others() {
    let mut device = Device::new();
    [0, 24, 48, 72].into_iter().for_each(|hour| device.play_at(hour));
    let numbers: Vec<_> = PastEvening::all_in(&device.bulk).iter().map(|evening| evening.number).collect();
    device.bulk.set(&format!("summary.{}", numbers[0]), Some("{".into()));
    device.bulk.set(&format!("summary.{}", numbers[1]), Some(r#"{"version":99}"#.into()));
    device.bulk.set(&format!("games.{}", numbers[2]), None);
    let errors: Vec<_> =
        PastEvening::all_in(&device.bulk).into_iter().map(|past| past.summary.err()).collect();
    assert_eq!(errors, [Some(ReadError::Damaged), Some(ReadError::Newer), None]);
    assert_eq!(PastEvening::games_in(numbers[2], &device.bulk), Err(ReadError::Damaged));
}
