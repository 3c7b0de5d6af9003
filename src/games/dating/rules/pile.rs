use super::CardId;

/// One draw pile and its discards.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct DrawPile {
    /// Top card last.
    pub draw: Vec<CardId>,
    pub discards: Vec<CardId>,
    /// Cards in hands included.
    pub size: usize,
    state: u64,
}

impl DrawPile {
    pub fn new(top_first: &[CardId], key: u64) -> Self {
        Self {
            draw: top_first.iter().rev().copied().collect(),
            discards: Vec::new(),
            size: top_first.len(),
            state: key,
        }
    }

    pub fn take(&mut self) -> Option<CardId> {
        if self.draw.is_empty() {
            self.draw = std::mem::take(&mut self.discards);
            for last in (1..self.draw.len()).rev() {
                let other = self.next_number() % (last as u64 + 1);
                self.draw.swap(last, other as usize);
            }
        }
        self.draw.pop()
    }

    /// SplitMix64. A game may reshuffle any number of times, so its save holds a key rather than
    /// each order. That makes this function part of the save format, where `rand`'s may change.
    fn next_number(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }
}
