//! Writes out a board that may be run-length encoded, such as `5#|#@$.#|2(2#)#`.

use super::row::Row;
use crate::board::notation::{MAX_NESTING, NotationError};
use crate::games::sokoban::level::{LevelError, MAX_SIDE, Map, map_from_rows};
use crate::games::sokoban::symbols::{Symbols, plain};

/// The longest text of a board that is not too large: every row full, with its line end.
const MAX_BOARD_TEXT: usize = (MAX_SIDE + 1) * (MAX_SIDE + 1);
const TAB_WIDTH: usize = 8;

#[derive(Default)]
pub struct PlainBoard {
    plain: Vec<char>,
    /// The count that waits for a square or a bracket.
    count: Option<usize>,
    brackets: Vec<Bracket>,
}

/// A bracket that is still open.
struct Bracket {
    start: usize,
    times: usize,
}

impl PlainBoard {
    /// Stops as soon as the board is certain to be too large.
    pub fn read<'a>(
        &mut self,
        rows: impl Iterator<Item = Row<'a>>,
        symbols: &Symbols,
    ) -> Result<Map, String> {
        for row in rows {
            let row = row.without_remark(symbols);
            if let Some(stray) = row.describe_stray(symbols) {
                return Err(stray);
            }
            self.add_row(row, symbols)?;
        }
        if !self.brackets.is_empty() {
            return Err(NotationError::Unbalanced.to_string());
        }
        map_from_rows(&self.tidy_rows(), symbols).map_err(|error| error.to_string())
    }

    fn add_row(&mut self, row: Row, of_mods: &Symbols) -> Result<(), String> {
        let text = row.text.trim_end();
        let symbols = text.strip_suffix('|').unwrap_or(text).chars();
        for symbol in symbols.filter_map(plain).chain(['\n']) {
            self.add(symbol, of_mods)
                .map_err(|why| format!("{why} ({})", row.origin))?;
        }
        Ok(())
    }

    /// How many characters have been written out.
    pub fn length(&self) -> usize {
        self.plain.len()
    }

    fn add(&mut self, symbol: char, of_mods: &Symbols) -> Result<(), String> {
        let count = self.count.take();
        if let Some(digit) = symbol.to_digit(10).filter(|_| !of_mods.contains(symbol)) {
            let tens = count.unwrap_or(0).saturating_mul(10);
            self.count = Some(tens.saturating_add(digit as usize));
            return Ok(());
        }
        if count == Some(0) || count.is_some() && matches!(symbol, ')' | '\n') {
            return Err("a run-length count must be 1 or more and come before a square".into());
        }
        let start = self.plain.len();
        let times = count.unwrap_or(1);
        match symbol {
            '(' if self.brackets.len() == MAX_NESTING => Err(NotationError::TooDeep.to_string()),
            '(' => {
                self.brackets.push(Bracket { start, times });
                Ok(())
            }
            ')' => match self.brackets.pop() {
                Some(bracket) => self.repeat(bracket.start, bracket.times),
                None => Err(NotationError::Unbalanced.to_string()),
            },
            _ => {
                self.plain.push(if symbol == '|' { '\n' } else { symbol });
                self.repeat(start, times)
            }
        }
    }

    /// Makes everything from `start` on stand there `times` times in all.
    fn repeat(&mut self, start: usize, times: usize) -> Result<(), String> {
        let once = start..self.plain.len();
        if once.len().saturating_mul(times) > MAX_BOARD_TEXT.saturating_sub(start) {
            return Err(LevelError::TooLarge.to_string());
        }
        if !once.is_empty() {
            for _ in 1..times {
                self.plain.extend_from_within(once.clone());
            }
        }
        Ok(())
    }

    /// Undoes what editors do to rows: tabs, and empty rows around the board.
    fn tidy_rows(&self) -> Vec<String> {
        let mut rows: Vec<String> = self
            .plain
            .split(|&symbol| symbol == '\n')
            .map(without_tabs)
            .skip_while(String::is_empty)
            .collect();
        while rows.last().is_some_and(String::is_empty) {
            rows.pop();
        }
        if self.plain.contains(&'\t') {
            remove_margin(&mut rows);
        }
        rows
    }
}

fn without_tabs(row: &[char]) -> String {
    let mut spaced = Vec::new();
    for &symbol in row {
        match symbol {
            '\t' => spaced.resize((spaced.len() + 1).next_multiple_of(TAB_WIDTH), ' '),
            _ => spaced.push(symbol),
        }
    }
    String::from_iter(spaced).trim_end().to_owned()
}

fn remove_margin(rows: &mut [String]) {
    let indents = rows.iter().filter_map(|row| row.find(|c| c != ' '));
    let margin = indents.min().unwrap_or(0);
    for row in rows {
        row.drain(..margin.min(row.len()));
    }
}
