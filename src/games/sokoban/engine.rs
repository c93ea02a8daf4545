//! The rules of Sokoban.

use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::level::Level;
use crate::board::{Direction, Pos, Step};
use crate::engine::{Action, Failure, Hooks, HudItem, Memory, NoMods, Notice, Standing};
use crate::engine::{Applied, Outcome, Position, Refusal, Rules};

/// What a game is played on and by.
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

/// Walls and goals are in the [`Setup`], so states are small.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub size: (usize, usize),
    pub player: Pos,
    pub facing: Direction,
    /// In reading order.
    pub boxes: Arc<Vec<Pos>>,
    pub moves: u64,
    pub pushes: u64,
    #[serde(flatten)]
    pub standing: Standing,
    pub mods: Vec<Memory>,
}

impl State {
    pub fn has_box(&self, pos: Pos) -> bool {
        self.boxes.binary_search(&pos).is_ok()
    }

    pub fn boxes_on_goals(&self, level: &Level) -> usize {
        self.boxes.iter().filter(|&&pos| level.is_goal(pos)).count()
    }
}

impl Position for State {
    fn standing(&self) -> &Standing {
        &self.standing
    }

    fn memories(&self) -> &[Memory] {
        &self.mods
    }

    fn memories_mut(&mut self) -> &mut Vec<Memory> {
        &mut self.mods
    }

    fn size(&self) -> (usize, usize) {
        self.size
    }
}

/// The player or a box went from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub is_box: bool,
    pub from: Pos,
    pub to: Pos,
}

/// A step in progress.
#[derive(Clone)]
pub struct Turn {
    pub state: State,
    pub level: Arc<Level>,
    /// The move's direction, and where the box that it pushed now stands.
    pub moved: Option<(Direction, Option<Pos>)>,
    /// One for each thing that has moved, from where it began the step.
    pub shifts: Vec<Shift>,
    pub notices: Vec<Notice>,
    pub watched: bool,
}

impl Turn {
    /// `from` must hold a box and `to` must be free.
    pub fn move_box(&mut self, from: Pos, to: Pos) {
        let boxes = Arc::make_mut(&mut self.state.boxes);
        boxes.retain(|&pos| pos != from);
        boxes.insert(boxes.partition_point(|&pos| pos < to), to);
        if let Some((_, Some(pushed))) = &mut self.moved
            && *pushed == from
        {
            *pushed = to;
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
        match self
            .shifts
            .iter_mut()
            .find(|earlier| earlier.is_box == shift.is_box && earlier.to == shift.from)
        {
            Some(earlier) => earlier.to = shift.to,
            None => self.shifts.push(shift),
        }
    }

    fn walk(&mut self, direction: Direction) -> Option<Refusal> {
        let ahead = self.state.player.toward(direction);
        let pushed = self.state.has_box(ahead).then(|| ahead.toward(direction));
        match pushed {
            None if self.level.is_wall(ahead) => return Some(Refusal::Wall),
            Some(beyond) if self.level.is_wall(beyond) => return Some(Refusal::WallBehindBox),
            Some(beyond) if self.state.has_box(beyond) => return Some(Refusal::BoxBehindBox),
            Some(beyond) => {
                self.move_box(ahead, beyond);
                self.state.pushes = self.state.pushes.saturating_add(1);
            }
            None => {}
        }
        self.move_player(ahead);
        self.state.facing = direction;
        self.state.moves = self.state.moves.saturating_add(1);
        self.moved = Some((direction, pushed));
        None
    }
}

pub struct Engine {
    setup: Setup,
    hooks: Rc<dyn Hooks<Turn>>,
}

impl Engine {
    pub fn new(setup: Setup, hooks: Rc<dyn Hooks<Turn>>) -> Self {
        Self { setup, hooks }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.setup.level
    }

    pub fn hooks(&self) -> &dyn Hooks<Turn> {
        &*self.hooks
    }

    pub fn start(&self, seed: u64) -> Result<(State, Vec<Notice>), Failure> {
        let mut turn = self.begin(
            &opening(self.level(), self.hooks.fresh_memories(seed)),
            true,
        );
        self.hooks.start(&mut turn)?;
        self.finish(&mut turn)?;
        Ok((turn.state, turn.notices))
    }

