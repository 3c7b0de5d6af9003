//! The fixtures were written by a release's own code. They never change: see `docs/storage.md`.

use crate::scene::*;
use rendez_vous::conductor::TimeLeft;
use rendez_vous::games::dating;
use rendez_vous::games::fatal::{self, Side, Voting};
use rendez_vous::party::Occasion;
use rendez_vous::session::AnySession;
use rendez_vous::store::backup::{self, BackupError, MAX_BACKUP_BYTES};
use rendez_vous::store::bulk::BulkKey;
use rendez_vous::store::{Data, Document, ReadError, drafts};
use rendez_vous::store::{PastEvening, records};
use serde_json::Value;

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/v1/{name}")).unwrap()
}

pub fn stored() -> Data {
    let mut data = Data::default();
    for document in Document::ALL {
        data.read(document, &fixture(&format!("{}.json", document.key()))).unwrap();
    }
    data
}

pub fn read_backup(bytes: &[u8]) -> Result<Data, BackupError> {
    backup::read(bytes).map(|backup| backup.data)
}

#[test]
fn version_1_documents_open_whole() {
    let data = stored();
    let session = fatal_session(&data);
    let view = session.game().public_view();
    assert_eq!((view.turn, view.seats.len(), view.living().len(), view.deck.roles().len()), (2, 13, 11, 8));
    assert!(matches!(view.stage, fatal::Stage::Ballot { waiting, .. } if waiting.len() == 10));
    assert_eq!(session.marks().len(), 1);
    let mut game = data.game.clone().unwrap();
    drafts::read(&fixture("drafts.json"), &mut *game);
    assert_eq!(*game.of::<fatal::Game>().unwrap().draft().covered.suspects(), who("HI"));

    assert_eq!((data.roster.people().len(), data.roster.people()[0].player.name.as_str()), (14, "Ana"));
    assert_eq!(data.settings.fatal.voting, Voting::SecretBallots);
    assert_eq!(data.library.own()[0].text, "I yodel, but only in lifts.");
    assert!(data.library.is_hidden(dating::CardId::parse("w001").unwrap()));

    let [bistro, table] = data.evening.games() else { panic!() };
    let (bistro, table) = (bistro.of::<dating::Game>().unwrap(), table.of::<fatal::Game>().unwrap());
    let scores: Vec<usize> =
        bistro.game().public_view().standings.iter().map(|standing| standing.score).collect();
    assert_eq!(scores, [4, 2, 0]);
    assert_eq!(table.game().story().unwrap().winner, Some(Side::Guests));
    assert_eq!(data.scoreboard().iter().map(|score| score.wins).sum::<usize>(), 4);
}

