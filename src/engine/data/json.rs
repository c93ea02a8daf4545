//! A mod's data as JSON: the exact form that records hold, and a plain one for people.

use serde::de::Error;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value as Json, json};

use super::key::Key;
use super::table::{Data, Entry, Table};

impl From<&Key> for Data {
    fn from(key: &Key) -> Self {
        match key {
            Key::Integer(n) => Self::Integer(*n),
            Key::Float(n) => Self::Float(*n),
            Key::Text(bytes) => Self::Text(bytes.clone()),
            Key::Boolean(flag) => Self::Boolean(*flag),
        }
    }
}

impl Table {
    fn is_list(&self) -> bool {
        !self.is_empty() && self.list_length() == self.len() as i64
    }

    /// JSON for people and their scripts. Unlike the stored form, it turns every key into text.
    pub fn to_plain_json(&self) -> Json {
        if self.is_list() {
            return self
                .entries()
                .map(|entry| plain_json(&entry.value))
                .collect();
        }
        let name = |key: &Key| match plain_json(&key.into()) {
            Json::String(text) => text,
            other => other.to_string(),
        };
        self.entries()
            .map(|entry| (name(&entry.key), plain_json(&entry.value)))
            .collect()
    }

    /// Reads the stored form. `None` when `json` is no table of plain data.
    pub fn from_json(json: &Json) -> Option<Self> {
        match read_data(json)? {
            Data::Table(table) => Some(table),
            _ => None,
        }
    }
}

fn plain_json(data: &Data) -> Json {
    match data {
        Data::Integer(n) => json!(n),
        Data::Float(n) if n.is_infinite() => json!(n.to_string()),
        Data::Float(n) => json!(n),
        Data::Text(bytes) => json!(String::from_utf8_lossy(bytes)),
        Data::Boolean(flag) => json!(flag),
        Data::Table(table) => table.to_plain_json(),
    }
}

/// A key that can stand as it is in a JSON object. Names with a `$` are for what JSON cannot hold.
fn field_name(key: &Key) -> Option<&str> {
    match key {
        Key::Text(bytes) if !bytes.starts_with(b"$") => str::from_utf8(bytes).ok(),
        _ => None,
    }
}

fn tagged<S: Serializer>(
    serializer: S,
    tag: &str,
    value: &impl Serialize,
) -> Result<S::Ok, S::Error> {
    let mut object = serializer.serialize_map(Some(1))?;
    object.serialize_entry(tag, value)?;
    object.end()
}

impl Serialize for Data {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Integer(n) => n.serialize(serializer),
            Self::Float(n) if n.is_infinite() => {
                tagged(serializer, "$infinity", &(n.signum() as i64))
            }
            Self::Float(n) => n.serialize(serializer),
            Self::Text(bytes) => match str::from_utf8(bytes) {
                Ok(text) => text.serialize(serializer),
                Err(_) => tagged(serializer, "$bytes", bytes),
            },
            Self::Boolean(flag) => flag.serialize(serializer),
            Self::Table(table) => table.serialize(serializer),
        }
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_list() {
            return serializer.collect_seq(self.entries().map(|entry| &entry.value));
        }
        if self.entries().all(|entry| field_name(&entry.key).is_some()) {
            let fields = self
                .entries()
                .filter_map(|entry| Some((field_name(&entry.key)?, &entry.value)));
            return serializer.collect_map(fields);
        }
        let pairs: Vec<_> = self
            .entries()
            .map(|entry| (Data::from(&entry.key), &entry.value))
            .collect();
        tagged(serializer, "$pairs", &pairs)
    }
}

impl<'de> Deserialize<'de> for Table {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(&Json::deserialize(deserializer)?).ok_or_else(|| {
            D::Error::custom(
                "a mod's data must be a table of booleans, numbers, strings and tables",
            )
        })
    }
}

fn read_data(json: &Json) -> Option<Data> {
    match json {
        Json::Null => None,
        Json::Bool(flag) => Some(Data::Boolean(*flag)),
        Json::Number(n) => n
            .as_i64()
            .map(Data::Integer)
            .or(n.as_f64().map(Data::Float)),
        Json::String(text) => Some(Data::Text(text.as_bytes().into())),
        Json::Array(items) => {
            let numbered = items.iter().zip(1..);
            read_table(numbered.map(|(item, n)| read_entry(Key::Integer(n), item)))
        }
        Json::Object(fields) => read_object(fields),
    }
}

fn read_object(fields: &Map<String, Json>) -> Option<Data> {
    if let Some(sign) = fields.get("$infinity") {
        return Some(Data::Float(f64::INFINITY.copysign(sign.as_f64()?)));
    }
    if let Some(bytes) = fields.get("$bytes") {
        return Some(Data::Text(Vec::<u8>::deserialize(bytes).ok()?.into()));
    }
    if let Some(pairs) = fields.get("$pairs") {
        let pairs = pairs.as_array()?.iter();
        return read_table(pairs.map(|pair| read_entry(read_key(&pair[0])?, &pair[1])));
    }
    read_table(
        fields
            .iter()
            .map(|(name, value)| read_entry(Key::text(name), value)),
    )
}

fn read_key(json: &Json) -> Option<Key> {
    match read_data(json)? {
        Data::Integer(n) => Some(Key::Integer(n)),
        Data::Float(n) => Some(Key::Float(n)),
        Data::Text(bytes) => Some(Key::Text(bytes)),
        Data::Boolean(flag) => Some(Key::Boolean(flag)),
        Data::Table(_) => None,
    }
}

fn read_entry(key: Key, value: &Json) -> Option<Entry> {
    Some(Entry {
        key,
        value: read_data(value)?,
    })
}

fn read_table(entries: impl Iterator<Item = Option<Entry>>) -> Option<Data> {
    Some(Data::Table(Table::new(entries.collect::<Option<_>>()?)))
}
