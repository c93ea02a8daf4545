//! Translations: where they are, what they are made from, and what they lack. Only the window uses them, and
//! no mod's code can tell the language.

mod file;
mod finding;
pub mod originals;
pub mod review;
pub mod wording;

pub use file::{EXTENSION, MessageFile, tag_of};
pub use finding::{AUTO, FOLDER, Languages, english};
pub use unic_langid::LanguageIdentifier as Language;
