use super::Name;
use serde::{Deserialize, Serialize};

/// Names that a host has said are one person, each with the name that it is counted under.
/// No game is rewritten, so they can be separated again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MergedNames(Vec<(Name, Name)>);

impl MergedNames {
    pub fn merge(&mut self, other: &Name, kept: &Name) {
        self.0.retain(|(merged, _)| !merged.reads_as(kept) && !merged.reads_as(other));
        for (_, counted_under) in self.0.iter_mut().filter(|(_, under)| under.reads_as(other)) {
            *counted_under = kept.clone();
        }
        self.0.push((other.clone(), kept.clone()));
    }

    pub fn separate(&mut self, other: &Name) {
        self.0.retain(|(merged, _)| !merged.reads_as(other));
    }

    pub fn counted_under(&self, name: &Name) -> Option<&Name> {
        self.0.iter().find(|(merged, _)| merged.reads_as(name)).map(|(_, kept)| kept)
    }

    pub fn others_of(&self, kept: &Name) -> Vec<Name> {
        self.0.iter().filter(|(_, under)| under.reads_as(kept)).map(|(other, _)| other.clone()).collect()
    }

    /// Follows a name that has been corrected.
    pub(super) fn rename(&mut self, old: &Name, new: &Name) {
        if !self.others_of(old).is_empty() && !old.reads_as(new) {
            self.merge(old, new);
        }
    }
}
