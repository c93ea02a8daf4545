//! What tells one set of rules from another, for the name of its folder of saves.

use serde_json::{Value as Json, json};

use super::setup::{Setup, SpawnChance};

impl Setup {
    /// A hash of this text names the folder, so any change to a key, to the order of the keys or
    /// to the form of a value hides players' games from them.
    pub fn identity(&self) -> Json {
        // There is no `..`, so a new rule does not compile until it is listed here. Append it to
        // the object only when it differs from its default, as `grid` is below. A title is no rule.
        let Self {
            width,
            height,
            goal,
            start_tiles,
            spawn_count,
            spawn,
            merge_count,
            slide_distance,
            keep_playing,
            undo,
            tick_ms,
            grid,
            map,
            directions,
            title: _,
            best,
            game,
            level,
        } = self;
        let spawn: Vec<Json> = spawn.iter().map(chance_identity).collect();
        let mut identity = json!({
            "width": width,
            "height": height,
            "goal": goal,
            "start_tiles": start_tiles,
            "spawn_count": spawn_count,
            "spawn": spawn,
            "merge_count": merge_count,
            "slide_distance": slide_distance,
            "keep_playing": keep_playing,
            "undo": undo,
            "tick_ms": tick_ms,
        });
        let usual = Self::default();
        if *grid != usual.grid {
            identity["grid"] = json!(grid);
        }
        if let Some(map) = map {
            identity["map"] = json!(map);
        }
        if let Some(directions) = directions {
            identity["directions"] = json!(directions);
        }
        if *best != usual.best {
            identity["best"] = json!(best);
        }
        if let Some(game) = game {
            identity["game"] = json!(game);
        }
        if let Some(level) = level {
            identity["level"] = json!(level.key);
        }
        identity
    }
}

fn chance_identity(chance: &SpawnChance) -> Json {
    let SpawnChance {
        value,
        weight,
        kind,
    } = chance;
    let mut identity = json!({ "value": value, "weight": weight });
    if let Some(kind) = kind {
        identity["kind"] = json!(kind);
    }
    identity
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::fingerprint;

    /// The hash in the folder's name, for a game without mods.
    fn hash_with(rules: Json) -> String {
        let mut setup = Setup::default();
        for (rule, value) in rules.as_object().unwrap() {
            setup.set(rule, value).unwrap();
        }
        let text = json!([setup.identity()]).to_string();
        format!("{:016x}", fingerprint(text.as_bytes()))
    }

    #[test]
    fn rules_keep_the_folders_that_release_1_gave_them() {
        assert_eq!(hash_with(json!({})), "51e49f4f6f6a7135");
        assert_eq!(
            hash_with(json!({ "width": 5, "height": 3 })),
            "2ffbd5a1dfeafdcd"
        );
        let every_other_rule = json!({
            "goal": 512,
            "start_tiles": 3,
            "spawn_count": 2,
            "spawn": [3, { "value": -6, "weight": 0.25 }],
            "merge_count": 3,
            "slide_distance": 1,
            "keep_playing": false,
            "undo": false,
            "tick_ms": 500,
        });
        assert_eq!(hash_with(every_other_rule), "6b6d588faf7a7dae");
    }

    #[test]
    fn a_kind_is_written_only_for_a_spawn_that_has_one() {
        let mut setup = Setup::default();
        setup.set("spawn", &json!([2, { "kind": "wall" }])).unwrap();
        assert_eq!(
            setup.identity()["spawn"].to_string(),
            r#"[{"value":2,"weight":1.0},{"value":0,"weight":1.0,"kind":"wall"}]"#
        );
    }
}
