//! The looks of a board's cells, and which of them must still be told under a tile.

use std::rc::Rc;

use crate::board::{Grid, Pos};
use crate::ui::looks::CellFace;

/// A tile on a marked cell is this much smaller, so that the cell shows around it.
const ON_MARK: f32 = 0.84;

pub struct Floor {
    /// `None` for a hole.
    faces: Grid<Option<Rc<CellFace>>>,
    /// Where every cell has a look, tints and the usual look are a pattern, and mark nothing.
    is_patterned: bool,
    /// That of more than half of a patterned board's cells.
    usual: Option<Rc<CellFace>>,
}

impl Floor {
    pub fn new(faces: Grid<Option<Rc<CellFace>>>) -> Self {
        let cells = || faces.cells().iter().flatten();
        let is_patterned = cells().all(|face| face.is_marked());
        let usual = is_patterned.then(|| majority(cells())).flatten().cloned();
        Self {
            faces,
            is_patterned,
            usual,
        }
    }

    pub fn face(&self, pos: Pos) -> Option<&Rc<CellFace>> {
        self.faces.get(pos)?.as_ref()
    }

    pub fn has(&self, pos: Pos) -> bool {
        self.face(pos).is_some()
    }

    pub fn has_holes(&self) -> bool {
        self.faces.cells().iter().any(Option::is_none)
    }

    fn stands_out(&self, face: &CellFace) -> bool {
        let is_usual = self.usual.as_ref().is_some_and(|usual| usual.is_like(face));
        face.is_marked() && !is_usual && !(self.is_patterned && face.is_tint())
    }

    /// The cell's face, unless its tag would say what all the others' say.
    pub fn tagged(&self, pos: Pos) -> Option<&Rc<CellFace>> {
        let is_usual =
            |face: &CellFace| self.usual.as_ref().is_some_and(|it| it.tag() == face.tag());
        self.face(pos).filter(|face| !is_usual(face))
    }

    /// Of a tile at `pos`.
    pub fn tile_scale(&self, pos: Pos) -> f32 {
        match self.face(pos) {
            Some(face) if self.stands_out(face) => ON_MARK,
            _ => 1.0,
        }
    }
}

/// When unlike faces cancel each other in pairs, only one that most cells have is sure to be left.
fn majority<'a>(faces: impl Iterator<Item = &'a Rc<CellFace>> + Clone) -> Option<&'a Rc<CellFace>> {
    let mut unpaired: Vec<&Rc<CellFace>> = Vec::new();
    for face in faces.clone() {
        if unpaired.pop_if(|last| !last.is_like(face)).is_none() {
            unpaired.push(face);
        }
    }
    let left = unpaired.pop()?;
    let alike = faces.clone().filter(|face| face.is_like(left)).count();
    (2 * alike > faces.count()).then_some(left)
}

/// The cells of a scene, and those that are giving way to them.
pub struct Floors {
    pub now: Floor,
    pub before: Option<Floor>,
    /// From 0 to 1.
    pub done: f32,
}

impl Floors {
    pub fn tile_scale(&self, pos: Pos) -> f32 {
        let now = self.now.tile_scale(pos);
        let before = self.before.as_ref().map_or(now, |it| it.tile_scale(pos));
        mix(before, now, self.done)
    }
}

pub fn mix(from: f32, to: f32, amount: f32) -> f32 {
    from + (to - from) * amount
}
