//! Two stores that can each fail at any write. Whatever fails, a start finds one whole save.

use crate::storage::{fixture, stored};
use rendez_vous::store::journal::{self, KeyValue};
use rendez_vous::store::{Data, Document, Entries, Saver, StorageError, Store, Task, backup};
use std::ops::Range;

pub const NEVER: Range<usize> = 0..0;
pub const ALWAYS: Range<usize> = 0..usize::MAX;

#[derive(Clone, Default)]
pub struct Flaky {
    pub entries: Entries,
    writes: usize,
    /// The numbers of the writes that fail.
    pub failing: Range<usize>,
    quota: Option<usize>,
    pub is_blocked: bool,
}

impl Flaky {
    fn size(&self) -> usize {
        self.entries.0.iter().map(|(_, text)| text.len()).sum()
    }

    fn change(&mut self, change: impl FnOnce(&mut Entries)) -> Result<(), StorageError> {
        self.keys()?;
        self.writes += 1;
        if self.failing.contains(&(self.writes - 1)) {
            return Err(StorageError::Broken);
        }
        let mut changed = self.clone();
        change(&mut changed.entries);
        if self.quota.is_some_and(|quota| changed.size() > quota) {
            return Err(StorageError::Full);
        }
        *self = changed;
        Ok(())
    }
}

impl KeyValue for Flaky {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        if self.is_blocked {
            Err(StorageError::Blocked)
        } else {
            Ok(self.entries.keys().map(Into::into).collect())
        }
    }

    fn get(&self, key: &str) -> Option<String> {
        self.entries.get(key).map(Into::into)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        self.change(|entries| entries.set(key, Some(text.into())))
    }

    fn remove(&mut self, key: &str) -> Result<(), StorageError> {
        self.change(|entries| entries.set(key, None))
    }
}

#[derive(Clone, Default)]
pub struct Browser {
    pub local: Flaky,
    pub database: Flaky,
    /// The database's other store, which fails with it.
    pub bulk: Entries,
    now: u64,
}

impl Browser {
    /// As the first release left it.
    fn of_version_1() -> Self {
        let mut browser = Self::default();
        for key in Document::ALL.map(Document::key) {
            browser.local.entries.set(key, Some(fixture(&format!("{key}.json"))));
        }
        browser
    }

    fn read(&self, store: Store) -> Result<Entries, StorageError> {
        match store {
            Store::Local => journal::read(&self.local),
            Store::Database => self.database.keys().map(|_| self.database.entries.clone()),
        }
    }

    pub fn open(&self) -> (Saver, Data) {
        Saver::open(Store::BOTH.map(|store| self.read(store)))
    }

    /// What the page does after a tap, and again on a timer.
    pub fn save(&mut self, saver: &mut Saver) {
        self.now += 1000;
        saver.save(self.now);
        for store in Store::BOTH {
            while let Some(task) = saver.next_task(store) {
                match (task, store) {
                    (Task::Read, _) => saver.finish_read(store, self.read(store)),
                    (Task::Write(changes), Store::Local) => {
                        saver.finish_write(store, journal::write(&mut self.local, changes))
                    }
                    (Task::Write(changes), Store::Database) => {
                        saver.finish_write(store, self.database.change(|entries| entries.apply(changes)))
                    }
                    (Task::Move(outbox), _) => {
                        let outcome = self.database.change(|_| {});
                        if outcome.is_ok() {
                            self.bulk = outbox.clone().applied_to(self.bulk.clone());
                        }
                        saver.finish_move(outbox, outcome);
                    }
                }
            }
        }
    }

    pub fn tap(&mut self, saver: &mut Saver, data: &Data) {
        Document::ALL.into_iter().for_each(|document| _ = saver.put_document(document, data.write(document)));
        self.save(saver);
    }

    pub fn mend(&mut self) {
        for store in [&mut self.local, &mut self.database] {
            *store = Flaky { entries: store.entries.clone(), ..Flaky::default() };
        }
    }
}

