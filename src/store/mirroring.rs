//! A mirrored screen shows the room whatever it shows the holder, so the games are set to need fewer secrets.

use super::settings::Settings;
use crate::games::dating::Way;
use crate::games::fatal::{Host, Voting};
use serde::{Deserialize, Serialize};

/// The choices that decide how often something is done behind a cover.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SecretWays {
    host: Host,
    voting: Voting,
    ghosts: Option<bool>,
    way: Way,
    secret_guesses: bool,
}

impl Settings {
    pub fn is_mirrored(&self) -> bool {
        self.before_mirroring.is_some()
    }

    /// Switching it off brings back the host's own choices.
    pub fn set_mirrored(&mut self, is_mirrored: bool) {
        if let Some(own) = self.before_mirroring.take() {
            self.set_ways(own);
        }
        if is_mirrored {
            self.before_mirroring = Some(self.ways());
            self.choose_fewest_secrets();
        }
    }

    /// Call after a change of occasion too, which brings choices of its own.
    pub(super) fn choose_fewest_secrets(&mut self) {
        if let Some(own) = self.before_mirroring {
            self.set_ways(SecretWays {
                host: Host::Tablet,
                voting: Voting::Pointing,
                ghosts: Some(false),
                way: if own.way == Way::Phones { Way::Phones } else { Way::BlindDate },
                secret_guesses: false,
            });
        }
    }

    fn ways(&self) -> SecretWays {
        let (fatal, dating) = (&self.fatal, self.dating.variant);
        SecretWays {
            host: fatal.host,
            voting: fatal.voting,
            ghosts: fatal.switches.ghosts,
            way: dating.way,
            secret_guesses: dating.secret_guesses,
        }
    }

    fn set_ways(&mut self, ways: SecretWays) {
        // The blind date is a house rule. By the book, phones are the way with no cover.
        let is_ruled_out = ways.way == Way::BlindDate && !self.dating.occasion.has_house_rules();
        let (fatal, dating) = (&mut self.fatal, &mut self.dating.variant);
        (fatal.host, fatal.voting, fatal.switches.ghosts) = (ways.host, ways.voting, ways.ghosts);
        dating.way = if is_ruled_out { Way::Phones } else { ways.way };
        dating.secret_guesses = ways.secret_guesses;
    }
}
