//! The scores and statistics of a 2048 rule set.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::app::games::tiles::levels::ranked_wins;
use crate::games::GameKind;
use crate::games::tiles::Best;
use crate::store::{Score, Scores};
use crate::ui::format::{duration, grouped};
use crate::ui::geometry::Rect;
use crate::ui::screens::{Ranking, ScoreSheet};
use crate::ui::widgets::{GAP, TextStyle, Ui};

const MOST_BARS: usize = 40;
/// Fewer bars than this are no wider.
const FEWEST_COLUMNS: usize = 12;

fn top_ten() -> Ranking {
    Ranking {
        title: tr!("top-ten"),
        heads: [tr!("score"), tr!("top-tile"), tr!("moves")],
        figures: |score| {
            let mark = if score.assisted { "*" } else { "" };
            [
                grouped(score.score) + mark,
                score.top_tile.to_string(),
                grouped(score.moves),
            ]
        },
    }
}

fn fewest_moves() -> Ranking {
    Ranking {
        title: tr!("fewest-moves"),
        heads: [tr!("moves"), tr!("score"), ""],
        figures: |win| {
            [
                grouped(win.moves_to_win()),
                grouped(win.score),
                String::new(),
            ]
        },
    }
}

fn highest_scores() -> Ranking {
    Ranking {
        title: tr!("highest-scores"),
        heads: [tr!("score"), tr!("moves"), ""],
        figures: |win| {
            [
                grouped(win.score),
                grouped(win.moves_to_win()),
                String::new(),
            ]
        },
    }
}

/// For a level, or for rules that ask for the fewest moves. Only wins count.
pub struct BestWins(pub Best);

impl ScoreSheet for BestWins {
    fn game(&self) -> GameKind {
        GameKind::Tiles
    }

    fn title(&self) -> &'static str {
        tr!("best-results")
    }

    fn show<'a>(&self, ui: &mut Ui, scores: &'a Scores, rows: &mut Rect) -> Option<&'a Score> {
        let wins = ranked_wins(scores, self.0);
        if wins.is_empty() {
            let note = tr!("win-without-help-result");
            ui.note(note, rows, ui.theme.muted_text);
            return None;
        }
        let ranking = match self.0 {
            Best::Moves => fewest_moves(),
            Best::Score => highest_scores(),
        };
        let chosen = ranking.show(ui, &wins, rows);
        ui.note(tr!("choose-result-watch"), rows, ui.theme.muted_text);
        chosen
    }
}

pub struct HighScores;

impl ScoreSheet for HighScores {
    fn game(&self) -> GameKind {
        GameKind::Tiles
    }

    fn title(&self) -> &'static str {
        tr!("scores")
    }

    fn show<'a>(&self, ui: &mut Ui, scores: &'a Scores, rows: &mut Rect) -> Option<&'a Score> {
        if scores.results.is_empty() {
            ui.note(tr!("no-games-yet-under"), rows, ui.theme.muted_text);
            return None;
        }
        let games = scores.players_games();
        show_totals(ui, &games, rows.take_top(54.0, GAP));
        ui.heading(tr!("recent-scores"), rows);
        show_chart(
            ui,
            &games[games.len().saturating_sub(MOST_BARS)..],
            rows.take_top(120.0, GAP),
        );
        let chosen = top_ten().show(ui, &best_first(scores), rows);
        let note = tr!("top-ten-note", best = scores.own_best());
        ui.note(&note, rows, ui.theme.muted_text);
        chosen
    }
}

/// Each game's highest result. One whose help is unknown keeps its place.
fn best_first(scores: &Scores) -> Vec<&Score> {
    let mut best: Vec<&Score> = scores
        .results
        .iter()
        .filter(|result| !result.is_ais())
        .collect();
    best.sort_by_key(|score| (Reverse(score.score), score.assisted));
    let mut seen = HashSet::new();
    best.retain(|score| seen.insert(&score.id));
    best
}

fn show_totals(ui: &mut Ui, games: &[&Score], row: Rect) {
    let total = |of: fn(&Score) -> u64| {
        games
            .iter()
            .map(|game| of(game))
            .fold(0, u64::saturating_add)
    };
    let wins = games.iter().filter(|game| game.won).count();
    let top_tile = games.iter().map(|game| game.top_tile).max().unwrap_or(0);
    let figures = [
        (tr!("games-played"), grouped(games.len() as u64)),
        (
            tr!("win-rate"),
            format!("{}%", 100 * wins / games.len().max(1)),
        ),
        (tr!("top-tile"), top_tile.to_string()),
        (tr!("moves"), grouped(total(|game| game.moves))),
        (tr!("time"), duration(total(|game| game.played_ms))),
    ];
    for ((label, value), rect) in figures.iter().zip(row.columns(figures.len(), GAP)) {
        ui.counter(label, value, rect);
    }
}

fn show_chart(ui: &mut Ui, games: &[&Score], panel: Rect) {
    let highest = games.iter().map(|game| game.score).fold(1, i64::max);
    ui.fill(panel, ui.corner(7.0), ui.theme.panel);
    let mut plot = panel.inset(12.0, 10.0);
    let mut axis = plot.take_left(52.0, GAP);
    let style = TextStyle::new(12.0, ui.theme.text).right().shrinking(0.6);
    ui.label(&grouped(highest), axis.take_top(12.0, 0.0), style);
    ui.label("0", axis.take_bottom(12.0, 0.0), style);
    for (game, mut column) in games
        .iter()
        .zip(plot.columns(games.len().max(FEWEST_COLUMNS), 3.0))
    {
        let height = (plot.h * game.score as f32 / highest as f32).max(2.0);
        let opacity = if game.assisted { 0.45 } else { 1.0 };
        ui.fill(
            column.take_bottom(height, 0.0),
            3.0,
            ui.theme.accent.faded(opacity),
        );
    }
}
