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
mod symbol_tests;
#[cfg(test)]
mod tests;
mod xsb;

pub use contents::{Entry, Pack, Par};
pub use folder::FolderPack;
pub use json::write as write_json;
use limits::Totals;
pub use numbered::Numbered;
pub use xsb::write as write_xsb;

use super::Symbols;
use crate::text;

/// Reads a level file in any format and encoding. Broken levels stay in the pack, with their reasons.
/// Its boards may hold `symbols`.
pub fn read(bytes: &[u8], symbols: &Symbols) -> Result<Pack, String> {
    parse(&decode(bytes), &mut Totals::new(symbols))
}

/// Like [`read`], for text that is no longer in the encoding that it may declare.
pub fn read_pasted(pasted: &str, symbols: &Symbols) -> Result<Pack, String> {
    parse(
        &text::decode_utf8(pasted.as_bytes()),
        &mut Totals::new(symbols),
    )
}

fn decode(bytes: &[u8]) -> String {
    match slc::declared_encoding(bytes) {
        Some(encoding) => text::decode_as(encoding, bytes),
        None => text::decode(bytes),
    }
}

fn parse(text: &str, totals: &mut Totals) -> Result<Pack, String> {
    let structured = match text.trim_start().chars().next() {
        Some('[' | '{') => json::read(text, totals),
        Some('<') => slc::read(text, totals),
        _ => return parse_text(text, totals),
    };
    // A text pack may open with a line such as `[Easy ones]` or `<untitled>`.
    structured.or_else(|error| parse_text(text, totals).map_err(|_| error))
}

fn parse_text(text: &str, totals: &mut Totals) -> Result<Pack, String> {
    let pack = xsb::read(text, totals)?;
    // The rows of JSON or XML pass for boards that are full of typos.
    let has_markup = text.contains("\"map\":") || text.contains("#</L>");
    if has_markup && pack.entries.iter().all(|entry| entry.level.is_err()) {
        return Err("it has other text before its JSON or XML".into());
    }
    if pack.entries.is_empty() {
        let none = "it holds no Sokoban levels in XSB, SOK, SLC or JSON";
        return Err(match text::encoding_advice(text) {
            Some(advice) => format!("{none}. If it is text, {advice}"),
            None => none.into(),
        });
    }
    Ok(pack)
}
