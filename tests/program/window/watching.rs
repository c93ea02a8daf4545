//! Edits reach the running game however the files are named, linked and replaced.

use std::fs;

use super::screen::{Screen, eventually, saved_game};
use crate::common::Home;

/// A config whose background is a red of this strength.
fn config(red: u8) -> String {
    format!("colors.background = '#{red:02x}0000'")
}

#[track_caller]
fn await_red(screen: &Screen, red: u8) {
    eventually("the colour", || screen.pixel(2, 2) == [red, 0, 0]);
}

/// Makes or retargets a link in one step, as `ln -sfn` does.
fn link(home: &Home, name: &str, target: &str) {
    let fresh = home.path(".link");
    std::os::unix::fs::symlink(home.path(target), &fresh).unwrap();
    fs::create_dir_all(home.path(name).parent().unwrap()).unwrap();
    fs::rename(fresh, home.path(name)).unwrap();
}

#[test]
fn a_config_of_any_name_is_followed_when_its_folders_come_and_go() {
    let screen = Screen::new();
    let home = Home::new();
    let file = "a/b/.game.toml";
    home.write(file, config(10));
    let whole_path = home.path(file).display().to_string();
    let _window = screen.open(&home, &["--config", &whole_path]);
    home.write(file, config(20));
    await_red(&screen, 20);

    home.write("new/b/.game.toml", config(30));
    fs::rename(home.path("a"), home.path("old")).unwrap();
    fs::rename(home.path("new"), home.path("a")).unwrap();
    await_red(&screen, 30);
    home.write(file, config(40));
    await_red(&screen, 40);

    fs::remove_dir_all(home.path("a")).unwrap();
    home.write(file, config(50));
    await_red(&screen, 50);

    link(&home, "hop", "one");
    link(&home, file, "hop/real.log");
    home.write("one/real.log", config(60));
    await_red(&screen, 60);
    home.write("two/real.log", config(70));
    link(&home, "hop", "two");
    await_red(&screen, 70);
    home.write("two/real.log", config(80));
    await_red(&screen, 80);

    let elsewhere = Home::new();
    elsewhere.write(file, config(90));
    let aside = Home::new();
    fs::rename(home.path(""), aside.path("home")).unwrap();
    fs::create_dir_all(home.path("")).unwrap();
    fs::rename(elsewhere.path("a"), home.path("a")).unwrap();
    await_red(&screen, 90);
}

#[test]
fn mods_and_themes_are_followed_into_new_folders_and_through_links() {
    let screen = Screen::new();
    let home = Home::new();
    home.write("config.toml", "theme = 'mine'\nmods = ['m']");
    let _window = screen.open(&home, &[]);
    eventually("the folders", || home.path("levels").exists());
    for folder in ["mods", "themes"] {
        fs::remove_dir_all(home.path(folder)).unwrap();
    }
    let await_score = |score: u32| {
        eventually("the score", || saved_game(&home)["state"]["score"] == score);
    };

    home.write("themes/mine.toml", "background = '#0a0000'");
    home.write("store/1/n.lua", "return 1");
    link(&home, "mods/m/lib/n.lua", "store/1/n.lua");
    let code = "local n = require 'lib.n' function mod.start(game) game:add_score(n) end";
    home.write("mods/m/init.lua", code);
    await_red(&screen, 10);
    await_score(1);

    home.write("store/1/n.lua", "return 2");
    await_score(2);
    home.write("store/2/n.lua", "return 3");
    link(&home, "mods/m/lib/n.lua", "store/2/n.lua");
    await_score(3);
    home.write("store/2/n.lua", "return 4");
    await_score(4);
    home.write("themes/mine.toml", "background = '#140000'");
    await_red(&screen, 20);
}

#[test]
fn a_theme_that_is_named_by_its_path_is_awaited_and_followed() {
    let screen = Screen::new();
    let home = Home::new();
    // Otherwise the game writes one just after its first frame, at the same time as this test.
    home.write("config.toml", "");
    let window = screen.open(&home, &[]);
    home.write("config.toml", "theme = 'looks/now.toml'");
    eventually("the mistake", || window.has_said("now.toml"));
    for red in [10, 20] {
        let file = format!("store/{red}.toml");
        home.write(&file, format!("background = '#{red:02x}0000'"));
        link(&home, "looks/now.toml", &file);
        await_red(&screen, red);
    }
}
