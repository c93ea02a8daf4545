//! The `merge` hook, whose answers are cached.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::given::GivenTile;
use super::scene::Scene;
use crate::engine::{Failure, Hook};
use crate::games::tiles::{Cell, Kind, MAX_MERGE_COUNT, Merger, default_merge};
use crate::lua::checks;
use crate::lua::data::LOCKED;
use crate::lua::load::Callee;
use crate::lua::runner::Runner;
use crate::lua::vm::{self, Frame, OUT_OF_MEMORY, Pushable, TableRef, Value};

const MAX_CACHED: usize = 1 << 18;
/// No sensible rule overflows on tiles below this.
const LARGE_VALUE: u64 = 1 << 20;
const INTEGER_LIMIT: f64 = (1_u64 << 63) as f64;

pub struct Merges {
    /// For each mod, the kinds that it is asked about.
    familiar: Vec<Vec<Kind>>,
    cache: RefCell<FxHashMap<Box<[Cell]>, Option<Cell>>>,
    /// Of the tiles that the hook is given.
    metatable: TableRef,
}

enum Answer {
    NoOpinion,
    Forbidden,
    Merged(Cell),
}

/// How the hook is given the tiles' values.
#[derive(Clone, Copy)]
enum Numbers {
    Integers,
    Floats,
}

impl Merges {
    pub fn new(frame: &mut Frame, familiar: Vec<Vec<Kind>>) -> Self {
        let metatable = frame.new_table(0, 2);
        let index = frame.new_function(missing_field);
        frame.set(metatable, c"__index", index);
        frame.set(metatable, c"__metatable", LOCKED);
        Self {
            familiar,
            cache: RefCell::default(),
            metatable: frame.keep_table(metatable),
        }
    }

    /// What `tiles` become. `ask` is for the first time that they meet, and gets them without their data.
    #[inline]
    pub fn remembered(
        &self,
        tiles: &[Cell],
        ask: impl FnOnce(&[Cell]) -> Result<Option<Cell>, Failure>,
    ) -> Result<Option<Cell>, Failure> {
        let mut key = [Cell::EMPTY; MAX_MERGE_COUNT];
        for (bare, tile) in key.iter_mut().zip(tiles) {
            *bare = tile.without_data();
        }
        let key = &key[..tiles.len().min(MAX_MERGE_COUNT)];
        if let Some(&known) = self.cache.borrow().get(key) {
            return Ok(known);
        }
        let merged = ask(key)?;
        let mut cache = self.cache.borrow_mut();
        if cache.len() == MAX_CACHED {
            cache.clear();
        }
        cache.insert(key.into(), merged);
        Ok(merged)
    }

    pub fn ask_mods(
        &self,
        runner: &Runner,
        scene: Scene,
        frame: &mut Frame,
        tiles: &[Cell],
    ) -> Result<Option<Cell>, Failure> {
        let mut merged = default_merge(tiles);
        for callee in runner.callees(Hook::Merge) {
            let familiar = &self.familiar[callee.call.owner];
            if !tiles
                .iter()
                .filter_map(|tile| tile.kind())
                .all(|kind| familiar.contains(&kind))
            {
                continue;
            }
            let question = Question {
                scene,
                metatable: self.metatable,
                callee,
                tiles,
            };
            match runner.call_isolated(frame, callee, |frame| question.ask(frame))? {
                Answer::NoOpinion => {}
                Answer::Forbidden => merged = None,
                Answer::Merged(tile) => merged = Some(tile),
            }
        }
        Ok(merged)
    }
}

/// The mods' `merge`, for a native, which has a frame open already.
pub struct InnerMerger<'a, 'f> {
    pub merges: &'a Merges,
    pub runner: &'a Runner,
    pub scene: Scene<'a>,
    pub frame: RefCell<&'a mut Frame<'f>>,
}

