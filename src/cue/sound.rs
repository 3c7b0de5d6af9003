/// A sound that is not words. `scripts/sounds` renders each to `public/sound`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// Rings with every "Top!" and with nothing else.
    Bell,
    Tick,
    Rain,
    Waltz,
    Thunder,
    Clock,
    Sting,
    Roll,
    Cuffs,
    CellDoor,
    GuestsWin,
    AssassinsWin,
    TableBell,
    CardTurn,
    Flourish,
    Bistro,
}

use Sound::*;

impl Sound {
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        Bell, Tick, Rain, Waltz, Thunder, Clock, Sting, Roll,
        Cuffs, CellDoor, GuestsWin, AssassinsWin, TableBell, CardTurn, Flourish, Bistro,
    ];

    /// A loop's file holds this much more of it at each end, where decoders add their own silence.
    pub const LOOP_MARGIN_MS: u32 = 250;

    /// The name of its file.
    pub fn id(self) -> String {
        format!("{self:?}")
    }

    /// How long it takes to come round, if it loops.
    pub fn loop_ms(self) -> Option<u32> {
        match self {
            Rain => Some(20_000),
            Waltz => Some(76_800),
            Clock => Some(2_000),
            Bistro => Some(96_000),
            _ => None,
        }
    }

    /// Whether the switch for effects silences it. The room plays by the bell, the rain and the waltz,
    /// and the bistro's music has a switch of its own.
    pub fn is_effect(self) -> bool {
        !matches!(self, Bell | Rain | Waltz | Bistro)
    }

    /// The bell and the tick go with their word, and the rain must cover footsteps whatever is said.
    pub fn dips_under_speech(self) -> bool {
        !matches!(self, Bell | Tick | Rain)
    }
}
