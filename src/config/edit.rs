//! Changes or removes one key of a config file, and keeps its comments and layout.

use std::ops::Range;

use serde_json::Value as Json;
use toml_edit::{Document, DocumentMut, Item, RawString, Table, TableLike, Value};

const NOT_TOML: &str = "it is not valid TOML; fix it first";

/// A new value for a key. Null takes the key out.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub path: Vec<String>,
    pub value: Json,
}

impl Change {
    pub fn new(path: &[&str], value: impl Into<Json>) -> Self {
        Self {
            path: path.iter().map(|&part| part.to_owned()).collect(),
            value: value.into(),
        }
    }

    /// With dots.
    pub fn key(&self) -> String {
        self.path.join(".")
    }

    pub fn apply(&self, text: &str) -> Result<String, String> {
        let path: Vec<&str> = self.path.iter().map(String::as_str).collect();
        match &self.value {
            Json::Null => without_key(text, &path),
            value => with_key(text, &path, value),
        }
    }
}

/// `text` after each of the changes in turn.
pub fn apply_all(text: &str, changes: &[Change]) -> Result<String, String> {
    changes
        .iter()
        .try_fold(text.to_owned(), |text, change| change.apply(&text))
}

/// `text` with the key at `path` set to `value`. Comments within a list move above its key.
pub fn with_key(text: &str, path: &[&str], value: &Json) -> Result<String, String> {
    let mut document: DocumentMut = text.parse().map_err(|_| NOT_TOML)?;
    let Some((name, tables)) = path.split_last() else {
        return Ok(text.to_owned());
    };
    let mut table: &mut dyn TableLike = document.as_table_mut();
    for part in tables {
        let mut fresh = Table::new();
        fresh.set_implicit(true);
        let inner = table
            .entry(part)
            .or_insert(Item::Table(fresh))
            .as_table_like_mut();
        table = inner.ok_or_else(|| format!("its `{part}` is not a table"))?;
    }
    let mut new = to_toml(value);
    let Some(old) = table.get_mut(name).and_then(Item::as_value_mut) else {
        table.insert(name, Item::Value(new));
        return Ok(document.to_string());
    };
    let comments = comments_in(old);
    *new.decor_mut() = old.decor().clone();
    *old = new;
    if let Some(mut key) = table.key_mut(name).filter(|_| !comments.is_empty()) {
        let decor = key.leaf_decor_mut();
        let before = decor
            .prefix()
            .and_then(RawString::as_str)
            .unwrap_or_default();
        decor.set_prefix(format!("{before}{comments}"));
    }
    Ok(document.to_string())
}

/// Those between the items of a list, a line each.
fn comments_in(value: &Value) -> String {
    let Some(list) = value.as_array() else {
        return String::new();
    };
    let around = list
        .iter()
        .flat_map(|item| [item.decor().prefix(), item.decor().suffix()]);
    let gaps = around
        .flatten()
        .chain([list.trailing()])
        .filter_map(RawString::as_str);
    let lines = gaps.flat_map(str::lines).map(str::trim);
    lines
        .filter(|line| !line.is_empty())
        .flat_map(|line| [line, "\n"])
        .collect()
}

/// `text` without the key at `path`, and without a table that this leaves empty. Comments stay.
pub fn without_key(text: &str, path: &[&str]) -> Result<String, String> {
    let document = Document::parse(text).map_err(|_| NOT_TOML)?;
    let mut items = vec![document.as_item()];
    for part in path {
        let Some(inner) = items.last().and_then(|owner| owner.get(part)) else {
            return Ok(text.to_owned());
        };
        items.push(inner);
    }
    let holds_one = |item: &Item| item.as_table_like().is_some_and(|table| table.len() == 1);
    while items.len() > 2 && holds_one(items[items.len() - 2]) {
        items.pop();
    }
    let [.., owner, item] = items[..] else {
        return Ok(text.to_owned());
    };
    if owner.is_value() {
        return without_inline_key(text, &path[..items.len() - 1]);
    }
    // The parser ties a comment to the key below it, so removing the key there would lose the comment.
    let mut statements = Vec::new();
    add_statements(text, item, &mut statements);
    statements.sort_by_key(|statement| statement.start);
    let mut text = text.to_owned();
    for statement in statements.into_iter().rev() {
        cut_statement(&mut text, statement);
    }
    Ok(text)
}

fn without_inline_key(text: &str, path: &[&str]) -> Result<String, String> {
    let mut document: DocumentMut = text.parse().map_err(|_| NOT_TOML)?;
    if let Some((name, tables)) = path.split_last() {
        let mut owner = Some(document.as_item_mut());
        for part in tables {
            owner = owner.and_then(|owner| owner.get_mut(part));
        }
        if let Some(table) = owner.and_then(Item::as_table_like_mut) {
            table.remove(name);
        }
    }
    Ok(document.to_string())
}

