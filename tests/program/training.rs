//! `sim --train`, and its cache. How much training helps is tested by counted moves, in `app/study`.

use std::path::PathBuf;

use crate::common::{Home, files_under, project_file, words};
use crate::sim::report;

/// Each file in the cache, and its content.
fn cache_of(home: &Home) -> Vec<(PathBuf, Vec<u8>)> {
    let with_content = |path: PathBuf| (path.clone(), std::fs::read(path).unwrap());
    files_under(&home.path("cache"))
        .into_iter()
        .map(with_content)
        .collect()
}

#[test]
fn training_is_cached_and_a_damaged_cache_is_rebuilt() {
    for rules in ["--size 2", "--size 3 --mod bombs", "--mod drop"] {
        let home = Home::new();
        let flags = format!("{rules} --games 2 --max-moves 20 --seed 1 --think 0 --train 0.05");
        let first = report(&home, &flags);
        let cache = cache_of(&home);
        assert_eq!(report(&home, &flags), first, "{rules}");
        assert!(cache.len() == 1 && cache_of(&home) == cache, "{rules}");

        let (file, mut bytes) = cache[0].clone();
        *bytes.last_mut().unwrap() ^= 1;
        std::fs::write(&file, &bytes).unwrap();
        report(&home, &flags);
        assert_ne!(std::fs::read(file).unwrap(), bytes, "{rules}");
    }
}

#[test]
fn a_cache_that_cannot_be_written_is_only_a_warning() {
    let home = Home::new();
    home.write("cache", "a file in the folder's place");
    home.run(&words("sim --size 2 --games 1 --train 0.01"))
        .fails(0, &["not cached"]);
}

#[test]
fn a_network_from_release_1_is_used_as_it_is() {
    let home = Home::new();
    for file in files_under(&project_file("tests/networks/release-1")) {
        let name = file.file_name().unwrap().to_str().unwrap();
        home.write(&format!("cache/{name}"), std::fs::read(&file).unwrap());
    }
    let cache = cache_of(&home);
    let json = report(&home, "--size 2 --games 200 --seed 1 --think 0 --train 0.1");
    assert!(cache_of(&home) == cache);
    assert!(json["mean_score"].as_f64() > Some(60.0), "{json}");
}

#[test]
fn a_mod_of_looks_needs_no_training_and_another_rule_does() {
    for rules in ["--size 3", "--size 3 --mod hex", "--size 3 --mod decay"] {
        let home = Home::new();
        let train = |more: &str| {
            report(
                &home,
                &format!("{rules} {more} --games 2 --max-moves 30 --seed 1 --think 0 --train 0.05"),
            )
        };
        let plain = train("");
        let cache = cache_of(&home);
        assert_eq!(train("--mod emoji"), plain, "{rules}");
        assert!(cache_of(&home) == cache, "{rules}");
        train("--mod combo");
        assert_eq!(cache_of(&home).len(), 2, "{rules}");
    }
}

#[test]
fn any_rules_can_be_studied() {
    let home = Home::new();
    let odd = [
        "function mod.setup(rules) rules.directions = { 'left', 'up' } end",
        "mod.direction('left', { lines = function() return {} end })",
        "mod.merge_uses = { 'a' }  function mod.merge() end",
        "function mod.slide() end",
        "function mod.start(game) game:set_rules { width = 3 } end",
        "function mod.after_move(game) game:set_rules { width = 2 + game.moves % 5 } end",
        "function mod.start(game) game:ask('q', { options = { 'a', 'b' } }) end",
        "function mod.setup(rules) rules.spawn = { -3, 0, 1 << 61 } end",
        "function mod.score(game) return game.moves % 2 == 0 and math.maxinteger or math.mininteger end",
        "function mod.lose() return true end",
    ];
    let mut all_rules = vec!["--size 8".to_owned(), "--size 32x2".to_owned()];
    for (number, code) in odd.iter().enumerate() {
        home.write(&format!("m{number}.lua"), code);
        all_rules.push(format!("--mod m{number}.lua"));
    }
    let bundled = "cube shapes threes blitz powerups evil ascent town gems puzzles lights mines";
    all_rules.extend(bundled.split(' ').map(|id| format!("--mod {id}")));
    for rules in all_rules {
        let json = report(
            &home,
            &format!("{rules} --games 1 --max-moves 3 --seed 1 --think 0 --train 0.03"),
        );
        assert!(json["training_used"].is_boolean(), "{rules}");
    }
}

#[test]
fn training_that_does_not_beat_an_estimate_is_set_aside() {
    let home = Home::new();
    home.write(
        "m.lua",
        "function mod.estimate(game) return game.score end  function mod.score() return 0 end",
    );
    let flags = "--mod m.lua --size 2 --games 5 --seed 1 --think 0";
    let said = home.run(&words(&format!("sim {flags} --train 0.05"))).ok();
    assert!(said.contains("Training  not used"), "{said}");
    let trained = report(&home, &format!("{flags} --train 0.05"));
    assert_eq!(trained["training_used"], false);
    assert_eq!(trained["mean_moves"], report(&home, flags)["mean_moves"]);
}

#[test]
fn a_mod_that_fails_or_hides_the_game_stops_the_training() {
    let home = Home::new();
    home.write("boom.lua", "function mod.after_move() error('boom') end");
    home.run(&words("sim --mod boom.lua --train 600"))
        .fails(1, &["boom.lua:1"]);
    home.write("shy.lua", "function mod.imagine() return false end");
    home.run(&words("sim --mod shy.lua --train 600"))
        .fails(2, &["cannot be studied", "`imagine`"]);
    assert!(!home.path("cache").exists());
}
