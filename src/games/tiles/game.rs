//! 2048 as a game of the engine: its rules in force, and what the pipeline asks of it.

use std::borrow::Cow;
use std::mem;
use std::rc::Rc;
use std::sync::Arc;

use super::board::Board;
use super::changes::RuleChanges;
use super::event::Phase;
use super::levels::Level;
use super::mods::{ActiveMods, TileMods, merger_of};
use super::play;
use super::rule_book::RuleBook;
use super::rules::{OwnLines, Parts, Rules};
use super::setup::Setup;
use super::slide::Slider;
use super::state::State;
use super::turn::{Stage, Turn, Work};
use crate::board::{Heading, Pos, Tiling};
use crate::engine::data::Table;
use crate::engine::{Attempt, CellView, CommonRules, Engine, Failure, Game, Reached};

#[derive(Clone)]
pub struct Tiles {
    book: Rc<RuleBook>,
}

impl Tiles {
    /// `setup` is the result of every mod's `setup` hook, and has passed [`Setup::check`] and [`Parts::check`].
    pub fn new(setup: Setup, parts: Parts, lines: &[OwnLines]) -> Self {
        Self {
            book: Rc::new(RuleBook::new(setup, parts, lines)),
        }
    }

    pub fn book(&self) -> &RuleBook {
        &self.book
    }

    pub fn parts(&self) -> &Parts {
        &self.book.parts
    }

    /// The rules as the game was set up.
    pub fn setup(&self) -> &Setup {
        &self.book.base.setup
    }

    /// The level in play.
    pub fn level(&self) -> Option<&Level> {
        let number = self.setup().level.as_ref()?.number;
        self.parts().levels.as_ref()?.get(number)
    }

    /// The rules as mods have changed them by `state`.
    pub fn setup_in(&self, state: &State) -> Cow<'_, Setup> {
        let changed = state.changes.as_ref().map(|it| self.book.setup_after(it));
        match changed {
            Some(Ok(setup)) => Cow::Owned(setup),
            // A state whose changes do not apply has failed its check.
            Some(Err(_)) | None => Cow::Borrowed(self.setup()),
        }
    }

    /// Those in force just now.
    #[inline]
    pub fn rules<'a>(&'a self, turn: &'a Turn) -> &'a Rules {
        self.book.in_force(&turn.work.changed_rules)
    }

    /// Fills the turn's `moved`, for a hook that reads it or adds to it.
    pub fn note_move(&self, turn: &mut Turn) -> Result<(), Failure> {
        play::note_move(&self.book, turn)
    }

    /// Puts `changes` in force at once. `ask_lines` is for a shape that is new.
    pub fn change_rules(
        &self,
        turn: &mut Turn,
        changes: Arc<RuleChanges>,
        ask_lines: impl FnOnce(&Setup) -> Result<Vec<OwnLines>, Failure>,
    ) -> Result<(), Failure> {
        let rules = self.book.rules_after(&changes, ask_lines)?;
        self.note_move(turn)?;
        let board = &turn.state.board;
        if board.size() != rules.setup.size() || board.map() != rules.map.as_ref() {
            turn.reshape(&rules);
        }
        turn.state.changes = Some(changes);
        turn.work.changed_rules = Some(rules);
        Ok(())
    }
}

impl Game for Tiles {
    type State = State;
    type Events = Vec<Phase>;
    type Work = Work;
    type Mods = dyn TileMods;

    fn common_rules(&self) -> CommonRules {
        let setup = self.setup();
        CommonRules {
            undo: setup.undo,
            tick_ms: setup.tick_ms,
            keep_playing: setup.keep_playing,
        }
    }

    fn size(&self) -> (usize, usize) {
        self.setup().size()
    }

    fn tiling(&self) -> Tiling {
        self.setup().grid
    }

    fn known_headings(&self) -> &[Heading] {
        &self.book.known_headings
    }

