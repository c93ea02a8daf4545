//! A board in a record.

use std::fmt;
use std::sync::Arc;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::board::Board;
use crate::board::Map;
use crate::engine::{CellData, Tile};

/// The stored form of a board with more than tiles. Any other is only its rows.
#[derive(Serialize, Deserialize)]
struct StoredBoard {
    rows: Vec<Vec<Option<Tile>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    map: Option<Arc<Map>>,
    #[serde(default, skip_serializing_if = "CellData::is_empty")]
    cells: CellData,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.map().is_none() && self.cell_data().is_empty() {
            return serializer.collect_seq(self.rows());
        }
        let stored = StoredBoard {
            rows: self.rows().collect(),
            map: self.map().cloned(),
            cells: self.cell_data().clone(),
        };
        stored.serialize(serializer)
    }
}

struct EitherForm;

impl<'de> Visitor<'de> for EitherForm {
    type Value = StoredBoard;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a board's rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, rows: A) -> Result<StoredBoard, A::Error> {
        Ok(StoredBoard {
            rows: Vec::deserialize(SeqAccessDeserializer::new(rows))?,
            map: None,
            cells: CellData::default(),
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<StoredBoard, A::Error> {
        StoredBoard::deserialize(MapAccessDeserializer::new(fields))
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredBoard { rows, map, cells } = deserializer.deserialize_any(EitherForm)?;
        let mut board =
            Self::from_rows(rows).ok_or_else(|| D::Error::custom("a board's rows are uneven"))?;
        if map.as_ref().is_some_and(|map| map.size() != board.size()) {
            return Err(D::Error::custom("a board's map is not of its size"));
        }
        for (pos, data) in cells.iter() {
            board.set_cell_data(pos, data.clone());
        }
        board.reshape(board.size(), map);
        Ok(board)
    }
}
