//! Levels with a mod's symbols, and a mod's own levels.

use serde_json::json;

use crate::common::{Home, items, project_file, words};

const WITH_KEY: &str = "#######\n#@K$ .#\n#######\n";

fn home_with(symbols: &str) -> Home {
    let home = Home::new();
    home.write(
        "mods/keys/mod.toml",
        format!("game = 'sokoban'\nsymbols = '{symbols}'"),
    );
    let code = "function mod.start(game) mod.state.symbol = game:cell(3, 2).symbol end";
    home.write("mods/keys/init.lua", code);
    home
}

#[test]
fn a_symbol_is_floor_in_every_format_and_stays_in_records_and_conversions() {
    let home = home_with("K★");
    for (file, text, symbol) in [
        ("a.xsb", WITH_KEY, "K"),
        ("a.sok", "7#|#@2K$.#|7#", "K"),
        (
            "b.xsb",
            "; Star\r\n#######\r\n#@★$ .#  <- start\r\n#######\r\n",
            "★",
        ),
        (
            "a.json",
            "{\"map\": [\"#######\", \"#@K$ .#\", \"#######\"]}",
            "K",
        ),
        (
            "a.slc",
            "<a><Level><L>7#</L><L>#@K$ .#</L><L>7#</L></Level></a>",
            "K",
        ),
        ("folder/a.xsb", WITH_KEY, "K"),
    ] {
        home.write(file, text);
        let pack = file.split('/').next().unwrap();
        home.run(&["levels", pack, "--mod", "keys", "--convert", "out.xsb"])
            .ok();
        assert!(
            home.read("out.xsb").contains(&format!("#@{symbol}")),
            "{file}"
        );
        let line = format!("run --mod keys --levels {pack} --save game.json");
        let result = home.json(&words(&line));
        assert_eq!(result["state"]["keys"]["symbol"], symbol, "{file}");
        assert!(
            result["board"][1].as_str().unwrap().starts_with("#@ "),
            "{file}"
        );
        let resumed = home.run(&words("run --from game.json")).ok();
        assert!(resumed.contains(&format!("#@{symbol}")), "{file}");
    }
}

#[test]
fn without_its_mod_a_level_names_the_mod() {
    let home = home_with("Q");
    home.write("a.xsb", WITH_KEY.replace('K', "Q"));
    home.run(&words("run --levels a.xsb")).fails(
        2,
        &[
            "`Q` is not a Sokoban symbol (line 2, column 3)",
            "--mod keys",
        ],
    );
    home.write("a.xsb", WITH_KEY.replace('K', "x"));
    let typo = home.run(&words("run --levels a.xsb --mod keys"));
    assert!(
        typo.stderr.ends_with("(line 2, column 3)\n"),
        "{}",
        typo.stderr
    );
}

#[test]
fn only_a_level_with_symbols_may_have_unequal_counts() {
    let home = home_with("K");
    home.write(
        "a.xsb",
        "######\n#@K$$#\n######\n\n######\n#@ $$#\n######\n",
    );
    let listed = home.json(&words("levels a.xsb --mod keys"));
    assert_eq!(listed["levels"][0]["error"], json!(null));
    assert_eq!(listed["levels"][1]["error"], "it has 2 boxes but 0 goals");
}

#[test]
fn a_character_that_level_files_use_is_no_symbol() {
    let many: String = ('一'..).take(65).collect();
    for (symbols, why) in [
        ("K*", "cannot have `*`, which is a box on a goal"),
        ("@", "cannot have `@`, which is the player"),
        ("K D", "cannot have a space"),
        ("|", "run-length"),
        ("Ｋ", "U+FF2B"),
        (&many, "limit of 64"),
    ] {
        let ran = home_with(symbols).run(&words("run --mod keys --levels first-steps"));
        assert_ne!(ran.status, 0);
        assert!(
            ran.stderr.contains("mod.toml:2") && ran.stderr.contains(why),
            "{}",
            ran.stderr
        );
    }
}

#[test]
fn a_mods_files_of_levels_are_one_pack_that_every_command_takes() {
    let home = home_with("K");
    home.write("mods/keys/levels/10.xsb", "######\n#@K$.#\n######\n");
    home.write("mods/keys/levels/10.sol", "rR");
    home.write("mods/keys/levels/2.xsb", WITH_KEY);
    home.write("mods/keys/levels/README.txt", "Two levels.");
    assert_eq!(home.json(&words("run --mod keys"))["board"][1], "#@ $ .#");
    assert_eq!(
        home.json(&words("run --mod keys --level 2 --moves rr"))["won"],
        true
    );
    home.run(&words("run --mod keys --level 3"))
        .fails(2, &["the pack has 2 levels"]);
    let listed = home.json(&words("levels --mod keys"));
    assert_eq!(
        listed["levels"][1]["par"],
        json!({ "moves": 2, "pushes": 1 })
    );
    let solved = home.json(&words("solve --mod keys --level 1"));
    assert_eq!(solved["shortest"], true);
    home.run(&["levels"]).fails(2, &["name a pack"]);

    // In the config, a Sokoban mod does not decide which game `run` plays.
    home.write("config.toml", "mods = 'keys'");
    assert_eq!(home.json(&["run"])["game"], "2048");
    assert_eq!(home.json(&words("run --level 1"))["game"], "sokoban");
}

#[test]
fn every_level_of_the_bundled_mods_is_won_by_its_stored_solution() {
    let home = Home::new();
    for (id, count) in [("dungeon", 15), ("ice", 10)] {
        let pack =
            std::fs::read_to_string(project_file(&format!("mods/{id}/levels/{id}.xsb"))).unwrap();
        let after_labels = pack.split("Solution:\n").skip(1);
        let solutions: Vec<_> = after_labels
            .filter_map(|rest| rest.lines().next())
            .collect();
        let listed = home.json(&["levels", "--mod", id]);
        assert_eq!(
            (solutions.len(), items(&listed["levels"]).len()),
            (count, count)
        );
        for (solution, level) in solutions.iter().zip(items(&listed["levels"])) {
            let number = level["number"].to_string();
            let result = home.json(&["run", "--mod", id, "--level", &number, "--moves", solution]);
            assert_eq!(result["won"], true, "{id} {number}");
            assert_eq!(result["moves"], solution.len(), "{id} {number}");
            assert_eq!(level["par"]["moves"], solution.len(), "{id} {number}");
        }
    }
}

#[test]
fn a_symbol_outranks_a_count_and_the_letters_for_pieces() {
    let home = Home::new();
    let code = "--[[mod\ngame = 'sokoban'\nsymbols = '1PB'\n]]
    function mod.start(game)
      mod.state.found = ''
      for _, cell in ipairs(game:cells()) do mod.state.found = mod.state.found .. (cell.symbol or '') end
    end";
    home.write("m.lua", code);
    home.write(
        "a.xsb",
        "1\n\n8#\n#@1PB$.#\n8#\n\n11\n\n#####\n#@1B#\n#####\n",
    );
    let first = home.json(&words(
        "run --mod m.lua --levels a.xsb --moves 3r --save game.json",
    ));
    assert_eq!(first["state"]["m"]["found"], "1PB");
    let resumed = home.json(&words("run --from game.json --moves r"));
    assert_eq!(resumed["board"][1], "#    @*#");
    let second = home.json(&words("run --mod m.lua --levels a.xsb --level 2"));
    assert_eq!(second["state"]["m"]["found"], "1B");

    home.write("m.lua", code.replace("1PB", "1PB$"));
    let ran = home.run(&words("run --mod m.lua --levels a.xsb"));
    ran.fails(1, &["cannot have `$`"]);
}
