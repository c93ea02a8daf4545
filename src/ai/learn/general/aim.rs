//! What the network is rewarded for.

use super::codes::Codes;
use crate::ai::hooks::{Influence, hook_with};
use crate::engine::Engine;
use crate::games::tiles::{Best, State, Tiles};

/// A reward counts for less by one part in this many for each move that it is away.
pub const HORIZON: f32 = 1000.0;
/// Under plain rules a tile goes through about this many merges, and scores its value in each.
const MERGES_OF_A_TILE: f64 = 10.0;
/// So that no weight can grow past what the cache takes.
const LARGEST_REWARD: f64 = 1e12;
/// A win is worth the score once more, and at least this.
const SMALLEST_WIN: f64 = 100.0;

#[derive(Clone, Copy, Debug)]
pub struct Aim {
    counting: Counting,
    /// The points that make a reward of 1.
    unit: f64,
    /// Whether a win is more than a tile on the way.
    counts_win: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Counting {
    /// Points count when the mods give them.
    AsGiven,
    /// Every tile that spawns will earn its share of the merges, sooner or later. So that share is credited to
    /// each move, and the network need not foresee when two huge tiles will meet. Other points count as
    /// given, and a tile that vanishes takes its points with it.
    Evenly,
}

/// The part of a state that rewards are worked out from.
#[derive(Clone, Copy)]
pub struct Account {
    score: i64,
    moves: u64,
    won: bool,
    points_in_tiles: f64,
}

impl Aim {
    pub fn of(engine: &Engine<Tiles>) -> Self {
        let setup = engine.game().setup();
        let has_own_ending = hook_with(engine, Influence::Ending).is_some()
            || setup.level.is_some()
            || setup.best == Best::Moves;
        let spawned = setup
            .possible_spawns()
            .map(|it| it.value as f64 * it.weight);
        let per_move = spawned.sum::<f64>() / setup.total_weight() * setup.spawn_count as f64;
        let is_plain = setup.is_2048()
            && per_move > 0.0
            && !has_own_ending
            && hook_with(engine, Influence::Points).is_none();
        Self {
            counting: if is_plain {
                Counting::Evenly
            } else {
                Counting::AsGiven
            },
            unit: (MERGES_OF_A_TILE * per_move).max(1.0),
            counts_win: has_own_ending || !setup.keep_playing,
        }
    }

    /// Whether the goal has a part in what is learnt.
    pub fn counts_win(self) -> bool {
        self.counts_win
    }

    /// What a position is worth before anything is learnt. From a middling worth, a pattern that has never been
    /// met does not look like a disaster.
    #[inline]
    pub fn usual_worth(self) -> f32 {
        match self.counting {
            Counting::AsGiven => 0.0,
            Counting::Evenly => HORIZON / 2.0,
        }
    }

    /// The part of a slide's reward that is known before the mods have their say.
    #[inline]
    pub fn of_merges(self, points: i64) -> f32 {
        match self.counting {
            Counting::AsGiven => self.in_units(points as f64),
            Counting::Evenly => 0.0,
        }
    }

    pub fn account(self, codes: &Codes, state: &State) -> Account {
        Account {
            score: state.score,
            moves: state.moves,
            won: state.standing.won,
            points_in_tiles: match self.counting {
                Counting::AsGiven => 0.0,
                Counting::Evenly => codes.points_in(state.board.cells()),
            },
        }
    }

    pub fn reward(self, before: Account, after: Account) -> f32 {
        let mut points = after.score.saturating_sub(before.score) as f64;
        if self.counting == Counting::Evenly {
            let growth = after.points_in_tiles - before.points_in_tiles;
            points -= growth.clamp(0.0, points.max(0.0));
            points += growth.min(0.0);
            points += after.moves.saturating_sub(before.moves) as f64 * self.unit;
        }
        if self.counts_win && after.won && !before.won {
            points += (after.score as f64).max(SMALLEST_WIN * self.unit);
        }
        self.in_units(points)
    }

    fn in_units(self, points: f64) -> f32 {
        (points / self.unit).clamp(-LARGEST_REWARD, LARGEST_REWARD) as f32
    }
}
