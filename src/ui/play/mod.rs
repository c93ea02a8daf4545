//! What every game's screen is made of: a match on show, and what surrounds its board.

mod actions;
mod buttons;
mod chrome;
mod controls;
mod ending;
mod guidance;
mod hint;
mod layout;
mod lesson;
mod note_card;
mod opening;
mod pass;
mod picker;
mod prompt;
mod question;
mod sheet;
mod sliding;
mod steering;
mod teaching;
mod view;

pub use chrome::Chrome;
pub use ending::{SheetChoice, SheetRequest};
pub use hint::Hint;
pub use layout::Heading;
pub use note_card::NoteCard;
pub use pass::Intent;
pub use question::{Cards, Emphasis};
pub use sheet::{Emblem, Summary, Verdict};
pub use steering::{SWIPE, nearest_heading};
pub use teaching::{Chapter, RuleNotes, show_legend_entry};
pub use view::MatchView;
