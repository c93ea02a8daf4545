//! Reads a Lua table as plain data. It is compared with what it held before, so what did not change is
//! neither copied nor stored again.

use super::convert::{as_key, key_value};
use super::stand_ins::{Lazy, StandIns, lookup};
use crate::engine::data::{self, Change, Data, Key, MAX_DEPTH};
use crate::lua::vm::{self, Frame, Table, Value};
use crate::text::clip;

/// These keep records and undo checkpoints small. An entry is two units of [`data::Table::weight`].
pub const MAX_STATE_ENTRIES: usize = 100_000;
pub const MAX_TILE_ENTRIES: usize = 1000;
/// The bytes that weigh as much as an entry.
const TEXT_IN_AN_ENTRY: usize = 32;

/// How a table is to be read.
pub struct Reading<'a> {
    /// What errors call it.
    pub name: &'a str,
    pub max_entries: usize,
    /// If it still holds this, the result is a clone of it.
    pub previous: &'a data::Table,
}

impl Reading<'_> {
    #[inline]
    pub fn of(
        &self,
        frame: &mut Frame,
        stand_ins: &StandIns,
        table: Table,
    ) -> vm::Result<data::Table> {
        frame.scope(|frame| {
            let metatable = frame.metatable(table);
            let viewed = metatable.and_then(|it| stand_ins.viewed_through(frame, it));
            let shadow = viewed.or_else(|| stand_ins.shadow_of(frame, table));
            self.of_unsealed(frame, stand_ins, shadow.unwrap_or(table))
        })
    }

    /// For a table that is known not to be sealed.
    #[inline]
    pub fn of_unsealed(
        &self,
        frame: &mut Frame,
        stand_ins: &StandIns,
        table: Table,
    ) -> vm::Result<data::Table> {
        let mut reader = Reader {
            stand_ins,
            max_entries: self.max_entries,
            weight: 0,
            changes: stand_ins.changes.take(),
        };
        let read = match stand_ins.as_lazy(frame, table) {
            Some((lazy, keys)) => reader.lazy_table(frame, table, &lazy, keys, 0),
            None => reader.whole_table(frame, table, self.previous, 0),
        };
        reader.changes.clear();
        stand_ins.changes.set(reader.changes);
        read.map_err(|fault| fault.message(self.name).into())
    }
}

enum Problem {
    /// It reads on from the value's name.
    Value(String),
    TooLarge {
        max_entries: usize,
    },
}

struct NotPlain {
    problem: Problem,
    /// The keys that lead there, innermost first.
    keys: Vec<Key>,
}

type Result<T> = std::result::Result<T, Box<NotPlain>>;

#[cold]
fn not_plain(problem: impl Into<String>) -> Box<NotPlain> {
    Box::new(NotPlain {
        problem: Problem::Value(problem.into()),
        keys: Vec::new(),
    })
}

#[cold]
fn too_large(max_entries: usize) -> Box<NotPlain> {
    Box::new(NotPlain {
        problem: Problem::TooLarge { max_entries },
        keys: Vec::new(),
    })
}

#[cold]
fn too_deep() -> Box<NotPlain> {
    not_plain(format!(
        "is part of a cycle, or nested deeper than {MAX_DEPTH} tables"
    ))
}

impl NotPlain {
    #[cold]
    fn message(&self, name: &str) -> String {
        let step = |key: &Key| match key {
            Key::Text(text) => format!(".{}", clip(&String::from_utf8_lossy(text), 30)),
            Key::Integer(n) => format!("[{n}]"),
            Key::Float(_) | Key::Boolean(_) => "[…]".into(),
        };
        let path: String = self.keys.iter().rev().take(6).map(step).collect();
        match &self.problem {
            Problem::Value(problem) => format!(
                "{name}{path} {problem}; it may hold only booleans, numbers, strings and tables of them"
            ),
            Problem::TooLarge { max_entries } => format!(
                "{name}{path} takes the data past the limit of {max_entries} entries, where every \
                 {TEXT_IN_AN_ENTRY} bytes of a string count as one more entry, each time that it is stored; \
                 keep long or repeated text in a local, and store a number for it"
            ),
        }
    }
}

struct Reader<'a> {
    stand_ins: &'a StandIns,
    max_entries: usize,
    /// Of all that has been read. It also bounds the work on data in which one table is stored many times.
    weight: usize,
    /// Those of every table that is being read, the innermost last.
    changes: Vec<Change>,
}

