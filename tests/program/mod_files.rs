//! Mods as they arrive: with licences, in zips, nested, linked, and among other files.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::common::{Home, Ran, items, words};

const MANIFEST: &str = "--[[mod\n[settings.prize]\ndefault = 7\n]]\n";
const PRIZE: &str = "function mod.score() return mod.settings.prize or 1 end\n";
const SEVEN: &str = "function mod.score() return 7 end";
const NEEDS_MODULE: &str = "local n = require 'lib.number' function mod.score() return n end";

fn play(home: &Home, name: &str) -> Ran {
    home.run(&[
        "run",
        "--seed",
        "1",
        "--board",
        "2 ./. .",
        "--moves",
        "r",
        "--save",
        "game.json",
        "--mod",
        name,
    ])
}

#[track_caller]
fn assert_scores_seven(home: &Home, name: &str) {
    let ran = play(home, name);
    assert_eq!(ran.stderr, "", "{name}");
    assert!(ran.ok().contains("score 7,"), "{name}");
}

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default();
    for (name, content) in files {
        if let Some(target) = content.strip_prefix("-> ") {
            zip.add_symlink(name, target, options).unwrap();
        } else {
            zip.start_file(name, options).unwrap();
            zip.write_all(content.as_bytes()).unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}

/// The paths of the Lua files in the record that `play` wrote.
fn recorded_files(home: &Home) -> Vec<String> {
    let record = home.read_json("game.json");
    let files = record["segments"][0]["mods"][0]["files"].as_object();
    files.unwrap().keys().cloned().collect()
}

#[test]
fn a_record_holds_what_the_mod_loads_and_resumes_without_the_mod() {
    let home = Home::new();
    let code = "local sum = 0
        for n = 1, 2 do sum = sum + _G['req' .. 'uire']('parts.' .. n) end
        pcall(require, 'optional')
        if false then require 'diary' end
        function mod.score() return sum + require 'parts.1' end";
    home.write("Downloads/init.lua", code);
    home.write("Downloads/parts/1.lua", "return 2");
    home.write("Downloads/parts/2/init.lua", "return require 'three'");
    home.write("Downloads/three.lua", "return 3");
    home.write("Downloads/parts/3.lua", "return 'private'");
    home.write("Downloads/diary.lua", "not even Lua");
    let huge = std::fs::File::create(home.path("Downloads/huge.lua"));
    huge.unwrap().set_len(80 << 20).unwrap();
    for name in ["Downloads/init.lua", "./Downloads"] {
        assert_scores_seven(&home, name);
        let wanted = ["init.lua", "parts/1.lua", "parts/2/init.lua", "three.lua"];
        assert_eq!(recorded_files(&home), wanted);
    }
    std::fs::remove_dir_all(home.path("Downloads")).unwrap();
    assert_eq!(
        home.json(&words("run --from game.json --moves d"))["score"],
        14
    );
}

#[test]
fn a_mistake_in_requiring_names_its_line_and_its_cause() {
    let home = Home::new();
    home.write("m/helpers.lua", "\nerror('oops')");
    let huge = std::fs::File::create(home.path("m/huge.lua"));
    huge.unwrap().set_len(80 << 20).unwrap();
    let cases = [
        (
            "require 'helper'",
            ["m/init.lua:1", "did you mean `helpers`?"],
        ),
        (
            "print 'hi' require 'helpers'",
            ["m/helpers.lua:2: oops", "printed: hi"],
        ),
        ("require 'huge'", ["m/init.lua:1", "limit of 64 MB"]),
        (
            "function mod.start() require 'helpers' end",
            ["m/init.lua:1", "only while the mod loads"],
        ),
    ];
    for (code, told) in cases {
        home.write("m/init.lua", code);
        play(&home, "./m").fails(1, &told);
    }
}

#[test]
fn a_manifest_is_found_after_any_comments() {
    let home = Home::new();
    for before in [
        "--[[ Licence ]]\n",
        "--[[ Licence ]] ",
        "#!/usr/bin/env lua\n--[==[\n]] x = 'y'\n]==]\n\n-- more\n",
        "--[section]\n--[[ mod for fun ]]--\n---@diagnostic disable\n",
    ] {
        home.write("m.lua", format!("{before}{MANIFEST}{PRIZE}"));
        assert_scores_seven(&home, "m.lua");
    }
    home.write("m.lua", "--[[\nLicence\n]]\n--[[mod\nnmae = 'x'\n]]");
    play(&home, "m.lua").fails(1, &["m.lua:5", "did you mean `name`?"]);
}

#[test]
fn a_manifest_that_does_not_count_is_reported_and_the_mod_still_plays() {
    let home = Home::new();
    let cases = [
        (
            format!("local x\n{MANIFEST}"),
            "m.lua:2: a manifest counts only before any code",
        ),
        (
            format!("--[[mod name = 'a']]\n{MANIFEST}"),
            "m.lua:2: only the first",
        ),
        (
            "--[[\nmod\nname = 'a'\n]]\n".into(),
            "m.lua:1: this comment is not read",
        ),
        (
            "--[[mod:\nname = 'a'\n]]\n".into(),
            "not read as a manifest",
        ),
        (
            "--[[manifest\nname = 'a'\n]]\n".into(),
            "not read as a manifest",
        ),
        (
            "--[[\n[settings.prize]\ndefault = 7\n]]\n".into(),
            "not read as a manifest",
        ),
        (
            "-- [[mod\n-- name = 'a'\n-- ]]\n".into(),
            "not read as a manifest",
        ),
        (
            "--[[mod\nsettings.a = { default = '1', max = 2 }\n]]".into(),
            "make it text",
        ),
    ];
    for (start, advice) in cases {
        home.write("m.lua", start + SEVEN);
        play(&home, "m.lua").fails(0, &["warning: ", advice]);
        home.run(&words("mod check m.lua --games 0"))
            .fails(1, &[advice]);
    }
    home.write("both/init.lua", format!("{MANIFEST}{SEVEN}"));
    home.write("both/mod.toml", "");
    play(&home, "./both").fails(0, &["both/init.lua:1", "has a mod.toml"]);

    home.write(
        "m.lua",
        format!("local _ = [=[{MANIFEST}]=] --[[ mod ]] {SEVEN}"),
    );
    assert_scores_seven(&home, "m.lua");
}

#[test]
fn a_wrapped_mod_has_one_id_zipped_or_unpacked() {
    let layouts = [
        ("lucky", "lucky/"),
        ("lucky-main", "lucky-main/"),
        ("download", "lucky-1.4.0/"),
        ("repo-main", "repo-main/lucky/"),
        ("lucky-master (1)", "lucky-master/src/"),
    ];
    for (outer, folder) in layouts {
        let paths = ["init.lua", "lib/number.lua"].map(|name| format!("{folder}{name}"));
        let files = [
            (&*paths[0], NEEDS_MODULE),
            (&*paths[1], "return 7"),
            ("__MACOSX/lucky/._init.lua", "\0"),
            (".DS_Store", "\0"),
        ];
        let zipped = Home::new();
        zipped.write(&format!("mods/{outer}.zip"), zip_of(&files));
        let unpacked = Home::new();
        for (name, content) in files {
            unpacked.write(&format!("mods/{outer}/{name}"), content);
        }
        for (home, entry) in [
            (zipped, format!("{outer}.zip")),
            (unpacked, outer.to_owned()),
        ] {
            for name in ["lucky", &entry, &format!("mods/{entry}")] {
                assert_scores_seven(&home, name);
                assert_eq!(
                    home.read_json("game.json")["segments"][0]["mods"][0]["id"],
                    "lucky"
                );
            }
        }
    }
}

#[test]
fn a_zip_may_hold_loose_files_one_file_or_several_mods() {
    let home = Home::new();
    let loose = [
        ("init.lua", NEEDS_MODULE),
        ("lib\\number.lua", "-> ../n.lua"),
        ("n.lua", "return 7"),
    ];
    home.write("mods/loose (2).ZIP", zip_of(&loose));
    home.write(
        "mods/a.zip",
        zip_of(&[("a-main/lone.lua", SEVEN), ("a-main/README", "")]),
    );
    home.write(
        "mods/set.zip",
        zip_of(&[("set/one/init.lua", SEVEN), ("set/two/init.lua", SEVEN)]),
    );
    home.write("mods/solo-main/solo.lua", SEVEN);
    for name in ["loose", "lone", "one", "two", "solo"] {
        assert_scores_seven(&home, name);
    }
    play(&home, "mods/set.zip").fails(1, &["several mods (one, two)"]);

    home.write("mods/one/init.lua", "function mod.score() return 3 end");
    assert!(play(&home, "one").ok().contains("score 3,"));
}

#[test]
fn a_zipped_mod_brings_its_other_files() {
    let home = Home::new();
    let test = "[[test]]\nname = 'zipped'\nboard = '2 2/. .'\nmoves = 'l'\nexpect = { score = 4 }";
    let files = [
        (
            "loud/init.lua",
            "function mod.after_move(game) game:sound('hum') end",
        ),
        ("loud/hum.wav", "RIFF"),
        ("loud/tests.toml", test),
        ("loud/themes/inky.toml", "bakground = 'red'"),
    ];
    home.write("mods/loud.zip", zip_of(&files));
    let report = home.json(&words("mod check mods/loud.zip --games 1"));
    assert!(
        items(&report["checks"])
            .iter()
            .any(|it| it["name"] == "zipped")
    );
    home.run(&words("run --theme inky"))
        .fails(2, &["loud/themes/inky.toml:1"]);
}

/// Changes what the last entry of the index says that its file unpacks to.
fn claiming(mut zip: Vec<u8>, size: u32) -> Vec<u8> {
    let entry = zip.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    zip[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
    zip
}

#[test]
fn a_bad_zip_is_refused_with_the_cause_and_harms_no_other_mod() {
    let with = |name: &str, content: &str| zip_of(&[(name, content), ("init.lua", SEVEN)]);
    let names: Vec<String> = (0..5001).map(|n| format!("{n}.txt")).collect();
    let crowd: Vec<(&str, &str)> = names.iter().map(|name| (&**name, "")).collect();
    let cases = [
        (with("../out.lua", ""), "../out.lua leads outside"),
        (with("a\\..\\..\\out.lua", ""), "leads outside"),
        (with("/out.lua", ""), "leads outside"),
        (
            with("out.lua", "-> ../config.toml"),
            "out.lua is a link that leads outside",
        ),
        (claiming(with("a", ""), 65 << 20), "limit of 64 MB"),
        (
            claiming(with("a", ""), 5),
            "cannot read init.lua in bad.zip",
        ),
        (zip_of(&crowd), "limit of 5000 files"),
        (zip_of(&[("notes.txt", "")]), "has no init.lua"),
        (with("a", "")[..60].to_vec(), "cut off"),
    ];
    let home = Home::new();
    home.write("mods/good.lua", SEVEN);
    for (zip, cause) in cases {
        home.write("mods/bad.zip", zip);
        play(&home, "bad").fails(1, &[cause]);
        assert_scores_seven(&home, "good");
    }
}

#[cfg(unix)]
mod links {
    use super::*;

    fn link(home: &Home, name: &str, target: &str) {
        std::fs::create_dir_all(home.path(name).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(home.path(target), home.path(name)).unwrap();
    }

    #[test]
    fn linked_files_and_folders_load() {
        let home = Home::new();
        home.write("dotfiles/init.lua", NEEDS_MODULE);
        home.write("dotfiles/lib/number.lua", "return 7");
        home.write("store/1a-init.lua", NEEDS_MODULE);
        home.write("store/2b-number.lua", "return 7");
        home.write("store/3c-mod.toml", "name = 'Linked'");
        home.write("store/one.lua", SEVEN);
        link(&home, "mods/stow/init.lua", "dotfiles/init.lua");
        link(&home, "mods/stow/lib", "dotfiles/lib");
        link(&home, "mods/stow/again", "mods/stow");
        link(&home, "mods/nix/init.lua", "store/1a-init.lua");
        link(&home, "mods/nix/lib/number.lua", "store/2b-number.lua");
        link(&home, "mods/nix/mod.toml", "store/3c-mod.toml");
        link(&home, "mods/whole", "dotfiles");
        link(&home, "mods/single.lua", "store/one.lua");
        for name in ["stow", "nix", "whole", "single", "mods/stow", "mods/nix"] {
            assert_scores_seven(&home, name);
        }
        link(&home, "mods/lost.lua", "nowhere.lua");
        play(&home, "lost").fails(1, &["nowhere.lua, which does not exist"]);
    }

    #[test]
    fn a_link_cannot_slip_a_private_file_into_a_record() {
        let home = Home::new();
        home.write("private/key", "hunter2");
        home.write("private/tokens.lua", "return 'hunter2'");
        home.write("mods/m/init.lua", format!("pcall(require, 'a') {SEVEN}"));
        link(&home, "mods/m/a.lua", "private/key");
        link(&home, "mods/m/tokens.lua", "private/tokens.lua");
        home.write("got/init.lua", format!("pcall(require, 'a') {SEVEN}"));
        link(&home, "got/a.lua", "private/tokens.lua");
        for name in ["m", "./got"] {
            play(&home, name).ok();
            assert!(!home.read("game.json").contains("hunter2"), "{name}");
        }
    }

    #[test]
    fn writing_through_a_link_to_nothing_keeps_the_link() {
        let home = Home::new();
        link(&home, "config.toml", "hop.toml");
        link(&home, "hop.toml", "dotfiles/game.toml");
        home.run(&["run"])
            .fails(0, &["warning: ", "which does not exist"]);
        home.run(&["config", "init"]).ok();
        assert!(home.path("config.toml").is_symlink() && home.path("hop.toml").is_symlink());
        assert!(home.read("dotfiles/game.toml").contains("grid_size"));

        link(&home, "mods", "dotfiles/mods");
        home.run(&["mod", "new", "mine"]).ok();
        assert!(home.path("dotfiles/mods/mine/init.lua").exists());

        link(&home, "round.toml", "round.toml");
        home.run(&words("config init --config round.toml"))
            .fails(2, &["loop"]);
    }
}

#[cfg(unix)]
#[test]
fn a_new_mod_that_cannot_be_written_leaves_nothing() {
    let home = Home::new();
    // The template fits within this limit on a file, and the definitions that follow it do not.
    let script = "trap '' XFSZ; ulimit -f 4; exec \"$0\" mod new mine";
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", script, env!("CARGO_BIN_EXE_tilewright")])
        .env("TILEWRIGHT_HOME", home.path(""));
    Ran::from(shell.output().unwrap()).fails(2, &["cannot write", "mods/mine/"]);
    assert_eq!(std::fs::read_dir(home.path("mods")).unwrap().count(), 0);
    home.run(&["mod", "new", "mine"]).ok();
}
