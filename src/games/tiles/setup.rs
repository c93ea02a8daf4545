//! The numbers that shape a game: `[rules]` in the config, and `rules` in Lua.

use serde::{Deserialize, Serialize};
use serde_json::{Map as Fields, Value as Json, json};

use super::board::Board;
use super::cell::Cell;
use super::levels::LevelChoice;
use super::setup_fields::{
    Best, LONGEST_TITLE, read_best, read_directions, read_grid, read_map, read_title,
};
use crate::board::{Heading, Map, Tiling};
use crate::engine::Kind;
use crate::engine::check_tick_ms;
use crate::fields;
use crate::text::suggest;

pub const MIN_SIDE: usize = 2;
pub const MAX_SIDE: usize = 32;
pub const MAX_MERGE_COUNT: usize = 8;

/// Records hold it, so a field that is added needs `#[serde(default)]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub width: usize,
    pub height: usize,
    pub goal: i64,
    pub start_tiles: usize,
    pub spawn_count: usize,
    pub spawn: Vec<SpawnChance>,
    pub merge_count: usize,
    /// 0 for all the way.
    pub slide_distance: usize,
    pub keep_playing: bool,
    pub undo: bool,
    /// 0 for no clock.
    pub tick_ms: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub grid: Tiling,
    /// Of this width and height.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub map: Option<Map>,
    /// `None` for the grid's own, and those that mods declare.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub directions: Option<Vec<Heading>>,
    /// `None` for the goal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub best: Best,
    /// The id of the mod that is a game of its own, in which equal tiles do not merge and no tile wins.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// `None` when no mod in play has levels.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<LevelChoice>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpawnChance {
    pub value: i64,
    pub weight: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<Kind>,
}

#[derive(Debug)]
pub struct BadRule {
    pub field: &'static str,
    /// It reads on from the field's name.
    pub why: String,
}

impl Default for Setup {
    fn default() -> Self {
        let chance = |value, weight| SpawnChance {
            value,
            weight,
            kind: None,
        };
        Self {
            width: 4,
            height: 4,
            goal: 2048,
            start_tiles: 2,
            spawn_count: 1,
            spawn: vec![chance(2, 9.0), chance(4, 1.0)],
            merge_count: 2,
            slide_distance: 0,
            keep_playing: true,
            undo: true,
            tick_ms: 0,
            grid: Tiling::Square,
            map: None,
            directions: None,
            title: None,
            best: Best::Score,
            game: None,
            level: None,
        }
    }
}

fn is_side(length: usize) -> bool {
    (MIN_SIDE..=MAX_SIDE).contains(&length)
}

pub(super) fn check_size(width: usize, height: usize) -> Result<(), String> {
    if is_side(width) && is_side(height) {
        return Ok(());
    }
    Err(format!(
        "{width}x{height} is outside the limit: each side is {MIN_SIDE} to {MAX_SIDE}"
    ))
}

impl SpawnChance {
    fn read(entry: &Json) -> Result<Self, String> {
        const FIELDS: [&str; 3] = ["value", "weight", "kind"];
        let Json::Object(given) = entry else {
            return Ok(Self {
                value: fields::whole(entry)?,
                weight: 1.0,
                kind: None,
            });
        };
        if let Some(unknown) = given.keys().find(|key| !FIELDS.contains(&key.as_str())) {
            return Err(format!(
                "has the unknown key `{unknown}`; {}",
                suggest(unknown, FIELDS)
            ));
        }
        let kind = given
            .get("kind")
            .map(fields::text)
            .transpose()?
            .map(Kind::named);
        let value = match given.get("value") {
            None if kind.is_some() => Ok(0),
            value => fields::whole(value.unwrap_or(&Json::Null)),
        };
        let weight = given.get("weight").map_or(Ok(1.0), fields::number);
        Ok(Self {
            value: value.map_err(|why| format!("has a value that {why}"))?,
            weight: weight.map_err(|why| format!("has a weight that {why}"))?,
            kind,
        })
    }

    pub fn tile(&self) -> Cell {
        Cell::new(self.value, self.kind)
    }
}

impl Setup {
    pub const FIELDS: [&str; 16] = [
        "width",
        "height",
        "goal",
        "start_tiles",
        "spawn_count",
        "spawn",
        "merge_count",
        "slide_distance",
        "keep_playing",
        "undo",
        "tick_ms",
        "grid",
        "map",
        "directions",
        "title",
        "best",
    ];

    /// What the game of the mod `id` starts from.
    pub fn of_own_game(id: &str, title: &str) -> Self {
        Self {
            start_tiles: 0,
            spawn_count: 0,
            keep_playing: false,
            directions: Some(Vec::new()),
            title: Some(title.chars().take(LONGEST_TITLE).collect()),
            game: Some(id.to_owned()),
            ..Self::default()
        }
    }

    /// The rules that this game has when no config and no mod changes them.
    pub fn usual(&self) -> Self {
        match &self.game {
            Some(id) => Self::of_own_game(id, self.title.as_deref().unwrap_or(id)),
            None => Self::default(),
        }
    }

    /// The fields that differ from those of [`Self::usual`], as [`Self::set_all`] takes them.
    pub fn unusual_fields(&self) -> Fields<String, Json> {
        let own = json!(self);
        let usual = json!(self.usual());
        let changed = Self::FIELDS
            .into_iter()
            .filter(|&field| own[field] != usual[field]);
        changed
            .map(|field| (field.to_owned(), own[field].clone()))
            .collect()
    }

