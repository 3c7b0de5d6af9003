//! Whatever a file or storage holds, a reader refuses it or gives something sound.

use crate::storage::read_backup;
use crate::storage::{fixture, steps};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{RngSeed, TestRunner};
use rendez_vous::games::dating::{self, Library, MAX_CARD_CHARS, Pile, import};
use rendez_vous::games::fatal;
use rendez_vous::party::{Name, Roster};
use rendez_vous::session::{AnySession, Rules};
use rendez_vous::store::{Data, Document, backup, drafts};
use std::cell::Cell;
use std::fmt::Debug;
use unicode_segmentation::UnicodeSegmentation;

/// A real file with a few bytes changed, dropped, repeated or cut off.
pub fn mangled(original: impl Into<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let original = original.into();
    prop::collection::vec((any::<Index>(), any::<u8>(), 0..8), 1..4).prop_map(move |edits| {
        let mut bytes = original.clone();
        for (place, byte, kind) in edits {
            let at = place.index(bytes.len());
            let end = (at + usize::from(byte)).min(bytes.len() - 1);
            match kind {
                0 => bytes[at] = byte,
                1 => bytes.truncate(at + 1),
                2 => drop(bytes.drain(at..end)),
                3 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
                // A changed number still parses, so it reaches the rules.
                _ => bytes[at..]
                    .iter_mut()
                    .filter(|old| old.is_ascii_digit())
                    .take(1)
                    .for_each(|old| *old = b'0' + byte % 10),
            }
        }
        bytes
    })
}

fn any_document() -> impl Strategy<Value = (Document, Vec<u8>)> {
    let of = |document: Document| (Just(document), mangled(fixture(&format!("{}.json", document.key()))));
    prop::sample::select(&Document::ALL[..]).prop_flat_map(of)
}

/// A game with its drafts, in each version.
fn any_drafts() -> impl Strategy<Value = (Box<dyn AnySession>, Vec<u8>)> {
    let in_both = |(game, old): (Box<dyn AnySession>, String)| {
        let mut entered = game.clone();
        let time_left = drafts::read(&old, &mut *entered);
        [(game.clone(), old), (game, drafts::write(&*entered, time_left))]
    };
    let all: Vec<_> = ["v1", "v2", "v3", "v4"].map(steps).concat().into_iter().flat_map(in_both).collect();
    prop::sample::select(all).prop_flat_map(|(game, text)| (Just(game), mangled(text)))
}

fn any_card_file() -> impl Strategy<Value = Vec<u8>> {
    let read = |file: std::io::Result<std::fs::DirEntry>| std::fs::read(file.unwrap().path()).unwrap();
    let files: Vec<_> = std::fs::read_dir("tests/fixtures/inputs/cards").unwrap().map(read).collect();
    let jumble = r#"(pile|text|men|women|cheeky|1\. |é|[,;|"\t\n .]){0,30}"#.prop_map(String::into_bytes);
    prop_oneof![prop::sample::select(files).prop_flat_map(mangled), jumble, any::<Vec<u8>>()]
}

fn assert_usable(data: &Data) {
    assert!(data.scoreboard().iter().all(|score| score.wins <= score.played));
    assert_eq!(read_backup(backup::write(data, None).as_bytes()).as_ref(), Ok(data));
}

const CASES: u32 = 1500;

/// Runs `read` on seeded inputs. It says whether an input was accepted, and enough must be, or nothing was checked.
#[track_caller]
pub fn check<T: Debug>(inputs: impl Strategy<Value = T>, read: impl Fn(T) -> bool) {
    let config = ProptestConfig {
        cases: CASES,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    let accepted = Cell::new(0);
    let outcome = TestRunner::new(config).run(&inputs, |input| {
        accepted.set(accepted.get() + u32::from(read(input)));
        Ok(())
    });
    outcome.unwrap();
    assert!(accepted.get() >= CASES / 50, "only {} of {CASES} inputs were accepted", accepted.get());
}

#[test]
fn a_mangled_save_is_refused_or_usable() {
    check(any_document(), |(document, bytes)| {
        let mut data = Data::default();
        let is_accepted = data.read(document, &String::from_utf8_lossy(&bytes)).is_ok();
        assert!(is_accepted || data == Data::default());
        data.reserve_ids();
        assert_usable(&data);
        is_accepted
    });
}

#[test]
fn mangled_drafts_leave_the_game_as_it_was() {
    fn fits<G: Rules>(game: &dyn AnySession) -> bool {
        game.of::<G>().is_some_and(|session| session.game().fit(session.draft()) == *session.draft())
    }
    check(any_drafts(), |(game, bytes)| {
        let mut entered = game.clone();
        drafts::read(&String::from_utf8_lossy(&bytes), &mut *entered);
        assert_eq!(entered.steps(), game.steps());
        assert!(fits::<fatal::Game>(&*entered) || fits::<dating::Game>(&*entered));
        *entered != *game
    });
}

#[test]
fn a_mangled_backup_is_refused_or_usable() {
    check(mangled(fixture("backup.json")), |bytes| read_backup(&bytes).inspect(assert_usable).is_ok());
}

#[test]
fn any_pasted_list_gives_only_sound_names() {
    let lists =
        r#"(\PC{0,6}([\n\r\t,;.: 1•()（）<>@"~✅\x00\u{301}\u{200b}-]| and |Name|a@b\.c){0,3}){0,12}"#;
    check(lists, |list| {
        let mut roster = Roster::default();
        roster.add_list(&list);
        assert_usable(&Data { roster: roster.clone(), ..Data::default() });
        let present = roster.present();
        assert!(present.iter().all(|player| player.name.as_str().graphemes(true).count() <= Name::MAX_CHARS));
        !present.is_empty()
    });
}

#[test]
fn a_mangled_card_file_gives_only_sound_cards() {
    check(any_card_file(), |bytes| {
        let mut library = Library::default();
        let Ok(preview) = import::preview(&bytes, Pile::Men, &library) else { return false };
        assert!(
            preview
                .cards
                .iter()
                .all(|card| (1..=MAX_CARD_CHARS).contains(&card.text.graphemes(true).count()))
        );
        library = preview.added_to(&library).unwrap();
        assert!(library.is_sound());
        !library.own().is_empty()
    });
}
