//! What goes from one installation or platform to another: exports, links and records.

use serde_json::json;

use crate::common::{Home, assert_has, corpus_lines, files_under, items};

const RECORD: &str = "saves/2048-aa/1798190000-1f2e3d4c.json";

fn export(home: &Home) -> String {
    let zip = home.path("all.zip").display().to_string();
    home.run(&["export", &zip]).ok();
    zip
}

fn save_game(home: &Home, moves: &str) {
    let record = home.path(RECORD).display().to_string();
    home.run(&["run", "--seed", "7", "--moves", moves, "--save", &record])
        .ok();
    home.write("saves/2048-aa/current", "1798190000-1f2e3d4c\n");
    home.write("saves/2048-aa/scores.json", moves);
}

#[test]
fn an_export_has_the_users_files_and_no_others() {
    let from = Home::new();
    save_game(&from, "dr");
    let kept = [
        "mods/a/1/2/3/4/5/6/7/b.lua",
        "mods/a/door.lock",
        "mods/c.lua",
        "themes/é.toml",
        "levels/a.xsb",
        "draft.json",
        "config.toml",
    ];
    let left = [
        "cache/a.network",
        "saves/2048-aa/scores.lock",
        "mods/a/.git/HEAD",
        "notes.txt",
    ];
    for name in kept.iter().chain(&left) {
        from.write(name, format!("# {name}"));
    }
    let to = Home::new();
    assert_eq!(
        to.run(&["import", &export(&from)]).ok().trim(),
        "Imported 10 files"
    );
    for name in kept.into_iter().chain([RECORD]) {
        assert_eq!(to.read(name), from.read(name));
    }
    assert!(!to.path(left[0]).exists() && !to.path(left[2]).exists() && !to.path(left[3]).exists());
}

#[cfg(unix)]
#[test]
fn an_export_follows_links_but_not_round_a_loop() {
    let from = Home::new();
    from.write("mods/a/init.lua", "-- a");
    from.write("elsewhere/b.lua", "-- b");
    for (link, target) in [
        ("mods/a/lib", "elsewhere"),
        ("mods/a/up", "mods"),
        ("elsewhere/back", "mods/a"),
    ] {
        std::os::unix::fs::symlink(from.path(target), from.path(link)).unwrap();
    }
    let to = Home::new();
    to.run(&["import", &export(&from)]).ok();
    assert_eq!(
        files_under(&to.path("mods")),
        [to.path("mods/a/init.lua"), to.path("mods/a/lib/b.lua")]
    );
}

#[test]
fn an_import_loses_nothing_and_a_second_changes_nothing() {
    let (from, to) = (Home::new(), Home::new());
    for (home, moves) in [(&from, "dr"), (&to, "dru")] {
        save_game(home, moves);
        for name in [
            "config.toml",
            "mods/a/init.lua",
            "draft.json",
            "replaced-levels.xsb",
        ] {
            home.write(name, format!("# {moves}."));
        }
    }
    let own_record = to.read(RECORD);
    let zip = export(&from);
    to.run(&["import", &zip]).ok();
    assert_eq!(to.read(RECORD), own_record);
    let current = to.read("saves/2048-aa/current");
    assert_eq!(
        to.read(&format!("saves/2048-aa/{}.json", current.trim())),
        from.read(RECORD)
    );
    for (name, content) in [
        ("saves/2048-aa/scores.json", "dru"),
        ("saves/2048-aa/scores.2.json", "dr"),
        ("config.toml", "# dr."),
        ("config.toml~", "# dru."),
        ("mods/a/init.lua", "# dr."),
        ("mods/a~/init.lua", "# dru."),
        ("draft.json", "# dru."),
        ("replaced-levels.xsb", "# dru.\n# dr."),
    ] {
        assert_eq!(to.read(name), content, "{name}");
    }
    let after_first = files_under(&to.path(""));
    to.run(&["import", &zip]).ok();
    assert_eq!(files_under(&to.path("")), after_first);
}

