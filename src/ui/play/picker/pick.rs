//! The cells that have been picked so far, and the actions that they may turn out to be for.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::board::{Pos, Step};
use crate::engine::{Action, Gesture};

/// Knows the rules of the position.
pub trait Referee {
    /// Walls and holes do not count.
    fn cell_count(&self) -> usize;

    /// The cells that an action can have next.
    fn allowed_cells(&mut self, action: usize, picked: &[Pos]) -> Vec<Pos>;
}

/// An action, and the cells that it can have next.
#[derive(Clone)]
pub struct Offer {
    /// Its place among the game's actions.
    pub index: usize,
    pub name: &'static str,
    pub gesture: Option<Gesture>,
    /// How many cells it needs.
    needs: usize,
    pub allowed: Rc<BTreeSet<Pos>>,
}

impl Offer {
    pub fn first(index: usize, action: &Action, referee: &mut dyn Referee) -> Self {
        let offer = Self {
            index,
            name: action.name,
            gesture: action.gesture,
            needs: action.cells,
            allowed: Rc::default(),
        };
        offer.after(&[], referee)
    }

    fn after(&self, picked: &[Pos], referee: &mut dyn Referee) -> Self {
        let allowed = referee.allowed_cells(self.index, picked);
        Self {
            allowed: Rc::new(allowed.into_iter().collect()),
            ..*self
        }
    }

    pub fn allows(&self, cell: Pos) -> bool {
        self.allowed.contains(&cell)
    }

    fn is_path(&self) -> bool {
        self.gesture == Some(Gesture::Path)
    }

    fn ends_with_cell(&self, number: usize) -> bool {
        !self.is_path() && self.needs == number
    }
}

/// How far a pick has come.
#[derive(Clone, Copy)]
pub struct Progress {
    /// The first that it may be for.
    pub action: usize,
    pub picked: usize,
}

pub struct Pick {
    cells: Vec<Pos>,
    /// What was on offer before the first cell, and then after each.
    stages: Vec<Vec<Offer>>,
}

impl Pick {
    pub fn new(offers: Vec<Offer>) -> Self {
        Self {
            cells: Vec::new(),
            stages: vec![offers],
        }
    }

    /// The same pick in another position. `None` if nothing is left of it.
    pub fn renewed(self, enabled: &[bool], referee: &mut dyn Referee) -> Option<Self> {
        let mut offers = Vec::new();
        for offer in &self.stages[0] {
            if enabled.get(offer.index) == Some(&true) {
                offers.push(offer.after(&[], referee));
            }
        }
        let mut renewed = Self::new(offers);
        for &cell in &self.cells {
            if !renewed.add(cell, referee) {
                break;
            }
        }
        let has_lost_its_start = self.has_gesture() && renewed.cells.first() != self.cells.first();
        (!renewed.offers().is_empty() && !has_lost_its_start).then_some(renewed)
    }

    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    pub fn last(&self) -> Option<Pos> {
        self.cells.last().copied()
    }

    pub fn offers(&self) -> &[Offer] {
        &self.stages[self.cells.len()]
    }

    pub fn progress(&self) -> Progress {
        Progress {
            action: self.offers()[0].index,
            picked: self.cells.len(),
        }
    }

    /// False for one that began with a button.
    pub fn has_gesture(&self) -> bool {
        self.offers().iter().any(|offer| offer.gesture.is_some())
    }

    /// Whether it has begun, and can only be a path.
    pub fn is_path(&self) -> bool {
        !self.cells.is_empty() && self.offers().iter().all(Offer::is_path)
    }

    pub fn allows(&self, cell: Pos) -> bool {
        self.offers().iter().any(|offer| offer.allows(cell))
    }

    /// Goes on to a cell that does not end it. Returns whether any action allows that.
    pub fn add(&mut self, cell: Pos, referee: &mut dyn Referee) -> bool {
        let picked = [&self.cells[..], &[cell]].concat();
        let mut next = Vec::new();
        for offer in self.offers() {
            if offer.allows(cell) && !offer.ends_with_cell(picked.len()) {
                next.push(offer.after(&picked, referee));
            }
        }
        if next.is_empty() {
            return false;
        }
        self.cells = picked;
        self.stages.push(next);
        true
    }

    /// Takes back what a path has after `cell`. Returns whether it is on the path.
    pub fn back_up_to(&mut self, cell: Pos) -> bool {
        let place = self.cells.iter().position(|&picked| picked == cell);
        let Some(place) = place.filter(|_| self.is_path()) else {
            return false;
        };
        self.cells.truncate(place + 1);
        self.stages.truncate(place + 2);
        true
    }

    /// Leads a path onto a cell, forwards or back. Returns whether it could go there.
    pub fn lead_to(&mut self, cell: Pos, referee: &mut dyn Referee) -> bool {
        let is_backwards = self.cells.iter().rev().nth(1) == Some(&cell);
        if is_backwards {
            self.back_up_to(cell)
        } else {
            self.add(cell, referee)
        }
    }

    /// The step of an action whose last cell this would be.
    pub fn step_ending_on(&self, cell: Pos) -> Option<Step> {
        let cells = [&self.cells[..], &[cell]].concat();
        let is_ended = |offer: &&Offer| offer.allows(cell) && offer.ends_with_cell(cells.len());
        let offer = self.offers().iter().find(is_ended)?;
        Some(Step::action(offer.name, cells))
    }

    /// The step of the path so far, if it is long enough.
    pub fn path_step(&self) -> Option<Step> {
        let is_whole = |offer: &&Offer| offer.is_path() && self.cells.len() >= offer.needs;
        let offer = self.offers().iter().find(is_whole)?;
        Some(Step::action(offer.name, self.cells.clone()))
    }
}
