//! The window in other languages.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::player::{Player, SHUFFLE, TILES};
use super::tour::tour;
use crate::app::languages::MessageFile;
use crate::app::languages::wording::Original;
use crate::app::messages::originals::{PROGRAM, of_program};
use crate::ui::context::{Page, Request};

/// Names and keys, which Chinese writes in Latin letters too, and relics as they are typed.
const KEPT_IN_CHINESE: &str =
    "Tilewright Lua Ctrl Shift Enter Esc Tab Home End PageUp PageDown Start rope bell";

#[test]
fn nothing_is_left_in_english() {
    let mut english = BTreeMap::new();
    tour("language = 'zh-CN'", &mut |player, what| {
        let home = player.path("").display().to_string();
        for text in player
            .shell
            .texts()
            .iter()
            .filter(|text| !text.contains(&home[..5]) && !text.contains(".toml"))
        {
            let words = text.split(|c: char| !c.is_ascii_alphabetic());
            // Codes and Roman numerals have only capitals, but so have counters' labels.
            let is_sign = |word: &str| {
                what == "Codes" && word == word.to_uppercase()
                    || word.chars().all(|c| "IVXLCDM".contains(c))
            };
            let is_english = |word: &str| {
                word.len() > 2
                    && !is_sign(word)
                    && !KEPT_IN_CHINESE.split(' ').any(|kept| kept == word)
            };
            if words.into_iter().any(is_english) {
                english.entry(text.clone()).or_insert(what.to_owned());
            }
        }
    });
    assert!(english.is_empty(), "{english:#?}");
}

fn source_under(folder: &str) -> String {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let files = crate::catalog::files::walk(&root).into_iter();
    let code = files.filter(|path| {
        path.extension().is_some_and(|it| it == "rs") && !path.iter().any(|it| it == "tests")
    });
    code.map(|path| std::fs::read_to_string(path).unwrap())
        .collect()
}

