//! The images that mods give tiles.

use crate::app::playable::ModFile;
use crate::engine::{Engine, Failure, Hook, ImageFile, Look};
use crate::games::tiles::{Cell, State, Tile, Tiles};

/// More merges than this make a number of more than 64 bits, under any rule that doubles.
const MOST_MERGES: usize = 64;

pub fn on_board(engine: &Engine<Tiles>, state: &State) -> Result<Vec<ModFile>, Failure> {
    let mut images = Vec::new();
    for (_, tile) in state.board.tiles() {
        images.extend(image_of(engine.look(&tile)?));
    }
    for cell in state.board.views() {
        images.extend(image_of(engine.cell_look(&cell)?));
    }
    Ok(images)
}

/// Those of every kind, and of the tiles on the way to the goal, which random play seldom makes.
pub fn foreseen(engine: &Engine<Tiles>, state: &State) -> Vec<ModFile> {
    let mut looks = engine.mods().kind_looks();
    for value in values_up_to_goal(engine, state) {
        // The hook may need data that a real tile would have.
        looks.extend(engine.look(&Tile::plain(value)).ok());
    }
    looks.into_iter().filter_map(image_of).collect()
}

fn image_of(look: Look) -> Option<ModFile> {
    let ImageFile { mod_id, path } = look.image?;
    Some(ModFile { mod_id, path })
}

/// What the board's top tile becomes when it meets its like again and again.
fn values_up_to_goal(engine: &Engine<Tiles>, state: &State) -> Vec<i64> {
    // A mod with its own way to win may never get that far.
    if engine.defines(Hook::Win) {
        return Vec::new();
    }
    let setup = engine.game().setup();
    let merged = |&value: &i64| {
        let tiles = vec![Cell::plain(value); setup.merge_count];
        let merged = engine.slider().merge(&tiles).ok()??;
        (value < setup.goal && merged.is_plain()).then_some(merged.value)
    };
    std::iter::successors(state.board.top_value(), merged)
        .take(MOST_MERGES)
        .collect()
}
