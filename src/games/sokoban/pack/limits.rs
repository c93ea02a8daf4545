//! Turns boards and move lists into entries, and keeps a file as a whole within the limits.

use std::sync::Arc;

use super::contents::Entry;
use super::expand::PlainBoard;
use crate::board::Step;
use crate::board::notation::{self, NotationError};
use crate::games::sokoban::level::{Level, map_from_rows};

const MAX_LEVELS: usize = 100_000;
const MAX_SQUARES: usize = 20_000_000;
const MAX_STORED_MOVES: usize = 20_000_000;

/// What a file has expanded to so far. Its methods fail when the file as a whole passes a limit.
#[derive(Default)]
pub struct Totals {
    levels: usize,
    squares: usize,
    moves: usize,
}

impl Totals {
    /// `rows` are separated by line ends or `|`.
    pub fn entry(&mut self, rows: &str) -> Result<Entry, String> {
        let mut board = PlainBoard::default();
        let map = board
            .add_rows(rows)
            .and_then(|()| map_from_rows(&board.tidy_rows()).map_err(|error| error.to_string()));
        // A board that is refused has cost time too.
        let map_squares = map.as_ref().map_or(0, |map| map.cells().len());
        self.add_level(map_squares.max(board.length()))?;
        let level = map.and_then(|map| Level::new(map).map_err(|error| error.to_string()));
        Ok(match level {
            Ok(level) => Entry::new(Arc::new(level)),
            Err(reason) => Entry::broken(reason, rows),
        })
    }

    fn add_level(&mut self, squares: usize) -> Result<(), String> {
        self.levels += 1;
        self.squares += squares;
        if self.levels > MAX_LEVELS {
            return Err("it holds more than the limit of 100,000 levels".into());
        }
        if self.squares > MAX_SQUARES {
            return Err("its levels add up to more than the limit of 20 million squares".into());
        }
        Ok(())
    }

    /// Adds `lurd` to the entry's solutions. Returns false when it is not a list of moves.
    pub fn add_solution(&mut self, entry: &mut Entry, lurd: &str) -> Result<bool, String> {
        // A count may be split across lines, and `*` marks where a saved game stood.
        let lurd = lurd.replace(|c: char| c.is_whitespace() || c == '*', "");
        let is_notation = |c: char| "lurdLURD()".contains(c) || c.is_ascii_digit();
        if !lurd.chars().all(is_notation) {
            return Ok(false);
        }
        let steps = match notation::parse_steps(&lurd) {
            Ok(steps) if !steps.is_empty() => steps,
            Err(error @ (NotationError::TooLong | NotationError::TooDeep)) => {
                if entry.level.is_ok() {
                    entry.broken_rows = entry.rows().join("\n");
                    entry.level = Err(format!("a stored solution is refused: {error}"));
                }
                return Ok(true);
            }
            _ => return Ok(false),
        };
        self.moves += steps.len();
        if self.moves > MAX_STORED_MOVES {
            return Err("its solutions add up to more than the limit of 20 million steps".into());
        }
        entry
            .solutions
            .push(steps.iter().filter_map(Step::direction).collect());
        Ok(true)
    }
}
