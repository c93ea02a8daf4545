//! `sim --compare`: the rule sets to set side by side.

use std::path::Path;

use crate::app::Override;
use crate::cli::flags::GameFlags;
use crate::text::loose_value;

/// A rule set that adds nothing to the other flags.
const AS_IT_IS: &str = "none";
pub const MOST_CASES: usize = 100;

/// One rule set of a comparison.
#[derive(Clone)]
pub struct Case {
    pub name: String,
    change: Change,
}

#[derive(Clone)]
enum Change {
    Key(Override),
    /// Besides those in play. There may be none.
    Mods(Vec<String>),
    Config(String),
    Level(usize),
}

/// What one `--compare` gives.
#[derive(Clone)]
pub struct Cases(Vec<Case>);

impl Cases {
    pub fn parse(text: &str) -> Result<Self, String> {
        let cases: Result<Vec<Case>, String> = match text.split_once('=') {
            Some((key, values)) => items(values)
                .map(|it| Case::of_value(key.trim(), it))
                .collect(),
            None => items(text).map(Case::of_rule_set).collect(),
        };
        cases.map(Self)
    }

    /// A lone case is compared with the rules as they are.
    pub fn joined(lists: &[Self]) -> Vec<Case> {
        let mut cases: Vec<Case> = lists.iter().flat_map(|list| list.0.clone()).collect();
        if cases.len() == 1 {
            cases.insert(0, Case::as_it_is());
        }
        cases
    }
}

impl Case {
    fn as_it_is() -> Self {
        Self {
            name: AS_IT_IS.into(),
            change: Change::Mods(Vec::new()),
        }
    }

    fn of_value(key: &str, value: &str) -> Result<Self, String> {
        if key.is_empty() || value.is_empty() {
            return Err(
                "write KEY=VALUE,VALUE, such as rules.spawn_count=1,2; an empty text is \"\""
                    .into(),
            );
        }
        let change = if key == "level" {
            Change::Level(
                value
                    .parse()
                    .map_err(|_| "write levels as in level=1,2,3")?,
            )
        } else if key.contains([',', '+']) {
            return Err("give mods and values a --compare each".into());
        } else {
            Change::Key(Override {
                key: key.to_owned(),
                value: loose_value(value),
                flag: "--compare",
            })
        };
        Ok(Self {
            name: format!("{key}={value}"),
            change,
        })
    }

    fn of_rule_set(name: &str) -> Result<Self, String> {
        let mods: Vec<String> = name.split('+').map(|it| it.trim().to_owned()).collect();
        let change = if name == AS_IT_IS {
            return Ok(Self::as_it_is());
        } else if Path::new(name).extension().is_some_and(|it| it == "toml") {
            Change::Config(name.to_owned())
        } else if mods.iter().any(String::is_empty) {
            return Err(format!(
                "write rule sets as in {AS_IT_IS},bombs,bombs+combo"
            ));
        } else {
            Change::Mods(mods)
        };
        Ok(Self {
            name: name.to_owned(),
            change,
        })
    }

    pub fn level(&self) -> Option<usize> {
        match self.change {
            Change::Level(number) => Some(number),
            _ => None,
        }
    }

    /// `flags` with its change. `mods_in_play` are those that `flags` come to.
    pub fn applied_to(&self, flags: &GameFlags, mods_in_play: &[String]) -> GameFlags {
        match &self.change {
            // `--size` and `--mod` would outrank these keys.
            Change::Key(set) if set.key == "grid_size" => {
                flags.without_size().with_set(set.clone())
            }
            Change::Key(set) if set.key == "mods" => flags.with_mods(&[]).with_set(set.clone()),
            Change::Key(set) => flags.with_set(set.clone()),
            Change::Mods(more) if more.is_empty() => flags.clone(),
            Change::Mods(more) => flags.with_mods(&[mods_in_play, more].concat()),
            Change::Level(_) => flags.clone(),
            Change::Config(file) => flags.with_config(file.into()),
        }
    }
}

/// The parts between commas. A comma within quotes or brackets belongs to a value.
fn items(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0_usize;
    let mut quote = None;
    let ends_item = move |symbol: char| {
        match (symbol, quote) {
            ('"' | '\'', None) => quote = Some(symbol),
            (_, Some(open)) if symbol == open => quote = None,
            ('[' | '{', None) => depth += 1,
            (']' | '}', None) => depth = depth.saturating_sub(1),
            _ => {}
        }
        symbol == ',' && depth == 0 && quote.is_none()
    };
    text.split(ends_item).map(str::trim)
}
