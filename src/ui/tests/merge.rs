//! 2048: saving, live edits, the console, actions, the clock and the screens around it.

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::Player;
use crate::app::Start;
use crate::board::Direction;
use crate::config::keys::Key;
use crate::ui::input::{Input, Pad};

const SHUFFLE: &str = "Left Down Right Up";

fn with_config(config: &str) -> Player {
    Player::new(Start::Merge, &[("config.toml", config)])
}

fn with_mod(code: &str) -> Player {
    Player::new(
        Start::Merge,
        &[("config.toml", "mods = 'mine'"), ("mods/mine.lua", code)],
    )
}

/// The one rule set's file whose name passes `is_wanted`.
fn stored(home: &Path, is_wanted: impl Fn(&str) -> bool) -> std::path::PathBuf {
    let set = fs::read_dir(home.join("saves"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    fs::read_dir(set)
        .unwrap()
        .map(|it| it.unwrap())
        .find(|it| is_wanted(it.file_name().to_str().unwrap()))
        .unwrap()
        .path()
}

#[test]
fn no_key_is_lost_in_an_animation_and_only_undo_repeats() {
    let mut player = with_config("");
    player.press(SHUFFLE);
    assert_eq!(player.moves(), 4);
    let held = |name: &str| Input::Key {
        key: Key::parse(name).unwrap(),
        place: name.into(),
        repeat: true,
    };
    ["Left", "Down", "R", "Z", "Z"]
        .into_iter()
        .for_each(|name| player.send(held(name)));
    assert_eq!(player.moves(), 2);
}

#[test]
fn a_swipe_moves_once_and_a_gamepad_reaches_the_menu() {
    let mut player = with_config("[rules]\nspawn_count = 0");
    player.lay_out("2 . . ./. . . ./. . . ./. . . .");
    player.drag_cells((1, 2), (4, 2));
    player.send(Input::Pad {
        button: Pad::Toward(Direction::Down),
        repeat: false,
    });
    assert_eq!(
        (player.board().as_str(), player.moves()),
        (". . . ./. . . ./. . . ./. . . 2", 2)
    );
    for button in [Pad::B, Pad::Start, Pad::Toward(Direction::Down), Pad::A] {
        player.send(Input::Pad {
            button,
            repeat: false,
        });
    }
    assert_eq!(
        (player.moves(), player.has("Menu")),
        (0, true),
        "New game was chosen"
    );
}

#[test]
fn a_restart_can_be_undone_even_after_reopening() {
    let mut player = with_config("");
    player.press(SHUFFLE);
    let before = player.board();
    player.press("R R");
    let mut player = player.reopen(|_| {});
    assert_eq!(player.moves(), 0);
    player.press("Z");
    assert_eq!(player.board(), before);
    player.press("Z");
    assert_eq!(player.moves(), 3);
}

#[test]
fn each_rule_set_keeps_its_game_and_a_mistake_changes_nothing() {
    let mut player = with_config("");
    player.press(SHUFFLE);
    let small = player.board();
    player.edit("config.toml", "grid_size = 5");
    assert_eq!(player.board().split('/').count(), 5);
    player.edit("config.toml", "grid_size = 4\n[audio]\ntheme = 'dark'");
    assert!(player.banner().contains("config.toml:3") && player.banner().contains("top-level"));
    player.press("M");
    assert_eq!(
        (
            player.board().split('/').count(),
            player.shell.cx.workspace.config.muted
        ),
        (5, true)
    );
    let mut player = player.reopen(|_| {});
    player.press("M");
    assert_eq!(player.board().split('/').count(), 5);
    player.edit("config.toml", "grid_size = 4");
    assert_eq!((player.board(), player.banner()), (small, String::new()));
}

#[test]
fn undo_leaves_the_players_own_score_standing() {
    let mut player = with_config("");
    (0..4).for_each(|_| player.press(SHUFFLE));
    let own = player.merge().table.session().state().score;
    player.press("Z");
    (0..4).for_each(|_| player.press(SHUFFLE));
    let player = player.reopen(|_| {});
    let scores = &player.merge().table.saved.scores;
    assert!(own > 0 && scores.best(true) > own);
    assert_eq!((scores.best(false), scores.games().len()), (own, 1));
}

#[test]
fn a_saved_mod_reloads_in_place_and_a_broken_one_keeps_the_old_code() {
    let scoring = |points| {
        format!(
            "mod.state.kept = {points}\nmod.state.new{points} = true\nfunction mod.score() return {points} end"
        )
    };
    let mut player = with_mod(&scoring(1));
    player.press("Left Down");
    let before = player.board();
    player.edit("mods/mine.lua", "function mod.score() return end end");
    assert!(player.banner().contains("mine.lua:1"));
    player.edit("mods/mine.lua", &scoring(100));
    assert_eq!((player.board(), player.banner()), (before, String::new()));
    player.press("Right Z Z Z Right");
    let summary = player.merge().table.session().summary();
    assert_eq!(
        (&summary["score"], &summary["moves"]),
        (&102.into(), &3.into())
    );
    assert_eq!(
        summary["state"]["mine"],
        serde_json::json!({ "kept": 1, "new1": true, "new100": true })
    );
    assert!(player.merge().table.session().about.assisted);
}

#[test]
fn a_game_outlives_the_edit_or_removal_of_its_mod() {
    let mut player = with_mod("function mod.score() return 1 end");
    player.press("Left Down");
    let mut player = player.reopen(|home| {
        fs::write(
            home.join("mods/mine.lua"),
            "function mod.score() return 10 end",
        )
        .unwrap()
    });
    player.press("Right");
    let mut player = player.reopen(|home| fs::remove_file(home.join("mods/mine.lua")).unwrap());
    player.press("Up");
    assert_eq!(player.merge().table.session().state().score, 22);
    assert!(player.banner().contains("`mine`, which is not installed"));
}

#[test]
fn a_cut_off_or_newer_file_is_reported_and_kept() {
    type Damage = fn(&str) -> String;
    let damages: [(Damage, &str); 2] = [
        (|text| text[..text.len() / 2].into(), "left as it is"),
        (
            |text| text.replace("\"version\":1", "\"version\":9"),
            "newer",
        ),
    ];
    for (damage, words) in damages {
        for is_wanted in [
            |name: &str| name == "scores.json",
            |name: &str| name.contains('-') && name.ends_with("json"),
        ] {
            let (mut player, mut damaged) = (with_config(""), None);
            player.press(SHUFFLE);
            let mut player = player.reopen(|home| {
                let path = stored(home, is_wanted);
                let text = damage(&fs::read_to_string(&path).unwrap());
                fs::write(&path, &text).unwrap();
                damaged = Some((path, text));
            });
            assert!(player.banner().contains(words), "{}", player.banner());
            player.press(SHUFFLE);
            let (board, (path, text)) = (player.board(), damaged.unwrap());
            let player = player.reopen(|_| assert_eq!(fs::read_to_string(path).unwrap(), text));
            assert_eq!(
                (
                    player.board(),
                    player.merge().table.saved.scores.games().is_empty()
                ),
                (board, false)
            );
        }
    }
}

#[test]
fn the_files_of_the_first_release_open() {
    let mut player = with_config("").reopen(|home| {
        let release = crate::catalog::files::Files::Folder(
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/home-1"),
        );
        fs::remove_dir_all(home.join("saves")).unwrap();
        release.list().iter().for_each(|name| {
            crate::store::write_atomically(&home.join(name), &release.read(name).unwrap()).unwrap()
        });
    });
    assert_eq!(
        (player.banner().as_str(), player.sokoban().place.number),
        ("", 2)
    );
    assert_eq!(player.sokoban().table.session().state().moves, 2);
    player.press("P");
    assert_eq!(
        player.sokoban().table.saved.scores.solutions(false)[0].moves,
        3
    );
    assert_eq!(
        player
            .shell
            .cx
            .store
            .find::<crate::app::draft::Draft>("draft.json")
            .value
            .map()
            .height(),
        8
    );
    player.press("Escape");
    player.choose("Play 2048");
    let (saved, moves) = (&player.merge().table.saved, player.moves());
    assert_eq!(
        (saved.set.label.as_str(), saved.scores.games().len(), moves),
        ("5×4 · Combo (percent 25)", 2, 4)
    );
}

#[test]
fn a_runaway_hook_costs_nothing_but_its_step() {
    let mut player =
        with_mod("function mod.after_move(game, move) while move.direction == 'left' do end end");
    let before = player.board();
    player.press("Left");
    assert!(player.board() == before && player.banner().contains("ran too long"));
    player.press("Ctrl+C");
    assert_eq!(player.toast(), "Error copied");
    player.press("Down");
    assert_eq!(player.moves(), 1);
}

#[test]
fn the_console_reads_freely_and_marks_changes() {
    let mut player = with_config("mods = 'combo'");
    player.console("game.width, mods.combo.state");
    assert_eq!(
        player.shell.cx.console.back().unwrap(),
        "4\t{ best = 0, streak = 0 }"
    );
    player.console("game:set(9, 9, 2)");
    assert!(
        player
            .shell
            .cx
            .console
            .back()
            .unwrap()
            .contains("off the board")
    );
    assert!(!player.merge().table.session().about.assisted);
    player.console("mod.state.streak = 7");
    assert!(player.merge().table.session().about.assisted);
    assert_eq!(player.merge().table.hud[0].value, "7");
}

#[test]
fn cells_are_picked_by_key_or_pointer() {
    let mut player = with_config("grid_size = 3\nmods = 'powerups'");
    player.lay_out("2 4 8/16 32 64/. . .");
    player.console("mod.state.hammers, mod.state.swaps = 1, 1");
    player.press("1 Escape 1 Up Return 2");
    player.drag_cells((1, 1), (1, 1));
    player.drag_cells((3, 2), (3, 2));
    assert_eq!(player.board(), "64 . 8/16 32 2/. . .");
}

#[test]
fn the_clock_waits_for_a_move_and_stops_in_menus_out_of_focus_and_after_undo() {
    let mut player = with_mod(
        "mod.state.n = 0\nfunction mod.setup(r) r.tick_ms = 100 end\nfunction mod.tick() mod.state.n = mod.state.n + 1 end",
    );
    let ticks_after = |player: &mut Player| {
        for _ in 0..3 {
            player.paint_after(Duration::from_millis(100));
        }
        player.merge().table.session().summary()["state"]["mine"]["n"]
            .as_i64()
            .unwrap()
    };
    assert_eq!(ticks_after(&mut player), 0);
    player.press("Left");
    assert_eq!(ticks_after(&mut player), 3);
    player.press("Escape");
    assert_eq!(ticks_after(&mut player), 3);
    player.press("Escape");
    player.send(Input::Focus(false));
    assert_eq!(ticks_after(&mut player), 3);
    player.send(Input::Focus(true));
    assert_eq!(ticks_after(&mut player), 6);
    player.press("Z");
    assert_eq!(ticks_after(&mut player), 0);
}

#[test]
fn the_screens_write_the_config_and_keep_its_comments() {
    let mut player = with_config("# mine\nmods = ['threes']  # why not\n");
    player.press("V");
    player.choose("mod combo");
    player.focus("setting combo percent");
    player.press("Right");
    player.choose("mod fibonacci");
    assert_eq!(player.toast(), "Threes was switched off");
    player.focus("order fibonacci");
    player.press("Left Escape F1");
    player.choose("undo");
    player.press("T Escape");
    let config = player.read("config.toml");
    assert!(
        config.starts_with("# mine\nmods = [\"fibonacci\", \"combo\"]  # why not\n"),
        "{config}"
    );
    assert_eq!(
        player.merge().table.saved.set.label,
        "4×4 · Fibonacci · Combo (percent 11)"
    );
    player.lay_out(". 2 . ./. . . ./. . . ./. . . .");
    player.press("Left Right T");
    assert_eq!(player.moves(), 1, "T now undoes");
}

#[test]
fn a_past_game_can_be_watched_and_played_on() {
    let mut player = with_config("");
    player.press("Left Down");
    let midway = player.board();
    player.press("Right Up R Escape");
    player.choose("Past games");
    player.press("Return End Left Left");
    player.choose("Play on from here");
    assert_eq!(player.board(), midway);
    assert!(player.merge().table.session().about.assisted);
}

#[test]
fn autoplay_plays_and_a_key_takes_over() {
    let mut player = with_config("mods = 'walls'\n[ai]\nautoplay_speed = 0");
    player.press("Space");
    player.until(|player| player.moves() >= 10);
    player.press("Z");
    let moves = player.moves();
    std::thread::sleep(Duration::from_millis(50));
    player.paint_after(Duration::from_millis(1000));
    assert!(player.moves() == moves && player.merge().table.session().about.assisted);
}

#[test]
fn dropped_files_are_installed_or_shown() {
    let files = [
        ("in/x.lua", "function mod.score() return 5 end"),
        ("in/red.toml", "background = 'red'"),
        ("in/note.txt", "hello"),
    ];
    let mut player = Player::new(
        Start::Merge,
        &[files[0], files[1], files[2], ("mods/x.lua", "-- old")],
    );
    let record = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/record-1-2048.json");
    files.iter().for_each(|(name, _)| player.drop_file(name));
    player.lay_out(". 2 . ./. . . ./. . . ./. . . .");
    player.press("Left");
    assert_eq!(
        (
            player.merge().table.session().state().score,
            player.read("mods/x.lua~").as_str()
        ),
        (5, "-- old")
    );
    assert_eq!(
        player.shell.cx.workspace.theme.background,
        "red".parse().unwrap()
    );
    assert!(
        player
            .banner()
            .contains("note.txt is no mod, theme or record")
    );
    player.send(Input::Drop(record));
    assert!(player.has("Play on from here"));
}

#[test]
fn a_mods_image_is_drawn_and_a_missing_one_falls_back_on_the_label() {
    let code = "function mod.look() return { image = 'a.png' } end";
    let mut player = Player::new(
        Start::Merge,
        &[("config.toml", "mods = 'art'"), ("mods/art/init.lua", code)],
    );
    assert!(player.banner().contains("a.png is not in the mod's folder"));
    let mut image = tiny_skia::Pixmap::new(8, 8).unwrap();
    image.fill(tiny_skia::Color::from_rgba8(0, 0, 255, 255));
    image.save_png(player.path("mods/art/a.png")).unwrap();
    player.edit("config.toml", "mods = 'art'");
    let blue = player
        .compositor
        .to_pixmap()
        .unwrap()
        .pixels()
        .iter()
        .filter(|it| it.red() == 0 && it.blue() == 255)
        .count();
    assert!(blue > 5000 && player.banner().is_empty(), "{blue}");
}
