//! What Rust can hand to Lua.

use std::ffi::{CStr, c_int};

use mlua_sys as ffi;

use super::value::{Function, FunctionRef, Table, TableRef, TextRef, Value};

/// The stack of a VM in which Rust is running, with room for one more value.
#[derive(Clone, Copy)]
pub struct Stack {
    pub(super) state: *mut ffi::lua_State,
    /// The registry's values up to this index are also at the same index of the stack.
    pub(super) pinned: c_int,
}

impl Stack {
    #[inline]
    pub(super) fn push_kept(self, index: c_int) {
        // SAFETY: a `Stack` has room, and a kept value is never released.
        unsafe {
            if index <= self.pinned {
                ffi::lua_pushvalue(self.state, index);
            } else {
                ffi::lua_rawgeti(self.state, ffi::LUA_REGISTRYINDEX, index.into());
            }
        }
    }
}

pub trait Pushable {
    /// Pushes exactly one value.
    fn push(&self, stack: Stack);

    /// Lua raises an error for nil and NaN as keys.
    fn is_key(&self) -> bool {
        true
    }
}

/// Implements [`Pushable`] by one call of the C API.
macro_rules! push_by {
    ($type:ty, |$value:pat_param, $state:ident| $call:expr) => {
        impl Pushable for $type {
            #[inline]
            fn push(&self, Stack { state: $state, .. }: Stack) {
                let $value = *self;
                // SAFETY: a `Stack` has room, and while Rust runs no allocation is refused. A slot's
                // lifetime keeps it on the stack.
                unsafe {
                    $call;
                }
            }
        }
    };
}

struct Nil;
struct Float(f64);

push_by!(Nil, |_, state| ffi::lua_pushnil(state));
push_by!(bool, |flag, state| ffi::lua_pushboolean(
    state,
    c_int::from(flag)
));
push_by!(i64, |n, state| ffi::lua_pushinteger(state, n));
push_by!(Float, |Float(n), state| ffi::lua_pushnumber(state, n));
push_by!(&[u8], |bytes, state| ffi::lua_pushlstring(
    state,
    bytes.as_ptr().cast(),
    bytes.len()
));
// Lua finds a C string again by its address, which spares it the hashing.
push_by!(&CStr, |name, state| ffi::lua_pushstring(
    state,
    name.as_ptr()
));
push_by!(Table<'_>, |Table(slot), state| ffi::lua_pushvalue(
    state, slot.index
));
push_by!(Function<'_>, |Function(slot), state| ffi::lua_pushvalue(
    state, slot.index
));

impl Pushable for TableRef {
    #[inline]
    fn push(&self, stack: Stack) {
        stack.push_kept(self.index);
    }
}

impl Pushable for FunctionRef {
    #[inline]
    fn push(&self, stack: Stack) {
        stack.push_kept(self.index);
    }
}

impl Pushable for TextRef {
    #[inline]
    fn push(&self, stack: Stack) {
        stack.push_kept(self.index);
    }
}

impl Pushable for &str {
    #[inline]
    fn push(&self, stack: Stack) {
        self.as_bytes().push(stack);
    }
}

impl<T: Pushable> Pushable for Option<T> {
    #[inline]
    fn push(&self, stack: Stack) {
        match self {
            Some(value) => value.push(stack),
            None => Nil.push(stack),
        }
    }

    fn is_key(&self) -> bool {
        self.as_ref().is_some_and(Pushable::is_key)
    }
}

impl Pushable for Value<'_> {
    #[inline]
    fn push(&self, stack: Stack) {
        match self {
            Self::Nothing | Self::Nil => Nil.push(stack),
            Self::Boolean(flag) => flag.push(stack),
            Self::Integer(n) => n.push(stack),
            Self::Float(n) => Float(*n).push(stack),
            Self::Text(bytes) => bytes.push(stack),
            Self::Table(table) => table.push(stack),
            Self::Function(function) => function.push(stack),
        }
    }

    #[inline]
    fn is_key(&self) -> bool {
        match self {
            Self::Nothing | Self::Nil => false,
            Self::Float(n) => !n.is_nan(),
            _ => true,
        }
    }
}
