//! The real window under Xvfb, with real key presses.

mod acting;
mod devices;
mod formats;
mod keyboard;
mod screen;
mod survival;
mod watching;

use screen::{Screen, eventually, saved_game, saved_results};

use crate::common::Home;

const CLASSIC: [u8; 3] = [0xfa, 0xf8, 0xef];
const DARK: [u8; 3] = [0x1b, 0x1c, 0x22];
const BANNER_IN_DARK: [u8; 3] = [0x32, 0x27, 0x2b];
const ACCENT_IN_DARK: [u8; 3] = [0xf2, 0xa6, 0x5a];

#[test]
fn keys_play_as_run_does_and_edits_apply_live() {
    let screen = Screen::new();
    let home = Home::new();
    let mut window = screen.open(&home, &["--seed", "4"]);
    assert_eq!(screen.pixel(2, 2), CLASSIC);
    screen.press("Left Down Right Up a s d w h j l k z z y");
    screen.drag((100, 400), (400, 400));
    let wanted = home.json(&["run", "--seed", "4", "--moves", "3(ldru) undo undo redo r"]);
    eventually("the moves", || {
        saved_game(&home)["state"]["board"] == wanted["board"]
    });

    home.write("config.toml", "grid_size = '5x3'\ntheme = 'dark'");
    eventually("the new config", || {
        screen.pixel(2, 2) == DARK && saved_game(&home)["segments"][0]["rules"]["width"] == 5
    });
    home.write("config.toml", "grid_size = '5x3'\nthme = 'classic'");
    eventually("the mistake", || {
        window.has_said("config.toml:2")
            && (100..260)
                .step_by(8)
                .any(|y| screen.pixel(400, y) == BANNER_IN_DARK)
    });
    assert_eq!(screen.pixel(2, 2), DARK);

    home.write(
        "mods/m.lua",
        "function mod.start(game) game:add_score(1) end",
    );
    home.write("config.toml", "mods = ['m']");
    eventually("the mod", || {
        saved_game(&home)["state"]["score"] == 1 && screen.pixel(2, 2) == CLASSIC
    });
    // As editors save: a new file takes the old one's place.
    let edited = home.write("m.tmp", "function mod.start(game) game:add_score(2) end");
    std::fs::rename(edited, home.path("mods/m.lua")).unwrap();
    eventually("its reload", || saved_game(&home)["state"]["score"] == 2);

    assert!(screen.xdotool("getwindowfocus windowsize 400 500"));
    eventually("the size", || {
        home.read("window.json").contains("[400,500]")
    });
    screen.press("ctrl+q");
    assert!(window.process.0.wait().unwrap().success());
}

#[test]
fn a_whole_evening() {
    let screen = Screen::new();
    let home = Home::new();
    home.write(
        "config.toml",
        "# Small, so that it ends soon.\ngrid_size = 2\n",
    );
    let state = || saved_game(&home)["state"].clone();
    let window = screen.open(&home, &[]);

    screen.press("v Down Right Return");
    eventually("the variant", || {
        saved_game(&home)["segments"][0]["mods"][0]["id"] == "combo"
    });
    screen.press("Left Right Up Down");
    eventually("a move", || state()["moves"].as_u64() > Some(0));
    screen.press("Escape Up Right Return Right Return Escape Escape");
    eventually("the theme", || screen.pixel(2, 2) == DARK);
    assert!(home.read("config.toml").starts_with("# Small"));

    std::thread::sleep(std::time::Duration::from_millis(300));
    let before = state();
    drop(window);
    eventually("the window's end", || screen.pixel(2, 2) == [0; 3]);
    let _window = screen.open(&home, &[]);
    assert_eq!((screen.pixel(2, 2), state()), (DARK, before));

    let lose = || {
        eventually("a loss", || {
            screen.press("Left Down Right Up");
            state()["over"] == true
        });
    };
    lose();
    screen.press("z");
    eventually("the undo", || state()["over"] == false);
    lose();
    eventually("both results", || {
        let results = saved_results(&home);
        results[0]["over"] == true && results[1]["over"] == true
    });

    screen.press("Escape Down Right Right Right Return");
    eventually("the plot of scores", || {
        (250..330).any(|y| {
            screen.pixel(105, y) != DARK
                && screen.pixel(105, y)[0] > screen.pixel(400, y)[0].saturating_add(50)
        })
    });
    screen.press("Down Return");
    eventually("the end of the replay", || {
        screen.pixel(390, 573) == ACCENT_IN_DARK
    });
}

