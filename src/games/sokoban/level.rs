//! A level's map, and what makes one playable.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::symbols::Symbols;
use crate::board::{Direction, Grid, Pos};
use crate::engine::CellView;
use crate::text::count;

pub const MAX_SIDE: usize = 255;

/// One square of a map that may not be playable yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Square {
    pub wall: bool,
    pub goal: bool,
    pub has_box: bool,
    pub player: bool,
    /// One of a mod's symbols.
    pub mark: Option<char>,
}

impl Square {
    pub const WALL: Self = Self {
        wall: true,
        goal: false,
        has_box: false,
        player: false,
        mark: None,
    };

    pub fn marked(symbol: char) -> Self {
        Self {
            mark: Some(symbol),
            ..Self::default()
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        "#@+$*.pPbB -_".contains(symbol).then(|| Self {
            wall: symbol == '#',
            goal: ".+*PB".contains(symbol),
            has_box: "$*bB".contains(symbol),
            player: "@+pP".contains(symbol),
            mark: None,
        })
    }

    pub fn symbol(self) -> char {
        if self.wall {
            '#'
        } else if self.has_box {
            if self.goal { '*' } else { '$' }
        } else if self.player {
            if self.goal { '+' } else { '@' }
        } else if self.goal {
            '.'
        } else {
            self.mark.unwrap_or(' ')
        }
    }
}

pub type Map = Grid<Square>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelError {
    #[error("it is larger than the limit of {MAX_SIDE} squares a side")]
    TooLarge,
    #[error("`{0}` is not a Sokoban symbol")]
    Symbol(char),
    #[error("it has no player")]
    NoPlayer,
    #[error("it has {0} players")]
    Players(usize),
    #[error("it has no boxes")]
    NoBoxes,
    #[error("it has {} but {}", count(*.boxes, "box", "boxes"), count(*.goals, "goal", "goals"))]
    Unequal { boxes: usize, goals: usize },
    #[error("the player can walk off the map at {0}")]
    Open(Pos),
}

/// Reads plain rows, which may be ragged.
pub fn map_from_rows<R: AsRef<str>>(rows: &[R], symbols: &Symbols) -> Result<Map, LevelError> {
    let rows: Vec<&str> = rows
        .iter()
        .map(|row| row.as_ref().trim_end_matches([' ', '-', '_']))
        .collect();
    let width = rows
        .iter()
        .map(|row| row.chars().count())
        .max()
        .unwrap_or(0);
    if width > MAX_SIDE || rows.len() > MAX_SIDE {
        return Err(LevelError::TooLarge);
    }
    let mut map = Map::filled(width, rows.len(), Square::default());
    for (row, y) in rows.iter().zip(0..) {
        for (symbol, x) in row.chars().zip(0..) {
            map[Pos::new(x, y)] = match Square::from_symbol(symbol) {
                _ if symbols.contains(symbol) => Square::marked(symbol),
                Some(square) => square,
                None => return Err(LevelError::Symbol(symbol)),
            };
        }
    }
    Ok(map)
}

/// Plain rows without trailing floor.
pub fn map_to_rows(map: &Map) -> Vec<String> {
    let spell = |row: &[Square]| {
        let symbols: String = row.iter().map(|square| square.symbol()).collect();
        symbols.trim_end().to_owned()
    };
    map.rows().map(spell).collect()
}

/// `map` with plain floor for the symbols of mods.
pub fn unmarked(mut map: Map) -> Map {
    for square in map.cells_mut() {
        square.mark = None;
    }
    map
}

pub fn symbols_of(map: &Map) -> Symbols {
    map.cells()
        .iter()
        .filter_map(|square| square.mark)
        .collect()
}

/// The squares that can be reached from any of `starts` when boxes are no obstacle.
pub fn flood(map: &Map, starts: impl IntoIterator<Item = Pos>) -> Grid<bool> {
    let mut reached = Grid::filled(map.width(), map.height(), false);
    let mut pending = Vec::from_iter(starts);
    while let Some(pos) = pending.pop() {
        let is_floor = map.get(pos).is_some_and(|square| !square.wall);
        if is_floor && !reached[pos] {
            reached[pos] = true;
            pending.extend(Direction::ALL.map(|direction| pos.toward(direction)));
        }
    }
    reached
}

/// The player's room. A map with symbols may have more ways than walking, so every closed room of it with
/// something in it counts too.
pub fn rooms(map: &Map) -> Grid<bool> {
    let mut starts = squares_with(map, |square| square.player);
    if map.cells().iter().any(|square| square.mark.is_some()) {
        let outside = flood(map, map.positions().filter(|&pos| is_on_edge(map, pos)));
        let filled = squares_with(map, |square| square != Square::default());
        starts.extend(filled.into_iter().filter(|&pos| !outside[pos]));
    }
    flood(map, starts)
}

/// In reading order.
fn squares_with(map: &Map, has: fn(Square) -> bool) -> Vec<Pos> {
    map.positions().filter(|&pos| has(map[pos])).collect()
}

pub(super) fn is_on_edge(map: &Map, pos: Pos) -> bool {
    Direction::ALL
        .into_iter()
        .any(|direction| !map.contains(pos.toward(direction)))
}

/// A playable level: one player, no way off the map and, unless it has symbols, as many boxes as goals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Level {
    map: Map,
    inside: Grid<bool>,
    player: Pos,
    boxes: Arc<Vec<Pos>>,
    goals: Vec<Pos>,
    has_symbols: bool,
}

