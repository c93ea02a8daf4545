//! A place, as `{ x =, y = }`.

use crate::board::Pos;
use crate::lua::checks::Coordinates;
use crate::lua::vm::{Frame, Table};

pub fn new<'f>(frame: &mut Frame<'f>, pos: Pos) -> Table<'f> {
    let cell = frame.new_table(0, 2);
    Coordinates::of(pos).store(frame, cell);
    cell
}

pub fn list<'f>(frame: &mut Frame<'f>, cells: impl Iterator<Item = Pos> + Clone) -> Table<'f> {
    frame.new_list(cells, |frame, pos| new(frame, pos).into())
}

/// `None` unless it has a whole `x` and `y`.
pub fn place_of(frame: &mut Frame, cell: Table) -> Option<Pos> {
    let x = frame.get_integer(cell, c"x")?;
    let y = frame.get_integer(cell, c"y")?;
    Some(Pos::from_user(x, y))
}

/// A number for each place of any board, in reading order.
pub fn slot(pos: Pos) -> i64 {
    (i64::from(pos.y) + 1) << 32 | i64::from(pos.x as u32)
}
