//! Random input under a mod that has every gesture, questions, a clock and a board that keeps changing.

use super::player::{Player, TILES, ms};
use crate::board::{Direction, Step};
use crate::config::keys::Stroke;
use crate::engine::GameState;
use crate::random::Random;
use crate::ui::input::{Input, Pad};

const INPUTS: usize = 700;
const KEYS: &str = "Left Right Up Down Left Right Up Down Return Return Return Return F F Q E X C G O I 1 2 3 \
    Tab Z Y";
const SIZES: [(i32, i32); 4] = [(1, 1), (320, 400), (405, 528), (700, 440)];
const BUTTONS: [Pad; 6] = [
    Pad::A,
    Pad::X,
    Pad::LeftTrigger,
    Pad::Toward(Direction::Up),
    Pad::Toward(Direction::Left),
    Pad::Stick {
        x: -32768,
        y: 20_000,
    },
];
const EVERYTHING: &str = r##"
local maps = { { "...", "...", "..." }, { "#....", "..#..", ".....", "....#" }, { "..", ".." }, { ".#.", "#.#", ".#." } }
function mod.setup(rules) rules.tick_ms = 700 end
local function some(_, cell, picked) return (cell.x + cell.y + #picked) % 4 > 0 end
local function nothing() end
mod.action("tap", { on = "click", allow = some, key = "G", move = true, run = nothing })
mod.action("mark", { on = "right-click", run = nothing })
mod.action("carry", { on = "drag", allow = some, key = "O", run = nothing })
mod.action("link", { on = "path", run = nothing })
mod.action("pair", { cells = 2, allow = some, key = "1", label = function(game) return game.moves end, run = nothing })
mod.direction("in", { key = "I", lines = function() return {} end })
function mod.slide() return true end
function mod.spawn() return {} end
function mod.answer() end
function mod.after_step(game)
  local luck = math.random(14)
  if luck == 1 then game:set_rules { map = maps[math.random(#maps)] }
  elseif luck == 2 then game:set_rules { directions = {} }
  elseif luck == 3 then game:set_rules { directions = { "left", "up-left", "up-right", "in" } }
  elseif luck == 4 then
    local options = {}
    for i = 1, math.random(12) do options[i] = { label = ("W😀"):rep(i), text = ("漢 "):rep(i * i), tile = i } end
    game:ask("any", { title = ("Why "):rep(math.random(0, 60)), options = options })
  end
end"##;

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.index(items.len())]
}

fn random_input(player: &mut Player, random: &mut Random) {
    let (width, height) = player.tiles().state().size();
    let cell = (
        1 + random.index(width) as i64,
        1 + random.index(height) as i64,
    );
    let at = player.point_of(cell);
    match random.index(40) {
        0..16 => player.press(pick(random, &Vec::from_iter(KEYS.split_whitespace()))),
        16..19 => player.click_cell(cell),
        19..23 => player.send(Input::Press {
            at,
            secondary: random.index(4) == 0,
        }),
        23..27 => player.send(Input::Move(at)),
        27..30 => player.send(Input::Release(at)),
        30..33 => player.press_pad(pick(random, &BUTTONS)),
        33 => player.hold(pick(random, &["G", "Return", "Left"])),
        34 => player.send(Input::KeyUp(Stroke {
            place: "Up".into(),
            ..Stroke::default()
        })),
        35 if random.index(4) == 0 => player.resize(pick(random, &SIZES)),
        _ => {
            player.wait(ms(random.index(900) as u64));
            player.lay_out_frame();
        }
    }
    // A gamepad can wander into the menu.
    if player.shell.screens().depth() > 0 {
        player.press("Escape");
    }
}

#[test]
fn no_input_breaks_the_picker_or_the_cards_and_every_kind_of_step_gets_played() {
    let rounds = u64::from(crate::testing::seeded(1).cases);
    let mut played = Vec::new();
    for (seed, grid) in (rounds..3 * rounds).zip(["square", "hex"].into_iter().cycle()) {
        let config = format!("mods = 'all'\n[rules]\ngrid = '{grid}'");
        let files = [("config.toml", &*config), ("mods/all.lua", EVERYTHING)];
        let mut player = Player::new(TILES, &files);
        let mut random = Random::new(seed);
        for _ in 0..INPUTS {
            random_input(&mut player, &mut random);
            assert_eq!(player.banner(), "", "seed {seed}");
            played.extend(player.tiles().steps().last().map(Step::to_string));
        }
        let position = player.game().unwrap().snapshot();
        let player = player.reopen();
        assert!(player.game().unwrap().is_at(&position), "seed {seed}");
    }
    for kind in [
        "tap@", "mark@", "carry@", "link@", "pair@", "in", "up-left", "answer:", "tick",
    ] {
        assert!(played.iter().any(|step| step.starts_with(kind)), "{kind}");
    }
}
