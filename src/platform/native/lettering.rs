//! An operating system lends its fonts as files, and so sets no text for the game.

pub fn width(_text: &str, _font: &str) -> Option<f32> {
    None
}

pub fn draw(_text: &str, _font: &str, _size: f32, _width: f32) -> Option<Vec<u8>> {
    None
}
