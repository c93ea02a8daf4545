//! A board as people type and read it.

use std::sync::Arc;

use super::board::{Board, Spot};
use super::setup::check_size;
use crate::board::Map;
use crate::board::notation::is_word_char;
use crate::engine::Kind;
use crate::engine::Tile;
use crate::text::clip;

const HOLE: &str = "#";

impl Board {
    /// Reads `2 2 . #/. wall:0 . :0`: rows from the top, split by `/` or line ends.
    pub fn parse(text: &str) -> Result<Self, String> {
        let rows = || text.split(['/', '\n']).filter(|row| !row.trim().is_empty());
        let width = rows().next().map_or(0, |row| words(row).count());
        check_size(width, rows().count())?;
        for (row, number) in rows().zip(1..) {
            let length = words(row).count();
            if length != width {
                return Err(format!(
                    "row {number} has {length} cells, but row 1 has {width}"
                ));
            }
        }
        let rows: Vec<Vec<&str>> = rows().map(|row| words(row).collect()).collect();
        let tiles = rows
            .iter()
            .map(|row| row.iter().map(|word| parse_cell(word)).collect());
        let mut board =
            Self::from_rows(tiles.collect::<Result<_, _>>()?).ok_or("the board has no rows")?;
        let map = Map::with_holes(width, rows.len(), |pos| {
            rows[pos.y as usize][pos.x as usize] == HOLE
        });
        if map.cell_count() == 0 {
            return Err("the board has only holes".into());
        }
        if !map.is_plain() {
            board.reshape(map.size(), Some(Arc::new(map)));
        }
        Ok(board)
    }

    /// Text that [`Self::parse`] reads back, less the tiles' data.
    pub fn to_line(&self) -> String {
        let lines: Vec<String> = self.texts().iter().map(|row| row.join(" ")).collect();
        lines.join("/")
    }

    /// The board in aligned columns.
    pub fn to_table(&self) -> String {
        let rows = self.texts();
        let width = rows
            .iter()
            .flatten()
            .map(|text| text.chars().count())
            .max()
            .unwrap_or(1);
        let line = |row: &Vec<String>| {
            let padded: Vec<String> = row.iter().map(|text| format!("{text:>width$}")).collect();
            padded.join(" ")
        };
        rows.iter().map(line).collect::<Vec<_>>().join("\n")
    }

    fn texts(&self) -> Vec<Vec<String>> {
        self.rows_of(|spot| spot.text(Tile::to_string))
    }
}

impl Spot {
    /// As in a board's text, but with a tile as `show` gives it.
    pub fn text(&self, show: impl FnOnce(&Tile) -> String) -> String {
        match self {
            Self::Hole => HOLE.into(),
            Self::Empty => ".".into(),
            Self::Tile(tile) => show(tile),
        }
    }
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split(|c: char| c.is_whitespace() || c == ',')
        .filter(|word| !word.is_empty())
}

fn parse_cell(word: &str) -> Result<Option<Tile>, String> {
    let (kind, value) = match word.split_once(':') {
        None if word == "." || word == "0" || word == HOLE => return Ok(None),
        None => ("", word),
        Some(parts) => parts,
    };
    match value.parse() {
        Ok(value) if kind.is_empty() => Ok(Some(Tile::plain(value))),
        Ok(value) if kind.chars().all(is_word_char) => {
            Ok(Some(Tile::new(value, Some(Kind::named(kind)))))
        }
        _ => Err(format!(
            "`{}` is not a cell: write a whole number, `.`, `#` for a hole, or a kind such as wall:0",
            clip(word, 40)
        )),
    }
}
