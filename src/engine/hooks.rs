//! The hooks that both games offer, and the values that pass through them.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Refusal;
use super::data::Table;
use crate::board::{ActionCall, Direction, Pos};
use crate::random::Random;

/// Hooks over a game's step in progress, `T`. The defaults are the rules without mods.
pub trait Hooks<T> {
    /// What each mod remembers at the start of a game.
    fn fresh_memories(&self, _seed: u64) -> Vec<Memory> {
        Vec::new()
    }

    /// Opens a transaction. Whatever an unfinished one left behind is dropped.
    fn begin(&self) {}

    /// Stores the mods' memory in `turn`.
    fn commit(&self, _turn: &mut T) -> Result<(), Failure> {
        Ok(())
    }

    fn start(&self, _turn: &mut T) -> Result<(), Failure> {
        Ok(())
    }

    fn before_move(&self, _turn: &mut T, _direction: Direction) -> Result<bool, Failure> {
        Ok(true)
    }

    fn after_move(&self, _turn: &mut T) -> Result<(), Failure> {
        Ok(())
    }

    fn win(&self, _turn: &mut T, won: bool) -> Result<Verdict, Failure> {
        Ok(Verdict {
            holds: won,
            message: None,
        })
    }

    /// `won` is what `win` has just decided, which `turn` does not show yet.
    fn lose(&self, _turn: &mut T, _won: bool) -> Result<Verdict, Failure> {
        Ok(Verdict::default())
    }

    fn tick(&self, _turn: &mut T) -> Result<(), Failure> {
        Ok(())
    }

    fn hud(&self, _turn: &mut T) -> Result<Vec<HudItem>, Failure> {
        Ok(Vec::new())
    }

    fn actions(&self) -> &[Action] {
        &[]
    }

    fn is_enabled(&self, _turn: &mut T, _action: usize) -> Result<bool, Failure> {
        Ok(false)
    }

    /// False when the action refuses.
    fn run_action(&self, _turn: &mut T, _action: usize, _cells: &[Pos]) -> Result<bool, Failure> {
        Ok(false)
    }

    /// Runs a line from the console and returns what it evaluates to.
    fn evaluate(&self, _turn: &mut T, _code: &str) -> Result<String, Failure> {
        Err(Failure::new("the console is not available here"))
    }

    /// Runs `call` on a board of the given size, if that is allowed now.
    fn try_action(
        &self,
        turn: &mut T,
        call: &ActionCall,
        size: (usize, usize),
    ) -> Result<Option<Refusal>, Failure> {
        let on_board = |cell: &Pos| (cell.x as usize) < size.0 && (cell.y as usize) < size.1;
        let fits = |action: &Action| action.name == call.name && action.cells == call.cells.len();
        Ok(match self.actions().iter().position(fits) {
            Some(action) if self.is_enabled(turn, action)? => {
                let done = call.cells.iter().all(on_board)
                    && self.run_action(turn, action, &call.cells)?;
                (!done).then_some(Refusal::ActionRefused)
            }
            _ => Some(Refusal::ActionUnavailable),
        })
    }

    /// Asks `win` and `lose` about the position in `turn`, which stood at `before`.
    fn judge(
        &self,
        turn: &mut T,
        before: &Standing,
        goal_met: bool,
        keep_playing: bool,
    ) -> Result<Standing, Failure> {
        let win = match before.won {
            true => Verdict {
                holds: true,
                message: before.message.clone(),
            },
            false => self.win(turn, goal_met)?,
        };
        let loss = self.lose(turn, win.holds)?;
        let message = win.message.filter(|_| win.holds).or(loss.message);
        Ok(Standing {
            won: win.holds,
            over: loss.holds || (win.holds && !keep_playing),
            message,
        })
    }
}

/// The hooks of a game without mods.
pub struct NoMods;

impl<T> Hooks<T> for NoMods {}

/// One mod's part of a game's state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    pub state: Table,
    pub random: Random,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub won: bool,
    pub over: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<Arc<str>>,
}

#[derive(Debug, Default)]
pub struct Verdict {
    pub holds: bool,
    pub message: Option<Arc<str>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    pub mod_id: String,
    pub name: String,
    pub label: String,
    pub key: Option<String>,
    /// How many cells the player picks.
    pub cells: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct HudItem {
    pub label: String,
    pub value: String,
}

/// Something for the player that is no part of the state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Say(String),
    Print(String),
    Sound {
        mod_id: String,
        name: String,
    },
    /// A hook that ran, for `--trace`.
    Called(String),
}

impl Notice {
    /// False for what only a modder wants to see.
    pub fn is_for_player(&self) -> bool {
        matches!(self, Self::Say(_) | Self::Sound { .. })
    }
}

/// A mod's error. It is boxed to keep results small on the hot path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure(pub Box<FailureDetails>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FailureDetails {
    pub message: String,
    pub mod_id: Option<String>,
    pub hook: Option<String>,
    /// File and line.
    pub place: Option<(String, usize)>,
    pub source_line: Option<String>,
    pub traceback: Vec<String>,
    /// What was printed before a mod failed to load.
    pub printed: Vec<String>,
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Self {
        Self(Box::new(FailureDetails {
            message: message.into(),
            ..Default::default()
        }))
    }

    pub fn in_mod(mod_id: &str, message: impl Into<String>) -> Self {
        let mut failure = Self::new(message);
        failure.0.mod_id = Some(mod_id.to_owned());
        failure
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let details = &self.0;
        match (&details.mod_id, &details.hook) {
            (Some(id), Some(hook)) => write!(f, "mod `{id}`, in {hook}: ")?,
            (Some(id), None) => write!(f, "mod `{id}`: ")?,
            (None, _) => {}
        }
        if let Some((file, line)) = &details.place {
            write!(f, "{file}:{line}: ")?;
        }
        f.write_str(&details.message)?;
        if let (Some((_, line)), Some(source)) = (&details.place, &details.source_line) {
            write!(f, "\n  {line} | {source}")?;
        }
        details
            .traceback
            .iter()
            .try_for_each(|frame| write!(f, "\n  at {frame}"))?;
        let last_printed = &details.printed[details.printed.len().saturating_sub(10)..];
        last_printed
            .iter()
            .try_for_each(|line| write!(f, "\n  printed: {line}"))
    }
}

impl std::error::Error for Failure {}

/// A faster clock would spend whole frames on ticks and fill a record within hours.
pub fn check_tick_ms(tick_ms: u64) -> Result<(), String> {
    match tick_ms {
        1..10 => Err(format!(
            "must be 0 for no clock, or at least 10, not {tick_ms}"
        )),
        _ => Ok(()),
    }
}
