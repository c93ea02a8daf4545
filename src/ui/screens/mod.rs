//! The screens that every game shares. A game's own are in its folder under `games`.

mod calendar;
pub mod cards;
mod challenges;
mod codes;
mod daily;
mod exhibit;
mod gallery;
mod home;
mod keys;
pub mod level_grid;
mod mods;
mod overview;
mod page;
mod past;
mod replay;
mod rules;
mod scores;
mod settings;

pub use challenges::Challenges;
pub use codes::Codes;
pub use daily::Daily;
pub use gallery::Gallery;
pub use home::Home;
pub use keys::Keys;
pub use mods::ModsScreen;
pub use overview::OverviewScreen;
pub use page::{page, wide_page};
pub use past::PastGames;
pub use replay::ReplayScreen;
pub use rules::RulesScreen;
pub use scores::{Ranking, ScoreSheet, ScoresScreen};
pub use settings::Settings;
