use super::{Dress, Likeness, MergedNames, Name, NameError, Player, PlayerId, Portrait, all_different};
use serde::{Deserialize, Serialize};

/// Everyone the tablet remembers, in seating order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    people: Vec<Person>,
    /// An id is never given to another name: past games still hold it.
    last_id: u32,
    #[serde(default)]
    likenesses: Vec<Likeness>,
    #[serde(default)]
    pub merged_names: MergedNames,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub player: Player,
    pub here: bool,
}

impl Roster {
    pub const MAX_PEOPLE: usize = 100;

    pub fn people(&self) -> &[Person] {
        &self.people
    }

    pub fn person(&self, id: PlayerId) -> Option<&Person> {
        self.people.iter().find(|person| person.player.id == id)
    }

    pub fn present(&self) -> Vec<Player> {
        self.people.iter().filter(|person| person.here).map(|person| person.player.clone()).collect()
    }

    /// Adds a person. Naming someone who is away marks them as here.
    pub fn add(&mut self, typed: &str) -> Result<Player, NameError> {
        let name = Name::new(typed)?;
        let at = match self.people.iter().position(|person| person.player.name.reads_as(&name)) {
            Some(at) if self.people[at].here => {
                return Err(NameError::Taken(self.people[at].player.name.clone()));
            }
            Some(at) => at,
            None => self.enrol(name)?,
        };
        self.set_here(self.people[at].player.id, true);
        Ok(self.people[at].player.clone())
    }

    fn enrol(&mut self, name: Name) -> Result<usize, NameError> {
        // A list that is cleared and pasted again keeps its photos and voices.
        let is_theirs = |kept: &&Likeness| kept.name.reads_as(&name) && self.person(kept.id).is_none();
        let known = self.likenesses.iter().find(is_theirs).map(|kept| kept.id);
        let id = known.or(self.last_id.checked_add(1).map(PlayerId));
        let id = id.filter(|_| self.people.len() < Self::MAX_PEOPLE).ok_or(NameError::RosterFull)?;
        self.reserve(id);
        self.people.push(Person { player: Player::new(id, name), here: false });
        Ok(self.people.len() - 1)
    }

    /// The person of that name, added if they are new.
    pub fn find_or_add(&mut self, typed: &str) -> Result<Player, NameError> {
        self.add(typed).or_else(|error| {
            let known = |player: &Player| error == NameError::Taken(player.name.clone());
            self.present().into_iter().find(known).ok_or(error)
        })
    }

    /// Adds the first free one of "`word` 1", "`word` 2" and so on.
    pub fn add_numbered_seat(&mut self, word: &str) -> Result<Player, NameError> {
        (1..=Self::MAX_PEOPLE)
            .find_map(|number| self.add(&format!("{word} {number}")).ok())
            .ok_or(NameError::RosterFull)
    }

    pub fn rename(&mut self, id: PlayerId, typed: &str) -> Result<(), NameError> {
        let name = Name::new(typed)?;
        let mut others = self.people.iter().map(|person| &person.player).filter(|player| player.id != id);
        if let Some(other) = others.find(|player| player.name.reads_as(&name)) {
            return Err(NameError::Taken(other.name.clone()));
        }
        if let Some(at) = self.position(id) {
            self.merged_names.rename(&self.people[at].player.name, &name);
            self.likenesses.iter_mut().filter(|kept| kept.id == id).for_each(|kept| kept.name = name.clone());
            self.people[at].player.name = name;
        }
        Ok(())
    }

    pub fn remove(&mut self, id: PlayerId) {
        self.people.retain(|person| person.player.id != id);
    }

    pub fn clear(&mut self) {
        self.people.clear();
    }

    /// Undoes the change from `before` to `after`, and leaves what has been done since.
    pub fn take_back(&mut self, before: &Self, after: &Self) {
        for Person { player, here } in &after.people {
            match before.person(player.id) {
                None => self.remove(player.id),
                Some(old) if old.here != *here => self.set_here(player.id, old.here),
                Some(_) => {}
            }
        }
        for (place, person) in before.people.iter().enumerate() {
            let is_namesake = |other: &Person| {
                other.player.id == person.player.id || other.player.name.reads_as(&person.player.name)
            };
            let has_room = self.people.len() < Self::MAX_PEOPLE && !self.people.iter().any(is_namesake);
            if after.person(person.player.id).is_none() && has_room {
                self.people.insert(place.min(self.people.len()), person.clone());
                self.set_here(person.player.id, person.here);
            }
        }
    }

    /// Keeps newcomers off the ids that games hold, which a roster begun afresh knows nothing of.
    pub fn reserve(&mut self, id: PlayerId) {
        self.last_id = self.last_id.max(id.0);
    }

