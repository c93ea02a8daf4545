//! The random generator of every game.
//!
//! Records depend on its exact output. So only the generator comes from `rand`: how its output becomes a
//! bounded number or an order is written out here, since `rand` may change that between versions.

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;
use serde::{Deserialize, Serialize};

use crate::text::fingerprint;

/// The state of a SplitMix64 generator. It is stored as hexadecimal text, which JSON tools cannot round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The stream called `name` of a game's seed. Streams do not disturb one another.
    pub fn stream(seed: u64, name: &str) -> Self {
        Self(Self(seed).next_u64() ^ fingerprint(name.as_bytes()))
    }

    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        let mut generator = SplitMix64::from_seed(self.0.to_le_bytes());
        let output = generator.next_u64();
        self.0 = u64::from_le_bytes(generator.state());
        output
    }

    /// A number in `0..bound`, biased by at most `bound` in 2^64.
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.next_u64()) * u128::from(bound)) >> 64) as u64
    }

    #[inline]
    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u64) as usize
    }

    /// A number in `[0, 1)`.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

/// A hash of two numbers, which is the same on every platform.
#[inline]
pub fn mix(first: u64, second: u64) -> u64 {
    Random(Random(first).next_u64() ^ second).next_u64()
}

/// An unpredictable seed below 2^53, so that JSON tools keep it exactly.
pub fn fresh_seed() -> u64 {
    #[cfg(test)]
    if let Some(seed) = NEXT_SEED.get() {
        NEXT_SEED.set(Some(Random(seed).next_u64() >> 11));
        return seed;
    }
    rand::random::<u64>() >> 11
}

#[cfg(test)]
thread_local! {
    /// The next fresh seed, in a test that needs the same series of them in every run.
    pub static NEXT_SEED: std::cell::Cell<Option<u64>> = const { std::cell::Cell::new(None) };
}

impl From<Random> for String {
    fn from(random: Random) -> Self {
        format!("{:016x}", random.0)
    }
}

impl TryFrom<String> for Random {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16)
            .map(Self)
            .map_err(|_| "a random stream must be 16 hexadecimal digits")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_reference_output_of_splitmix64() {
        let mut random = Random::new(1_234_567);
        assert_eq!(random.next_u64(), 6_457_827_717_110_365_317);
        assert_eq!(random.next_u64(), 3_203_168_211_198_807_973);
        assert_eq!(random.below(100), 53);
    }
}