/// Adds the places of the `[headings]` and `key = value` pairs that make up `item`.
fn add_statements(text: &str, item: &Item, statements: &mut Vec<Range<usize>>) {
    let tables: Vec<&Table> = match item {
        Item::Table(table) => vec![table],
        Item::ArrayOfTables(tables) => tables.iter().collect(),
        _ => {
            let from_key = |value: Range<usize>| line_start(text, value.start)..value.end;
            return statements.extend(item.span().map(from_key));
        }
    };
    for table in tables {
        if !table.is_implicit() && !table.is_dotted() {
            statements.extend(table.span().and_then(|span| heading_at(text, span.start)));
        }
        for (_, inner) in table {
            add_statements(text, inner, statements);
        }
    }
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |at| at + 1)
}

/// A quoted name may hold a `]`, so a heading ends at the first one that completes it.
fn heading_at(text: &str, offset: usize) -> Option<Range<usize>> {
    let start = line_start(text, offset);
    let mut ends = text[start..]
        .match_indices(']')
        .map(|(at, _)| start + at + 1);
    let end = ends.find(|&end| Document::parse(&text[start..end]).is_ok())?;
    Some(start..end)
}

/// Its line goes with it, unless a comment follows there.
fn cut_statement(text: &mut String, statement: Range<usize>) {
    let after = text[statement.end..].trim_start_matches([' ', '\t']);
    let kept = after.strip_prefix('\n').unwrap_or(after);
    let end = text.len() - kept.len();
    text.replace_range(statement.start..end, "");
}

pub fn to_toml(value: &Json) -> Value {
    match value {
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => match number.as_i64() {
            Some(whole) => whole.into(),
            None => number.as_f64().unwrap_or_default().into(),
        },
        Json::Array(items) => items.iter().map(to_toml).collect(),
        Json::Object(entries) => entries
            .iter()
            .map(|(key, value)| (key, to_toml(value)))
            .collect(),
        other => other.as_str().unwrap_or_default().into(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_the_value_changes() {
        let text = "# mine\ntheme   =  'classic'  # nice\n\n[audio]\nvolume = 0.6 # loud\n";
        let changed = with_key(text, &["theme"], &json!("da\"rk")).unwrap();
        assert_eq!(changed, text.replace("'classic'", "'da\"rk'"));
        let added = with_key(text, &["settings", "combo", "percent"], &json!(25)).unwrap();
        assert_eq!(added, format!("{text}\n[settings.combo]\npercent = 25\n"));
        let top = with_key(text, &["mods"], &json!(["a", "b"])).unwrap();
        assert!(top.find("mods = [\"a\", \"b\"]").unwrap() < top.find("[audio]").unwrap());
    }

    #[test]
    fn comments_within_a_list_outlast_it() {
        let text = "a = 1\n\n# Mine\nmods = [ # best first\n  'a', # fun\n  # 'evil',\n] # end\n";
        let changed = with_key(text, &["mods"], &json!([])).unwrap();
        assert_eq!(
            changed,
            "a = 1\n\n# Mine\n# best first\n# fun\n# 'evil',\nmods = [] # end\n"
        );
    }

    #[test]
    fn a_key_is_removed_however_it_is_written_and_comments_stay() {
        let cases = [
            (
                "[settings.m]\n# why\nold = 1 # so\nnew = 2\n",
                "[settings.m]\n# why\n# so\nnew = 2\n",
            ),
            (
                "a = 1\n# mine\n[ settings.'m' ] # ]\n  old = [\n1,\n]\n[b]\n",
                "a = 1\n# mine\n# ]\n[b]\n",
            ),
            (
                "settings.m.old = 1\nsettings.n.old = 2",
                "settings.n.old = 2",
            ),
            (
                "[settings]\nm = { old = 1 } # c\nn.a = 1\n",
                "[settings]\n# c\nn.a = 1\n",
            ),
            (
                "settings.m = { old = 1, new = 2 } # c\n",
                "settings.m = { new = 2 } # c\n",
            ),
            (
                "[settings.m]\nnew = 2\n[settings.m.old]\na.b = 1\n[[settings.m.old.c]]\n",
                "[settings.m]\nnew = 2\n",
            ),
            ("[settings.m]\nnew = 2\n", "[settings.m]\nnew = 2\n"),
        ];
        for (text, wanted) in cases {
            assert_eq!(
                without_key(text, &["settings", "m", "old"]).unwrap(),
                wanted
            );
        }
    }
}
