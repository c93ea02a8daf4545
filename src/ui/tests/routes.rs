//! Clicks and pasted moves in Sokoban, under mods that move things on the way.

use super::player::{Player, ms};
use crate::app::{AnyMatch, Start};
use crate::board::{Direction, Pos, Step};
use crate::games::GameKind;

const LEVEL: &str = "\
##########
#@       #
#  $    .#
#        #
##########";

fn under(code: &str) -> Player {
    let code = format!("--[[mod\ngame = 'sokoban'\n]]\n{code}");
    let files = [
        ("config.toml", "mods = 'mine'"),
        ("mods/mine.lua", &code),
        ("hall.xsb", LEVEL),
    ];
    let mut player = Player::new(Start::Game(GameKind::Sokoban), &files);
    player.drop_file("hall.xsb");
    assert_eq!(player.sokoban().mods().len(), 1, "{}", player.banner());
    player
}

fn after_first_move(code: &str) -> Player {
    under(&format!(
        "function mod.after_move(game) if game.moves == 1 then {code} end end"
    ))
}

/// Moves and pushes, when any route has had its time.
fn outcome(player: &mut Player) -> (u64, u64) {
    for _ in 0..40 {
        player.wait(ms(100));
        player.lay_out_frame();
    }
    assert_eq!(player.banner(), "");
    let state = player.sokoban().state();
    (state.moves, state.pushes)
}

#[test]
fn a_walk_stops_when_the_player_is_moved_or_a_box_is_put_in_its_way() {
    for (change, moves) in [
        ("game:move_player(3, 3)", 1),
        ("game:move_box(4, 3, 6, 2)", 3),
        ("game:move_box(4, 3, 4, 4)", 7),
    ] {
        // A key makes the rest of a route at once.
        for is_hurried in [false, true] {
            let mut player = after_first_move(change);
            player.click_cell((9, 2));
            if is_hurried {
                player.press("Ctrl+C");
            }
            assert_eq!(outcome(&mut player), (moves, 0), "{change}");
        }
    }
}

#[test]
fn a_push_stops_when_its_box_has_gone() {
    let mut player = after_first_move("game:move_box(4, 3, 6, 3)");
    player.drag_cells((4, 3), (8, 3));
    assert_eq!(outcome(&mut player), (1, 0));

    let mut player = after_first_move("");
    player.drag_cells((4, 3), (8, 3));
    assert_eq!(outcome(&mut player), (6, 4));
}

#[test]
fn an_action_between_two_moves_ends_a_walk() {
    let mut player =
        under("mod.action('jump', { key = '1', run = function(game) game:move_player(2, 3) end })");
    player.click_cell((9, 2));
    player.press("1");
    assert_eq!(outcome(&mut player), (1, 0));
}

#[test]
fn pasted_moves_go_on_through_what_they_cause_themselves() {
    let mut player = after_first_move("game:move_player(3, 3)");
    player.press("Right Right Right Ctrl+Shift+C");
    let played = player.sokoban().picture();
    player.press("R Ctrl+V");
    assert_eq!(outcome(&mut player), (3, 2));
    assert_eq!(player.sokoban().picture(), played);
}

#[test]
fn a_hint_goes_when_another_box_than_its_own_is_moved() {
    let picture_after = |keys: &str, code: &str| {
        let mut player = Player::new(Start::Game(GameKind::Sokoban), &[]);
        let level = "######\n#@$ .#\n# $ .#\n######\nSolution:\nRRlldRR";
        player.edit("two.xsb", level);
        player.drop_file("two.xsb");
        player.press(keys);
        player.console(code);
        while player.paint_after(ms(2000)) {}
        player.compositor.bytes_mut().to_vec()
    };
    let shows_hint = |code| picture_after("T", code) != picture_after("X", code);
    assert!(shows_hint("game:move_player(2, 3)"));
    assert!(!shows_hint("game:move_box(3, 3, 4, 3)"));
}

#[test]
fn a_swipe_is_one_step() {
    let mut player = Player::new(Start::Game(GameKind::Sokoban), &[]);
    let Pos { x, y } = player.sokoban().state().player;
    let (x, y) = (i64::from(x) + 1, i64::from(y) + 1);
    player.drag_cells((x, y), (x + 3, y));
    assert_eq!(player.sokoban().steps(), [Step::Move(Direction::Right)]);
}
