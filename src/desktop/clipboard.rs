//! The system's clipboard.

use sdl2::clipboard::ClipboardUtil;

use crate::platform::clipboard::Clipboard;

impl Clipboard for ClipboardUtil {
    fn get(&self) -> String {
        self.clipboard_text().unwrap_or_default()
    }

    fn set(&self, text: &str) {
        // There is nothing to do about a clipboard that refuses.
        let _ = self.set_clipboard_text(&text.replace('\0', ""));
    }
}
