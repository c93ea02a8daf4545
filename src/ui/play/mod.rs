//! What every game's screen is made of: a match on show, and what surrounds its board.

mod actions;
mod buttons;
mod chrome;
mod controls;
mod guidance;
mod hint;
mod layout;
mod lesson;
mod opening;
mod pass;
mod picker;
mod prompt;
mod question;
mod sheet;
mod sliding;
mod steering;
mod view;

pub use chrome::Chrome;
pub use hint::Hint;
pub use layout::Heading;
pub use pass::Intent;
pub use question::{Cards, Emphasis};
pub use sheet::SheetText;
pub use view::MatchView;
