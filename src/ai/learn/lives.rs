//! A lost game is taken back and played on. A search gets much further than a learner can in one life, and
//! the network has to know those late positions.

use crate::random::Random;

/// The fewest and the most moves taken back.
const FEWEST_MOVES: f64 = 30.0;
pub const MOST_MOVES: usize = 1000;
/// Rules under which games never end are learnt in games of this length.
pub const LONGEST_GAME: usize = 200_000;

/// How many moves to take back. `None` when it is time for a new game, which is once in `lives` on average.
pub fn moves_to_take_back(lives: usize, random: &mut Random) -> Option<usize> {
    let moves = FEWEST_MOVES * (MOST_MOVES as f64 / FEWEST_MOVES).powf(random.fraction());
    (random.index(lives) != 0).then_some(moves as usize)
}
