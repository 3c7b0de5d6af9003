//! Photos and recorded names: framing, toning, trimming, and whose they are.

use crate::evening::{party, play_fatal};
use crate::scene::seeded;
use rand::RngExt;
use rendez_vous::games::dating::{self, Way};
use rendez_vous::party::photo::{Framing, tone};
use rendez_vous::party::recording::{PEAK, RATE, RecordingError, SpokenName};
use rendez_vous::party::{Dress, Expression, Player, PlayerId, Roster, Voice, all_different};
use rendez_vous::store::bulk::{BulkChanges, BulkKey, LikenessChange, remove_every_likeness};
use rendez_vous::store::{Data, Document};

fn give_both(roster: &mut Roster, Player { id, name, .. }: &Player) -> BulkChanges {
    let photo = LikenessChange::KeepPhoto { jpeg: vec![1], taken_ms: 1 };
    let voice = LikenessChange::KeepVoice { wav: vec![2], voice: Voice { taken_ms: 1, length_ms: 700 } };
    [photo, voice].into_iter().flat_map(|change| change.apply(*id, name, roster)).collect()
}

#[test]
fn a_frame_follows_one_finger_zooms_with_two_and_never_leaves_the_photo() {
    let square = |framing: Framing| [framing.left, framing.top, framing.side];
    let first = Framing::new(1000, 2000);
    assert_eq!(square(first), [0.0, 400.0, 1000.0]);
    assert_eq!(square(first.followed([0.5, 0.5], [0.75, 0.75], None)), [0.0, 150.0, 1000.0]);
    assert_eq!(square(first.followed([0.5, 0.5], [0.75, 0.5], Some([0.25, 0.5]))), [187.5, 650.0, 500.0]);

    let chance = &mut seeded(1);
    let mut place = || [(); 2].map(|()| f64::from(chance.random_range(-2..5)) / 3.0);
    for (width, height) in [(1, 1), (2000, 3), (1499, 2000)] {
        let mut framing = Framing::new(width, height);
        for step in 0..2000 {
            framing = framing.followed(place(), place(), (step % 2 == 0).then(&mut place));
            let [left, top, side] = square(framing);
            assert!(left >= 0.0 && top >= 0.0 && side > 0.0);
            assert!(left + side <= f64::from(width) + 1e-9 && top + side <= f64::from(height) + 1e-9);
        }
    }
}

#[test]
fn toning_is_warm_keeps_the_order_of_lights_and_brightens_a_dim_room() {
    let toned = |brightest: u32| {
        let mut pixels: Vec<u8> = (0..=255).flat_map(|at| [(at * brightest / 255) as u8; 4]).collect();
        tone(&mut pixels);
        pixels.chunks(4).map(<[u8]>::to_vec).collect::<Vec<_>>()
    };
    for pixels in [toned(255), toned(120), toned(0)] {
        assert!(pixels.is_sorted());
        assert!(pixels.iter().all(|pixel| pixel[0] > pixel[1] && pixel[1] > pixel[2] && pixel[3] == 255));
    }
    assert_eq!(toned(120)[255], toned(255)[255]);
}

#[test]
fn every_hat_collar_and_expression_is_drawn_and_differs() {
    use Expression::*;
    let sheet = std::fs::read_to_string("public/art/photo-overlays.svg").unwrap();
    let (mut dress, mut drawings) = (Dress::default(), Vec::new());
    // The two counts have no common factor, so this goes through every pair.
    for _ in 0..(Dress::HATS + 1) * (Dress::COLLARS + 1) {
        drawings.extend(
            [Usual, Fallen, Worried, Glum, Relieved, Jubilant].map(|mood| dress.draw(mood, &sheet).unwrap()),
        );
        dress = dress.with_next_hat().with_next_collar();
    }
    assert!(all_different(&drawings));
}

/// Three seconds of a room's noise, with each sound given by its start, its length and its level.
fn heard(noise: f32, sounds: &[(u32, u32, f32)]) -> Vec<f32> {
    let chance = &mut seeded(1);
    let sample = |at: u32| {
        let is_on = |&&(start, ms, _): &&(u32, u32, f32)| (start..start + ms).contains(&(at * 1000 / RATE));
        let level: f32 = sounds.iter().filter(is_on).map(|sound| sound.2).sum();
        level * (at as f32 / 20.0).sin() + noise * chance.random_range(-1.0..=1.0)
    };
    (0..3 * RATE).map(sample).collect()
}

#[test]
fn a_name_is_cut_from_its_silence_and_from_the_tap_before_it_and_keeps_a_pause_within_it() {
    let length =
        |noise, sounds: &[_]| SpokenName::find_in(&heard(noise, sounds)).map(|name| name.length_ms());
    assert_eq!(length(0.0, &[(1000, 600, 0.3)]), Ok(720));
    assert_eq!(length(0.03, &[(50, 30, 0.9), (1000, 600, 0.3), (2500, 200, 0.1)]), Ok(720));
    assert_eq!(length(0.001, &[(500, 400, 0.3), (1100, 400, 0.2)]), Ok(1120));
    assert_eq!(length(0.001, &[(2500, 500, 0.3)]), Ok(560));
}

