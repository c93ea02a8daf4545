//! The bundled mods that change the board, in company with the others.

use serde_json::Value;

use crate::common::{Home, items, project_file, words};

struct Shaped {
    id: &'static str,
    options: &'static str,
    cells: usize,
    /// Every direction, in an order that stirs the tiles.
    round: &'static str,
}

const BOARDS: [Shaped; 5] = [
    Shaped {
        id: "hex",
        options: "",
        cells: 19,
        round: "l down-right up-right r up-left down-left",
    },
    Shaped {
        id: "cube",
        options: "",
        cells: 27,
        round: "l d in r u out",
    },
    Shaped {
        id: "shapes",
        options: "--set settings.shapes.shape=cross",
        cells: 20,
        round: "l d r u",
    },
    Shaped {
        id: "shapes",
        options: "--set settings.shapes.shape=ring",
        cells: 20,
        round: "l d r u",
    },
    Shaped {
        id: "shapes",
        options: "--set settings.shapes.shape=diamond",
        cells: 13,
        round: "l d r u",
    },
];

/// Each with settings under which it soon acts.
const COMPANY: [(&str, &str); 15] = [
    ("blitz", ""),
    ("bombs", "--set settings.bombs.percent=30"),
    ("chaos", ""),
    ("combo", ""),
    ("decay", "--set settings.decay.moves=1"),
    ("emoji", ""),
    ("evil", ""),
    ("fibonacci", ""),
    ("gravity", ""),
    ("powerups", "--set settings.powerups.hammer_at=8"),
    ("score-race", "--set settings.score-race.moves=20"),
    ("threes", ""),
    ("triples", ""),
    ("walls", "--set settings.walls.count=2"),
    ("wildcard", "--set settings.wildcard.jokers=20"),
];

fn places(result: &Value) -> impl Iterator<Item = &Value> {
    items(&result["board"]).iter().flat_map(items)
}

fn play(home: &Home, board: &Shaped, options: &str, rounds: usize) -> Value {
    let Shaped { round, .. } = board;
    let command = format!(
        r#"run --seed 3 {options} {} --moves "{rounds}({round})""#,
        board.options
    );
    home.json(&words(&command))
}

#[test]
fn every_older_mod_acts_on_every_board_in_either_order() {
    let home = Home::new();
    for board in &BOARDS {
        let id = board.id;
        let alone = play(&home, board, &format!("--mod {id}"), 8);
        for (other, options) in COMPANY {
            for mods in [
                format!("--mod {id} --mod {other}"),
                format!("--mod {other} --mod {id}"),
            ] {
                let result = play(&home, board, &format!("{mods} {options}"), 8);
                let context = format!("{mods} {}: {result}", board.options);
                let cells = places(&result).filter(|place| *place != "#").count();
                assert_eq!(cells, board.cells, "{context}");
                assert!(result["moves"].as_u64() > Some(10), "{context}");
                assert!(result["score"].as_i64() > Some(0), "{context}");
                let has_acted = ["board", "hud"].iter().any(|key| result[key] != alone[key]);
                assert_eq!(has_acted, other != "emoji", "{context}");
            }
        }
    }
}

#[test]
fn threes_leaves_room_on_every_board() {
    let home = Home::new();
    for board in &BOARDS {
        let result = play(&home, board, &format!("--mod {} --mod threes", board.id), 1);
        assert_eq!(result["over"], false, "{result}");
        let command = format!("run --mod {} --mod threes {}", board.id, board.options);
        let opening = home.json(&words(&command));
        let tiles = places(&opening).filter(|place| place.is_number()).count();
        assert_eq!(tiles, board.cells * 9 / 16, "{opening}");
    }
}

#[test]
fn the_short_mods_stay_short() {
    for (id, limit) in [("hex", 40), ("cube", 40), ("shapes", 40), ("lights", 25)] {
        let code = std::fs::read_to_string(project_file(&format!("mods/{id}/init.lua"))).unwrap();
        assert!(code.lines().count() < limit, "{id}");
    }
}
