//! Draws tiles, cells and whatever else mods give a look, in any game.

mod cache;
mod cell;
mod face;
mod frame;
mod legend;
mod lettering;
mod lustre;

pub use cache::Looks;
pub use cell::CellFace;
pub use face::{Face, TileFace};
pub use frame::draw_frame;
pub use legend::LegendEntry;
