//! Lua's values as Rust sees them. `'f` is the frame that keeps one on the stack.

use std::ffi::c_int;
use std::marker::PhantomData;

#[derive(Clone, Copy, Debug)]
pub enum Value<'f> {
    /// What a native returns that has no result, not even nil. Lua never hands it over.
    Nothing,
    Nil,
    Boolean(bool),
    Integer(i64),
    Float(f64),
    Text(&'f [u8]),
    Table(Table<'f>),
    /// Mods have no userdata and no coroutines, so this is every other type.
    Function(Function<'f>),
}

impl Value<'_> {
    #[inline]
    pub fn is_nil(self) -> bool {
        matches!(self, Self::Nil)
    }

    /// Whether Lua's `if` would take it.
    #[inline]
    pub fn is_true(self) -> bool {
        !matches!(self, Self::Nothing | Self::Nil | Self::Boolean(false))
    }

    /// Lua's `or`.
    pub fn or(self, other: Self) -> Self {
        if self.is_true() { self } else { other }
    }

    #[inline]
    pub fn is_text(self, text: &str) -> bool {
        matches!(self, Self::Text(bytes) if bytes == text.as_bytes())
    }

    /// Past the largest integer it is a float.
    #[inline]
    pub fn count(count: u64) -> Self {
        i64::try_from(count).map_or(Self::Float(count as f64), Self::Integer)
    }

    /// A whole float counts, as it does for Lua's `math.tointeger`.
    #[inline]
    pub fn as_integer(self) -> Option<i64> {
        const LIMIT: f64 = (1_u64 << 63) as f64;
        match self {
            Self::Integer(n) => Some(n),
            Self::Float(n) if n.fract() == 0.0 && (-LIMIT..LIMIT).contains(&n) => Some(n as i64),
            _ => None,
        }
    }
}

impl<'f> From<Table<'f>> for Value<'f> {
    fn from(table: Table<'f>) -> Self {
        Self::Table(table)
    }
}

impl From<bool> for Value<'_> {
    fn from(flag: bool) -> Self {
        Self::Boolean(flag)
    }
}

impl From<i64> for Value<'_> {
    fn from(n: i64) -> Self {
        Self::Integer(n)
    }
}

/// A place on the stack.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot<'f> {
    pub index: c_int,
    frame: PhantomData<&'f ()>,
}

impl Slot<'_> {
    #[inline]
    pub fn new(index: c_int) -> Self {
        Self {
            index,
            frame: PhantomData,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Table<'f>(pub(super) Slot<'f>);

#[derive(Clone, Copy, Debug)]
pub struct Function<'f>(pub(super) Slot<'f>);

/// Tells apart any two tables or functions that are alive at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(pub usize);

/// A table that lives as long as its VM.
#[derive(Clone, Copy, Debug)]
pub struct TableRef {
    pub(super) index: c_int,
    pub address: Address,
}

/// A function that lives as long as its VM.
#[derive(Clone, Copy, Debug)]
pub struct FunctionRef {
    pub(super) index: c_int,
}

/// A string that lives as long as its VM: the quickest form of a field's name.
#[derive(Clone, Copy, Debug)]
pub struct TextRef {
    pub(super) index: c_int,
}
