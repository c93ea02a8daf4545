//! Scores and statistics of a 2048 rule set, or the best results on a Sokoban level.

use super::page;
use super::replay::open_stored;
use crate::catalog::GameKind;
use crate::store::{Score, Scores};
use crate::ui::context::{Context, Screen};
use crate::ui::format::{ago, duration, grouped};
use crate::ui::geometry::Rect;
use crate::ui::widgets::{GAP, ROW, Style, Ui};

const TOP: usize = 10;
const PLOTTED: usize = 40;

pub struct ScoreTable {
    game: GameKind,
    /// By rule set. The one in play comes first.
    sets: Vec<(String, Scores)>,
    shown: usize,
}

/// The results of every 2048 rule set that has any.
pub(super) fn merge_sets(cx: &Context) -> Vec<(String, Scores)> {
    let keys = cx
        .store
        .sets()
        .into_iter()
        .filter(|key| key.starts_with(GameKind::Merge.name()));
    let mut sets: Vec<_> = keys
        .map(|key| (cx.store.scores(&key).value, key))
        .map(|(scores, key)| (key, scores))
        .collect();
    sets.retain(|(_, scores)| !scores.results.is_empty());
    sets.sort_by(|a, b| a.1.label.cmp(&b.1.label));
    sets
}

/// One line of a table: each cell's text and share of the width. The first is on the left, the rest on the right.
fn cells(ui: &mut Ui, cells: &[(String, f32)], rect: Rect, style: Style) {
    let mut inner = rect.inset(12.0, 0.0);
    let width = inner.w;
    for (at, (text, share)) in cells.iter().enumerate() {
        ui.label(
            text,
            inner.take_left(width * share, 0.0),
            if at == 0 { style } else { style.right() }.shrinking(0.8),
        );
    }
}

impl ScoreTable {
    pub fn new(game: GameKind, own: (String, Scores), cx: &Context) -> Self {
        let mut sets = if game == GameKind::Merge {
            merge_sets(cx)
        } else {
            Vec::new()
        };
        sets.retain(|(key, _)| *key != own.0);
        sets.insert(0, own);
        Self {
            game,
            sets,
            shown: 0,
        }
    }

    fn show_table(
        &self,
        ui: &mut Ui,
        cx: &mut Context,
        title: &str,
        results: &[&Score],
        rows: &mut Rect,
    ) {
        let (is_merge, shares) = (
            self.game == GameKind::Merge,
            [0.07, 0.22, 0.17, 0.15, 0.15, 0.24],
        );
        let line = |texts: [String; 6]| texts.into_iter().zip(shares).collect::<Vec<_>>();
        let heads = if is_merge {
            ["", "Score", "Top tile", "Moves", "Time", ""]
        } else {
            ["", "Moves", "Pushes", "", "Time", ""]
        };
        ui.heading(title, rows);
        cells(
            ui,
            &line(heads.map(String::from)),
            rows.take_top(20.0, 2.0),
            Style::bold(12.0, ui.theme.muted_text),
        );
        for (score, rank) in results.iter().take(TOP).zip(1..) {
            let rect = rows.take_top(32.0, 5.0);
            if ui.card(&format!("{title} {rank}"), rect).clicked {
                open_stored(cx, self.game, &self.sets[self.shown].0, &score.id);
            }
            let [a, b, c] = match is_merge {
                true => [
                    grouped(score.score) + if score.assisted { "*" } else { "" },
                    score.top_tile.to_string(),
                    grouped(score.moves),
                ],
                false => [grouped(score.moves), grouped(score.pushes), String::new()],
            };
            cells(
                ui,
                &line([
                    rank.to_string(),
                    a,
                    b,
                    c,
                    duration(score.played_ms),
                    ago(score.at),
                ]),
                rect,
                Style::new(15.0, ui.theme.text),
            );
        }
    }

