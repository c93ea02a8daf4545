//! Finds out whether the AI plays better with what it has learnt than without.
//!
//! Where every choice takes many runs of a mod's code, a minute is only some thousands of moves, and that may
//! teach less than a good `estimate` already knows.

use std::ops::Range;
use std::time::Duration;

use super::subject::{Pupil, usual_ticks_per_move};
use crate::ai::Progress;
use crate::ai::sim::{Plan, Player, Tally};
use crate::engine::{Engine, Failure, Hook};
use crate::games::tiles::Tiles;
use crate::platform::time::Instant;

const MOST_GAMES: u64 = 400;
const FEWEST_GAMES: u64 = 3;
const LONGEST_GAME: u64 = 3000;
/// A higher score does not make up for a fall in the win rate of more than this.
const WINS_TO_SPARE: f64 = 0.1;

/// False for variants of 2048 that the built-in slide plays, which are learnt from millions of moves.
pub(super) fn needs_audition(engine: &Engine<Tiles>) -> bool {
    !engine.game().setup().is_2048()
        || engine.first_rules().headings().is_empty()
        || engine.defines(Hook::Slide)
        || engine.defines(Hook::Estimate)
}

/// Both play the same seeds, for half of `time` each. `span` is the part of `progress` to fill.
pub(super) fn is_better_trained(
    pupil: &mut Pupil,
    time: Duration,
    threads: usize,
    progress: &Progress,
    span: Range<f32>,
) -> Result<bool, Failure> {
    let middle = span.start.midpoint(span.end);
    let mut play = |is_trusted: bool, span: Range<f32>| {
        if let Some(network) = &mut pupil.knowledge.network {
            network.is_trusted = is_trusted;
        }
        let plan = Plan {
            threads,
            max_moves: LONGEST_GAME,
            ticks_per_move: usual_ticks_per_move(&pupil.engine),
            deadline: Instant::now().checked_add(time / 2),
            ..Plan::new(Player::Ai(Duration::ZERO), MOST_GAMES)
        };
        let tally = pupil.simulate(&plan, progress, span);
        tally.map_err(|mishap| mishap.failure)
    };
    let untrained = play(false, span.start..middle)?;
    let trained = play(true, middle..span.end)?;
    Ok(beats(&trained, &untrained))
}

fn beats(trained: &Tally, untrained: &Tally) -> bool {
    if trained.games.min(untrained.games) < FEWEST_GAMES {
        return false;
    }
    let more_wins = trained.win_rate() - untrained.win_rate();
    let scores_more = trained.mean_score() > untrained.mean_score();
    more_wins > WINS_TO_SPARE || scores_more && more_wins >= -WINS_TO_SPARE
}
