//! A setting that a mod's manifest declares, and the values that it accepts.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use crate::engine::record::Setting;
use crate::fields;
use crate::schema::{Key, Values, described, table_with_any};
use crate::text::suggest;

const NUMBER: Values = Values::Other(|| json!({ "type": "number" }));

pub(super) const KEYS: [Key; 7] = [
    Key::new(
        "default",
        Values::Other(any_value),
        "Its usual value, which also gives its type.",
    ),
    Key::new("label", Values::Text, "What its control is called."),
    Key::new("min", NUMBER, "The least that a number may be."),
    Key::new("max", NUMBER, "The most that a number may be."),
    Key::new(
        "choices",
        Values::Other(|| json!({ "type": "array", "items": any_value() })),
        "The only values that it takes.",
    ),
    Key::new(
        "names",
        Values::Other(|| table_with_any(&Values::Text.schema())),
        "What players call some of its values, such as { 0 = \"none\" }.",
    ),
    Key::new("description", Values::Text, "A line under its control."),
];

fn any_value() -> Json {
    json!({ "type": ["boolean", "number", "string"] })
}
/// Stepping stops here when a setting has no bounds, well within the whole numbers that an `f64` holds.
const FARTHEST_STEP: f64 = 1e15;

#[derive(Clone, Debug, PartialEq)]
pub struct SettingSpec {
    pub name: String,
    /// What its control is called.
    pub label: String,
    pub default: Setting,
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub choices: Vec<Setting>,
    /// What players call some of its values, by the value as text.
    pub names: BTreeMap<String, String>,
    pub description: String,
}

/// What is wrong with a setting's table.
pub(super) struct Mistake {
    /// Dotted, from the top of the manifest.
    pub key: String,
    /// It reads on from the key.
    pub why: String,
}

impl SettingSpec {
    /// Reads `[settings.NAME]`. A key among `top_keys` has slipped below the table's heading.
    pub(super) fn read(name: &str, table: &Json, top_keys: &[Key]) -> Result<Self, Mistake> {
        let mistake_in = |key: &str, why: String| Mistake {
            key: format!("settings.{name}.{key}"),
            why,
        };
        let text = |key: &str, absent: &str| match table.get(key).map(fields::text) {
            None => Ok(absent.to_owned()),
            Some(Ok(text)) => Ok(text.to_owned()),
            Some(Err(why)) => Err(mistake_in(key, why)),
        };
        let bound = |key: &str| {
            let number = table.get(key).map(fields::number).transpose();
            number.map_err(|why| mistake_in(key, why))
        };

        for (key, _) in table.as_object().into_iter().flatten() {
            check_key(key, top_keys).map_err(|why| mistake_in(key, why))?;
        }
        let Ok(default) = serde_json::from_value(table["default"].clone()) else {
            return Err(Mistake {
                key: format!("settings.{name}"),
                why: format!(
                    "needs a table [settings.{name}] whose `default` is a number, a boolean or text"
                ),
            });
        };
        let mut spec = Self {
            name: name.to_owned(),
            default,
            description: text("description", "")?,
            label: text("label", name)?.replace('_', " "),
            min: bound("min")?,
            max: bound("max")?,
            choices: Vec::new(),
            names: BTreeMap::new(),
        };
        if let Some(names) = table.get("names") {
            let wanted = r#"a table such as { 0 = "none" }"#;
            spec.names = serde_json::from_value(names.clone())
                .map_err(|_| mistake_in("names", fields::mismatch(wanted, names)))?;
        }
        if let Some(choices) = table.get("choices") {
            spec.choices = spec
                .accept_all(choices)
                .map_err(|why| mistake_in("choices", why))?;
        }
        spec.accept(&table["default"])
            .map_err(|why| mistake_in("default", why))?;
        Ok(spec)
    }

    fn accept_all(&self, list: &Json) -> Result<Vec<Setting>, String> {
        let Some(values) = list.as_array() else {
            return Err(fields::mismatch("a list", list));
        };
        values.iter().map(|value| self.accept(value)).collect()
    }

    /// A value as players read it.
    pub fn shown(&self, value: &Setting) -> String {
        match (self.names.get(&value.to_string()), value) {
            (Some(name), _) => name.clone(),
            (None, Setting::Boolean(true)) => "on".into(),
            (None, Setting::Boolean(false)) => "off".into(),
            (None, _) => value.to_string(),
        }
    }

    /// A warning for a setting that is valid, but hardly what its author meant.
    pub(super) fn doubt(&self) -> Option<String> {
        let has_bounds = self.min.is_some() || self.max.is_some();
        (has_bounds && matches!(self.default, Setting::Text(_))).then(|| {
            format!(
                "`settings.{}` has a `min` or a `max`, but the quotes around its `default` make it text",
                self.name
            )
        })
    }

