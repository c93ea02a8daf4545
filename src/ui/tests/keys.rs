//! Which keys do something, what they are called, and when text is wanted.

use super::player::{Player, SHUFFLE, TILES, ms};
use crate::app::Start;
use crate::board::Direction;
use crate::config::keys::{Command, Meaning, samples};
use crate::games::GameKind;
use crate::ui::context::{Page, Request};
use crate::ui::input::{Input, Pad};
use crate::ui::shell::Typing;

const UNBOUND: &str = "Ctrl+Left Alt+Up Shift+Right Ctrl+Down Alt+Tab Ctrl+Tab Alt+Return Ctrl+Return Shift+Space \
    Alt+Space Shift+R Alt+R Shift+D Alt+Escape Ctrl+Home Shift+End Shift+Delete Alt+1 Ctrl+1 Shift+1 X F5";

/// Each action adds a power of ten to the score.
fn scorers(keys: &[&str]) -> String {
    let action = |(index, key): (usize, &&str)| {
        let points = 10_u32.pow(index as u32);
        format!(
            "mod.action('add{points}', {{ key = '{key}', run = function(game) game:add_score({points}) end }})\n"
        )
    };
    keys.iter().enumerate().map(action).collect()
}

fn on_layout(name: &str, mut player: Player) -> Player {
    player.shell.cx.follow_layout(&samples::named(name));
    player
}

fn open(page: Page, player: &mut Player) {
    player.shell.cx.ask(Request::Open(page));
    player.lay_out_frame();
}

fn editor() -> Player {
    let mut player = Player::new(Start::Game(GameKind::Sokoban), &[]);
    open(Page::Editor, &mut player);
    player
}

fn replay() -> Player {
    let mut player = Player::with_config("");
    player.press("Left Down Right R");
    open(Page::PastGames, &mut player);
    player.press("Return End Left");
    assert_eq!(focus(&player), Some("Position"));
    player
}

fn focus(player: &Player) -> Option<&str> {
    player.shell.screens().memory().focus.as_deref()
}

/// The window's pixels, once nothing moves.
fn picture(player: &mut Player) -> Vec<u8> {
    while player.paint_after(ms(2000)) {}
    player.compositor.bytes_mut().to_vec()
}

fn click(player: &mut Player, widget: &str) {
    let (x, y) = player.place_of(widget).center();
    let scale = player.shell.scale();
    let at = (x * scale, y * scale);
    let secondary = false;
    player.send(Input::Press { at, secondary });
    player.send(Input::Release(at));
}

#[test]
fn a_key_that_is_not_bound_changes_nothing_on_any_screen_of_play() {
    let mut tiles = Player::with_mod(&scorers(&["1"]));
    tiles.press(SHUFFLE);
    let mut sokoban = Player::new(Start::Game(GameKind::Sokoban), &[]);
    sokoban.press("Right");
    let arrowless = Player::with_config("[keys]\nleft = ['A']\nautoplay = []");
    for (mut player, also) in [
        (tiles, "Return Return"),
        (sokoban, "Return Return"),
        (arrowless, "Left Space Space"),
        (replay(), "Up Down Down"),
        (editor(), "End"),
    ] {
        let before = picture(&mut player);
        for key in UNBOUND.split_whitespace().chain(also.split(' ')) {
            player.press(key);
            assert!(picture(&mut player) == before, "{key} did something");
        }
    }
}

#[test]
fn tab_and_a_gamepad_reach_the_buttons_and_an_arrow_always_plays() {
    let mut player = Player::with_config("");
    player.press("Tab Left");
    assert_eq!((player.moves(), focus(&player)), (1, None));
    click(&mut player, "Redo");
    player.press("Return Down");
    assert_eq!((player.moves(), focus(&player)), (2, None));
    player.press("Tab Tab Return");
    assert_eq!(player.moves(), 1);
    for button in [Pad::A, Pad::Toward(Direction::Right), Pad::A] {
        player.press_pad(button);
    }
    assert_eq!(player.moves(), 0);
}

#[test]
fn arrows_stay_with_the_editors_map_and_the_replay() {
    let mut player = editor();
    player.press("Up Up Up Up Left Left Left");
    assert_eq!(focus(&player), Some("Canvas"));
    player.press_pad(Pad::Toward(Direction::Up));
    assert_ne!(focus(&player), Some("Canvas"));

    let mut player = replay();
    click(&mut player, "Start");
    assert_eq!(focus(&player), Some("Position"));
}

