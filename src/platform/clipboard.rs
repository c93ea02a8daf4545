//! The clipboard. It comes with the window, so the entry point that opens one supplies it.

use std::cell::RefCell;

pub trait Clipboard {
    /// `None` if the text has to be asked for first. The input `Pasted` then tells that it has come.
    fn get(&self) -> Option<String>;
    fn set(&self, text: &str);
}

/// A clipboard that no other program sees, for when there is no window.
#[derive(Default)]
pub struct PrivateClipboard(RefCell<String>);

impl Clipboard for PrivateClipboard {
    fn get(&self) -> Option<String> {
        Some(self.0.borrow().clone())
    }

    fn set(&self, text: &str) {
        self.0.replace(text.to_owned());
    }
}
