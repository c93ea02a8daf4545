//! The groups of cells that the network looks at, taken from the board's own lines and neighbours.

use std::collections::BTreeSet;

use super::links::{Links, Near, headings_of};
use super::symmetry::{Symmetry, image_of, symmetries};
use crate::board::CellIndex;
use crate::games::tiles::RulesInForce;

pub const TUPLE_CELLS: usize = 4;

/// A group of cells, and where the weights for what it can hold begin.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Tuple {
    /// A smaller group starts with [`Layout::nowhere`].
    pub cells: [CellIndex; TUPLE_CELLS],
    pub start: u32,
}

pub struct Layout {
    pub tuples: Vec<Tuple>,
    /// For each place.
    pub surroundings: Vec<Vec<Near>>,
    /// One past the last place. It counts as an empty cell.
    pub nowhere: CellIndex,
    codes: u32,
    next_start: u32,
}

type Group = Vec<CellIndex>;

impl Layout {
    /// Groups that a symmetry of the board maps onto each other share weights, which speeds up learning.
    /// Unless the rules are known to be as symmetric as the board, each group also has weights of its own,
    /// so that any difference can be learnt.
    pub fn new(rules: &RulesInForce, codes: u32, is_symmetric: bool) -> Self {
        let (width, height) = rules.setup().size();
        let links = Links::of(rules, width * height);
        let mut layout = Self {
            tuples: Vec::new(),
            surroundings: (0..(width * height) as CellIndex)
                .map(|at| links.surroundings(at))
                .collect(),
            nowhere: (width * height) as CellIndex,
            codes,
            next_start: 0,
        };
        let groups = groups_of(rules, &links);
        let symmetries = symmetries(rules);
        layout.add_shared(&groups, &symmetries);
        if !is_symmetric && symmetries.len() > 1 {
            for group in &groups {
                layout.add(&BTreeSet::from([group.clone()]));
            }
        }
        layout
    }

    fn add_shared(&mut self, groups: &[Group], symmetries: &[Symmetry]) {
        let mut covered = BTreeSet::new();
        for group in groups {
            if covered.contains(&sorted(group)) {
                continue;
            }
            let images: BTreeSet<Group> = symmetries.iter().map(|it| image_of(group, it)).collect();
            covered.extend(images.iter().map(sorted));
            self.add(&images);
        }
    }

    /// Gives groups of one size the same weights. On a large board the starts wrap around, and rare patterns
    /// then share a weight by chance.
    fn add(&mut self, groups: &BTreeSet<Group>) {
        let mut size = 0;
        for group in groups {
            let mut cells = [self.nowhere; TUPLE_CELLS];
            cells[TUPLE_CELLS - group.len()..].copy_from_slice(group);
            let start = self.next_start;
            self.tuples.push(Tuple { cells, start });
            size = self.codes.pow(group.len() as u32);
        }
        self.next_start = self.next_start.wrapping_add(size | 1);
    }
}

fn sorted(group: &Group) -> Group {
    let mut cells = group.clone();
    cells.sort_unstable();
    cells
}

/// Stretches of lines, blocks, and pairs of neighbours. The pairs are learnt first, and guide play until the
/// larger groups are. Each set of cells comes once.
fn groups_of(rules: &RulesInForce, links: &Links) -> Vec<Group> {
    let shape = rules.shape();
    let mut groups: Vec<Group> = Vec::new();
    for line in headings_of(rules)
        .into_iter()
        .flat_map(|it| shape.lines(it))
    {
        let cells = line.cells();
        let stretches = cells.windows(cells.len().clamp(1, TUPLE_CELLS));
        groups.extend(stretches.chain(cells.windows(2)).map(<[CellIndex]>::to_vec));
    }
    groups.extend(shape.cells().iter().flat_map(|&it| links.blocks_at(it)));
    let mut seen = BTreeSet::new();
    groups.retain(|group| seen.insert(sorted(group)));
    groups
}
