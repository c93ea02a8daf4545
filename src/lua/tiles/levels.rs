//! `mod.levels`, and `game.level`.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value as Json, json};

use crate::engine::{Failure, data};
use crate::games::tiles::{Board, Level, Levels, Parts};
use crate::lua::checks;
use crate::lua::data::{MAX_STATE_ENTRIES, Reading};
use crate::lua::runner::Runner;
use crate::lua::sandbox::Sandbox;
use crate::lua::vm::{self, Frame, Table, TableRef, Value};
use crate::text::{clip, fingerprint, one_line};

pub const FIELD: &str = "levels";
const MAX_LEVELS: usize = 1000;
const LONGEST_TITLE: usize = 80;
const LONGEST_LESSON: usize = 300;
/// A level is the same puzzle whatever these say, and however its board is spaced.
const NOT_IN_KEY: [&str; 5] = ["title", "lesson", "par", "number", "board"];
const EXAMPLE: &str = r#"{ { title = "Corner", board = "2 . 2/. # ." } }"#;

/// The levels of the one mod that has any.
pub struct DeclaredLevels {
    pub levels: Levels,
    /// The mod's own list.
    entries: TableRef,
}

impl DeclaredLevels {
    /// `parts` has the kinds that their boards may hold.
    pub fn read(
        runner: &Runner,
        frame: &mut Frame,
        parts: &Parts,
    ) -> Result<Option<Self>, Failure> {
        let sandbox = &runner.sandbox;
        let mut found: Option<Self> = None;
        for owner in 0..sandbox.scripts.len() {
            let id = sandbox.id_of(owner);
            let read = frame.scope(|frame| {
                let given = runner.raw_field_of(frame, owner, FIELD)?;
                if given.is_nil() {
                    return Ok(None);
                }
                let list = sandbox.list_called(frame, given, "mod.levels", EXAMPLE)?;
                let reader = Reader { sandbox, parts };
                let levels = Levels {
                    mod_id: id.to_owned(),
                    list: sandbox.budget.suspend(|| reader.read_all(frame, list))?,
                };
                let entries = frame.keep_table(list);
                vm::Result::Ok(Some(Self { levels, entries }))
            });
            let read = read.map_err(|error| Failure::in_mod(id, error.message()))?;
            if let (Some(earlier), Some(_)) = (&found, &read) {
                let why = format!(
                    "it has mod.levels, and so has `{}`; of the mods in play only one may have levels",
                    earlier.levels.mod_id
                );
                return Err(Failure::in_mod(id, why));
            }
            found = found.or(read);
        }
        Ok(found)
    }

    /// The entry with its `number`, as hooks see it.
    pub fn view(
        &self,
        runner: &Runner,
        frame: &mut Frame,
        number: usize,
    ) -> Result<TableRef, Failure> {
        let sandbox = &runner.sandbox;
        let number = number as i64;
        let view = frame.scope(|frame| {
            let entries = frame.table(self.entries);
            let entry = frame.item(entries, number);
            let view = sandbox
                .budget
                .suspend(|| sandbox.call(frame, c"level_view", &[&entry, &number]))?;
            let view = checks::table(frame, view, "game.level")?;
            vm::Result::Ok(frame.keep_table(view))
        });
        view.map_err(|error| Failure::in_mod(&self.levels.mod_id, error.message()))
    }
}

struct Reader<'a> {
    sandbox: &'a Sandbox,
    parts: &'a Parts,
}

