//! What a game adds to the API, and what its natives work on.

use std::cell::Cell;
use std::rc::Rc;

use crate::engine::{Game, Hook, TurnOf};
use crate::lua::runner::Runner;
use crate::lua::sandbox::Sandbox;
use crate::lua::vm::{Frame, Loan, Result, TableRef, Value};

pub type TurnFor<B> = TurnOf<<B as Binding>::Game>;

/// A game's part of the Lua API.
pub trait Binding: Sized + 'static {
    type Game: Game;

    /// The hooks that its mods may define.
    const HOOKS: &[Hook];
    /// What `game` has besides what it has in every game.
    const GAME: &[Member<Self>];
    /// What `move` has besides `direction`. All are fields.
    const MOVE: &[Member<Self>];

    /// A better message than "there is none" for a name that `game` does not have.
    fn advice(_name: &str) -> Option<String> {
        None
    }

    /// Sets up the game's own objects.
    fn open(_context: &Rc<ApiContext<Self>>, _frame: &mut Frame) {}

    /// Ends a hook that has not failed.
    fn finish_call(
        _context: &ApiContext<Self>,
        _turn: &mut TurnFor<Self>,
        _frame: &mut Frame,
    ) -> Result<()> {
        Ok(())
    }

    /// Follows a call that may have kept what it was given, or that failed halfway.
    fn forget_call(&self, _frame: &mut Frame) {}
}

/// A method's arguments are still to be taken from the frame.
pub type Body<B> = for<'f> fn(&ApiContext<B>, &mut TurnFor<B>, &mut Frame<'f>) -> Result<Value<'f>>;

/// A field or a method.
pub struct Member<B: Binding> {
    pub name: &'static str,
    pub kind: MemberKind,
    pub body: Body<B>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MemberKind {
    Field,
    Method,
    /// A method for the hooks that may change the game.
    Changer,
}

impl<B: Binding> Member<B> {
    pub const fn field(name: &'static str, body: Body<B>) -> Self {
        Self {
            name,
            kind: MemberKind::Field,
            body,
        }
    }

    pub const fn method(name: &'static str, body: Body<B>) -> Self {
        Self {
            name,
            kind: MemberKind::Method,
            body,
        }
    }

    pub const fn changer(name: &'static str, body: Body<B>) -> Self {
        Self {
            name,
            kind: MemberKind::Changer,
            body,
        }
    }
}

pub struct ApiContext<B: Binding> {
    pub binding: B,
    pub runner: Runner,
    /// The step in progress, lent while a hook runs.
    pub turn: Loan<TurnFor<B>>,
    pub game: TableRef,
    pub last_move: TableRef,
    pub(super) rules: TableRef,
    /// The fields of `move` that the running hook has read.
    pub(super) move_fields: TableRef,
    pub(super) has_move_fields: Cell<bool>,
}

impl<B: Binding> ApiContext<B> {
    #[inline]
    pub fn sandbox(&self) -> &Sandbox {
        &self.runner.sandbox
    }

    #[inline]
    pub fn with_turn<R>(&self, work: impl FnOnce(&mut TurnFor<B>) -> Result<R>) -> Result<R> {
        self.turn
            .borrow(work)
            .unwrap_or_else(|| Err("the game is out of reach here".into()))
    }

    /// The next hook gets a `move` that this one has not meddled with.
    #[inline]
    pub fn forget_move_fields(&self, frame: &mut Frame) {
        if self.has_move_fields.take() {
            let fields = frame.table(self.move_fields);
            frame.clear(fields);
        }
    }
}
