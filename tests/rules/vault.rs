//! Storage that refuses writes.

use crate::storage::{fixture, stored};
use rendez_vous::store::{Data, Document, Shelf, StorageError, Vault};
use std::{cell::RefCell, collections::BTreeMap, ops::Range, rc::Rc};

#[derive(Default)]
struct State {
    texts: BTreeMap<String, String>,
    writes: usize,
    /// The numbers of the writes that fail.
    failing: Range<usize>,
    quota: Option<usize>,
}

#[derive(Clone, Default)]
struct Flaky(Rc<RefCell<State>>);

impl Flaky {
    fn size(&self) -> usize {
        self.0.borrow().texts.values().map(String::len).sum()
    }

    fn mend(&self) {
        let mut state = self.0.borrow_mut();
        (state.failing, state.quota) = (0..0, None);
    }

    fn reopened(&self) -> Data {
        Vault::open(self.clone()).1
    }
}

impl Shelf for Flaky {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().texts.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        let size = self.size() + text.len() - self.get(key).map_or(0, |old| old.len());
        let mut state = self.0.borrow_mut();
        state.writes += 1;
        if state.failing.contains(&(state.writes - 1)) || state.quota.is_some_and(|quota| size > quota) {
            return Err(StorageError::Full);
        }
        state.texts.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().texts.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().texts.keys().cloned().collect()
    }
}

const DAMAGED: &str = r#"{"version":1,"data":{"people":[{"#;

/// The first release's documents, with a damaged roster.
fn shelf() -> Flaky {
    let mut texts = BTreeMap::from(
        Document::ALL.map(|part| (part.key().into(), fixture(&format!("{}.json", part.key())))),
    );
    texts.insert("roster".into(), DAMAGED.into());
    Flaky(Rc::new(RefCell::new(State { texts, ..State::default() })))
}

/// It differs from the shelf in every document.
fn backup() -> Data {
    let mut data = stored();
    data.put_game_away();
    data.evening = Default::default();
    data.settings.muted = !data.settings.muted;
    data.library.delete(&[data.library.own()[0].id]);
    data
}

/// Restores, checks that all or nothing came of it, and says which.
fn restores_whole_or_not_at_all(shelf: &Flaky) -> bool {
    let before = shelf.0.borrow().texts.clone();
    let mut vault = Vault::open(shelf.clone()).0;
    if vault.restore(&backup()).is_err() {
        assert_eq!(shelf.0.borrow().texts, before);
        return false;
    }
    assert_eq!(shelf.reopened(), backup(), "closed straight after the deciding write");
    let _ = vault.flush();
    assert_eq!(shelf.reopened(), backup());

    shelf.mend();
    let (mut vault, mut later) = Vault::open(shelf.clone());
    later.roster.add("Newcomer").unwrap();
    vault.save(Document::Roster, later.write(Document::Roster)).unwrap();
    assert_eq!((shelf.reopened(), shelf.get("restored")), (later, None));
    assert_eq!(vault.kept(), [("roster.1".into(), DAMAGED.into())]);
    true
}

#[test]
fn a_restore_is_all_or_nothing_whichever_writes_fail() {
    let sound = shelf();
    assert!(restores_whole_or_not_at_all(&sound));
    for first in 0..sound.0.borrow().writes {
        for failing in [first..first + 1, first..usize::MAX] {
            let shelf = shelf();
            shelf.0.borrow_mut().failing = failing;
            assert_eq!(restores_whole_or_not_at_all(&shelf), first > 0);
        }
    }
}

#[test]
fn a_restore_is_all_or_nothing_however_little_room_is_left() {
    let with_room = |room| {
        let shelf = shelf();
        let quota = shelf.size() + room;
        shelf.0.borrow_mut().quota = Some(quota);
        restores_whole_or_not_at_all(&shelf)
    };
    let outcomes: Vec<bool> = (0..6000).step_by(25).map(with_room).collect();
    assert!(outcomes.is_sorted() && outcomes.contains(&false) && outcomes.contains(&true));
}

#[test]
fn a_save_that_failed_is_written_by_the_next_flush() {
    let shelf = shelf();
    let mut vault = Vault::open(shelf.clone()).0;
    shelf.0.borrow_mut().failing = 0..2;
    assert_eq!(vault.save(Document::Cards, backup().write(Document::Cards)), Err(StorageError::Full));
    assert_eq!([vault.flush(), vault.flush()], [Err(StorageError::Full), Ok(())]);
    assert_eq!(shelf.reopened().library, backup().library);
}

#[test]
fn after_a_damaged_roster_no_newcomer_takes_the_id_of_a_past_player() {
    let mut data = shelf().reopened();
    let newcomer = data.roster.add("Newcomer").unwrap();
    let past: Vec<_> = data.game.iter().chain(data.evening.games()).flat_map(|game| game.people()).collect();
    assert!(past.iter().any(|player| player.id.0 == 1) && past.iter().all(|player| player.id != newcomer.id));
}
