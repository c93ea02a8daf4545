//! Languages' codes, and the direction of text.

use unic_langid::LanguageIdentifier;

/// A code as people and systems write it: `de`, `pt-BR` or `zh_CN.UTF-8`.
pub fn read_language(text: &str) -> Option<LanguageIdentifier> {
    let code = text.trim().split(['.', '@']).next()?;
    let tag: LanguageIdentifier = code.parse().ok()?;
    // The standard reserves longer ones, so `german` would pass.
    (tag.language.as_str().len() <= 3 && !tag.language.is_empty()).then_some(tag)
}

/// Invisible, they count as a letter of that direction.
pub const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
pub const RIGHT_TO_LEFT_MARK: char = '\u{200f}';

/// A name in Hebrew or Arabic, made to keep its place among other pieces of a line.
pub fn set_apart(name: &str) -> String {
    if name.contains(|it| ('\u{590}'..'\u{900}').contains(&it)) {
        format!("{LEFT_TO_RIGHT_MARK}{name}{LEFT_TO_RIGHT_MARK}")
    } else {
        name.to_owned()
    }
}
