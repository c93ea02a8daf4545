//! Keeps a mod's `mod.state` in step with the game's state, and does as little as it can for that.

use std::cell::{Cell, RefCell};

use super::data::{MAX_STATE_ENTRIES, Reading, StandIns, fill};
use super::vm::{Frame, Result, Table, TableRef};
use crate::engine::data::{self, Data};

/// Between two hooks of a step the state may pass its limit, up to this.
const MAX_PASSING_ENTRIES: usize = 1 << 19;

/// How the Lua table stands to `held`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Freshness {
    /// It may hold anything.
    Stale,
    /// It holds that, and can serve another step as it is.
    Kept,
    /// It holds that, in this step.
    Entered,
    /// A hook of this step may have changed it.
    Changed,
}

pub struct ModState {
    /// What the mod's file left in it, with which every game starts.
    pub initial: data::Table,
    pub root: TableRef,
    held: RefCell<data::Table>,
    freshness: Cell<Freshness>,
    /// Inner tables are rebuilt for every step, so that play cannot differ from a replay that stored them.
    /// Without any, and with none of it lazy, there is nothing to rebuild.
    can_be_kept: Cell<bool>,
}

impl ModState {
    pub fn new(frame: &mut Frame, stand_ins: &StandIns, root: Table) -> Result<Self> {
        let reading = Reading {
            name: "mod.state",
            max_entries: MAX_STATE_ENTRIES,
            previous: &data::Table::default(),
        };
        Ok(Self {
            initial: reading.of_unsealed(frame, stand_ins, root)?,
            root: frame.keep_table(root),
            held: RefCell::default(),
            freshness: Cell::new(Freshness::Stale),
            can_be_kept: Cell::new(false),
        })
    }

    /// Ends the last step, whether it was committed or not.
    #[inline]
    pub fn begin(&self) {
        self.freshness.set(match self.freshness.get() {
            Freshness::Kept | Freshness::Entered if self.can_be_kept.get() => Freshness::Kept,
            _ => Freshness::Stale,
        });
    }

    /// For after a failure, which may have left anything in it.
    pub fn discard(&self, frame: &mut Frame, stand_ins: &StandIns) {
        self.freshness.set(Freshness::Stale);
        let root = frame.table(self.root);
        stand_ins.clear_root(frame, root);
    }

    /// Gives the mod its memory, unless it has it already in this step.
    #[inline(always)]
    pub fn enter(&self, frame: &mut Frame, stand_ins: &StandIns, wanted: &data::Table) {
        match self.freshness.get() {
            Freshness::Entered | Freshness::Changed => {}
            Freshness::Kept if self.held.borrow().is_clone_of(wanted) => {
                self.freshness.set(Freshness::Entered)
            }
            Freshness::Kept | Freshness::Stale => {
                self.refill(frame, stand_ins, wanted, |frame, root| {
                    stand_ins.fill_root(frame, root, wanted)
                });
            }
        }
    }

    /// Like [`Self::enter`], with no lazy table, for code that may hold on to one after the step.
    pub fn enter_whole(&self, frame: &mut Frame, stand_ins: &StandIns, wanted: &data::Table) {
        self.refill(frame, stand_ins, wanted, |frame, root| {
            fill(frame, root, wanted)
        });
    }

    #[inline(never)]
    fn refill(
        &self,
        frame: &mut Frame,
        stand_ins: &StandIns,
        wanted: &data::Table,
        fill: impl FnOnce(&mut Frame, Table),
    ) {
        frame.scope(|frame| {
            let root = frame.table(self.root);
            stand_ins.clear_root(frame, root);
            fill(frame, root);
        });
        self.can_be_kept.set(is_flat_and_light(wanted));
        self.held.replace(wanted.clone());
        self.freshness.set(Freshness::Entered);
    }

    /// Comes before a hook that may change it.
    #[inline]
    pub fn expect_change(&self) {
        self.freshness.set(Freshness::Changed);
    }

    /// Makes sure that it is still plain data, and says whether it has changed since the last look.
    #[inline]
    pub fn check(&self, frame: &mut Frame, stand_ins: &StandIns) -> Result<bool> {
        // The limit to name is the one that the manual gives.
        let read = self
            .read(frame, stand_ins, MAX_PASSING_ENTRIES)
            .or_else(|_| self.read(frame, stand_ins, MAX_STATE_ENTRIES))?;
        let has_changed = *self.held.borrow() != read;
        self.hold(read);
        Ok(has_changed)
    }

    /// Stores it in `memory`, if this step has used it.
    #[inline]
    pub fn commit(
        &self,
        frame: &mut Frame,
        stand_ins: &StandIns,
        memory: &mut data::Table,
    ) -> Result<()> {
        let needs_reading = match self.freshness.get() {
            Freshness::Stale | Freshness::Kept => return Ok(()),
            Freshness::Entered => self.held.borrow().weight() > 2 * MAX_STATE_ENTRIES,
            Freshness::Changed => true,
        };
        if needs_reading {
            self.hold(self.read(frame, stand_ins, MAX_STATE_ENTRIES)?);
        }
        let held = self.held.borrow();
        if !held.is_clone_of(memory) {
            *memory = held.clone();
        }
        Ok(())
    }

    #[inline]
    fn read(
        &self,
        frame: &mut Frame,
        stand_ins: &StandIns,
        max_entries: usize,
    ) -> Result<data::Table> {
        let reading = Reading {
            name: "mod.state",
            max_entries,
            previous: &self.held.borrow(),
        };
        frame.scope(|frame| {
            let root = frame.table(self.root);
            reading.of_unsealed(frame, stand_ins, root)
        })
    }

    #[inline]
    fn hold(&self, read: data::Table) {
        let mut held = self.held.borrow_mut();
        if !held.is_clone_of(&read) {
            self.can_be_kept
                .set(self.can_be_kept.get() && is_flat_and_light(&read));
            *held = read;
        }
        self.freshness.set(Freshness::Entered);
    }
}

#[inline]
fn is_flat_and_light(data: &data::Table) -> bool {
    StandIns::is_light(data)
        && data
            .entries()
            .all(|entry| !matches!(entry.value, Data::Table(_)))
}
