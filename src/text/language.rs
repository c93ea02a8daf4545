//! Languages' codes.

use unic_langid::LanguageIdentifier;

/// A code as people and systems write it: `de`, `pt-BR` or `zh_CN.UTF-8`.
pub fn read_language(text: &str) -> Option<LanguageIdentifier> {
    let code = text.trim().split(['.', '@']).next()?;
    let tag: LanguageIdentifier = code.parse().ok()?;
    // The standard reserves longer ones, so `german` would pass.
    (tag.language.as_str().len() <= 3 && !tag.language.is_empty()).then_some(tag)
}
