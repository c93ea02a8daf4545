//! 2048: input, saving, actions, the clock and the screens around it.

use std::fs;
use std::path::{Path, PathBuf};

use super::player::{Player, SHUFFLE, ms};
use crate::app::AnyMatch;
use crate::app::games::sokoban::editor::LevelEditor;
use crate::board::Direction;
use crate::catalog::files::Files;
use crate::config::keys::{Key, Stroke};
use crate::store::write_atomically;
use crate::ui::input::{Input, Pad};

/// A file of the one rule set that has been played.
fn stored_file(home: &Path, is_wanted: fn(&str) -> bool) -> PathBuf {
    let paths_in = |folder: PathBuf| {
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
    };
    let set = paths_in(home.join("saves")).next().unwrap();
    paths_in(set)
        .find(|path| is_wanted(path.file_name().unwrap().to_str().unwrap()))
        .unwrap()
}

#[test]
fn no_key_is_lost_in_an_animation_and_only_undo_repeats() {
    let mut player = Player::with_config("");
    player.press(SHUFFLE);
    assert_eq!(player.moves(), 4);
    for name in ["Left", "Down", "R", "Z", "Z"] {
        player.send(Input::Key {
            stroke: Stroke::at(&Key::parse(name).unwrap()),
            repeat: true,
        });
    }
    assert_eq!(player.moves(), 2);
}

#[test]
fn a_swipe_moves_once_and_a_gamepad_reaches_the_menu() {
    let mut player = Player::with_config("[rules]\nspawn_count = 0");
    player.lay_out("2 . . ./. . . ./. . . ./. . . .");
    player.drag_cells((1, 2), (4, 2));
    player.press_pad(Pad::Toward(Direction::Down));
    assert_eq!(player.board(), ". . . ./. . . ./. . . ./. . . 2");
    assert_eq!(player.moves(), 2);
    for button in [Pad::B, Pad::Start, Pad::Toward(Direction::Down), Pad::A] {
        player.press_pad(button);
    }
    assert_eq!(player.moves(), 0, "New game was chosen");
    assert!(player.has("Home"));
}

#[test]
fn a_restart_can_be_undone_even_after_reopening() {
    let mut player = Player::with_config("");
    player.press(SHUFFLE);
    let before = player.board();
    player.press("R R");
    let mut player = player.reopen();
    assert_eq!(player.moves(), 0);
    player.press("Z");
    assert_eq!(player.board(), before);
    player.press("Z");
    assert_eq!(player.moves(), 3);
}

#[test]
fn undo_leaves_the_players_own_score_standing() {
    let sixteen_moves = [SHUFFLE; 4].join(" ");
    let mut player = Player::with_config("");
    player.press(&sixteen_moves);
    let own = player.tiles().state().score;
    player.press("Z");
    player.press(&sixteen_moves);
    let player = player.reopen();
    let scores = player.tiles().scores().unwrap();
    assert!(own > 0 && scores.players_best() > own);
    assert_eq!(scores.own_best(), own);
    assert_eq!(scores.games().len(), 1);
}

#[test]
fn a_cut_off_or_newer_file_is_reported_and_kept() {
    let is_scores = |name: &str| name == "scores.json";
    let is_record = |name: &str| name.contains('-') && name.ends_with("json");
    let cut_off = |text: &str| text[..text.len() / 2].to_owned();
    let from_the_future = |text: &str| text.replace("\"version\":1", "\"version\":9");
    for is_wanted in [is_scores, is_record] {
        check_damage(is_wanted, cut_off, "left as it is");
        check_damage(is_wanted, from_the_future, "newer");
    }
}

#[track_caller]
fn check_damage(is_wanted: fn(&str) -> bool, damage: fn(&str) -> String, warning: &str) {
    let mut player = Player::with_config("");
    player.press(SHUFFLE);
    let mut path = PathBuf::new();
    let mut damaged = String::new();
    let mut player = player.reopen_after(|home| {
        path = stored_file(home, is_wanted);
        damaged = damage(&fs::read_to_string(&path).unwrap());
        fs::write(&path, &damaged).unwrap();
    });
    assert!(player.banner().contains(warning), "{}", player.banner());

    player.press(SHUFFLE);
    let board = player.board();
    let player = player.reopen_after(|_| assert_eq!(fs::read_to_string(path).unwrap(), damaged));
    assert_eq!(player.board(), board);
    assert!(!player.tiles().scores().unwrap().games().is_empty());
}

