//! Undoes double spacing, which mail and web pages put between the rows of a board.

use super::line_kind::has_pieces;
use super::lines::Line;
use crate::games::sokoban::pack::row::plain_text;

const FEWEST_ROWS: usize = 3;

/// Takes the empty lines out of spaced boards. Where the whole file is spaced, its text loses them too.
pub fn close_spacing(lines: &mut [Line]) {
    let gaps = lines.iter().skip(1).map(|line| line.blanks);
    let spacing_of_file = gaps.min().unwrap_or(0);
    let are_lone: Vec<bool> = (0..lines.len())
        .map(|index| is_lone_row(lines, index))
        .collect();
    let mut start = 0;
    let mut has_spaced_board = false;
    for run in are_lone.chunk_by(|upper, lower| upper == lower) {
        if run[0] {
            has_spaced_board |= close_run(&mut lines[start..start + run.len()]);
        }
        start += run.len();
    }
    if has_spaced_board {
        for line in lines {
            line.blanks = line.blanks.saturating_sub(spacing_of_file);
        }
    }
}

/// Whether a line may be a single row, and no other row touches it.
fn is_lone_row(lines: &[Line], index: usize) -> bool {
    let line = &lines[index];
    let touches_upper = index > 0 && line.blanks == 0 && lines[index - 1].kind.is_row();
    let touches_lower = lines
        .get(index + 1)
        .is_some_and(|lower| lower.blanks == 0 && lower.kind.is_row());
    let has_many_rows = line.text.trim_end().trim_end_matches('|').contains('|');
    line.kind.may_be_row() && !touches_upper && !touches_lower && !has_many_rows
}

/// The narrowest gaps are those within boards. Returns false if the rows are only ornaments.
fn close_run(rows: &mut [Line]) -> bool {
    let is_filled = |row: &Line| has_pieces(&row.sketch);
    let has_wall = |row: &Line| plain_text(&row.sketch).contains('#');
    if rows.len() < FEWEST_ROWS || !rows.iter().any(is_filled) || !rows.iter().any(has_wall) {
        return false;
    }
    let spacing = rows[1..].iter().map(|row| row.blanks).min();
    for row in &mut rows[1..] {
        if Some(row.blanks) == spacing {
            row.blanks = 0;
        }
    }
    true
}
