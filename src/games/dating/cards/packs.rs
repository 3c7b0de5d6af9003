//! The named packs in which a group keeps its own cards.

use super::{CardId, Library};
use crate::games::dating::Edition;
use crate::party::{Name, NameError, all_different};
use serde::{Deserialize, Serialize};

pub const MAX_PACKS: usize = 50;

/// The default is the first pack, which cannot be removed. Cards from before there were packs are in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PackId(u32);

impl PackId {
    pub const FIRST: Self = Self(0);
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    pub id: PackId,
    /// `None` for the first pack, until it is renamed.
    pub name: Option<Name>,
    pub is_on: bool,
    /// Nobody but the group knows whether its cards suit a child, so it must say so.
    pub is_for_family: bool,
}

impl Pack {
    fn new(id: PackId, name: Option<Name>) -> Self {
        Self { id, name, is_on: true, is_for_family: false }
    }

    pub fn plays_in(&self, edition: Edition) -> bool {
        self.is_on && (self.is_for_family || edition == Edition::Dating)
    }

    /// What a file's cards are called until the host says otherwise.
    pub fn name_for_file(file_name: &str) -> Option<Name> {
        Self::name_from(&file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).replace('_', " "))
    }

    /// As much of a text as a pack's name has room for. `None` if it is blank.
    pub fn name_from(text: &str) -> Option<Name> {
        let start = |chars| Name::new(&text.trim().chars().take(chars).collect::<String>()).ok();
        Name::new(text).ok().or_else(|| start(Name::MAX_CHARS))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PackError {
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("another pack has this name")]
    Taken,
    #[error("there are too many packs")]
    TooMany,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Packs {
    /// By id, so the first pack comes first.
    list: Vec<Pack>,
    last_id: PackId,
}

impl Default for Packs {
    fn default() -> Self {
        Self { list: vec![Pack::new(PackId::FIRST, None)], last_id: PackId::FIRST }
    }
}

impl Packs {
    pub fn is_sound(&self) -> bool {
        let ids: Vec<PackId> = self.list.iter().map(|pack| pack.id).collect();
        ids.first() == Some(&PackId::FIRST)
            && ids.len() <= MAX_PACKS
            && all_different(&ids)
            && ids.iter().all(|&id| id <= self.last_id)
    }
}

impl Library {
    pub fn packs(&self) -> &[Pack] {
        &self.packs.list
    }

    pub fn pack(&self, id: PackId) -> Option<&Pack> {
        self.packs().iter().find(|pack| pack.id == id)
    }

    pub fn pack_named(&self, name: &Name) -> Option<PackId> {
        let has_name = |pack: &&Pack| pack.name.as_ref().is_some_and(|other| other.reads_as(name));
        self.packs().iter().find(has_name).map(|pack| pack.id)
    }

    pub fn cards_in(&self, pack: PackId) -> Vec<CardId> {
        self.own().iter().filter(|card| card.pack == pack).map(|card| card.id).collect()
    }

    /// Where a new card goes unless its writer says otherwise: a pack that has just been made, or else the first.
    pub fn pack_to_fill(&self) -> PackId {
        let newest = self.packs().last().map(|pack| pack.id);
        newest.filter(|&pack| self.cards_in(pack).is_empty()).unwrap_or_default()
    }

    /// Those that are on and have a card.
    pub fn packs_in_play(&self, edition: Edition) -> Vec<Pack> {
        let plays = |pack: &&Pack| pack.plays_in(edition) && !self.cards_in(pack.id).is_empty();
        self.packs().iter().filter(plays).cloned().collect()
    }

    pub fn add_pack(&mut self, typed: &str) -> Result<PackId, PackError> {
        let name = self.free_pack_name(None, typed)?;
        let id = self.packs.last_id.0.checked_add(1).filter(|_| self.packs().len() < MAX_PACKS);
        self.packs.last_id = PackId(id.ok_or(PackError::TooMany)?);
        self.packs.list.push(Pack::new(self.packs.last_id, Some(name)));
        Ok(self.packs.last_id)
    }

    pub fn rename_pack(&mut self, id: PackId, typed: &str) -> Result<(), PackError> {
        let name = self.free_pack_name(Some(id), typed)?;
        self.change_pack(id, |pack| pack.name = Some(name));
        Ok(())
    }

    pub fn switch_pack(&mut self, id: PackId, is_on: bool) {
        self.change_pack(id, |pack| pack.is_on = is_on);
    }

    pub fn set_pack_for_family(&mut self, id: PackId, is_for_family: bool) {
        self.change_pack(id, |pack| pack.is_for_family = is_for_family);
    }

    /// With its cards. The first pack stays, empty.
    pub fn delete_pack(&mut self, id: PackId) {
        self.delete(&self.cards_in(id));
        self.packs.list.retain(|pack| pack.id != id || id == PackId::FIRST);
    }

    /// Drops the empty packs that `after` added to `before`, and brings back those that it removed.
    pub(super) fn take_back_packs(&mut self, before: &Self, after: &Self) {
        for added in after.packs().iter().filter(|pack| before.pack(pack.id).is_none()) {
            if self.cards_in(added.id).is_empty() {
                self.delete_pack(added.id);
            }
        }
        let removed = before.packs().iter().filter(|pack| after.pack(pack.id).is_none());
        self.packs.list.extend(removed.take(MAX_PACKS - self.packs().len()).cloned());
        self.packs.list.sort_by_cached_key(|pack| pack.id.0 as usize);
    }

    fn free_pack_name(&self, renamed: Option<PackId>, typed: &str) -> Result<Name, PackError> {
        let name = Name::new(typed)?;
        match self.pack_named(&name) {
            Some(other) if Some(other) != renamed => Err(PackError::Taken),
            _ => Ok(name),
        }
    }

    fn change_pack(&mut self, id: PackId, change: impl FnOnce(&mut Pack)) {
        if let Some(pack) = self.packs.list.iter_mut().find(|pack| pack.id == id) {
            change(pack);
        }
    }
}
