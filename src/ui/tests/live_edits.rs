//! Changes from outside while the game runs: the config, mods, the console and dropped files.

use std::fs;
use std::path::Path;

use serde_json::json;
use tiny_skia::{Color, Pixmap};

use super::player::{Player, SHUFFLE, TILES, ms};
use crate::app::AnyMatch;
use crate::ui::input::Input;

#[test]
fn each_rule_set_keeps_its_game_and_a_mistake_changes_nothing() {
    let mut player = Player::with_config("");
    player.press(SHUFFLE);
    let small = player.board();
    player.edit("config.toml", "grid_size = 5");
    assert_eq!(player.tiles().size(), (5, 5));

    player.edit("config.toml", "grid_size = 4\n[audio]\ntheme = 'dark'");
    assert!(player.banner().contains("config.toml:3") && player.banner().contains("top-level"));
    player.press("M");
    assert_eq!(player.tiles().size(), (5, 5));
    assert!(player.shell.cx.config().muted);
    let mut player = player.reopen();
    player.press("M");
    assert_eq!(player.tiles().size(), (5, 5));

    player.edit("config.toml", "grid_size = 4");
    assert_eq!(player.board(), small);
    assert_eq!(player.banner(), "");
}

#[test]
fn a_saved_mod_reloads_in_place_and_a_broken_one_keeps_the_old_code() {
    let scoring = |points| {
        format!(
            "mod.state.kept = {points}
             mod.state.new{points} = true
             function mod.score() return {points} end"
        )
    };
    let mut player = Player::with_mod(&scoring(1));
    player.press("Left Down");
    let before = player.board();
    player.edit("mods/mine.lua", "function mod.score() return end end");
    assert!(player.banner().contains("mine.lua:1"));
    player.edit("mods/mine.lua", &scoring(100));
    assert_eq!(player.board(), before);
    assert_eq!(player.banner(), "");

    player.press("Right Z Z Z Right");
    let summary = player.tiles().summary();
    assert_eq!(summary["score"], 102);
    assert_eq!(summary["moves"], 3);
    assert_eq!(
        summary["state"]["mine"],
        json!({ "kept": 1, "new1": true, "new100": true })
    );
    assert!(player.tiles().is_assisted());
}

#[test]
fn a_game_outlives_the_edit_or_removal_of_its_mod() {
    let mut player = Player::with_mod("function mod.score() return 1 end");
    let file = player.path("mods/mine.lua");
    player.press("Left Down");
    let mut player =
        player.reopen_after(|_| fs::write(&file, "function mod.score() return 10 end").unwrap());
    player.press("Right");
    let mut player = player.reopen_after(|_| fs::remove_file(&file).unwrap());
    player.press("Up");
    assert_eq!(player.tiles().state().score, 4);
    assert!(player.banner().contains("`mine`, which is not installed"));
}

#[test]
fn a_runaway_hook_costs_nothing_but_its_step() {
    let mut player = Player::with_mod(
        "function mod.after_move(game, move) while move.direction == 'left' do end end",
    );
    let before = player.board();
    player.press("Left");
    assert_eq!(player.board(), before);
    assert!(player.banner().contains("ran too long"));
    player.press("Ctrl+C");
    assert_eq!(player.toast(), "Error copied");
    player.press("Down");
    assert_eq!(player.moves(), 1);
}

#[test]
fn the_console_reads_freely_and_marks_changes() {
    let mut player = Player::with_config("mods = 'combo'");
    assert_eq!(
        player.console("game.width, mods.combo.state"),
        "4\t{ best = 0, streak = 0 }"
    );
    assert!(
        player
            .console("game:set(9, 9, 2)")
            .contains("off the board")
    );
    assert!(!player.tiles().is_assisted());
    player.console("mod.state.streak = 7");
    assert!(player.tiles().is_assisted());
    assert_eq!(player.tiles().hud().unwrap()[0].value, "7");
}

#[test]
fn dropped_files_are_installed_or_shown() {
    let files = [
        ("in/x.lua", "function mod.score() return 5 end"),
        ("in/red.toml", "background = 'red'"),
        ("in/note.txt", "hello"),
        ("mods/x.lua", "-- old"),
    ];
    let mut player = Player::new(TILES, &files);
    player.drop_file("in/x.lua");
    player.lay_out(". 2 . ./. . . ./. . . ./. . . .");
    player.press("Left");
    assert_eq!(player.tiles().state().score, 5);
    assert_eq!(player.read("mods/x.lua~"), "-- old");

    player.drop_file("in/red.toml");
    assert_eq!(player.shell.cx.theme().background, "red".parse().unwrap());
    player.drop_file("in/note.txt");
    assert!(
        player
            .banner()
            .contains("note.txt is no mod, theme or record")
    );

    let record = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/record-1-2048.json");
    player.send(Input::Drop(record));
    assert!(player.has("Play on from here"));
}

#[test]
fn a_missing_image_is_told_of_with_the_file_that_was_meant() {
    for name in ["coin", "art/coin", "coin.png", "art/coin.jpg"] {
        let code = format!("function mod.look() return {{ image = '{name}' }} end");
        let player = Player::new(
            TILES,
            &[
                ("config.toml", "mods = 'art'"),
                ("mods/art/init.lua", &code),
                ("mods/art/art/coin.png", ""),
            ],
        );
        assert!(
            player.banner().contains("did you mean `art/coin.png`?"),
            "{}",
            player.banner()
        );
    }
}

#[test]
fn a_message_leaves_the_banners_buttons_in_sight() {
    let mut player = Player::with_mod("function mod.look() return { image = 'a.png' } end");
    let dismiss_button = |player: &mut Player| {
        player.paint_after(ms(300));
        let rect = player.place_of("Dismiss");
        player.color_at((rect.right() - 6.0, rect.center().1))
    };
    let before = dismiss_button(&mut player);
    player.press("M");
    assert_eq!(dismiss_button(&mut player), before);
    assert_eq!(player.toast(), "Sound off");
}

#[test]
fn a_mods_image_is_drawn_and_a_missing_one_falls_back_on_the_label() {
    let code = "function mod.look() return { image = 'a.png' } end";
    let mut player = Player::new(
        TILES,
        &[("config.toml", "mods = 'art'"), ("mods/art/init.lua", code)],
    );
    assert!(player.banner().contains("a.png is not in the mod's folder"));

    let mut image = Pixmap::new(8, 8).unwrap();
    image.fill(Color::from_rgba8(0, 0, 255, 255));
    image.save_png(player.path("mods/art/a.png")).unwrap();
    player.edit("config.toml", "mods = 'art'");
    let frame = player.compositor.to_pixmap().unwrap();
    let blue = frame
        .pixels()
        .iter()
        .filter(|it| it.red() == 0 && it.blue() == 255)
        .count();
    assert!(blue > 5000, "{blue}");
    assert_eq!(player.banner(), "");
}
