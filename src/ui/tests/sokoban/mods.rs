//! Sokoban under mods that have symbols and levels of their own.

use super::{at_level, counts, is_won};
use crate::app::packs::PackSource;
use crate::app::{AnyMatch, Start};
use crate::games::GameKind;
use crate::ui::tests::player::{Player, ms};

const SOKOBAN: Start = Start::Game(GameKind::Sokoban);

fn in_dungeon(number: usize) -> Player {
    let pack = PackSource::InMod("dungeon".into(), "levels/dungeon.xsb".into());
    Player::new(Start::Level(pack, Some(number)), &[])
}

fn with_own_mod(code: &str, level: &str) -> Player {
    let files = [
        ("config.toml", "mods = 'mine'"),
        ("mods/mine/mod.toml", "game = 'sokoban'\nsymbols = 'GH'"),
        ("mods/mine/init.lua", code),
        ("mods/mine/levels/a.xsb", level),
    ];
    Player::new(SOKOBAN, &files)
}

/// The level's title, and the mods in play.
fn playing(player: &Player) -> String {
    let game = player.sokoban();
    let mods = game.mods().iter().map(|script| format!(" +{}", script.id));
    game.setup().title.clone() + &String::from_iter(mods)
}

fn finish_route(player: &mut Player) {
    for _ in 0..40 {
        player.wait(ms(100));
        player.lay_out_frame();
    }
    assert_eq!(player.banner(), "");
}

#[test]
fn switching_a_mod_on_leads_to_its_levels_and_switching_it_off_leads_back() {
    let mut player = at_level(1);
    player.edit("config.toml", "mods = 'dungeon'");
    assert_eq!(playing(&player), "The Key +dungeon");
    player.press("N");
    let mut player = player.reopen();
    assert_eq!(playing(&player), "After You +dungeon");
    player.edit("config.toml", "mods = []");
    assert_eq!(playing(&player), "Push");

    let player = player
        .reopen_after(|home| std::fs::write(home.join("config.toml"), "mods = 'ice'").unwrap());
    assert_eq!(playing(&player), "Let It Slide +ice");
}

#[test]
fn a_mods_pack_is_played_under_it_while_it_is_off() {
    let mut player = in_dungeon(4);
    player.press("Up Right");
    let mut player = player.reopen();
    assert_eq!(playing(&player), "The Pit +dungeon");
    player.press("Right Right Right Right");
    assert!(is_won(&player));
    assert!(player.shell.cx.config().mods.is_empty());
}

#[test]
fn levels_that_differ_only_in_symbols_keep_their_own_games() {
    let pack = "######\n#@G$.#\n######\n\n######\n#@H$.#\n######\n";
    let mut player = with_own_mod("", pack);
    player.press("Right N");
    assert_eq!(counts(&player), (0, 0));
    player.press("P");
    assert_eq!(counts(&player), (1, 0));
}

#[test]
fn an_edited_level_is_shown_and_a_broken_manifest_keeps_the_place() {
    let mut player = with_own_mod("", "######\n#@G$.#\n######\n");
    player.edit("mods/mine/levels/a.xsb", "#######\n#@GH$.#\n#######\n");
    assert_eq!(player.copy().lines().nth(1), Some("#@GH$.#"));
    player.edit("mods/mine/mod.toml", "game = ");
    assert_ne!(player.banner(), "");
    assert!(player.sokoban().picture().contains("#@GH$.#"));
}

#[test]
fn clicks_go_through_teleporters_and_not_through_locked_doors() {
    let mut player = in_dungeon(7);
    player.drag_cells((3, 3), (10, 5));
    finish_route(&mut player);
    assert!(is_won(&player));

    let mut player = in_dungeon(2);
    player.click_cell((7, 4));
    finish_route(&mut player);
    assert_eq!(counts(&player), (0, 0));
    player.click_cell((2, 3));
    finish_route(&mut player);
    player.click_cell((7, 4));
    finish_route(&mut player);
    assert_eq!(counts(&player), (8, 0));
}

#[test]
fn routes_and_the_solver_see_walls_that_the_console_has_changed() {
    let mut player = at_level(1);
    player.paste("#######\n#@#$ .#\n#######");
    player.console("game:set_wall(3, 2, false) game:set_wall(1, 2, false)");
    player.click_cell((1, 2));
    finish_route(&mut player);
    player.press("T");
    assert!(
        player.toast().contains("walk off the map"),
        "{}",
        player.toast()
    );
    let mut player = player.reopen();
    player.drag_cells((4, 2), (6, 2));
    finish_route(&mut player);
    assert!(is_won(&player));
}

#[test]
fn a_hint_follows_the_stored_solution_and_the_solver_takes_over_off_it() {
    let mut player = in_dungeon(4);
    player.press("Right Left T");
    assert!(player.sokoban().is_assisted());
    player.press("Right Up T");
    player.until(|player| player.toast().contains("no solution"));
}

#[test]
fn the_solver_uses_a_mods_action_on_a_level_without_a_solution() {
    let code =
        "mod.action('blast', { key = '1', run = function(game) game:set_wall(4, 2, false) end })";
    let mut player = with_own_mod(code, "#######\n#@G#$.#\n#######\n");
    player.press("Space");
    player.until(|player| player.has("Position"));
    player.press("End Left");
    player.choose("Play on from here");
    player.press("Right");
    assert!(is_won(&player) && player.sokoban().is_assisted());
}

#[test]
fn a_solution_gives_away_neither_the_future_nor_what_is_hidden() {
    for (code, said) in [
        (
            "function mod.after_move() math.random() end",
            "only the next step",
        ),
        ("function mod.imagine() end", "only the next step"),
        ("function mod.imagine() return false end", "no hint here"),
    ] {
        let mut player = with_own_mod(code, "######\n#@G$.#\n######\n");
        player.press("Space");
        player.until(|player| player.toast().contains(said));
        assert!(!player.has("Position"));
    }
}

#[test]
fn a_question_is_answered_with_a_card() {
    let code = "function mod.after_move(game) game:ask('q', { options = { 'Stay', 'Open' } }) end
        function mod.answer(game, _, index) game:set_wall(4, 2, index == 1) end";
    let mut player = with_own_mod(code, "#######\n#@G#$.#\n#######\n");
    player.press("Right");
    player.settle();
    player.press("2");
    assert_eq!(player.copy().lines().nth(1), Some("# @ $.#"));
}

#[test]
fn the_editor_paints_tests_and_saves_a_level_with_symbols() {
    let mut player = in_dungeon(1);
    player.press("Escape");
    player.choose("Level editor");
    player.paste("#######\n#@ D$.#\n#######\n");
    player.focus("Canvas");
    player.press("Right");
    player.write("k");
    assert_eq!(player.copy(), "#######\n#@KD$.#\n#######\n");
    player.choose("Test play");
    player.press("Right Right Right Escape");
    player.choose("Save");
    let saved = player.read("levels/my-levels.xsb");
    assert!(
        saved.contains("#@KD$.#") && saved.contains("rrR"),
        "{saved}"
    );
}
