//! Sound, storage, installation and backups.

use super::Lang;
use crate::store::backup::{BackupError, MAX_BACKUP_BYTES};
use crate::store::{Document, ReadError};

phrases! {
    sound_and_pace => "Sound and pace", "Son et rythme";
    volume => "Volume", "Volume";
    quieter => "Quieter", "Moins fort";
    louder => "Louder", "Plus fort";
    mute => "Mute", "Couper le son";
    mute_hint => "Captions only: someone outside the game must read them out.", "Sous-titres seuls : une personne hors jeu doit les lire à voix haute.";
    check_sound => "Check the sound", "Tester le son";
    sound_is_off => "The sound is off, so someone must read the captions aloud.", "Le son est coupé : quelqu’un doit lire les sous-titres à voix haute.";
    turn_sound_on => "Turn the sound on", "Activer le son";
    no_french_voice => "This device has no French voice that works offline.", "Cet appareil n’a pas de voix française utilisable hors ligne.";
    use_english_voice => "Use the English voice", "Utiliser la voix anglaise";
    english_voice_hint => "The captions stay in French.", "Les sous-titres restent en français.";
    captions_only => "Captions only", "Sous-titres seuls";
    pace => "Pace", "Rythme";
    slow => "Slow", "Lent";
    steady => "Steady", "Posé";
    brisk => "Brisk", "Vif";
    night_count => "The victim’s count at night", "Le décompte de la victime, la nuit";
    count_aloud => "Aloud", "À voix haute";
    count_on_fingers => "On fingers", "Sur les doigts";
    night_count_hint => "Aloud is easier. On fingers hides a Cardiaque’s short count and a Vampire’s swap.", "À voix haute, c’est plus simple. Sur les doigts, on ne repère ni Cardiaque ni échange de Vampire.";
    discussion_minutes => "Minutes of discussion", "Minutes de discussion";
    shorter => "Shorter", "Plus court";
    longer => "Longer", "Plus long";
    cue_interrupted => "The screen was hidden, so the narrator stopped. Eyes open, and start again.", "L’écran a été masqué, le narrateur s’est donc arrêté. Ouvrez les yeux et recommencez.";
    sound_stopped => "The sound was interrupted. Eyes open, and start again.", "Le son a été interrompu. Ouvrez les yeux et recommencez.";
    recordings_missing => "The voice could not be loaded. Connect to the network once and try again, or mute and read the captions.", "La voix n’a pas pu être chargée. Connectez-vous une fois au réseau et réessayez, ou coupez le son et lisez les sous-titres.";
    speech_failed => "The device’s voice failed. Try again, or choose the English voice under Sound and pace.", "La voix de l’appareil ne répond pas. Réessayez, ou choisissez la voix anglaise dans Son et rythme.";

    storage_full => "Not saved: this browser’s storage is full. Play on, but do not reload.", "Non enregistré : le stockage du navigateur est plein. Continuez, mais sans recharger la page.";
    storage_blocked => "Not saved: this browser blocks storage. Play on, but do not reload.", "Non enregistré : le navigateur bloque le stockage. Continuez, mais sans recharger la page.";
    may_sleep => "The screen may sleep. Set Auto-Lock to Never in the device’s settings.", "L’écran risque de s’éteindre. Réglez le verrouillage automatique sur Jamais.";
    damaged(what: &str) => "Could not open {what}: the data is damaged. It has been kept, and the rest still works.", "Impossible d’ouvrir {what} : les données sont endommagées. Elles sont conservées, et le reste fonctionne.";
    newer(what: &str) => "Could not open {what}: the data comes from a newer version. It has been kept, and the rest still works.", "Impossible d’ouvrir {what} : les données viennent d’une version plus récente. Elles sont conservées, et le reste fonctionne.";
    download_it => "Download it", "Télécharger";
    download_kept(name: &str) => "Download unreadable data ({name})", "Télécharger les données illisibles ({name})";
    other_tab => "Open in another tab", "Ouvert dans un autre onglet";
    other_tab_detail => "Only one tab plays at a time, so that neither overwrites the other.", "Un seul onglet joue à la fois, pour qu’aucun n’écrase l’autre.";
    take_over => "Play here instead", "Jouer ici";

    offline_downloading => "Getting ready to play offline…", "Préparation du mode hors ligne…";
    offline_ready => "Ready to play with no network.", "Prêt à jouer sans réseau.";
    offline_unavailable => "Offline play needs an https address. Here, keep the page open.", "Le mode hors ligne demande une adresse https. Ici, gardez la page ouverte.";
    offline_failed => "The offline copy did not finish downloading. Reload with a connection.", "La copie hors ligne n’a pas fini de se télécharger. Rechargez avec une connexion.";
    update_waiting => "Ready to play with no network. A new version is waiting.", "Prêt à jouer sans réseau. Une nouvelle version attend.";
    apply_update => "Update now", "Mettre à jour";
    install => "Install", "Installer";
    install_why => "Install before the party: Safari clears a site after seven days without a visit, but not an installed app. The app has its own storage, so bring your data over with a backup.", "Installez avant la soirée : Safari efface un site après sept jours sans visite, mais pas une app installée. L’app a son propre stockage : transférez vos données par une sauvegarde.";
    install_ipad => "iPad: in Safari, tap Share, then Add to Home Screen. Open it once with a connection.", "iPad : dans Safari, touchez Partager, puis Sur l’écran d’accueil. Ouvrez l’app une fois avec une connexion.";
    install_android => "Android: in Chrome’s menu, tap Install app.", "Android : dans le menu de Chrome, touchez Installer l’application.";

    your_data => "Your data", "Vos données";
    data_guide => "Names, settings, cards and games stay on this device. A backup holds them all, secret cards included.", "Noms, réglages, cartes et parties restent sur cet appareil. Une sauvegarde contient tout, cartes secrètes comprises.";
    back_up => "Download a backup", "Télécharger une sauvegarde";
    restore_from_file => "Restore from a file", "Restaurer depuis un fichier";
    restore_question => "Restore this backup?", "Restaurer cette sauvegarde ?";
    restore_detail => "It replaces the names, settings, cards and games on this device.", "Elle remplace les noms, réglages, cartes et parties de cet appareil.";
    restore => "Restore", "Restaurer";
    restored => "Backup restored", "Sauvegarde restaurée";
    restore_does_not_fit => "This browser’s storage has no room for the backup. Nothing was changed.", "Le stockage du navigateur est trop petit pour cette sauvegarde. Rien n’a été modifié.";
    file_unreadable => "The browser could not read this file. Nothing was changed.", "Le navigateur n’a pas pu lire ce fichier. Rien n’a été modifié.";
    nothing_changed(cause: &str) => "{cause} Nothing was changed.", "{cause} Rien n’a été modifié.";
    file_too_big(megabytes: usize) => "This is over the limit of {megabytes} MB.", "La limite de {megabytes} Mo est dépassée.";
    damaged_part(what: &str) => "This backup is damaged where it holds {what}.", "Cette sauvegarde est endommagée là où elle contient {what}.";
    erase => "Erase everything", "Tout effacer";
    erase_detail => "Names, settings, cards and games go from this device for good. Other sites are not touched.", "Noms, réglages, cartes et parties disparaissent définitivement de cet appareil. Les autres sites ne sont pas touchés.";

    about => "About", "À propos";
    unofficial => "An unofficial implementation of two party games, with its own text and art. The cards are model-written.", "Une adaptation non officielle de deux jeux d’ambiance, avec ses propres textes et dessins. Les cartes sont écrites par un modèle de langage.";
    privacy => "Nothing leaves this device. The covers stop glances and accidents, not developer tools.", "Rien ne quitte cet appareil. Les écrans de garde arrêtent les regards et les maladresses, pas les outils de développement.";
    credits => "The English voice is synthetic: Piper’s Cori, trained on public-domain recordings. Limelight (Sorkin Type) and Atkinson Hyperlegible (Braille Institute) are under the SIL Open Font License.", "La voix anglaise est une voix de synthèse : Cori pour Piper, issue d’enregistrements du domaine public. Limelight (Sorkin Type) et Atkinson Hyperlegible (Braille Institute) sont sous licence SIL Open Font.";
}