impl Reader<'_> {
    #[inline]
    fn weigh(&mut self, weight: usize) -> Result<()> {
        self.weight += weight;
        if self.weight > 2 * self.max_entries {
            return Err(too_large(self.max_entries));
        }
        Ok(())
    }

    fn whole_table(
        &mut self,
        frame: &mut Frame,
        table: Table,
        previous: &data::Table,
        depth: usize,
    ) -> Result<data::Table> {
        let start = self.changes.len();
        let mut kept = 0;
        frame.try_for_each(table, |frame, key, value| {
            kept += usize::from(self.entry(frame, key, value, previous, depth)?);
            Result::Ok(())
        })?;
        if kept < previous.len() {
            for entry in previous.entries() {
                if !frame.has(table, key_value(&entry.key)) {
                    self.changes.push(Change {
                        key: entry.key.clone(),
                        value: None,
                    });
                }
            }
        }
        Ok(self.apply_changes(previous, start))
    }

    /// Only the touched `keys` can differ from the table's base.
    fn lazy_table(
        &mut self,
        frame: &mut Frame,
        table: Table,
        lazy: &Lazy,
        keys: Table,
        depth: usize,
    ) -> Result<data::Table> {
        let start = self.changes.len();
        let weight_before = self.weight;
        frame.try_for_each(keys, |frame, key, _| {
            let value = frame.get(table, key);
            if !value.is_nil() {
                self.entry(frame, key, value, &lazy.base, depth)?;
            } else if let Some(entry) = as_key(key).and_then(|key| lazy.base.entry(key)) {
                self.changes.push(Change {
                    key: entry.key.clone(),
                    value: None,
                });
            }
            Result::Ok(())
        })?;
        let read = self.apply_changes(&lazy.base, start);
        self.stand_ins
            .update(frame.address(table), |lazy| lazy.base = read.clone());
        if depth > lazy.depth && depth + read.depth() > MAX_DEPTH {
            return Err(too_deep());
        }
        self.weight = weight_before;
        self.weigh(read.weight())?;
        Ok(read)
    }

    #[inline]
    fn apply_changes(&mut self, previous: &data::Table, start: usize) -> data::Table {
        let changed = previous.with_changes(&mut self.changes[start..]);
        self.changes.truncate(start);
        changed
    }

    /// Notes a change if the entry differs from `previous`. Returns whether `previous` has its key.
    #[inline]
    fn entry(
        &mut self,
        frame: &mut Frame,
        key: Value,
        value: Value,
        previous: &data::Table,
        depth: usize,
    ) -> Result<bool> {
        let key = as_key(key).ok_or_else(|| match key {
            Value::Table(_) => not_plain("has a table as a key"),
            _ => not_plain("is a function"),
        })?;
        self.weigh(key.weight())?;
        let old = previous.entry(key);
        let new = self
            .value(frame, value, old.map(|old| &old.value), depth + 1)
            .map_err(|mut fault| {
                fault.keys.push(key.owned());
                fault
            })?;
        if new.is_some() {
            let key = old.map_or_else(|| key.owned(), |old| old.key.clone());
            self.changes.push(Change { key, value: new });
        }
        Ok(old.is_some())
    }

    /// `None` when it is the same as `old`.
    #[inline]
    fn value(
        &mut self,
        frame: &mut Frame,
        value: Value,
        old: Option<&Data>,
        depth: usize,
    ) -> Result<Option<Data>> {
        let new = match value {
            Value::Integer(n) => Data::Integer(n),
            Value::Boolean(flag) => Data::Boolean(flag),
            Value::Float(n) if n.is_nan() => return Err(not_plain("is NaN")),
            Value::Float(n) => Data::Float(n),
            Value::Text(bytes) => {
                self.weigh(Key::Text(bytes).weight())?;
                let is_same = matches!(old, Some(Data::Text(old)) if **old == *bytes);
                return Ok((!is_same).then(|| Data::Text(bytes.into())));
            }
            Value::Table(table) => return self.inner_table(frame, table, old, depth),
            Value::Nothing | Value::Nil | Value::Function(_) => {
                return Err(not_plain("is a function"));
            }
        };
        self.weigh(1)?;
        Ok((old != Some(&new)).then_some(new))
    }

    fn inner_table(
        &mut self,
        frame: &mut Frame,
        table: Table,
        old: Option<&Data>,
        depth: usize,
    ) -> Result<Option<Data>> {
        self.weigh(1)?;
        let old = match old {
            Some(Data::Table(old)) => Some(old),
            _ => None,
        };
        let source = self.source_of(frame, table).ok_or_else(|| {
            not_plain("is a tile, or another table with a metatable: store its fields instead")
        })?;
        if depth >= MAX_DEPTH {
            return Err(too_deep());
        }
        let empty = data::Table::default();
        let previous = old.unwrap_or(&empty);
        let new = match source {
            Source::Itself => self.whole_table(frame, table, previous, depth)?,
            Source::Shadow(shadow) => self.whole_table(frame, shadow, previous, depth)?,
            Source::Lazy { lazy, keys } => self.lazy_table(frame, table, &lazy, keys, depth)?,
        };
        let is_same = old.is_some_and(|old| old.is_clone_of(&new));
        Ok((!is_same).then_some(Data::Table(new)))
    }

    /// `None` when the mod sees a metatable on `table`.
    fn source_of<'f>(&self, frame: &mut Frame<'f>, table: Table) -> Option<Source<'f>> {
        let Some(metatable) = self.stand_ins.metatable_of(frame, table) else {
            return Some(Source::Itself);
        };
        if frame.address(metatable) == self.stand_ins.lazy_metatable.address {
            let (lazy, keys) = self.stand_ins.as_lazy(frame, table)?;
            return Some(Source::Lazy { lazy, keys });
        }
        if let Some(viewed) = self.stand_ins.viewed_through(frame, metatable) {
            return Some(Source::Shadow(viewed));
        }
        if lookup(frame, self.stand_ins.own_metatables, table).is_some() {
            return None;
        }
        self.stand_ins.shadow_of(frame, table).map(Source::Shadow)
    }
}

/// Where a table's entries are.
enum Source<'f> {
    Itself,
    Shadow(Table<'f>),
    Lazy { lazy: Lazy, keys: Table<'f> },
}
