//! Finds an order in which to fill the goals, by emptying them backwards.
//!
//! The boxes start on the goals, and one that is pulled to a source is taken off the board. When none can be,
//! boxes are parked elsewhere until that changes.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::board::{Board, Square};
use super::budget::{Budget, Stop};
use super::carry::{Carrier, Carry, Landing};
use super::cells::Cells;
use super::layout::{Layout, move_box};
use super::plan::{Plan, Stage};
use super::sources::{Sources, Supply};

/// The work after which a planner that has removed no more boxes settles for what it has.
const PATIENCE: u64 = 8_000;
/// The planner also settles when its queues grow past this.
pub const PLANNER_BYTES: usize = 8 << 20;
/// The cell for the moves that were passed over for a removal, which rarely spoils anything.
const FALLBACK: u64 = u64::MAX;

/// A move that has not been tried. The fields are in order of priority.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    parkings: u16,
    regions: u16,
    steps: u16,
    parent: Option<u32>,
    carry: Carry,
    removes: bool,
}

impl Lead {
    fn apply(self, boxes: &mut Vec<Square>) {
        let Carry { from, to, .. } = self.carry;
        if self.removes {
            boxes.retain(|&it| it != from)
        } else {
            move_box(boxes, from, to)
        }
    }
}

struct Node {
    boxes: Vec<Square>,
    lead: Lead,
}

struct Planner<'a> {
    board: &'a Board,
    budget: &'a Budget<'a>,
    sources: Sources,
    /// On the board that moves boxes the other way.
    layout: Layout<'a>,
    carrier: Carrier<'a>,
    nodes: Vec<Node>,
    cells: Cells<Lead>,
}

/// The goals that cannot be emptied come first in the plan, the farthest ones before the others.
pub fn plan(board: &Board, reverse: &Board, supply: Supply, budget: &Budget) -> Result<Plan, Stop> {
    let mut planner = Planner {
        board,
        budget,
        sources: Sources::new(board, reverse, supply, budget)?,
        layout: Layout::new(reverse),
        carrier: Carrier::new(reverse),
        nodes: Vec::new(),
        cells: Cells::new(),
    };
    let (player, mut leads) = planner.search()?;
    planner.drop_needless_parking(&mut leads, player)?;
    let mut left = board.goals.clone();
    leads.iter().for_each(|lead| lead.apply(&mut left));
    left.sort_by_key(|&square| Reverse(reverse.distance[square as usize]));
    let undo = |lead: &Lead| Stage {
        fill: lead.carry.from,
        vacate: (!lead.removes).then_some(lead.carry.to),
    };
    let stages = left
        .into_iter()
        .map(|fill| Stage { fill, vacate: None })
        .chain(leads.iter().rev().map(undo));
    Plan::new(board, stages.collect(), &planner.sources.is_outside, budget)
}

