//! What a player copies to show to others, and pastes from them.

use super::context::{Context, Request};
use super::format::sentence;
use super::format::{moves, points};
use super::words::{rule_set_name, said};
use crate::app::code;
use crate::app::contests::{Contest, Measure};
use crate::app::medal::Medal;
use crate::store::Score;

/// The length of the bar that leads up to gold.
const SQUARES: i64 = 8;

/// The error is for the player.
pub fn play_code(text: &str, cx: &mut Context) -> Result<(), String> {
    if text.trim().is_empty() {
        return Err(tr!("no-code-play-copy").into());
    }
    let deal =
        code::read(text, cx.workspace()).map_err(|why| sentence(said(&format!("{why:#}"))))?;
    cx.ask(Request::PlayDeal(Box::new(deal)));
    Ok(())
}

/// What a medal takes, or what a result came to.
pub fn figure(measure: Measure, figure: i64) -> String {
    match measure {
        Measure::Score => points(figure),
        Measure::Moves => moves(figure),
    }
}

/// `1,200 points in 80 moves`, or only the moves in a game without points.
pub fn result_in_words(result: &Score) -> String {
    let moves = moves(result.moves);
    let words = match result.score {
        0 => moves,
        score => tr!("result", points = points(score), moves = moves),
    };
    match (result.assisted, result.is_ais()) {
        (false, _) => words,
        (true, false) => tr!("result-with-help", result = words),
        (true, true) => tr!("result-by-ai", result = words),
    }
}

/// A few lines for a chat. They give nothing away. `tries` and `streak` are told if they are above 1.
pub fn contest_result(contest: &Contest, result: &Score, tries: usize, streak: usize) -> String {
    let challenge = &contest.challenge;
    let medal = match challenge.medal_for(result) {
        Some(Medal::Gold) => " 🥇",
        Some(Medal::Silver) => " 🥈",
        Some(Medal::Bronze) => " 🥉",
        None => "",
    };
    let gold = i128::from(challenge.mark(Medal::Gold).max(1));
    let filled = match (challenge.measure, challenge.measure.of(result)) {
        (_, None) => 0,
        (Measure::Score, Some(score)) => i128::from(SQUARES) * i128::from(score) / gold,
        (Measure::Moves, Some(moves)) => i128::from(SQUARES) * gold / i128::from(moves.max(1)),
    };
    let bar: String = (0..SQUARES)
        .map(|square| {
            if i128::from(square) < filled {
                '🟨'
            } else {
                '⬜'
            }
        })
        .collect();
    let mut facts = vec![result_in_words(result)];
    if result.top_tile > 0 {
        facts.push(tr!("result-top-tile", tile = result.top_tile.to_string()));
    }
    if tries > 1 {
        facts.push(tr!("result-tries", count = tries));
    }
    let mut lines = vec![
        format!("Tilewright · {}", rule_set_name(&contest.set().label)),
        format!("{bar}{medal}"),
        facts.join(" · "),
    ];
    if streak > 1 {
        lines.push(format!("🔥 {}", tr!("result-streak", count = streak)));
    }
    lines.join("\n")
}
