//! Thousands of random inputs on every screen, at odd window sizes and under mods with odd text.

use std::time::Duration;

use super::Player;
use crate::app::Start;
use crate::board::Direction;
use crate::catalog::GameKind;
use crate::random::Random;
use crate::ui::context::{Page, Request};
use crate::ui::input::{Input, Pad};

const KEYS: &str = "Left Right Up Down Left Right Up Down Return Return Tab Tab Shift+Tab Escape Space Z Y Shift+Z \
    Shift+Y R T N P B V M = - 1 2 F1 F12 Home End PageDown PageUp Backspace Delete Ctrl+C Ctrl+Shift+C Ctrl+V";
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
const ODD_MOD: &str = r#"
    local long = ("W😀漢\27 "):rep(300)
    for i = 1, 14 do mod.action("a" .. i, { label = long, cells = i % 3, run = function(game) game:say(long) end }) end
    function mod.look(tile) return { label = long, badge = long } end
    function mod.hud() local items = {} for i = 1, 20 do items[i] = { label = long, value = long } end return items end
    function mod.lose(game) return game.moves > 12, long end"#;

fn random_input(player: &mut Player, random: &mut Random) {
    let size = player.shell.size;
    let mut point = || {
        (
            random.index(size.right as usize + 20) as f32 - 10.0,
            random.index(size.bottom as usize + 20) as f32 - 10.0,
        )
    };
    let (at, to, keys) = (point(), point(), Vec::from_iter(KEYS.split_whitespace()));
    let pads = [
        Pad::A,
        Pad::B,
        Pad::X,
        Pad::Y,
        Pad::Start,
        Pad::LeftShoulder,
        Pad::Toward(Direction::Down),
    ];
    match random.index(40) {
        0..18 => player.press(keys[random.index(keys.len())]),
        18..26 => [
            Input::Press {
                at,
                secondary: false,
            },
            Input::Release(at),
        ]
        .into_iter()
        .for_each(|it| player.send(it)),
        26..29 => player.send(Input::Press {
            at,
            secondary: random.index(2) == 0,
        }),
        29..32 => player.send(Input::Move(to)),
        32 => player.send(Input::Release(to)),
        33 => player.send(Input::Wheel(random.index(9) as f32 - 4.0)),
        34..36 => player.write(TEXTS[random.index(TEXTS.len())]),
        36..38 => player.send(Input::Pad {
            button: pads[random.index(pads.len())],
            repeat: false,
        }),
        38 => player.resize(
            [
                (1, 1),
                (280, 320),
                (900, 200),
                (200, 700),
                (405, 528),
                (700, 440),
            ][random.index(6)],
        ),
        _ => {
            player.paint_after(Duration::from_millis(random.index(600) as u64));
        }
    }
}

#[test]
fn no_input_breaks_a_screen_or_a_save() {
    use Page::{EditLevel, Editor, Keys, Levels, Menu, PastGames, Scores, Settings, Variants};
    let rounds = crate::testing::seeded(1).cases;
    let pages = [
        Menu, Variants, Settings, Scores, PastGames, Keys, Levels, Editor, EditLevel,
    ]
    .map(Some);
    for seed in 0..2 * u64::from(rounds) {
        let mods = [
            "mods = ['powerups', 'bombs', 'ice']",
            "mods = 'odd'\ngrid_size = '7x2'",
        ][seed as usize % 2];
        let mut player = Player::new(
            Start::Merge,
            &[("config.toml", mods), ("mods/odd.lua", ODD_MOD)],
        );
        let random = &mut Random::new(seed + u64::from(rounds));
        for game in [GameKind::Merge, GameKind::Sokoban] {
            for page in [None, None].into_iter().chain(pages) {
                player.shell.cx.ask(Request::Switch(game));
                player.shell.cx.requests.extend(page.map(Request::Open));
                player.paint_after(Duration::from_millis(1));
                (0..90).for_each(|_| random_input(&mut player, random));
            }
        }
        assert!(!player.reopen(|_| {}).banner().contains("cannot open"));
    }
}
