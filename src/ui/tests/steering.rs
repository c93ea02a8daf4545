//! Hexagons, diagonals and mods' own directions, by every device.

use super::player::{Player, ms};
use crate::app::Start;
use crate::board::Direction::{Left, Up};
use crate::config::keys::{Key, Stroke};
use crate::games::GameKind;
use crate::ui::input::{Input, Pad};

/// Every slide is possible, and changes nothing.
const FREE: &str = "function mod.slide() return true end function mod.spawn() return {} end";
const HEX: &str = "rules.grid = 'hex' rules.width = 5 rules.height = 5";
const EIGHT: &str = "rules.directions = { 'left', 'right', 'up', 'down', 'up-left', 'up-right', 'down-left', 'down-right' }";
const DIAGONALS: &str = "up-left up-right down-left down-right";

fn under(rules: &str) -> Player {
    Player::with_mod(&format!("{FREE} function mod.setup(rules) {rules} end"))
}

fn stroke(name: &str) -> Stroke {
    Stroke::at(&Key::parse(name).unwrap())
}

fn key_down(player: &mut Player, name: &str) {
    player.send(Input::Key {
        stroke: stroke(name),
        repeat: false,
    });
}

#[test]
fn the_diagonals_have_three_sets_of_keys_which_do_nothing_on_a_plain_board() {
    for rules in [HEX, EIGHT] {
        for keys in [
            ["Q", "E", "X", "C"],
            ["Home", "PageUp", "End", "PageDown"],
            ["Keypad 7", "Keypad 9", "Keypad 1", "Keypad 3"],
        ] {
            let mut player = under(rules);
            for key in keys {
                key_down(&mut player, key);
            }
            assert_eq!(player.steps(), DIAGONALS);
        }
    }
    let mut player = under("");
    player.press("Q E X C F Return");
    assert_eq!((player.steps().as_str(), player.toast()), ("", ""));
}

#[test]
fn the_config_alone_gives_hexagons_and_other_keys_for_them() {
    let config = "grid_size = 5\n[rules]\ngrid = 'hex'\n[keys]\ndown_left = ['Z']\nundo = ['Q']";
    let mut player = Player::with_config(config);
    player.press("Z E");
    assert_eq!(player.steps(), "down-left up-right");
    player.press("Q F1");
    player.choose("up_left");
    player.press("G Escape G");
    assert_eq!(player.steps(), "down-left up-left");
}

#[test]
fn on_hexagons_up_and_down_wait_for_a_side() {
    let mut player = under(HEX);
    player.press("Left Up");
    player.paint_after(ms(5000));
    player.press("Right Right Up Down Left");
    assert_eq!(player.steps(), "l up-right r down-left");

    player.press("R");
    key_down(&mut player, "Down");
    player.press("Left Right");
    player.send(Input::KeyUp(stroke("Down")));
    player.press("Right");
    assert_eq!(player.steps(), "down-left down-right r");
}

#[test]
fn two_arrows_together_are_a_diagonal_and_one_after_the_other_are_not() {
    let mut player = under(EIGHT);
    player.press("Left Up");
    key_down(&mut player, "Right");
    key_down(&mut player, "Down");
    player.press_pad(Pad::Toward(Left));
    player.press_pad(Pad::Toward(Up));
    key_down(&mut player, "Left");
    assert!(player.paint_after(ms(1)));
    player.paint_after(ms(100));
    key_down(&mut player, "Up");
    player.press("Down");
    assert_eq!(player.steps(), "l u down-right up-left l u d");
}

#[test]
fn a_swipe_and_the_stick_go_by_their_angle() {
    let degrees = [25.0, 35.0, 100.0, 170.0, 220.0, 290.0];
    for (rules, wanted) in [
        (HEX, "r down-right down-left l up-left up-right"),
        (EIGHT, "down-right down-right d l up-left u"),
        ("", "r r d l l u"),
        (
            "rules.directions = { 'left', 'right', 'down' }",
            "r r d l l",
        ),
    ] {
        let mut swiping = under(rules);
        let mut leaning = under(rules);
        for (y, x) in degrees.map(|it: f32| it.to_radians().sin_cos()) {
            let from = swiping.point_of((3, 3));
            let to = (from.0 + 60.0 * x, from.1 + 60.0 * y);
            swiping.send(Input::Press {
                at: from,
                secondary: false,
            });
            swiping.send(Input::Move(to));
            swiping.send(Input::Release(to));
            let [x, y] = [x, y].map(|it| (it * 30_000.0) as i16);
            leaning.press_pad(Pad::Stick { x, y });
        }
        assert_eq!([swiping.steps(), leaning.steps()], [wanted; 2]);
    }
}

#[test]
fn a_mods_direction_has_a_key_a_button_and_a_trigger_until_the_rules_drop_it() {
    let mut player = Player::with_mod(&format!(
        r#"{FREE} local function lines() return {{}} end
        mod.direction("in", {{ label = "In", key = "Q", lines = lines }})
        mod.direction("out", {{ label = "Out", key = "M", lines = lines }})
        mod.direction("around", {{ lines = lines }})"#
    ));
    assert_eq!(
        player.toast(),
        r#""Out" has the key 1, because M is for "Mute""#
    );
    player.press("Q 1 2");
    player.hold("Q");
    player.choose("direction out");
    player.press_pad(Pad::LeftTrigger);
    player.press_pad(Pad::RightTrigger);
    assert_eq!(player.steps(), "in out around out in out");

    player.console("game:set_rules { directions = { 'left', 'out' } }");
    player.choose("direction in");
    player.press("Q Right Left 1");
    assert_eq!(player.steps(), "l out");
}

#[test]
fn over_the_editors_map_the_keypad_chooses_a_brush_and_does_not_move() {
    let map_after = |key: &str| {
        let mut player = Player::new(Start::Game(GameKind::Sokoban), &[]);
        player.press("Escape");
        player.choose("Level editor");
        key_down(&mut player, key);
        player.write("$");
        player.copy()
    };
    assert_eq!(map_after("Keypad 6"), map_after("F5"));
    assert_ne!(map_after("Right"), map_after("F5"));
}

#[test]
fn the_keypad_slides_as_the_arrows_do() {
    let mut player = under("");
    for key in ["Keypad 4", "Keypad 2", "Keypad 6", "Keypad 8"] {
        key_down(&mut player, key);
    }
    let mut with_arrows = under("");
    with_arrows.press("Left Down Right Up");
    assert!(player.moves() > 2 && player.steps() == with_arrows.steps());
}
