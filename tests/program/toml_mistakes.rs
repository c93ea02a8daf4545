//! What people type in a config, a theme, a manifest or a mod's tests that is not the TOML they mean.

use crate::common::{Home, words};

/// A value, and a part of the advice on it.
const VALUES: &[(&str, &str)] = &[
    ("4,096", "write 4096 without a thousands separator"),
    ("1,048,576", "no thousands separator: write 1048576"),
    ("1.048.576", "write 1048576"),
    ("16 384", "write 16384"),
    ("16\u{a0}384", "write 16384"),
    ("16'384", "write 16384"),
    ("0,25", "decimal point, not a comma: write 0.25"),
    ("0,125", "not a comma: write 0.125"),
    ("-1,5", "write -1.5"),
    ("2.048,5", "write 2048.5"),
    ("2,048.5", "write 2048.5"),
    (".5", "a digit on each side: write 0.5"),
    ("08", "cannot begin with a zero: write 8"),
    ("−3", "plain hyphen: write -3"),
    ("35%", "write 0.35"),
    ("7,5 %", "write 0.075"),
    ("90ms", "no unit"),
    ("2^12", "no arithmetic"),
    ("2**12", "no arithmetic"),
    ("4*5", r#"write "4*5""#),
    ("TRUE", "lower case and without quotes: write true"),
    ("False", "write false"),
    ("yes", "write true"),
    ("Off", "write false"),
    ("'a', 'b'", "a list needs brackets: write ['a', 'b']"),
    ("ice, walls", r#"["ice", "walls"]"#),
    ("2, 4, 8", "a list needs brackets: write [2, 4, 8]"),
    ("6,5", "for a list, write [6, 5]"),
    (
        "[ice, walls]",
        r#"text needs quotes: write ["ice", "walls"]"#,
    ),
    (r#"["a" "b"]"#, r#"write ["a", "b"]"#),
    ("{ a = 0,5, b = 1 }", "write 0.5"),
    ("[{ a = 1, b = True }]", "write true"),
    ("{ a = 1, b = 4,096 }", "write 4096"),
    (
        r#""D:\Games\x.toml""#,
        r"write 'D:\Games\x.toml' in single quotes",
    ),
    (r#""C:\Users\you""#, r"write 'C:\Users\you'"),
    (r#""C:\tiles\red""#, r"write 'C:\tiles\red'"),
    (r#"["a", "c:\new"]"#, r"write 'c:\new'"),
    (r#""my\stuff\""#, r"write 'my\stuff\'"),
    (r#""Bo's\mods""#, r#""Bo's\\mods""#),
    (r#""art\new.png""#, r"write 'art\new.png'"),
    (r#""\\host\share""#, r"write '\\host\share'"),
    ("[0.5, 4,096]", "write 4096"),
    ("[Yes, no]", "write true"),
    ("('a', 'b')", "square brackets: write ['a', 'b']"),
    ("= 5", "a single ="),
    ("#1a2b3c", r##"write "#1a2b3c""##),
    ("1.0.2", r#"text needs quotes: write "1.0.2""#),
    ("6x5", r#"write "6x5""#),
    ("rgb(1, 2, 3)", r#"write "rgb(1, 2, 3)""#),
    ("5;", "write 5"),
    ("5 // five", "a comment begins with #"),
    ("\"open", "must end with the quote"),
    ("", "the value is missing"),
];

#[test]
fn each_gets_its_cause_and_its_fix_in_every_kind_of_file() {
    let files = [
        ("config.toml", "config check", 1),
        ("themes/mine.toml", "run --theme mine", 2),
        ("mods/m/mod.toml", "run --mod m", 1),
        ("mods/m/tests.toml", "mod check m --games 0", 1),
    ];
    for (file, command, status) in files {
        let home = Home::new();
        home.write("mods/m/init.lua", "");
        let place = format!("{}:2:", file.rsplit('/').next().unwrap());
        for (value, advice) in VALUES {
            home.write(file, format!("# first\nkey = {value}\n"));
            let ran = home.run(&words(command));
            ran.fails(status, &[&place, advice]);
            let is_text = advice.contains('"');
            assert!(
                is_text || !ran.stderr.contains("needs quotes"),
                "{}",
                ran.stderr
            );
        }
    }
}

#[test]
fn valid_toml_that_means_something_else_gets_the_same_advice() {
    let cases = [
        ("rules.goal = 4.096", "write 4096"),
        ("rules.goal = '4,096'", "write 4096"),
        ("audio.volume = '35%'", "write 0.35"),
        (r#"theme = "themes\red""#, r"write 'themes\red'"),
        (
            r#"mods = ["\tmp\extra\b.lua"]"#,
            r"write '\tmp\extra\b.lua'",
        ),
        ("mods = 'combo, walls'", r#"write ["combo", "walls"]"#),
        ("```toml", "the frame of an example"),
        ("theme: 'dark'", "write theme = 'dark'"),
    ];
    let home = Home::new();
    for (line, advice) in cases {
        home.write("config.toml", line);
        home.run(&["run"]).fails(2, &["config.toml:1", advice]);
    }
    home.write("config.toml", "");
    home.run(&words("run --set audio.volume=0,3"))
        .fails(2, &["--set", "write 0.3"]);
}

#[test]
fn a_line_within_a_long_value_gets_advice_too() {
    let home = Home::new();
    for (text, advice) in [
        ("a = [\nTrue,\n]", "write true"),
        ("a = \"\"\"\nD:\\Games\"\"\"", "double each backslash"),
    ] {
        home.write("config.toml", text);
        home.run(&["run"]).fails(2, &["config.toml:2", advice]);
    }
}

#[test]
fn escapes_that_are_meant_stay_escapes() {
    let home = Home::new();
    home.write("mods/m/init.lua", "");
    home.write(
        "mods/m/mod.toml",
        r#"name = "C:\\Games"
           description = "Plan A:\nwin""#,
    );
    assert!(home.run(&["mod", "list"]).ok().contains("Plan A: win"));
}

#[test]
fn a_conflict_names_the_line_or_the_flag_that_asks_for_it() {
    let home = Home::new();
    home.write("mods/fire.lua", "--[[mod\nconflicts = 'water'\n]]");
    home.write("mods/water.lua", "");
    home.write("mods/boat.lua", "--[[mod\ndepends = 'water'\n]]");
    home.write("config.toml", "\n\nmods = ['fire', 'boat']");
    let told = ["config.toml:3", "`fire` and `boat` (which needs `water`)"];
    home.run(&["config", "check"]).fails(1, &told);
    home.run(&["run"]).fails(1, &told);
    home.run(&words("run --mod water --mod fire"))
        .fails(1, &["--mod switches on `water` and `fire`"]);
}
