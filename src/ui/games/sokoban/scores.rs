//! The best results on a Sokoban level.

use crate::games::GameKind;
use crate::store::{Score, Scores};
use crate::ui::format::grouped;
use crate::ui::geometry::Rect;
use crate::ui::screens::{Ranking, ScoreSheet};
use crate::ui::widgets::Ui;

pub struct BestResults;

impl ScoreSheet for BestResults {
    fn game(&self) -> GameKind {
        GameKind::Sokoban
    }

    fn title(&self) -> &'static str {
        tr!("best-results")
    }

    fn show<'a>(&self, ui: &mut Ui, scores: &'a Scores, rows: &mut Rect) -> Option<&'a Score> {
        let by_moves = scores.wins_by_moves();
        if by_moves.is_empty() {
            let note = tr!("solve-level-without-solvers");
            ui.note(note, rows, ui.theme.muted_text);
            return None;
        }
        let chosen_above = ranking(tr!("fewest-moves")).show(ui, &by_moves, rows);
        let chosen_below = ranking(tr!("fewest-pushes")).show(ui, &scores.wins_by_pushes(), rows);
        ui.note(tr!("choose-result-watch"), rows, ui.theme.muted_text);
        chosen_above.or(chosen_below)
    }
}

fn ranking(title: &'static str) -> Ranking {
    Ranking {
        title,
        heads: [tr!("moves"), tr!("pushes"), ""],
        figures: |score| [grouped(score.moves), grouped(score.pushes), String::new()],
    }
}
