//! The Rust functions behind 2048's part of the Lua API.

use std::cell::{OnceCell, RefCell};
use std::rc::{Rc, Weak};
use std::sync::Arc;

use mlua::{Error, LuaString, Table, Variadic};
use rustc_hash::FxHashMap;

use super::data;
use super::natives::{Natives, Shared, World, asset_path, flat, refuse};
use crate::board::notation::is_word_char;
use crate::board::{Direction, Pos};
use crate::engine::Notice;
use crate::games::tiles::{
    Hooks, Kind, Look, NewTile, Setup, Slider, State, Tile, TileId, Turn, board,
};

/// Far more than any rule needs, and few enough to animate.
const MAX_QUEUED_SLIDES: usize = 1000;

impl World for Turn {
    type State = State;

    fn state(&mut self) -> &mut State {
        &mut self.state
    }

    fn set_won(&mut self, won: bool) {
        self.state.standing.won = won;
    }

    fn moves(&self) -> u64 {
        self.state.moves
    }

    fn direction(&self) -> Option<Direction> {
        self.moved.as_ref().map(|moved| moved.direction)
    }

    fn notices(&mut self) -> Option<&mut Vec<Notice>> {
        self.watched.then_some(&mut self.notices)
    }
}

pub struct DeclaredKind {
    pub name: Kind,
    pub owner: usize,
    pub fixed: bool,
    pub look: Look,
}

pub struct Tiles {
    pub shared: Rc<Shared<Turn>>,
    pub kinds: RefCell<Vec<DeclaredKind>>,
    /// The final rules, for mods that ask what a slide or a merge would do.
    pub rules: OnceCell<(Setup, Weak<dyn Hooks>)>,
    /// The tiles that `spawn` is given, and those that it has returned.
    pub offered: RefCell<Vec<(Pos, Tile)>>,
    pub returned: RefCell<Vec<NewTile>>,
    /// Tiles that the running hook took off the board, which it may still read or put back.
    removed: RefCell<FxHashMap<TileId, (Pos, Tile)>>,
}

impl Tiles {
    pub fn new(shared: Rc<Shared<Turn>>) -> Self {
        let (kinds, rules, offered, returned, removed) = Default::default();
        Self {
            shared,
            kinds,
            rules,
            offered,
            returned,
            removed,
        }
    }

    /// Lua knows kinds by number, with 0 for a plain tile.
    pub fn kind_number(&self, tile: &Tile) -> usize {
        let Some(kind) = &tile.kind else { return 0 };
        self.kinds
            .borrow()
            .iter()
            .position(|declared| declared.name == *kind)
            .map_or(0, |at| at + 1)
    }

    pub fn tile(&self, value: i64, kind: usize) -> Tile {
        Tile::new(
            value,
            kind.checked_sub(1)
                .and_then(|at| Some(self.kinds.borrow().get(at)?.name.clone())),
        )
    }

    fn numbers(&self, at: Pos, tile: &Tile) -> (i32, i32, i64, usize) {
        (at.x + 1, at.y + 1, tile.value, self.kind_number(tile))
    }

    fn locate(turn: &Turn, id: TileId) -> Option<Pos> {
        turn.find(id, turn.state.board.pos_of(id))
    }

    fn read<R>(&self, id: TileId, read: impl FnOnce(Pos, &Tile) -> R) -> mlua::Result<R> {
        let turn = self.shared.turn.borrow();
        if let Some(at) = Self::locate(&turn, id)
            && let Some(tile) = &turn.state.board[at]
        {
            return Ok(read(at, tile));
        }
        let removed = self.removed.borrow();
        removed
            .get(&id)
            .map(|(at, tile)| read(*at, tile))
            .ok_or_else(|| Error::runtime("that tile is gone"))
    }

    fn change(&self, id: TileId, change: impl FnOnce(&mut Tile)) {
        let mut turn = self.shared.turn.borrow_mut();
        if let Some(tile) = Self::locate(&turn, id).and_then(|at| turn.tile_mut(at)) {
            change(tile);
        } else if let Some((_, tile)) = self.removed.borrow_mut().get_mut(&id) {
            change(tile);
        }
    }