#[test]
fn a_version_1_choice_of_the_english_voice_holds_and_the_new_switches_are_on() {
    let settings = stored().settings;
    assert!(settings.voice.is_none() && settings.effects && settings.music && settings.spoken_rules);

    let (mut data, mut reopened) = (Data::default(), Data::default());
    let chosen = fixture("settings.json").replace(r#""english_voice":false"#, r#""english_voice":true"#);
    data.read(Document::Settings, &chosen).unwrap();
    reopened.read(Document::Settings, &data.write(Document::Settings)).unwrap();
    assert_eq!(reopened.settings.voice.as_deref(), Some("en"));
}

#[test]
fn a_version_1_backup_holds_the_same() {
    assert_eq!(read_backup(fixture("backup.json").as_bytes()), Ok(stored()));
    assert_eq!(read_backup(backup::write(&stored(), None).as_bytes()), Ok(stored()));
}

#[test]
fn a_version_1_card_export_imports() {
    let preview =
        dating::import::preview(fixture("cards.csv").as_bytes(), dating::Pile::Men, &Default::default())
            .unwrap();
    assert_eq!(
        preview.cards.iter().map(|card| (card.pile, card.tone, &*card.text)).collect::<Vec<_>>(),
        [(dating::Pile::Women, dating::Tone::Mild, "I yodel, but only in lifts.")]
    );
}

#[test]
fn a_version_2_backup_and_card_export_open_whole() {
    assert_backup_and_export_open_whole("v2");
}

#[test]
fn a_version_3_backup_and_card_export_open_whole() {
    let (stored, imported) = assert_backup_and_export_open_whole("v3");
    assert_eq!([stored, imported].map(|library| library.hidden_built_in().len()), [1, 1]);
}

#[test]
fn a_version_4_backup_opens_with_its_occasion_its_own_card_its_questions_and_its_early_ballot() {
    assert_backup_and_export_open_whole("v4");
    let data = read_backup(&std::fs::read("tests/fixtures/v4/backup.json").unwrap()).unwrap();
    let (options, view) = (&data.settings.fatal, fatal_session(&data).game().public_view());
    assert_eq!((options.occasion, options.own_card.as_ref().unwrap().name()), (Occasion::Family, "Poet"));
    assert_eq!(view.deck.own_card(), options.own_card.as_ref());
    assert_eq!((view.is_gentle, view.record().questions.len()), (true, 2));
    assert_eq!((view.living().len(), view.open_ballot.unwrap().waiting.len()), (9, 8));
}

#[test]
fn a_version_4_backup_opens_with_its_photo_its_voice_its_past_evenings_and_its_mirrored_screen() {
    let file = std::fs::read_to_string("tests/fixtures/v4/backup-with-bulk.json").unwrap();
    let backup::Backup { data, bulk } = backup::read(file.as_bytes()).unwrap();
    assert_keeps(&backup::write(&data, bulk.as_ref()), &file);
    let (bulk, [ana]) = (bulk.unwrap(), data.roster.likenesses()) else { panic!() };
    assert_eq!(ana.photo.map(|photo| (photo.dress.hat(), photo.dress.collar())), Some((2, 1)));
    assert!(BulkKey::Photo(ana.id).file_in(&bulk).unwrap().starts_with(b"\xff\xd8"));
    let wav = BulkKey::Voice(ana.id).file_in(&bulk).unwrap();
    assert_eq!((wav.len() - 44) / 48, usize::from(ana.voice.unwrap().length_ms));
    let past = PastEvening::all_in(&bulk);
    let games =
        past.iter().map(|evening| PastEvening::games_in(evening.number, &bulk).unwrap().games().len());
    assert_eq!(games.collect::<Vec<_>>(), [1, 1]);
    let summaries = past.iter().map(|evening| evening.summary.as_ref().unwrap());
    assert!(records(summaries, &data.roster.merged_names).iter().all(|tally| tally.score.played == 2));
    assert!(data.settings.is_mirrored());
}

/// Returns the cards of each.
fn assert_backup_and_export_open_whole(folder: &str) -> (dating::Library, dating::Library) {
    let file = |name| std::fs::read(format!("tests/fixtures/{folder}/{name}")).unwrap();
    let data = read_backup(&file("backup.json")).unwrap();
    assert_keeps(&backup::write(&data, None), &String::from_utf8(file("backup.json")).unwrap());
    assert_eq!((data.has_running_game(), data.past_games().len(), data.library.own().len()), (true, 1, 3));

    let mut library = dating::Library::default();
    let preview = dating::import::preview(&file("cards.csv"), dating::Pile::Men, &library).unwrap();
    library = preview.added_to(&library).unwrap();
    assert!(library.own() == data.library.own() && library.is_hidden(library.own()[0].id));
    (data.library, library)
}

#[test]
fn a_damaged_or_newer_document_changes_nothing() {
    let (mut data, game) = (stored(), fixture("game.json"));
    assert_eq!(data.read(Document::Game, r#"{"version":5,"shape":"any"}"#), Err(ReadError::Newer));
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
    let (good, read) = (fixture("backup.json"), |text: &str| read_backup(text.as_bytes()).unwrap_err());
    assert_eq!(read(r#"{"app":"another"}"#), BackupError::NotABackup);
    assert_eq!(read(&good[..200]), BackupError::CutOff);
    assert_eq!(read(&" ".repeat(MAX_BACKUP_BYTES + 1)), BackupError::TooBig);
    assert_eq!(read(&good.replacen("\"version\":1", "\"version\":5", 1)), BackupError::Newer);
    assert_eq!(
        read(&good.replace("\"here\":true", "\"here\":7")),
        BackupError::Damaged(Some(Document::Roster))
    );
}

/// Every value of the old JSON is in the new, which may have gained fields and a version.
#[track_caller]
fn assert_keeps(new: &str, old: &str) {
    fn keeps(new: &Value, old: &Value) -> bool {
        match (new, old) {
            (Value::Object(new), Value::Object(fields)) => fields.iter().all(|(key, old)| {
                let switch = new.get("switches").and_then(|switches| switches.get(key));
                match (key.as_str(), switch) {
                    ("version", _) => true,
                    // What was still at its default now follows the occasion.
                    (_, Some(switch)) => switch == old || (*old == false && switch.is_null()),
                    ("pace", _) if old == "Steady" => new[key].is_null(),
                    ("host", _) if fields.get("butler").is_some_and(Value::is_null) => new[key] == "Tablet",
                    _ => new.get(key).is_some_and(|new| keeps(new, old)),
                }
            }),
            // The evening's list of games has moved into a field.
            (Value::Object(new), Value::Array(_)) => new.get("games").is_some_and(|games| keeps(games, old)),
            (Value::Array(new), Value::Array(old)) => {
                new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
            }
            _ => new == old,
        }
    }
    assert!(
        keeps(&serde_json::from_str(new).unwrap(), &serde_json::from_str(old).unwrap()),
        "{new} has lost some of {old}"
    );
}

/// The game and the text of the drafts in each fixture of a folder.
pub fn steps(folder: &str) -> Vec<(Box<dyn AnySession>, String)> {
    let step = |file: std::io::Result<std::fs::DirEntry>| {
        let fixture: Value = serde_json::from_slice(&std::fs::read(file.unwrap().path()).unwrap()).unwrap();
        let text = |key| fixture["storage"][format!("rendez-vous:{key}")].as_str();
        let mut data = Data::default();
        for (document, text) in Document::ALL.into_iter().filter_map(|part| Some((part, text(part.key())?))) {
            data.read(document, text).unwrap();
            // The one setting that is migrated.
            assert_keeps(&data.write(document), &text.replace(r#""english_voice":false"#, r#""voice":null"#));
        }
        (data.game.unwrap(), text(drafts::KEY).unwrap().to_owned())
    };
    std::fs::read_dir(format!("tests/fixtures/{folder}/steps")).unwrap().map(step).collect()
}

fn with_drafts(game: &dyn AnySession, text: &str) -> (Box<dyn AnySession>, Option<TimeLeft>) {
    let mut game = game.clone_boxed();
    let time_left = drafts::read(text, &mut *game);
    (game, time_left)
}

/// The browser tests check what each of these looks like.
#[test]
fn every_step_stored_by_version_1_opens_and_keeps_its_drafts_when_saved_again() {
    let steps = steps("v1");
    assert_eq!(steps.len(), 18);
    for (game, text) in steps {
        let opened = with_drafts(&*game, &text);
        assert_eq!(opened == (game.clone(), None), text.contains(r#""slots":[]"#), "{text}");
        assert_eq!(with_drafts(&*game, &drafts::write(&*opened.0, opened.1.clone())), opened);
    }
}

/// Every number and text in some JSON that is not empty, with names of variants such as "Nobody" among them.
fn values(json: &Value) -> Vec<String> {
    match json {
        Value::Object(fields) => fields.values().flat_map(values).collect(),
        Value::Array(items) => items.iter().flat_map(values).collect(),
        Value::Null | Value::Bool(_) => Vec::new(),
        other => Some(other.to_string()).filter(|text| text != r#""""#).into_iter().collect(),
    }
}

#[test]
fn every_step_stored_with_later_drafts_keeps_its_entries_and_its_time() {
    let (steps, mut entries) = (["v2", "v3", "v4"].map(steps).concat(), 0);
    assert_eq!(steps.len(), 48);
    for (game, text) in steps {
        let opened = with_drafts(&*game, &text);
        let written = drafts::write(&*opened.0, opened.1.clone());
        assert_eq!(with_drafts(&*game, &written), opened);
        let [old, new]: [Value; 2] = [&text, &written].map(|json| serde_json::from_str(json).unwrap());
        assert_eq!(new["time_left"], old["time_left"]);
        // These name a state, and are no answer that anyone entered.
        let [old, new] = [old, new].map(|drafts| {
            let mut values = values(&drafts["draft"]);
            values.retain(|value| {
                !["SettingTheScene", "MostVotes", "Nothing", "NotAsked", "Unseen", "EyesClosed", "Begun"]
                    .contains(&value.trim_matches('"'))
            });
            values.sort();
            values
        });
        assert_eq!(new, old, "{text}");
        entries += old.len();
    }
    assert!(entries > 30, "only {entries} entries");
}

#[test]
fn a_countdown_stored_by_version_2_is_the_one_that_its_step_runs() {
    let mut resumed = 0;
    for (game, text) in steps("v2") {
        if let Some(countdown) =
            game.cues(&Default::default()).countdown.filter(|countdown| countdown.is_saved)
        {
            assert_eq!(with_drafts(&*game, &text).1.unwrap().id, countdown.id);
            resumed += 1;
        }
    }
    assert!(resumed >= 3, "only {resumed} countdowns");
}

#[test]
fn drafts_of_another_step_or_a_newer_version_are_dropped() {
    let game = stored().game.unwrap();
    let (old, (entered, _)) = (fixture("drafts.json"), with_drafts(&*game, &fixture("drafts.json")));
    let new = drafts::write(&*entered, None);
    for text in
        [old.replace("35", "34"), new.replace("35", "34"), new.replace(r#""version":3"#, r#""version":4"#)]
    {
        assert_eq!(with_drafts(&*game, &text), (game.clone(), None), "{text}");
    }
}

/// A pick names its cards, so one card drawn differently would be refused.
#[test]
fn a_version_1_game_with_reshuffles_deals_the_same_cards() {
    let log: Value = serde_json::from_str(&fixture("reshuffled-log.json")).unwrap();
    let mut game = dating::Game::start(&serde_json::from_value(log["setup"].clone()).unwrap()).unwrap();
    for action in serde_json::from_value::<Vec<dating::Action>>(log["actions"].clone()).unwrap() {
        assert_eq!(game.apply(&action), Ok(()), "{action:?}");
    }
    let scores: Vec<_> = game.public_view().standings.iter().map(|row| (row.player.id, row.score)).collect();
    assert_eq!((game.is_over(), serde_json::json!(scores)), (true, log["scores"].clone()));
}

/// A version 2 document for a mansion that the tablet hosts, with these actions after the deal.
fn played_in_version_2(cards: &str, actions: &[fatal::Action]) -> Data {
    let setup = setup(TABLET, Voting::Pointing, cards);
    let deal = setup.seats.iter().map(|seat| fatal::Action::CardSeen(seat.player.id));
    let log: Vec<_> = deal.chain(actions.iter().cloned()).collect();
    let game =
        serde_json::json!({"version": 2, "data": {"Fatal": {"setup": setup, "log": log, "marks": []}}});
    let (mut old, mut saved_again) = (Data::default(), Data::default());
    old.read(Document::Game, &game.to_string()).unwrap();
    saved_again.read(Document::Game, &old.write(Document::Game)).unwrap();
    assert_eq!(old, saved_again);
    old
}

fn falls(victim: char) -> Vec<fatal::Action> {
    use fatal::Action::*;
    vec![ScriptEnded, NameVictim(Some(id(victim))), ConfirmDeath { swapped_with: None }]
}

fn jails(pair: &str) -> Vec<fatal::Action> {
    use fatal::Action::*;
    vec![Continue, Continue, Declare { chosen: who(pair), tied: vec![] }, PassSentence, Continue]
}

#[test]
fn a_myope_spared_in_version_2_stays_alive_and_falls_by_the_new_ruling_from_then_on() {
    let data = played_in_version_2("XXm......", &[falls('D'), jails("HI"), falls('C')].concat());
    let mut session = fatal_session(&data);
    assert_eq!(Scene(session.game().clone()).outcome(), fatal::Outcome::NobodyDied);
    session.undo();
    session.act(fatal::Action::ConfirmDeath { swapped_with: None }).unwrap();
    assert_eq!(Scene(session.game().clone()).outcome(), fatal::Outcome::Died(id('C')));
}

#[test]
fn a_night_that_version_2_played_again_with_two_free_is_still_played_again() {
    use fatal::Action::*;
    let departures = who("EFGH").into_iter().map(GoHome).collect();
    let nobody = vec![ScriptEnded, NameVictim(None)];
    let log = [falls('I'), jails("CD"), nobody.clone(), jails("AC"), departures, nobody].concat();
    let session = fatal_session(&played_in_version_2("XX.......", &log));
    assert_eq!(session.game().public_view().stage, fatal::Stage::Murder { again: true });
}

#[test]
fn someone_who_left_a_game_of_version_2_is_away_on_the_roster() {
    let mut data = played_in_version_2("XX.......", &[fatal::Action::GoHome(id('E'))]);
    data.roster.add_list("P1, P2, P3, P4, P5");
    let here = |file: &str| read_backup(file.as_bytes()).unwrap().roster.present().len();
    let file = backup::write(&data, None);
    assert_eq!([here(&file.replace(r#""version":4"#, r#""version":2"#)), here(&file)], [4, 5]);
}