impl Lang {
    fn document(self, document: Document) -> &'static str {
        match document {
            Document::Game => self.pick("the saved game", "la partie enregistrée"),
            Document::Roster => self.pick("the list of names", "la liste des noms"),
            Document::Settings => self.pick("the settings", "les réglages"),
            Document::Cards => self.pick("your cards", "vos cartes"),
            Document::Evening => self.pick("the evening’s scores", "les scores de la soirée"),
        }
    }

    pub fn unreadable(self, document: Document, error: ReadError) -> String {
        match error {
            ReadError::Damaged => self.damaged(self.document(document)),
            ReadError::Newer => self.newer(self.document(document)),
        }
    }

    pub fn backup_error(self, error: BackupError) -> String {
        self.nothing_changed(&match error {
            BackupError::TooBig => self.file_too_big(MAX_BACKUP_BYTES / 1_000_000),
            BackupError::NotABackup => self
                .pick(
                    "This file is not a Rendez-Vous backup.",
                    "Ce fichier n’est pas une sauvegarde de Rendez-Vous.",
                )
                .into(),
            BackupError::CutOff => {
                self.pick("This backup is cut off before its end.", "Cette sauvegarde est tronquée.").into()
            }
            BackupError::Newer => self
                .pick(
                    "This backup comes from a newer version: update the app first.",
                    "Cette sauvegarde vient d’une version plus récente : mettez d’abord l’app à jour.",
                )
                .into(),
            BackupError::Damaged(None) => {
                self.pick("This backup is damaged.", "Cette sauvegarde est endommagée.").into()
            }
            BackupError::Damaged(Some(document)) => self.damaged_part(self.document(document)),
        })
    }
}
