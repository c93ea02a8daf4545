//! What 2048's natives work on, and how a mod's tile gets onto the board.

use super::given::GivenTile;
use super::kinds::Kinds;
use super::live::LiveTiles;
use crate::board::{CellIndex, Heading, Pos};
use crate::engine::{Game, data};
use crate::games::tiles::{Board, Cell, Placed, TileId, Tiles, Turn};
use crate::lua::api::open_data::read_data;
use crate::lua::checks::{self, Coordinates};
use crate::lua::sandbox::Sandbox;
use crate::lua::vm::{Frame, Result, Table, Value};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub sandbox: &'a Sandbox,
    pub rules: &'a Tiles,
    pub kinds: &'a Kinds,
    pub live: &'a LiveTiles,
}

/// A tile that a mod hands over, live or not.
pub struct Handed<'f> {
    /// A live one carries every mod's data in its cell.
    pub given: GivenTile<'f>,
    pub live: Option<TileId>,
}

impl Scene<'_> {
    /// `None` when `table` never was a live tile.
    #[inline]
    pub fn live_id(self, frame: &mut Frame, table: Table) -> Result<Option<TileId>> {
        if let Some(id) = self.live.id_of(frame.address(table)) {
            return Ok(Some(id));
        }
        if frame.has_metatable(table, self.live.metatable) {
            return Err(
                "that tile is from an earlier hook; keep its x and y, and ask game:get again"
                    .into(),
            );
        }
        Ok(None)
    }

    #[inline]
    pub fn locate(self, turn: &Turn, id: TileId) -> Result<Placed> {
        self.live
            .find(turn, id)
            .ok_or_else(|| "that tile is gone".into())
    }

    #[inline]
    pub fn take<'f>(
        self,
        turn: &mut Turn,
        frame: &mut Frame<'f>,
        value: Value<'f>,
    ) -> Result<Handed<'f>> {
        if let Value::Table(table) = value
            && let Some(id) = self.live_id(frame, table)?
        {
            self.store_data(turn, frame, id)?;
            let Placed { at, tile } = self.locate(turn, id)?;
            let at = Some(Coordinates::of(turn.state.board.pos_of(at)));
            return Ok(Handed {
                given: GivenTile {
                    tile,
                    at,
                    data: None,
                },
                live: Some(id),
            });
        }
        let given = GivenTile::read(frame, &self.sandbox.stand_ins, self.kinds, value)?;
        Ok(Handed { given, live: None })
    }

    /// The cell for a tile, with the running mod's data in it.
    #[inline]
    pub fn cell_for(self, board: &mut Board, frame: &mut Frame, given: &GivenTile) -> Result<Cell> {
        let Some(table) = given.data else {
            return Ok(given.tile);
        };
        let own = read_data(
            self.sandbox,
            frame,
            table,
            &data::Table::default(),
            "tile.data",
        )?;
        Ok(board.with_mod_data(given.tile, self.sandbox.running_id(), own))
    }

    /// Moves what the running mod wrote in a live tile's `data` into the game.
    pub fn store_data(self, turn: &mut Turn, frame: &mut Frame, id: TileId) -> Result<()> {
        if frame.scope(|frame| self.live.data.get(frame, id).is_none()) {
            return Ok(());
        }
        let Placed { at, tile } = self.locate(turn, id)?;
        let mod_id = self.sandbox.running_id();
        let old = turn.state.board.mod_data(tile, mod_id);
        if let Some(new) = self
            .live
            .data
            .changed(self.sandbox, frame, id, &old, "tile.data")?
        {
            let tile = turn.state.board.with_mod_data(tile, mod_id, new);
            self.live.change(turn, id, Placed { at, tile });
        }
        Ok(())
    }

    /// A direction that the grid has or a mod declares, even if `rules.directions` leaves it out.
    pub fn take_heading(self, frame: &mut Frame) -> Result<Heading> {
        let name = frame.argument();
        checks::choice(
            frame,
            name,
            "a direction",
            self.rules.known_headings(),
            Heading::name,
        )
    }

    /// A table with a tile's `value` and `kind`, and room for `more` fields.
    #[inline]
    pub fn describe<'f>(self, frame: &mut Frame<'f>, tile: Cell, more: usize) -> Table<'f> {
        let has_kind = !tile.is_plain();
        let table = frame.new_table(0, 1 + usize::from(has_kind) + more);
        frame.set(table, c"value", tile.value);
        if has_kind {
            frame.set(table, c"kind", self.kinds.value(tile.kind()));
        }
        table
    }

    /// Like [`Self::describe`], with `x` and `y`.
    #[inline]
    pub fn describe_placed<'f>(
        self,
        frame: &mut Frame<'f>,
        at: Pos,
        tile: Cell,
        more: usize,
    ) -> Table<'f> {
        let table = self.describe(frame, tile, 2 + more);
        Coordinates::of(at).store(frame, table);
        table
    }
}

#[inline]
pub fn cell_at(board: &Board, at: Coordinates) -> Result<CellIndex> {
    board.index_of(at.pos()).ok_or_else(|| {
        let Coordinates { x, y } = at;
        if board.is_hole(at.pos()) {
            return format!("{x},{y} is a hole; game:cell(x, y) is nil where there is no cell")
                .into();
        }
        let (width, height) = (board.width(), board.height());
        format!("{x},{y} is off the board; x runs from 1 to {width} and y from 1 to {height}")
            .into()
    })
}
