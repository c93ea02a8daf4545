//! Proves positions lost: by frozen boxes, by matching, or by a small search on the boxes around a corral.
//!
//! Taking boxes away never makes a position harder. So if the boxes around a corral, alone on the board, can
//! neither open it nor all reach goals, the whole position is lost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::{Board, Motion, Square};
use super::budget::{Budget, Stop, bytes_of};
use super::corral::Corrals;
use super::freeze::Freeze;
use super::layout::{Layout, REACHED, move_box};
use super::matching::Matching;
use super::positions::{Id, Positions};

/// The most boxes in a small search.
const MOST_BOXES: usize = 12;
/// The most boxes in the first search on a corral, which leaves neighbouring corrals out.
const MOST_NEAR_BOXES: usize = 10;
/// The steps after which a small search gives up.
const MOST_TRIES: usize = 200;
/// Looking at this many boxes counts as a pass over the board.
const BOXES_PER_PASS: u64 = 128;

/// Sorted, and filled up with `NO_BOX`.
type Group = [Square; MOST_BOXES];
const NO_BOX: Square = Square::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Lost,
    /// It can be opened, or the search for a proof took too long.
    Hopeful,
    /// Seen by the small search with this number, which did not settle it.
    Open(u32),
}

/// A step that the small search has not tried. The fields are in order of priority.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    /// Few boxes first, then few squares out of reach.
    priority: Reverse<u32>,
    parent: u32,
    from: Square,
    to: Square,
    player: Square,
}

pub struct Deadlocks<'a> {
    layout: Layout<'a>,
    freeze: Freeze,
    matching: Matching,
    corrals: Corrals,
    groups: Positions,
    verdicts: Vec<Verdict>,
    searches: u32,
    leads: BinaryHeap<Lead>,
    /// The groups of the current small search, each with its parent's place in this list.
    visited: Vec<(Id, u32)>,
    kept: Vec<Square>,
}

