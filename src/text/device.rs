//! Storage, backups and voices.

use super::phrases::{
    I18n,
    i18n::{Locale, t_string},
};
use crate::store::backup::{BackupError, MAX_BACKUP_BYTES};
use crate::store::{Document, ReadError};

fn part(i18n: I18n, document: Document) -> &'static str {
    match document {
        Document::Game => t_string!(i18n, device.part_game),
        Document::Roster => t_string!(i18n, device.part_roster),
        Document::Settings => t_string!(i18n, device.part_settings),
        Document::Cards => t_string!(i18n, device.part_cards),
        Document::Evening => t_string!(i18n, device.part_evening),
    }
}

pub fn unreadable(i18n: I18n, document: Document, error: ReadError) -> String {
    let what = part(i18n, document);
    match error {
        ReadError::Damaged => t_string!(i18n, device.damaged, what),
        ReadError::Newer => t_string!(i18n, device.newer, what),
    }
}

pub fn backup_error(i18n: I18n, error: BackupError) -> String {
    let cause = match error {
        BackupError::TooBig => t_string!(i18n, device.file_too_big, megabytes = MAX_BACKUP_BYTES / 1_000_000),
        BackupError::NotABackup => t_string!(i18n, device.not_a_backup).into(),
        BackupError::CutOff => t_string!(i18n, device.backup_cut_off).into(),
        BackupError::Newer => t_string!(i18n, device.backup_newer).into(),
        BackupError::Damaged(None) => t_string!(i18n, device.backup_damaged).into(),
        BackupError::Damaged(Some(document)) => {
            t_string!(i18n, device.damaged_part, what = part(i18n, document))
        }
    };
    t_string!(i18n, device.nothing_changed, cause)
}

/// As an adjective of "voice".
fn accent(i18n: I18n, voice: Locale) -> &'static str {
    match voice {
        Locale::en => t_string!(i18n, device.voice_en),
        Locale::fr => t_string!(i18n, device.voice_fr),
    }
}

pub fn use_voice(i18n: I18n, voice: Locale) -> String {
    t_string!(i18n, device.use_voice, voice = accent(i18n, voice))
}

pub fn voice_downloading(i18n: I18n, chosen: Locale, kept: Locale) -> String {
    t_string!(i18n, device.voice_downloading, chosen = accent(i18n, chosen), kept = accent(i18n, kept))
}

pub fn voice_missing(i18n: I18n, chosen: Locale, kept: Locale) -> String {
    t_string!(i18n, device.voice_missing, chosen = accent(i18n, chosen), kept = accent(i18n, kept))
}

pub fn voice_not_fetched(i18n: I18n, chosen: Locale, kept: Locale) -> String {
    t_string!(i18n, device.voice_not_fetched, chosen = accent(i18n, chosen), kept = accent(i18n, kept))
}
