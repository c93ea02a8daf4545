//! The installed languages and their files. Only the window speaks them, and no mod's code can tell which.

mod file;
mod finding;
pub mod wording;

pub use file::{EXTENSION, MessageFile, check_limits, misnamed, tag_of};
pub use finding::{AUTO, FOLDER, Languages, english, files_of_mod, nearest_last};
pub use unic_langid::LanguageIdentifier as Language;
