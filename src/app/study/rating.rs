//! How hard a set of rules is, judged by which players win under them.

use std::ops::Range;
use std::time::Duration;

use super::{DEFAULT_MAX_MOVES, Progress, Study, Subject, spare_cores};
use crate::ai::sim::{Plan, Player, Tally};
use crate::engine::Failure;
use crate::platform::time::Instant;
use crate::text::count;

const TIME: Duration = Duration::from_secs(9);
/// The least and the most that the AI thinks for a move, in seconds.
const THINKING: (f64, f64) = (0.0003, 0.003);
/// Fewer finished games than this say nothing when none is won.
const FEWEST_GAMES: u64 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    /// A word or two, such as "Hard".
    pub verdict: String,
    /// The figures behind it, in a sentence.
    pub detail: String,
}

/// Takes ten seconds at most. `None` when cancelled.
pub fn rate(subject: &Subject, progress: &Progress) -> Result<Option<Rating>, Failure> {
    let began = Instant::now();
    let study = Study::untrained(subject)?;
    let trial = |player, games, span: Range<f32>| {
        let plan = Plan {
            player,
            games,
            seed: 0,
            threads: spare_cores(),
            max_moves: DEFAULT_MAX_MOVES,
            ticks_per_move: study.usual_ticks_per_move(),
            stop_at_win: true,
            deadline: Some(began + TIME.mul_f32(span.end)),
        };
        study
            .simulate(&plan, progress, span)
            .map_err(|mishap| mishap.failure)
    };
    let random = trial(Player::Random, 2000, 0.0..0.08)?;
    let greedy = trial(Player::Greedy, 400, 0.08..0.2)?;
    // The AI lasts about five times as long as greedy play, and should have time for some twenty games.
    let moves = if greedy.games == 0 {
        f64::MAX
    } else {
        20.0 * 5.0 * greedy.per_game(greedy.moves).max(1.0)
    };
    let thinking = (TIME.as_secs_f64() / moves).clamp(THINKING.0, THINKING.1);
    let tallies = [
        random,
        greedy,
        trial(Player::Ai(Duration::from_secs_f64(thinking)), 50, 0.2..1.0)?,
    ];
    let rating = Rating {
        verdict: verdict(&tallies).into(),
        detail: detail(&tallies),
    };
    Ok((!progress.is_cancelled()).then_some(rating))
}

fn verdict([random, greedy, ai]: &[Tally; 3]) -> &'static str {
    let best = ai.win_rate().max(greedy.win_rate());
    match () {
        () if random.win_rate() >= 0.5 => "Trivial",
        () if random.win_rate().max(greedy.win_rate()) >= 0.1 => "Easy",
        () if best >= 0.7 => "Moderate",
        () if best >= 0.25 => "Hard",
        () if random.wins + greedy.wins + ai.wins > 0 => "Very hard",
        () if ai.games - ai.unfinished < FEWEST_GAMES => "Too long to rate",
        () => "No win found",
    }
}

fn detail([random, greedy, ai]: &[Tally; 3]) -> String {
    let record = |who: &str, tally: &Tally| match tally.games {
        0 => format!("{who} finished no game in time"),
        games => format!(
            "{who} won {} of {}",
            tally.wins,
            count(games as usize, "game", "games")
        ),
    };
    format!(
        "{}, {} and {}.",
        record("A quick AI", ai),
        record("greedy play", greedy),
        record("random play", random)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_verdict_follows_the_weakest_player_that_wins() {
        let judge = |wins: [u64; 3]| {
            verdict(&wins.map(|wins| {
                let mut tally = Tally::default();
                (tally.games, tally.wins) = (100, wins);
                tally
            }))
        };
        let cases = [
            [60, 90, 100],
            [1, 30, 100],
            [0, 0, 90],
            [0, 0, 40],
            [0, 0, 2],
            [0, 0, 0],
        ];
        assert_eq!(
            cases.map(judge),
            [
                "Trivial",
                "Easy",
                "Moderate",
                "Hard",
                "Very hard",
                "No win found"
            ]
        );
        assert_eq!(verdict(&Default::default()), "Too long to rate");
    }
}
