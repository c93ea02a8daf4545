//! What the player sees and hears besides the screen: toasts, sounds, the banner and the console.

use std::collections::VecDeque;
use std::mem;

use super::Context;
use crate::app::sounds::Effect;
use crate::engine::{Failure, Notice};
use crate::platform::time::Instant;
use crate::text::tell;
use crate::ui::messages::{Sound, Toast, Trouble};
use crate::ui::words::said;

const MAX_CONSOLE_LINES: usize = 500;
/// In one frame.
const MOST_NEW_SOUNDS: usize = 4;

/// A point in the queue of sounds, for [`Context::drop_sounds_since`].
pub struct SoundMark(usize);

impl Context {
    pub fn say(&mut self, text: impl Into<String>) {
        self.toast = Some(Toast::new(text.into()));
    }

    /// Like [`Self::say`], but keeps what has been said since the last frame.
    pub fn say_too(&mut self, text: String) {
        self.toast = Some(Toast::joining(self.toast.take(), text));
    }

    pub fn toast(&self) -> Option<&Toast> {
        self.toast.as_ref()
    }

    /// Starts the toast's time, unless it has been shown before.
    pub fn note_toast_shown(&mut self, now: Instant) {
        if let Some(toast) = &mut self.toast {
            toast.shown_at.get_or_insert(now);
        }
    }

    pub fn hide_toast(&mut self) {
        self.toast = None;
    }

    /// Goes on to the messages that are waiting, if any are.
    pub fn advance_toast(&mut self) {
        self.toast = self.toast.take().and_then(Toast::successor);
    }

    pub fn play(&mut self, effect: Effect) {
        self.sounds.push(Sound::Effect(effect));
    }

    pub fn sound_mark(&self) -> SoundMark {
        SoundMark(self.sounds.len())
    }

    pub fn drop_sounds_since(&mut self, mark: SoundMark) {
        self.sounds.truncate(mark.0);
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        mem::take(&mut self.sounds)
    }

    /// Those of them that are to be heard.
    pub fn take_audible_sounds(&mut self) -> Vec<Sound> {
        let mut sounds = self.take_sounds();
        let is_silent = self.config().muted || self.config().volume == 0.0;
        let most = if is_silent { 0 } else { MOST_NEW_SOUNDS };
        sounds.split_off(sounds.len().saturating_sub(most))
    }

    /// A mod's sound file. One that cannot be read is reported.
    pub fn read_sound(&mut self, mod_id: &str, name: &str) -> Option<Vec<u8>> {
        // A record can carry the code of a mod that is not installed.
        self.workspace().catalog.get(mod_id)?;
        let bytes = self.workspace().catalog.asset(mod_id, name);
        self.or_report(
            Trouble::Hook,
            bytes.map_err(|why| Failure::in_mod(mod_id, why)),
        )
    }

    pub fn report_unusable_sound(&mut self, mod_id: &str, name: &str, why: &str) {
        let problem = format!("{name} is not a usable WAV file: {why}");
        self.report(Trouble::Hook, Failure::in_mod(mod_id, problem));
    }

    /// Shows a problem in the banner and on standard error.
    pub fn report(&mut self, trouble: Trouble, problem: impl ToString) {
        let problem = problem.to_string();
        if !self.is_deaf && self.troubles.get(&trouble) != Some(&problem) {
            tell(format_args!("error: {problem}"));
            self.troubles.insert(trouble, problem);
        }
    }

    /// The value, or else `None` with the problem in the banner.
    pub fn or_report<T>(
        &mut self,
        trouble: Trouble,
        result: Result<T, impl ToString>,
    ) -> Option<T> {
        result.map_err(|problem| self.report(trouble, problem)).ok()
    }

    pub fn warn_of(&mut self, warnings: Vec<String>) {
        if !warnings.is_empty() {
            self.report(Trouble::Other, warnings.join("\n"));
        }
    }

    pub fn clear(&mut self, trouble: Trouble) {
        self.troubles.remove(&trouble);
    }

    pub fn dismiss_troubles(&mut self) {
        self.troubles.clear();
    }

    /// Whether the banner has more to tell than warnings.
    pub fn has_errors(&self) -> bool {
        self.troubles
            .keys()
            .any(|it| !matches!(it, Trouble::Warning | Trouble::Looks))
    }

    /// In English, with the places of mistakes as `file:line`.
    #[cfg(target_os = "emscripten")]
    pub fn troubles(&self) -> &crate::ui::messages::Troubles {
        &self.troubles
    }

    /// Empty when all is well.
    pub fn banner_text(&self) -> String {
        let problems: Vec<String> = self
            .troubles
            .values()
            .map(|problem| said(problem))
            .collect();
        problems.join("\n")
    }

    /// Adds a line to the console.
    pub fn log(&mut self, line: String) {
        if self.console.len() > MAX_CONSOLE_LINES {
            self.console.pop_front();
        }
        self.console.push_back(line);
    }

    #[cfg(target_os = "emscripten")]
    pub fn clear_console(&mut self) {
        self.console.clear();
    }

    /// Oldest first.
    pub fn console_lines(&self) -> &VecDeque<String> {
        &self.console
    }

    /// Passes on what mods have said, printed and played.
    pub fn hear(&mut self, notices: Vec<Notice>) {
        if self.is_deaf {
            return;
        }
        for notice in notices {
            match notice {
                Notice::Say(text) => self.say_too(text),
                Notice::Warning { text, .. } => {
                    let line = format!("warning: {text}");
                    tell(&line);
                    self.log(line);
                }
                Notice::Print(line) | Notice::Called(line) => {
                    tell(&line);
                    self.log(line);
                }
                Notice::Effect(_) => {}
                Notice::Sound { mod_id, name, .. } => {
                    self.sounds.push(Sound::of_mod(mod_id, &name))
                }
            }
        }
    }
}
