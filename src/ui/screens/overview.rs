//! The player's scores across every game, and how they have grown.

use super::exhibit::Exhibit;
use super::page::page;
use crate::app::contests::Measure;
use crate::app::overview::{Overview, PlayedSet, ProgressPoint};
use crate::ui::context::{Context, Request, Screen};
use crate::ui::format::{ago, duration, grouped};
use crate::ui::game_ui::FindUi;
use crate::ui::geometry::Rect;
use crate::ui::paint::Symbol;
use crate::ui::sharing::figure;
use crate::ui::widgets::{GAP, TextStyle, Ui};
use crate::ui::words::rule_set_name;

const MOST_BARS: usize = 48;
/// Fewer bars than this are no wider.
const FEWEST_COLUMNS: usize = 16;

pub struct OverviewScreen {
    find_ui: FindUi,
    overview: Overview,
    /// For each of its sets.
    lines: Vec<Line>,
}

struct Line {
    label: String,
    facts: String,
    best: String,
}

impl Line {
    fn of(played: &PlayedSet) -> Self {
        let scores = &played.set.scores;
        let games = scores.players_games();
        let last = games.last().map(|game| ago(game.at)).unwrap_or_default();
        let fewest = games.iter().filter_map(|game| game.won_in).min();
        Self {
            label: rule_set_name(&scores.label),
            facts: tr!(
                "games-won",
                games = tr!("count-games", count = games.len()),
                won = games.iter().filter(|game| game.won).count(),
                last = last
            ),
            best: fewest.map_or_else(
                || match scores.players_best() {
                    0 => "–".into(),
                    best => grouped(best),
                },
                |moves| figure(Measure::Moves, moves.cast_signed()),
            ),
        }
    }

    fn show(&self, ui: &mut Ui, mut rect: Rect) {
        let ink = ui.text_on_panel();
        ui.label(
            &self.best,
            rect.take_right(120.0, GAP),
            TextStyle::bold(20.0, ink).right().shrinking(0.5),
        );
        ui.label(
            &self.facts,
            rect.take_bottom(18.0, 0.0),
            TextStyle::new(13.0, ui.muted_on_panel()).shrinking(0.8),
        );
        ui.fitted(
            &self.label,
            rect,
            TextStyle::bold(16.0, ink).shrinking(0.65),
        );
    }
}

impl OverviewScreen {
    pub fn new(find_ui: FindUi, cx: &Context) -> Self {
        let overview = Overview::read(cx.library());
        Self {
            find_ui,
            lines: overview.sets.iter().map(Line::of).collect(),
            overview,
        }
    }

    fn show_totals(&self, ui: &mut Ui, row: Rect) {
        let it = &self.overview;
        let figures = [
            (tr!("games-played"), grouped(it.games as u64)),
            (tr!("wins"), grouped(it.wins as u64)),
            (tr!("challenges"), grouped(it.challenges as u64)),
            (tr!("streak"), grouped(it.streak as u64)),
            (tr!("time"), duration(it.played_ms)),
        ];
        for ((label, value), rect) in figures.iter().zip(row.columns(figures.len(), GAP)) {
            ui.counter(label, value, rect);
        }
    }

    fn show_sets(&self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
        for (index, (played, line)) in self.overview.sets.iter().zip(&self.lines).enumerate() {
            let rect = rows.take_top(58.0, GAP - 2.0);
            if !ui.is_near(rect) {
                continue;
            }
            if ui.card(&format!("rule set {index}"), rect).clicked
                && let Some(table) = (self.find_ui)(played.game).score_page(played.set.clone())
            {
                cx.ask(Request::Push(table));
            }
            line.show(ui, rect.inset(12.0, 6.0));
        }
    }

    fn show_levels(&self, ui: &mut Ui, cx: &Context, rows: &mut Rect) {
        let solved = self.overview.levels.iter().map(|it| {
            format!(
                "{} {}",
                Exhibit::of_game(it.game, self.find_ui, cx.workspace()).title,
                it.count
            )
        });
        let solved: Vec<String> = solved.collect();
        if !solved.is_empty() {
            ui.heading(tr!("levels-solved-short"), rows);
            ui.note(&solved.join(" · "), rows, ui.theme.text);
        }
    }
}

impl Screen for OverviewScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let view = page(ui, cx, tr!("your-scores"));
        ui.focus_first(if self.lines.is_empty() {
            tr!("back")
        } else {
            "rule set 0"
        });
        ui.scroll("overview", view, |ui, rows| {
            self.show_totals(ui, rows.take_top(54.0, GAP));
            ui.heading(tr!("progress"), rows);
            let progress = &self.overview.progress;
            show_chart(
                ui,
                &progress[progress.len().saturating_sub(MOST_BARS)..],
                rows.take_top(130.0, GAP / 2.0),
            );
            ui.note(tr!("chart-key"), rows, ui.theme.muted_text);
            self.show_levels(ui, cx, rows);
            if !self.lines.is_empty() {
                ui.heading(tr!("your-best"), rows);
            }
            self.show_sets(ui, cx, rows);
        });
    }
}

fn show_chart(ui: &mut Ui, points: &[ProgressPoint], panel: Rect) {
    ui.fill(panel, ui.corner(7.0), ui.theme.panel);
    let style = TextStyle::new(12.0, ui.muted_on_panel());
    if points.is_empty() {
        return ui.fitted(
            tr!("finish-daily-game-two"),
            panel,
            TextStyle {
                size: 15.0,
                ..style
            }
            .centered(),
        );
    }
    let mut plot = panel.inset(12.0, 10.0);
    plot.take_top(12.0, 0.0);
    let axis = plot.take_left(34.0, GAP);
    for (label, height) in [
        (tr!("chart-best"), 1.0),
        (tr!("chart-half"), 0.5),
        ("0", 0.0),
    ] {
        let y = plot.bottom() - plot.h * height;
        ui.label(
            label,
            Rect::new(axis.x, y - 7.0, axis.w, 14.0),
            style.right().shrinking(0.6),
        );
        ui.fill(
            Rect::new(plot.x, y, plot.w, 1.0),
            0.0,
            ui.theme.muted_text.faded(0.25),
        );
    }
    for (point, mut column) in points
        .iter()
        .zip(plot.columns(points.len().max(FEWEST_COLUMNS), 3.0))
    {
        let bar = column.take_bottom((plot.h * point.share).max(2.0), 0.0);
        ui.fill(
            bar,
            3.0,
            if point.was_best {
                ui.theme.accent
            } else {
                ui.theme.muted_text.faded(0.7)
            },
        );
        if point.was_best {
            ui.symbol(
                Symbol::Sparkle,
                Rect::around((bar.center().0, bar.y - 9.0), 14.0, 14.0),
                ui.theme.accent,
            );
        }
    }
}
