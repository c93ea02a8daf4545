//! Trying steps without seeing the future.

use crate::games::tiles::State;
use crate::random::Random;

/// Replaces every random stream, so that what follows is one possible future and not the real one.
pub fn reseed(state: &mut State, seed: u64) {
    let mut seeds = Random::new(seed);
    state.random = Random::new(seeds.next_u64());
    for memory in &mut state.mods {
        memory.random = Random::new(seeds.next_u64());
    }
}
