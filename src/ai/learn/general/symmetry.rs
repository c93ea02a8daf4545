//! The turns and reflections that leave a board and its lines as they are.

use std::collections::BTreeSet;

use crate::board::{CellIndex, Pos, Tiling};
use crate::games::tiles::RulesInForce;

/// For each place of the board, where it goes.
pub type Symmetry = Vec<CellIndex>;

/// The first changes nothing.
pub fn symmetries(rules: &RulesInForce) -> Vec<Symmetry> {
    let shape = rules.shape();
    let slides = rules.headings().iter().map(|&heading| {
        let lines = shape.lines(heading).iter();
        lines.map(|line| line.cells().to_vec()).collect()
    });
    let slides: BTreeSet<Slide> = slides.collect();
    let keeps_slides = |symmetry: &Symmetry| {
        let has_image = |slide: &Slide| {
            let lines = slide.iter().map(|line| image_of(line, symmetry));
            slides.contains(&lines.collect())
        };
        slides.iter().all(has_image)
    };
    let tiling = rules.setup().grid;
    let turns = tiling.own_headings().len();
    let mut found = Vec::new();
    for is_mirrored in [false, true] {
        for turn in 0..turns {
            let moved = |pos: Pos| {
                let start = if is_mirrored {
                    Pos::new(pos.y, pos.x)
                } else {
                    pos
                };
                (0..turn).fold(start, |pos, _| turned(pos, tiling))
            };
            found.extend(as_symmetry(rules, moved).filter(keeps_slides));
        }
    }
    found
}

/// The lines of one direction.
type Slide = BTreeSet<Vec<CellIndex>>;

pub fn image_of(cells: &[CellIndex], symmetry: &Symmetry) -> Vec<CellIndex> {
    cells.iter().map(|&it| symmetry[usize::from(it)]).collect()
}

fn turned(pos: Pos, tiling: Tiling) -> Pos {
    match tiling {
        Tiling::Square => Pos::new(-pos.y, pos.x),
        Tiling::Hex => Pos::new(-pos.y, pos.x + pos.y),
    }
}

/// `None` unless the cells, once they are moved, can be shifted back onto themselves.
fn as_symmetry(rules: &RulesInForce, moved: impl Fn(Pos) -> Pos) -> Option<Symmetry> {
    let (width, height) = rules.setup().size();
    let places: Vec<Pos> = Pos::all_within((width, height)).collect();
    let cells = rules.shape().cells();
    let pos_of = |&index: &CellIndex| places[usize::from(index)];
    let first = pos_of(cells.first()?);
    let first_image = cells.iter().map(pos_of).map(&moved).min()?;
    let mut symmetry: Symmetry = (0..places.len() as CellIndex).collect();
    for index in cells {
        let image = moved(pos_of(index));
        let shifted = Pos::new(
            image.x - first_image.x + first.x,
            image.y - first_image.y + first.y,
        );
        symmetry[usize::from(*index)] = rules.shape().index_of(shifted)?;
    }
    Some(symmetry)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value as Json, json};

    use super::*;
    use crate::ai::test_rules::Variant;
    use crate::games::tiles::Setup;

    fn count(rules: Json) -> usize {
        let mut setup = Setup::default();
        setup.set_all(rules.as_object().unwrap()).unwrap();
        symmetries(&Variant::Classic.engine_with(setup).first_rules()).len()
    }

    #[test]
    fn a_board_has_only_the_symmetries_of_its_cells_and_directions() {
        assert_eq!(count(json!({})), 8);
        assert_eq!(count(json!({ "width": 5 })), 4);
        assert_eq!(count(json!({ "grid": "hex", "width": 5, "height": 5 })), 12);
        assert_eq!(count(json!({ "map": ["#..", "...", "..."] })), 2);
        assert_eq!(count(json!({ "map": ["#...", "....", "...."] })), 1);
        assert_eq!(count(json!({ "directions": ["left", "right", "down"] })), 2);
    }
}
