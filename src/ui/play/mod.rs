//! What every game's screen is made of: a match on show, and what surrounds its board.

mod board;
mod chrome;
mod controls;
mod layout;
mod opening;
mod picker;
mod sheet;
mod view;

pub use board::{BoardView, Counter};
pub use chrome::Chrome;
pub use controls::Intent;
pub use layout::Heading;
pub use sheet::SheetText;
pub use view::MatchView;
