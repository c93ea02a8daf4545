//! How hard a set of rules is, judged by which players win under them.

use std::ops::Range;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::simulation::Study;
use super::subject::Subject;
use super::training::spare_cores;
use crate::ai::Progress;
use crate::ai::sim::{Plan, Player, Tally};
use crate::engine::Failure;
use crate::platform::time::Instant;
use crate::text::count;

const TIME: Duration = Duration::from_secs(9);
const LEAST_THINKING: Duration = Duration::from_micros(300);
const MOST_THINKING: Duration = Duration::from_millis(3);
/// Fewer finished games than this say nothing when none is won.
const FEWEST_GAMES: u64 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// A word or two, such as "Hard".
    pub verdict: String,
    /// The figures behind it, in a sentence.
    pub detail: String,
}

/// How each player did.
#[derive(Default)]
struct Trials {
    random: Tally,
    greedy: Tally,
    ai: Tally,
}

/// Takes ten seconds at most. `None` when cancelled.
pub fn rate(subject: &Subject, progress: &Progress) -> Result<Option<Rating>, Failure> {
    let began = Instant::now();
    let study = Study::untrained(subject)?;
    let trial = |player, games, share_of_time: Range<f32>| {
        let plan = Plan {
            threads: spare_cores(),
            ticks_per_move: study.usual_ticks_per_move(),
            stop_at_win: true,
            deadline: Some(began + TIME.mul_f32(share_of_time.end)),
            ..Plan::new(player, games)
        };
        study
            .simulate(&plan, progress, share_of_time)
            .map_err(|mishap| mishap.failure)
    };
    let random = trial(Player::Random, 2000, 0.0..0.08)?;
    let greedy = trial(Player::Greedy, 400, 0.08..0.2)?;
    let ai = trial(Player::Ai(thinking_time(&greedy)), 50, 0.2..1.0)?;
    if progress.is_cancelled() {
        return Ok(None);
    }
    let trials = Trials { random, greedy, ai };
    Ok(Some(Rating {
        verdict: trials.verdict().into(),
        detail: trials.detail(),
    }))
}

/// The AI lasts about five times as long as greedy play, and should have time for some twenty games.
fn thinking_time(greedy: &Tally) -> Duration {
    if greedy.games == 0 {
        return LEAST_THINKING;
    }
    let moves = 20.0 * 5.0 * greedy.per_game(greedy.turns()).max(1.0);
    TIME.div_f64(moves).clamp(LEAST_THINKING, MOST_THINKING)
}

impl Trials {
    fn verdict(&self) -> &'static str {
        let Self { random, greedy, ai } = self;
        let best = ai.win_rate().max(greedy.win_rate());
        if random.win_rate() >= 0.5 {
            "Trivial"
        } else if random.win_rate().max(greedy.win_rate()) >= 0.1 {
            "Easy"
        } else if best >= 0.7 {
            "Moderate"
        } else if best >= 0.25 {
            "Hard"
        } else if random.wins + greedy.wins + ai.wins > 0 {
            "Very hard"
        } else if ai.games - ai.unfinished < FEWEST_GAMES {
            "Too long to rate"
        } else {
            "No win found"
        }
    }

    fn detail(&self) -> String {
        let record = |who: &str, tally: &Tally| match tally.games {
            0 => format!("{who} finished no game in time"),
            games => format!(
                "{who} won {} of {}",
                tally.wins,
                count(games as usize, "game", "games")
            ),
        };
        let ai = record("A quick AI", &self.ai);
        let greedy = record("greedy play", &self.greedy);
        let random = record("random play", &self.random);
        format!("{ai}, {greedy} and {random}.")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of_a_hundred(wins: u64) -> Tally {
        let mut tally = Tally::default();
        tally.games = 100;
        tally.wins = wins;
        tally
    }

    #[test]
    fn the_verdict_follows_the_weakest_player_that_wins() {
        let cases = [
            ([60, 90, 100], "Trivial"),
            ([1, 30, 100], "Easy"),
            ([0, 0, 90], "Moderate"),
            ([0, 0, 40], "Hard"),
            ([0, 0, 2], "Very hard"),
            ([0, 0, 0], "No win found"),
        ];
        for (wins, verdict) in cases {
            let [random, greedy, ai] = wins.map(of_a_hundred);
            assert_eq!(Trials { random, greedy, ai }.verdict(), verdict);
        }
        assert_eq!(Trials::default().verdict(), "Too long to rate");
    }
}
