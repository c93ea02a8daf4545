//! The mathematical functions that Lua takes from the C library, whose last bit differs between systems.
//!
//! The linker prefers these to the library's, which also reaches `^`. They are correctly rounded, and so the same
//! everywhere. The rest, such as `sqrt` and `fmod`, are exact in every library.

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
