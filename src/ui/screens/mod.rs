//! The screens that every game shares. A game's own are in its folder under `games`.

mod games;
mod keys;
pub mod level_grid;
mod menu;
mod page;
mod past;
mod replay;
mod scores;
mod settings;
mod variants;

pub use keys::Keys;
pub use menu::Menu;
pub use page::page;
pub use past::PastGames;
pub use replay::ReplayScreen;
pub use scores::{Ranking, ScoreSheet, ScoresScreen};
pub use settings::Settings;
pub use variants::Variants;
