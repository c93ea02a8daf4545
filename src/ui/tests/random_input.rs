//! Thousands of random inputs on every screen, at odd window sizes and under mods with odd text.

use std::time::Duration;

use super::player::{Player, TILES, ms};
use crate::board::Direction;
use crate::games::GameKind;
use crate::random::Random;
use crate::ui::context::{Page, Request};
use crate::ui::geometry::Point;
use crate::ui::input::{Input, Pad};

const INPUTS_ON_A_SCREEN: usize = 90;
const KEYS: &str = "Left Right Up Down Left Right Up Down Return Return Tab Tab Shift+Tab Escape Space Z Y Shift+Z \
    Shift+Y R T N P B V M = - 1 2 F1 F2 F12 Home End PageDown PageUp Backspace Delete Ctrl+C Ctrl+Shift+C Ctrl+V";
const TEXTS: [&str; 9] = [
    "#",
    "$",
    "@",
    ".",
    "4",
    "game:set(1,1,-7)",
    "漢😀e\u{301}",
    "\u{1b}[2J\n",
    "mod.state = 1",
];
const BUTTONS: [Pad; 7] = [
    Pad::A,
    Pad::B,
    Pad::X,
    Pad::Y,
    Pad::Start,
    Pad::LeftShoulder,
    Pad::Toward(Direction::Down),
];
const SIZES: [(i32, i32); 6] = [
    (1, 1),
    (280, 320),
    (900, 200),
    (200, 700),
    (405, 528),
    (700, 440),
];
const CONFIGS: [&str; 2] = [
    "mods = ['powerups', 'bombs', 'ice']",
    "mods = 'odd'\ngrid_size = '7x2'",
];
const ODD_MOD: &str = r#"
local long = ("W😀漢\27 "):rep(300)
for i = 1, 14 do mod.action("a" .. i, { label = long, cells = i % 3, run = function(game) game:say(long) end }) end
function mod.look(tile) return { label = long, badge = long } end
function mod.hud() local items = {} for i = 1, 20 do items[i] = { label = long, value = long } end return items end
function mod.lose(game) return game.moves > 12, long end"#;

/// Where each run of inputs starts. `None` is the game itself.
fn pages_of(game: GameKind) -> Vec<Option<Page>> {
    let shared = [
        Page::Home,
        Page::Gallery,
        Page::Daily,
        Page::Challenges,
        Page::Overview,
        Page::Codes,
        Page::Mods,
        Page::Settings,
        Page::Scores,
        Page::Keys,
    ];
    let own: &[Page] = match game {
        GameKind::Tiles | GameKind::Own(_) => &[Page::PastGames],
        GameKind::Sokoban => &[Page::Levels, Page::Packs, Page::Editor, Page::EditLevel],
    };
    let mut pages = vec![None; 4];
    pages.extend(shared.iter().chain(own).copied().map(Some));
    pages
}

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.index(items.len())]
}

/// In the window, or a little outside it.
fn random_point(player: &Player, random: &mut Random) -> Point {
    let size = player.shell.size();
    let mut along = |side: i32| random.index(side as usize + 20) as f32 - 10.0;
    (along(size.width()), along(size.height()))
}

fn random_input(player: &mut Player, random: &mut Random) {
    let at = random_point(player, random);
    match random.index(40) {
        0..18 => player.press(pick(random, &Vec::from_iter(KEYS.split_whitespace()))),
        18..26 => {
            player.send(Input::Press {
                at,
                secondary: false,
            });
            player.send(Input::Release(at));
        }
        26..29 => player.send(Input::Press {
            at,
            secondary: random.index(2) == 0,
        }),
        29..32 => player.send(Input::Move(at)),
        32 => player.send(Input::Release(at)),
        33 => player.send(Input::Wheel(random.index(9) as f32 - 4.0)),
        34..36 => player.write(pick(random, &TEXTS)),
        36..38 => player.press_pad(pick(random, &BUTTONS)),
        38 => player.resize(pick(random, &SIZES)),
        _ => {
            player.paint_after(ms(random.index(600) as u64));
        }
    }
}

/// Closes the window on whatever is in play, and holds what it opens with to that.
#[track_caller]
fn reopen_on_the_same_position(mut player: Player, case: &str) -> Player {
    // The game follows a change of the config only once it is on show.
    let kind = player.game().unwrap().kind();
    player.shell.cx.ask(Request::Switch(kind));
    player.paint_after(Duration::ZERO);

    let shown = player.game().unwrap();
    let position = shown.snapshot();
    let summary = shown.summary();
    let player = player.reopen();
    let reopened = player.game().unwrap();
    assert_eq!(reopened.summary(), summary, "{case}");
    assert!(reopened.is_at(&position), "{case}");
    assert!(
        !player.banner().contains("cannot open"),
        "{case}: {}",
        player.banner()
    );
    player
}

#[test]
fn no_input_breaks_a_screen_and_the_save_reopens_as_the_position_on_show() {
    let rounds = u64::from(crate::testing::seeded(1).cases);
    for (seed, config) in (rounds..3 * rounds).zip(CONFIGS.into_iter().cycle()) {
        let mut random = Random::new(seed);
        let mut player = Player::new(TILES, &[("config.toml", config), ("mods/odd.lua", ODD_MOD)]);
        for game in GameKind::ALL {
            for page in pages_of(game) {
                player.shell.cx.ask(Request::Switch(game));
                if let Some(page) = page {
                    player.shell.cx.ask(Request::Open(page));
                }
                player.paint_after(ms(1));
                for _ in 0..INPUTS_ON_A_SCREEN {
                    random_input(&mut player, &mut random);
                }
                player = reopen_on_the_same_position(
                    player,
                    &format!("seed {seed}, {game:?}, {page:?}"),
                );
            }
        }
    }
}