impl Reader<'_> {
    fn read_all(&self, frame: &mut Frame, list: Table) -> vm::Result<Vec<Level>> {
        let count = frame.length(list);
        if !(1..=MAX_LEVELS).contains(&count) {
            return Err(
                format!("mod.levels must have 1 to {MAX_LEVELS} levels, not {count}").into(),
            );
        }
        let mut levels = Vec::new();
        let mut seen: HashMap<String, usize> = HashMap::new();
        for number in 1..=count {
            let mut level = frame.scope(|frame| {
                let name = format!("mod.levels[{number}]");
                let entry = frame.item(list, number as i64);
                let entry = checks::table(frame, entry, &name)?;
                self.read(frame, entry, &name)
            })?;
            // Entries that say the same are told apart by their order, as the mod tells them by `number`.
            let alike = seen.entry(level.key.clone()).or_default();
            *alike += 1;
            if *alike > 1 {
                level.key += &format!("-{alike}");
            }
            levels.push(level);
        }
        Ok(levels)
    }

    /// Messages call `entry` by `name`.
    fn read<'f>(&self, frame: &mut Frame<'f>, entry: Table<'f>, name: &str) -> vm::Result<Level> {
        let sandbox = self.sandbox;
        let title = sandbox.text(frame, entry, "title", &format!("{name}.title"))?;
        let lesson = sandbox.text(frame, entry, "lesson", &format!("{name}.lesson"))?;
        let board = self.read_board(frame, entry, &format!("{name}.board"))?;
        let rules = json!([
            board.as_ref().map(Board::to_line),
            self.own_keys(frame, entry)
        ]);
        Ok(Level {
            key: format!("{:016x}", fingerprint(rules.to_string().as_bytes())),
            title: clip(one_line(&title.unwrap_or_default()).trim(), LONGEST_TITLE),
            lesson: clip(one_line(&lesson.unwrap_or_default()).trim(), LONGEST_LESSON),
            par: self.read_par(frame, entry, &format!("{name}.par"))?,
            board,
        })
    }

    fn read_par(&self, frame: &mut Frame, entry: Table, name: &str) -> vm::Result<Option<u64>> {
        let given = self.sandbox.field(frame, entry, "par")?;
        if given.is_nil() {
            return Ok(None);
        }
        let par = checks::integer(frame, given, name)?;
        let par = u64::try_from(par).map_err(|_| format!("{name} must be 0 or more, not {par}"))?;
        Ok(Some(par))
    }

    fn read_board(&self, frame: &mut Frame, entry: Table, name: &str) -> vm::Result<Option<Board>> {
        let text = match self.sandbox.field(frame, entry, "board")? {
            Value::Nil => return Ok(None),
            Value::Text(text) => String::from_utf8_lossy(text).into_owned(),
            other => {
                let wanted = format!(r#"{name} must be text such as "2 . 2/. # .""#);
                return Err(checks::mismatch(frame, &wanted, other));
            }
        };
        let board = Board::parse(&text).map_err(|why| format!("{name} is wrong: {why}"))?;
        for kind in board.cells().iter().filter_map(|cell| cell.kind()) {
            let checked = self.parts.check_kind(kind);
            checked.map_err(|why| format!("{name} {why}"))?;
        }
        Ok(Some(board))
    }

    /// What the mod's own keys hold. Null stands for what is not plain data, such as a function.
    fn own_keys<'f>(&self, frame: &mut Frame<'f>, entry: Table<'f>) -> BTreeMap<String, Json> {
        let stand_ins = &self.sandbox.stand_ins;
        let reading = Reading {
            name: "",
            max_entries: MAX_STATE_ENTRIES,
            previous: &data::Table::default(),
        };
        let mut keys = BTreeMap::new();
        let contents = stand_ins.contents(frame, entry);
        frame.for_each(contents, |frame, key, value| {
            if matches!(key, Value::Text(_) | Value::Integer(_))
                && !NOT_IN_KEY.iter().any(|name| key.is_text(name))
            {
                let holder = frame.new_table(1, 0);
                frame.set_item(holder, 1, value);
                let read = reading.of(frame, stand_ins, holder);
                let plain = read.map_or(Json::Null, |data| data.to_plain_json());
                keys.insert(checks::shown(frame, key), plain);
            }
        });
        keys
    }
}
