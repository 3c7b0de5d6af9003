//! The fixtures were saved by the app in a browser. They never change: see `docs/storage.md`.

use crate::scene::*;
use rendez_vous::fatal::{Action, Game, Side, Voting};
use rendez_vous::session::{Play, Session};
use rendez_vous::store::backup::{self, BackupError, MAX_BACKUP_BYTES};
use rendez_vous::store::{Data, Document, Drafts, MAX_PAST_GAMES, ReadError};
use rendez_vous::{dating, fatal};

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/v1/{name}")).unwrap()
}

fn stored() -> Data {
    let mut data = Data::default();
    for document in Document::ALL {
        data.read(document, &fixture(&format!("{}.json", document.key()))).unwrap();
    }
    data
}

#[test]
fn version_1_documents_open_whole() {
    let data = stored();
    let Some(Play::Fatal(session)) = &data.game else { panic!() };
    let view = session.game().public_view();
    assert_eq!((view.turn, view.seats.len(), view.living().len(), view.deck.roles().len()), (2, 13, 11, 8));
    assert!(matches!(view.stage, fatal::Stage::Ballot { cast: 1, .. }));
    assert_eq!(session.marks().len(), 1);
    assert_eq!(
        Drafts::read(&fixture("drafts.json"), session.steps())
            .get("picks")
            .map(|picks| picks.split(' ').count()),
        Some(2)
    );

    assert_eq!((data.roster.people().len(), data.roster.people()[0].player.name.as_str()), (14, "Ana"));
    assert_eq!(data.settings.fatal.voting, Voting::SecretBallots);
    assert_eq!(data.library.own()[0].text, "I yodel, but only in lifts.");
    assert!(data.library.is_hidden(dating::CardId::parse("w001").unwrap()));

    let [Play::Dating(bistro), Play::Fatal(table)] = data.evening.games() else { panic!() };
    let scores: Vec<usize> =
        bistro.game().public_view().standings.iter().map(|standing| standing.score).collect();
    assert_eq!(scores, [4, 2, 0]);
    assert_eq!(table.game().story().unwrap().winner, Some(Side::Guests));
    assert_eq!(data.scoreboard().iter().map(|score| score.wins).sum::<usize>(), 4);
}

#[test]
fn a_version_1_backup_holds_the_same() {
    assert_eq!(backup::read(fixture("backup.json").as_bytes()), Ok(stored()));
    assert_eq!(backup::read(backup::write(&stored()).as_bytes()), Ok(stored()));
}

#[test]
fn a_version_1_card_export_imports() {
    let preview =
        dating::import::preview(fixture("cards.csv").as_bytes(), dating::Pile::Men, &Default::default())
            .unwrap();
    assert_eq!(
        preview.cards,
        [(dating::Pile::Women, dating::Tone::Mild, "I yodel, but only in lifts.".into())]
    );
}

#[test]
fn a_damaged_or_newer_document_changes_nothing() {
    let (mut data, game) = (stored(), fixture("game.json"));
    assert_eq!(data.read(Document::Game, r#"{"version":2,"shape":"any"}"#), Err(ReadError::Newer));
    for damaged in [
        &game[..game.len() / 2],
        &game.replace("Assassin", "Guest"),
        &game.replace("Wake", "Continue"),
        r#"{"version":1}"#,
        "",
    ] {
        assert_eq!(data.read(Document::Game, damaged), Err(ReadError::Damaged));
    }
    assert_eq!(data, stored());
}

#[test]
fn a_bad_backup_is_refused_with_its_cause() {
    let (good, read) = (fixture("backup.json"), |text: &str| backup::read(text.as_bytes()).unwrap_err());
    assert_eq!(read(r#"{"app":"another"}"#), BackupError::NotABackup);
    assert_eq!(read(&good[..200]), BackupError::CutOff);
    assert_eq!(read(&" ".repeat(MAX_BACKUP_BYTES + 1)), BackupError::TooBig);
    assert_eq!(read(&good.replacen("\"version\":1", "\"version\":2", 1)), BackupError::Newer);
    assert_eq!(
        read(&good.replace("\"here\":true", "\"here\":7")),
        BackupError::Damaged(Some(Document::Roster))
    );
}

#[test]
fn drafts_of_another_step_are_dropped() {
    assert_eq!(Drafts::read(&fixture("drafts.json"), 0), Drafts::at(0));
}

#[test]
fn the_evening_is_bounded_and_can_be_cleared() {
    let mut data = Data::default();
    for _ in 0..MAX_PAST_GAMES + 5 {
        let mut session =
            Session::<Game>::start(setup(fatal::Form::Table, Voting::Pointing, "X....")).unwrap();
        session.act(Action::GoHome(id('A'))).unwrap();
        data.put_game_away();
        data.game = Some(Play::Fatal(Box::new(session)));
    }
    assert_eq!((data.past_games().len(), data.scoreboard()[0].wins), (MAX_PAST_GAMES, MAX_PAST_GAMES));
    data.clear_evening();
    assert_eq!(data, Data::default());
}