impl Level {
    pub fn new(map: Map) -> Result<Self, LevelError> {
        let boxes = squares_with(&map, |square| square.has_box);
        let goals = squares_with(&map, |square| square.goal);
        let player = match squares_with(&map, |square| square.player)[..] {
            [] => return Err(LevelError::NoPlayer),
            [player] => player,
            ref several => return Err(LevelError::Players(several.len())),
        };
        let has_symbols = map.cells().iter().any(|square| square.mark.is_some());
        if boxes.len() != goals.len() && !has_symbols {
            return Err(LevelError::Unequal {
                boxes: boxes.len(),
                goals: goals.len(),
            });
        }
        if boxes.is_empty() && !has_symbols {
            return Err(LevelError::NoBoxes);
        }
        let inside = rooms(&map);
        if let Some(gap) = map
            .positions()
            .find(|&pos| inside[pos] && is_on_edge(&map, pos))
        {
            return Err(LevelError::Open(gap));
        }
        Ok(Self {
            map,
            inside,
            player,
            boxes: Arc::new(boxes),
            goals,
            has_symbols,
        })
    }

    pub fn from_rows<R: AsRef<str>>(rows: &[R]) -> Result<Self, LevelError> {
        Self::with_symbols(rows, &Symbols::NONE)
    }

    pub fn with_symbols<R: AsRef<str>>(rows: &[R], symbols: &Symbols) -> Result<Self, LevelError> {
        Self::new(map_from_rows(rows, symbols)?)
    }

    /// The level that starts from `map`, which play has made of this one. Mods may have left it with any
    /// number of boxes, and with gaps in its outer wall.
    pub(super) fn continued(&self, map: Map, player: Pos) -> Self {
        let was_inside = map.positions().filter(|&pos| self.inside[pos]);
        Self {
            inside: flood(&map, was_inside.chain([player])),
            player,
            boxes: Arc::new(squares_with(&map, |square| square.has_box)),
            goals: self.goals.clone(),
            has_symbols: self.has_symbols,
            map,
        }
    }

    /// The level as the solver takes it, if it is one under the plain rules.
    pub fn to_plain(&self) -> Result<Self, LevelError> {
        Self::new(unmarked(self.map.clone()))
    }

    pub fn has_symbols(&self) -> bool {
        self.has_symbols
    }

    pub fn mark(&self, pos: Pos) -> Option<char> {
        self.map.get(pos)?.mark
    }

    /// The starting position.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The map with the player and the boxes somewhere else.
    pub fn map_with(&self, player: Pos, boxes: &[Pos]) -> Map {
        let mut map = Map::from_fn(self.width(), self.height(), |pos| Square {
            has_box: false,
            player: pos == player,
            ..self.map[pos]
        });
        for &pos in boxes {
            map[pos].has_box = true;
        }
        map
    }

    pub fn rows(&self) -> Vec<String> {
        map_to_rows(&self.map)
    }

    /// The rows without the margin around them, which differs from one copy of a level to another.
    pub fn outline(&self) -> Vec<String> {
        let mut rows = self.rows();
        rows.retain(|row| !row.is_empty());
        let margin = rows
            .iter()
            .map(|row| row.len() - row.trim_start().len())
            .min()
            .unwrap_or(0);
        rows.iter().map(|row| row[margin..].to_owned()).collect()
    }

    pub fn width(&self) -> usize {
        self.map.width()
    }

    pub fn height(&self) -> usize {
        self.map.height()
    }

    /// True off the map too.
    pub fn is_wall(&self, pos: Pos) -> bool {
        self.map.get(pos).is_none_or(|square| square.wall)
    }

    pub fn is_goal(&self, pos: Pos) -> bool {
        self.map.get(pos).is_some_and(|square| square.goal)
    }

    /// Whether it is in one of the level's [`rooms`].
    pub fn is_inside(&self, pos: Pos) -> bool {
        self.inside.get(pos) == Some(&true)
    }

    /// Whether a cell is drawn. What lies around the walls is not, unless it has a symbol.
    pub fn shows(&self, cell: &CellView) -> bool {
        self.is_inside(cell.at) || cell.symbol.is_some()
    }

    pub fn player(&self) -> Pos {
        self.player
    }

    /// In reading order.
    pub fn boxes(&self) -> &Arc<Vec<Pos>> {
        &self.boxes
    }

    /// In reading order.
    pub fn goals(&self) -> &[Pos] {
        &self.goals
    }
}

impl TryFrom<Vec<String>> for Level {
    type Error = LevelError;

    fn try_from(rows: Vec<String>) -> Result<Self, LevelError> {
        Self::with_symbols(&rows, &Symbols::within(&rows))
    }
}

impl From<Level> for Vec<String> {
    fn from(level: Level) -> Self {
        level.rows()
    }
}