    /// A player's value as this setting's type. The error reads on from the setting's name.
    pub fn accept(&self, value: &Json) -> Result<Setting, String> {
        let setting = match &self.default {
            Setting::Boolean(_) => Setting::Boolean(fields::flag(value)?),
            Setting::Integer(_) => Setting::Integer(fields::whole(value)?),
            Setting::Float(_) => Setting::Float(fields::number(value)?),
            Setting::Text(_) => Setting::Text(fields::text_or_number(value)?),
        };
        if !self.choices.is_empty() {
            return self.choice_like(&setting).cloned().ok_or_else(|| {
                let names: Vec<String> = self.choices.iter().map(Setting::to_string).collect();
                fields::mismatch(&format!("one of {}", names.join(", ")), value)
            });
        }
        if matches!(setting, Setting::Integer(_) | Setting::Float(_)) {
            self.check_range(value)?;
        }
        Ok(setting)
    }

    /// What [`Self::accept`] takes, for editors.
    pub fn schema(&self) -> Json {
        let kind = match self.default {
            Setting::Boolean(_) => "boolean",
            Setting::Integer(_) => "integer",
            Setting::Float(_) => "number",
            Setting::Text(_) => "string",
        };
        let mut schema = json!({ "type": kind, "default": self.default });
        if !self.choices.is_empty() {
            schema["enum"] = json!(self.choices);
        }
        for (name, bound) in [("minimum", self.min), ("maximum", self.max)] {
            if let Some(bound) = bound {
                schema[name] = bound.into();
            }
        }
        described(schema, &self.description)
    }

    /// The value `by` places from `value`, among the choices or else among round numbers.
    pub fn stepped(&self, value: &Setting, by: i32) -> Setting {
        if let Some(at) = self.choices.iter().position(|choice| choice == value) {
            let next = (at as i32 + by).rem_euclid(self.choices.len() as i32);
            return self.choices[next as usize].clone();
        }
        match *value {
            Setting::Integer(number) => {
                Setting::Integer(self.next_round(number as f64, by, 1.0) as i64)
            }
            Setting::Float(number) => {
                let is_share = self.max.is_some_and(|max| max <= 1.0);
                let finest = if is_share { 0.05 } else { 0.1 };
                Setting::Float(self.next_round(number, by, finest))
            }
            Setting::Boolean(_) | Setting::Text(_) => value.clone(),
        }
    }

    /// A step changes the second digit, so that any range is quick to cross.
    fn next_round(&self, number: f64, by: i32, finest: f64) -> f64 {
        let by = f64::from(by);
        // Measured just past the number, so that 100 steps up to 110 but down to 99.
        let magnitude = (number + by * finest / 2.0).abs().log10().floor();
        let step = 10_f64.powf(magnitude - 1.0).max(finest);
        let next = ((number / step).round() + by) * step;
        let in_hundredths = (next * 100.0).round() / 100.0;
        in_hundredths
            .max(self.min.unwrap_or(-FARTHEST_STEP))
            .min(self.max.unwrap_or(FARTHEST_STEP))
    }

    /// The choice that is `setting`, or else one that differs from it only in case.
    fn choice_like(&self, setting: &Setting) -> Option<&Setting> {
        let spelling = |setting: &Setting| setting.to_string().to_lowercase();
        let exact = self.choices.iter().find(|choice| *choice == setting);
        exact.or_else(|| {
            self.choices
                .iter()
                .find(|choice| spelling(choice) == spelling(setting))
        })
    }

    fn check_range(&self, value: &Json) -> Result<(), String> {
        let number = fields::number(value)?;
        let wanted = match (self.min, self.max) {
            (Some(min), Some(max)) if number < min || number > max => format!("{min} to {max}"),
            (Some(min), None) if number < min => format!("at least {min}"),
            (None, Some(max)) if number > max => format!("at most {max}"),
            _ => return Ok(()),
        };
        Err(fields::mismatch(&wanted, value))
    }
}

fn check_key(key: &str, top_keys: &[Key]) -> Result<(), String> {
    if Key::find(&KEYS, key).is_some() {
        Ok(())
    } else if Key::find(top_keys, key).is_some() {
        Err("is a top-level key: move it above the first [table]".into())
    } else {
        Err(format!(
            "is not a setting's key; {}",
            suggest(key, Key::names(&KEYS))
        ))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn steps_grow_with_the_number_stop_at_its_bounds_and_go_round_the_choices() {
        let cases = [
            (json!({ "default": 100 }), 1, json!(110)),
            (json!({ "default": 100 }), -1, json!(99)),
            (json!({ "default": 100, "max": 104 }), 1, json!(104)),
            (json!({ "default": 0.1, "max": 1 }), 1, json!(0.15)),
            (
                json!({ "default": "a", "choices": ["a", "b", "c"] }),
                -1,
                json!("c"),
            ),
        ];
        for (table, by, wanted) in cases {
            let spec = SettingSpec::read("x", &table, &[]).ok().unwrap();
            assert_eq!(json!(spec.stepped(&spec.default, by)), wanted, "{table}");
        }
    }
}
