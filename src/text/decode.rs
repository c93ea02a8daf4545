//! Reads files as people really save them.

use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::platform::files;

pub const MAX_FILE_BYTES: u64 = 64 << 20;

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

/// UTF-8, UTF-16 (with or without a BOM) or Latin-1 as text with `\n` line ends.
pub fn decode(bytes: &[u8]) -> String {
    let (encoding, bom) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_without_bom(bytes), 0));
    let body = &bytes[bom..];
    let text = if encoding == UTF_8 {
        decode_mostly_utf_8(body)
    } else {
        encoding.decode_without_bom_handling(body).0.into_owned()
    };
    // A second BOM comes from joining or re-saving files, and Ctrl-Z from DOS editors.
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches('\u{1a}');
    text.replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// Stray bytes are read one by one, so a Latin-1 comment does not garble the UTF-8 around it.
fn decode_mostly_utf_8(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        let (stray, _) = WINDOWS_1252.decode_without_bom_handling(chunk.invalid());
        text.push_str(chunk.valid());
        text.push_str(&stray);
    }
    text
}

/// ASCII in UTF-16 has a zero in every other byte.
fn guess_without_bom(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(512)];
    let zeros_from = |start: usize| {
        sample
            .iter()
            .skip(start)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    match (zeros_from(0), zeros_from(1)) {
        (even, odd) if odd * 8 > sample.len() && odd > even * 4 => UTF_16LE,
        (even, odd) if even * 8 > sample.len() && even > odd * 4 => UTF_16BE,
        _ => UTF_8,
    }
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_usual_encoding_reads_the_same() {
        let units = || "é = 5\r\n".encode_utf16();
        let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
        let files: [&[u8]; 7] = [
            "é = 5\n".as_bytes(),
            "\u{feff}é = 5\r".as_bytes(),
            b"\xe9 = 5\r\n",
            &little,
            &big,
            &[&[0xff, 0xfe], &little[..]].concat(),
            &[&[0xfe, 0xff], &big[..]].concat(),
        ];
        for file in files {
            assert_eq!(decode(file), "é = 5\n", "{file:?}");
        }
    }

    #[test]
    fn a_latin_1_comment_leaves_utf_8_alone() {
        assert_eq!(decode(b"# caf\xe9\n5\xc3\x975"), "# café\n5×5");
    }
}
