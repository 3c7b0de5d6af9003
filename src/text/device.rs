//! Storage, backups and voices.

use super::{I18n, Language, t_string};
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

pub fn use_voice(i18n: I18n, voice: Language) -> String {
    t_string!(i18n, device.use_voice, voice = voice.name)
}

pub fn voice_downloading(i18n: I18n, chosen: Language, kept: Language) -> String {
    t_string!(i18n, device.voice_downloading, chosen = chosen.name, kept = kept.name)
}

pub fn voice_missing(i18n: I18n, chosen: Language, kept: Language) -> String {
    t_string!(i18n, device.voice_missing, chosen = chosen.name, kept = kept.name)
}

pub fn language_missing(i18n: I18n, language: Language) -> String {
    t_string!(i18n, device.language_missing, language = language.name)
}
