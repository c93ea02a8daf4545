//! The system's clipboard.

use sdl2::clipboard::ClipboardUtil;
use sdl2::sys;

use super::strings::take_bytes;
use crate::platform::clipboard::Clipboard;
use crate::text::decode;

impl Clipboard for ClipboardUtil {
    fn get(&self) -> Option<String> {
        // SAFETY: SDL's video runs while `self` lives, and the string is the caller's to free.
        Some(decode(&unsafe { take_bytes(sys::SDL_GetClipboardText()) }))
    }

    fn set(&self, text: &str) {
        // There is nothing to do about a clipboard that refuses.
        let _ = self.set_clipboard_text(&text.replace('\0', ""));
    }
}
