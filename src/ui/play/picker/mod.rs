//! Picking the cells for mods' actions, after a button or on the board itself.

mod keys;
mod marks;
mod pick;
mod pointer;

use super::steering::Steering;
use crate::board::{Pos, Step};
use crate::engine::{Action, Gesture};
use crate::platform::time::Instant;
use crate::ui::geometry::{CellLayout, Point};
use crate::ui::widgets::Ui;
use pick::{Offer, Pick};
pub use pick::{Progress, Referee};

#[derive(Default)]
pub struct Picker {
    /// The enabled actions that have a gesture, each with the cells that it can start on.
    offers: Vec<Offer>,
    /// An action that has begun, and waits for cells.
    pick: Option<Pick>,
    /// How many cells the board has, if an action has any.
    cell_count: usize,
    cursor: Pos,
    guide: Guide,
    /// Until then the cursor starts from the middle of the board.
    has_cursor_moved: bool,
    press: Option<Press>,
    /// Leads a path by the keys.
    steering: Steering,
}

/// A press that began on a cell.
#[derive(Clone, Copy)]
struct Press {
    cell: Pos,
    began_at: Instant,
    /// Where the pointer has been followed to.
    reached: Point,
    /// It has left its cell, and carries the pick.
    is_dragging: bool,
}

/// What the cursor follows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Guide {
    /// It is out of sight.
    #[default]
    Nothing,
    Pointer,
    Keys,
}

/// What came of an input.
#[must_use]
pub enum Picking {
    GoesOn,
    /// No action allows the cell.
    Refused,
    Done(Step),
}

/// The board that cells are picked on.
pub struct Field<'a> {
    pub cells: &'a CellLayout,
    pub actions: &'a [Action],
    /// Whether the arrows and swipes have another use.
    pub has_directions: bool,
    pub referee: &'a mut dyn Referee,
}

impl Picker {
    /// Takes up a new position. A pick goes on as far as its cells are still allowed.
    pub fn follow(&mut self, actions: &[Action], enabled: &[bool], referee: &mut dyn Referee) {
        if actions.iter().any(|action| action.cells > 0) {
            self.cell_count = referee.cell_count();
        }
        self.offers.clear();
        for (index, action) in actions.iter().enumerate() {
            if action.gesture.is_some() && enabled.get(index) == Some(&true) {
                self.offers.push(Offer::first(index, action, referee));
            }
        }
        let pick = self.pick.take();
        self.pick = pick.and_then(|pick| pick.renewed(enabled, referee));
    }

    /// Drops the pick, and gives the arrows back if they have another use.
    pub fn finish(&mut self, has_directions: bool) {
        self.pick = None;
        self.press = None;
        self.steering.forget();
        if has_directions && self.guide == Guide::Keys {
            self.guide = Guide::Nothing;
        }
    }

    /// Whether it has taken over the pointer and the arrows.
    pub fn is_picking(&self) -> bool {
        self.pick.is_some()
    }

    /// Whether the keys have a cursor on the board.
    pub fn has_cursor(&self) -> bool {
        self.guide == Guide::Keys
    }

    pub fn progress(&self) -> Option<Progress> {
        self.pick.as_ref().map(Pick::progress)
    }

    /// The cursor stays on the board, whatever becomes of that.
    pub fn keep_on(&mut self, cells: &CellLayout) {
        self.cursor = if self.has_cursor_moved {
            cells.nearest_cell(self.cursor)
        } else {
            cells.middle()
        };
    }

    pub fn take_input(&mut self, ui: &mut Ui, field: &mut Field) -> Picking {
        match self.follow_pointer(ui, field) {
            Picking::GoesOn => self.follow_keys(ui, field),
            picking => picking,
        }
    }

    /// For the button or the key of an enabled action that has cells.
    pub fn begin(&mut self, index: usize, field: &mut Field) -> Picking {
        let action = &field.actions[index];
        let is_again = self.progress().is_some_and(|it| it.action == index);
        if action.gesture.is_none() && is_again {
            self.finish(field.has_directions);
            return Picking::GoesOn;
        }
        if !is_again {
            self.pick = Some(Pick::new(vec![Offer::first(index, action, field.referee)]));
        }
        // Nothing is done to a cell that the player has not been shown.
        if action.gesture.is_none() || self.guide == Guide::Nothing {
            self.guide = Guide::Keys;
            return Picking::GoesOn;
        }
        let picking = self.tap(self.cursor, field);
        if !is_again && matches!(picking, Picking::Refused) {
            self.pick = None;
        }
        picking
    }