impl<'a> Deadlocks<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self {
            layout: Layout::new(board),
            freeze: Freeze::new(board),
            matching: Matching::default(),
            corrals: Corrals::default(),
            groups: Positions::new(MOST_BOXES),
            verdicts: Vec::new(),
            searches: 0,
            leads: BinaryHeap::new(),
            visited: Vec::new(),
            kept: Vec::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.groups.bytes() + bytes_of(&self.verdicts) + self.matching.bytes()
    }

    /// `moved` is the box that has just arrived; only the corrals that it touches are searched.
    pub fn is_lost(
        &mut self,
        layout: &mut Layout,
        moved: Square,
        budget: &Budget,
    ) -> Result<bool, Stop> {
        let board = layout.board;
        let Some(frozen) = self.freeze.frozen(board, &layout.boxes) else {
            return Ok(true);
        };
        if !self.matching.exists(board, &layout.boxes, frozen, budget)? {
            return Ok(true);
        }
        layout.find_all_regions();
        let player = layout.region(REACHED)[0];
        for region in REACHED + 1..=layout.region_count() {
            budget.spend_many(layout.boxes.len() as u64 / BOXES_PER_PASS)?;
            let Some(near) = near_group(layout, region).filter(|group| group.contains(&moved))
            else {
                continue;
            };
            if self.is_group_lost(&near, player, budget)? {
                return Ok(true);
            }
            if let Some(whole) = whole_group(layout, region, &near)
                && self.is_group_lost(&whole, player, budget)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_group_lost(
        &mut self,
        boxes: &[Square],
        player: Square,
        budget: &Budget,
    ) -> Result<bool, Stop> {
        self.searches += 1;
        self.leads.clear();
        self.visited.clear();
        let mut hopeful = self.visit(boxes, player, 0, budget)?.then_some(0);
        let mut tries = 0;
        while hopeful.is_none()
            && let Some(lead) = self.leads.pop()
        {
            let mut group: Group = [NO_BOX; _];
            group.copy_from_slice(self.groups.get(self.visited[lead.parent as usize].0).0);
            let count = group.partition_point(|&it| it != NO_BOX);
            move_box(&mut group[..count], lead.from, lead.to);
            tries += 1;
            if self.visit(&group[..count], lead.player, lead.parent, budget)? {
                hopeful = Some(lead.parent);
            } else if tries > MOST_TRIES {
                hopeful = Some(0);
            }
        }
        let Some(mut place) = hopeful else {
            self.visited
                .iter()
                .for_each(|&(id, _)| self.verdicts[id as usize] = Verdict::Lost);
            return Ok(true);
        };
        while let Some(&(id, parent)) = self.visited.get(place as usize) {
            self.verdicts[id as usize] = Verdict::Hopeful;
            place = if place == 0 { u32::MAX } else { parent };
        }
        Ok(false)
    }

    /// Queues the steps from a group. Returns whether the group is known to be hopeful.
    fn visit(
        &mut self,
        boxes: &[Square],
        player: Square,
        parent: u32,
        budget: &Budget,
    ) -> Result<bool, Stop> {
        let board = self.layout.board;
        let Some(frozen) = self.freeze.frozen(board, boxes) else {
            return Ok(false);
        };
        if !frozen.is_empty() && !self.matching.exists(board, boxes, frozen, budget)? {
            return Ok(false);
        }
        budget.spend()?;
        self.layout.set(boxes, player);
        if self.layout.region(REACHED).len() + boxes.len() == board.floor.len() {
            return Ok(true);
        }
        self.drop_loose_boxes();
        let layout = &mut self.layout;
        if layout.boxes.iter().all(|&it| board.is_goal[it as usize]) {
            return Ok(true);
        }
        let mut group: Group = [NO_BOX; _];
        group[..layout.boxes.len()].copy_from_slice(&layout.boxes);
        let (id, is_new) = self.groups.insert(&group, layout.anchor());
        if is_new {
            self.verdicts.push(Verdict::Open(0));
        }
        match self.verdicts[id as usize] {
            Verdict::Hopeful => return Ok(true),
            Verdict::Open(search) if search != self.searches => {}
            _ => return Ok(false),
        }
        self.verdicts[id as usize] = Verdict::Open(self.searches);
        let place = self.visited.len() as u32;
        self.visited.push((id, parent));
        layout.find_all_regions();
        let closed = board.floor.len() - layout.region(REACHED).len();
        let priority = Reverse((layout.boxes.len() << 16 | closed) as u32);
        for &from in self.corrals.urgent_boxes(layout).unwrap_or(&layout.boxes) {
            for (to, player) in (0..4).filter_map(|direction| layout.try_step(from, direction)) {
                self.leads.push(Lead {
                    priority,
                    parent: place,
                    from,
                    to,
                    player,
                });
            }
        }
        Ok(false)
    }

    /// Takes away the boxes that touch no corral, even by way of other boxes.
    fn drop_loose_boxes(&mut self) {
        let Self { layout, kept, .. } = self;
        let board = layout.board;
        let is_shut = |square| layout.is_free(square) && !layout.is_reached(square);
        kept.clear();
        kept.extend(
            layout
                .boxes
                .iter()
                .filter(|&&it| board.around(it).into_iter().any(is_shut)),
        );
        let mut done = 0;
        while done < kept.len() && kept.len() < layout.boxes.len() {
            for next in board.around(kept[done]) {
                if layout.has_box(next) && !kept.contains(&next) {
                    kept.push(next);
                }
            }
            done += 1;
        }
        kept.sort_unstable();
        layout.keep_only(kept);
    }
}

/// The boxes around a region, and some that lean on them, which often are what keeps it shut. Sorted.
fn near_group(layout: &Layout, region: u16) -> Option<Vec<Square>> {
    let mut group: Vec<Square> = layout
        .boxes
        .iter()
        .copied()
        .filter(|&it| layout.touches(it, region))
        .collect();
    // A player who pulls gets shut in rather than out, so the corral is most of the board.
    if layout.board.motion == Motion::Pull || group.len() > MOST_NEAR_BOXES {
        group.retain(|&it| layout.touches(it, REACHED));
    }
    let mut done = 0;
    while let Some(&square) = group.get(done) {
        done += 1;
        for next in layout.board.around(square) {
            if layout.has_box(next) && group.len() < MOST_NEAR_BOXES && !group.contains(&next) {
                group.push(next);
            }
        }
    }
    group.sort_unstable();
    (group.len() <= MOST_NEAR_BOXES).then_some(group)
}

/// `near` with all the boxes and corrals that hang together with it, if that is more but not too many. Sorted.
fn whole_group(layout: &Layout, region: u16, near: &[Square]) -> Option<Vec<Square>> {
    let (mut group, mut regions, mut done) = (near.to_vec(), vec![REACHED, region], 0);
    while let Some(&square) = group.get(done).filter(|_| group.len() <= MOST_BOXES) {
        done += 1;
        for next in layout.board.around(square) {
            if layout.has_box(next) && !group.contains(&next) {
                group.push(next);
            } else if layout.is_free(next) && !regions.contains(&layout.mark(next)) {
                regions.push(layout.mark(next));
                layout.add_fence(layout.mark(next), &mut group, MOST_BOXES);
            }
        }
    }
    group.sort_unstable();
    (near.len() + 1..=MOST_BOXES)
        .contains(&group.len())
        .then_some(group)
}
