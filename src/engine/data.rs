//! Plain data that mods keep in a game, in a form that holds no Lua handles.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

/// Deeper data could not be read back from a record.
pub const MAX_DEPTH: usize = 32;

/// Variants are in the order in which keys sort.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub enum Data {
    Integer(i64),
    /// Never NaN.
    Float(f64),
    Text(Arc<[u8]>),
    Boolean(bool),
    Table(Table),
}

/// Entries sorted by key. Cloning is cheap.
#[derive(Clone, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(try_from = "Json", into = "Json")]
pub struct Table(Option<Arc<[(Data, Data)]>>);

impl Table {
    pub fn new(mut entries: Vec<(Data, Data)>) -> Self {
        entries.sort_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(std::cmp::Ordering::Equal));
        entries.dedup_by(|a, b| a.0 == b.0);
        Self((!entries.is_empty()).then(|| entries.into()))
    }

    pub fn entries(&self) -> &[(Data, Data)] {
        self.0.as_deref().unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Whether one is a clone of the other, which is quicker to learn than whether they are equal.
    pub fn is_clone_of(&self, other: &Self) -> bool {
        self.is_empty() && other.is_empty() || std::ptr::eq(self.entries(), other.entries())
    }

    /// The table stored under a text key, or an empty one.
    pub fn table_at(&self, key: &str) -> Self {
        let found = self.entries().iter().find_map(|entry| match entry {
            (Data::Text(name), Data::Table(table)) if **name == *key.as_bytes() => {
                Some(table.clone())
            }
            _ => None,
        });
        found.unwrap_or_default()
    }

    /// A copy with `table` under `key`, or without that key when `table` is empty.
    pub fn with_table_at(&self, key: &str, table: Self) -> Self {
        let key = Data::text(key);
        let mut entries: Vec<_> = self
            .entries()
            .iter()
            .filter(|entry| entry.0 != key)
            .cloned()
            .collect();
        if !table.is_empty() {
            entries.push((key, Data::Table(table)));
        }
        Self::new(entries)
    }

    /// A copy that also has the keys found only in `defaults`.
    pub fn with_defaults(&self, defaults: &Self) -> Self {
        Self::new([self.entries(), defaults.entries()].concat())
    }

    fn is_list(&self) -> bool {
        !self.is_empty()
            && self
                .entries()
                .iter()
                .zip(1..)
                .all(|(entry, n)| entry.0 == Data::Integer(n))
    }

    /// JSON for people and their scripts. Unlike the stored form, it turns every key into text.
    pub fn to_plain_json(&self) -> Json {
        let entries = self.entries().iter();
        if self.is_list() {
            return entries.map(|(_, value)| value.to_plain_json()).collect();
        }
        let name = |key: &Data| match key.to_plain_json() {
            Json::String(text) => text,
            other => other.to_string(),
        };
        Json::Object(
            entries
                .map(|(key, value)| (name(key), value.to_plain_json()))
                .collect(),
        )
    }
}

impl Data {
    pub fn text(text: &str) -> Self {
        Self::Text(text.as_bytes().into())
    }

    fn to_plain_json(&self) -> Json {
        match self {
            Self::Float(n) if n.is_infinite() => json!(n.to_string()),
            Self::Text(bytes) => json!(String::from_utf8_lossy(bytes)),
            Self::Table(table) => table.to_plain_json(),
            other => other.to_stored_json(),
        }
    }

    fn to_stored_json(&self) -> Json {
        match self {
            Self::Integer(n) => json!(n),
            Self::Float(n) if n.is_infinite() => json!({ "$infinity": n.signum() as i64 }),
            Self::Float(n) => json!(n),
            Self::Text(bytes) => {
                str::from_utf8(bytes).map_or_else(|_| json!({ "$bytes": bytes }), Json::from)
            }
            Self::Boolean(flag) => json!(flag),
            Self::Table(table) => table.clone().into(),
        }
    }

