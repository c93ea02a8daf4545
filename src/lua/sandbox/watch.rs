//! Notices a change to what sealing cannot cover: the locals that a mod's functions assign, and metamethods.

use std::cell::Cell;
use std::hash::Hasher;

use rustc_hash::FxHasher;

use crate::lua::vm::{Frame, Table, TableRef, Value};

pub struct Watch {
    /// Functions and tables. `None` when there are none, as in most mods.
    objects: Option<TableRef>,
    accepted: Cell<u64>,
}

impl Watch {
    pub fn new(frame: &mut Frame, objects: Table) -> Self {
        let objects = (frame.length(objects) > 0).then(|| frame.keep_table(objects));
        let watch = Self {
            objects,
            accepted: Cell::default(),
        };
        watch.accept(frame);
        watch
    }

    /// Takes the objects as they are now to be unchanged.
    pub fn accept(&self, frame: &mut Frame) {
        self.accepted.set(self.digest(frame));
    }

    /// It may be a false alarm, since two copies of a long string look different.
    #[inline]
    pub fn looks_changed(&self, frame: &mut Frame) -> bool {
        self.objects.is_some() && self.digest(frame) != self.accepted.get()
    }

    pub fn digest(&self, frame: &mut Frame) -> u64 {
        let Some(objects) = self.objects else {
            return 0;
        };
        let mut hasher = FxHasher::default();
        frame.scope(|frame| {
            let objects = frame.table(objects);
            frame.for_each(objects, |frame, _, object| {
                hash_contents(frame, object, &mut hasher)
            });
        });
        hasher.finish()
    }
}

fn hash_contents(frame: &mut Frame, object: Value, hasher: &mut FxHasher) {
    match object {
        Value::Table(table) => frame.for_each(table, |frame, key, value| {
            hash_identity(frame, key, hasher);
            hash_identity(frame, value, hasher);
        }),
        // A function has at most 255, which fit in a frame.
        Value::Function(function) => {
            let mut number = 1;
            while let Some(value) = frame.upvalue(function, number) {
                hash_identity(frame, value, hasher);
                number += 1;
            }
        }
        _ => {}
    }
}

/// Tells apart any two values that are alive at once.
fn hash_identity(frame: &Frame, value: Value, hasher: &mut FxHasher) {
    std::hash::Hash::hash(&std::mem::discriminant(&value), hasher);
    match value {
        Value::Nothing | Value::Nil => {}
        Value::Boolean(flag) => hasher.write_u8(flag.into()),
        Value::Integer(n) => hasher.write_i64(n),
        Value::Float(n) => hasher.write_u64(n.to_bits()),
        Value::Text(bytes) => hasher.write_usize(bytes.as_ptr().addr()),
        Value::Table(table) => hasher.write_usize(frame.address(table).0),
        Value::Function(function) => hasher.write_usize(frame.function_address(function).0),
    }
}
