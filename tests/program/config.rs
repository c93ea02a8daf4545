//! The config file and themes.

use crate::common::{Home, encodings, items, words};

#[test]
fn files_as_people_save_them_read_the_same() {
    let home = Home::new();
    let play = |config: &[u8]| {
        home.write("config.toml", config);
        home.json(&["run", "--seed", "1", "--moves", "5(lurd)"])
    };
    let clean = "# café\ngrid_size = 5\ntheme = \"dark\"\nmods = [\"combo\"]\n";
    let wanted = play(clean.as_bytes());
    assert!(wanted["state"]["combo"].is_object());
    assert_eq!(items(&wanted["board"]).len(), 5);
    let changes = [
        ("= 5", "= \"5\""),
        ("= 5", "= \"5 X 5\""),
        ("= 5", "= \"5×5\""),
        ("dark", "Dark"),
        ("[\"combo\"]", "\"Combo\""),
    ];
    let mut configs = encodings(clean);
    configs.extend(changes.map(|(old, new)| clean.replace(old, new).into_bytes()));
    for config in configs {
        assert_eq!(
            play(&config),
            wanted,
            "{}",
            String::from_utf8_lossy(&config)
        );
    }
}

#[test]
fn each_mistake_has_its_line_its_key_and_the_fix() {
    let cases = [
        (
            "gird_size = 5",
            "`gird_size` is not a key; did you mean `grid_size`?",
        ),
        ("grid_size = 33", "each side is 2 to 32"),
        ("grid_size = 5x5", "in `grid_size = 5x5`"),
        ("theme = “dark”", "straight quotes"),
        ("theme =\u{a0}'dark'", "no-break space"),
        ("theme = 'drak'", "did you mean `dark`?"),
        ("mods = ['comb']", "did you mean `combo`?"),
        ("goal = 512", "belongs under [rules]"),
        ("animation.easing = 'liner'", "did you mean `linear`?"),
        ("audio.volume = 60", "must be 0 to 1, not 60"),
        ("[rulez]", "did you mean `rules`?"),
        (
            "rules.spawn = [{ value = 2, wieght = 1 }]",
            "did you mean `weight`?",
        ),
        ("colors.background = '#ggg'", "not a colour"),
        ("keys.undo = ['Backspce']", "did you mean `Backspace`?"),
        ("keys.mods = ['combo']", "move it above the first [table]"),
    ];
    let home = Home::new();
    for (line, advice) in cases {
        home.write("config.toml", format!("# first\n{line}\n"));
        home.run(&["config", "check"])
            .fails(1, &["config.toml:2", advice]);
        home.run(&["run"]).fails(2, &["config.toml:2", advice]);
    }
    home.write("config.toml", "a = 1\nb = 2");
    home.run(&["config", "check"])
        .fails(1, &["config.toml:1", "config.toml:2"]);
}

#[test]
fn init_writes_the_default_once() {
    let home = Home::new();
    assert_eq!(
        home.run(&["config", "path"]).ok().trim(),
        home.path("config.toml").to_str().unwrap()
    );
    home.run(&["config", "init"]).ok();
    assert!(home.read("config.toml").contains("grid_size = 4"));
    assert_eq!(home.json(&["config", "check"])["ok"], true);
    home.write("config.toml", "grid_size = 6");
    home.run(&["config", "init"]).ok();
    assert_eq!(home.read("config.toml"), "grid_size = 6");
}

#[test]
fn later_sources_win() {
    let home = Home::new();
    home.write("config.toml", "grid_size = 5");
    home.write(
        "mods/seven.lua",
        "function mod.setup(rules) rules.height = 7 end",
    );
    let height = |command| items(&home.json(&words(command))["board"]).len();
    assert_eq!(height("run"), 5);
    assert_eq!(height("run --size 6"), 6);
    assert_eq!(height("run --size 6 --mod seven"), 7);
    assert_eq!(height(r#"run --size 6 --mod seven --board "2 ./. .""#), 2);
}

#[cfg(feature = "sdl")]
#[test]
fn themes_extend_one_another_from_anywhere() {
    let home = Home::new();
    let background = |args: &[&str]| {
        home.run(&[&["run", "--screenshot", "a.png"], args].concat())
            .ok();
        let picture = tiny_skia::Pixmap::load_png(home.path("a.png")).unwrap();
        picture.data()[..3].to_vec()
    };
    home.write("mods/pack/init.lua", "");
    home.write("mods/pack/themes/base.toml", "background = '#010203'");
    home.write("themes/dark.toml", "extends = 'dark'\naccent = 'red'");
    for theme in encodings("# café\nextends = 'Base'\n") {
        home.write("elsewhere/mine.toml", theme);
        assert_eq!(background(&["--theme", "elsewhere/mine.toml"]), [1, 2, 3]);
    }
    assert_eq!(background(&["--theme", "dark"]), [0x1b, 0x1c, 0x22]);
    assert_eq!(
        background(&["--theme", "dark", "--set", "colors.background=#040506"]),
        [4, 5, 6]
    );
    home.write("themes/a.toml", "extends = 'b'");
    home.write("themes/b.toml", "extends = 'a'");
    home.write("themes/c.toml", "\nbakground = 'red'");
    home.run(&["run", "--theme", "a"])
        .fails(2, &["b.toml:1", "cycle"]);
    home.run(&["run", "--theme", "c"])
        .fails(2, &["c.toml:2", "did you mean `background`?"]);
}

#[test]
fn utf_16_without_its_mark_is_named_as_the_cause_in_every_kind_of_file() {
    let home = Home::new();
    for (name, text, flag) in [
        ("a.toml", "grid_size = 3\n", "--config"),
        ("a.lua", "function mod.score() return 1 end\n", "--mod"),
        ("a.xsb", "#####\n#@$.#\n#####\n", "--levels"),
    ] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
            home.write(name, bytes);
            let ran = home.run(&["run", flag, name]);
            assert_ne!(ran.status, 0);
            assert!(ran.stderr.contains("save it as UTF-8"), "{}", ran.stderr);
        }
    }
}
