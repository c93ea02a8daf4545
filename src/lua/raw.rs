//! The host's only unsafe code: opening the `debug` library, and walking Lua values through the C API,
//! which is quick enough to do after every hook.

use std::ffi::c_int;

use mlua::{Lua, LuaOptions, StdLib, Table, ffi};

use crate::engine::data::MAX_DEPTH;
use crate::text::fingerprint;

/// Bounds the walk over data in which one table is stored many times.
const MAX_WORK: usize = 1 << 20;

pub fn new_lua() -> Lua {
    let libraries = StdLib::STRING | StdLib::TABLE | StdLib::MATH | StdLib::UTF8 | StdLib::DEBUG;
    // SAFETY: only the host's own Lua sees `debug`; mods run in environments built from an allow-list.
    unsafe { Lua::unsafe_new_with(libraries, LuaOptions::default()) }
}

/// Adds these to `native`:
/// - `digest_shallow(list)` hashes the entries, metatables and upvalues of the listed tables and functions.
/// - `digest_plain(table)` hashes a table's whole content, or gives nil when that is not plain data.
/// - `count_entries(a, b)` counts the entries of two tables.
pub fn register(lua: &Lua, native: &Table) -> mlua::Result<()> {
    let functions: [(&str, ffi::lua_CFunction); 3] = [
        ("digest_shallow", digest_shallow),
        ("digest_plain", digest_plain),
        ("count_entries", count_entries),
    ];
    // SAFETY: each checks its arguments' types, reserves the stack it uses and calls nothing that can raise.
    functions.into_iter().try_for_each(|(name, function)| {
        native.raw_set(name, unsafe { lua.create_c_function(function) }?)
    })
}

unsafe extern "C-unwind" fn count_entries(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: a C function starts with 20 free stack slots, and this one uses two.
    unsafe {
        let mut count = 0;
        for argument in
            (1..=2).filter(|&argument| ffi::lua_type(state, argument) == ffi::LUA_TTABLE)
        {
            ffi::lua_pushnil(state);
            while ffi::lua_next(state, argument) != 0 {
                ffi::lua_pop(state, 1);
                count += 1;
            }
        }
        ffi::lua_pushinteger(state, count);
        1
    }
}

fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x9e37_79b9_7f4a_7c15) * u128::from(b ^ 0xbf58_476d_1ce4_e5b9);
    ((product >> 64) as u64 ^ product as u64).wrapping_add(a)
}

/// Tells apart any two values that are alive at once.
unsafe fn identity(state: *mut ffi::lua_State, index: c_int) -> u64 {
    // SAFETY: the callers pass valid stack indices, and these functions only read.
    unsafe {
        match ffi::lua_type(state, index) {
            ffi::LUA_TNUMBER if ffi::lua_isinteger(state, index) != 0 => {
                mix(1, ffi::lua_tointeger(state, index) as u64)
            }
            ffi::LUA_TNUMBER => mix(2, ffi::lua_tonumber(state, index).to_bits()),
            ffi::LUA_TBOOLEAN => mix(3, ffi::lua_toboolean(state, index) as u64),
            _ => ffi::lua_topointer(state, index) as u64,
        }
    }
}

unsafe extern "C-unwind" fn digest_shallow(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: a C function starts with 20 free stack slots, and this one uses three.
    unsafe {
        if ffi::lua_type(state, 1) != ffi::LUA_TTABLE {
            return 0;
        }
        let mut digest = 0_u64;
        for place in 1..=ffi::lua_rawlen(state, 1) {
            let mut sum = 0_u64;
            if ffi::lua_rawgeti(state, 1, place as i64) == ffi::LUA_TTABLE {
                if ffi::lua_getmetatable(state, -1) != 0 {
                    sum = identity(state, -1);
                    ffi::lua_pop(state, 1);
                }
                ffi::lua_pushnil(state);
                while ffi::lua_next(state, -2) != 0 {
                    sum = sum.wrapping_add(mix(identity(state, -2), identity(state, -1)));
                    ffi::lua_pop(state, 1);
                }
            } else {
                let mut upvalue = 1;
                while !ffi::lua_getupvalue(state, -1, upvalue).is_null() {
                    sum = mix(sum, identity(state, -1));
                    ffi::lua_pop(state, 1);
                    upvalue += 1;
                }
            }
            ffi::lua_pop(state, 1);
            digest = mix(digest, sum);
        }
        ffi::lua_pushinteger(state, digest as i64);
        1
    }
}

unsafe extern "C-unwind" fn digest_plain(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: the argument is checked, and `content` keeps the stack balanced unless it gives up.
    unsafe {
        ffi::lua_settop(state, 1);
        let is_table = ffi::lua_type(state, 1) == ffi::LUA_TTABLE;
        match is_table.then(|| content(state, -1, 0, &mut 0)).flatten() {
            Some(digest) => ffi::lua_pushinteger(state, digest as i64),
            None => ffi::lua_pushnil(state),
        }
        1
    }
}

/// A table must be at the top of the stack. Only the outermost may have a metatable.
unsafe fn content(
    state: *mut ffi::lua_State,
    index: c_int,
    depth: usize,
    work: &mut usize,
) -> Option<u64> {
    *work += 1;
    // SAFETY: `index` is valid, strings are read while on the stack, and the stack is grown before each level.
    unsafe {
        match ffi::lua_type(state, index) {
            _ if *work > MAX_WORK => None,
            ffi::LUA_TNUMBER if ffi::lua_tonumber(state, index).is_nan() => None,
            ffi::LUA_TNUMBER | ffi::LUA_TBOOLEAN => Some(identity(state, index)),
            ffi::LUA_TSTRING => {
                let mut length = 0;
                let start = ffi::lua_tolstring(state, index, &raw mut length);
                *work += length / 16;
                Some(fingerprint(std::slice::from_raw_parts(
                    start.cast(),
                    length,
                )))
            }
            ffi::LUA_TTABLE
                if index == -1 && depth < MAX_DEPTH && ffi::lua_checkstack(state, 4) != 0 =>
            {
                if depth > 0 && ffi::lua_getmetatable(state, -1) != 0 {
                    return None;
                }
                let mut sum = 0_u64;
                ffi::lua_pushnil(state);
                while ffi::lua_next(state, -2) != 0 {
                    let entry = mix(
                        content(state, -2, depth, work)?,
                        content(state, -1, depth + 1, work)?,
                    );
                    sum = sum.wrapping_add(entry);
                    ffi::lua_pop(state, 1);
                }
                Some(mix(4, sum))
            }
            _ => None,
        }
    }
}
