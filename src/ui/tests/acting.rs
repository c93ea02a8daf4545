//! Actions on the board itself, by every device.

use super::player::{Player, TILES, ms};
use crate::app::packs::PackSource;
use crate::board::Direction::{Down, Right};
use crate::ui::context::Request;
use crate::ui::input::{Input, Pad};

/// Nothing slides, and each action only has to be possible.
const STILL: &str = r#"
function mod.setup(rules) rules.directions = {} end
local function on(name, gesture, allow, key)
  mod.action(name, { on = gesture, allow = allow, key = key, move = true, run = function() end })
end
function mod.spawn() return {} end
"#;
const MINES: &str = r#"
on("dig", "click", function(_, cell) return cell.y > 1 end)
on("store", "click", function(_, cell) return cell.x == 1 end, "G")
on("flag", "right-click")"#;
const GEMS: &str = r#"
on("swap", "drag", function(_, cell, picked)
  local from = picked[1]
  return cell.y < 4 and (not from or math.abs(from.x - cell.x) + math.abs(from.y - cell.y) == 1)
end)"#;
const CHAIN: &str = r#"on("link", "path", function(_, cell) return cell.x < 4 end)"#;

fn still(actions: &str) -> Player {
    Player::with_mod(&format!("{STILL}{actions}"))
}

#[test]
fn a_click_goes_to_the_first_action_that_allows_its_cell_and_counts_as_a_move() {
    let mut player = still(MINES);
    assert!(!player.has("action 0"));
    for cell in [(1, 2), (1, 1), (2, 1)] {
        player.click_cell(cell);
    }
    player.drag_cells((2, 2), (3, 2));
    assert_eq!(player.steps(), "dig@1,2 store@1,1");
    assert_eq!((player.moves(), player.banner()), (2, String::new()));
}

#[test]
fn the_right_button_and_a_long_press_are_the_same() {
    let mut player = still(MINES);
    let at = player.point_of((2, 2));
    player.send(Input::Press {
        at,
        secondary: true,
    });
    player.send(Input::Release(at));
    for held in [300, 600] {
        player.press_on((3, 3));
        assert!(player.paint_after(ms(1)), "it wakes for the long press");
        player.paint_after(ms(held));
        player.release_on((3, 3));
    }
    assert_eq!(player.steps(), "flag@2,2 dig@3,3 flag@3,3");
}

#[test]
fn keys_and_a_gamepad_act_at_a_cursor_that_they_must_first_have_shown() {
    let mut player = still(MINES);
    player.press("Return");
    assert_eq!(player.steps(), "");
    player.press("Return Down Space F Left G");
    for button in [
        Pad::Toward(Down),
        Pad::Stick { x: 30_000, y: 9 },
        Pad::A,
        Pad::X,
    ] {
        player.press_pad(button);
    }
    assert_eq!(
        player.steps(),
        "dig@2,2 dig@2,3 flag@2,3 store@1,3 dig@2,4 flag@2,4"
    );

    player.press_pad(Pad::RightShoulder);
    player.press_pad(Pad::Toward(Right));
    player.press_pad(Pad::A);
    assert_eq!(player.moves(), 5, "the shoulder led to Undo");
}

#[test]
fn an_actions_key_acts_under_the_mouse() {
    let mut player = still(MINES);
    for cell in [(1, 4), (2, 4)] {
        let at = player.point_of(cell);
        player.send(Input::Move(at));
        player.press("G");
    }
    player.click_cell((3, 3));
    assert_eq!(player.steps(), "store@1,4 dig@3,3");
}