    fn show_statistics(ui: &mut Ui, scores: &Scores, rows: &mut Rect) {
        let games = scores.games();
        let total = |of: fn(&Score) -> u64| {
            games
                .iter()
                .fold(0_u64, |sum, game| sum.saturating_add(of(game)))
        };
        let figures = [
            ("Games", grouped(games.len() as u64)),
            (
                "Win rate",
                format!(
                    "{}%",
                    100 * total(|game| game.won.into()) / games.len().max(1) as u64
                ),
            ),
            (
                "Top tile",
                games
                    .iter()
                    .map(|game| game.top_tile)
                    .max()
                    .unwrap_or(0)
                    .to_string(),
            ),
            ("Moves", grouped(total(|game| game.moves))),
            ("Time", duration(total(|game| game.played_ms))),
        ];
        figures
            .iter()
            .zip(rows.take_top(54.0, GAP).columns(5, GAP))
            .for_each(|((label, value), rect)| ui.counter(label, value, rect));

        ui.heading("Recent scores", rows);
        let (recent, panel) = (
            &games[games.len().saturating_sub(PLOTTED)..],
            rows.take_top(120.0, GAP),
        );
        let highest = recent
            .iter()
            .map(|game| game.score)
            .max()
            .unwrap_or(0)
            .max(1);
        ui.fill(panel, 7.0, ui.theme.panel);
        let mut plot = panel.inset(12.0, 10.0);
        let (mut axis, style) = (
            plot.take_left(52.0, GAP),
            Style::new(12.0, ui.theme.text).right().shrinking(0.6),
        );
        ui.label(&grouped(highest), axis.take_top(12.0, 0.0), style);
        ui.label("0", axis.take_bottom(12.0, 0.0), style);
        for (game, mut column) in recent.iter().zip(plot.columns(recent.len().max(12), 3.0)) {
            let bar =
                column.take_bottom((plot.h * game.score as f32 / highest as f32).max(2.0), 0.0);
            ui.fill(
                bar,
                3.0,
                ui.theme
                    .accent
                    .faded(if game.assisted { 0.45 } else { 1.0 }),
            );
        }
    }
}

impl Screen for ScoreTable {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut view = page(
            ui,
            cx,
            if self.game == GameKind::Merge {
                "Scores"
            } else {
                "Best results"
            },
        );
        let (label, row) = (
            &self.sets[self.shown].1.label,
            view.take_top(ROW, GAP + 4.0),
        );
        if self.sets.len() == 1 {
            ui.label(label, row, Style::bold(18.0, ui.theme.muted_text));
        } else if let Some(by) = ui.stepper("Rule set", "", label, row) {
            self.shown = (self.shown as i32 + by).rem_euclid(self.sets.len() as i32) as usize;
        }
        ui.focus_first(if self.sets.len() == 1 {
            "Back"
        } else {
            "Rule set"
        });
        let (scores, muted) = (&self.sets[self.shown].1, ui.theme.muted_text);
        ui.scroll("scores", view, |ui, rows| match self.game {
            GameKind::Merge if scores.results.is_empty() => ui.note("No games yet under these rules.", rows, muted),
            GameKind::Merge => {
                Self::show_statistics(ui, scores, rows);
                let mut best: Vec<&Score> = scores.results.iter().collect();
                best.sort_by_key(|score| (std::cmp::Reverse(score.score), score.assisted));
                let mut seen = std::collections::HashSet::new();
                best.retain(|score| seen.insert(&score.id));
                self.show_table(ui, cx, "Top ten", &best, rows);
                let own = grouped(scores.best(false));
                ui.note(&format!("Choose a game to watch it. * had help: undo, a hint, autoplay or a reload. Your best without help is {own}."), rows, muted);
            }
            GameKind::Sokoban if scores.solutions(false).is_empty() => {
                ui.note("Solve this level without the solver's help, and the result appears here.", rows, muted);
            }
            GameKind::Sokoban => {
                self.show_table(ui, cx, "Fewest moves", &scores.solutions(false), rows);
                self.show_table(ui, cx, "Fewest pushes", &scores.solutions(true), rows);
                ui.note("Choose a result to watch it.", rows, muted);
            }
        });
    }
}
