//! Text that comes from users: decoding files, suggesting names, and making it safe to show.

mod decode;
mod document;

pub use decode::{MAX_FILE_BYTES, decode, read_bytes, read_limited, read_text};
pub use document::{Document, Problems, loose_value};

/// The candidate that `name` is most likely a typo of.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = clip(name, 64).to_lowercase();
    let distance = |candidate: &str| {
        let candidate = candidate.to_lowercase();
        let edits = strsim::damerau_levenshtein(&name, &candidate);
        let shorter = name.len().min(candidate.len());
        let overlaps = shorter >= 3 && (candidate.contains(&name) || name.contains(&candidate));
        (edits <= (name.chars().count() / 3).max(1) || overlaps).then_some(edits)
    };
    candidates
        .into_iter()
        .filter_map(|c| Some((distance(c)?, c)))
        .min_by_key(|&(d, _)| d)
        .map(|(_, c)| c)
}

/// The advice that follows "unknown name": the nearest valid one, or else all of them.
pub fn suggest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let candidates: Vec<&str> = candidates.into_iter().collect();
    match nearest(name, candidates.iter().copied()) {
        Some(best) => format!("did you mean `{best}`?"),
        None if candidates.is_empty() => "there are none to choose from".into(),
        None => format!("the choices are {}", clip(&candidates.join(", "), 300)),
    }
}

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

/// At most `limit` characters of `text`, with an ellipsis where it was cut.
pub fn clip(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// "1 box", "2 boxes".
pub fn count(n: usize, one: &str, many: &str) -> String {
    format!("{n} {}", if n == 1 { one } else { many })
}

/// The 1-based line that holds byte `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
        + 1
}

/// Whether a path with `/` separators stays inside the folder that it is relative to.
pub fn is_inner_path(path: &str) -> bool {
    path.split('/')
        .all(|part| !matches!(part, "" | "..") && !part.contains([':', '\\', '\0']))
}

/// 64-bit FNV-1a. It names folders of saves, so it must never change.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggests_the_nearest_name_or_lists_all() {
        assert_eq!(
            suggest("gird_size", ["theme", "grid_size"]),
            "did you mean `grid_size`?"
        );
        assert_eq!(
            suggest("size", ["theme", "grid_size"]),
            "did you mean `grid_size`?"
        );
        assert_eq!(
            suggest("zebra", ["theme", "mods"]),
            "the choices are theme, mods"
        );
    }

    #[test]
    fn control_characters_do_not_survive() {
        assert_eq!(
            printable("a\x1b[2J\u{9b}\u{202e}b\r\n"),
            "a\u{fffd}[2J\u{fffd}b\n"
        );
    }

    #[test]
    fn the_fingerprint_is_fnv_1a() {
        assert_eq!(fingerprint(b"a"), 0xaf63_dc4c_8601_ec8c);
    }
}
