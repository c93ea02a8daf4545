//! What `sim` prints.

use std::time::Duration;

use indicatif::HumanCount;
use serde_json::{Map, Value as Json, json};

use super::answers_report;
use super::table::percent;
use crate::ai::sim::{Plan, Player, Tally};
use crate::app::study::Learnt;
use crate::text::count;

const BAR_WIDTH: f64 = 40.0;
const SCORE_BARS: u32 = 12;
const MOST_TILE_BARS: usize = 12;

pub struct SimReport {
    pub plan: Plan,
    pub tally: Tally,
    pub time: Duration,
    /// `None` without training.
    pub learnt: Option<Learnt>,
}

/// Something that the figures should be read with.
pub struct Remark {
    heading: &'static str,
    pub text: String,
}

struct Bar {
    label: String,
    /// Of all games.
    share: f64,
}

impl SimReport {
    fn player_name(&self) -> &'static str {
        match self.plan.player {
            Player::Random => "random",
            Player::Greedy => "greedy",
            Player::Ai(_) => "ai",
        }
    }

    fn moves_per_second(&self) -> f64 {
        self.tally.turns() as f64 / self.time.max(Duration::from_nanos(1)).as_secs_f64()
    }

    /// In rules that have nothing but actions, those are the moves.
    pub fn mean_moves(&self) -> f64 {
        let tally = &self.tally;
        if tally.moves == 0 {
            tally.per_game(tally.actions)
        } else {
            tally.per_game(tally.moves)
        }
    }

    fn moves_line(&self) -> String {
        let tally = &self.tally;
        let line = format!("Moves     {:.1} a game", self.mean_moves());
        if tally.actions == 0 {
            line
        } else if tally.moves == 0 {
            format!("{line}, all of them actions")
        } else {
            format!("{line}, and {:.1} actions", tally.per_game(tally.actions))
        }
    }

    pub fn json(&self) -> Json {
        let tally = &self.tally;
        let mut reached = Map::new();
        for (tile, share) in tally.reached() {
            reached.insert(tile.to_string(), json!(share));
        }
        let mut histogram = Vec::new();
        for (scores, games) in tally.histogram(SCORE_BARS) {
            histogram.push(json!({ "from": scores.start(), "to": scores.end(), "games": games }));
        }
        let [lowest, median, highest] = tally.score_range();
        json!({
            "player": self.player_name(),
            "seed": self.plan.seed,
            "games": tally.games,
            "unfinished": tally.unfinished,
            "win_rate": tally.win_rate(),
            "win_rate_interval": tally.winning().interval(),
            "mean_score": tally.mean_score(),
            "mean_score_margin": tally.score_margin(),
            "min_score": lowest,
            "median_score": median,
            "max_score": highest,
            "mean_moves": self.mean_moves(),
            "mean_actions": tally.per_game(tally.actions),
            "reached": reached,
            "histogram": histogram,
            "moves_per_second": self.moves_per_second().round(),
            "training_used": self.learnt.map(|it| it == Learnt::Used),
            "questions": answers_report::json(&tally.answers),
        })
    }

    pub fn title(&self) -> String {
        let games = count(self.tally.games as usize, "game", "games");
        format!(
            "{games}, player {}, seed {}",
            self.player_name(),
            self.plan.seed
        )
    }

    pub fn remarks(&self) -> Vec<Remark> {
        let mut remarks = Vec::new();
        let mut add = |heading, text: String| remarks.push(Remark { heading, text });
        if self.tally.unfinished > 0 {
            let stopped = count(self.tally.unfinished as usize, "game", "games");
            add(
                "Stopped",
                format!(
                    "{stopped} unfinished at --max-moves {}",
                    self.plan.max_moves
                ),
            );
        }
        if self.tally.blind_turns > 0 {
            let turns = count(self.tally.blind_turns as usize, "move", "moves");
            add(
                "Blind",
                format!("{turns} made at random, because a mod's `imagine` offered no guess"),
            );
        }
        if self.learnt == Some(Learnt::SetAside) {
            add(
                "Training",
                "not used, because the AI has not yet played better with it; a longer --train may"
                    .into(),
            );
        }
        remarks
    }

    pub fn lines(&self) -> Vec<String> {
        let tally = &self.tally;
        let interval = tally.winning().interval();
        let [lowest, median, highest] = tally.score_range();
        let mut lines = vec![
            self.title(),
            String::new(),
            format!(
                "Win rate  {} (95% confidence: {} to {})",
                percent(tally.win_rate()),
                percent(interval.low),
                percent(interval.high)
            ),
            format!(
                "Score     mean {:.0} ± {:.0}, median {median}, from {lowest} to {highest}",
                tally.mean_score(),
                tally.score_margin()
            ),
            self.moves_line(),
            format!(
                "Speed     {} moves a second",
                HumanCount(self.moves_per_second() as u64)
            ),
        ];
        for Remark { heading, text } in self.remarks() {
            lines.push(format!("{heading:<9} {text}"));
        }
        lines.extend(chart("Scores", &self.score_bars()));
        lines.extend(chart("Top tile at least", &self.tile_bars()));
        lines.extend(answers_report::lines(&tally.answers));
        lines
    }

    fn score_bars(&self) -> Vec<Bar> {
        let mut bars = Vec::new();
        for (scores, games) in self.tally.histogram(SCORE_BARS) {
            let label = match scores.into_inner() {
                (least, most) if least == most => least.to_string(),
                (least, most) => format!("{least} to {most}"),
            };
            bars.push(Bar {
                label,
                share: self.tally.per_game(games),
            });
        }
        bars
    }

    fn tile_bars(&self) -> Vec<Bar> {
        let reached = self.tally.reached();
        // Of the tiles that every game reached, only the highest says anything.
        let first = reached
            .iter()
            .rposition(|&(_, share)| share == 1.0)
            .unwrap_or(0);
        let stride = (reached.len() - first).div_ceil(MOST_TILE_BARS).max(1);
        // Counted from the top, so that the highest tile is always shown.
        let shown = reached[first..].iter().rev().step_by(stride).rev();
        shown
            .map(|&(tile, share)| Bar {
                label: tile.to_string(),
                share,
            })
            .collect()
    }
}

fn chart(title: &str, bars: &[Bar]) -> Vec<String> {
    if bars.is_empty() {
        return Vec::new();
    }
    let width = bars.iter().map(|bar| bar.label.len()).max().unwrap_or(0);
    let longest = bars
        .iter()
        .map(|bar| bar.share)
        .fold(f64::MIN_POSITIVE, f64::max);
    let mut lines = vec![String::new(), title.to_owned()];
    for Bar { label, share } in bars {
        let blocks = "█".repeat((share / longest * BAR_WIDTH).round() as usize);
        let line = format!("  {label:>width$} {:>7} {blocks}", percent(*share));
        lines.push(line.trim_end().to_owned());
    }
    lines
}