    pub fn set_here(&mut self, id: PlayerId, here: bool) {
        if let Some(at) = self.position(id) {
            self.people[at].here = here;
            self.tell_apart(at);
        }
    }

    /// Marks as away those who have just left a game, and as here those who have come back to it.
    pub fn follow_departures(&mut self, gone_before: &[Player], gone: &[Player]) {
        for (these, others, here) in [(gone, gone_before, false), (gone_before, gone, true)] {
            for player in these.iter().filter(|player| !others.contains(player)) {
                // Match by name as well as by id, since a list that was cleared and pasted again has new ids.
                let namesake = self.people.iter().find(|person| person.player.name.reads_as(&player.name));
                if let Some(id) = self.person(player.id).or(namesake).map(|person| person.player.id) {
                    self.set_here(id, here);
                }
            }
        }
    }

    /// Gives a person the next look that nobody here has.
    pub fn change_look(&mut self, id: PlayerId) {
        let taken = self.looks_beside(id);
        self.repaint(id, |portrait| portrait.with_next_look(&taken));
    }

    /// The same, or the next hat if their portrait is a photo.
    pub fn change_portrait(&mut self, id: PlayerId) {
        if !self.change_dress(id, Dress::with_next_hat) {
            self.change_look(id);
        }
    }

    /// Returns whether they have a photo.
    pub fn change_dress(&mut self, id: PlayerId, change: fn(Dress) -> Dress) -> bool {
        let photo =
            self.likenesses.iter_mut().find(|kept| kept.id == id).and_then(|kept| kept.photo.as_mut());
        photo.map(|photo| photo.dress = change(photo.dress)).is_some()
    }

    /// Of everyone who has a photo or a voice, on the list or not.
    pub fn likenesses(&self) -> &[Likeness] {
        &self.likenesses
    }

    pub fn likeness(&self, id: PlayerId) -> Option<&Likeness> {
        self.likenesses.iter().find(|kept| kept.id == id)
    }

    /// One that is left with no photo and no voice is forgotten.
    pub fn change_likeness(&mut self, id: PlayerId, name: &Name, change: impl FnOnce(&mut Likeness)) {
        if self.likeness(id).is_none() {
            self.likenesses.push(Likeness { id, name: name.clone(), photo: None, voice: None });
            self.reserve(id);
        }
        self.likenesses.iter_mut().find(|kept| kept.id == id).map(change);
        self.likenesses.retain(|kept| kept.photo.is_some() || kept.voice.is_some());
    }

    pub fn last_id(&self) -> PlayerId {
        PlayerId(self.last_id)
    }

    pub fn change_skin(&mut self, id: PlayerId) {
        self.repaint(id, Portrait::with_next_skin);
    }

    /// For a roster from before portraits, where two people can have the same by default.
    pub fn tell_all_apart(&mut self) {
        (0..self.people.len()).rev().for_each(|at| self.tell_apart(at));
    }

    fn tell_apart(&mut self, at: usize) {
        let Person { player, here } = &self.people[at];
        if *here && self.looks_beside(player.id).contains(&player.portrait().look()) {
            self.change_look(player.id);
        }
    }

    fn looks_beside(&self, id: PlayerId) -> Vec<u8> {
        let others = self.people.iter().filter(|person| person.here && person.player.id != id);
        others.map(|person| person.player.portrait().look()).collect()
    }

    fn repaint(&mut self, id: PlayerId, change: impl FnOnce(Portrait) -> Portrait) {
        if let Some(at) = self.position(id) {
            let player = &mut self.people[at].player;
            player.portrait = Some(change(player.portrait()).without_owner());
        }
    }

    /// Swaps a person with the one `offset` places away, if there is one.
    pub fn shift(&mut self, id: PlayerId, offset: isize) {
        if let Some(from) = self.position(id)
            && let Some(to) = from.checked_add_signed(offset).filter(|&to| to < self.people.len())
        {
            self.people.swap(from, to);
        }
    }

    /// Whether a stored roster is one that these methods could have made.
    pub fn is_sound(&self) -> bool {
        let ids: Vec<u32> = self.people.iter().map(|person| person.player.id.0).collect();
        let owners: Vec<u32> = self.likenesses.iter().map(|kept| kept.id.0).collect();
        let are_sound = |ids: &[u32]| all_different(ids) && ids.iter().all(|&id| id <= self.last_id);
        ids.len() <= Self::MAX_PEOPLE && are_sound(&ids) && are_sound(&owners)
    }

    fn position(&self, id: PlayerId) -> Option<usize> {
        self.people.iter().position(|person| person.player.id == id)
    }
}
