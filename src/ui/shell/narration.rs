//! The window in words, for a screen reader.

use super::Shell;

impl Shell {
    /// What has just been said and what has the focus, and then the board on show. A sentence a line.
    pub fn narration(&self) -> String {
        let mut lines = Vec::new();
        if let Some(toast) = self.cx.toast() {
            lines.extend(toast.messages.iter().cloned());
        }
        lines.push(self.cx.banner_text());
        lines.push(self.screens.memory().focus_in_words());
        lines.extend(self.screens.in_words());
        lines.retain(|line| !line.is_empty());
        lines.join("\n")
    }
}
