//! What a mirrored screen chooses.

use rendez_vous::games::dating::Way;
use rendez_vous::games::fatal::{Host, HouseRule, Voting};
use rendez_vous::party::Occasion;
use rendez_vous::store::{Settings, Stored};

fn secretive() -> Settings {
    let mut settings = Settings::default();
    (settings.fatal.host, settings.fatal.voting) = (Host::Butler, Voting::SecretBallots);
    settings.dating.variant.secret_guesses = true;
    settings
}

fn covers_needed(Settings { fatal, dating, .. }: &Settings) -> usize {
    let needs = [
        fatal.host == Host::Butler,
        fatal.voting == Voting::SecretBallots,
        fatal.has(HouseRule::Ghosts, 12),
        dating.variant.way == Way::Tablet,
        dating.variant.guesses_in_secret(),
    ];
    needs.into_iter().filter(|&needs| needs).count()
}

#[test]
fn it_needs_no_cover_that_can_be_avoided_on_any_occasion() {
    let mut settings = secretive();
    assert_eq!(covers_needed(&settings), 5);
    settings.set_mirrored(true);
    for (occasion, way) in [
        (Occasion::Party, Way::BlindDate),
        (Occasion::ByTheBook, Way::Phones),
        (Occasion::Family, Way::BlindDate),
    ] {
        settings.choose_fatal_occasion(occasion);
        settings.choose_dating_occasion(occasion);
        assert_eq!((covers_needed(&settings), settings.dating.variant.way), (0, way));
    }
}

#[test]
fn the_hosts_own_choices_come_back_after_a_reload_and_a_room_on_phones_stays_on_them() {
    for way in [Way::Tablet, Way::Phones] {
        let mut own = secretive();
        own.dating.variant.way = way;
        let mut settings = own.clone();
        settings.set_mirrored(true);
        settings.set_mirrored(true);
        assert_eq!(settings.dating.variant.way == Way::Phones, way == Way::Phones);
        settings = Settings::from_document(&settings.to_document()).unwrap();
        settings.set_mirrored(false);
        assert_eq!(settings, own);
    }
}
