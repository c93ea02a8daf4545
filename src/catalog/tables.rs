//! Tables such as `[challenges.NAME]`, kept with their lines for whoever can check them.

use serde_json::Value as Json;

use crate::text::{Document, Problems};

#[derive(Clone, Debug, PartialEq)]
pub struct NamedTable {
    pub name: String,
    /// `file:line`.
    pub place: String,
    pub entries: Vec<TableEntry>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableEntry {
    pub key: String,
    pub value: Json,
    pub place: String,
}

impl NamedTable {
    /// Every `[group.NAME]` of a file, in its order.
    pub fn all_in(document: &Document, group: &str) -> Result<Vec<Self>, Problems> {
        let misshapen = || {
            let why = format!("must hold a table for each, such as [{group}.first]");
            Problems::one(document.problem(group, &why))
        };
        let given = document.root.get(group).and_then(Json::as_object);
        let mut tables = Vec::new();
        for (name, table) in given.ok_or_else(misshapen)? {
            let entry = |(key, value): (&String, &Json)| TableEntry {
                key: key.clone(),
                value: value.clone(),
                place: document.place(&format!("{group}.{name}.{key}")),
            };
            tables.push(Self {
                name: name.clone(),
                place: document.place(&format!("{group}.{name}")),
                entries: table
                    .as_object()
                    .ok_or_else(misshapen)?
                    .iter()
                    .map(entry)
                    .collect(),
            });
        }
        Ok(tables)
    }
}
