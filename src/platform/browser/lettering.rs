//! A page cannot read the system's fonts, but it can have text set in them. `font` is a weight and a list of
//! families, as in CSS.

use serde_json::json;

use super::page;

/// In units of the text's size.
pub fn width(text: &str, font: &str) -> Option<f32> {
    page::ask("measureText", json!({ "text": text, "font": font }))
}

/// White text, `width` pixels wide, as RGBA. The picture is `size`, rounded up, larger to its left and right, and
/// reaches twice that above its baseline and once below.
pub fn draw(text: &str, font: &str, size: f32, width: f32) -> Option<Vec<u8>> {
    let wanted = json!({ "text": text, "font": font, "size": size, "width": width });
    Some(page::call("drawText", wanted, &[]).ok()?.bytes)
}
