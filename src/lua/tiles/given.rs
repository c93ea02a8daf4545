//! A tile that a mod hands over: a number, or a table of its fields.

use super::kinds::Kinds;
use crate::games::tiles::Cell;
use crate::lua::checks::{self, Coordinates};
use crate::lua::data::StandIns;
use crate::lua::vm::{Frame, Result, Table, Value};

const FIELDS: [&str; 5] = ["value", "kind", "data", "x", "y"];

pub struct GivenTile<'f> {
    pub tile: Cell,
    pub at: Option<Coordinates>,
    pub data: Option<Table<'f>>,
}

#[derive(Default)]
struct Fields {
    value: Option<i64>,
    x: Option<i64>,
    y: Option<i64>,
    has_kind: bool,
    has_data: bool,
}

impl<'f> GivenTile<'f> {
    #[inline]
    pub fn read(
        frame: &mut Frame<'f>,
        stand_ins: &StandIns,
        kinds: &Kinds,
        given: Value<'f>,
    ) -> Result<Self> {
        match given {
            Value::Integer(_) | Value::Float(_) => {
                let value = checks::integer(frame, given, "a tile's value")?;
                Ok(Self {
                    tile: Cell::plain(value),
                    at: None,
                    data: None,
                })
            }
            Value::Table(table) => {
                let table = stand_ins.contents(frame, table);
                Self::read_table(frame, kinds, table)
            }
            Value::Text(_) if kinds.read(frame, given).is_ok() => {
                let name = checks::describe(frame, given);
                Err(format!("a tile of the kind {name} is written {{ kind = {name} }}").into())
            }
            _ => Err(checks::mismatch(
                frame,
                "a tile is a number or a table such as { value = 2 }",
                given,
            )),
        }
    }

    fn read_table(frame: &mut Frame<'f>, kinds: &Kinds, table: Table<'f>) -> Result<Self> {
        let mut fields = Fields::default();
        frame.try_for_each(table, |frame, key, value| fields.note(frame, key, value))?;
        if fields.value.is_none() && !fields.has_kind {
            return Err("a tile needs a value or a kind".into());
        }
        let at = match (fields.x, fields.y) {
            (Some(x), Some(y)) => Some(Coordinates { x, y }),
            (None, None) => None,
            _ => return Err("a tile needs both x and y, or neither".into()),
        };
        let mut data = None;
        if fields.has_data {
            let value = frame.get(table, c"data");
            data = Some(checks::table(frame, value, "a tile's data")?);
        }
        let mut kind = None;
        if fields.has_kind {
            let name = frame.get(table, c"kind");
            kind = kinds.read(frame, name)?;
        }
        Ok(Self {
            tile: Cell::new(fields.value.unwrap_or(0), kind),
            at,
            data,
        })
    }
}

impl Fields {
    #[inline]
    fn note(&mut self, frame: &mut Frame, key: Value, value: Value) -> Result<()> {
        match key {
            Value::Text(b"value") => {
                self.value = Some(checks::integer(frame, value, "a tile's value")?)
            }
            Value::Text(b"x") => self.x = Some(checks::integer(frame, value, "a tile's x")?),
            Value::Text(b"y") => self.y = Some(checks::integer(frame, value, "a tile's y")?),
            Value::Text(b"kind") => self.has_kind = true,
            Value::Text(b"data") => self.has_data = true,
            // So that an entry of `move.merges` is a tile.
            Value::Text(b"from") => {}
            _ => return Err(checks::unknown_field(frame, "a tile", key, &FIELDS)),
        }
        Ok(())
    }
}
