//! The window in words, for a screen reader.

use super::Shell;

impl Shell {
    /// What has just been said and what has the focus, and then the game if it is on show. A sentence a line.
    pub fn narration(&self) -> String {
        let mut lines = Vec::new();
        if let Some(toast) = self.cx.toast() {
            lines.extend(toast.messages.iter().cloned());
        }
        lines.push(self.cx.banner_text());
        lines.push(self.screens.memory().focused_texts.join(", "));
        if let Some(game) = self.screens.game().filter(|_| self.screens.depth() == 0) {
            lines.extend(game.view().in_words());
        }
        lines.retain(|line| !line.is_empty());
        lines.join("\n")
    }
}