    fn from_stored_json(json: &Json) -> Option<Self> {
        let table = |entries: Option<Vec<(Data, Data)>>| Some(Self::Table(Table::new(entries?)));
        match json {
            Json::Null => None,
            Json::Bool(flag) => Some(Self::Boolean(*flag)),
            Json::Number(n) => n
                .as_i64()
                .map(Self::Integer)
                .or(n.as_f64().map(Self::Float)),
            Json::String(text) => Some(Self::text(text)),
            Json::Array(items) => {
                let entry = |(n, item)| Some((Self::Integer(n), Self::from_stored_json(item)?));
                table((1..).zip(items).map(entry).collect())
            }
            Json::Object(fields) => {
                if let Some(sign) = fields.get("$infinity") {
                    Some(Self::Float(f64::INFINITY.copysign(sign.as_f64()?)))
                } else if let Some(bytes) = fields.get("$bytes") {
                    Some(Self::Text(Vec::<u8>::deserialize(bytes).ok()?.into()))
                } else if let Some(pairs) = fields.get("$pairs") {
                    let entry = |pair: &Json| {
                        let key = Self::from_stored_json(&pair[0])
                            .filter(|key| !matches!(key, Self::Table(_)));
                        key.zip(Self::from_stored_json(&pair[1]))
                    };
                    table(pairs.as_array()?.iter().map(entry).collect())
                } else {
                    let entry = |(key, value): (&String, _)| {
                        Some((Self::text(key), Self::from_stored_json(value)?))
                    };
                    table(fields.iter().map(entry).collect())
                }
            }
        }
    }
}

impl From<Table> for Json {
    fn from(table: Table) -> Self {
        let entries = table.entries().iter();
        if table.is_list() {
            return entries.map(|(_, value)| value.to_stored_json()).collect();
        }
        let name = |key: &Data| match key {
            Data::Text(bytes) if !bytes.starts_with(b"$") => String::from_utf8(bytes.to_vec()).ok(),
            _ => None,
        };
        match entries
            .clone()
            .map(|(key, _)| name(key))
            .collect::<Option<Vec<_>>>()
        {
            Some(names) => Json::Object(
                names
                    .into_iter()
                    .zip(entries.map(|e| e.1.to_stored_json()))
                    .collect(),
            ),
            None => {
                let pairs: Json = entries
                    .map(|e| Json::Array(vec![e.0.to_stored_json(), e.1.to_stored_json()]))
                    .collect();
                json!({ "$pairs": pairs })
            }
        }
    }
}

impl TryFrom<Json> for Table {
    type Error = &'static str;

    fn try_from(json: Json) -> Result<Self, Self::Error> {
        match Data::from_stored_json(&json) {
            Some(Data::Table(table)) => Ok(table),
            _ => Err("a mod's data must be a table of booleans, numbers, strings and tables"),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn scalar() -> impl Strategy<Value = Data> {
        prop_oneof![
            (0..4_i64).prop_map(Data::Integer),
            any::<i64>().prop_map(Data::Integer),
            (prop::num::f64::NORMAL | prop::num::f64::INFINITE | prop::num::f64::ZERO)
                .prop_map(Data::Float),
            "(\\$pairs|[a-c1é]{0,2})".prop_map(|text| Data::text(&text)),
            any::<[u8; 2]>().prop_map(|bytes| Data::Text(bytes.into())),
            any::<bool>().prop_map(Data::Boolean),
        ]
    }

    fn table_of(values: impl Strategy<Value = Data>) -> impl Strategy<Value = Table> {
        prop::collection::vec((scalar(), values), 0..4).prop_map(Table::new)
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn stored_data_comes_back_exactly(
            table in table_of(scalar().prop_recursive(3, 16, 4, |inner| table_of(inner).prop_map(Data::Table)))
        ) {
            let text = serde_json::to_string(&table).unwrap();
            prop_assert_eq!(serde_json::from_str::<Table>(&text).unwrap(), table);
        }
    }
}
