//! Makes Lua values of plain data.

use crate::engine::data::{self, Data, Key};
use crate::lua::vm::{Frame, Table, Value};

#[inline]
pub fn key_value(key: &Key) -> Value<'_> {
    match key {
        Key::Integer(n) => Value::Integer(*n),
        Key::Float(n) => Value::Float(*n),
        Key::Text(bytes) => Value::Text(bytes),
        Key::Boolean(flag) => Value::Boolean(*flag),
    }
}

/// `None` for a value that plain data cannot have as a key.
#[inline]
pub fn as_key(value: Value<'_>) -> Option<Key<&[u8]>> {
    match value {
        Value::Text(bytes) => Some(Key::Text(bytes)),
        Value::Integer(n) => Some(Key::Integer(n)),
        Value::Float(n) if !n.is_nan() => {
            Some(value.as_integer().map_or(Key::Float(n), Key::Integer))
        }
        Value::Boolean(flag) => Some(Key::Boolean(flag)),
        _ => None,
    }
}

/// Stores an entry in `table`. `make_inner` makes its value if that is a table.
pub fn store(
    frame: &mut Frame,
    table: Table,
    entry: &data::Entry,
    make_inner: impl for<'s> FnOnce(&mut Frame<'s>, &data::Table) -> Table<'s>,
) {
    let key = key_value(&entry.key);
    match &entry.value {
        Data::Integer(n) => frame.set(table, key, *n),
        Data::Float(n) => frame.set(table, key, Value::Float(*n)),
        Data::Text(bytes) => frame.set(table, key, &**bytes),
        Data::Boolean(flag) => frame.set(table, key, *flag),
        Data::Table(inner) => frame.scope(|frame| {
            let inner = make_inner(frame, inner);
            frame.set(table, key, inner);
        }),
    }
}

/// A new table. Equal data gives an equal layout, so `#` cannot reveal how the data came about.
pub fn build<'f>(frame: &mut Frame<'f>, data: &data::Table) -> Table<'f> {
    let listed = data
        .entries()
        .zip(1..)
        .take_while(|(entry, n)| entry.key == Key::Integer(*n))
        .count();
    let table = frame.new_table(listed, data.len() - listed);
    fill(frame, table, data);
    table
}

pub fn fill(frame: &mut Frame, table: Table, data: &data::Table) {
    for entry in data.entries() {
        store(frame, table, entry, build);
    }
}

/// A table of rules, settings or the like. What is not plain data, such as a null, leaves it empty.
pub fn build_from<'f>(frame: &mut Frame<'f>, value: &impl serde::Serialize) -> Table<'f> {
    let json = serde_json::to_value(value).unwrap_or_default();
    build(frame, &data::Table::from_json(&json).unwrap_or_default())
}