/// What is stored at first and after each tap. The second tap moves a finished game to the evening.
fn evening() -> Vec<Data> {
    let taps: [fn(&mut Data); 4] = [
        |data| data.game = data.evening.games().first().cloned(),
        Data::put_game_away,
        |data| data.rename(data.roster.present()[0].id, "Corrected").unwrap(),
        |data| (data.game, data.settings.muted) = (stored().game, true),
    ];
    let mut states = vec![stored()];
    for tap in taps {
        let mut data = states.last().unwrap().clone();
        tap(&mut data);
        states.push(data);
    }
    states
}

/// After each tap, a start finds it unless the host was told otherwise, and then the last that was saved.
/// Returns how many taps the host was told of.
fn play(mut browser: Browser, states: &[Data]) -> usize {
    let (mut saver, mut saved, mut warnings) = (browser.open().0, &states[0], 0);
    for data in &states[1..] {
        browser.tap(&mut saver, data);
        match saver.failure() {
            None => saved = data,
            Some(_) => warnings += 1,
        }
        assert!(browser.open().1 == *saved);
    }
    browser.mend();
    (0..2).for_each(|_| browser.save(&mut saver));
    assert_eq!((saver.failure(), saver.has_work_left(), saver.other_copy()), (None, false, None));
    for lost in Store::BOTH {
        let found =
            Store::BOTH.map(|store| if store == lost { Ok(Entries::default()) } else { browser.read(store) });
        assert!(Some(&Saver::open(found).1) == states.last(), "with {lost:?} lost");
    }
    warnings
}

/// No failure, each write alone, and each write with all that follow.
fn failures(writes: usize) -> Vec<Range<usize>> {
    (0..writes).flat_map(|first| [first..first + 1, first..usize::MAX]).chain([NEVER]).collect()
}

#[test]
fn a_tap_is_saved_whole_or_not_at_all_whichever_writes_fail() {
    let (states, mut sound) = (evening(), Browser::of_version_1());
    let mut saver = sound.open().0;
    states[1..].iter().for_each(|data| sound.tap(&mut saver, data));
    assert!(sound.local.writes > 20 && sound.database.writes == 4);
    let mut warnings = 0;
    for in_local in failures(sound.local.writes) {
        for in_database in failures(sound.database.writes) {
            let mut browser = Browser::of_version_1();
            (browser.local.failing, browser.database.failing) = (in_local.clone(), in_database.clone());
            let told = play(browser, &states);
            assert!(told == 0 || !(in_local.is_empty() || in_database.is_empty()), "one store is enough");
            warnings += told;
        }
    }
    assert!(warnings > 0);
}

#[test]
fn a_tap_is_saved_whole_or_not_at_all_however_little_room_is_left() {
    let states = evening();
    let with_room = |room| {
        let mut browser = Browser::of_version_1();
        (browser.local.quota, browser.database.is_blocked) = (Some(browser.local.size() + room), true);
        play(browser, &states)
    };
    let warnings: Vec<usize> = (0..80_000).step_by(500).map(with_room).collect();
    assert_eq!((warnings[0], warnings[warnings.len() - 1]), (4, 0));
}

#[test]
fn a_killed_browser_loses_the_last_writes_to_local_storage_and_nothing_is_missed() {
    let (states, mut browser) = (evening(), Browser::of_version_1());
    let mut saver = browser.open().0;
    browser.tap(&mut saver, &states[1]);
    let on_disk = browser.local.clone();
    browser.tap(&mut saver, &states[2]);
    browser.local = on_disk;
    assert!(browser.open().1 == states[2]);
}

#[test]
fn the_host_is_told_the_cause_only_when_both_stores_fail() {
    let failure = |local, database| Saver::open([local, database]).0.failure();
    let (sound, blocked) = (|| Ok(Entries::default()), || Err(StorageError::Blocked));
    assert_eq!([failure(sound(), blocked()), failure(blocked(), sound())], [None, None]);
    assert_eq!(failure(blocked(), blocked()), Some(StorageError::Blocked));
    assert_eq!(failure(blocked(), Err(StorageError::Broken)), Some(StorageError::Broken));
    assert_eq!(failure(Err(StorageError::Full), Err(StorageError::Broken)), Some(StorageError::Full));
}

