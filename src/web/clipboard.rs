//! The browser's clipboard.

use serde_json::json;

use crate::platform::clipboard::Clipboard;
use crate::platform::page;

pub struct PageClipboard;

impl Clipboard for PageClipboard {
    fn get(&self) -> Option<String> {
        page::ask("readClipboard", json!({}))
    }

    fn set(&self, text: &str) {
        page::tell("writeClipboard", json!({ "text": text }));
    }
}
