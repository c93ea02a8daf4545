//! The `merge` hook, whose answers are cached.

use std::cell::RefCell;

use super::given::GivenTile;
use super::merge_cache::MergeCache;
use super::scene::Scene;
use crate::engine::data::{self, Data};
use crate::engine::{Failure, Hook, Memory};
use crate::games::tiles::{Cell, Kind, Merger, default_merge};
use crate::lua::checks;
use crate::lua::data::LOCKED;
use crate::lua::data::build;
use crate::lua::load::Callee;
use crate::lua::runner::Runner;
use crate::lua::vm::{self, Frame, OUT_OF_MEMORY, Pushable, TableRef, Value};

const MAX_USED_KEYS: usize = 32;
/// The work of reading one unit of [`data::Table::weight`].
const STATE_WORK: u64 = 128;
/// No sensible rule overflows on tiles below this.
const LARGE_VALUE: u64 = 1 << 20;
const INTEGER_LIMIT: f64 = (1_u64 << 63) as f64;

pub struct Merges {
    /// For each mod, the kinds that it is asked about.
    familiar: Vec<Vec<Kind>>,
    uses: Vec<StateUse>,
    pub cache: MergeCache,
    /// Of the tiles that the hook is given.
    metatable: TableRef,
}

/// A mod's `merge_uses`.
pub struct StateUse {
    owner: usize,
    keys: Vec<String>,
}

impl StateUse {
    pub const FIELD: &str = "merge_uses";

    /// Those of the mods that have any.
    pub fn read_all(runner: &Runner, frame: &mut Frame) -> Result<Vec<Self>, Failure> {
        let mut uses = Vec::new();
        for owner in 0..runner.sandbox.scripts.len() {
            let Some(given) = runner.field_of(frame, owner, Self::FIELD)? else {
                continue;
            };
            let keys = Self::keys_in(&given).ok_or_else(|| {
                let why = format!(
                    r#"mod.merge_uses must be a list of up to {MAX_USED_KEYS} keys of mod.state, such as {{ "relics" }}"#
                );
                Failure::in_mod(runner.sandbox.id_of(owner), why)
            })?;
            uses.push(Self { owner, keys });
        }
        Ok(uses)
    }

    fn keys_in(given: &Data) -> Option<Vec<String>> {
        let Data::Table(list) = given else {
            return None;
        };
        if list.list_length() != list.len() as i64 || list.len() > MAX_USED_KEYS {
            return None;
        }
        let key = |entry: &data::Entry| match &entry.value {
            Data::Text(key) => String::from_utf8(key.to_vec()).ok(),
            _ => None,
        };
        list.entries().map(key).collect()
    }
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
    pub fn new(frame: &mut Frame, familiar: Vec<Vec<Kind>>, uses: Vec<StateUse>) -> Self {
        let metatable = frame.new_table(0, 2);
        let index = frame.new_function(missing_field);
        frame.set(metatable, c"__index", index);
        frame.set(metatable, c"__metatable", LOCKED);
        Self {
            familiar,
            uses,
            cache: MergeCache::default(),
            metatable: frame.keep_table(metatable),
        }
    }

    #[inline]
    pub fn uses_state(&self) -> bool {
        !self.uses.is_empty()
    }

    /// Makes the answers follow the state that `merge` reads.
    pub fn brief(&self, runner: &Runner, frame: &mut Frame, memories: &[Memory]) -> vm::Result<()> {
        let mut circumstances = Vec::new();
        for StateUse { owner, keys } in &self.uses {
            let used = runner.state_of(frame, *owner, memories, keys)?;
            runner
                .sandbox
                .budget
                .charge(used.weight() as u64 * STATE_WORK)?;
            circumstances.push(used);
        }
        self.cache.follow(circumstances);
        Ok(())
    }

    /// Lets the mod that is being asked read the state that it uses.
    fn reveal(&self, runner: &Runner, frame: &mut Frame, owner: usize) -> vm::Result<()> {
        let mut used = self.uses.iter().zip(self.cache.circumstances());
        if let Some((StateUse { keys, .. }, values)) = used.find(|(it, _)| it.owner == owner) {
            let keys = frame.new_list(keys.iter(), |frame, key| frame.value(key.as_str()));
            let values = build(frame, &values);
            runner.sandbox.call(frame, c"reveal", &[&keys, &values])?;
        }
        Ok(())
    }

    pub fn ask_mods(
        &self,
        runner: &Runner,
        scene: Scene,
        frame: &mut Frame,
        tiles: &[Cell],
    ) -> Result<Option<Cell>, Failure> {
        let mut merged = default_merge(tiles).filter(|_| scene.rules.setup().is_2048());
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
            let ask = |frame: &mut Frame| {
                self.reveal(runner, frame, callee.call.owner)?;
                question.ask(frame)
            };
            match runner.call_isolated(frame, callee, ask)? {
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
        self.merges.cache.remembered(tiles, ask)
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

pub fn check_merge_hooks(runner: &Runner, count: usize) -> Result<(), Failure> {
    for callee in runner.callees(Hook::Merge) {
        if let Some(taken @ 1..) = callee.parameters
            && taken < count
        {
            let why = format!(
                "it takes only {taken} of the {count} tiles that merge: give it {count} parameters"
            );
            return Err(runner.blame(callee, &why.into()));
        }
    }
    Ok(())
}