    fn cell(&self, x: i64, y: i64) -> mlua::Result<Pos> {
        let (board, at) = (&self.shared.turn.borrow().state.board, Pos::from_user(x, y));
        match board.contains(at) {
            true => Ok(at),
            false => refuse(format!(
                "{x},{y} is off the board; x runs from 1 to {} and y from 1 to {}",
                board.width(),
                board.height()
            )),
        }
    }

    /// A tile that a mod handed over. `base` holds the other mods' data.
    fn handed(
        &self,
        tile: Tile,
        base: Option<Tile>,
        owner: usize,
        own: Option<Table>,
    ) -> mlua::Result<Tile> {
        let mut whole = base.unwrap_or_default();
        (whole.value, whole.kind) = (tile.value, tile.kind);
        if let Some(own) = own {
            whole.set_data_of(self.shared.id_of(owner), read_data(&own)?);
        }
        Ok(whole)
    }

    fn with_slider<R>(&self, ask: impl FnOnce(Slider) -> mlua::Result<R>) -> mlua::Result<R> {
        let rules = self
            .rules
            .get()
            .and_then(|(setup, hooks)| Some((setup, hooks.upgrade()?)));
        let Some((setup, hooks)) = rules else {
            return refuse("the game has not started");
        };
        ask(Slider {
            setup,
            hooks: &*hooks,
        })
    }
}

fn read_data(table: &Table) -> mlua::Result<crate::engine::data::Table> {
    data::read(table, "tile.data", data::MAX_TILE_VALUES).map_err(Error::RuntimeError)
}

/// A look from the table of texts that the host's Lua makes.
pub fn read_look(texts: &Table, mod_id: &str) -> Result<Look, String> {
    let text = |name: &str| {
        texts
            .raw_get::<LuaString>(name)
            .ok()
            .map(|text| text.to_string_lossy())
    };
    Ok(Look {
        label: text("label"),
        color: text("color").map(|color| color.parse()).transpose()?,
        text_color: text("text_color").map(|color| color.parse()).transpose()?,
        image: text("image")
            .map(|path| asset_path(&path))
            .transpose()?
            .map(|path| (mod_id.to_owned(), path)),
        badge: text("badge"),
    })
}

pub fn register(natives: &Natives<Tiles>) -> mlua::Result<()> {
    natives.add(
        "declare_kind",
        |it, _, (owner, name, fixed, look): (usize, LuaString, bool, Table)| {
            let (name, mut kinds) = (name.to_string_lossy(), it.kinds.borrow_mut());
            if name.is_empty() || name.len() > 64 || !name.chars().all(is_word_char) {
                return refuse("a kind's name has 1 to 64 letters, digits, - and _");
            }
            if let Some(other) = kinds.iter().find(|other| *other.name == name) {
                return refuse(format!(
                    "the kind `{name}` is already declared by `{}`",
                    it.shared.id_of(other.owner)
                ));
            }
            let look = read_look(&look, it.shared.id_of(owner)).map_err(Error::RuntimeError)?;
            kinds.push(DeclaredKind {
                name: Arc::new(name),
                owner,
                fixed,
                look,
            });
            Ok(())
        },
    )?;
    register_reading(natives)?;
    register_changing(natives)?;
    register_move(natives)
}