#[test]
fn the_files_of_the_first_release_open() {
    let release = Files::Folder(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/home-1"));
    let mut player = Player::with_config("").reopen_after(|home| {
        fs::remove_dir_all(home.join("saves")).unwrap();
        for name in release.list() {
            write_atomically(&home.join(&name), &release.read(&name).unwrap()).unwrap();
        }
    });
    assert_eq!(player.banner(), "");
    assert_eq!(player.sokoban_screen().place().number, 2);
    assert_eq!(player.moves(), 2);
    player.press("P");
    assert_eq!(
        player.sokoban().scores().unwrap().wins_by_moves()[0].moves,
        3
    );
    let editor = LevelEditor::open(player.shell.cx.store());
    assert_eq!(editor.map().height(), 8);

    player.press("Escape");
    player.choose("game 2048");
    assert_eq!(
        player.tiles().rule_set().unwrap().label,
        "5×4 · Combo (bonus in percent: 25)"
    );
    assert_eq!(player.tiles().scores().unwrap().games().len(), 2);
    assert_eq!(player.moves(), 4);
}

#[test]
fn cells_are_picked_by_key_or_pointer() {
    let mut player = Player::with_config("grid_size = 3\nmods = 'powerups'");
    player.lay_out("2 4 8/16 32 64/. . .");
    player.console("mod.state.hammers, mod.state.swaps = 1, 1");
    player.press("1 Escape 1 Up Return 2");
    player.click_cell((1, 1));
    player.click_cell((3, 2));
    assert_eq!(player.board(), "64 . 8/16 32 2/. . .");
}

#[test]
fn the_clock_waits_for_a_move_and_stops_in_menus_out_of_focus_and_after_undo() {
    let mut player = Player::with_mod(
        "mod.state.n = 0
         function mod.setup(rules) rules.tick_ms = 100 end
         function mod.tick() mod.state.n = mod.state.n + 1 end",
    );
    let ticks_after_a_while = |player: &mut Player| {
        for _ in 0..3 {
            player.paint_after(ms(100));
        }
        player.tiles().summary()["state"]["mine"]["n"].clone()
    };
    assert_eq!(ticks_after_a_while(&mut player), 0);
    player.press("Left");
    assert_eq!(ticks_after_a_while(&mut player), 3);
    player.press("Escape");
    assert_eq!(ticks_after_a_while(&mut player), 3);
    player.press("Escape");
    player.send(Input::Focus(false));
    assert_eq!(ticks_after_a_while(&mut player), 3);
    player.send(Input::Focus(true));
    assert_eq!(ticks_after_a_while(&mut player), 6);
    player.press("Z");
    assert_eq!(ticks_after_a_while(&mut player), 0);
}

#[test]
fn a_tick_that_moves_nothing_does_not_cut_a_slide_short() {
    let halfway = |code: &str| {
        let mut player = Player::with_mod(code);
        player.press("Left");
        player.paint_after(ms(55));
        (
            player.tiles().cursor(),
            player.compositor.to_pixmap().unwrap(),
        )
    };
    let (_, without_clock) = halfway("function mod.setup() end");
    let (steps, with_clock) = halfway("function mod.setup(rules) rules.tick_ms = 50 end");
    assert_eq!(steps, 2);
    assert!(with_clock == without_clock);
}

#[test]
fn the_screens_write_the_config_and_keep_its_comments() {
    let mut player = Player::with_config("# mine\nmods = ['threes']  # why not\n");
    player.go(&["Mix", "mod combo"]);
    player.focus("setting combo percent");
    player.press("Right");
    player.choose("mod fibonacci");
    assert_eq!(player.toast(), "Threes was switched off");
    player.focus("order fibonacci");
    player.press("Left Escape Escape F1");
    player.choose("undo");
    player.press("T Escape");
    let config = player.read("config.toml");
    assert!(
        config.starts_with("# mine\nmods = [\"fibonacci\", \"combo\"]  # why not\n"),
        "{config}"
    );
    assert_eq!(
        player.tiles().rule_set().unwrap().label,
        "4×4 · Fibonacci · Combo (bonus in percent: 11)"
    );
    player.lay_out(". 2 . ./. . . ./. . . ./. . . .");
    player.press("Left Right T");
    assert_eq!(player.moves(), 1, "T now undoes");
}

#[test]
fn a_past_game_can_be_watched_and_played_on() {
    let mut player = Player::with_config("");
    player.press("Left Down");
    let midway = player.board();
    player.press("Right Up R Escape");
    player.choose("Past games");
    player.press("Return End Left Left");
    player.choose("Play on from here");
    assert_eq!(player.board(), midway);
    assert!(player.tiles().is_assisted());
}

#[test]
fn playing_on_from_the_end_of_a_past_game_resumes_it_without_help() {
    let mut player = Player::with_config("");
    player.press(SHUFFLE);
    let end = player.board();
    player.press("R Escape");
    player.choose("Top ten");
    player.choose("Top ten 1");
    player.press("End");
    player.choose("Play on from here");
    assert_eq!(player.board(), end);
    player.press("Left Escape");
    assert!(!player.tiles().is_assisted());
    assert_eq!(player.tiles().scores().unwrap().games().len(), 1);
}

#[test]
fn autoplay_plays_and_a_key_takes_over() {
    let mut player = Player::with_config("mods = 'walls'\n[ai]\nautoplay_speed = 0");
    player.press("Space");
    player.until(|player| player.moves() >= 10);
    assert!(player.has("Stop") && player.tiles().is_assisted());
    player.press("Z");
    assert!(!player.has("Stop"));
}

#[test]
fn the_variants_screen_tells_the_size_that_a_mod_makes_the_board() {
    let mut player = Player::with_mod("function mod.setup(rules) end");
    player.go(&["Mix"]);
    let mut screen_under = |setup: &str| {
        let code = format!("function mod.setup(rules) {setup} end");
        player.edit("mods/mine.lua", &code);
        player.paint_after(ms(5000));
        player.paint_after(ms(5000));
        player.text()
    };
    assert!(!screen_under("rules.goal = 64").contains("make the board"));
    assert!(screen_under("rules.width = 5").contains("make the board 5×4"));
    assert!(screen_under("rules.width = 6").contains("make the board 6×4"));
    assert!(!screen_under("rules.width = 4").contains("make the board"));
}
