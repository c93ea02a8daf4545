//! The rules of Sokoban.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::changes::Beat;
use super::level::Level;
use super::state::State;
use super::turn::{Turn, Work};
use crate::board::{Direction, Heading, Pos, Step};
use crate::engine::data::Table;
use crate::engine::{
    ActiveMods, Attempt, CellView, CommonRules, Engine, Failure, Game, Hook, Mods, NoMods, Refusal,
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
    /// The id of the mod whose own pack it is from. It is played under that mod, even while that is off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<String>,
}

impl Setup {
    pub fn new(level: Arc<Level>, number: usize, title: &str) -> Self {
        Self {
            level,
            number,
            title: title.to_owned(),
            undo: true,
            tick_ms: 0,
            owner: None,
        }
    }

    /// Whether the level was made for a mod, and not for the plain rules.
    pub fn is_for_mod(&self) -> bool {
        self.owner.is_some() || self.level.has_symbols()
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

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.setup.level
    }

    fn obstacle(&self, state: &State, direction: Direction) -> Option<Refusal> {
        let ahead = state.player.toward(direction);
        let beyond = ahead.toward(direction);
        if !state.has_box(ahead) {
            state.is_wall(self.level(), ahead).then_some(Refusal::Wall)
        } else if state.is_wall(self.level(), beyond) {
            Some(Refusal::WallBehindBox)
        } else {
            state.has_box(beyond).then_some(Refusal::BoxBehindBox)
        }
    }
}

impl Game for Sokoban {
    type State = State;
    type Events = Vec<Beat>;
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
        let is_wall = state.is_wall(self.level(), pos);
        self.held_cell(state, pos).filter(|_| !is_wall)
    }

    /// A square keeps its symbol and data under a wall.
    fn held_cell(&self, state: &State, pos: Pos) -> Option<CellView> {
        let square = self.level().map().get(pos)?;
        Some(CellView {
            at: pos,
            symbol: square.mark,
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
            && state
                .changed_walls
                .iter()
                .all(|&pos| level.map().contains(pos))
            && state.boxes.is_sorted_by(|a, b| a < b)
            && !state.has_box(state.player)
            && !state.is_wall(level, state.player)
            && state.boxes.iter().all(|&pos| !state.is_wall(level, pos))
            && state.box_data.iter().all(|(pos, _)| state.has_box(pos));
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
        turn.work.clear();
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
            turn.move_box(self.level(), ahead, beyond);
            turn.work.pushed = Some(beyond);
            turn.state.pushes = turn.state.pushes.saturating_add(1);
        }
        turn.move_player(self.level(), ahead);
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

    fn end_beat(turn: &mut Turn) {
        turn.end_beat();
    }

    fn settle(&self, turn: &mut Turn, _mods: &ActiveMods<Self::Mods>) -> Result<(), Failure> {
        turn.note_ending();
        Ok(())
    }

    /// There is a box, and every box is on a goal.
    fn is_goal_met(&self, turn: &Turn) -> bool {
        let level = self.level();
        let are_placed = |boxes: &[Pos]| boxes.iter().all(|&pos| level.is_goal(pos));
        if turn.state.boxes.is_empty() || !are_placed(&turn.state.boxes) {
            return false;
        }
        // Some levels start with every box on a goal, and are won only once a box has moved.
        !are_placed(level.boxes()) || turn.state.pushes > 0 || turn.work.has_changed_boxes()
    }

    fn take_events(work: &mut Work) -> Vec<Beat> {
        work.take_beats()
    }
}

/// Moves that have been played.
pub struct Replayed {
    pub state: State,
    /// The moves that were played, with capitals for pushes.
    pub lurd: String,
}

/// Plays `moves` through the plain rules from the start, up to the win or the first impossible move.
pub fn replay(level: &Arc<Level>, moves: impl IntoIterator<Item = Direction>) -> Replayed {
    let steps = moves.into_iter().map(Step::Move);
    replay_in(&Sokoban::plain(level), State::opening(level), steps)
}

/// Like [`replay`], under any rules. Steps that have no letter are played, but not written.
pub fn replay_in(
    engine: &Engine<Sokoban>,
    mut state: State,
    steps: impl Iterator<Item = Step>,
) -> Replayed {
    let mut lurd = String::new();
    for step in steps {
        let pushes = state.pushes;
        if engine.advance(&mut state, &step) != Ok(Attempt::Made) {
            break;
        }
        match step.direction().map(Direction::letter) {
            Some(letter) if state.pushes > pushes => lurd.push(letter.to_ascii_uppercase()),
            Some(letter) => lurd.push(letter),
            None => {}
        }
    }
    Replayed { state, lurd }
}