impl Merger for InnerMerger<'_, '_> {
    fn merge(&self, tiles: &[Cell]) -> Result<Option<Cell>, Failure> {
        let ask = |tiles: &[Cell]| {
            self.merges
                .ask_mods(self.runner, self.scene, &mut self.frame.borrow_mut(), tiles)
        };
        self.merges.remembered(tiles, ask)
    }
}

/// One mod is asked about one group of tiles.
struct Question<'a> {
    scene: Scene<'a>,
    metatable: TableRef,
    callee: &'a Callee,
    tiles: &'a [Cell],
}

impl Question<'_> {
    fn ask(&self, frame: &mut Frame) -> vm::Result<Answer> {
        let result = match self.call(frame, Numbers::Integers)? {
            Value::Nil => return Ok(Answer::NoOpinion),
            Value::Boolean(false) => return Ok(Answer::Forbidden),
            Value::Boolean(true) => {
                return Err("it must return the resulting tile, false or nil, not true".into());
            }
            result => result,
        };
        if self.overflows(frame, result)? {
            return Ok(Answer::Forbidden);
        }
        let given = GivenTile::read(
            frame,
            &self.scene.sandbox.stand_ins,
            self.scene.kinds,
            result,
        )?;
        if given.data.is_some() {
            return Err(
                "a merged tile starts with empty data; fill it in after_slide, from move.merges"
                    .into(),
            );
        }
        Ok(Answer::Merged(given.tile))
    }

    fn call<'f>(&self, frame: &mut Frame<'f>, numbers: Numbers) -> vm::Result<Value<'f>> {
        let mut tables = Vec::new();
        for &tile in self.tiles {
            let table = self.scene.describe(frame, tile, 0);
            if let Numbers::Floats = numbers {
                frame.set(table, c"value", Value::Float(tile.value as f64));
            }
            frame.set_metatable(table, self.metatable);
            tables.push(table);
        }
        let arguments: Vec<&dyn Pushable> =
            tables.iter().map(|table| table as &dyn Pushable).collect();
        let [result] = frame.call(self.callee.function, &arguments)?;
        Ok(result)
    }

    /// Integers wrap around silently, so the rule is asked again in floats, which do not.
    fn overflows<'f>(&self, frame: &mut Frame<'f>, result: Value<'f>) -> vm::Result<bool> {
        let value = match self.value_of(frame, result) {
            Value::Integer(value) => value,
            Value::Float(value) => {
                return Ok(!value.is_nan() && !(-INTEGER_LIMIT..INTEGER_LIMIT).contains(&value));
            }
            _ => return Ok(false),
        };
        if self
            .tiles
            .iter()
            .all(|tile| tile.value.unsigned_abs() < LARGE_VALUE)
        {
            return Ok(false);
        }
        let again = match self.call(frame, Numbers::Floats) {
            Ok(again) => again,
            Err(error) if error.message() == OUT_OF_MEMORY => return Err(error),
            // A rule that needs integers cannot be asked.
            Err(_) => Value::Nil,
        };
        self.scene.sandbox.budget.check()?;
        let unwrapped = match self.value_of(frame, again) {
            Value::Integer(unwrapped) => unwrapped as f64,
            Value::Float(unwrapped) => unwrapped,
            _ => return Ok(false),
        };
        Ok((unwrapped - value as f64).abs() >= INTEGER_LIMIT / 2.0)
    }

    fn value_of<'f>(&self, frame: &mut Frame<'f>, tile: Value<'f>) -> Value<'f> {
        let Value::Table(table) = tile else {
            return tile;
        };
        let table = self.scene.sandbox.stand_ins.contents(frame, table);
        frame.get(table, c"value")
    }
}

fn missing_field<'f>(frame: &mut Frame<'f>) -> vm::Result<Value<'f>> {
    match frame.last_argument() {
        name @ Value::Text(b"x" | b"y" | b"data") => {
            let name = checks::shown(frame, name);
            Err(format!("merge sees only a tile's value and kind, not its {name}, because its answers are cached").into())
        }
        _ => Ok(Value::Nil),
    }
}