    /// The step of an action whose gesture has one cell, if it is allowed where the cursor shows.
    pub fn step_at_cursor(&self, index: usize) -> Option<Step> {
        let offer = self.offers.iter().find(|offer| offer.index == index)?;
        let pick = Pick::new(vec![offer.clone()]);
        let is_idle = self.guide != Guide::Nothing && self.pick.is_none();
        pick.step_ending_on(self.cursor).filter(|_| is_idle)
    }

    fn move_cursor(&mut self, cell: Pos, guide: Guide) {
        self.cursor = cell;
        self.guide = guide;
        self.has_cursor_moved = true;
    }

    /// A click on a cell, or what stands for one.
    fn tap(&mut self, cell: Pos, field: &mut Field) -> Picking {
        if let Some(picking) = self.go_on_with(cell, field) {
            return picking;
        }
        match self.step_for(Gesture::Click, cell) {
            Some(step) => Picking::Done(step),
            None => self.lift(cell, field),
        }
    }

    /// A right click. Where that means nothing it starts a drag, which a click may have no way to.
    fn tap_secondary(&mut self, cell: Pos, field: &mut Field) -> Picking {
        if self.pick.is_some() {
            self.finish(field.has_directions);
            return Picking::GoesOn;
        }
        match self.step_for(Gesture::RightClick, cell) {
            Some(step) => Picking::Done(step),
            None => self.lift(cell, field),
        }
    }

    /// `None` when there is no pick, or the tap is meant as the start of another.
    fn go_on_with(&mut self, cell: Pos, field: &mut Field) -> Option<Picking> {
        let pick = self.pick.as_mut()?;
        if pick.has_gesture() && pick.last() == Some(cell) {
            let step = pick.path_step();
            self.pick = None;
            return Some(step.map_or(Picking::GoesOn, Picking::Done));
        }
        if pick.back_up_to(cell) {
            return Some(Picking::GoesOn);
        }
        if let Some(step) = pick.step_ending_on(cell) {
            return Some(Picking::Done(step));
        }
        if pick.add(cell, field.referee) {
            return Some(Picking::GoesOn);
        }
        let is_change_of_mind = pick.has_gesture() && pick.cells().len() == 1;
        if is_change_of_mind && self.lift_offers(cell).next().is_some() {
            return Some(self.lift(cell, field));
        }
        Some(Picking::Refused)
    }

    /// Starts a drag or a path.
    fn lift(&mut self, cell: Pos, field: &mut Field) -> Picking {
        let mut pick = Pick::new(self.lift_offers(cell).cloned().collect());
        if !pick.add(cell, field.referee) {
            return Picking::Refused;
        }
        self.pick = Some(pick);
        Picking::GoesOn
    }

    fn lift_offers(&self, cell: Pos) -> impl Iterator<Item = &Offer> {
        let drags = self.offers_on(Gesture::Drag, cell);
        drags.chain(self.offers_on(Gesture::Path, cell))
    }

    fn offers_on(&self, gesture: Gesture, cell: Pos) -> impl Iterator<Item = &Offer> {
        let offers = self.offers.iter();
        offers.filter(move |offer| offer.gesture == Some(gesture) && offer.allows(cell))
    }

    /// Of the actions with one cell, the first that allows it.
    fn step_for(&self, gesture: Gesture, cell: Pos) -> Option<Step> {
        let offer = self.offers_on(gesture, cell).next()?;
        Some(Step::action(offer.name, vec![cell]))
    }
}

impl Field<'_> {
    fn has(&self, gesture: Gesture) -> bool {
        self.actions.iter().any(|it| it.gesture == Some(gesture))
    }

    fn has_gestures(&self) -> bool {
        self.actions.iter().any(|it| it.gesture.is_some())
    }
}
