//! Strings from SDL. They come from other programs and from drivers and can hold any bytes, while the `sdl2`
//! crate panics on those that are not UTF-8.

use std::ffi::{CStr, c_char};

use sdl2::sys;

/// # Safety
/// `string` is null, or a string that SDL allocated and that nothing else uses or frees.
pub unsafe fn take_bytes(string: *mut c_char) -> Vec<u8> {
    if string.is_null() {
        return Vec::new();
    }
    // SAFETY: as the caller promises.
    unsafe {
        let bytes = CStr::from_ptr(string).to_bytes().to_vec();
        sys::SDL_free(string.cast());
        bytes
    }
}

/// The text in an event's buffer.
pub fn from_buffer(buffer: &[c_char]) -> String {
    let bytes = buffer.iter().map(|byte| byte.to_ne_bytes()[0]);
    let bytes: Vec<u8> = bytes.take_while(|&byte| byte != 0).collect();
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Why this thread's last call of SDL failed.
pub fn last_error() -> String {
    // SAFETY: SDL always has a string for this, which lasts until the thread's next call.
    let error = unsafe { CStr::from_ptr(sys::SDL_GetError()) };
    error.to_string_lossy().into_owned()
}
