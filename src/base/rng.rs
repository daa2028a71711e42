//! Seeded random streams.
//!
//! Only raw words come from `rand`. Its ranges and shuffles change between releases, so ours are pinned here.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// The number that decides everything about a map.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct Seed(pub u64);

impl Seed {
    /// An independent seed for a named stage, so that changing one stage leaves the others alone.
    pub(crate) fn child(self, label: &str) -> Self {
        self.nth(hash(label.as_bytes()))
    }

    /// An independent seed for a numbered thing, such as a province or an attempt.
    pub(crate) fn nth(self, index: u64) -> Self {
        Self(mix(mix(self.0) ^ index))
    }

    pub(crate) fn stream(self) -> Stream {
        Stream(Xoshiro256PlusPlus::seed_from_u64(self.0))
    }

    /// The seed as a score strictly between 0 and 1, for choosing by highest score.
    pub(crate) fn score(self) -> f64 {
        ((mix(self.0) >> 12) as f64 + 0.5) / (1u64 << 52) as f64
    }
}

impl std::fmt::Display for Seed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// The SplitMix64 finaliser: every input bit reaches every output bit.
pub(crate) fn mix(word: u64) -> u64 {
    let mut word = word.wrapping_add(0x9E37_79B9_7F4A_7C15);
    word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ (word >> 31)
}

/// A hash that is the same on every platform and in every release, unlike the standard library's.
pub(crate) fn hash(bytes: &[u8]) -> u64 {
    bytes.chunks(8).fold(bytes.len() as u64, |state, chunk| {
        let mut word = [0; 8];
        word[..chunk.len()].copy_from_slice(chunk);
        mix(state ^ u64::from_le_bytes(word))
    })
}

#[derive(Clone, Debug)]
pub(crate) struct Stream(Xoshiro256PlusPlus);

impl Stream {
    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `bound`; 0 if `bound` is 0.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.below_u64(bound as u64) as usize
    }

    fn below_u64(&mut self, bound: u64) -> u64 {
        ((u128::from(self.word()) * u128::from(bound)) >> 64) as u64
    }

    /// A number from `low` to `high`, both included.
    pub(crate) fn between(&mut self, low: i64, high: i64) -> i64 {
        low.saturating_add_unsigned(self.below_u64(high.abs_diff(low).saturating_add(1)))
    }

    /// A number from 0 up to but not including 1.
    pub(crate) fn unit(&mut self) -> f32 {
        (self.word() >> 40) as f32 / (1u32 << 24) as f32
    }

    pub(crate) fn range(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// True `chance` times in 100.
    pub(crate) fn percent(&mut self, chance: u32) -> bool {
        self.below_u64(100) < u64::from(chance)
    }

    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// An index, chosen in proportion to its weight; `None` if all weights are 0.
    pub(crate) fn weighted(&mut self, weights: impl Iterator<Item = u32> + Clone) -> Option<usize> {
        let mut left = self.below_u64(weights.clone().map(u64::from).sum());
        weights
            .map(u64::from)
            .position(|weight| match left.checked_sub(weight) {
                Some(rest) => {
                    left = rest;
                    false
                }
                None => true,
            })
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Seed, hash};

    /// If these change, so does every map.
    #[test]
    fn the_samplers_are_pinned() {
        let mut stream = Seed(2007).child("pinned").nth(3).stream();
        let mut deck = [1, 2, 3, 4, 5, 6];
        stream.shuffle(&mut deck);
        let drawn = (
            stream.below(1000),
            stream.between(-5, 5),
            stream.weighted([1, 0, 7, 2].into_iter()),
            stream.unit(),
        );
        assert_eq!(
            format!("{deck:?} {drawn:?} {:x}", hash(b"semirandom")),
            "[4, 1, 3, 2, 6, 5] (558, 1, Some(2), 0.35731035) 8d5ff52b3aff75aa"
        );
    }

    #[test]
    fn a_weight_of_zero_is_never_drawn() {
        let mut stream = Seed(1).stream();
        assert!((0..200).all(|_| stream.weighted([0, 3, 0].into_iter()) == Some(1)));
        assert_eq!(stream.weighted([0, 0].into_iter()), None);
    }
}
