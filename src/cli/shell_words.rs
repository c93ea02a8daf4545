//! Commands that are printed for the user to paste into a shell.

use crate::config::Paths;

/// `word` as a POSIX shell must be given it.
pub fn quote(word: &str) -> String {
    let is_safe = |c: char| c.is_alphanumeric() || "-_./=@,:".contains(c);
    if !word.is_empty() && word.chars().all(is_safe) {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// What the user types to start this program.
pub fn program() -> &'static str {
    if Paths::find().in_checkout {
        "./play"
    } else {
        "tilewright"
    }
}

/// A `run` command, built flag by flag.
#[derive(Clone)]
pub struct RunLine(String);

impl RunLine {
    pub fn new() -> Self {
        Self(format!("{} run", program()))
    }

    pub fn add(&mut self, flag: &str, value: impl ToString) {
        self.0 += &format!(" {flag} {}", quote(&value.to_string()));
    }

    /// Adds a flag that has no value.
    pub fn switch_on(&mut self, flag: &str) {
        self.0 += &format!(" {flag}");
    }

    /// Adds `--set`.
    pub fn set(&mut self, key: &str, value: &serde_json::Value) {
        self.add(
            "--set",
            format!("{key}={}", crate::config::edit::to_toml(value)),
        );
    }
}

impl std::fmt::Display for RunLine {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}
