//! Turns boards and move lists into entries, and keeps a file as a whole within the limits.

use std::sync::Arc;

use super::contents::Entry;
use super::expand::PlainBoard;
use super::row::Row;
use crate::board::Step;
use crate::board::notation::{self, NotationError};
use crate::games::sokoban::Symbols;
use crate::games::sokoban::level::{Level, LevelError};

const MAX_LEVELS: usize = 100_000;
const MAX_SQUARES: usize = 20_000_000;
const MAX_STORED_MOVES: usize = 20_000_000;
/// Finding where a damaged board ends takes up to three trials.
const MAX_TRIED_SQUARES: usize = 3 * MAX_SQUARES;

/// What a pack has expanded to so far. Its methods fail when the pack as a whole passes a limit.
#[derive(Default)]
pub struct Totals {
    /// Those that its boards may hold.
    symbols: Symbols,
    levels: usize,
    squares: usize,
    tried_squares: usize,
    moves: usize,
}

/// What came of reading a board.
struct Reading {
    level: Result<Level, String>,
    /// A board that is refused has cost time too.
    squares: usize,
}

impl Reading {
    fn of<'a>(rows: impl Iterator<Item = Row<'a>> + Clone, symbols: &Symbols) -> Self {
        let mut board = PlainBoard::default();
        let map = board.read(rows.clone(), symbols);
        let map_squares = map.as_ref().map_or(0, |map| map.cells().len());
        Self {
            level: map
                .and_then(|map| Level::new(map).map_err(|error| explain(&error, rows, symbols))),
            squares: map_squares.max(board.length()),
        }
    }
}

/// Looks for a slip of the finger that was read as something else, and led to `error`.
fn explain<'a>(
    error: &LevelError,
    rows: impl Iterator<Item = Row<'a>> + Clone,
    symbols: &Symbols,
) -> String {
    // What was taken for a remark may stand where a wall should.
    if let LevelError::Open(_) = error
        && let Some(stray) = rows.clone().find_map(|row| row.describe_stray(symbols))
    {
        return format!("{error}; {stray}");
    }
    let mut counted = rows
        .map(|row| row.without_remark(symbols))
        .filter(|row| row.text.contains(|c: char| c.is_ascii_digit()));
    match (counted.next(), counted.next()) {
        (Some(row), None) if !row.text.contains('|') => {
            format!("{error}; the digit in {} is a run-length count", row.origin)
        }
        _ => error.to_string(),
    }
}

impl Totals {
    pub fn new(symbols: &Symbols) -> Self {
        Self {
            symbols: symbols.clone(),
            ..Self::default()
        }
    }

    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    pub fn entry<'a>(
        &mut self,
        rows: impl Iterator<Item = Row<'a>> + Clone,
    ) -> Result<Entry, String> {
        let reading = Reading::of(rows.clone(), &self.symbols);
        self.levels += 1;
        self.squares += reading.squares;
        self.check()?;
        Ok(match reading.level {
            Ok(level) => Entry::new(Arc::new(level)),
            Err(reason) => {
                let texts: Vec<&str> = rows.map(|row| row.text).collect();
                Entry::broken(reason, &texts.join("\n"))
            }
        })
    }

    /// Whether the rows make a playable level. It is not counted as one.
    pub fn would_load<'a>(
        &mut self,
        rows: impl Iterator<Item = Row<'a>> + Clone,
    ) -> Result<bool, String> {
        let reading = Reading::of(rows, &self.symbols);
        self.tried_squares += reading.squares;
        self.check()?;
        Ok(reading.level.is_ok())
    }

    pub fn check(&self) -> Result<(), String> {
        if self.levels > MAX_LEVELS {
            return Err("it holds more than the limit of 100,000 levels".into());
        }
        if self.squares > MAX_SQUARES || self.tried_squares > MAX_TRIED_SQUARES {
            return Err("its levels add up to more than the limit of 20 million squares".into());
        }
        if self.moves > MAX_STORED_MOVES {
            return Err("its solutions add up to more than the limit of 20 million steps".into());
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
        self.check()?;
        entry
            .solutions
            .push(steps.iter().filter_map(Step::direction).collect());
        Ok(true)
    }
}