#[test]
fn an_export_may_have_been_unpacked_or_packed_again() {
    let from = Home::new();
    save_game(&from, "dr");
    let mut zip = zip::ZipArchive::new(std::fs::File::open(export(&from)).unwrap()).unwrap();
    zip.extract(from.path("unpacked")).unwrap();
    let mut again = zip::ZipWriter::new(std::fs::File::create(from.path("again.zip")).unwrap());
    for index in 0..zip.len() {
        let file = zip.by_index(index).unwrap();
        let name = format!("my export/{}", file.name().unwrap());
        again.raw_copy_file_rename(file, name).unwrap();
    }
    again.finish().unwrap();
    for name in ["unpacked", "again.zip"] {
        let to = Home::new();
        to.run(&["import", from.path(name).to_str().unwrap()]).ok();
        assert_eq!(to.read(RECORD), from.read(RECORD), "{name}");
    }
}

#[test]
fn a_damaged_export_is_named_and_changes_nothing() {
    let from = Home::new();
    save_game(&from, "dr");
    let bytes = std::fs::read(export(&from)).unwrap();
    let to = Home::new();
    let cut = from.write("cut.zip", &bytes[..bytes.len() / 2]);
    to.run(&["import", cut.to_str().unwrap()])
        .fails(2, &["cut.zip", "damaged or cut off"]);
    assert!(!to.path("saves").exists());
}

#[test]
fn a_link_carries_a_mod_unless_it_is_too_large() {
    let home = Home::new();
    home.write("mods/mine/init.lua", "function mod.score() return 1 end");
    let link = home
        .run(&["mod", "link", "mine", "--page", "https://example.org/play/"])
        .ok();
    assert!(
        link.starts_with("https://example.org/play/#mod=1") && link.len() < 200,
        "{link}"
    );
    home.write("mods/mine/big.png", vec![0; 5 << 20]);
    home.run(&["mod", "link", "mine"])
        .fails(2, &["too large for a link", "zip"]);
    home.run(&["mod", "link", "mien"])
        .fails(2, &["did you mean `mine`"]);
}

#[test]
fn no_link_is_made_that_its_reader_would_refuse() {
    let home = Home::new();
    home.write("mods/mine/init.lua", "function mod.score() return 1 end");
    home.write(&format!("mods/mine/{0}/{0}.lua", "a".repeat(130)), "");
    home.run(&["mod", "link", "mine"])
        .fails(2, &["cannot share `mine`", "limit of 255 bytes"]);
}

#[test]
fn a_game_of_each_bundled_mod_that_the_browser_played_comes_out_the_same() {
    let home = Home::new();
    let games = corpus_lines("every-mod.jsonl");
    for bundled in items(&home.json(&["mod", "list"])["mods"]) {
        let game = games
            .iter()
            .find(|game| game["mod"] == bundled["id"])
            .expect("a game of each mod");
        let (code, moves) = (
            game["code"].as_str().unwrap(),
            game["moves"].as_str().unwrap(),
        );
        assert_has(
            &home.json(&["run", "--code", code, "--moves", moves]),
            &game["answer"],
            code,
        );
    }
}

#[test]
fn mathematical_functions_are_correctly_rounded() {
    // Each is one that glibc rounds the other way.
    let code = "mod.state.all = { math.sin(653), math.cos(200), math.tan(107), math.exp(5.66), math.log(11, 10), 1335 ^ 1.5 }";
    let home = Home::new();
    home.write("m.lua", code);
    let exact = [
        -0.4361105026479622,
        0.48718767500700594,
        0.18801951926685143,
        287.1486425560543,
        1.0413926851582251,
        48777.76517020845,
    ];
    assert_eq!(
        home.json(&["run", "--mod", "m.lua"])["state"]["m"]["all"],
        json!(exact)
    );
}

#[test]
fn a_logarithm_to_base_two_is_exact_and_has_luas_errors() {
    let home = Home::new();
    home.write(
        "m.lua",
        "for n = 1, 62 do assert(math.log(1 << n, 2) == n) end\nmath.log(nil, 2)",
    );
    home.run(&["run", "--mod", "m.lua"])
        .fails(1, &["m.lua:2: bad argument #1 to 'log'"]);
}
