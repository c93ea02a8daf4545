//! Commands that are printed for the user to paste into a shell.

use std::ffi::OsStr;

use crate::config::Paths;

/// PowerShell passes the rest of a line on as it stands, as cmd does. cmd passes the mark on too.
const VERBATIM: &str = "--%";

/// Whether a word of the command line was meant for PowerShell, and not for this program.
pub fn is_for_powershell(word: &OsStr) -> bool {
    cfg!(windows) && word == VERBATIM
}

/// `word` as this system's shells must be given it.
pub fn quote(word: &str) -> String {
    if cfg!(windows) {
        quote_for_windows(word)
    } else {
        quote_for_posix(word)
    }
}

fn has_only(word: &str, signs: &str) -> bool {
    !word.is_empty()
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || signs.contains(c))
}

fn quote_for_posix(word: &str) -> String {
    if has_only(word, "-_./=@,:") {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

/// A quote is doubled and not escaped, so that cmd still knows what is inside quotes.
fn quote_for_windows(word: &str) -> String {
    if has_only(word, r"-_./=:\") {
        return word.to_owned();
    }
    // Backslashes escape only when a quote follows them.
    let before_quote = |part: &str| format!("{part}{}", &part[part.trim_end_matches('\\').len()..]);
    let parts: Vec<String> = word.split('"').map(before_quote).collect();
    format!("\"{}\"", parts.join("\"\""))
}

/// What the user types to start this program.
pub fn program() -> &'static str {
    let is_here = || {
        std::env::current_exe()
            .is_ok_and(|it| it.parent() == std::env::current_dir().ok().as_deref())
    };
    match Paths::find().in_checkout {
        true if cfg!(windows) => "cargo run --release --",
        true => "./play",
        // PowerShell does not look in the current folder.
        false if cfg!(windows) && is_here() => r".\tilewright",
        false => "tilewright",
    }
}

/// A `run` command, built flag by flag.
#[derive(Clone)]
pub struct RunLine(String);

impl RunLine {
    pub fn new() -> Self {
        let mark = if cfg!(windows) {
            format!(" {VERBATIM}")
        } else {
            String::new()
        };
        Self(format!("{} run{mark}", program()))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_doubled_quotes_and_backslashes() {
        for (word, quoted) in [
            (r"C:\mods\a.lua", r"C:\mods\a.lua"),
            ("", r#""""#),
            (r"C:\my mods\", r#""C:\my mods\\""#),
            (r#"{"a":"x|\"y"}"#, r#""{""a"":""x|\\""y""}""#),
        ] {
            assert_eq!(quote_for_windows(word), quoted);
        }
    }
}