#[test]
fn a_level_is_solved_by_mouse_and_another_made_in_the_editor() {
    let screen = Screen::new();
    let home = Home::new();
    let _window = screen.open(&home, &["sokoban"]);
    screen.drag((270, 375), (412, 375));
    eventually("the win", || saved_game(&home)["state"]["won"] == true);

    screen.press("Escape Down Right Right Right Right Return");
    for (tool, x) in [(470, 170), (370, 270), (270, 370)] {
        screen.drag((tool, 94), (tool, 94));
        screen.drag((x, 300), (x, 300));
    }
    screen.drag((440, 668), (440, 668));
    eventually("the pack", || home.path("levels/my-levels.xsb").exists());
    assert_eq!(
        home.json(&["run", "--levels", "levels/my-levels.xsb", "--moves", "rrr"])["won"],
        true
    );
}

#[test]
fn sounds_reach_the_device_unless_muted() {
    let screen = Screen::new();
    let home = Home::new();
    // A tenth of a second at one level, which no built-in sound holds.
    let header =
        b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x44\xac\0\0\x88\x58\x01\0\x02\0\x10\0data\x74\x22\0\0";
    home.write(
        "mods/m/hum.wav",
        [&header[..], &[0, 0x20].repeat(4410)].concat(),
    );
    home.write(
        "mods/m/init.lua",
        "mod.action('hum', { key = '1', run = function(game) game:sound('hum') end })",
    );
    home.write("config.toml", "mods = 'm'\n[audio]\nmuted = true");
    let mut command = home.command(&["--seed", "4"]);
    command
        .env("SDL_AUDIODRIVER", "disk")
        .env("SDL_DISKAUDIOFILE", home.path("out.raw"));
    let _window = screen.start(&home, command);
    let samples = || -> Vec<i16> {
        let bytes = std::fs::read(home.path("out.raw")).unwrap_or_default();
        let (pairs, _) = bytes.as_chunks();
        pairs.iter().copied().map(i16::from_le_bytes).collect()
    };
    screen.press("Left Right");
    eventually("the moves", || {
        saved_game(&home)["state"]["moves"].as_u64() > Some(0)
    });
    assert!(samples().is_empty());
    screen.press("m Left");
    eventually("a sound", || {
        samples().iter().any(|sample| sample.abs() > 1000)
    });
    eventually("the mod's sound", || {
        screen.press("1");
        std::thread::sleep(std::time::Duration::from_millis(300));
        samples()
            .chunk_by(|a, b| a == b)
            .any(|run| run.len() > 500 && run[0] > 4000)
    });
}

#[test]
fn the_systems_language_is_spoken_and_the_schema_follows_the_mods() {
    let screen = Screen::new();
    let home = Home::new();
    home.write(
        "mods/m/init.lua",
        "function mod.setup(rules) rules.title = 'Apples' end",
    );
    home.write("mods/m/mod.toml", "name = 'Apples'");
    home.write("mods/m/languages/fr.ftl", "name = Pommes");
    let mut command = home.command(&["--mod", "m"]);
    command.env_remove("LANGUAGE").env("LC_ALL", "fr_BE.UTF-8");
    let _window = screen.start(&home, command);
    eventually("the title", || screen.xdotool("search --name Pommes"));
    eventually("the first schema", || {
        home.path("theme.schema.json").exists()
    });
    home.write("mods/m/mod.toml", "[settings.pips]\ndefault = 5");
    eventually("the schema", || {
        home.read_json("config.schema.json")
            .to_string()
            .contains("pips")
    });
}
