//! A board as people type and read it.

use super::board::Board;
use super::kind::Kind;
use super::setup::check_size;
use super::tile::Tile;
use crate::board::notation::is_word_char;
use crate::text::clip;

impl Board {
    /// Reads `2 2 . ./. wall:0 . :0`: rows from the top, split by `/` or line ends.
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
        let rows = rows().map(|row| words(row).map(parse_cell).collect());
        Self::from_rows(rows.collect::<Result<_, _>>()?)
            .ok_or_else(|| "the board has no rows".into())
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
        let text = |cell: &Option<Tile>| cell.as_ref().map_or_else(|| ".".into(), Tile::to_string);
        self.rows()
            .map(|row| row.iter().map(text).collect())
            .collect()
    }
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split(|c: char| c.is_whitespace() || c == ',')
        .filter(|word| !word.is_empty())
}

fn parse_cell(word: &str) -> Result<Option<Tile>, String> {
    let (kind, value) = match word.split_once(':') {
        None if word == "." || word == "0" => return Ok(None),
        None => ("", word),
        Some(parts) => parts,
    };
    match value.parse() {
        Ok(value) if kind.is_empty() => Ok(Some(Tile::plain(value))),
        Ok(value) if kind.chars().all(is_word_char) => {
            Ok(Some(Tile::new(value, Some(Kind::named(kind)))))
        }
        _ => Err(format!(
            "`{}` is not a cell: write a whole number, `.`, or a kind such as wall:0",
            clip(word, 40)
        )),
    }
}