fn register_reading(natives: &Natives<Tiles>) -> mlua::Result<()> {
    natives.add("score", |it, _, ()| Ok(it.shared.turn.borrow().state.score))?;
    natives.add("id_at", |it, _, (x, y)| {
        Ok(it.shared.turn.borrow().id_at(Pos::from_user(x, y)))
    })?;
    natives.add("ids", |it, _, ()| {
        let turn = it.shared.turn.borrow();
        Ok(turn
            .state
            .board
            .positions()
            .filter_map(|at| turn.id_at(at))
            .collect::<Vec<_>>())
    })?;
    natives.add("tile", |it, _, id| {
        it.read(id, |at, tile| {
            (tile.value, it.kind_number(tile), at.x + 1, at.y + 1)
        })
    })?;
    natives.add("tile_data", |it, lua, (id, owner)| {
        data::build(
            lua,
            &it.read(id, |_, tile| tile.data_of(it.shared.id_of(owner)))?,
        )
    })?;
    natives.add("empty_cells", |it, _, ()| {
        Ok(flat(board::empty_cells(
            &it.shared.turn.borrow().state.board,
        )))
    })?;
    natives.add("max_value", |it, _, ()| {
        Ok(board::top_value(&it.shared.turn.borrow().state.board).unwrap_or(0))
    })?;
    natives.add("can_move", |it, _, direction: usize| {
        // A copy, because a mod's `merge` may run meanwhile.
        let board = it.shared.turn.borrow().state.board.clone();
        it.with_slider(|slider| {
            slider
                .can_slide(&board, Direction::ALL[direction % 4])
                .map_err(Error::external)
        })
    })?;
    natives.add("merge", |it, _, numbers: Variadic<i64>| {
        let tiles: Vec<Tile> = numbers
            .as_chunks()
            .0
            .iter()
            .map(|&[value, kind]| it.tile(value, kind as usize))
            .collect();
        let merged = it.with_slider(|slider| match slider.setup.merge_count {
            count if count == tiles.len() => slider
                .merge(&Vec::from_iter(&tiles))
                .map_err(Error::external),
            count => refuse(format!(
                "game:merge takes rules.merge_count tiles, which is {count}"
            )),
        })?;
        Ok(merged
            .map(|tile| (tile.value, it.kind_number(&tile)))
            .unzip())
    })
}

fn register_changing(natives: &Natives<Tiles>) -> mlua::Result<()> {
    natives.add("forget_removed", |it, _, ()| {
        it.removed.borrow_mut().clear();
        Ok(())
    })?;
    natives.add("change_tile", |it, _, (id, value, kind)| {
        let kind = it.tile(value, kind).kind;
        it.change(id, |tile| (tile.value, tile.kind) = (value, kind));
        Ok(())
    })?;
    natives.add(
        "store_data",
        |it, _, (id, owner, table, may_change): (_, _, Table, bool)| {
            let (mod_id, new) = (it.shared.id_of(owner), read_data(&table)?);
            let differs = it.read(id, |_, tile| tile.data_of(mod_id) != new)?;
            if differs && may_change {
                it.change(id, |tile| tile.set_data_of(mod_id, new));
            }
            Ok(differs)
        },
    )?;
    type Set = (
        i64,
        i64,
        Option<i64>,
        Option<usize>,
        Option<usize>,
        Option<Table>,
        Option<TileId>,
    );
    natives.add(
        "set",
        |it, _, (x, y, value, kind, owner, own, live): Set| {
            let at = it.cell(x, y)?;
            let base = live
                .map(|id| it.read(id, |_, tile| tile.clone()))
                .transpose()?;
            let tile = value.map(|value| it.tile(value, kind.unwrap_or(0)));
            let tile = tile
                .map(|tile| it.handed(tile, base, owner.unwrap_or(0), own))
                .transpose()?;
            let (mut turn, mut removed) = (it.shared.turn.borrow_mut(), it.removed.borrow_mut());
            let old_id = turn.id_at(at);
            // A tile that is put back stays the same tile; one that is still elsewhere is copied.
            let id = live.filter(|id| old_id == live || removed.remove(id).is_some());
            if let (Some(old), Some(old_id)) =
                (turn.set(at, tile, id), old_id.filter(|_| old_id != id))
            {
                removed.insert(old_id, (at, old));
            }
            Ok(())
        },
    )?;
    natives.add("swap", |it, _, (x1, y1, x2, y2)| {
        let (a, b) = (it.cell(x1, y1)?, it.cell(x2, y2)?);
        it.shared.turn.borrow_mut().swap(a, b);
        Ok(())
    })?;
    natives.add("slide", |it, _, direction: usize| {
        let mut turn = it.shared.turn.borrow_mut();
        turn.slides_asked += 1;
        if turn.slides_asked > MAX_QUEUED_SLIDES {
            return refuse(format!(
                "one step asked for more than {MAX_QUEUED_SLIDES} slides; do they ever end?"
            ));
        }
        turn.queued_slides.push_back(Direction::ALL[direction % 4]);
        Ok(())
    })?;
    natives.add("add_score", |it, _, points: i64| {
        let state = &mut it.shared.turn.borrow_mut().state;
        state.score = state.score.saturating_add(points);
        Ok(())
    })
}

