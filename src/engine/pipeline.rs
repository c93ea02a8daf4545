//! The order in which a step's parts and hooks run, for every game.

use std::cell::{RefCell, RefMut};
use std::mem;

use super::action::Action;
use super::failure::Failure;
use super::game::{CommonRules, Game, TurnOf};
use super::hook::Hook;
use super::mods::{ActiveMods, Mods, Verdict};
use super::notice::{HudItem, Notice};
use super::outcome::{Attempt, Outcome, Reached, Refusal};
use super::state::{GameState, Memory, Standing};
use super::turn::Turn;
use crate::board::{ActionCall, Pos, Step};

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
        let turn = Turn {
            state: game.blank_state(0),
            work: G::Work::default(),
            direction: None,
            is_watched: false,
            notices: Vec::new(),
        };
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
        !self.actions().is_empty() || Hook::ALL.into_iter().any(changes_rules)
    }

    pub fn actions(&self) -> &[Action] {
        self.mods.all.actions()
    }

    pub fn allows_undo(&self) -> bool {
        self.rules.undo
    }

    /// 0 when the game has no clock.
    pub fn tick_ms(&self) -> u64 {
        self.rules.tick_ms
    }

    /// The board's width and height.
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
        let mut turn = self.begin_game(self.game.blank_state(seed), seed);
        self.game.deal(&mut turn, &self.mods)?;
        self.finish_opening(&mut turn)
    }

    /// The starting position when `given` stands in for what the game would deal.
    pub fn start_from(&self, given: G::State, seed: u64) -> Result<Reached<G::State>, Failure> {
        self.finish_opening(&mut self.begin_game(given, seed))
    }

    /// Tries a step for someone who watches it.
    pub fn apply(
        &self,
        state: &G::State,
        step: &Step,
    ) -> Result<Outcome<G::State, G::Events>, Failure> {
        let mut turn = self.begin(state, Audience::Watching);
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
        let mut turn = self.begin(state, Audience::Nobody);
        let attempt = self.play(&mut turn, step)?;
        Ok((attempt == Attempt::Made).then(|| turn.state.clone()))
    }

    /// Like [`Self::after`], in place. `state` changes only when the step is made.
    pub fn advance(&self, state: &mut G::State, step: &Step) -> Result<Attempt, Failure> {
        let mut turn = self.begin(state, Audience::Nobody);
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
        let mut turn = self.begin(state, Audience::Watching);
        let answer = self.mods.all.evaluate(&mut turn, code)?;
        self.finish(&mut turn)?;
        if !answer.is_empty() {
            turn.notices.push(Notice::Print(answer));
        }
        Ok(Self::reached(&mut turn))
    }

    pub fn is_enabled(&self, state: &G::State, action: usize) -> Result<bool, Failure> {
        if state.standing().over {
            return Ok(false);
        }
        self.mods
            .all
            .is_enabled(&mut self.begin(state, Audience::Nobody), action)
    }

    pub fn hud(&self, state: &G::State) -> Result<Vec<HudItem>, Failure> {
        let mut turn = self.begin(state, Audience::Watching);
        self.mods.all.hud(&mut turn)
    }

    #[inline]
    fn begin(&self, state: &G::State, audience: Audience) -> RefMut<'_, TurnOf<G>> {
        self.mods.all.begin();
        let mut turn = self.turn.borrow_mut();
        turn.state.clone_from(state);
        G::reset(&mut turn.work);
        turn.direction = None;
        turn.is_watched = audience == Audience::Watching;
        turn.notices.clear();
        turn
    }

    fn begin_game(&self, mut state: G::State, seed: u64) -> RefMut<'_, TurnOf<G>> {
        *state.memories_mut() = self.fresh_memories(seed);
        self.begin(&state, Audience::Watching)
    }

    fn finish_opening(&self, turn: &mut TurnOf<G>) -> Result<Reached<G::State>, Failure> {
        self.mods.run(turn, Hook::Start)?;
        self.finish(turn)?;
        Ok(Self::reached(turn))
    }

    fn reached(turn: &mut TurnOf<G>) -> Reached<G::State> {
        Reached {
            state: turn.state.clone(),
            notices: mem::take(&mut turn.notices),
        }
    }

    fn play(&self, turn: &mut TurnOf<G>, step: &Step) -> Result<Attempt, Failure> {
        if turn.state.standing().over {
            return Ok(Attempt::Refused(Refusal::Over));
        }
        let attempt = match step {
            Step::Move(direction) if self.mods.allow_move(turn, *direction)? => {
                self.game.make_move(turn, &self.mods, *direction)?
            }
            Step::Move(_) => Attempt::Refused(Refusal::Vetoed),
            Step::Tick => self.tick(turn)?,
            Step::Action(call) => self.act(turn, call)?,
        };
        if attempt == Attempt::Made {
            self.finish(turn)?;
        }
        Ok(attempt)
    }

    fn tick(&self, turn: &mut TurnOf<G>) -> Result<Attempt, Failure> {
        if self.rules.tick_ms == 0 {
            return Ok(Attempt::Refused(Refusal::NoClock));
        }
        self.mods.run(turn, Hook::Tick)?;
        Ok(Attempt::Made)
    }

    fn act(&self, turn: &mut TurnOf<G>, call: &ActionCall) -> Result<Attempt, Failure> {
        let fits = |action: &Action| action.name == call.name && action.cells == call.cells.len();
        let action = match self.actions().iter().position(fits) {
            Some(action) if self.mods.all.is_enabled(turn, action)? => action,
            _ => return Ok(Attempt::Refused(Refusal::ActionUnavailable)),
        };
        let (width, height) = self.size();
        let is_on_board = |cell: &Pos| (cell.x as usize) < width && (cell.y as usize) < height;
        if call.cells.iter().all(is_on_board)
            && self.mods.all.run_action(turn, action, &call.cells)?
        {
            Ok(Attempt::Made)
        } else {
            Ok(Attempt::Refused(Refusal::ActionRefused))
        }
    }

    /// What follows every step, the opening and a line from the console.
    #[inline]
    fn finish(&self, turn: &mut TurnOf<G>) -> Result<(), Failure> {
        self.game.settle(turn, &self.mods)?;
        self.judge(turn)?;
        if !turn.state.standing().over && !self.can_go_on(turn)? {
            turn.state.standing_mut().over = true;
        }
        self.mods.all.commit(turn)
    }

    #[inline]
    fn judge(&self, turn: &mut TurnOf<G>) -> Result<(), Failure> {
        let was_won = turn.state.standing().won;
        let mut win_message = None;
        if !was_won {
            let holds = self.game.is_goal_met(turn);
            let win = match self.mods.having(Hook::Win) {
                Some(mods) => mods.win(turn, holds)?,
                None => Verdict {
                    holds,
                    message: None,
                },
            };
            // `lose` sees what `win` has just decided.
            turn.state.standing_mut().won = win.holds;
            win_message = win.message;
        }
        let loss = match self.mods.having(Hook::Lose) {
            Some(mods) => mods.lose(turn)?,
            None => Verdict::default(),
        };
        let standing = turn.state.standing_mut();
        // Only the console judges a game that is over, and it leaves a win in the last step as it was.
        let is_later_step = !standing.over || standing.lost_after_winning;
        if !was_won {
            standing.message = win_message.or(loss.message);
        } else if is_later_step && (loss.message.is_some() || standing.lost_after_winning) {
            standing.lost_after_winning = loss.message.is_some();
            standing.message = loss.message;
        }
        standing.over = loss.holds || (standing.won && !self.rules.keep_playing);
        Ok(())
    }

    #[inline]
    fn can_go_on(&self, turn: &mut TurnOf<G>) -> Result<bool, Failure> {
        let said_so_far = turn.notices.len();
        let can_go_on = self.game.has_move(turn, &self.mods)? || self.has_action(turn)?;
        // This is the engine's question, so what mods say meanwhile is not for the player.
        turn.notices.truncate(said_so_far);
        Ok(can_go_on)
    }

    fn has_action(&self, turn: &mut TurnOf<G>) -> Result<bool, Failure> {
        for action in 0..self.actions().len() {
            if self.mods.all.is_enabled(turn, action)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
