//! What every game's screen is made of: a match on show, and what surrounds its board.

mod board;
mod buttons;
mod chrome;
mod controls;
mod guidance;
mod layout;
mod lesson;
mod opening;
mod picker;
mod question;
mod sheet;
mod steering;
mod view;

pub use board::{BoardView, Counter};
pub use chrome::Chrome;
pub use controls::Intent;
pub use layout::Heading;
pub use question::{Cards, Emphasis};
pub use sheet::SheetText;
pub use view::MatchView;
