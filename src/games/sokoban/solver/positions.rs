//! A compact set of positions. They are compared in full, so a hash collision cannot spoil a proof.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::board::Square;
use super::budget::bytes_of;

/// Positions are numbered from 0 in the order they were added.
pub type Id = u32;

const VACANT: Id = Id::MAX;

pub struct Positions {
    box_count: usize,
    /// For each position its sorted boxes, then its player.
    squares: Vec<Square>,
    /// Open addressing, at most half full. Each slot has its position's hash.
    slots: Vec<(u32, Id)>,
    len: usize,
}

impl Positions {
    pub fn new(box_count: usize) -> Self {
        Self {
            box_count,
            squares: Vec::new(),
            slots: vec![(0, VACANT); 64],
            len: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Counts the larger table that is needed next, since both exist while it is filled.
    pub fn bytes(&self) -> usize {
        bytes_of(&self.squares) + 3 * bytes_of(&self.slots)
    }

    pub fn get(&self, id: Id) -> (&[Square], Square) {
        let start = id as usize * (self.box_count + 1);
        (
            &self.squares[start..start + self.box_count],
            self.squares[start + self.box_count],
        )
    }

    pub fn find(&self, boxes: &[Square], player: Square) -> Option<Id> {
        let (_, id) = self.slots[self.slot_of(hash(boxes, player), boxes, player)];
        (id != VACANT).then_some(id)
    }

    /// Also tells whether the position is new.
    pub fn insert(&mut self, boxes: &[Square], player: Square) -> (Id, bool) {
        let hash = hash(boxes, player);
        let slot = self.slot_of(hash, boxes, player);
        if self.slots[slot].1 != VACANT {
            return (self.slots[slot].1, false);
        }
        let id = self.len as Id;
        self.slots[slot] = (hash, id);
        self.squares.extend_from_slice(boxes);
        self.squares.push(player);
        self.len += 1;
        if self.len * 2 > self.slots.len() {
            self.grow();
        }
        (id, true)
    }

    fn slot_of(&self, hash: u32, boxes: &[Square], player: Square) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = hash as usize & mask;
        while let (other, id) = self.slots[slot]
            && id != VACANT
            && (other != hash || self.get(id) != (boxes, player))
        {
            slot = (slot + 1) & mask;
        }
        slot
    }

    fn grow(&mut self) {
        let mask = self.slots.len() * 2 - 1;
        let old = std::mem::replace(&mut self.slots, vec![(0, VACANT); mask + 1]);
        for entry in old.into_iter().filter(|&(_, id)| id != VACANT) {
            let mut slot = entry.0 as usize & mask;
            while self.slots[slot].1 != VACANT {
                slot = (slot + 1) & mask;
            }
            self.slots[slot] = entry;
        }
    }
}

fn hash(boxes: &[Square], player: Square) -> u32 {
    FxBuildHasher.hash_one((boxes, player)) as u32
}
