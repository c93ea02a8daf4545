//! Finds out which network the AI plays best with, if any.
//!
//! Where every choice takes many runs of a mod's code, a minute is only some thousands of moves, and that may
//! teach less than a good `estimate` already knows.

use std::ops::Range;
use std::time::Duration;

use super::subject::{Pupil, usual_ticks_per_move};
use crate::ai::Progress;
use crate::ai::learn::{Model, Network};
use crate::ai::sim::{Plan, Player, Tally};
use crate::engine::{Engine, Failure, Hook};
use crate::games::tiles::Tiles;
use crate::platform::time::Instant;

const MOST_GAMES: u64 = 400;
const FEWEST_GAMES: u64 = 3;
const LONGEST_GAME: u64 = 10_000;
/// Enough for a search on tables to show its strength.
const THINKING: Duration = Duration::from_micros(50);
/// A higher score does not make up for a fall in the win rate of more than this.
const WINS_TO_SPARE: f64 = 0.1;

/// One spell of training, with its audition.
pub(super) struct Session<'a> {
    pub time: Duration,
    pub threads: usize,
    pub progress: &'a Progress,
}

impl Session<'_> {
    /// For a part of the progress.
    pub fn time_for(&self, span: &Range<f32>) -> Duration {
        let seconds = self.time.as_secs_f64() * f64::from(span.end - span.start);
        Duration::try_from_secs_f64(seconds).unwrap_or(self.time)
    }
}

/// False where training is sure to help: the built-in slide plays the game, for the points of its merges.
pub(super) fn is_in_doubt(network: &Network, engine: &Engine<Tiles>) -> bool {
    let has_doubtful_hook = [Hook::Slide, Hook::Score, Hook::Estimate]
        .into_iter()
        .any(|it| engine.defines(it));
    let is_slid = engine.game().setup().is_2048() && !engine.first_rules().headings().is_empty();
    matches!(network.model, Model::General(_)) && (has_doubtful_hook || !is_slid)
}

/// The last of `networks` plays the same seeds as the first, or as no network if it is alone, and must do better.
/// `span` is the part of the progress to fill.
pub(super) fn choose(
    pupil: &mut Pupil,
    mut networks: Vec<Network>,
    session: &Session,
    span: Range<f32>,
) -> Result<Option<Network>, Failure> {
    let Some(mut challenger) = networks.pop() else {
        return Ok(None);
    };
    challenger.is_trusted = true;
    let middle = span.start.midpoint(span.end);
    let mut play = |network: &mut Option<Network>, span: Range<f32>| {
        let plan = Plan {
            threads: session.threads,
            max_moves: LONGEST_GAME,
            ticks_per_move: usual_ticks_per_move(&pupil.engine),
            deadline: Instant::now().checked_add(session.time_for(&span)),
            ..Plan::new(Player::Ai(THINKING), MOST_GAMES)
        };
        pupil.knowledge.network = network.take();
        let tally = pupil.simulate(&plan, session.progress, span);
        *network = pupil.knowledge.network.take();
        tally.map_err(|mishap| mishap.failure)
    };
    let mut holder = networks.pop();
    let mut challenger = Some(challenger);
    let to_beat = play(&mut holder, span.start..middle)?;
    if beats(&play(&mut challenger, middle..span.end)?, &to_beat) {
        return Ok(challenger);
    }
    let set_aside = challenger.map(|network| Network {
        is_trusted: false,
        ..network
    });
    Ok(holder.or(set_aside))
}

fn beats(challenger: &Tally, holder: &Tally) -> bool {
    if challenger.games.min(holder.games) < FEWEST_GAMES {
        return false;
    }
    let more_wins = challenger.win_rate() - holder.win_rate();
    let scores_more = challenger.mean_score() > holder.mean_score();
    more_wins > WINS_TO_SPARE || scores_more && more_wins >= -WINS_TO_SPARE
}
