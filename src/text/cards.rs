//! The library of Speed Dating cards, and importing into it.

use super::Lang;
use crate::dating::import::{ImportError, MAX_IMPORT_BYTES, Skip};
use crate::dating::{Card, CardError, MAX_CARD_CHARS, MAX_OWN_CARDS, Pile, Tone};

phrases! {
    cards => "Cards", "Cartes";
    cards_guide => "Hide any card, or add your own. A game under way does not change.", "Masquez des cartes ou ajoutez les vôtres. La partie en cours ne change pas.";
    search => "Search", "Rechercher";
    pile_label => "Pile", "Pioche";
    tone => "Tone", "Ton";
    hidden => "Hidden", "Masquée";
    show_more => "Show more", "Voir la suite";
    write_a_card => "Write a card", "Écrire une carte";
    card_text_label => "One trait, in the first person", "Un trait, à la première personne";
    remove_card => "Remove this card?", "Supprimer cette carte ?";
    export => "Export", "Exporter";
    import => "Import", "Importer";
    import_guide => "One card a line, or a sheet (CSV or TSV) with columns named pile and text, and tone if you like. Up to 1 MB, 2,000 cards and 140 characters a card.", "Une carte par ligne, ou un tableau (CSV ou TSV) avec des colonnes pioche et texte, et ton si vous voulez. Jusqu’à 1 Mo, 2 000 cartes et 140 caractères par carte.";
    pile_for_plain_lines => "Pile for lines that name none", "Pioche des lignes qui n’en indiquent pas";
    paste_here => "Paste your cards", "Collez vos cartes";
    choose_file => "Choose a file", "Choisir un fichier";
    preview => "Preview", "Aperçu";
    ready_to_import(cards: &str) => "Ready to add: {cards}.", "À ajouter : {cards}.";
    skipped => "Skipped", "Lignes ignorées";
    add_these_cards => "Add these cards", "Ajouter ces cartes";

    long_card(chars: usize, most: usize) => "{chars} characters; a card can have {most}.", "{chars} caractères ; une carte peut en avoir {most}.";
    full_library(most: usize) => "You can have {most} cards of your own at most.", "Vous pouvez avoir {most} cartes personnelles au plus.";
    no_text_column(line: usize) => "The header on line {line} has no column named text.", "L’en-tête de la ligne {line} n’a pas de colonne texte.";
    unknown_pile(found: &str) => "The pile must be women or men, not “{found}”.", "La pioche doit être femmes ou hommes, et non « {found} ».";
    unknown_tone(found: &str) => "The tone must be mild or cheeky, not “{found}”.", "Le ton doit être sage ou coquin, et non « {found} ».";
    on_line(line: usize, reason: &str) => "Line {line}: {reason}", "Ligne {line} : {reason}";
    places(quebec: &str, switzerland: &str, belgium: &str) => "In Quebec, say {quebec}; in Switzerland, {switzerland}; in Belgium, {belgium}.", "Au Québec, dites {quebec} ; en Suisse, {switzerland} ; en Belgique, {belgium}.";
}

impl Lang {
    pub fn card_text(self, card: &Card) -> &str {
        self.pick(&card.en, &card.fr)
    }

    pub fn elsewhere(self, [quebec, switzerland, belgium]: [&str; 3]) -> String {
        self.places(quebec, switzerland, belgium)
    }

    pub fn pile(self, pile: Pile) -> &'static str {
        match pile {
            Pile::Women => self.pick("Women", "Femmes"),
            Pile::Men => self.pick("Men", "Hommes"),
        }
    }

    pub fn tone_name(self, tone: Tone) -> &'static str {
        match tone {
            Tone::Mild => self.pick("Mild", "Sage"),
            Tone::Cheeky => self.pick("Cheeky", "Coquin"),
        }
    }

    pub fn card_count(self, count: usize) -> String {
        self.counted(count, ["card", "cards"], ["carte", "cartes"])
    }

    pub fn card_error(self, error: CardError) -> String {
        match error {
            CardError::Empty => self.pick("The card has no text.", "La carte n’a pas de texte.").into(),
            CardError::TooLong { chars } => self.long_card(chars, MAX_CARD_CHARS),
            CardError::Duplicate => self
                .pick("This card is already in that pile.", "Cette carte est déjà dans cette pioche.")
                .into(),
            CardError::LibraryFull => self.full_library(MAX_OWN_CARDS),
        }
    }

    pub fn import_error(self, error: ImportError) -> String {
        self.nothing_changed(&match error {
            ImportError::TooBig => self.file_too_big(MAX_IMPORT_BYTES / 1_000_000),
            ImportError::NotText => self
                .pick(
                    "This is not a text file: save it as CSV first.",
                    "Ce n’est pas un fichier texte : enregistrez-le d’abord en CSV.",
                )
                .into(),
            ImportError::NoCards => {
                self.pick("There are no cards in this.", "Aucune carte là-dedans.").into()
            }
            ImportError::NoTextColumn { line } => self.no_text_column(line),
            ImportError::TooManyCards => self.full_library(MAX_OWN_CARDS),
        })
    }

    pub fn skipped_line(self, line: usize, reason: &Skip) -> String {
        let reason = match reason {
            Skip::Card(error) => self.card_error(*error),
            Skip::UnknownPile(found) => self.unknown_pile(found),
            Skip::UnknownTone(found) => self.unknown_tone(found),
            Skip::TooManyFields => {
                self.pick("More cells than the header has.", "Plus de cellules que dans l’en-tête.").into()
            }
            Skip::UnclosedQuote => {
                self.pick("A quotation mark is never closed.", "Un guillemet n’est jamais refermé.").into()
            }
            Skip::AboveHeader => self.pick("Above the header.", "Au-dessus de l’en-tête.").into(),
        };
        self.on_line(line, &reason)
    }
}
