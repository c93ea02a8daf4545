//! Languages, as a translator and a modder meet them.

use crate::common::{Home, encodings, items, project_file, words};

#[test]
fn every_bundled_language_has_every_message_of_the_program_and_its_mods() {
    let home = Home::new();
    let list = home.json(&words("language list"));
    let codes: Vec<_> = items(&list)
        .iter()
        .map(|it| it["code"].as_str().unwrap())
        .collect();
    assert_eq!(codes, ["en", "de", "es", "fr", "ja", "zh-CN"]);
    for code in codes {
        assert_eq!(
            home.run(&["language", "template", code]).ok(),
            "# Nothing is left to translate.\n",
            "{code}"
        );
    }
    // As the player's own, a file has its ids and variables checked.
    for code in ["de", "es", "fr", "ja", "zh-CN"] {
        let text = std::fs::read(project_file(&format!("languages/{code}.ftl"))).unwrap();
        home.write(&format!("languages/{code}.ftl"), text);
    }
    assert_eq!(home.run(&words("language list")).stderr, "");
}

#[test]
fn a_template_is_a_whole_language_and_shrinks_as_it_is_translated() {
    let home = Home::new();
    let template = home.run(&words("language template it")).ok();
    assert!(
        template.contains("\nmod-combo--name = Combo\n")
            && template.contains("pack-first-steps-1-hint = ")
    );
    let missing = || {
        let ran = home.run(&words("language list --json"));
        assert_eq!(ran.stderr, "");
        let list: serde_json::Value = serde_json::from_str(&ran.ok()).unwrap();
        items(&list).iter().find(|it| it["code"] == "it").unwrap()["missing"]
            .as_u64()
            .unwrap()
    };
    home.write("languages/it.ftl", &template);
    assert_eq!(missing(), 0);
    home.write(
        "languages/it.ftl",
        template.replace("\nundo = Undo\n", "\n"),
    );
    assert_eq!(missing(), 1);
    assert!(
        home.run(&words("language template it"))
            .ok()
            .ends_with("\nundo = Undo\n")
    );
}

#[test]
fn a_language_file_reads_the_same_however_it_was_saved() {
    let home = Home::new();
    for bytes in encodings("# Català, fet amb paciència\nlanguage-name = Català\nundo = Desfés\n")
    {
        home.write("languages/ca.ftl", bytes);
        let ran = home.run(&words("language list"));
        assert_eq!(ran.stderr, "");
        assert!(ran.ok().contains("ca     Català, lacking"));
    }
}

#[test]
fn mistakes_in_a_language_name_their_cause() {
    let home = Home::new();
    home.write("config.toml", "language = 'german'");
    home.run(&words("config check"))
        .fails(1, &["config.toml:1", "\"german\"", "de, es"]);
    home.write("config.toml", "");
    let deep = format!("undo = {}", "{".repeat(500));
    for (text, cause) in [
        (
            "undo = A\nundoo = B",
            "it.ftl:2: `undoo` is no message's id; did you mean `undo`?",
        ),
        (
            "count-moves = { $n } mosse",
            "has no variable $n; it has $count",
        ),
        (
            "undo: Annulla",
            "it.ftl:1: in `undo: Annulla`, a message is written `id = text`",
        ),
        ("undo = A\n\tB", "not a tab"),
        (&deep, "at most 100 brackets"),
    ] {
        home.write("languages/it.ftl", text);
        home.run(&words("config check")).fails(0, &[cause]);
    }
}

#[test]
fn mod_check_holds_a_mods_translations_against_its_text() {
    let home = Home::new();
    home.write("mods/m/init.lua", "");
    home.write("mods/m/mod.toml", "name = 'Mine'\naim = 'Reach 9007199254740992'\ndescription = \"Find {n} of {these}.\\n[Really.]\"\n[settings.n]\ndefault = 3");
    let template = home.run(&words("language template de --mod m")).ok();
    assert!(
        template.starts_with("name = Mine\n") && template.contains("Find { $n } of { \"{\" }these"),
        "{template}"
    );
    home.write("mods/m/languages/de.ftl", &template);
    assert!(
        home.run(&words("mod check m"))
            .ok()
            .contains("its translations")
    );
    home.write("mods/m/languages/de.ftl", "nmae = Meins");
    let ran = home.run(&words("mod check m"));
    assert!(ran.status == 1 && (ran.stdout + &ran.stderr).contains("m/languages/de.ftl:1: `nmae`"));
    home.write("mods/m/languages/en.ftl", "state = Open\nverb = Open");
    let ran = home.run(&words("mod check m"));
    assert!((ran.stdout + &ran.stderr).contains("en.ftl:2: `verb` has the wording of `state`"));
}

#[test]
fn the_command_line_stays_in_english() {
    let home = Home::new();
    let commands = [
        "run --seed 1 --mod powerups --moves lurd",
        "run --json --seed 1 --mod ascent --moves lurd",
        "mod list",
    ];
    let output = |language: &str| {
        home.write("config.toml", format!("language = '{language}'"));
        commands.map(|line| {
            home.command(&words(line))
                .env("LANGUAGE", language)
                .output()
                .unwrap()
                .stdout
        })
    };
    assert!(output("de") == output("en"));
}