impl Planner<'_> {
    /// Where the player starts, and the moves that leave the fewest boxes.
    fn search(&mut self) -> Result<(Square, Vec<Lead>), Stop> {
        self.layout.place(&self.board.goals);
        self.layout.find_all_regions();
        for region in 1..=self.layout.region_count() {
            let carry = Carry {
                player: self.layout.region(region)[0],
                ..Carry::default()
            };
            self.cells.push(
                FALLBACK,
                Lead {
                    carry,
                    ..Lead::default()
                },
            );
        }
        let mut seen = FxHashSet::default();
        let (mut best, mut fewest, mut improved_at) =
            (0, self.board.goals.len(), self.budget.work());
        while fewest > 0
            && self.budget.work() < improved_at + PATIENCE
            && self.cells.bytes() < PLANNER_BYTES
            && let Some(cell) = self.cells.next_cell()
            && let Some(lead) = self.cells.pop(cell)
        {
            let mut boxes = self.board.goals.clone();
            if let Some(parent) = lead.parent {
                boxes.clone_from(&self.nodes[parent as usize].boxes);
                lead.apply(&mut boxes);
            }
            self.budget.spend()?;
            self.layout.set(&boxes, lead.carry.player);
            if seen.insert((boxes.clone(), self.layout.anchor())) {
                if boxes.len() < fewest {
                    (best, fewest, improved_at) =
                        (self.nodes.len(), boxes.len(), self.budget.work());
                }
                self.nodes.push(Node { boxes, lead });
                self.expand(lead.parkings)?;
            }
        }
        let parent = |node: &&Node| self.nodes.get(node.lead.parent? as usize);
        let mut leads: Vec<Lead> = std::iter::successors(self.nodes.get(best), parent)
            .map(|it| it.lead)
            .collect();
        let player = leads
            .pop()
            .map_or(self.board.player, |root| root.carry.player);
        leads.reverse();
        Ok((player, leads))
    }

    /// Queues the moves of the latest node, which is laid out.
    fn expand(&mut self, parkings: u16) -> Result<(), Stop> {
        self.layout.find_all_regions();
        let (layout, parent) = (&self.layout, Some(self.nodes.len() as u32 - 1));
        self.carrier.load(layout);
        let on_goal = |square: Square| u64::from(self.board.is_goal[square as usize]);
        let (count, placed) = (
            layout.boxes.len() as u64,
            layout.boxes.iter().map(|&it| on_goal(it)).sum::<u64>(),
        );
        let cell =
            |count: u64, placed: u64, regions: u16| count << 32 | placed << 16 | u64::from(regions);
        let mut leads = Vec::new();
        for &from in &layout.boxes {
            let landings = self.carrier.landings(layout, from, self.budget)?;
            let regions = layout.region_count() - u16::from(layout.regions_around(from));
            let placed = placed - on_goal(from);
            let lead = |landing: &Landing| {
                let carry = landing.carry(layout.board, from);
                Lead {
                    parkings,
                    regions,
                    steps: landing.steps,
                    parent,
                    carry,
                    removes: true,
                }
            };
            match landings
                .iter()
                .find(|landing| self.sources.contains(landing))
            {
                Some(exit) => leads.push((lead(exit), cell(count - 1, placed, regions + 1))),
                None => leads.extend(landings.iter().map(|landing| {
                    let parking = Lead {
                        parkings: parkings + 1,
                        regions: 0,
                        removes: false,
                        ..lead(landing)
                    };
                    (
                        parking,
                        cell(
                            count,
                            placed + on_goal(landing.square),
                            regions + u16::from(landing.regions()),
                        ),
                    )
                })),
            }
        }
        let removal = leads
            .iter()
            .map(|&(lead, _)| lead)
            .filter(|lead| lead.removes)
            .min();
        for (lead, cell) in leads {
            self.cells.push(
                if removal.is_none_or(|it| it == lead) {
                    cell
                } else {
                    FALLBACK
                },
                lead,
            );
        }
        Ok(())
    }

    /// Tries to join each parking move to the same box's next move, at the time of either.
    fn drop_needless_parking(&mut self, leads: &mut Vec<Lead>, player: Square) -> Result<(), Stop> {
        let (mut index, until) = (leads.len(), self.budget.work() + 4 * PATIENCE);
        while index > 0 && self.budget.work() < until {
            index -= 1;
            let Lead {
                carry,
                removes: false,
                ..
            } = leads[index]
            else {
                continue;
            };
            let next = (index + 1..leads.len())
                .find(|&it| leads[it].carry.from == carry.to)
                .unwrap_or(index);
            let mut later = leads.clone();
            later[next].carry.from = carry.from;
            let mut sooner = later.clone();
            later.remove(index);
            sooner.swap(index, next);
            sooner.remove(next);
            for shorter in [later, sooner] {
                if self.is_playable(&shorter, player)? {
                    *leads = shorter;
                    index = (index + 1).min(leads.len());
                    break;
                }
            }
        }
        Ok(())
    }

    fn is_playable(&mut self, leads: &[Lead], mut player: Square) -> Result<bool, Stop> {
        let mut boxes = self.board.goals.clone();
        for lead in leads {
            let Carry { from, to, .. } = lead.carry;
            self.layout.set(&boxes, player);
            if !self.layout.has_box(from) {
                return Ok(false);
            }
            self.carrier.load(&self.layout);
            let fits = |it: &&Landing| {
                if lead.removes {
                    self.sources.contains(it)
                } else {
                    it.square == to
                }
            };
            let Some(landing) = self
                .carrier
                .landings(&self.layout, from, self.budget)?
                .iter()
                .find(fits)
            else {
                return Ok(false);
            };
            player = landing.carry(self.layout.board, from).player;
            lead.apply(&mut boxes);
        }
        Ok(true)
    }
}
