//! `mods/tilewright.d.lua`, which editors read, has exactly the names that the host has.

use std::collections::BTreeSet;

use crate::common::{project_file, run_mod, words};

struct Game {
    name: &'static str,
    flags: &'static str,
    /// The word that marks a field as the other game's.
    other: &'static str,
}

const TILES: Game = Game {
    name: "2048",
    flags: "",
    other: " Sokoban",
};
const SOKOBAN: Game = Game {
    name: "sokoban",
    flags: "--levels first-steps",
    other: " 2048",
};

impl Game {
    /// The fields of one of the file's classes.
    fn declared(&self, class: &str) -> BTreeSet<String> {
        declared(class, |line| !line.contains(self.other))
    }

    fn stderr_of(&self, code: &str) -> String {
        let code = format!("--[[mod\ngame = '{}'\n]]{code}", self.name);
        run_mod(&code, &words(&format!("{} --moves lurd", self.flags))).stderr
    }

    /// The host lists the names that it knows when `code` uses one that it does not.
    fn known(&self, code: &str) -> BTreeSet<String> {
        let stderr = self.stderr_of(code);
        let (_, list) = stderr.split_once("the choices are ").expect(&stderr);
        list.split([' ', '\n'])
            .take_while(|word| word.starts_with(char::is_lowercase))
            .map(|word| word.trim_end_matches(',').to_owned())
            .collect()
    }
}

fn declared(class: &str, counts: impl Fn(&str) -> bool) -> BTreeSet<String> {
    let file = std::fs::read_to_string(project_file("mods/tilewright.d.lua")).unwrap();
    let heading = format!("---@class {class}");
    let block = file
        .split("\n\n")
        .find(|block| block.lines().any(|line| line == heading));
    block
        .expect(class)
        .lines()
        .filter(|line| counts(line))
        .filter_map(|line| line.strip_prefix("---@field ")?.split([' ', '?']).next())
        .map(String::from)
        .collect()
}

#[test]
fn what_both_games_have_is_declared() {
    for game in [TILES, SOKOBAN] {
        for (class, code) in [
            ("Game", "function mod.start(game) return game.qqq end"),
            (
                "Move",
                "function mod.after_move(_, move) return move.qqq end",
            ),
            ("ActionOptions", "mod.action('a', { qqq = 1 })"),
            ("HudItem", "function mod.hud() return { { qqq = 1 } } end"),
            (
                "Effect",
                "function mod.start(game) game:effect('burst', { qqq = 1 }) end",
            ),
            (
                "Question",
                "function mod.start(game) game:ask('a', { qqq = 1 }) end",
            ),
            (
                "Option",
                "function mod.start(game) game:ask('a', { options = { { qqq = 1 } } }) end",
            ),
        ] {
            assert_eq!(game.known(code), game.declared(class), "{}", game.name);
        }
        let mut names = game.known("function mod.qqq() end");
        let given = game.stderr_of("for name in pairs(mod) do print(name) end");
        names.extend(given.lines().map(String::from));
        let declared = game.declared("Mod");
        assert!(names.is_subset(&declared), "{}", game.name);
        // The rest hold data, so they are neither hooks nor given.
        for field in declared.difference(&names) {
            let stderr = game.stderr_of(&format!("mod.{field}x = {{}}"));
            assert!(
                stderr.contains(&format!("did you mean `{field}`")),
                "{stderr}"
            );
        }
    }
}

#[test]
fn what_only_2048_has_is_declared() {
    for (class, code) in [
        ("Rules", "function mod.setup(rules) rules.qqq = 1 end"),
        ("Look", "function mod.look() return { qqq = 1 } end"),
        (
            "RuleChanges",
            "function mod.start(game) game:set_rules { qqq = 1 } end",
        ),
        ("DirectionOptions", "mod.direction('in', { qqq = 1 })"),
        ("NewTile", "function mod.spawn() return { { qqq = 1 } } end"),
    ] {
        assert_eq!(TILES.known(code), declared(class, |_| true));
    }
}