#[test]
fn the_key_that_a_message_names_does_what_it_says() {
    for (layout, _) in samples::all() {
        for config in ["", "[keys]\nundo = ['Z']", "[keys]\nundo = ['=']"] {
            let mut player = on_layout(&layout, Player::with_config(config));
            player.press(SHUFFLE);
            let restart = player.shell.cx.key_for(Command::Restart).unwrap();
            player.press(&restart);
            let undo = player.toast().strip_suffix(" brings the last game back");
            let undo = undo.unwrap().to_owned();
            player.press(&undo);
            assert_eq!(player.moves(), 4, "{undo} on {layout} with {config}");
        }
    }
    let mut player = Player::with_config("[keys]\nundo = []");
    player.press("Left R");
    assert_eq!(player.toast(), "Undo brings the last game back");
}

#[test]
fn the_keys_screen_binds_the_key_that_was_pressed() {
    let mut player = on_layout("fr", Player::with_config(""));
    player.press("F1");
    player.choose("undo");
    player.press("Z");
    assert_eq!(player.toast(), "Z was taken from \"Up\"");
    player.choose("down");
    player.press("W");
    player.press("Escape Left W Z");
    assert_eq!(player.moves(), 1);
    assert_eq!(player.banner(), "");
    player.press("Y");
    assert_eq!(player.moves(), 2);
}

#[test]
fn the_keys_screen_shows_every_key_of_a_long_list() {
    let screen_with_last_key = |last: &str| {
        let mut player = Player::with_config(&format!(
            "keys.undo = ['Z', 'U', 'Backspace', 'Ctrl+Z', 'Ctrl+Alt+Backspace', 'Ctrl+Shift+U', '{last}']"
        ));
        player.press("F1");
        picture(&mut player)
    };
    assert!(screen_with_last_key("X") == screen_with_last_key("X"));
    assert!(screen_with_last_key("X") != screen_with_last_key("C"));
}

#[test]
fn actions_that_want_one_key_or_the_windows_all_get_one_and_the_player_is_told_once() {
    let mut player = Player::new(
        TILES,
        &[
            ("config.toml", "mods = ['first', 'second']"),
            ("mods/first.lua", &scorers(&["q", "m", "r"])),
            (
                "mods/second.lua",
                "mod.action('big', { key = 'Q', run = function(game) game:add_score(1000) end })",
            ),
        ],
    );
    let told = [
        r#""New game, or restart the level" has the key Ctrl+R, because R is for "add100""#,
        r#""add10" has the key 1, because M is for "Mute""#,
        r#""big" has the key 2, because Q is for "add1""#,
    ];
    assert_eq!(player.shell.cx.toast().unwrap().messages, told);
    let keymap = player.shell.cx.keymap();
    let keys = [0, 1, 2, 3].map(|index| keymap.name(Meaning::Action(index)).unwrap().to_string());
    assert_eq!(keys, ["Q", "1", "R", "2"]);
    player.press("Q 1 R 2 Escape Escape");
    assert_eq!((player.tiles().state().score, player.toast()), (1111, ""));
    player.press("Ctrl+R");
    assert_eq!(player.tiles().state().score, 0);
}

#[test]
fn an_action_on_enter_can_still_pick_its_cell() {
    let mut player = Player::with_mod(
        "mod.action('mark', { key = 'Enter', cells = 1, run = function(game) game:add_score(7) end })",
    );
    player.press("Return Return");
    assert_eq!(player.tiles().state().score, 7);
}

#[test]
fn text_is_wanted_only_in_a_field_and_a_composition_shows_until_it_is_committed() {
    let mut player = Player::with_config("");
    assert_eq!(*player.shell.typing(), Typing::Nothing);
    player.press("F12");
    let caret = |player: &Player| match player.shell.typing() {
        Typing::Text { caret, .. } => caret.left,
        other => panic!("{other:?}"),
    };
    let start = caret(&player);
    let empty = picture(&mut player);
    player.send(Input::Composition("nihao".into()));
    assert!(caret(&player) > start && picture(&mut player) != empty);
    player.send(Input::Composition(String::new()));
    assert!(picture(&mut player) == empty);

    player.send(Input::Composition("yi".into()));
    player.write("1");
    player.press("Return");
    assert_eq!(player.shell.cx.console_lines()[0], "> 1");
    player.send(Input::Composition("er".into()));
    player.press("F12");
    assert_eq!(*player.shell.typing(), Typing::Nothing);
    player.press("F12");
    assert_eq!(caret(&player), start);

    let mut player = editor();
    assert_eq!(*player.shell.typing(), Typing::Symbols);
    player.choose("Details");
    assert_eq!(player.shell.typing().field(), Some("Title"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_dropped_file_whose_name_is_not_utf_8_opens() {
    use std::os::unix::ffi::OsStrExt;

    let mut player = Player::with_config("");
    let path = player
        .path("")
        .join(std::ffi::OsStr::from_bytes(b"caf\xe9.xsb"));
    std::fs::write(&path, "######\n#@$ .#\n######").unwrap();
    player.send(Input::Drop(path));
    player.press("Right");
    assert_eq!(player.banner(), "");
    let player = player.reopen();
    assert_eq!(player.sokoban().state().pushes, 1);
}
