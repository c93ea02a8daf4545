//! A code's content as letters and digits, with a check against slips of the hand.

use std::io::Read;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};

use super::content::Content;
use crate::text::fingerprint;

/// The first byte says how the content is packed.
const PLAIN: u8 = 0;
const DEFLATED: u8 = 1;
const CHECK_BYTES: usize = 3;
/// Of a code and of its content. The largest level takes a sixteenth of it.
const MOST_BYTES: usize = 1 << 20;

/// Of a message. Among many more, one could pass the check by chance.
const MOST_WORDS: usize = 300;

pub const MISTYPED: &str = "this code is mistyped or cut short; copy all of it again";
pub const NEWER: &str = "this code is from a newer Tilewright; update it to play the game";

/// Crockford's base 32, which forgives the case, look-alike letters and breaks.
static LETTERS: LazyLock<Encoding> = LazyLock::new(|| {
    let mut letters = Specification::new();
    letters.symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".into();
    letters.translate.from = "abcdefghjkmnpqrstvwxyzOoIiLl".into();
    letters.translate.to = "ABCDEFGHJKMNPQRSTVWXYZ001111".into();
    letters.ignore = "- \t\r\n".into();
    letters.encoding().expect("the alphabet is valid")
});

fn check_of(bytes: &[u8]) -> [u8; CHECK_BYTES] {
    let [first, second, third, ..] = fingerprint(bytes).to_le_bytes();
    [first, second, third]
}

pub fn spell(content: &Content) -> String {
    // Neither can fail in memory.
    let plain = postcard::to_stdvec(content).unwrap_or_default();
    let mut deflated = Vec::new();
    let is_deflated = DeflateEncoder::new(&plain[..], Compression::best())
        .read_to_end(&mut deflated)
        .is_ok();
    let mut bytes = if is_deflated && deflated.len() < plain.len() {
        [&[DEFLATED], &deflated[..]].concat()
    } else {
        [&[PLAIN], &plain[..]].concat()
    };
    bytes.extend(check_of(&bytes));
    LETTERS.encode(&bytes)
}

/// The bytes of `text`, if their check holds.
fn checked_bytes(text: &str) -> Option<Vec<u8>> {
    let bare = text.trim_matches(|letter: char| !letter.is_ascii_alphanumeric());
    let bytes = LETTERS.decode(bare.as_bytes()).ok()?;
    let (body, check) = bytes.split_last_chunk::<CHECK_BYTES>()?;
    (body.len() > 1 && check_of(body) == *check).then(|| body.to_vec())
}

/// `text` is a code, or a message with one among its words.
fn bytes_in(text: &str) -> Option<Vec<u8>> {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-');
    let mut words = words.filter(|word| !word.is_empty()).take(MOST_WORDS);
    checked_bytes(text).or_else(|| words.find_map(checked_bytes))
}

/// Whether `text` is a code, and not something else that can be pasted.
pub fn is_meant(text: &str) -> bool {
    text.len() <= MOST_BYTES && bytes_in(text).is_some()
}

pub fn unspell(text: &str) -> Result<Content, &'static str> {
    if text.len() > MOST_BYTES {
        return Err("this is longer than the limit of 1 MB for a code");
    }
    let bytes = bytes_in(text).ok_or(MISTYPED)?;
    let mut plain = Vec::new();
    match bytes.split_first() {
        Some((&PLAIN, rest)) => plain.extend(rest),
        Some((&DEFLATED, rest)) => {
            let mut inflater = DeflateDecoder::new(rest).take(MOST_BYTES as u64);
            inflater.read_to_end(&mut plain).map_err(|_| MISTYPED)?;
        }
        _ => return Err(NEWER),
    }
    postcard::from_bytes(&plain).map_err(|_| NEWER)
}
