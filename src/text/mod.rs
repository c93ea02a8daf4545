//! Text that comes from users: decoding files, suggesting names, and making it safe to show.

mod decode;
mod document;
mod intern;
mod language;
mod number_advice;
mod printable;
mod toml_advice;
mod wording;

pub use decode::{
    MAX_FILE_BYTES, decode, decode_as, decode_utf8, encoding_advice, read_bytes, read_bytes_within,
    read_limited, read_text,
};
pub use document::{Document, Problems, loose_value};
pub use intern::intern;
pub use language::{LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK, read_language, set_apart};
pub use number_advice::number_advice;
pub use printable::{one_line, printable, tell};
pub use toml_advice::backslash_advice;
pub use wording::{clip, count, nearest, suggest};

/// The 1-based line that holds byte `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    let before = text.bytes().take(offset);
    1 + before.filter(|&byte| byte == b'\n').count()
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
    fn the_fingerprint_is_fnv_1a() {
        assert_eq!(fingerprint(b"a"), 0xaf63_dc4c_8601_ec8c);
    }
}
