//! Trying steps without seeing the future, or what a mod hides.

use std::sync::LazyLock;

use super::position::Position;
use crate::engine::{Engine, Failure, Game};
use crate::random::Random;

/// Into how many equal parts the range of each of a stream's first draws is cut. They share no factor.
const STRATA: [Strata; 3] = [Strata::of(2, 5), Strata::of(3, 2), Strata::of(5, 1)];
const EVEN_STREAMS: usize = 32 * 9 * 5;

/// Streams whose first draws form a Halton sequence, so that any few in a row cover the ground evenly.
static EVEN: LazyLock<Vec<Random>> = LazyLock::new(even_streams);

/// Replaces every random stream, so that what follows is one possible future and not the real one.
pub fn reseed(state: &mut impl Position, seed: u64) {
    let mut seeds = Random::new(seed);
    state.set_stream(Random::new(seeds.next_u64()));
    for memory in state.memories_mut() {
        memory.random = Random::new(seeds.next_u64());
    }
}

/// Like [`reseed`]. Futures with consecutive numbers differ as much as they can: eight of them put a new tile
/// on eight different cells, where eight random ones would miss a third.
pub fn reseed_evenly(state: &mut impl Position, future: u64) {
    let stream = |number: u64| EVEN[(number % EVEN_STREAMS as u64) as usize];
    state.set_stream(stream(future));
    // These strides share no factor with the strata either, and keep the streams out of step.
    let strides = [7, 11, 13, 17, 19, 23, 29, 31].into_iter().cycle();
    for (memory, stride) in state.memories_mut().iter_mut().zip(strides) {
        memory.random = stream((future % EVEN_STREAMS as u64) * stride + (future >> 32));
    }
}

/// The position as a player could believe it to be, with one possible future. `None` when a mod hides
/// something and offers no guess.
pub fn imagined<G: Game<State: Position>>(
    engine: &Engine<G>,
    state: &G::State,
    seed: u64,
) -> Result<Option<G::State>, Failure> {
    let mut copy = state.clone();
    reseed(&mut copy, seed);
    engine.imagine(copy)
}

#[derive(Clone, Copy)]
struct Strata {
    base: u64,
    digits: u32,
}

impl Strata {
    const fn of(base: u64, digits: u32) -> Self {
        Self { base, digits }
    }

    fn count(self) -> u64 {
        self.base.pow(self.digits)
    }

    /// The part that the stream with this number draws from: its last digits, reversed.
    fn part_for(self, number: u64) -> u64 {
        let digit = |place| number / self.base.pow(place) % self.base;
        (0..self.digits).fold(0, |part, place| part * self.base + digit(place))
    }
}

fn even_streams() -> Vec<Random> {
    let slot_of = |part_of: &mut dyn FnMut(Strata) -> u64| {
        let slot = STRATA
            .iter()
            .fold(0, |slot, &it| slot * it.count() + part_of(it));
        slot as usize
    };
    let mut by_parts: Vec<Option<Random>> = vec![None; EVEN_STREAMS];
    let mut missing = EVEN_STREAMS;
    let mut seeds = Random::new(0);
    while missing > 0 {
        let stream = Random::new(seeds.next_u64());
        let mut draws = stream;
        let slot = &mut by_parts[slot_of(&mut |strata| draws.below(strata.count()))];
        if slot.is_none() {
            *slot = Some(stream);
            missing -= 1;
        }
    }
    let numbered = |number| by_parts[slot_of(&mut |strata| strata.part_for(number))];
    (0..EVEN_STREAMS as u64).filter_map(numbered).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn any_eight_futures_in_a_row_draw_eight_different_cells() {
        assert_eq!(EVEN.len(), EVEN_STREAMS);
        for streams in EVEN.windows(8) {
            let cells: BTreeSet<u64> = streams.iter().map(|&(mut it)| it.below(8)).collect();
            assert_eq!(cells.len(), 8);
        }
    }
}
