//! What a game adds to the API, and what its natives work on.

use std::cell::Cell;
use std::rc::Rc;

use super::cell_objects::CellObjects;
use crate::engine::{Failure, Game, Hook, Look, Tile, TurnOf};
use crate::lua::checks;
use crate::lua::runner::Runner;
use crate::lua::sandbox::Sandbox;
use crate::lua::vm::{Frame, Loan, Result, Table, TableRef, Value, Vm};

pub type TurnFor<B> = TurnOf<<B as Binding>::Game>;

/// A game's part of the Lua API.
pub trait Binding: Sized + 'static {
    type Game: Game;

    /// The hooks that its mods may define.
    const HOOKS: &[Hook];
    /// The fields of `mod` in which its mods may put data for the game.
    const FIELDS: &[&str] = &[];
    /// What `game` has besides what it has in every game.
    const GAME: &[Member<Self>];
    /// What `move` has besides `direction`. All are fields.
    const MOVE: &[Member<Self>];

    fn game(&self) -> &Self::Game;

    /// `game.rules`, if they have changed in play.
    fn changed_rules<'f>(
        _context: &ApiContext<Self>,
        _turn: &TurnFor<Self>,
        _frame: &mut Frame<'f>,
    ) -> Result<Option<Value<'f>>> {
        Ok(None)
    }

    /// A tile that a mod wants shown, in the HUD or on a card.
    fn read_tile<'f>(
        context: &ApiContext<Self>,
        _turn: &mut TurnFor<Self>,
        frame: &mut Frame<'f>,
        mut given: Value<'f>,
    ) -> Result<Tile> {
        if let Value::Table(_) = given {
            let tile = context
                .sandbox()
                .record(frame, given, "a tile", &["value"])?;
            given = context.sandbox().field(frame, tile, "value")?;
        }
        Ok(Tile::plain(checks::integer(
            frame,
            given,
            "a tile's value",
        )?))
    }

    fn look(
        _context: &ApiContext<Self>,
        _vm: &Vm,
        _tile: &Tile,
    ) -> std::result::Result<Look, Failure> {
        Ok(Look::default())
    }

    /// A better message than "there is none" for a name that `game` does not have.
    fn advice(_name: &str) -> Option<String> {
        None
    }

    /// Sets up the game's own objects.
    fn open(_context: &Rc<ApiContext<Self>>, _frame: &mut Frame) {}

    /// Moves what the running hook has written in its objects' `data` into the game, and lets it go on.
    fn store_data(
        _context: &ApiContext<Self>,
        _turn: &mut TurnFor<Self>,
        _frame: &mut Frame,
    ) -> Result<()> {
        Ok(())
    }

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

/// A body that borrows the turn only when it needs it. Reading a live object among its arguments borrows it too.
pub type PatientBody<B> = for<'f> fn(&ApiContext<B>, &mut Frame<'f>) -> Result<Value<'f>>;

/// A field or a method.
pub struct Member<B: Binding> {
    pub name: &'static str,
    pub kind: MemberKind,
    body: AnyBody<B>,
}

enum AnyBody<B: Binding> {
    WithTurn(Body<B>),
    Patient(PatientBody<B>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MemberKind {
    Field,
    Method,
    /// A method for the hooks that may change the game.
    Changer,
}

impl<B: Binding> Member<B> {
    const fn new(name: &'static str, kind: MemberKind, body: AnyBody<B>) -> Self {
        Self { name, kind, body }
    }

    pub const fn field(name: &'static str, body: Body<B>) -> Self {
        Self::new(name, MemberKind::Field, AnyBody::WithTurn(body))
    }

    pub const fn method(name: &'static str, body: Body<B>) -> Self {
        Self::new(name, MemberKind::Method, AnyBody::WithTurn(body))
    }

    pub const fn changer(name: &'static str, body: Body<B>) -> Self {
        Self::new(name, MemberKind::Changer, AnyBody::WithTurn(body))
    }

    pub const fn patient(name: &'static str, kind: MemberKind, body: PatientBody<B>) -> Self {
        Self::new(name, kind, AnyBody::Patient(body))
    }

    #[inline]
    pub fn call<'f>(&self, context: &ApiContext<B>, frame: &mut Frame<'f>) -> Result<Value<'f>> {
        match self.body {
            AnyBody::WithTurn(body) => context.with_turn(|turn| body(context, turn, frame)),
            AnyBody::Patient(body) => body(context, frame),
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
    pub cells: CellObjects,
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

    /// The `tile` of a HUD item or an option.
    pub fn tile_field(&self, frame: &mut Frame, table: Table) -> Result<Option<Tile>> {
        match self.sandbox().field(frame, table, "tile")? {
            Value::Nil => Ok(None),
            given => self
                .with_turn(|turn| B::read_tile(self, turn, frame, given))
                .map(Some),
        }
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
