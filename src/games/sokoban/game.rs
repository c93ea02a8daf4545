//! The rules of Sokoban.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::level::Level;
use super::state::State;
use crate::board::{Direction, Heading, Pos, Step};
use crate::engine::data::Table;
use crate::engine::{
    self, ActiveMods, Attempt, CellView, CommonRules, Engine, Failure, Game, Hook, Mods, NoMods,
    Refusal,
};

/// What a game is played on and by. Records hold it, so a field that is added needs `#[serde(default)]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub level: Arc<Level>,
    /// From 1, within its pack.
    pub number: usize,
    pub title: String,
    pub undo: bool,
    pub tick_ms: u64,
}

impl Setup {
    pub fn new(level: Arc<Level>, number: usize, title: &str) -> Self {
        Self {
            level,
            number,
            title: title.to_owned(),
            undo: true,
            tick_ms: 0,
        }
    }
}

/// The player or a box went from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub is_box: bool,
    pub from: Pos,
    pub to: Pos,
}

pub type Turn = engine::Turn<State, Work>;

#[derive(Default)]
pub struct Work {
    /// Where the box that the move pushed now stands.
    pub pushed: Option<Pos>,
    /// One for each thing that has moved, from where it began the step.
    shifts: Vec<Shift>,
}

impl Turn {
    /// `from` must hold a box and `to` must be free.
    pub fn move_box(&mut self, from: Pos, to: Pos) {
        let boxes = Arc::make_mut(&mut self.state.boxes);
        boxes.retain(|&pos| pos != from);
        boxes.insert(boxes.partition_point(|&pos| pos < to), to);
        if self.work.pushed == Some(from) {
            self.work.pushed = Some(to);
        }
        self.note(Shift {
            is_box: true,
            from,
            to,
        });
    }

    pub fn move_player(&mut self, to: Pos) {
        let from = std::mem::replace(&mut self.state.player, to);
        self.note(Shift {
            is_box: false,
            from,
            to,
        });
    }

    fn note(&mut self, shift: Shift) {
        let is_same_thing =
            |earlier: &&mut Shift| earlier.is_box == shift.is_box && earlier.to == shift.from;
        match self.work.shifts.iter_mut().find(is_same_thing) {
            Some(earlier) => earlier.to = shift.to,
            None => self.work.shifts.push(shift),
        }
    }
}

#[derive(Clone)]
pub struct Sokoban {
    setup: Setup,
}

impl Sokoban {
    pub fn new(setup: Setup) -> Self {
        Self { setup }
    }

    /// The rules without mods.
    pub fn plain(level: &Arc<Level>) -> Engine<Self> {
        Engine::new(
            Self::new(Setup::new(level.clone(), 1, "")),
            Box::new(NoMods),
        )
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.setup.level
    }

    fn obstacle(&self, state: &State, direction: Direction) -> Option<Refusal> {
        let ahead = state.player.toward(direction);
        let beyond = ahead.toward(direction);
        if !state.has_box(ahead) {
            self.level().is_wall(ahead).then_some(Refusal::Wall)
        } else if self.level().is_wall(beyond) {
            Some(Refusal::WallBehindBox)
        } else {
            state.has_box(beyond).then_some(Refusal::BoxBehindBox)
        }
    }
}

impl Game for Sokoban {
    type State = State;
    type Events = Vec<Shift>;
    type Work = Work;
    type Mods = dyn Mods<Turn>;

    fn common_rules(&self) -> CommonRules {
        CommonRules {
            undo: self.setup.undo,
            tick_ms: self.setup.tick_ms,
            keep_playing: false,
        }
    }

    fn size(&self) -> (usize, usize) {
        (self.level().width(), self.level().height())
    }

    fn cell(&self, state: &State, pos: Pos) -> Option<CellView> {
        (!self.level().is_wall(pos)).then(|| CellView {
            at: pos,
            symbol: None,
            data: state.cells.at(pos),
        })
    }

    /// Walls too, which an action may knock down.
    fn can_pick(&self, _state: &State, pos: Pos) -> bool {
        let (width, height) = self.size();
        (pos.x as usize) < width && (pos.y as usize) < height
    }

    fn check(&self, state: &State) -> Result<(), String> {
        let level = self.level();
        let fits = state.size == self.size()
            && state.boxes.len() == level.goals().len()
            && state.boxes.is_sorted_by(|a, b| a < b)
            && !state.has_box(state.player)
            && !level.is_wall(state.player)
            && state.boxes.iter().all(|&pos| !level.is_wall(pos));
        if fits {
            Ok(())
        } else {
            Err("its boxes and player do not fit its level".into())
        }
    }

    fn blank_state(&self, _seed: u64) -> State {
        State::opening(self.level())
    }

    fn prepare(&self, turn: &mut Turn, _mods: &ActiveMods<Self::Mods>) -> Result<(), Failure> {
        turn.work.pushed = None;
        turn.work.shifts.clear();
        Ok(())
    }

    fn make_move(
        &self,
        turn: &mut Turn,
        mods: &ActiveMods<Self::Mods>,
        heading: Heading,
    ) -> Result<Attempt, Failure> {
        let Some(direction) = heading.straight() else {
            return Ok(Attempt::Refused(Refusal::NoSuchDirection));
        };
        if let Some(why) = self.obstacle(&turn.state, direction) {
            return Ok(Attempt::Refused(why));
        }
        let ahead = turn.state.player.toward(direction);
        if turn.state.has_box(ahead) {
            let beyond = ahead.toward(direction);
            turn.move_box(ahead, beyond);
            turn.work.pushed = Some(beyond);
            turn.state.pushes = turn.state.pushes.saturating_add(1);
        }
        turn.move_player(ahead);
        turn.state.facing = direction;
        self.close_mods_move(turn, mods)?;
        Ok(Attempt::Made)
    }

    fn close_mods_move(
        &self,
        turn: &mut Turn,
        mods: &ActiveMods<Self::Mods>,
    ) -> Result<(), Failure> {
        turn.state.moves = turn.state.moves.saturating_add(1);
        mods.run(turn, Hook::AfterMove)
    }

    fn set_cell_data(turn: &mut Turn, pos: Pos, data: Table) {
        turn.state.cells.set(pos, data);
    }

    fn is_goal_met(&self, turn: &Turn) -> bool {
        let level = self.level();
        if *turn.state.boxes != level.goals() {
            return false;
        }
        // Some levels start with every box on a goal, and are won only once a box has moved.
        let has_box_moved = |shift: &Shift| shift.is_box && shift.from != shift.to;
        **level.boxes() != level.goals()
            || turn.state.pushes > 0
            || turn.work.shifts.iter().any(has_box_moved)
    }

    fn take_events(work: &mut Work) -> Vec<Shift> {
        std::mem::take(&mut work.shifts)
    }
}

/// Moves played through the plain rules.
pub struct Replayed {
    pub state: State,
    /// The moves that were played, with capitals for pushes.
    pub lurd: String,
}

/// Plays `moves` from the start, up to the win or the first impossible move.
pub fn replay(level: &Arc<Level>, moves: impl IntoIterator<Item = Direction>) -> Replayed {
    let engine = Sokoban::plain(level);
    let mut state = State::opening(level);
    let mut lurd = String::new();
    for direction in moves {
        let pushes = state.pushes;
        if engine.advance(&mut state, &Step::Move(direction)) != Ok(Attempt::Made) {
            break;
        }
        let letter = direction.letter();
        lurd.push(if state.pushes > pushes {
            letter.to_ascii_uppercase()
        } else {
            letter
        });
    }
    Replayed { state, lurd }
}
