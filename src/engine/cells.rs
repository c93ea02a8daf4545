//! What mods keep on a board's cells.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::data::Table;
use crate::board::Pos;

/// All that `cell_look` sees of a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct CellView {
    pub at: Pos,
    pub symbol: Option<char>,
    /// Each mod's own table, under the mod's id.
    pub data: Table,
}

/// For each place that has any, each mod's own table under the mod's id. Cloning is cheap.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellData(Option<Arc<BTreeMap<Pos, Table>>>);

impl CellData {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn at(&self, pos: Pos) -> Table {
        let table = self.0.as_ref().and_then(|tables| tables.get(&pos));
        table.cloned().unwrap_or_default()
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &Table)> {
        let entries = self.0.iter().flat_map(|tables| tables.iter());
        entries.map(|(&pos, table)| (pos, table))
    }

    pub fn set(&mut self, pos: Pos, table: Table) {
        let tables = Arc::make_mut(self.0.get_or_insert_default());
        if table.is_empty() {
            tables.remove(&pos);
        } else {
            tables.insert(pos, table);
        }
        if tables.is_empty() {
            self.0 = None;
        }
    }
}

impl FromIterator<(Pos, Table)> for CellData {
    fn from_iter<I: IntoIterator<Item = (Pos, Table)>>(entries: I) -> Self {
        let mut data = Self::default();
        for (pos, table) in entries {
            data.set(pos, table);
        }
        data
    }
}

impl Serialize for CellData {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for CellData {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::deserialize(deserializer)?.into_iter().collect())
    }
}
