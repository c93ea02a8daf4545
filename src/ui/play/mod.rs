//! What every game's screen is made of: a match on show, and what surrounds its board.

mod actions;
mod board;
mod buttons;
mod chrome;
mod controls;
mod guidance;
mod layout;
mod lesson;
mod opening;
mod picker;
mod prompt;
mod question;
mod sheet;
mod sliding;
mod steering;
mod view;

pub use board::{BoardView, Counter};
pub use chrome::Chrome;
pub use controls::Intent;
pub use layout::Heading;
pub use question::{Cards, Emphasis};
pub use sheet::SheetText;
pub use view::MatchView;
