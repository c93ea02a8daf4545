//! The keys of a table in the order in which `next` gives them.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::Bound;

use crate::lua::vm::{Address, Value};

/// Variants are in the order in which keys sort.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Number(Number),
    Text(Box<[u8]>),
    Boolean(bool),
    /// A table or a function. The address only tells two apart: without a rank they have no order.
    Object {
        rank: Option<i64>,
        address: Address,
    },
}

/// Integers and floats on one line.
#[derive(Clone, Copy, Debug)]
pub enum Number {
    Integer(i64),
    /// Never NaN, and never equal to an integer.
    Float(f64),
}

impl Key {
    /// `None` for an object, and for nil.
    pub fn of_plain(value: Value) -> Option<Self> {
        if let Some(whole) = value.as_integer() {
            return Some(Self::Number(Number::Integer(whole)));
        }
        match value {
            // No table has that key, and no number comes after it.
            Value::Float(n) if n.is_nan() => Some(Self::Number(Number::Float(f64::INFINITY))),
            Value::Float(n) => Some(Self::Number(Number::Float(n))),
            Value::Text(bytes) => Some(Self::Text(bytes.into())),
            Value::Boolean(flag) => Some(Self::Boolean(flag)),
            _ => None,
        }
    }

    pub fn is_unranked(&self) -> bool {
        matches!(self, Self::Object { rank: None, .. })
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        match (*self, *other) {
            (Self::Integer(a), Self::Integer(b)) => a.cmp(&b),
            (Self::Float(a), Self::Float(b)) => a.total_cmp(&b),
            // Every integer fits in 128 bits, and a float that does not saturates.
            (Self::Integer(a), Self::Float(b)) if i128::from(a) <= b.floor() as i128 => {
                Ordering::Less
            }
            (Self::Integer(_), Self::Float(_)) => Ordering::Greater,
            (Self::Float(_), Self::Integer(_)) => other.cmp(self).reverse(),
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Number {}

/// Every key that a table has, and some that it has lost: Lua does not tell when an entry is removed.
pub struct KeyOrder(BTreeSet<Key>);

impl KeyOrder {
    pub fn new(keys: Vec<Key>) -> Self {
        Self(BTreeSet::from_iter(keys))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn add(&mut self, key: Key) {
        self.0.insert(key);
    }

    /// The first key past `after` that the table still has. Those on the way that it has lost are dropped.
    pub fn first_after(
        &mut self,
        after: Option<&Key>,
        mut is_present: impl FnMut(&Key) -> bool,
    ) -> Option<Key> {
        let start = after.map_or(Bound::Unbounded, Bound::Excluded);
        loop {
            let key = self.0.range((start, Bound::Unbounded)).next()?.clone();
            if is_present(&key) {
                return Some(key);
            }
            self.0.remove(&key);
        }
    }
}