#[test]
fn a_whisper_and_a_shout_come_out_alike_under_the_ceiling_and_with_no_click() {
    let peak = |sounds: &[_]| {
        let SpokenName(samples) = SpokenName::find_in(&heard(0.0005, sounds)).unwrap();
        assert_eq!([samples[0], samples[samples.len() - 1]], [0.0; 2]);
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    };
    assert!((peak(&[(1000, 600, 0.02)]) / peak(&[(1000, 600, 1.0)]) - 1.0).abs() < 0.05);
    assert!((peak(&[(1000, 900, 0.1), (1300, 5, 0.9)]) - PEAK).abs() < 1e-6);
}

#[test]
fn silence_noise_a_clink_and_a_speech_are_each_refused_with_their_cause() {
    use RecordingError::*;
    let refusals = [
        vec![],
        heard(0.0, &[]),
        heard(0.3, &[]),
        heard(0.001, &[(900, 40, 0.8)]),
        heard(0.001, &[(200, 2400, 0.3)]),
    ]
    .map(|heard| SpokenName::find_in(&heard).unwrap_err());
    assert_eq!(refusals, [NothingHeard, NothingHeard, NothingHeard, NothingHeard, TooLong]);
}

#[test]
fn a_photo_and_a_voice_follow_a_new_name_and_come_back_with_a_list_pasted_again() {
    let mut data = party();
    let bo = data.roster.present().remove(1);
    give_both(&mut data.roster, &bo);
    data.rename(bo.id, "Bob").unwrap();
    data.roster.clear();
    data.read(Document::Roster, &data.write(Document::Roster)).unwrap();
    data.roster.add_list("Bo, Ana, bob");
    let has_any: Vec<_> =
        data.roster.present().iter().map(|player| data.roster.likeness(player.id).is_some()).collect();
    assert_eq!(has_any, [false, false, true]);
}

#[test]
fn undoing_a_removal_after_the_same_person_came_back_renamed_lists_them_once() {
    let mut roster = party().roster;
    let ana = roster.present().remove(0);
    give_both(&mut roster, &ana);
    let before = roster.clone();
    roster.remove(ana.id);
    let after = roster.clone();
    roster.add("Ana").unwrap();
    roster.rename(ana.id, "Anna").unwrap();
    roster.take_back(&before, &after);
    assert!(roster.is_sound() && roster.people().len() == 5);
}

#[test]
fn removing_takes_the_file_and_every_trace_of_it() {
    let mut roster = party().roster;
    let [ana, bo] = [0, 1].map(|at| roster.present().remove(at));
    let written = [give_both(&mut roster, &ana), give_both(&mut roster, &bo)].concat();
    let mut removed = LikenessChange::RemovePhoto.apply(ana.id, &ana.name, &mut roster);
    assert_eq!(roster.likeness(ana.id).map(|kept| (kept.photo, kept.voice.is_some())), Some((None, true)));
    removed.extend(remove_every_likeness(&mut roster, &["voice.9".into(), "games.9".into()]));
    let keys = written.into_iter().map(|(key, _)| key).chain([BulkKey::Voice(PlayerId(9))]);
    assert_eq!(removed, keys.map(|key| (key, None)).collect::<Vec<_>>());
    assert_eq!(roster, party().roster);
}

#[test]
fn no_game_and_no_link_for_phones_differs_for_a_party_with_photos_and_voices() {
    let stored = |has_likenesses: bool| {
        let mut data: Data = party();
        for player in data.roster.present().iter().filter(|_| has_likenesses) {
            give_both(&mut data.roster, player);
            data.roster.change_portrait(player.id);
        }
        play_fatal(&mut data);
        data.settings.dating.variant.way = Way::Phones;
        data.deal::<dating::Game>(&mut seeded(1)).unwrap();
        let game = data.game.as_ref().unwrap().of::<dating::Game>().unwrap().game();
        let links: Vec<_> =
            game.codes("en", dating::Regions::All).into_iter().map(|code| code.fragment).collect();
        assert!(!links.is_empty());
        (links, data.write(Document::Game), data.end_evening(1))
    };
    assert_eq!(stored(true), stored(false));
}

#[test]
fn a_photo_stands_for_the_person_in_every_mood_and_never_for_their_character() {
    let ana = party().roster.present().remove(0);
    assert_eq!(ana.clone().looking(Expression::Fallen).portrait().owner(), Some(ana.id));
    let costume = ana.portrait().in_costume(3);
    assert_eq!([costume.owner(), ana.with_portrait(costume).portrait().owner()], [None; 2]);
}
