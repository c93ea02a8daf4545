//! Level files: XSB, SOK, SLC and JSON.

mod contents;
mod expand;
mod folder;
mod json;
mod limits;
mod numbered;
mod row;
mod slc;
#[cfg(test)]
mod tests;
mod xsb;

pub use contents::{Entry, Pack, Par};
pub use folder::FolderPack;
pub use json::write as write_json;
use limits::Totals;
pub use numbered::Numbered;
pub use xsb::write as write_xsb;

use crate::text;

/// Reads a level file in any format and encoding. Broken levels stay in the pack, with their reasons.
pub fn read(bytes: &[u8]) -> Result<Pack, String> {
    parse(&decode(bytes), &mut Totals::default())
}

/// Like [`read`], for text that is no longer in the encoding that it may declare.
pub fn read_pasted(pasted: &str) -> Result<Pack, String> {
    parse(
        &text::decode_utf8(pasted.as_bytes()),
        &mut Totals::default(),
    )
}

fn decode(bytes: &[u8]) -> String {
    match slc::declared_encoding(bytes) {
        Some(encoding) => text::decode_as(encoding, bytes),
        None => text::decode(bytes),
    }
}

fn parse(text: &str, totals: &mut Totals) -> Result<Pack, String> {
    let has_levels = |pack: &Pack| !pack.entries.is_empty();
    let structured = match text.trim_start().chars().next() {
        Some('[' | '{') => Some(json::read(text, totals)),
        Some('<') => Some(slc::read(text, totals)),
        _ => None,
    };
    let pack = match structured {
        Some(Ok(pack)) => pack,
        // A text pack may open with a line such as `[Easy ones]` or `<untitled>`.
        Some(Err(error)) if !has_markup_rows(text) => xsb::read(text, totals)
            .ok()
            .filter(has_levels)
            .ok_or(error)?,
        Some(Err(error)) => return Err(error),
        None => xsb::read(text, totals)?,
    };
    if has_levels(&pack) {
        Ok(pack)
    } else {
        Err("it holds no Sokoban levels in XSB, SOK, SLC or JSON".into())
    }
}

/// The rows of damaged JSON or XML would pass for a text board that is full of typos.
fn has_markup_rows(text: &str) -> bool {
    ["\"map\"", "<L>", "<l>"]
        .into_iter()
        .any(|markup| text.contains(markup))
}
