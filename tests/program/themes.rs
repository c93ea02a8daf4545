//! Theme files and colour schemes.

use tiny_skia::Pixmap;

use crate::common::{Home, encodings, items, outside_case, words};

const SLOTS: [&str; 16] = [
    "102030", "1e2021", "304050", "506070", "a0b0c0", "d0d8e0", "e0e8f0", "ffffff", "e05050",
    "e09040", "e0d060", "70c070", "60c0c0", "6090e0", "b070d0", "000999",
];

/// `line` makes a line of each key and colour.
fn scheme(head: &str, line: impl Fn(String, &str) -> String) -> String {
    let lines = SLOTS
        .iter()
        .enumerate()
        .map(|(slot, color)| line(format!("base{slot:02X}"), color) + "\n");
    head.to_owned() + &lines.collect::<String>()
}

fn picture(home: &Home, theme: &str) -> Pixmap {
    home.run(&[
        "run",
        "--seed",
        "1",
        "--theme",
        theme,
        "--screenshot",
        "out.png",
    ])
    .ok();
    Pixmap::load_png(home.path("out.png")).unwrap()
}

fn warnings(home: &Home, theme: &str) -> Vec<String> {
    let found = home.json(&["config", "check", "--theme", theme]);
    items(&found["warnings"])
        .iter()
        .map(|it| it.as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn a_colour_scheme_is_a_theme_in_every_form_that_people_have() {
    let home = Home::new();
    let old = scheme(
        "scheme: \"Café\"\nauthor: \"A (https://a.example)\"\n",
        |key, color| format!("{key}: \"{color}\" # note"),
    );
    home.write("a.yaml", &old);
    let wanted = picture(&home, "a.yaml");
    assert_eq!(wanted.data()[..3], [0x10, 0x20, 0x30]);
    assert_eq!(warnings(&home, "a.yaml"), [""; 0]);
    let mut forms = encodings(&old);
    forms.push(
        scheme("---\n", |key, color| {
            format!("{}: {color}", key.to_lowercase())
        })
        .into(),
    );
    forms.push(
        scheme(
            "system: base16\nname: A\nvariant: dark\npalette:\n",
            |key, color| format!("  {key}: '#{}'", color.to_uppercase()),
        )
        .into(),
    );
    for form in forms {
        home.write("themes/Night Owl.yml", &form);
        assert!(
            picture(&home, "night-owl") == wanted,
            "{}",
            String::from_utf8_lossy(&form)
        );
    }
    let base24 = scheme("system: base24\npalette:\n", |key, color| {
        format!("  {key}: '{color}'")
    }) + "  base10: '000000'\n  base16: '80b0ff'\n";
    home.write("b.yaml", base24);
    home.write("c.toml", "extends = 'b.yaml'\nradius = 0");
    assert_eq!(picture(&home, "c.toml").data()[..3], [0x10, 0x20, 0x30]);
}

#[test]
fn a_broken_scheme_names_its_fault() {
    let home = Home::new();
    let good = scheme("", |key, color| format!("{key}: '{color}'"));
    for (text, cause) in [
        (
            good.replace("'102030'", "#102030"),
            "a.yaml:1: `base00` is empty; in YAML a # starts a comment",
        ),
        (
            good.replace("'304050'", "'30405'"),
            "a.yaml:3: `base02` must be a colour",
        ),
        (good.replace("base0D", "other"), "lacks base0D"),
        (good.replace("'304050'", "'304050"), "this is not YAML"),
        ("name: x".into(), "it has no `base00`"),
    ] {
        home.write("a.yaml", text);
        home.run(&words("run --theme a.yaml")).fails(2, &[cause]);
    }
}

#[test]
fn config_check_warns_of_text_that_is_hard_to_read_and_of_files_that_cannot_be_used() {
    let home = Home::new();
    home.write("bad.png", "text");
    for (text, wanted) in [
        (
            "background = 'white'\ntext = '#999'",
            "t.toml:2: `text` on `background` has a contrast of 2.8:1",
        ),
        (
            "button_text = '#777'",
            "t.toml:1: `button_text` on `button`",
        ),
        (
            "tiles.8 = { color = 'gold', text = 'white' }",
            "the text of tile 8",
        ),
        (
            "background_image = 'bad.png'",
            "bad.png is not a PNG or JPEG image",
        ),
        ("font = 'No Such Font'", "is not installed"),
    ] {
        home.write("t.toml", text);
        let found = warnings(&home, "t.toml");
        assert!(found[0].contains(wanted), "{found:?}");
    }
    home.write(
        "config.toml",
        "theme = { light = 'classic', dark = 't.toml' }",
    );
    home.write("t.toml", "background = 'black'\ntext = '#222'");
    assert!(
        home.run(&words("config check"))
            .ok()
            .contains("works, with 2 warnings")
    );
    home.write(
        "config.toml",
        "[colors]\nbackground = '#111'\nbutton = 'white'",
    );
    assert!(home.run(&words("config check")).ok().contains("is fine"));
    home.write("themes/unused.toml", "[tiles]\n2 = 'red'\n4 = 'four.png'");
    home.run(&words("config check"))
        .fails(0, &["unused.toml:3", "a tile's `image`"]);
}

#[test]
fn a_mods_theme_has_the_mods_pictures() {
    let home = Home::new();
    let mut green = Pixmap::new(2, 2).unwrap();
    green.fill(tiny_skia::Color::from_rgba8(0, 255, 0, 255));
    home.write("mods/m/init.lua", "");
    home.write("mods/m/art/green.png", green.encode_png().unwrap());
    home.write(
        "mods/m/themes/lawn.toml",
        "background_image = '../art/green.png'",
    );
    assert_eq!(picture(&home, "lawn").data()[..3], [0, 255, 0]);
    home.write(
        "mods/m/themes/lawn.toml",
        "background_image = '../../../out.png'",
    );
    home.run(&words("run --theme lawn"))
        .fails(2, &["outside the mod's folder"]);
}

#[test]
#[ignore = "needs TILEWRIGHT_CASES"]
fn the_outside_theme_of_two_colours_is_readable() {
    let theme = outside_case("faults/config/dark-no-extends.toml");
    assert_eq!(warnings(&Home::new(), theme.to_str().unwrap()), [""; 0]);
}
