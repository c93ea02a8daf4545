//! Puts the API's objects in place, once the mods have loaded and the rules are final.

use std::cell::Cell;
use std::rc::Rc;

use super::binding::{ApiContext, Binding};
use super::cell_objects::CellObjects;
use super::{cells, game, last_move};
use crate::lua::runner::Runner;
use crate::lua::vm::{Frame, Loan, TableRef};

/// `rules` becomes `game.rules`.
pub fn open<B: Binding>(
    frame: &mut Frame,
    binding: B,
    runner: Runner,
    rules: TableRef,
) -> Rc<ApiContext<B>> {
    let cells = CellObjects::new(frame);
    let context = Rc::new(ApiContext {
        binding,
        runner,
        turn: Loan::default(),
        game: frame.keep_new_table(),
        last_move: frame.keep_new_table(),
        cells,
        rules,
        move_fields: frame.keep_new_table(),
        has_move_fields: Cell::new(false),
    });
    game::open(&context, frame);
    last_move::open(&context, frame);
    cells::open(&context, frame);
    B::open(&context, frame);
    context
}
