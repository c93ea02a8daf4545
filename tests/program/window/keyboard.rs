//! Real key presses on real layouts.

use super::screen::{Screen, eventually, saved_game};
use crate::common::Home;

/// Each action adds a power of ten to the score.
const SCORERS: &str = "
for power, key in ipairs { '1', '@', 'g' } do
  mod.action('add' .. power, { key = key, run = function(game) game:add_score(10 ^ (power - 1) // 1 | 0) end })
end";

fn speed(home: &Home) -> String {
    let config = home.read("config.toml");
    let line = config.lines().find(|it| it.starts_with("autoplay_speed"));
    line.unwrap_or_default().to_owned()
}

#[test]
fn commands_follow_the_layout_as_it_changes() {
    let screen = Screen::new();
    let home = Home::new();
    home.write("config.toml", "[ai]\nautoplay_speed = 6\n");
    let _window = screen.open(&home, &[]);
    let moves = || saved_game(&home)["state"]["moves"].as_u64().unwrap_or(0);
    for (layout, cross, restart, undo) in [
        ("fr", "z q s d", "r", "u"),
        ("de", "w a s d", "r", "z"),
        ("us dvorak", "comma a o e", "r", "z"),
        ("us colemak", "w a r s", "ctrl+r", "z"),
        (
            "ru",
            "Cyrillic_tse Cyrillic_ef Cyrillic_yeru Cyrillic_ve",
            "Cyrillic_ka",
            "Cyrillic_ya",
        ),
    ] {
        screen.set_layout(layout);
        screen.press("equal");
        eventually(layout, || speed(&home) == "autoplay_speed = 10");
        screen.press("minus");
        eventually(layout, || speed(&home) == "autoplay_speed = 6");

        screen.press(cross);
        eventually(layout, || moves() >= 2);
        for (key, has_begun) in [(restart, false), (undo, true), (restart, false)] {
            screen.press(key);
            eventually(layout, || (moves() > 0) == has_begun);
        }
    }
}

#[test]
fn a_layout_that_is_chosen_while_the_window_opens_is_followed() {
    let screen = Screen::new();
    let home = Home::new();
    home.write("config.toml", "[ai]\nautoplay_speed = 6\n");
    let window = screen.spawn(&home, home.command(&[]));
    screen.give_focus(&window);
    window.stall(|| {
        screen.set_layout("fr");
        screen.press("equal");
    });
    eventually("a key that has not moved", || {
        speed(&home) == "autoplay_speed = 10"
    });
    screen.press("minus");
    eventually("a key that has", || speed(&home) == "autoplay_speed = 6");
}

#[test]
fn an_actions_key_is_typed_as_the_layout_has_it_and_no_other_chord_will_do() {
    let screen = Screen::new();
    let home = Home::new();
    home.write("config.toml", "mods = 'm'");
    home.write("mods/m.lua", SCORERS);
    let mut window = screen.open(&home, &[]);
    let has_score = |score: u32| saved_game(&home)["state"]["score"] == score;
    screen.press("super+1 alt+1 ctrl+1 shift+1 Alt_R+1 super+q super+Left Return Return 1 at g");
    eventually("each once", || has_score(111));

    screen.set_layout("fr");
    screen.press("1 ampersand at g");
    eventually("the digit with and without Shift", || has_score(223));
    screen.set_layout("ru");
    screen.press("Cyrillic_pe");
    eventually("the key in G's place", || has_score(323));
    assert_eq!(saved_game(&home)["state"]["moves"], 0);
    assert!(window.process.0.try_wait().unwrap().is_none());
}

#[test]
fn the_console_and_the_editor_get_what_is_typed() {
    let screen = Screen::new();
    let home = Home::new();
    screen.set_layout("de");
    let window = screen.open(&home, &["sokoban"]);
    // Without pauses, some of the line is read before the console is open. Shift is needed only once in
    // that part, since SDL takes a key that goes up and down within 2 ms for one that is held.
    assert!(screen.xdotool("key --delay 0 F12 p r i n t parenleft 6"));
    screen.press("asterisk 7 parenright Return F12");
    eventually("the answer", || window.has_said("42"));

    screen.press("Escape Down Right Right Right Right Return at Right dollar Right period");
    screen.drag((440, 668), (440, 668));
    eventually("the pack", || home.path("levels/my-levels.xsb").exists());
    assert!(home.read("levels/my-levels.xsb").contains("#@$."));
}