#[test]
fn the_cursor_skips_holes_and_stays_on_a_board_that_shrinks() {
    let shape = r##"function mod.start(game) game:set_rules { map = { "....", "..#.", "....", "...." } } end"##;
    let mut player = still(&format!("{MINES} {shape}"));
    player.click_cell((2, 2));
    player.click_cell((3, 2));
    player.press("Up Down Left Left Left Right Right Return Down Down");
    assert_eq!(player.steps(), "dig@2,2 dig@4,2");
    player.console(r#"game:set_rules { map = { "..", ".." } }"#);
    player.press("Return");
    assert_eq!(player.steps(), "dig@2,2");
}

#[test]
fn a_drag_is_also_a_flick_two_clicks_or_two_presses_of_enter() {
    let mut player = still(GEMS);
    player.drag_cells((1, 1), (2, 1));
    player.drag_cells((1, 2), (4, 2));
    player.drag_cells((1, 3), (1, 4));
    player.drag_cells((2, 4), (2, 3));
    assert_eq!(player.steps(), "swap@1,1@2,1 swap@1,2@2,2");

    player.press("R");
    // The second lets go of the first, and the fourth is a change of mind.
    for cell in [(1, 1), (1, 1), (2, 1), (4, 3), (4, 4), (4, 2)] {
        player.click_cell(cell);
    }
    player.press("Return Escape Left Return Left Return");
    assert_eq!(player.steps(), "swap@4,3@4,2 swap@3,2@2,2");
}

#[test]
fn a_path_follows_a_quick_pointer_and_backs_up() {
    let mut player = still(CHAIN);
    player.press_on((1, 1));
    for cell in [(4, 1), (2, 1), (2, 3)] {
        let at = player.point_of(cell);
        player.send(Input::Move(at));
    }
    player.release_on((2, 3));
    assert_eq!(player.steps(), "link@1,1@2,1@2,2@2,3");
}

#[test]
fn a_path_can_be_clicked_or_led_by_the_arrows() {
    let mut player = still(CHAIN);
    for cell in [(1, 1), (1, 2), (3, 3), (1, 3), (1, 2), (2, 2), (2, 2)] {
        player.click_cell(cell);
    }
    player.press("Return Right Right Down Down Up Return");
    assert_eq!(player.steps(), "link@1,1@1,2@2,2 link@2,2@3,2@3,3");
}

#[test]
fn gestures_share_the_board_with_slides() {
    let mut player = Player::with_mod(
        r#"mod.action("poke", { on = "click", run = function() end })
        mod.action("carry", { on = "drag", run = function() end, allow = function(game, cell, picked)
          return cell.y == 1 and (#picked > 0 or cell.x == 1)
        end })"#,
    );
    player.lay_out(". . . ./. 2 . ./. . . ./. . . .");
    player.click_cell((3, 3));
    player.drag_cells((1, 1), (3, 1));
    player.drag_cells((1, 1), (1, 3));
    player.drag_cells((3, 3), (1, 3));
    assert_eq!(player.steps(), "poke@3,3 carry@1,1@3,1 d l");

    // The cursor has the arrows only until it has acted, or is put away.
    player.send(Input::Move((1.0, 1.0)));
    player.press("Return Up Return Right");
    player.press("Return Up Escape Up");
    player.press("Return F Right Return");
    assert!(
        player.steps().ends_with("l poke@1,2 r u carry@1,1@2,1"),
        "{}",
        player.steps()
    );
}

#[test]
fn a_button_action_cannot_pick_what_it_does_not_allow_and_its_label_follows_the_state() {
    let picture_with = |label: &str| {
        let mut player = Player::with_mod(&format!(
            r#"mod.action("pair", {{ key = "1", cells = 2, label = {label},
              allow = function(_, cell, picked) return cell.x == #picked + 1 end,
              run = function(game) game:add_score(7) end }})"#
        ));
        player.press("1");
        for cell in [(2, 1), (1, 1), (1, 2), (2, 2)] {
            player.click_cell(cell);
        }
        assert_eq!(player.steps(), "pair@1,1@2,2");
        player.settle();
        player.compositor.to_pixmap().unwrap()
    };
    let following = picture_with("function(game) return 'Pair ' .. game.score end");
    assert!(following == picture_with("'Pair 7'"));
    assert!(following != picture_with("'Pair 0'"));
}

#[test]
fn only_a_moves_key_repeats_and_an_arrows_action_answers_to_the_pad_and_a_swipe() {
    let mut player = still(
        r#"mod.action("shift", { key = "Right", hidden = true, move = true, run = function() end })
        mod.action("once", { key = "O", run = function() end })"#,
    );
    assert!(!player.has("action 0") && player.has("action 1"));
    player.press("Right O");
    player.hold("Right");
    player.hold("O");
    player.press_pad(Pad::Toward(Right));
    player.drag_cells((1, 1), (3, 1));
    assert_eq!(player.steps(), "shift once shift shift shift");
}

#[test]
fn a_pick_outlasts_a_tick_but_not_undo_new_code_or_the_loss_of_its_cell() {
    let clock = r#"function mod.setup(rules) rules.directions = {} rules.tick_ms = 1000 end
        function mod.tick(game)
          mod.state.ticks = (mod.state.ticks or 0) + 1
          if mod.state.ticks == 2 then game:set_rules { width = 3 } end
        end"#;
    let code = format!("{STILL}{GEMS}{clock}");
    let mut player = Player::with_mod(&code);
    player.drag_cells((1, 1), (2, 1));
    for (first, second) in [((1, 1), (1, 2)), ((4, 1), (3, 1))] {
        player.click_cell(first);
        player.paint_after(ms(1001));
        player.click_cell(second);
    }
    let before = "swap@1,1@2,1 tick swap@1,1@1,2 tick";
    assert_eq!(player.steps(), before);

    player.press("Z Y");
    player.click_cell((3, 2));
    assert_eq!(player.steps(), before);
    player.edit(
        "mods/mine.lua",
        &code.replace(r#"on("swap""#, r#"on("first", "right-click") on("swap""#),
    );
    player.click_cell((3, 3));
    assert!(!player.steps().contains("3,3"), "{}", player.steps());
    assert_eq!(player.banner(), "");
}

#[test]
fn in_sokoban_a_click_walks_where_no_action_wants_it() {
    let code = r#"mod.action("zap", { on = "click", run = function() end,
        allow = function(_, cell) return cell.y == 3 end })"#;
    let level = "#######\n#@  $.#\n#     #\n#######";
    let files = [
        ("config.toml", "mods = 'mine'"),
        ("mods/mine/mod.toml", "game = 'sokoban'"),
        ("mods/mine/init.lua", code),
        ("levels/a.xsb", level),
    ];
    let mut player = Player::new(TILES, &files);
    let pack = PackSource::File(player.path("levels/a.xsb"));
    player.shell.cx.ask(Request::PlayLevel(pack, None));
    player.settle();
    player.click_cell((4, 3));
    player.click_cell((3, 2));
    player.settle();
    player.press("Return Down Return Right");
    let steps = Vec::from_iter(player.sokoban().steps().iter().map(ToString::to_string));
    assert_eq!(steps, ["zap@4,3", "r", "zap@3,3", "r"]);
}
