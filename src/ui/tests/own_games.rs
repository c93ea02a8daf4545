//! Games of their own, mods' levels and `rules.best` in the window.

use super::player::{Player, TILES};
use crate::app::{AnyMatch, Start};
use crate::games::GameKind;

const STEPS: GameKind = GameKind::Own("steps");
const FILE: &str = "mods/steps.lua";
const CODE: &str = r#"--[[mod
name = "Steps"
game = "own"
]]
mod.levels = {
  { title = "One", board = "2 . ./. . .", par = 2 },
  { title = "Two", board = ". 4/. .", par = 2 },
}
function mod.setup(rules)
  rules.directions, rules.best = { "left", "right", "up", "down" }, "moves"
end
function mod.win(game) return game:get(game.width, game.height) ~= nil end
"#;

fn in_steps() -> Player {
    Player::new(Start::Game(STEPS), &[(FILE, CODE)])
}

fn level(player: &Player) -> String {
    player.tiles().setup().level.as_ref().unwrap().name()
}

fn fewest_moves(player: &Player) -> Option<u64> {
    let wins = player.tiles().scores().unwrap().wins_by_moves();
    wins.first().map(|win| win.moves_to_win())
}

#[test]
fn a_game_is_chosen_from_the_list_and_keeps_its_own_place() {
    let mut player = Player::new(TILES, &[(FILE, CODE)]);
    player.press("Left Down");
    let board_of_2048 = player.board();
    player.press("Escape");
    player.choose("game steps");
    player.press("Right");
    let mut player = player.reopen();
    assert_eq!(player.tiles().kind(), STEPS);
    assert_eq!(player.board(), ". . 2/. . .");
    player.press("Escape");
    player.choose("game 2048");
    assert_eq!(player.board(), board_of_2048);
    assert_eq!(player.banner(), "");
}

#[test]
fn a_solved_level_leads_to_the_next_and_keeps_its_best() {
    let mut player = in_steps();
    player.press("Down Up Right Down");
    assert_eq!(fewest_moves(&player), Some(4));
    player.press("U U U Right");
    assert_eq!(fewest_moves(&player), Some(2), "undo is no help in a level");
    player.choose("sheet 0");
    assert_eq!(level(&player), "Level 2: Two");

    let mut player = player.reopen();
    assert_eq!(level(&player), "Level 2: Two");
    player.choose("Levels");
    player.choose("level 1");
    assert_eq!(level(&player), "Level 1: One");
    assert_eq!(fewest_moves(&player), Some(2));
}

#[test]
fn results_follow_a_level_that_moves_and_leave_one_that_changes() {
    let mut player = in_steps();
    player.press("Right Down");
    let moved = CODE
        .replace("mod.levels = {", r#"mod.levels = { { board = "8 ./. ." },"#)
        .replace(
            r#""One", board = "2 . ./. . .", par = 2"#,
            r#""Uno", board = "2 . . / . . .""#,
        );
    player.edit(FILE, &moved);
    assert_eq!(level(&player), "Level 2: Uno");
    assert_eq!(fewest_moves(&player), Some(2));

    player.edit(FILE, &moved.replace("2 . . / . . .", "2 . #/. . ."));
    assert_eq!(level(&player), "Level 2: Uno");
    assert_eq!(player.board(), "2 . #/. . .");
    assert_eq!(fewest_moves(&player), None);
    player.edit(FILE, &moved);
    assert_eq!(fewest_moves(&player), Some(2));
}

#[test]
fn a_game_that_does_not_load_waits_for_its_repair() {
    let mut player = Player::new(Start::Game(STEPS), &[(FILE, &format!("{CODE} oops("))]);
    assert!(player.banner().contains("steps.lua"), "{}", player.banner());
    assert!(!player.has("sheet 0"));
    player.edit(FILE, CODE);
    assert_eq!(player.banner(), "");
    assert_eq!(level(&player), "Level 1: One");
}

#[test]
fn a_game_opens_when_the_config_first_lists_it_and_not_once_it_is_gone() {
    let mut player = Player::new(TILES, &[(FILE, CODE)]);
    player.edit("config.toml", "mods = ['steps']");
    assert_eq!(player.tiles().kind(), STEPS);
    player.press("Escape");
    player.choose("game 2048");
    let player = player.reopen();
    assert_eq!(player.tiles().kind(), GameKind::Tiles);
    assert!(player.tiles().mods().is_empty());

    let player = in_steps().reopen_after(|home| std::fs::remove_file(home.join(FILE)).unwrap());
    assert_eq!(player.tiles().kind(), GameKind::Tiles);
    assert_eq!(player.banner(), "");
}

#[test]
fn a_numbered_level_opens_in_a_mod_of_2048() {
    let code = "mod.levels = { {}, { board = '8 ./. .' } }";
    let files = [("config.toml", "mods = 'mine'"), ("mods/mine.lua", code)];
    let mut player = Player::new(Start::Numbered(None, 2), &files);
    assert_eq!(player.board(), "8 ./. .");
    player.edit("config.toml", "");
    assert_eq!(player.tiles().setup().level, None);
    player.edit("config.toml", "mods = 'mine'");
    assert_eq!(level(&player), "Level 2");
}

#[test]
fn the_moves_to_a_win_count_although_play_goes_on() {
    let config = "[rules]\nbest = 'moves'\ngoal = 8\nspawn = [4]";
    let mut player = Player::with_config(config);
    for key in ["Left", "Down", "Right", "Up"].iter().cycle().take(40) {
        if !player.tiles().state().standing.won {
            player.press(key);
        }
    }
    let moves = player.tiles().state().moves;
    player.choose("sheet 0");
    player.press("Left Down Right Up");
    let player = player.reopen();
    assert!(player.tiles().state().moves > moves);
    assert_eq!(fewest_moves(&player), Some(moves));
}

#[test]
fn a_dropped_game_starts_and_a_mod_for_a_missing_one_is_refused() {
    let extra = "--[[mod\ngame = 'steps'\n]]\nfunction mod.start(game) game:set(2, 1, 8) end";
    let mut player = Player::new(TILES, &[("in/steps.lua", CODE), ("in/extra.lua", extra)]);
    player.drop_file("in/extra.lua");
    assert!(
        player.banner().contains("not a working mod"),
        "{}",
        player.banner()
    );
    player.drop_file("in/steps.lua");
    assert_eq!(player.board(), "2 . ./. . .");
    assert!(player.shell.cx.config().mods.is_empty());
    player.drop_file("in/extra.lua");
    assert_eq!(player.board(), "2 8 ./. . .");
}

#[test]
fn a_best_result_can_be_watched() {
    let mut player = in_steps();
    player.press("Right Down Escape");
    player.choose("Best results");
    player.choose("Fewest moves 1");
    assert_eq!(player.banner(), "");
    assert_eq!(player.shell.screens().depth(), 3);
}
