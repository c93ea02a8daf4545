//! Reads files as people really save them.

use std::io::{self, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::platform::files;

pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// The detector takes the region that it should expect as a top-level domain. Without one, it reads a
/// Latin-1 file that has a single accent as Central European or Baltic.
const WESTERN_EUROPE: &[u8] = b"fr";

fn too_large(limit: u64) -> io::Error {
    let megabytes = limit >> 20;
    io::Error::other(format!("it is larger than the limit of {megabytes} MB"))
}

/// Everything in `source`, unless that is more than [`MAX_FILE_BYTES`].
pub fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    read_within(source, MAX_FILE_BYTES)
}

fn read_within(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        Err(too_large(limit))
    } else {
        Ok(bytes)
    }
}

/// A file's bytes. The error names the file.
pub fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    read_bytes_within(path, MAX_FILE_BYTES)
}

/// Like [`read_bytes`], for a kind of file that has a limit of its own.
pub fn read_bytes_within(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    read_file(path, limit).map_err(|error| {
        let message = format!("cannot read {}: {error}", path.display());
        io::Error::new(error.kind(), message)
    })
}

fn read_file(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = files::open(path)?;
    if files::size(path).is_some_and(|size| size > limit) {
        return Err(too_large(limit));
    }
    read_within(file, limit)
}

/// A file's text, as [`decode`] gives it.
pub fn read_text(path: &Path) -> io::Result<String> {
    read_bytes(path).map(|bytes| decode(&bytes))
}

/// A file in any encoding, as text with `\n` line ends.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector is slow, and lines of ASCII tell it nothing.
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    for line in lines.filter(|line| !line.is_ascii()) {
        detector.feed(line, false);
    }
    detector.feed(&[], true);
    let encoding = detector.guess(Some(WESTERN_EUROPE), Utf8Detection::Allow);
    decode_as(encoding, bytes)
}

/// For the message about a text that could not be read, if it has the zeros that [`decode`] leaves in such a file.
pub fn encoding_advice(text: &str) -> Option<&'static str> {
    let advice = "it has zero bytes, as UTF-16 without a byte-order mark does: save it as UTF-8";
    text.contains('\0').then_some(advice)
}

/// For Tilewright's own JSON, and for the clipboard.
pub fn decode_utf8(bytes: &[u8]) -> String {
    decode_as(UTF_8, bytes)
}

/// Text with `\n` line ends. A byte-order mark overrules `encoding`.
pub fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> String {
    let (text, ..) = encoding.decode(bytes);
    // A second BOM comes from joining or re-saving files, and Ctrl-Z from DOS editors.
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches('\u{1a}');
    text.replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251};
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn every_usual_encoding_reads_the_same() {
        let units = || "\u{feff}é = 5\r\n".encode_utf16();
        let files: [Vec<u8>; 5] = [
            "é = 5\n".into(),
            "\u{feff}é = 5\r".into(),
            b"\xe9 = 5\r\n".into(),
            units().flat_map(u16::to_le_bytes).collect(),
            units().flat_map(u16::to_be_bytes).collect(),
        ];
        for file in files {
            assert_eq!(decode(&file), "é = 5\n", "{file:?}");
        }
    }

    #[test]
    fn any_one_letter_of_latin_1_reads_as_itself() {
        for letter in '\u{a0}'..='ÿ' {
            for pattern in ["# ?\nsize = 5\n", "say('a?b')", "Title: ?tre ou caf?"] {
                let text = pattern.replace('?', &letter.to_string());
                let bytes: Vec<u8> = text.chars().map(|c| c as u8).collect();
                assert_eq!(decode(&bytes), text);
            }
        }
    }

    #[test]
    fn the_code_pages_of_other_scripts_are_detected() {
        for (encoding, title) in [
            (WINDOWS_1251, "Тесная кладовая"),
            (GBK, "这是一个很小的仓库"),
            (SHIFT_JIS, "はじめての倉庫"),
            (EUC_KR, "작은 창고 문제"),
        ] {
            let text = format!("#####\n#@$.#\n#####\nTitle: {title}\n");
            assert_eq!(decode(&encoding.encode(&text).0), text);
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn utf_8_is_never_taken_for_anything_else(text in "a[^\r]{0,12}\n") {
            prop_assert_eq!(decode(text.as_bytes()), text);
        }
    }
}
