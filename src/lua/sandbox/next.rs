//! The natives behind `next`; see `next.lua`.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::context::{Native, Sandbox};
use super::key_order::{Key, KeyOrder, Number};
use crate::lua::checks;
use crate::lua::vm::{Frame, ModBudget, Result, Table, Value};

pub const NATIVES: &[(&str, Native)] = &[
    ("has_few_keys", has_few_keys),
    ("key_after", key_after),
    ("index_keys", index_keys),
];

/// Up to this many keys are sorted afresh for each call.
const FEW_KEYS: usize = 16;
/// The work of putting a key in order, and more for each byte of its text.
const KEY_WORK: u64 = 256;
const BYTE_WORK: u64 = 16;

pub const NO_ORDER: &str = "a table with tables or functions as keys has no order that a replay could repeat; keep them in a list";

fn has_few_keys<'f>(_: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let entries = checks::take_table(frame)?;
    let mut count = 0;
    let counted = frame.try_for_each(entries, |_, _, _| {
        count += 1;
        if count > FEW_KEYS { Err(()) } else { Ok(()) }
    });
    Ok(counted.is_ok().into())
}

/// Takes a table as [`Subject::take`] does, and a key or nil.
fn key_after<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let subject = Subject::take(&sandbox.budget, frame)?;
    let after = frame.argument();
    let mut order = subject.order(frame)?;
    subject.key_after(frame, &mut order, after)
}

/// A table's keys, kept in order from one call of `next` to the next.
struct Index {
    budget: Rc<ModBudget>,
    order: RefCell<KeyOrder>,
    /// Since `next` was last called.
    added: Cell<usize>,
}

/// Takes a table as [`Subject::take`] does. Gives two functions that take it in the same way, and then a key:
/// `key_after`, and `add`, which says whether the index is still worth keeping.
fn index_keys<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let subject = Subject::take(&sandbox.budget, frame)?;
    let index = Rc::new(Index {
        budget: sandbox.budget.clone(),
        order: RefCell::new(subject.order(frame)?),
        added: Cell::new(0),
    });
    let shared = index.clone();
    let key_after = frame.new_function(move |frame| shared.key_after(frame));
    let add = frame.new_function(move |frame| index.add(frame));
    let functions = frame.new_table(0, 4);
    frame.set(functions, c"key_after", key_after);
    frame.set(functions, c"add", add);
    Ok(functions.into())
}

impl Index {
    fn key_after<'f>(&self, frame: &mut Frame<'f>) -> Result<Value<'f>> {
        let subject = Subject::take(&self.budget, frame)?;
        let after = frame.argument();
        self.added.set(0);
        subject.key_after(frame, &mut self.order.borrow_mut(), after)
    }

    fn add<'f>(&self, frame: &mut Frame<'f>) -> Result<Value<'f>> {
        let subject = Subject::take(&self.budget, frame)?;
        let key = frame.argument();
        let key = subject.admit(frame, key)?;
        let mut order = self.order.borrow_mut();
        order.add(key);
        self.added.set(self.added.get() + 1);
        // Once most of its keys are new, sorting them all again costs no more than they have.
        Ok((self.added.get() <= FEW_KEYS + order.len() / 2).into())
    }
}

/// The table whose keys are wanted.
struct Subject<'a, 'f> {
    budget: &'a ModBudget,
    entries: Table<'f>,
    /// The keys that are objects, by address.
    objects: Table<'f>,
    rank: Value<'f>,
}

impl<'a, 'f> Subject<'a, 'f> {
    /// Takes its raw entries, a table for this module's use, and `host.rank`.
    fn take(budget: &'a ModBudget, frame: &mut Frame<'f>) -> Result<Self> {
        Ok(Self {
            budget,
            entries: checks::take_table(frame)?,
            objects: checks::take_table(frame)?,
            rank: frame.argument(),
        })
    }

    fn order(&self, frame: &mut Frame) -> Result<KeyOrder> {
        let mut keys = Vec::new();
        frame.try_for_each(self.entries, |frame, key, _| {
            keys.push(self.admit(frame, key)?);
            Result::Ok(())
        })?;
        Ok(KeyOrder::new(keys))
    }

    /// Makes a key that [`Self::value_of`] can turn back.
    fn admit(&self, frame: &mut Frame, value: Value) -> Result<Key> {
        let key = self.key_of(frame, value)?;
        if let Key::Object { address, .. } = key {
            frame.set_item(self.objects, address.0 as i64, value);
        }
        Ok(key)
    }

    fn key_of(&self, frame: &mut Frame, value: Value) -> Result<Key> {
        let address = match value {
            Value::Table(table) => frame.address(table),
            Value::Function(function) => frame.function_address(function),
            _ => {
                self.charge_for(value)?;
                return Key::of_plain(value).ok_or_else(|| "table index is nil".into());
            }
        };
        self.budget.charge(KEY_WORK)?;
        let [rank] = frame.call(self.rank, &[&value])?;
        let rank = rank.as_integer();
        Ok(Key::Object { rank, address })
    }

    fn charge_for(&self, key: Value) -> Result<()> {
        let bytes = match key {
            Value::Text(bytes) => bytes.len() as u64,
            _ => 0,
        };
        Ok(self.budget.charge(KEY_WORK + BYTE_WORK * bytes)?)
    }

    fn value_of<'s>(&self, frame: &mut Frame<'s>, key: &Key) -> Value<'s> {
        match key {
            Key::Number(Number::Integer(n)) => Value::Integer(*n),
            Key::Number(Number::Float(n)) => Value::Float(*n),
            Key::Text(bytes) => frame.value(&**bytes),
            Key::Boolean(flag) => Value::Boolean(*flag),
            Key::Object { address, .. } => frame.item(self.objects, address.0 as i64),
        }
    }

    fn key_after(
        &self,
        frame: &mut Frame<'f>,
        order: &mut KeyOrder,
        after: Value,
    ) -> Result<Value<'f>> {
        let after = (!after.is_nil())
            .then(|| self.key_of(frame, after))
            .transpose()?;
        let mut first_after = |after: Option<&Key>| {
            order.first_after(after, |key| {
                frame.scope(|frame| {
                    let key = self.value_of(frame, key);
                    frame.has(self.entries, key)
                })
            })
        };
        let found = first_after(after.as_ref());
        // An object without a rank has a place only as the one object among the keys.
        if let Some(unranked) = [&after, &found]
            .into_iter()
            .flatten()
            .find(|key| key.is_unranked())
        {
            let first_object = first_after(Some(&Key::Boolean(true)));
            let is_alone = first_object.is_none_or(|first| first == *unranked)
                && first_after(Some(unranked)).is_none();
            if !is_alone {
                return Err(NO_ORDER.into());
            }
        }
        Ok(found.map_or(Value::Nil, |key| self.value_of(frame, &key)))
    }
}
