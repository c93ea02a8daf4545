//! Changes one key of a config file, and keeps its comments and layout.

use serde_json::Value as Json;
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

/// `text` with the key at `path` set to `value`.
pub fn with_key(text: &str, path: &[&str], value: &Json) -> Result<String, String> {
    let mut document: DocumentMut = text
        .parse()
        .map_err(|_| "it is not valid TOML; fix it first")?;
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
    match table.get_mut(name).and_then(Item::as_value_mut) {
        Some(old) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        None => {
            table.insert(name, Item::Value(new));
        }
    }
    Ok(document.to_string())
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
}