#[test]
fn the_window_asks_for_exactly_the_messages_that_english_has() {
    let source = source_under("src/ui");
    let english = MessageFile::parse("en.ftl", PROGRAM.into());
    assert!(of_program().faults.is_empty());
    let asked: Vec<&str> = source
        .split("tr!(")
        .skip(1)
        .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next())
        .collect();
    assert!(asked.len() > 300);
    let missing: Vec<_> = asked
        .iter()
        .filter(|id| !english.ids().any(|it| it == **id))
        .collect();
    assert!(missing.is_empty(), "{missing:?}");
    let is_found_otherwise = |id: &str| {
        ["page-", "said-", "named-", "theme-", "thousands-"]
            .iter()
            .any(|prefix| id.starts_with(prefix))
    };
    let unused: Vec<_> = english
        .ids()
        .filter(|id| !asked.contains(id) && !is_found_otherwise(id))
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn the_page_names_each_of_its_messages() {
    let web = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("web");
    let paths = ["src", "static"]
        .into_iter()
        .flat_map(|it| crate::catalog::files::walk(&web.join(it)));
    let source: String = paths
        .filter_map(|path| std::fs::read_to_string(path).ok())
        .collect();
    let english = of_program();
    let ids = english.ids().filter_map(|id| id.strip_prefix("page-"));
    let unused: Vec<_> = ids
        .filter(|id| !source.contains(&format!("\"{id}\"")))
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn what_is_known_by_its_wording_is_still_worded_so() {
    let folders = [
        "ai", "app", "board", "config", "engine", "games", "store", "ui",
    ];
    let source: String = folders
        .map(|folder| source_under(&format!("src/{folder}")))
        .concat();
    let source = source
        .replace("\\\"", "\"")
        .split("\\\n")
        .map(str::trim_start)
        .collect::<String>();
    let mut lost = Vec::new();
    for original in Original::all_in(&MessageFile::parse("en.ftl", PROGRAM.into())) {
        let is_by_wording = original.id.starts_with("said-") || original.id.starts_with("named-");
        let parts = original
            .wordings
            .iter()
            .flat_map(|wording| wording.fixed_parts());
        let absent = parts
            .map(str::trim)
            .filter(|part| is_by_wording && !source.contains(part));
        lost.extend(absent.map(|part| format!("{}: {part}", original.id)));
    }
    assert!(lost.is_empty(), "{lost:#?}");
}

#[test]
fn the_language_changes_at_once_on_every_open_screen_and_leaves_the_game_alone() {
    let mut player = Player::with_config("mods = 'combo'");
    player.choose("Got it");
    player.press(SHUFFLE);
    let position = player.game().unwrap().snapshot();
    player.go(&["Settings"]);
    player.focus("Language");
    player.press("Right Right");
    assert!(player.reads("Sprache") && player.read("config.toml").contains("language = \"de\""));
    player.press("Escape");
    assert!(
        player.reads("Fortsetzen") && !player.reads("Continue"),
        "{}",
        player.text()
    );
    player.press("Escape");
    assert!(player.reads("FAKTOR"), "{}", player.text());
    assert!(player.game().unwrap().is_at(&position));
    player.edit("config.toml", "mods = 'combo'\nlanguage = 'fr_CA.UTF-8'");
    assert!(player.reads("Annuler"), "{}", player.text());
}

#[test]
fn a_record_and_its_folder_are_the_same_in_every_language() {
    let play = |language: &str| {
        let mut player = Player::with_config(&format!(
            "language = '{language}'\nmods = ['powerups', 'bombs']\ngrid_size = 3"
        ));
        for _ in 0..4 {
            player.press(SHUFFLE);
        }
        let mut record: serde_json::Value =
            serde_json::from_slice(&player.game().unwrap().record_bytes().unwrap()).unwrap();
        assert!(player.moves() > 4);
        (
            player.tiles().rule_set().cloned(),
            record["segments"].take(),
            record["state"].take(),
        )
    };
    assert_eq!(play("ja"), play("en"));
}

const GREETER: &str = r#"function mod.hud(game) return { { label = "Äpfel", value = game.moves } } end
function mod.after_move(game) game:say(game.moves .. (game.moves == 1 and " Apfel" or " Äpfel") .. " für Oma") end"#;

fn greeter(language: &str, more: &[(&str, &str)]) -> Player {
    let config = format!("language = '{language}'\nmods = 'obst'");
    let files = [
        ("config.toml", &*config),
        ("mods/obst/init.lua", GREETER),
        (
            "mods/obst/mod.toml",
            "language = 'de'\nname = 'Obst'\naim = 'Pflücke {zahl}'\n[settings.zahl]\ndefault = 2048",
        ),
        (
            "mods/obst/languages/de.ftl",
            "apples = Äpfel\ngranny = Oma\ngift = { $n ->\n [one] { $n } Apfel für { $who }\n *[other] { $n } Äpfel für { $who }\n }",
        ),
        (
            "mods/obst/languages/en.ftl",
            "name = Fruit\naim = Pick { $zahl }\napples = Apples\ngranny = Granny\ngift = { $who } gets { $n ->\n [one] an apple\n *[other] { $n } apples\n }",
        ),
    ];
    Player::new(TILES, &[&files[..], more].concat())
}

#[test]
fn a_mod_brings_its_translations_and_is_otherwise_shown_as_written() {
    let mut player = greeter("en", &[]);
    assert!(player.reads("Fruit"), "{}", player.text());
    assert!(
        player.reads("APPLES") && player.reads("Pick 2048"),
        "{}",
        player.text()
    );
    player.press("Left");
    assert_eq!(player.toast(), "Granny gets an apple");
    player.press("Down");
    assert_eq!(player.toast(), "Granny gets 2 apples");
    let mut player = greeter("es", &[]);
    player.press("Left");
    assert_eq!(player.toast(), "1 Apfel für Oma");
}

#[test]
fn a_players_file_adds_a_language_or_corrects_one_and_the_rest_stays() {
    let italian = "\u{feff}language-name = Italiano\r\nundo = Annulla\r\nredo = { $nothing }\r\nmod-obst--apples = Mele\r\n";
    let mut player = greeter("it", &[("languages/it.ftl", italian)]);
    assert!(
        player
            .banner()
            .contains("it.ftl:3: `redo` has no variable $nothing"),
        "{}",
        player.banner()
    );
    for words in ["Annulla", "Redo", "Hint", "MELE"] {
        assert!(player.reads(words), "{words}: {}", player.text());
    }
    player.edit("languages/de-CH.ftl", "hint = Rat");
    player.edit("config.toml", "language = 'de-CH'");
    assert!(
        player.reads("Rat") && player.reads("Regeln"),
        "{}",
        player.text()
    );
    player.edit("config.toml", "language = 'de'");
    assert!(player.reads("Tipp"), "{}", player.text());
}

#[test]
fn a_dropped_language_is_installed_and_spoken() {
    let mut player = Player::new(
        TILES,
        &[
            ("in/nl.ftl", "language-name = Nederlands\nundo = Terug"),
            ("in/dutch.ftl", "undo = Terug"),
        ],
    );
    player.drop_file("in/dutch.ftl");
    assert!(player.banner().contains("named by its language's code"));
    player.drop_file("in/nl.ftl");
    assert!(
        player.path("languages/nl.ftl").exists()
            && player.toast().contains("Nederlands")
            && player.reads("Terug")
    );
}

#[test]
fn without_a_font_for_the_language_the_window_says_so_in_english() {
    // No font has a character that Unicode has not assigned.
    let files = [
        ("config.toml", "language = 'tlh'"),
        ("languages/tlh.ftl", "undo = \u{50000}\nhint = qeS"),
    ];
    let mut player = Player::new(TILES, &files);
    assert!(
        player.banner().contains("No font on this computer"),
        "{}",
        player.banner()
    );
    assert!(player.reads("Undo") && player.reads("Hint"));
    player.edit("config.toml", "language = 'es'");
    assert!(
        player.banner().is_empty() && player.reads("Deshacer"),
        "{}",
        player.text()
    );
}

#[test]
fn typing_in_a_setting_is_saved_once_it_is_finished() {
    let manifest = "[settings.word]\ndefault = ''";
    for finish in ["Return", "Tab", "Escape", "Ctrl+Q"] {
        let mut player = Player::new(
            TILES,
            &[
                ("config.toml", "mods = 'm'"),
                ("mods/m/init.lua", ""),
                ("mods/m/mod.toml", manifest),
            ],
        );
        player.shell.cx.ask(Request::Open(Page::Mix));
        player.lay_out_frame();
        player.focus("setting m word");
        let revision = player.shell.cx.revision();
        for letter in ["h", "e", "y"] {
            player.write(letter);
        }
        assert!(player.reads("hey") && player.shell.cx.revision() == revision);
        assert_eq!(player.read("config.toml"), "mods = 'm'");
        player.press(finish);
        assert!(
            player.read("config.toml").contains("word = \"hey\""),
            "{finish}"
        );
    }
}

#[test]
fn a_translation_cannot_grow_without_end() {
    let repeats = format!("w = {}", "{ $a }".repeat(90));
    let mut player = Player::new(
        TILES,
        &[
            ("config.toml", "mods = 'm'\nlanguage = 'de'"),
            (
                "mods/m/init.lua",
                "function mod.after_move(game) game:say('<<<<many words>>>>') end",
            ),
            ("mods/m/languages/en.ftl", "w = <{ $a }>"),
            ("mods/m/languages/de.ftl", &repeats),
        ],
    );
    player.press("Left");
    assert!((1..20_000).contains(&player.toast().len()));
}

#[test]
fn a_word_of_the_game_is_told_from_the_games_name() {
    let mut player = Player::with_config("language = 'zh-CN'\nmods = 'mines'");
    player
        .shell
        .cx
        .ask(Request::Switch(crate::games::GameKind::own("mines")));
    player.lay_out_frame();
    let has = |word: &str| player.shell.texts().iter().any(|text| text == word);
    assert!(
        has("扫雷") && has("地雷") && player.shell.title().starts_with("扫雷"),
        "{}",
        player.text()
    );
}

#[test]
fn a_hebrew_message_runs_from_the_right_though_it_starts_with_a_latin_name() {
    let mut player = greeter(
        "he",
        &[
            ("mods/obst/languages/he.ftl", "gift = { $who } קיבלה"),
            ("languages/he.ftl", ""),
            ("languages/it.ftl", "broken"),
        ],
    );
    player.press("Left");
    assert_eq!(
        (player.toast(), player.banner()),
        ("\u{200f}Oma קיבלה", String::new())
    );
}

proptest! {
    #![proptest_config(crate::testing::seeded(40))]

    #[test]
    fn no_fluent_file_breaks_the_window(
        pieces in prop::collection::vec(prop::sample::select(vec![
            "\nundo = ", "\nhint = ", "\napples = ", "\ngift = ", "\n-term = ", "{ undo }", "{ hint }", "{ gift }", "{ -term }", "{ $n }",
            "{ $n ->\n [one] a\n *[other] b\n }", "{ 1.000000000000001 ->\n [one] a\n *[other] b\n }", "{ 99999999999999999999999 ->\n [one] a\n *[x] b\n }",
            "{ NUMBER(1, minimumFractionDigits: 99999999999) }", "{ \"\\u0000\\U0FFFFF\" }", "{{{{", "}", "\n\t", "é", "א", "\u{2029}", " ",
        ]), 0..14),
    ) {
        let text = pieces.concat();
        let mut player = greeter("en", &[("languages/en.ftl", &text), ("mods/obst/languages/de.ftl", &text)]);
        player.press("Left Down");
        player.paint_after(std::time::Duration::ZERO);
        prop_assert_eq!(player.moves(), 2);
    }
}
