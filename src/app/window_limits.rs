//! How much of a mod the window can show, which `mod check` holds it to.

/// Those that are only a tile are counted apart.
pub const MOST_HUD_ITEMS: usize = 12;
pub const MOST_HUD_TILES: usize = 16;
/// Buttons for mods' actions and directions.
pub const MOST_ACTIONS: usize = 12;
/// In pixels.
pub const MAX_IMAGE_SIDE: u32 = 4096;