    #[inline]
    fn headings(&self, state: &State) -> Cow<'_, [Heading]> {
        self.book.headings_in(state)
    }

    fn cell(&self, state: &State, pos: Pos) -> Option<CellView> {
        state.board.view(pos)
    }

    fn can_pick(&self, state: &State, pos: Pos) -> bool {
        state.board.index_of(pos).is_some()
    }

    fn check(&self, state: &State) -> Result<(), String> {
        self.book.check(state)
    }

    fn blank_state(&self, seed: u64) -> State {
        let of_level = self.level().and_then(|level| level.board.as_ref());
        // A board of another size has been given in its place.
        if let Some(board) = of_level.filter(|board| board.size() == self.size()) {
            let mut state = State::new(board.clone(), seed);
            self.adopt(&mut state);
            return state;
        }
        let mut board = Board::default();
        board.reshape(self.size(), self.book.base.map.clone());
        State::new(board, seed)
    }

    fn adopt(&self, given: &mut State) {
        self.book.adopt(given);
    }

    #[inline(always)]
    fn prepare(&self, turn: &mut Turn, mods: &ActiveMods) -> Result<(), Failure> {
        turn.work.reset(turn.state.board.width());
        turn.work.changed_rules = match &turn.state.changes {
            Some(changes) => Some(self.book.rules_after(changes, |it| mods.all().lines(it))?),
            None => None,
        };
        Ok(())
    }

    fn deal(&self, turn: &mut Turn, mods: &ActiveMods) -> Result<(), Failure> {
        if turn.state.given {
            return Ok(());
        }
        play::spawn(&self.book, turn, mods, self.setup().start_tiles)
    }

    #[inline]
    fn has_heading(&self, turn: &Turn, heading: Heading) -> bool {
        self.rules(turn).has_heading(heading)
    }

    #[inline(always)]
    fn make_move(
        &self,
        turn: &mut Turn,
        mods: &ActiveMods,
        heading: Heading,
    ) -> Result<Attempt, Failure> {
        play::make_move(&self.book, turn, mods, heading)
    }

    fn open_mods_move(turn: &mut Turn) {
        turn.work.stage = Stage::ModIsMoving;
    }

    fn close_mods_move(&self, turn: &mut Turn, mods: &ActiveMods) -> Result<(), Failure> {
        play::close_mods_move(&self.book, turn, mods)
    }

    fn set_cell_data(turn: &mut Turn, pos: Pos, data: Table) {
        turn.set_cell_data(pos, data);
    }

    fn end_beat(turn: &mut Turn) {
        turn.report_edits();
    }

    #[inline(always)]
    fn settle(&self, turn: &mut Turn, mods: &ActiveMods) -> Result<(), Failure> {
        play::follow_up(&self.book, turn, mods)?;
        turn.state.board.drop_unused_data();
        Ok(())
    }

    #[inline]
    fn is_goal_met(&self, turn: &Turn) -> bool {
        let setup = &self.rules(turn).setup;
        setup.is_2048() && turn.state.board.reaches(setup.goal)
    }

    #[inline(always)]
    fn has_move(&self, turn: &mut Turn, mods: &ActiveMods) -> Result<bool, Failure> {
        play::has_move(&self.book, turn, mods)
    }

    fn take_events(work: &mut Work) -> Vec<Phase> {
        mem::take(&mut work.phases)
    }
}

impl Engine<Tiles> {
    /// Under the rules as the game was set up. A `merge` that reads `mod.state` sees it as the last step did.
    #[inline]
    pub fn slider(&self) -> Slider<'_> {
        let rules = &self.game().book.base;
        rules.slider(merger_of(self.active_mods()))
    }

    /// The starting position when `board`, of the setup's size, stands in for the opening tiles.
    pub fn start_on(&self, board: Board, seed: u64) -> Result<Reached<State>, Failure> {
        let mut state = State::new(board, seed);
        self.game().adopt(&mut state);
        self.start_from(state, seed)
    }
}