    /// Whether equal tiles merge and the goal wins, unless mods say otherwise.
    #[inline]
    pub fn is_2048(&self) -> bool {
        self.game.is_none()
    }

    #[inline]
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// A map is cut or padded to fit.
    pub fn resize(&mut self, width: usize, height: usize) {
        self.width = width;
        self.height = height;
        // A size past the limit is for `check` to report.
        if check_size(width, height).is_ok() {
            self.map = self.map.as_ref().map(|map| map.resized(width, height));
        }
    }

    /// `board` is of this size. It says where the holes are, and the map where the symbols are.
    pub fn take_holes_of(&mut self, board: &Board) {
        let mut map = Map::with_holes(self.width, self.height, |pos| board.is_hole(pos));
        if let Some(own) = &self.map {
            map = map.with_symbols_of(own);
        }
        // Without a map, a hex grid has holes of its own.
        self.map = Some(map).filter(|map| !map.is_plain() || self.grid == Tiling::Hex);
    }

    /// The holes and symbols that the board has, if any.
    pub fn terrain(&self) -> Option<Map> {
        let map = match (&self.map, self.grid) {
            (Some(map), _) => map.clone(),
            (None, Tiling::Hex) => Map::hexagon(self.width, self.height),
            (None, Tiling::Square) => return None,
        };
        (!map.is_plain()).then_some(map)
    }

    /// What the window calls the game.
    pub fn shown_title(&self) -> String {
        self.title.clone().unwrap_or_else(|| self.goal.to_string())
    }

    /// Sets several fields at once, of which a map outranks a size. The error starts with a field's name.
    pub fn set_all(&mut self, fields: &Fields<String, Json>) -> Result<(), String> {
        let others = fields.iter().filter(|(field, _)| *field != "map");
        for (field, value) in others.chain(fields.get_key_value("map")) {
            self.set(field, value)
                .map_err(|why| format!("{field} {why}"))?;
        }
        Ok(())
    }

    /// Sets a field as a config or a mod gives it. The error reads on from the field's name.
    pub fn set(&mut self, field: &str, value: &Json) -> Result<(), String> {
        match field {
            "width" => self.resize(fields::count(value)?, self.height),
            "height" => self.resize(self.width, fields::count(value)?),
            "grid" => self.grid = read_grid(value)?,
            "map" => {
                self.map = read_map(value)?;
                if let Some(map) = &self.map {
                    let (width, height) = map.size();
                    self.width = width;
                    self.height = height;
                }
            }
            "directions" => self.directions = read_directions(value)?,
            "title" => self.title = read_title(value)?,
            "best" => self.best = read_best(value)?,
            "goal" => self.goal = fields::whole(value)?,
            "start_tiles" => self.start_tiles = fields::count(value)?,
            "spawn_count" => self.spawn_count = fields::count(value)?,
            "merge_count" => self.merge_count = fields::count(value)?,
            "slide_distance" => self.slide_distance = fields::count(value)?,
            "keep_playing" => self.keep_playing = fields::flag(value)?,
            "undo" => self.undo = fields::flag(value)?,
            "tick_ms" => self.tick_ms = fields::count(value)? as u64,
            "spawn" => {
                let entries = value
                    .as_array()
                    .ok_or("must be a list of entries like { value = 2, weight = 9 }")?;
                let read =
                    |(entry, n)| SpawnChance::read(entry).map_err(|why| format!("entry {n} {why}"));
                self.spawn = entries
                    .iter()
                    .zip(1..)
                    .map(read)
                    .collect::<Result<_, _>>()?;
            }
            _ => return Err(format!("is not a rule; {}", suggest(field, Self::FIELDS))),
        }
        Ok(())
    }

    pub fn check(&self) -> Result<(), BadRule> {
        let fault = |field, why| Err(BadRule { field, why });
        if let Some(map) = &self.map {
            let (width, height) = map.size();
            if let Err(why) = check_size(width, height) {
                return fault("map", format!("is wrong: {why}"));
            }
            if map.cell_count() == 0 {
                return fault("map", "has only holes; write . for a cell".into());
            }
        }
        if let Err(why) = check_size(self.width, self.height) {
            let field = if is_side(self.width) {
                "height"
            } else {
                "width"
            };
            return fault(field, format!("is wrong: {why}"));
        }
        if self
            .map
            .as_ref()
            .is_some_and(|map| map.size() != self.size())
        {
            return fault("map", "is not of the board's width and height".into());
        }
        if let Err(why) = check_tick_ms(self.tick_ms) {
            return fault("tick_ms", why);
        }
        let count = self.merge_count;
        if !(2..=MAX_MERGE_COUNT).contains(&count) {
            return fault(
                "merge_count",
                format!("must be 2 to {MAX_MERGE_COUNT}, not {count}"),
            );
        }
        let total = self.total_weight();
        let has_negative = self.spawn.iter().any(|chance| chance.weight < 0.0);
        if has_negative || !total.is_finite() || total <= 0.0 {
            return fault(
                "spawn",
                "needs weights of 0 or more, and at least one above 0".into(),
            );
        }
        Ok(())
    }

    pub fn total_weight(&self) -> f64 {
        self.spawn.iter().map(|chance| chance.weight).sum()
    }

    /// The entries of `spawn` that can be drawn.
    pub fn possible_spawns(&self) -> impl Iterator<Item = &SpawnChance> {
        self.spawn.iter().filter(|chance| chance.weight > 0.0)
    }
}