    /// Runs console code. Returns the state after it, and what it printed and evaluated to.
    pub fn evaluate(&self, state: &State, code: &str) -> Result<(State, Vec<Notice>), Failure> {
        let mut turn = self.begin(state, true);
        let answer = self.hooks.evaluate(&mut turn, code)?;
        self.finish(&mut turn)?;
        turn.notices
            .extend((!answer.is_empty()).then_some(Notice::Print(answer)));
        Ok((turn.state, turn.notices))
    }

    fn begin(&self, state: &State, watched: bool) -> Turn {
        self.hooks.begin();
        Turn::new(state.clone(), self.level().clone(), watched)
    }

    fn finish(&self, turn: &mut Turn) -> Result<(), Failure> {
        // Some levels start with every box on a goal, so a win needs a push.
        let solved = turn.state.pushes > 0 && *turn.state.boxes == self.level().goals();
        let before = turn.state.standing.clone();
        turn.state.standing = self.hooks.judge(turn, &before, solved, false)?;
        self.hooks.commit(turn)
    }
}

impl Turn {
    pub fn new(state: State, level: Arc<Level>, watched: bool) -> Self {
        Self {
            state,
            level,
            moved: None,
            shifts: Vec::new(),
            notices: Vec::new(),
            watched,
        }
    }
}

/// A level's starting position, before any `start` hook.
pub fn opening(level: &Level, mods: Vec<Memory>) -> State {
    State {
        size: (level.width(), level.height()),
        player: level.player(),
        facing: Direction::Down,
        boxes: level.boxes().clone(),
        moves: 0,
        pushes: 0,
        standing: Standing::default(),
        mods,
    }
}

impl Rules for Engine {
    type State = State;
    type Events = Vec<Shift>;

    fn apply(&self, state: &State, step: &Step, watched: bool) -> Applied<Self> {
        if state.standing.over {
            return Ok(Outcome::refused(Refusal::Over));
        }
        let mut turn = self.begin(state, watched);
        let refusal = match step {
            Step::Move(direction) if !self.hooks.before_move(&mut turn, *direction)? => {
                Some(Refusal::Vetoed)
            }
            Step::Move(direction) => match turn.walk(*direction) {
                None => self.hooks.after_move(&mut turn).map(|()| None)?,
                blocked => blocked,
            },
            Step::Tick if self.setup.tick_ms == 0 => Some(Refusal::NoClock),
            Step::Tick => self.hooks.tick(&mut turn).map(|()| None)?,
            Step::Action(call) => self.hooks.try_action(&mut turn, call, state.size)?,
        };
        if let Some(why) = refusal {
            return Ok(Outcome::Refused {
                why,
                notices: turn.notices,
            });
        }
        self.finish(&mut turn)?;
        Ok(Outcome::Stepped {
            state: turn.state,
            events: turn.shifts,
            notices: turn.notices,
        })
    }

    fn check(&self, state: &State) -> Result<(), String> {
        let level = self.level();
        let fits = state.size == (level.width(), level.height())
            && state.boxes.len() == level.goals().len()
            && state.boxes.is_sorted_by(|a, b| a < b)
            && !state.has_box(state.player)
            && state
                .boxes
                .iter()
                .chain([&state.player])
                .all(|&pos| !level.is_wall(pos));
        if fits {
            Ok(())
        } else {
            Err("its boxes and player do not fit its level".into())
        }
    }

    fn allows_undo(&self) -> bool {
        self.setup.undo
    }

    fn tick_ms(&self) -> u64 {
        self.setup.tick_ms
    }

    fn actions(&self) -> &[Action] {
        self.hooks.actions()
    }

    fn is_enabled(&self, state: &State, action: usize) -> Result<bool, Failure> {
        Ok(!state.standing.over
            && self
                .hooks
                .is_enabled(&mut self.begin(state, false), action)?)
    }

    fn hud(&self, state: &State) -> Result<Vec<HudItem>, Failure> {
        self.hooks.hud(&mut self.begin(state, false))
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
    let engine = Engine::new(Setup::new(level.clone(), 1, ""), Rc::new(NoMods));
    let mut played = Replayed {
        state: opening(level, Vec::new()),
        lurd: String::new(),
    };
    for direction in moves {
        let Ok(Outcome::Stepped { state, .. }) =
            engine.apply(&played.state, &Step::Move(direction), false)
        else {
            break;
        };
        let letter = direction.letter();
        played.lurd.push(if state.pushes > played.state.pushes {
            letter.to_ascii_uppercase()
        } else {
            letter
        });
        played.state = state;
    }
    played
}