fn register_move(natives: &Natives<Tiles>) -> mlua::Result<()> {
    let missing = || Error::runtime("that is not part of this move");
    natives.add("merge_total", |it, _, ()| {
        let turn = it.shared.turn.borrow();
        Ok(turn.moved.as_ref().map_or((0, false), |moved| {
            (
                moved.merges.len(),
                moved.consumed.iter().any(Tile::has_data),
            )
        }))
    })?;
    natives.add(
        "consumed_data",
        |it, lua, (number, owner): (usize, usize)| {
            let turn = it.shared.turn.borrow();
            let own = turn.moved.as_ref().and_then(|moved| {
                Some(
                    moved
                        .consumed
                        .get(number - 1)?
                        .data_of(it.shared.id_of(owner)),
                )
            });
            own.filter(|own| !own.is_empty())
                .map(|own| data::build(lua, &own))
                .transpose()
        },
    )?;
    natives.add("nth_merge", move |it, _, number: usize| {
        let turn = it.shared.turn.borrow();
        let moved = turn.moved.as_ref().ok_or_else(missing)?;
        let merge = moved.merges.get(number - 1).ok_or_else(missing)?;
        let from = &moved.consumed[(number - 1) * (moved.consumed.len() / moved.merges.len())..];
        let (x, y, value, kind) = it.numbers(merge.at, &merge.tile);
        Ok((
            x,
            y,
            value,
            kind,
            from[0].value,
            it.kind_number(&from[0]),
            from[1].value,
            it.kind_number(&from[1]),
        ))
    })?;
    natives.add("consumed", move |it, _, number: usize| {
        let turn = it.shared.turn.borrow();
        let tile = turn
            .moved
            .as_ref()
            .and_then(|moved| moved.consumed.get(number - 1))
            .ok_or_else(missing)?;
        Ok((tile.value, it.kind_number(tile)))
    })?;
    natives.add("slides", |it, _, ()| {
        let turn = it.shared.turn.borrow();
        Ok(flat(
            turn.moved
                .iter()
                .flat_map(|moved| &moved.slides)
                .flat_map(|&(from, to)| [from, to]),
        ))
    })?;
    natives.add("spawned", |it, _, ()| {
        let turn = it.shared.turn.borrow();
        let spawned = turn
            .moved
            .iter()
            .flat_map(|moved| &moved.spawned)
            .map(|(at, tile)| it.numbers(*at, tile));
        Ok(spawned
            .flat_map(|(x, y, value, kind)| [x.into(), y.into(), value, kind as i64])
            .collect::<Vec<_>>())
    })?;
    natives.add("offered", move |it, _, number: usize| {
        it.offered
            .borrow()
            .get(number - 1)
            .map(|(at, tile)| it.numbers(*at, tile))
            .ok_or_else(missing)
    })?;
    type Handed = (
        i64,
        usize,
        Option<i64>,
        Option<i64>,
        usize,
        Option<Table>,
        Option<TileId>,
        Option<usize>,
    );
    natives.add(
        "hand_over",
        |it, _, (value, kind, x, y, owner, own, live, origin): Handed| {
            let at = x.zip(y).map(|(x, y)| it.cell(x, y)).transpose()?;
            let base = match live {
                Some(id) => Some(it.read(id, |_, tile| tile.clone())?),
                None => {
                    origin.and_then(|number| Some(it.offered.borrow().get(number - 1)?.1.clone()))
                }
            };
            let tile = it.handed(it.tile(value, kind), base, owner, own)?;
            it.returned.borrow_mut().push(NewTile { at, tile });
            Ok(())
        },
    )
}
