//! Level files: XSB, SOK, SLC and JSON.

mod contents;
mod expand;
mod json;
mod limits;
mod slc;
#[cfg(test)]
mod tests;
mod xsb;
mod xsb_lines;
mod xsb_write;

pub use contents::{Entry, Pack, Par};
pub use json::write as write_json;
pub use xsb_write::write as write_xsb;

/// Reads a level file in any format and encoding. Broken levels stay in the pack, with their reasons.
pub fn read(bytes: &[u8]) -> Result<Pack, String> {
    let text = crate::text::decode(bytes);
    let has_levels = |pack: &Pack| !pack.entries.is_empty();
    // A text pack may open with a line such as `[Easy ones]` or `<untitled>`.
    let or_text = |error: String| xsb::read(&text).ok().filter(has_levels).ok_or(error);
    let pack = match text.trim_start().chars().next() {
        Some('[' | '{') => json::read(&text).or_else(or_text)?,
        Some('<') => slc::read(&text).or_else(or_text)?,
        _ => xsb::read(&text)?,
    };
    if has_levels(&pack) {
        Ok(pack)
    } else {
        Err("it holds no Sokoban levels in XSB, SOK, SLC or JSON".into())
    }
}
