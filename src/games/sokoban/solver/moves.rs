//! Lists a position's macro moves, and says which look promising.

use super::board::{Board, Square};
use super::budget::{Budget, Stop, bytes_of};
use super::carry::{Carrier, Carry};
use super::corral::Corrals;
use super::features::{Features, Gauge};
use super::layout::Layout;
use super::positions::Id;

/// The fields are in order of priority.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    /// How long the move waits if no advisor picks it.
    pub delay: u8,
    pub features: Features,
    pub steps: u16,
    pub carry: Carry,
}

/// Each advisor picks its best move, and the search tries that one free of cost.
#[derive(Clone, Copy)]
pub enum Advisor {
    Pack,
    JoinRegions,
    OpenWays,
    Unblock,
    RescueStrays,
    EnterCorral,
}

impl Advisor {
    pub const ALL: [Self; 6] = [
        Self::Pack,
        Self::JoinRegions,
        Self::OpenWays,
        Self::Unblock,
        Self::RescueStrays,
        Self::EnterCorral,
    ];

    /// `None` for a move that does nothing for this advisor. Otherwise less is better.
    pub fn rate(self, menu: &Menu, after: Features) -> Option<u8> {
        let before = menu.features;
        let unpacks = after.remaining > before.remaining;
        let harms = unpacks || after.regions > before.regions;
        match self {
            Self::Pack => (after.remaining < before.remaining).then_some(0),
            Self::JoinRegions => {
                (!unpacks && after.regions < before.regions).then_some(after.regions)
            }
            Self::OpenWays => (!harms && after.ties < before.ties).then_some(after.ties),
            Self::Unblock => {
                (!harms && after.ties <= before.ties && after.conflicts < before.conflicts)
                    .then_some(after.conflicts)
            }
            Self::RescueStrays => (after.strays < before.strays).then_some(0),
            Self::EnterCorral => menu.is_forced.then_some(0),
        }
    }
}

/// A position with its moves.
pub struct Menu {
    pub features: Features,
    pub moves: Vec<Move>,
    /// Whether a corral has narrowed the choice.
    is_forced: bool,
    /// The box that is most in the way.
    hotspot: Square,
}

pub struct Mover<'a> {
    gauge: Gauge<'a>,
    pub carrier: Carrier<'a>,
    corrals: Corrals,
}

impl<'a> Mover<'a> {
    pub fn new(board: &'a Board, gauge: Gauge<'a>) -> Self {
        Self {
            gauge,
            carrier: Carrier::new(board),
            corrals: Corrals::default(),
        }
    }

    pub fn menu(&mut self, layout: &mut Layout, budget: &Budget) -> Result<Menu, Stop> {
        budget.spend_many(3)?;
        layout.find_all_regions();
        self.carrier.load(layout);
        let features = self.gauge.load(layout, self.carrier.ties(layout));
        let hotspot = layout
            .boxes
            .iter()
            .copied()
            .max_by_key(|&it| self.gauge.pressure_on(it))
            .unwrap_or(0);
        let (urgent, mut moves) = (self.corrals.urgent_boxes(layout), Vec::with_capacity(256));
        for &from in urgent.unwrap_or(&layout.boxes) {
            let landings = self.carrier.landings(layout, from, budget)?;
            if !landings.is_empty() {
                self.gauge.lift(layout, from);
            }
            moves.extend(landings.iter().map(|landing| Move {
                delay: 0,
                features: self.gauge.measure(
                    layout,
                    landing.square,
                    landing.regions(),
                    landing.ties,
                ),
                steps: landing.steps,
                carry: landing.carry(layout.board, from),
            }));
        }
        Ok(Menu {
            features,
            moves,
            is_forced: urgent.is_some(),
            hotspot,
        })
    }
}

/// Puts first the moves that are new to their cell, near the last move and near the hotspot. Without it, a cell
/// that needs several quiet moves drowns in the orders of moves that have nothing to do with one another.
pub struct Focus {
    /// How many squares away still count as near.
    radius: i32,
    /// By the hash of a cell and a move, one more than the first position that had it, or 0. An entry never
    /// changes, so a position's delays are the same whenever they are worked out.
    first_seen: Vec<Id>,
}

impl Focus {
    pub fn new(board: &Board, radius: i32) -> Self {
        let slots = board
            .floor
            .len()
            .pow(2)
            .saturating_mul(32)
            .min(1 << 20)
            .next_power_of_two();
        Self {
            radius,
            first_seen: vec![0; slots],
        }
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&self.first_seen)
    }

    /// `last` is the move that led to position `id`.
    pub fn set_delays(&mut self, board: &Board, menu: &mut Menu, id: Id, cell: u64, last: Carry) {
        let scatter = |value: u64| (value.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize;
        let mask = self.first_seen.len() - 1;
        let mut is_new = |trait_number: usize| {
            let slot = &mut self.first_seen[(scatter(cell) + trait_number) & mask];
            if *slot == 0 {
                *slot = id + 1;
            }
            *slot == id + 1
        };
        for moves in menu.moves.chunk_by_mut(|a, b| a.carry.from == b.carry.from) {
            let from = moves[0].carry.from;
            let is_far = |other: Square| board.gap(from, other) > self.radius;
            let remoteness =
                u8::from(is_far(last.from) && is_far(last.to)) + 2 * u8::from(is_far(menu.hotspot));
            for Move { delay, carry, .. } in moves {
                let (to, player) = (usize::from(carry.to), usize::from(carry.player));
                let staleness = match (is_new(7 * to + player), is_new(scatter(from.into()) + to)) {
                    // The previous position could have taken that box all the way.
                    _ if from == last.to => 3,
                    (true, _) => 1,
                    (_, true) => 2,
                    _ => 3,
                };
                *delay = staleness + remoteness;
            }
        }
    }
}
