//! A game with its mods in force, and all that can be asked of it.

mod actions;
mod choices;
mod step;

pub use choices::Role;

use std::cell::{RefCell, RefMut};
use std::mem;

use super::action::{Action, DeclaredDirection};
use super::cells::CellView;
use super::failure::Failure;
use super::game::{CommonRules, Game, TurnOf};
use super::hook::Hook;
use super::look::Look;
use super::mods::{ActiveMods, Mods, Usage};
use super::notice::{HudItem, Notice};
use super::outcome::{Attempt, Outcome, Reached};
use super::state::{GameState, Memory, Standing};
use super::tile::Tile;
use super::turn::Turn;
use crate::board::Step;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Audience {
    Watching,
    Nobody,
}

/// A game with its mods in force: a pure function from a state and a step to the next state.
pub struct Engine<G: Game> {
    game: G,
    mods: ActiveMods<G::Mods>,
    rules: CommonRules,
    /// Every step is made in this one, so that none allocates.
    turn: RefCell<TurnOf<G>>,
}

impl<G: Game> Engine<G> {
    pub fn new(game: G, mods: Box<G::Mods>) -> Self {
        let turn = Turn::new(game.blank_state(0));
        Self {
            rules: game.common_rules(),
            game,
            mods: ActiveMods::new(mods),
            turn: RefCell::new(turn),
        }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn mods(&self) -> &G::Mods {
        &self.mods.all
    }

    pub fn active_mods(&self) -> &ActiveMods<G::Mods> {
        &self.mods
    }

    /// Whether any mod has `hook`.
    pub fn defines(&self, hook: Hook) -> bool {
        self.mods.defines(hook)
    }

    /// Whether a mod does more than say what to show.
    pub fn has_changed_rules(&self) -> bool {
        let changes_rules = |hook: Hook| hook.changes_rules() && self.defines(hook);
        !self.actions().is_empty()
            || !self.declared_directions().is_empty()
            || Hook::ALL.into_iter().any(changes_rules)
    }

    pub fn actions(&self) -> &[Action] {
        self.mods.all.actions()
    }

    pub fn declared_directions(&self) -> &[DeclaredDirection] {
        self.mods.all.directions()
    }

    pub fn allows_undo(&self) -> bool {
        self.rules.undo
    }

    /// 0 when the game has no clock.
    pub fn tick_ms(&self) -> u64 {
        self.rules.tick_ms
    }

    /// The width and height of a new game's board.
    pub fn size(&self) -> (usize, usize) {
        self.game.size()
    }

    /// Whether a state that came from a file can be played under these rules.
    pub fn check(&self, state: &G::State) -> Result<(), String> {
        self.game.check(state)
    }

    /// What each mod remembers at the start of a game.
    pub fn fresh_memories(&self, seed: u64) -> Vec<Memory> {
        self.mods.all.fresh_memories(seed)
    }

    /// The starting position.
    pub fn start(&self, seed: u64) -> Result<Reached<G::State>, Failure> {
        self.start_with(None, seed, self.fresh_memories(seed))
    }

    /// The starting position when `given` stands in for what the game would deal. It has been through
    /// [`Game::adopt`].
    pub fn start_from(&self, given: G::State, seed: u64) -> Result<Reached<G::State>, Failure> {
        self.start_with(Some(given), seed, self.fresh_memories(seed))
    }

    /// Like [`Self::start`] or [`Self::start_from`], with what each mod is to remember.
    pub fn start_with(
        &self,
        given: Option<G::State>,
        seed: u64,
        memories: Vec<Memory>,
    ) -> Result<Reached<G::State>, Failure> {
        let is_given = given.is_some();
        let mut state = given.unwrap_or_else(|| self.game.blank_state(seed));
        *state.memories_mut() = memories;
        let mut turn = self.begin(&state, Audience::Watching)?;
        if !is_given {
            self.game.deal(&mut turn, &self.mods)?;
        }
        self.mods.run(&mut *turn, Hook::Start)?;
        self.finish(&mut turn)?;
        Ok(Self::reached(&mut turn))
    }

    /// Tries a step for someone who watches it.
    pub fn apply(
        &self,
        state: &G::State,
        step: &Step,
    ) -> Result<Outcome<G::State, G::Events>, Failure> {
        let mut turn = self.begin(state, Audience::Watching)?;
        let attempt = self.play(&mut turn, step)?;
        let notices = mem::take(&mut turn.notices);
        Ok(match attempt {
            Attempt::Made => Outcome::Stepped {
                state: turn.state.clone(),
                events: G::take_events(&mut turn.work),
                notices,
            },
            Attempt::Refused(why) => Outcome::Refused { why, notices },
        })
    }

    /// The state after a step that nobody watches, or `None` when the step is refused.
    pub fn after(&self, state: &G::State, step: &Step) -> Result<Option<G::State>, Failure> {
        let mut turn = self.begin(state, Audience::Nobody)?;
        let attempt = self.play(&mut turn, step)?;
        Ok((attempt == Attempt::Made).then(|| turn.state.clone()))
    }

    /// Like [`Self::after`], in place. `state` changes only when the step is made.
    pub fn advance(&self, state: &mut G::State, step: &Step) -> Result<Attempt, Failure> {
        let mut turn = self.begin(state, Audience::Nobody)?;
        let attempt = self.play(&mut turn, step)?;
        if attempt == Attempt::Made {
            mem::swap(state, &mut turn.state);
        }
        Ok(attempt)
    }

    /// For a state that a record goes on from. Release 1 sees no win when a mod solves a level, so its
    /// records can have steps after one.
    pub(super) fn take_back_final_win(&self, state: &mut G::State) {
        let standing = state.standing_mut();
        if standing.won && standing.over {
            *standing = Standing::default();
        }
    }

    /// Runs a line from the console. What it evaluates to is the last notice.
    pub fn evaluate(&self, state: &G::State, code: &str) -> Result<Reached<G::State>, Failure> {
        let mut turn = self.begin(state, Audience::Watching)?;
        let answer = self.mods.all.evaluate(&mut turn, code)?;
        self.finish(&mut turn)?;
        if !answer.is_empty() {
            turn.notices.push(Notice::Print(answer));
        }
        Ok(Self::reached(&mut turn))
    }

    pub fn hud(&self, state: &G::State) -> Result<Vec<HudItem>, Failure> {
        let mut turn = self.begin(state, Audience::Watching)?;
        self.mods.all.hud(&mut turn)
    }

    /// The sum of the mods' `estimate`s, if any has one.
    pub fn estimate(&self, state: &G::State) -> Result<Option<f64>, Failure> {
        let mut turn = self.begin(state, Audience::Nobody)?;
        self.mods.all.estimate(&mut turn)
    }

    /// The position with a guess in the place of all that mods hide from the player. It draws on the state's
    /// random streams. `None` when a mod has no guess to offer.
    pub fn imagine(&self, state: G::State) -> Result<Option<G::State>, Failure> {
        if !self.defines(Hook::Imagine) {
            return Ok(Some(state));
        }
        let mut turn = self.begin(&state, Audience::Nobody)?;
        if !self.mods.all.imagine(&mut turn)? {
            return Ok(None);
        }
        self.game.settle(&mut turn, &self.mods)?;
        self.mods.all.commit(&mut turn)?;
        Ok(Some(turn.state.clone()))
    }

    pub fn usage(&self) -> Usage {
        self.mods.all.usage()
    }

    /// Lets a game's own code look at a position as a step would find it.
    pub fn inspect<T>(
        &self,
        state: &G::State,
        look: impl FnOnce(&TurnOf<G>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        look(&*self.begin(state, Audience::Nobody)?)
    }

    pub fn look(&self, tile: &Tile) -> Result<Look, Failure> {
        self.mods.all.look(tile)
    }

    pub fn cell_look(&self, cell: &CellView) -> Result<Look, Failure> {
        self.mods.all.cell_look(cell)
    }

    #[inline(always)]
    fn begin(
        &self,
        state: &G::State,
        audience: Audience,
    ) -> Result<RefMut<'_, TurnOf<G>>, Failure> {
        self.mods.all.begin();
        let mut turn = self.turn.borrow_mut();
        turn.state.clone_from(state);
        turn.direction = None;
        turn.picked = None;
        turn.beat = 0;
        turn.is_watched = audience == Audience::Watching;
        turn.notices.clear();
        self.game.prepare(&mut turn, &self.mods)?;
        Ok(turn)
    }

    fn reached(turn: &mut TurnOf<G>) -> Reached<G::State> {
        Reached {
            state: turn.state.clone(),
            notices: mem::take(&mut turn.notices),
        }
    }
}
