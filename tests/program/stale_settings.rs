//! Settings in the config that no installed mod takes.

use crate::common::{Home, items, words};

const UPDATED: &str = "--[[mod
[settings.gain]
default = 3
max = 9
[settings.pace]
default = 'slow'
choices = ['slow', 'fast']
]]
function mod.score() return mod.settings.gain end";

#[test]
fn they_are_warnings_and_the_default_applies() {
    let cases = [
        ("meter.shade = 'red'", "is not a setting of `meter`"),
        ("meter.gian = 5", "did you mean `gain`?"),
        ("meter.gain = 40", "must be at most 9"),
        ("meter.gain = 'lots'", "must be a whole number"),
        ("meter.pace = 'brisk'", "one of slow, fast"),
        ("meter.shades.dark = 1", "`settings.meter.shades`"),
        ("meter.theme = 'dark'", "move it above the first [table]"),
        ("metre.gain = 5", "did you mean `settings.meter`?"),
        ("vanished.gain = 5", "`vanished`, which is not installed"),
    ];
    let home = Home::new();
    home.write("mods/meter.lua", UPDATED);
    for (line, advice) in cases {
        home.write("config.toml", format!("mods = ['meter']\nsettings.{line}"));
        let told = ["warning: ", "config.toml:2", advice];
        let ran = home.run(&words(r#"run --board "2 ./. ." --moves r"#));
        ran.fails(0, &told);
        assert!(ran.stdout.contains("score 3,"), "{}", ran.stdout);
        home.run(&["config", "check"]).fails(0, &told);
        let report = home.json(&["config", "check"]);
        assert_eq!(report["ok"], true);
        assert_eq!(items(&report["warnings"]).len(), 1);
    }
    home.write("config.toml", "settings.meter.shade = 'red'");
    home.run(&words("sim --games 1 --size 2"))
        .fails(0, &["warning: ", "`settings.meter.shade`"]);
}

#[test]
fn in_a_flag_they_are_errors() {
    let home = Home::new();
    home.write("mods/meter.lua", UPDATED);
    for set in [
        "meter.gian=5",
        "meter.gain=40",
        "metre.gain=5",
        "meter={gian=5}",
    ] {
        home.run(&["run", "--mod", "meter", "--set", &format!("settings.{set}")])
            .fails(2, &["--set"]);
    }
}

#[test]
fn a_mod_with_a_dot_in_its_id_takes_its_settings() {
    let home = Home::new();
    home.write("mods/meter-1.2.lua", UPDATED);
    home.write(
        "config.toml",
        "mods = ['meter-1.2']\n[settings.'meter-1.2']\ngain = 8",
    );
    let ran = home.run(&words(r#"run --board "2 ./. ." --moves r"#));
    assert_eq!(ran.stderr, "");
    assert!(ran.ok().contains("score 8,"));
}
