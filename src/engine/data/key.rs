//! The keys of a mod's tables.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::random::mix;
use crate::text::fingerprint;

/// Variants are in the order in which keys sort. `Key<&[u8]>` looks one up without copying its text.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Key<Text = Arc<[u8]>> {
    Integer(i64),
    /// Never NaN.
    Float(f64),
    Text(Text),
    Boolean(bool),
}

impl<Text: PartialOrd> Key<Text> {
    #[inline]
    pub fn order(&self, other: &Self) -> Ordering {
        self.partial_cmp(other).unwrap_or(Ordering::Equal)
    }
}

impl Key {
    pub fn text(text: &str) -> Self {
        Self::Text(text.as_bytes().into())
    }

    #[inline]
    pub fn borrowed(&self) -> Key<&[u8]> {
        match self {
            Self::Integer(n) => Key::Integer(*n),
            Self::Float(n) => Key::Float(*n),
            Self::Text(bytes) => Key::Text(bytes),
            Self::Boolean(flag) => Key::Boolean(*flag),
        }
    }
}

impl Key<&[u8]> {
    pub fn owned(self) -> Key {
        match self {
            Self::Integer(n) => Key::Integer(n),
            Self::Float(n) => Key::Float(n),
            Self::Text(bytes) => Key::Text(bytes.into()),
            Self::Boolean(flag) => Key::Boolean(flag),
        }
    }

    /// See [`super::Table::digest`].
    pub fn digest(self) -> u64 {
        match self {
            Self::Integer(number) => mix(1, number as u64),
            Self::Float(number) => mix(2, number.to_bits()),
            Self::Text(bytes) => mix(3, fingerprint(bytes)),
            Self::Boolean(flag) => mix(4, flag.into()),
        }
    }

    /// Its share of [`super::Table::weight`].
    #[inline]
    pub fn weight(self) -> usize {
        match self {
            Self::Text(bytes) => text_weight(bytes),
            Self::Integer(_) | Self::Float(_) | Self::Boolean(_) => 1,
        }
    }
}

pub(super) fn text_weight(bytes: &[u8]) -> usize {
    1 + bytes.len() / 16
}
