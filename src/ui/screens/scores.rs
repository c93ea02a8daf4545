//! The results of one rule set at a time. Each game says how its own are shown.

use super::page::page;
use crate::app::{SetScores, StoredGame};
use crate::games::GameKind;
use crate::store::{Score, Scores};
use crate::ui::context::{Context, Request, Screen};
use crate::ui::format::{ago, duration};
use crate::ui::geometry::Rect;
use crate::ui::widgets::{GAP, ROW, TextStyle, Ui};
use crate::ui::words::rule_set_name;

const TOP: usize = 10;
/// Each column's share of the width: the rank, the game's three figures, the time and the date.
const SHARES: [f32; 6] = [0.07, 0.22, 0.17, 0.15, 0.15, 0.24];
const STEPPER: &str = "Rule set";

/// How a game shows its results.
pub trait ScoreSheet {
    fn game(&self) -> GameKind;

    fn title(&self) -> &'static str;

    /// Returns the result that was chosen.
    fn show<'a>(&self, ui: &mut Ui, scores: &'a Scores, rows: &mut Rect) -> Option<&'a Score>;
}

pub struct ScoresScreen {
    sheet: &'static dyn ScoreSheet,
    /// The one in play comes first.
    sets: Vec<SetScores>,
    shown: usize,
}

impl ScoresScreen {
    /// The player can leaf from `in_play` through `sets`.
    pub fn new(
        sheet: &'static dyn ScoreSheet,
        in_play: SetScores,
        mut sets: Vec<SetScores>,
    ) -> Self {
        sets.retain(|set| set.key != in_play.key);
        sets.insert(0, in_play);
        Self {
            sheet,
            sets,
            shown: 0,
        }
    }

    fn show_set_name(&mut self, ui: &mut Ui, row: Rect) {
        let label = &rule_set_name(&self.sets[self.shown].scores.label);
        if self.sets.len() == 1 {
            ui.label(label, row, TextStyle::bold(18.0, ui.theme.muted_text));
            ui.focus_first(tr!("back"));
            return;
        }
        if let Some(by) = ui.stepper(STEPPER, "", label, row) {
            self.shown = (self.shown as i32 + by).rem_euclid(self.sets.len() as i32) as usize;
        }
        ui.focus_first(STEPPER);
    }
}

impl Screen for ScoresScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut view = page(ui, cx, self.sheet.title());
        self.show_set_name(ui, view.take_top(ROW, GAP + 4.0));
        let set = &self.sets[self.shown];
        ui.scroll("scores", view, |ui, rows| {
            if let Some(chosen) = self.sheet.show(ui, &set.scores, rows) {
                let stored = StoredGame {
                    game: self.sheet.game(),
                    set: set.key.clone(),
                    id: chosen.id.clone(),
                };
                cx.ask(Request::Watch(stored));
            }
        });
    }
}

/// A table of the ten best results.
pub struct Ranking {
    pub title: &'static str,
    pub heads: [&'static str; 3],
    /// What goes under each head.
    pub figures: fn(&Score) -> [String; 3],
}

impl Ranking {
    /// `results` has the best first. Returns the one that was chosen.
    pub fn show<'a>(
        &self,
        ui: &mut Ui,
        results: &[&'a Score],
        rows: &mut Rect,
    ) -> Option<&'a Score> {
        ui.heading(self.title, rows);
        let [first, second, third] = self.heads;
        let head_style = TextStyle::bold(12.0, ui.theme.muted_text);
        show_line(
            ui,
            ["", first, second, third, tr!("time"), ""],
            rows.take_top(20.0, 2.0),
            head_style,
        );

        let mut chosen = None;
        for (rank, &score) in (1..=TOP).zip(results) {
            let rect = rows.take_top(32.0, 5.0);
            if ui.card(&format!("{} {rank}", self.title), rect).clicked {
                chosen = Some(score);
            }
            let [first, second, third] = (self.figures)(score);
            let texts = [
                rank.to_string(),
                first,
                second,
                third,
                duration(score.played_ms),
                ago(score.at),
            ];
            show_line(ui, texts, rect, TextStyle::new(15.0, ui.theme.text));
        }
        chosen
    }
}

/// The first text is on the left of its column, and the rest on the right.
fn show_line(ui: &mut Ui, texts: [impl AsRef<str>; 6], rect: Rect, style: TextStyle) {
    let mut inner = rect.inset(12.0, 0.0);
    let width = inner.w;
    for (column, (text, share)) in texts.iter().zip(SHARES).enumerate() {
        let style = if column == 0 { style } else { style.right() };
        ui.label(
            text.as_ref(),
            inner.take_left(width * share, 0.0),
            style.shrinking(0.65),
        );
    }
}
