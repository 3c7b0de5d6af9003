//! The way to the bulk store. Whatever fails, an evening is kept once, and a restore is whole.

use crate::evening::{party, play_fatal};
use crate::saving::{ALWAYS, Browser};
use crate::storage::fixture;
use rendez_vous::party::PlayerId;
use rendez_vous::store::backup::{self, BackupError};
use rendez_vous::store::bulk::{BulkKey, is_nearly_full};
use rendez_vous::store::{Entries, PastEvening, Saver, Store, Task, journal};

const PHOTO: BulkKey = BulkKey::Photo(PlayerId(1));

fn entries(pairs: &[(&str, &str)]) -> Entries {
    Entries(pairs.iter().map(|&(key, text)| (key.into(), text.into())).collect())
}

impl Browser {
    /// As the app reads it.
    fn bulk_with(&self, saver: &Saver) -> Entries {
        saver.outbox(|_| true).applied_to(self.bulk.clone())
    }

    fn settle(&mut self, saver: &mut Saver) {
        (0..3).for_each(|_| self.save(saver));
    }
}

#[test]
fn an_evening_that_ends_is_kept_exactly_once_whichever_write_fails() {
    let failures = || (0..14).flat_map(|at| [at..at + 1, at..usize::MAX]);
    let mut outcomes = Vec::new();
    for (local, database) in failures().flat_map(|local| failures().map(move |other| (local.clone(), other)))
    {
        let (mut browser, mut data) = (Browser::default(), party());
        let mut saver = browser.open().0;
        play_fatal(&mut data);
        browser.tap(&mut saver, &data);
        browser.mend();
        (browser.local.failing, browser.database.failing) = (local, database);
        data.end_evening(1).into_iter().for_each(|(key, text)| saver.put_bulk(key, text));
        browser.tap(&mut saver, &data);
        browser.settle(&mut saver);

        browser.mend();
        let (mut saver, data) = browser.open();
        let kept = (data.past_games().len(), PastEvening::all_in(&browser.bulk_with(&saver)).len());
        assert_eq!(kept.0 + kept.1, 1);
        browser.settle(&mut saver);
        assert_eq!((browser.bulk.0.len(), saver.has_work_left()), (2 * kept.1, false));
        assert!(journal::read(&browser.local).unwrap().keys().all(|key| !key.starts_with("outbox")));
        outcomes.push(kept);
    }
    assert!(outcomes.contains(&(1, 0)) && outcomes.contains(&(0, 1)));
}

#[test]
fn without_a_database_a_photo_stays_in_the_save_and_can_be_read_and_removed() {
    let mut browser = Browser::default();
    browser.database.is_blocked = true;
    let mut saver = browser.open().0;
    for text in [Some("jpeg"), None] {
        saver.put_bulk(PHOTO, text.map(Into::into));
        browser.settle(&mut saver);
        saver = browser.open().0;
        assert_eq!(browser.bulk_with(&saver).get("photo.1"), text);
        assert_eq!(browser.local.entries.0.iter().any(|(_, stored)| stored == "jpeg"), text.is_some());
    }
}

#[test]
fn a_change_made_while_the_last_is_being_moved_is_not_lost() {
    let changes: [fn(&mut Saver); 3] = [
        |saver| saver.put_bulk(PHOTO, Some("second".into())),
        |saver| saver.put_bulk(PHOTO, None),
        |saver| saver.replace_bulk(entries(&[("photo.1", "first"), ("voice.2", "wav")]), 9),
    ];
    for change in changes {
        let mut browser = Browser::default();
        let mut saver = browser.open().0;
        saver.put_bulk(PHOTO, Some("first".into()));
        saver.save(1);
        saver.next_task(Store::Database).unwrap();
        saver.finish_write(Store::Database, Ok(()));
        let Some(Task::Move(moving)) = saver.next_task(Store::Database) else { panic!() };
        change(&mut saver);
        let wanted = browser.bulk_with(&saver);
        browser.bulk = moving.clone().applied_to(Entries::default());
        saver.finish_move(moving, Ok(()));
        browser.settle(&mut saver);
        assert_eq!(browser.bulk, wanted);
    }
}

#[test]
fn a_restore_replaces_the_whole_bulk_store_even_if_the_database_is_late() {
    let mut browser = Browser::default();
    browser.bulk = entries(&[("photo.7", "old")]);
    browser.database.failing = ALWAYS;
    let (mut saver, restored) = (browser.open().0, entries(&[("voice.2", "wav")]));
    saver.put_bulk(PHOTO, Some("not yet moved".into()));
    saver.replace_bulk(restored.clone(), 1);
    browser.settle(&mut saver);
    assert_eq!(browser.bulk_with(&browser.open().0), restored);
    browser.mend();
    browser.settle(&mut saver);
    assert_eq!(browser.bulk, restored);
}

#[test]
fn a_backup_holds_the_bulk_store_and_one_made_without_it_leaves_the_devices_own() {
    let (data, bulk) = (party(), entries(&[("photo.1", "/9j/"), ("games.5", "{\"é\":\n1}")]));
    let read = |file: String| backup::read(file.as_bytes()).map(|backup| backup.bulk);
    assert_eq!(read(backup::write(&data, Some(&bulk))), Ok(Some(bulk.clone())));
    assert_eq!(read(backup::write(&data, None)), Ok(None));
    assert_eq!(read(fixture("backup.json")), Ok(Some(Entries::default())));
    assert_eq!(
        read(backup::write(&data, Some(&bulk)).replace("games.5", "game")),
        Err(BackupError::Damaged(None))
    );
}

#[test]
fn storage_is_nearly_full_well_before_a_save_fails() {
    assert!(is_nearly_full(true, None));
    let mut browser = Browser::default();
    let mut saver = browser.open().0;
    saver.put("typed.import", Some("x".repeat(1_300_000)));
    for (failing, is_said) in [(0..0, false), (ALWAYS, true)] {
        browser.database.failing = failing;
        saver.put("typed.names", Some(is_said.to_string()));
        browser.save(&mut saver);
        assert_eq!((is_nearly_full(false, saver.chars_without_database()), saver.failure()), (is_said, None));
    }
}
