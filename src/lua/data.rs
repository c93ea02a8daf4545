//! Moves plain data between Lua and a game's state.

use mlua::{Lua, Value};

use crate::engine::data::{Data, MAX_DEPTH, Table};
use crate::text::clip;

/// The size limits keep records and undo checkpoints small. Each 16 bytes of a string count as one value.
pub const MAX_STATE_VALUES: usize = 100_000;
pub const MAX_TILE_VALUES: usize = 1000;

/// What is wrong, and the keys that lead there, innermost first.
struct NotPlain {
    problem: String,
    keys: Vec<Data>,
}

/// The content of `table`. The error calls it `name`.
pub fn read(table: &mlua::Table, name: &str, limit: usize) -> Result<Table, String> {
    read_table(table, 0, &mut 0, limit).map_err(|NotPlain { problem, keys }| {
        let step = |key: &Data| match key {
            Data::Text(text) => format!(".{}", clip(&String::from_utf8_lossy(text), 30)),
            Data::Integer(n) => format!("[{n}]"),
            _ => "[…]".into(),
        };
        format!(
            "{name}{} {problem}; it may hold only booleans, numbers, strings and tables of them",
            keys.iter().rev().take(6).map(step).collect::<String>()
        )
    })
}

fn read_table(
    table: &mlua::Table,
    depth: usize,
    size: &mut usize,
    limit: usize,
) -> Result<Table, NotPlain> {
    let (mut entries, mut fault) = (Vec::new(), None);
    let walked = table.for_each(|key: Value, value: Value| {
        let entry = match key {
            Value::Table(_) => Err(not_plain("has a table as a key")),
            key => read_value(&key, depth, size, limit),
        };
        let entry = entry.and_then(|key| match read_value(&value, depth + 1, size, limit) {
            Ok(value) => Ok((key, value)),
            Err(mut inner) => {
                inner.keys.push(key);
                Err(inner)
            }
        });
        entry.map(|entry| entries.push(entry)).map_err(|found| {
            fault = Some(found);
            mlua::Error::runtime("")
        })
    });
    match (fault, walked) {
        (Some(fault), _) => Err(fault),
        (_, Err(error)) => Err(not_plain(&format!("cannot be read ({error})"))),
        _ => Ok(Table::new(entries)),
    }
}

fn not_plain(problem: &str) -> NotPlain {
    NotPlain {
        problem: problem.into(),
        keys: Vec::new(),
    }
}

fn read_value(
    value: &Value,
    depth: usize,
    size: &mut usize,
    limit: usize,
) -> Result<Data, NotPlain> {
    *size += 1 + value
        .as_string()
        .map_or(0, |text| text.as_bytes().len() / 16);
    match value {
        _ if *size > 2 * limit => Err(not_plain(&format!(
            "takes the data past the limit of {limit} entries"
        ))),
        Value::Boolean(flag) => Ok(Data::Boolean(*flag)),
        Value::Integer(n) => Ok(Data::Integer(*n)),
        Value::Number(n) if n.is_nan() => Err(not_plain("is NaN")),
        Value::Number(n) => Ok(Data::Float(*n)),
        Value::String(text) => Ok(Data::Text((*text.as_bytes()).into())),
        Value::Table(table) if table.has_metatable() => Err(not_plain(
            "is a tile, or another table with a metatable: store its fields instead",
        )),
        Value::Table(_) if depth >= MAX_DEPTH => Err(not_plain(&format!(
            "is part of a cycle, or nested deeper than {MAX_DEPTH} tables"
        ))),
        Value::Table(table) => read_table(table, depth, size, limit).map(Data::Table),
        other => Err(not_plain(&format!("is a {}", other.type_name()))),
    }
}

/// A new table. Equal data gives an equal layout, so `#` cannot reveal how the data came about.
pub fn build(lua: &Lua, data: &Table) -> mlua::Result<mlua::Table> {
    let entries = data.entries();
    let listed = entries
        .iter()
        .zip(1..)
        .take_while(|(entry, n)| entry.0 == Data::Integer(*n))
        .count();
    let table = lua.create_table_with_capacity(listed, entries.len() - listed)?;
    fill(lua, &table, data)?;
    Ok(table)
}

pub fn fill(lua: &Lua, table: &mlua::Table, data: &Table) -> mlua::Result<()> {
    data.entries()
        .iter()
        .try_for_each(|(key, value)| table.raw_set(to_lua(lua, key)?, to_lua(lua, value)?))
}

fn to_lua(lua: &Lua, data: &Data) -> mlua::Result<Value> {
    Ok(match data {
        Data::Integer(n) => Value::Integer(*n),
        Data::Float(n) => Value::Number(*n),
        Data::Text(bytes) => Value::String(lua.create_string(bytes)?),
        Data::Boolean(flag) => Value::Boolean(*flag),
        Data::Table(table) => Value::Table(build(lua, table)?),
    })
}

/// A table of anything that serialises as plain data, such as rules or settings.
pub fn build_from(lua: &Lua, value: &impl serde::Serialize) -> mlua::Result<mlua::Table> {
    let json = serde_json::to_value(value).map_err(mlua::Error::external)?;
    build(lua, &Table::try_from(json).map_err(mlua::Error::runtime)?)
}
