//! Commands that are printed for the user to paste into a shell.

use std::ffi::OsString;

use crate::config::Paths;

/// cmd and PowerShell have no way in common to quote these. A word with one begins with [`ESCAPED`], and has
/// each as `~` and its code in hexadecimal.
const UNQUOTABLE: [char; 8] = ['"', '$', '`', '%', '!', '\n', '\r', '\t'];
const ESCAPED: &str = "~~";

/// A word of the command line as it was before [`quote`].
pub fn unescape(word: OsString) -> OsString {
    let Some(escaped) = word.to_str().and_then(|it| it.strip_prefix(ESCAPED)) else {
        return word;
    };
    let mut parts = escaped.split('~');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let Some(code) = part.get(..2).and_then(|it| u8::from_str_radix(it, 16).ok()) else {
            return word;
        };
        plain.push(code.into());
        plain += &part[2..];
    }
    plain.into()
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

fn quote_for_windows(word: &str) -> String {
    if has_only(word, r"-_./=:\") {
        return word.to_owned();
    }
    // PowerShell 5 drops an empty word, and a backslash would escape the closing quote.
    let needs_escapes = word.contains(UNQUOTABLE)
        || word.is_empty()
        || word.ends_with('\\')
        || word.starts_with(ESCAPED);
    if !needs_escapes {
        return format!("\"{word}\"");
    }
    let escape = |c: char| {
        if UNQUOTABLE.contains(&c) || matches!(c, '~' | '\\') {
            format!("~{:02x}", c as u8)
        } else {
            c.to_string()
        }
    };
    format!(
        "\"{ESCAPED}{}\"",
        String::from_iter(word.chars().map(escape))
    )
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn any_word_gets_through_the_shells_of_windows(word in r#"[a2~ é"$`%!|\\\n']{0,8}"#) {
            let quoted = quote_for_windows(&word);
            let inside = quoted.trim_matches('"');
            prop_assert!(!inside.contains(UNQUOTABLE) && !inside.is_empty() && !quoted.ends_with("\\\""));
            prop_assert_eq!(unescape(inside.into()), OsString::from(word));
        }
    }
}
