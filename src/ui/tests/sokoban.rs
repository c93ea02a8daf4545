//! Sokoban: the mouse, the clipboard, the solver, the browser and the editor.

mod editor;
mod mods;
mod packs;

use super::player::{Player, TILES, ms};
use crate::app::packs::PackSource;
use crate::app::{AnyMatch, Start};
use crate::games::Symbols;
use crate::games::sokoban::pack;

fn at_level(number: usize) -> Player {
    Player::new(
        Start::Level(PackSource::bundled().next().unwrap(), Some(number)),
        &[],
    )
}

/// Moves and pushes.
fn counts(player: &Player) -> (u64, u64) {
    let state = player.sokoban().state();
    (state.moves, state.pushes)
}

fn is_won(player: &Player) -> bool {
    player.sokoban().state().standing.won
}

#[test]
fn a_blocked_move_says_why_and_undo_goes_by_move_or_by_push() {
    let mut player = at_level(2);
    player.press("Left");
    assert_eq!(player.toast(), "A wall is in the way");
    player.press("Right Right Right");
    assert_eq!(player.toast(), "There is a wall behind the box");
    player.press("Up Right Shift+Z");
    assert_eq!(counts(&player), (1, 1));
    player.press("Shift+Y Y");
    assert_eq!(counts(&player), (3, 2));
    player.press("R Z");
    assert_eq!(counts(&player), (3, 2));
}

#[test]
fn the_mouse_walks_and_pushes_and_the_result_is_kept_by_content() {
    let mut player = at_level(2);
    player.click_cell((2, 2));
    player.until(|player| counts(player) == (1, 0));
    player.click_cell((3, 3));
    player.click_cell((7, 5));
    player.until(is_won);
    let best = counts(&player);
    player.press("Z Z Left");

    let rows = player.sokoban().setup().level.rows();
    player.edit("copy.txt", &format!("   {}", rows.join("\n   ")));
    player.drop_file("copy.txt");
    let player = player.reopen();
    let installed = PackSource::File(player.path("levels/copy.txt"));
    assert_eq!(player.sokoban_screen().place().source, Some(installed));
    let result = player.sokoban().scores().unwrap().wins_by_moves()[0];
    assert_eq!((result.moves, result.pushes), best);
}

#[test]
fn moves_and_levels_go_through_the_clipboard() {
    let mut player = at_level(1);
    player.press("Right Right Right Ctrl+Shift+C R Right Ctrl+V");
    player.until(is_won);
    assert_eq!(counts(&player), (3, 2));
    player.press("R Right Ctrl+C N Ctrl+V");
    assert_eq!(player.sokoban().picture(), "#######\n# @$ .#\n#######");
    assert_eq!(counts(&player), (0, 0));
}

#[test]
fn the_solvers_help_keeps_a_win_out_of_the_table() {
    let mut player = Player::new(
        TILES,
        &[("a.xsb", "#######\n#@    #\n# $ . #\n#     #\n#######")],
    );
    player.drop_file("a.xsb");
    player.press("Space");
    player.until(|player| player.has("Position"));
    player.press("End Left");
    player.choose("Play on from here");
    player.press("Right");
    assert!(is_won(&player));
    assert!(
        player.sokoban_screen().place().source.is_some(),
        "it is still in its pack"
    );
    let scores = player.sokoban().scores().unwrap();
    assert_eq!(scores.results.len(), 1);
    assert!(scores.wins_by_moves().is_empty());

    player.press("R Right Down T");
    player.until(|player| player.toast().contains("no solution"));
}

#[test]
fn the_browser_opens_any_level_and_makes_new_ones() {
    let mut player = at_level(1);
    player.press("B Down Right Return");
    assert_eq!(player.sokoban_screen().place().number, 6);
    player.press("B");
    player.choose("Easy");
    player.until(|player| player.sokoban_screen().place().source.is_none());
    let level = player.sokoban().setup().level.clone();
    assert_eq!(player.reopen().sokoban().setup().level, level);
}

#[test]
fn a_level_is_drawn_kept_tested_and_saved() {
    let open_editor = |player: &mut Player| {
        player.press("Escape");
        player.choose("Level editor");
    };
    let mut player = at_level(1);
    open_editor(&mut player);
    for (symbol, keys) in [("@", "Right"), ("$", "Right"), ("#", "Z"), (".", "")] {
        player.write(symbol);
        player.press(keys);
    }
    player.choose("New level");

    let mut player = player.reopen();
    open_editor(&mut player);
    player.press("Z");
    player.focus("Width");
    player.press("Left Left Left Left");
    player.choose("Details");
    player.focus("Title");
    player.write("Zed: #1");
    player.choose("Test play");
    player.press("Right");
    player.paint_after(ms(2000));
    player.press("Return");
    player.choose("Save");
    player.press("Return");

    let pack = pack::read(
        player.read("levels/my-levels.xsb").as_bytes(),
        &Symbols::NONE,
    )
    .unwrap();
    let [entry] = &pack.entries[..] else {
        panic!("{pack:?}")
    };
    assert_eq!(entry.title, "Zed: #1");
    let par = entry.par().unwrap();
    assert_eq!((par.moves, par.pushes), (1, 1));
    assert_eq!(
        entry.level.as_ref().unwrap().rows()[..3],
        ["#####", "#@$.#", "#   #"]
    );
}
