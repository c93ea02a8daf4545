//! The mathematical functions that Lua takes from the C library, whose last bit differs between systems.
//!
//! The linker prefers these to the library's, which also reaches `^`. They are correctly rounded, and so the same
//! everywhere. The rest, such as `sqrt` and `fmod`, are exact in every library.

use std::ffi::c_int;

use mlua_sys as ffi;

macro_rules! in_place_of_c {
    ($($name:ident($($argument:ident),+) = $portable:ident;)+) => {$(
        // SAFETY: it has the signature and the meaning of the C function whose name it takes.
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: f64),+) -> f64 {
            pxfm::$portable($($argument),+)
        }
    )+};
}

in_place_of_c! {
    sin(x) = f_sin;
    cos(x) = f_cos;
    tan(x) = f_tan;
    asin(x) = f_asin;
    acos(x) = f_acos;
    atan2(y, x) = f_atan2;
    exp(x) = f_exp;
    log(x) = f_log;
    log2(x) = f_log2;
    log10(x) = f_log10;
    pow(x, y) = f_pow;
}

/// On Windows, Lua works out `math.log(x, 2)` by a division, which is not exact even for powers of two.
///
/// # Safety
/// The global `math` is Lua's own, and the stack has room for two values.
pub(super) unsafe fn mend_binary_logarithm(state: *mut ffi::lua_State) {
    // SAFETY: the caller says so.
    unsafe {
        ffi::lua_getglobal(state, c"math".as_ptr());
        ffi::lua_getfield(state, -1, c"log".as_ptr());
        ffi::lua_pushcclosure(state, logarithm, 1);
        ffi::lua_setfield(state, -2, c"log".as_ptr());
        ffi::lua_pop(state, 1);
    }
}

/// Its upvalue is Lua's own, which it calls in its place, so that the errors stay the same.
unsafe extern "C-unwind" fn logarithm(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Lua calls it, and nothing here needs dropping if Lua's own raises an error.
    unsafe {
        if ffi::lua_isnumber(state, 1) != 0 && ffi::lua_tonumber(state, 2) == 2.0 {
            ffi::lua_pushnumber(state, log2(ffi::lua_tonumber(state, 1)));
            return 1;
        }
        match ffi::lua_tocfunction(state, ffi::lua_upvalueindex(1)) {
            Some(own) => own(state),
            None => 0,
        }
    }
}