#[test]
fn a_write_under_way_holds_the_next_back_and_its_failure_loses_no_key() {
    let mut saver = Browser::default().open().0;
    let mut tap = |key: &str| {
        saver.put(key, Some("text".into()));
        saver.save(1);
        saver.next_task(Store::Database)
    };
    assert_eq!([tap("one").is_some(), tap("two").is_some()], [true, false]);
    saver.finish_write(Store::Database, Err(StorageError::Broken));
    saver.save(2);
    let Some(Task::Write(changes)) = saver.next_task(Store::Database) else { panic!() };
    assert!(["one", "two"].iter().all(|key| changes.iter().any(|(changed, _)| changed == key)));
}

#[test]
fn steps_in_a_store_that_was_out_of_reach_are_set_aside_and_never_overwritten() {
    for is_found_in_the_same_visit in [true, false] {
        let (states, mut browser) = (evening(), Browser::of_version_1());
        let mut saver = browser.open().0;
        browser.local.failing = ALWAYS;
        browser.tap(&mut saver, &states[3]);

        browser.mend();
        browser.database.is_blocked = true;
        let (mut saver, data) = browser.open();
        assert!(data == states[0]);
        browser.tap(&mut saver, &states[1]);

        browser.mend();
        if !is_found_in_the_same_visit {
            saver = browser.open().0;
        }
        (0..2).for_each(|_| browser.save(&mut saver));
        assert!(saver.other_copy().is_some());
        let (saver, data) = browser.open();
        let [(_, kept)] = &saver.kept()[..] else { panic!() };
        assert!(data == states[1] && backup::read(kept.as_bytes()).unwrap().data == states[3]);
        assert_eq!(saver.other_copy(), None);
    }
}

const DAMAGED: &str = r#"{"version":1,"data":{"people":[{"#;

#[test]
fn a_damaged_document_comes_back_from_the_other_copy_of_the_same_save() {
    let (states, mut browser) = (evening(), Browser::of_version_1());
    browser.tap(&mut browser.open().0, &states[1]);
    browser.local.entries.apply(vec![("roster".into(), Some(DAMAGED.into())), ("cards".into(), None)]);
    let (saver, data) = browser.open();
    assert!(data == states[1] && saver.unreadable().is_empty());
}

#[test]
fn a_document_damaged_in_every_copy_is_set_aside_and_gives_no_newcomer_the_id_of_a_past_player() {
    let mut browser = Browser::of_version_1();
    browser.local.entries.set("roster", Some(DAMAGED.into()));
    let (mut saver, mut data) = browser.open();
    let newcomer = data.roster.add("Newcomer").unwrap();
    let past: Vec<_> = data.game.iter().chain(data.evening.games()).flat_map(|game| game.people()).collect();
    assert!(past.iter().any(|player| player.id.0 == 1) && past.iter().all(|player| player.id != newcomer.id));
    (0..2).for_each(|_| browser.tap(&mut saver, &data));
    assert_eq!(browser.open().0.kept(), [("roster.1".into(), DAMAGED.into())]);
}

#[test]
fn what_was_erased_does_not_come_back_from_a_store_that_missed_it() {
    let mut browser = Browser::of_version_1();
    let (mut saver, data) = browser.open();
    browser.tap(&mut saver, &data);
    browser.database.failing = ALWAYS;
    saver.erase();
    browser.save(&mut saver);
    browser.mend();
    let (mut saver, data) = browser.open();
    browser.save(&mut saver);
    assert!(data == Data::default());
    assert_eq!(browser.database.entries.keys().collect::<Vec<_>>(), ["save"]);
}

#[test]
fn a_restore_that_version_2_left_half_done_is_finished() {
    let (mut browser, restored) = (Browser::of_version_1(), evening().remove(2));
    let documents = Document::ALL.map(|document| (document.key(), restored.write(document)));
    browser.local.entries.set("restored", Some(serde_json::to_string(&documents).unwrap()));
    let (mut saver, mut data) = browser.open();
    assert!(data == restored);
    data.roster.add("Newcomer").unwrap();
    browser.tap(&mut saver, &data);
    assert!(browser.local.get("restored").is_none() && browser.open().1 == data);
}
