use super::bulk::BulkChanges;
use super::document::{Document, ReadError, Stored};
use super::evening::{EarlierEvenings, Evening};
use super::past_evening::{PastEvening, Summary};
use super::scores::{self, Score};
use super::settings::Settings;
use crate::games::dating;
use crate::party::{Name, NameError, Player, PlayerId, Roster};
use crate::session::{AnySession, Playable, Session};
use rand::Rng;

/// The document that holds the cards which the group has written or hidden.
pub type Cards = dating::Library;

/// Every document.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Data {
    /// The game under way, or the last one finished: it joins the evening when the next is dealt.
    pub game: Option<Box<dyn AnySession>>,
    pub roster: Roster,
    pub settings: Settings,
    pub library: Cards,
    pub evening: Evening,
}

impl Data {
    /// Takes in one stored document, or changes nothing.
    pub fn read(&mut self, document: Document, text: &str) -> Result<(), ReadError> {
        match document {
            Document::Game => self.game = Stored::from_document(text)?,
            Document::Roster => self.roster = Stored::from_document(text)?,
            Document::Settings => self.settings = Stored::from_document(text)?,
            Document::Cards => self.library = Stored::from_document(text)?,
            Document::Evening => self.evening = Stored::from_document(text)?,
        }
        Ok(())
    }

    pub fn write(&self, document: Document) -> String {
        match document {
            Document::Game => self.game.to_document(),
            Document::Roster => self.roster.to_document(),
            Document::Settings => self.settings.to_document(),
            Document::Cards => self.library.to_document(),
            Document::Evening => self.evening.to_document(),
        }
    }

    /// Call once every document is read, so that no newcomer takes the id, and the score, of another.
    pub fn reserve_ids(&mut self) {
        for player in self.game.iter().chain(&self.evening.games).flat_map(|game| game.people()) {
            self.roster.reserve(player.id);
        }
        self.roster.reserve(PlayerId(self.evening.earlier.last_id));
    }

    /// Corrects a name on the roster and in every game, or changes nothing.
    pub fn rename(&mut self, id: PlayerId, typed: &str) -> Result<(), NameError> {
        let (name, mut roster) = (Name::new(typed)?, self.roster.clone());
        roster.rename(id, typed)?;
        for id in self.ids_of(id) {
            if let Some(game) = &mut self.game {
                game.rename(id, &name).or_else(|error| if game.is_over() { Ok(()) } else { Err(error) })?;
            }
            // A finished game in which someone else had the name keeps the old one.
            self.evening.games.iter_mut().for_each(|game| _ = game.rename(id, &name));
        }
        self.roster = roster;
        Ok(())
    }

    /// Changes a portrait on the roster and in the current game.
    pub fn repaint(&mut self, id: PlayerId, change: impl FnOnce(&mut Roster)) {
        change(&mut self.roster);
        let Some(portrait) = self.roster.person(id).map(|person| person.player.portrait()) else { return };
        for id in self.ids_of(id) {
            self.game.iter_mut().for_each(|game| game.repaint(id, portrait));
        }
    }

    /// Someone removed and added again has had several ids, which the scoreboard joins by name. The one in
    /// the current game comes first, since only that game can refuse a name.
    fn ids_of(&self, id: PlayerId) -> Vec<PlayerId> {
        let Some(person) = self.roster.person(id) else { return vec![id] };
        let in_game = |game: &dyn AnySession| {
            let people = game.people();
            let is_earlier_self = |player: &&Player| {
                player.name.reads_as(&person.player.name) && self.roster.person(player.id).is_none()
            };
            let found = people.iter().find(|player| player.id == id).or(people.iter().find(is_earlier_self));
            found.map(|player| player.id)
        };
        let mut ids = Vec::new();
        for found in self.game.iter().chain(&self.evening.games).filter_map(|game| in_game(&**game)) {
            if !ids.contains(&found) {
                ids.push(found);
            }
        }
        ids
    }

    pub fn has_running_game(&self) -> bool {
        self.game.as_ref().is_some_and(|game| !game.is_over())
    }

    /// Deals a game in place of any other. After a refusal the data is half changed, so call it on a copy.
    /// The error is `None` if the rules refuse their own deal.
    pub fn deal<G: Playable>(&mut self, chance: &mut impl Rng) -> Result<(), Option<G::SetupError>> {
        // Put the last game away first, so that the shuffle knows which cards it dealt.
        self.put_game_away();
        self.roster.tell_all_apart();
        let session = Session::<G>::start(G::deal(self, chance)?).ok_or(None)?;
        self.game = Some(Box::new(session));
        Ok(())
    }

    /// Ends the current game. The evening keeps it if it was finished.
    pub fn put_game_away(&mut self) {
        let Some(game) = self.game.take() else { return };
        game.put_away(self);
        if game.is_over() {
            self.evening.games.push(game);
        }
    }

    /// The evening's finished games, oldest first.
    pub fn past_games(&self) -> Vec<&dyn AnySession> {
        let just_finished = self.game.iter().filter(|game| game.is_over());
        self.evening.games.iter().chain(just_finished).map(|game| &**game).collect()
    }

    /// Everyone who played in a finished game, by wins and then points.
    pub fn scoreboard(&self) -> Vec<Score> {
        scores::scoreboard(self.past_games().into_iter(), &self.roster.merged_names)
    }

    /// Of the evening so far.
    pub fn summary(&self) -> Summary {
        Summary::of(&self.past_games(), self.evening.deals.map(|deals| deals.first_ms))
    }

    /// Call before a deal. After a long break the evening is over, and this gives what keeps it.
    pub fn note_deal(&mut self, now: u64) -> BulkChanges {
        let ended = if self.evening.is_over_by(now) { self.end_evening(now) } else { Vec::new() };
        self.evening.note_deal(now);
        ended
    }

    /// Begins a new evening, and gives what keeps the last among the past ones.
    pub fn end_evening(&mut self, now: u64) -> BulkChanges {
        let ended = self.take_evening(now);
        if ended.games.is_empty() {
            return Vec::new();
        }
        // The time keeps the numbers apart even if this document has to begin afresh.
        let last_number = now.max(ended.earlier.last_number.saturating_add(1));
        self.evening.earlier = EarlierEvenings { last_number, last_id: self.roster.last_id().0 };
        PastEvening::store(last_number, &ended)
    }

    pub fn clear_evening(&mut self, now: u64) {
        self.take_evening(now);
    }

    /// A game under way belongs to the next evening.
    fn take_evening(&mut self, now: u64) -> Evening {
        let mut next = Evening { earlier: self.evening.earlier, ..Evening::default() };
        if !self.has_running_game() {
            self.put_game_away();
        } else if !self.evening.is_over_by(now) {
            next.note_deal(now);
        }
        std::mem::replace(&mut self.evening, next)
    }
}
