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

/// How far a message is searched. Among many more tries, one could pass the check by chance.
const MOST_STARTS: usize = 16;
const MOST_PIECES: usize = 32;

pub const MISTYPED: &str = "this is no code, or it is mistyped or cut short; copy all of it again";
pub const NEWER: &str = "this code is from a newer Tilewright; update it to play the game";

/// Crockford's base 32, which forgives the case and look-alike letters.
static LETTERS: LazyLock<Encoding> = LazyLock::new(|| {
    let mut letters = Specification::new();
    letters.symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".into();
    letters.translate.from = "abcdefghjkmnpqrstvwxyzOoIiLl".into();
    letters.translate.to = "ABCDEFGHJKMNPQRSTVWXYZ001111".into();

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

/// The bytes of `letters`, if their check holds.
fn checked_bytes(letters: &str) -> Option<Vec<u8>> {
    let bytes = LETTERS.decode(letters.as_bytes()).ok()?;
    let (body, check) = bytes.split_last_chunk::<CHECK_BYTES>()?;
    (body.len() > 1 && check_of(body) == *check).then(|| body.to_vec())
}

fn words_of(text: &str) -> Vec<&str> {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).collect()
}

/// Every code does, since its first byte is small.
fn starts_like_code(word: &str) -> bool {
    word.starts_with(['0', 'O', 'o'])
}

/// `text` is a code, or a message with one in it. Mail and chats break it anywhere.
fn bytes_in(text: &str) -> Option<Vec<u8>> {
    let words = words_of(text);
    let starting_at = |first: usize| {
        let ends = first + 1..=words.len().min(first + MOST_PIECES);
        ends.into_iter()
            .find_map(|end| checked_bytes(&words[first..end].concat()))
    };
    let firsts = (0..words.len()).filter(|&at| starts_like_code(words[at]));
    checked_bytes(&words.concat()).or_else(|| firsts.take(MOST_STARTS).find_map(starting_at))
}

/// Whether `text` is a code, maybe a mistyped one, and not something else that can be pasted.
pub fn is_meant(text: &str) -> bool {
    let is_like_one = || matches!(words_of(text)[..], [word] if word.starts_with('0'));
    text.len() <= MOST_BYTES && (is_like_one() || bytes_in(text).is_some())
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
