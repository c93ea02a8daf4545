//! Tiles and boards, and how they are written as text and JSON.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::setup::check_size;
use crate::board::notation::is_word_char;
use crate::board::{Grid, Pos};
use crate::engine::data::Table;
use crate::text::clip;

/// The name of a kind of tile that a mod declared. A thin pointer keeps tiles small.
pub type Kind = Arc<String>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredTile", into = "StoredTile")]
pub struct Tile {
    pub value: i64,
    /// `None` for a plain number.
    pub kind: Option<Kind>,
    /// Each mod's own table on this tile, under the mod's id.
    data: Option<Arc<Table>>,
}

pub type Board = Grid<Option<Tile>>;

impl Tile {
    pub fn new(value: i64, kind: Option<Kind>) -> Self {
        Self {
            value,
            kind,
            data: None,
        }
    }

    pub fn plain(value: i64) -> Self {
        Self::new(value, None)
    }

    pub fn has_data(&self) -> bool {
        self.data.is_some()
    }

    pub fn data_of(&self, mod_id: &str) -> Table {
        self.data
            .as_ref()
            .map(|data| data.table_at(mod_id))
            .unwrap_or_default()
    }

    pub fn set_data_of(&mut self, mod_id: &str, table: Table) {
        if self.has_data() || !table.is_empty() {
            let all = self
                .data
                .as_deref()
                .cloned()
                .unwrap_or_default()
                .with_table_at(mod_id, table);
            self.data = (!all.is_empty()).then(|| Arc::new(all));
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.kind {
            Some(kind) => write!(f, "{kind}:{}", self.value),
            None if self.value == 0 => f.write_str(":0"),
            None => write!(f, "{}", self.value),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "a tile: a whole number, or an object with a value"
)]
enum StoredTile {
    Plain(i64),
    Full {
        value: i64,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        kind: Option<Kind>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        data: Option<Arc<Table>>,
    },
}

impl From<StoredTile> for Tile {
    fn from(stored: StoredTile) -> Self {
        match stored {
            StoredTile::Plain(value) => Self::plain(value),
            StoredTile::Full { value, kind, data } => Self { value, kind, data },
        }
    }
}

impl From<Tile> for StoredTile {
    fn from(tile: Tile) -> Self {
        match tile {
            Tile {
                value,
                kind: None,
                data: None,
            } => Self::Plain(value),
            Tile { value, kind, data } => Self::Full { value, kind, data },
        }
    }
}

pub fn tiles(board: &Board) -> impl Iterator<Item = (Pos, &Tile)> {
    board
        .iter()
        .filter_map(|(pos, cell)| Some((pos, cell.as_ref()?)))
}

pub fn empty_cells(board: &Board) -> impl Iterator<Item = Pos> {
    board
        .iter()
        .filter(|(_, cell)| cell.is_none())
        .map(|(pos, _)| pos)
}

/// The highest plain tile.
pub fn top_value(board: &Board) -> Option<i64> {
    board
        .cells()
        .iter()
        .flatten()
        .filter(|tile| tile.kind.is_none())
        .map(|tile| tile.value)
        .max()
}

/// Reads `2 2 . ./. wall:0 . :0`: rows from the top, split by `/` or line ends.
pub fn parse(text: &str) -> Result<Board, String> {
    let rows = || text.split(['/', '\n']).filter(|row| !row.trim().is_empty());
    let cells = |row| {
        str::split(row, |c: char| c.is_whitespace() || c == ',').filter(|cell| !cell.is_empty())
    };
    let width = rows().next().map_or(0, |row| cells(row).count());
    check_size(width, rows().count())?;
    if let Some((row, number)) = rows().zip(1..).find(|(row, _)| cells(row).count() != width) {
        return Err(format!(
            "row {number} has {} cells, but row 1 has {width}",
            cells(row).count()
        ));
    }
    let rows = rows()
        .map(|row| cells(row).map(parse_cell).collect())
        .collect::<Result<_, _>>()?;
    Board::from_rows(rows).ok_or_else(|| "the board has no rows".into())
}

fn parse_cell(cell: &str) -> Result<Option<Tile>, String> {
    let (kind, value) = match cell.split_once(':') {
        None if cell == "." || cell == "0" => return Ok(None),
        None => ("", cell),
        Some(parts) => parts,
    };
    match value.parse() {
        Ok(value) if kind.chars().all(is_word_char) => Ok(Some(Tile::new(
            value,
            (!kind.is_empty()).then(|| Arc::new(kind.to_owned())),
        ))),
        _ => Err(format!(
            "`{}` is not a cell: write a whole number, `.`, or a kind such as wall:0",
            clip(cell, 40)
        )),
    }
}

fn cell_text(cell: &Option<Tile>) -> String {
    cell.as_ref().map_or_else(|| ".".into(), Tile::to_string)
}

/// Text that [`parse`] reads back, less the tiles' data.
pub fn to_line(board: &Board) -> String {
    board
        .rows()
        .map(|row| row.iter().map(cell_text).collect::<Vec<_>>().join(" "))
        .collect::<Vec<_>>()
        .join("/")
}

/// The board in aligned columns.
pub fn to_table(board: &Board) -> String {
    let width = board
        .cells()
        .iter()
        .map(|cell| cell_text(cell).chars().count())
        .max()
        .unwrap_or(1);
    let line = |row: &[Option<Tile>]| {
        row.iter()
            .map(|c| format!("{:>width$}", cell_text(c)))
            .collect::<Vec<_>>()
            .join(" ")
    };
    board.rows().map(line).collect::<Vec<_>>().join("\n")
}

/// A board in a record: a list of rows.
pub(super) mod as_rows {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Board;

    pub fn serialize<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(board.rows())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
        Board::from_rows(Vec::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("a board's rows are uneven"))
    }
}
