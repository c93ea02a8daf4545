//! Makes text from files and mods safe to show.

/// `text` without the characters that could steer a terminal or reorder a line. Newlines stay.
pub fn printable(text: &str) -> String {
    let replace = |c: char| match c {
        '\n' => Some(c),
        '\t' => Some(' '),
        '\r' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        c if c.is_control() => Some('\u{fffd}'),
        c => Some(c),
    };
    text.chars().filter_map(replace).collect()
}

/// Writes a message to standard error. Unlike `eprintln!`, it survives a closed pipe.
pub fn tell(message: impl std::fmt::Display) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "{}", printable(&message.to_string()));
}

/// [`printable`], on one line.
pub fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_do_not_survive() {
        assert_eq!(
            printable("a\x1b[2J\u{9b}\u{202e}b\r\n"),
            "a\u{fffd}[2J\u{fffd}b\n"
        );
    }
}
