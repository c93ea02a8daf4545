//! Cascades, effects and sounds, in time.

use std::time::{Duration, Instant};

use super::golden::{AT_REST, check, check_board, picture_of_board};
use super::player::{Player, TILES, ms};
use crate::app::Start;
use crate::app::sounds::Effect;
use crate::board::Direction;
use crate::games::GameKind;
use crate::ui::input::{Input, Pad};
use crate::ui::messages::Sound;

/// Each move to the left joins the top row's tiles one by one.
const CHAIN: &str = r#"
function mod.spawn() return {} end
function mod.slide(game)
  if #game:tiles() < 4 then return end
  for x = 2, 4 do
    local sum = game:get(x - 1, 1).value + game:get(x, 1).value
    game:join({ { x = x - 1, y = 1 }, { x = x, y = 1 } }, x, 1, sum)
    game:cell(x - 1, 1).data.is_burnt = true
    game:effect("burst", { x = x, y = 1 })
    game:effect("float", { x = x, y = 1, text = "+" .. sum, color = "gold" })
    game:beat()
  end
  game:sound("blast")
  game:set(1, 1, 2) game:set(2, 1, 2) game:set(3, 1, 4)
  return true
end
function mod.cell_look(cell) return cell.data.is_burnt and { color = "teal" } or nil end
"#;

fn chain() -> Player {
    let mut player = Player::with_mod(CHAIN);
    player.lay_out("2 2 4 8/. . . ./. . . ./. . . .");
    player
}

fn pixels(player: &mut Player, after: Duration) -> Vec<u8> {
    player.paint_after(after);
    player.compositor.to_pixmap().unwrap().take()
}

/// What is played in the second after a move to the left, and how many milliseconds after it.
fn sounds_of_move(player: &mut Player) -> Vec<(u64, Effect)> {
    let start = Instant::now();
    let button = Pad::Toward(Direction::Left);
    let repeat = false;
    player.shell.handle(Input::Pad { button, repeat }, start);
    let mut heard = Vec::new();
    for millis in (0..1000).step_by(10) {
        player.shell.frame(start + ms(millis));
        for sound in player.shell.cx.take_sounds() {
            if let Sound::Effect(effect) = sound {
                heard.push((millis, effect));
            }
        }
    }
    heard
}

#[test]
fn a_cascade_is_shown_beat_by_beat_and_then_the_window_is_idle() {
    let mut player = chain();
    player.press("Left");
    assert_eq!(player.banner(), "");
    check_board(&mut player, ms(270), "second-beat");
    check_board(&mut player, ms(300), "third-beat");
    assert!(!player.paint_after(AT_REST));
}

#[test]
fn the_score_and_the_hud_wait_for_the_last_beat() {
    let hud =
        "function mod.hud(game) return { { label = 'Bar', value = game.score, max = 50 } } end";
    let mut player = Player::with_mod(&format!("{CHAIN}{hud}"));
    player.lay_out("2 2 4 8/. . . ./. . . ./. . . .");
    let header = |player: &mut Player, after| {
        let mut frame = pixels(player, after);
        frame.truncate(frame.len() / 5);
        frame
    };
    let before = header(&mut player, AT_REST);
    player.press("Left");
    assert!(header(&mut player, ms(50)) == before);
    assert!(header(&mut player, AT_REST) != before);
}

#[test]
fn sounds_come_on_their_beats_which_quicken() {
    let heard = sounds_of_move(&mut chain());
    let (moments, sounds): (Vec<u64>, Vec<Effect>) = heard.into_iter().unzip();
    let merges = [2, 3, 4].map(Effect::Merge);
    assert_eq!(sounds[..3], merges);
    assert_eq!(sounds[3..], [Effect::Blast, Effect::Move]);
    assert_eq!(moments, [0, 340, 550, 660, 660]);
}

#[test]
fn a_beat_takes_time_only_if_it_has_something_to_show() {
    let mut player = Player::with_mod(
        r#"function mod.before_move(game, direction)
          if direction ~= "left" then return end
          for _ = 1, 3 do
            game:beat() game:beat()
            game:sound("tick")
          end
          return false
        end"#,
    );
    let ticks = sounds_of_move(&mut player).into_iter();
    let moments: Vec<u64> = ticks
        .filter(|it| it.1 == Effect::Tick)
        .map(|it| it.0)
        .collect();
    assert_eq!(moments, [0, 190, 350]);
}

#[test]
fn the_next_step_does_not_wait_and_redo_plays_the_effects_again() {
    let mut player = chain();
    player.press("Left");
    let played = picture_of_board(&mut player, ms(700));
    player.paint_after(AT_REST);
    player.press("Z");
    player.paint_after(AT_REST);
    player.press("Y");
    let redone = picture_of_board(&mut player, ms(700));
    assert!(played == redone);
    assert!(redone != picture_of_board(&mut player, AT_REST));
    player.press("Left Left");
    assert_eq!(player.moves(), 3);
}

#[test]
fn every_effect_shows_on_a_refused_step_and_leaves_no_trace() {
    let places = ["", "x = 2, y = 2,", "item = 'Lives',"];
    for name in ["burst", "float", "flash", "shake"] {
        let mut seen = Vec::new();
        for place in places {
            let mut player = Player::with_mod(&format!(
                r#"function mod.hud() return {{ {{ label = "Lives", value = 3 }} }} end
                mod.action("try", {{ key = "1", run = function(game)
                  game:effect("{name}", {{ {place} text = "No" }})
                  return false
                end }})
                mod.action("idle", {{ key = "2", run = function() return false end }})"#
            ));
            player.press("2");
            let without = pixels(&mut player, ms(140));
            player.press("1");
            let with = pixels(&mut player, ms(140));
            assert!(with != without && !seen.contains(&with), "{name} {place}");
            seen.push(with);
            player.paint_after(AT_REST);
            player.press("2");
            assert!(pixels(&mut player, ms(140)) == without, "{name} {place}");
        }
    }
}

#[test]
fn sokoban_has_effects_too() {
    let code = r#"function mod.before_move(game, direction)
          if direction ~= "left" then return end
          game:effect("float", { text = "Not that way" })
          game:effect("burst", { x = game.player.x, y = game.player.y })
          return false
        end"#;
    let files = [
        ("config.toml", "mods = ['mine']"),
        ("mods/mine/mod.toml", "name = 'Mine'\ngame = 'sokoban'"),
        ("mods/mine/init.lua", code),
    ];
    let mut player = Player::new(Start::Game(GameKind::Sokoban), &files);
    player.press("Left");
    assert_eq!(player.banner(), "");
    check_board(&mut player, ms(200), "sokoban-effects");
}

#[test]
fn a_board_can_grow_and_shrink_in_the_middle_of_a_step_and_its_undo() {
    let mut player = Player::with_mod(
        r##"function mod.after_move(game)
          game:set_rules { width = 6, height = 5 }
          game:set(6, 5, 64)
          game:effect("shake", { x = 6, y = 5 })
          game:beat()
          game:swap(6, 5, 5, 5)
          game:set(6, 1, 32)
          game:set_rules { map = { ".#.", "..." } }
          game:slide("right")
        end"##,
    );
    player.lay_out(". . . 2/. . 4 ./. 8 . ./16 . . .");
    player.press("Left");
    assert_eq!(player.banner(), "");
    check_board(&mut player, ms(130), "growing");
    for key in ["Z", "Y"] {
        player.press(key);
        let frames = (0..500).take_while(|_| player.paint_after(ms(23))).count();
        assert!((5..500).contains(&frames), "{key}: {frames}");
    }
}

#[test]
fn without_animations_only_text_floats() {
    let files = [
        (
            "config.toml",
            "mods = 'mine'\n[animation]\nslide_ms = 0\npop_ms = 0",
        ),
        ("mods/mine.lua", CHAIN),
    ];
    let mut player = Player::new(TILES, &files);
    player.lay_out("2 2 4 8/. . . ./. . . ./. . . .");
    player.press("Left");
    let early = picture_of_board(&mut player, ms(1));
    assert!(early == picture_of_board(&mut player, ms(900)));
    assert!(early != picture_of_board(&mut player, AT_REST));
}

#[test]
fn texts_that_float_from_nearby_places_do_not_cover_each_other() {
    let mut player = Player::with_mod(
        r#"function mod.after_move(game)
          for x = 1, 3 do
            game:effect("float", { x = x, y = 3, text = "Lucky number " .. x, color = "orange" })
            game:beat()
          end
          game:effect("float", { text = "+24", color = "navy" })
        end"#,
    );
    player.lay_out(". . . 2/. . . 64/. . . 2048/. . . 8");
    player.press("Left");
    check_board(&mut player, ms(850), "floats");
}

#[test]
fn a_replay_shows_directions_beats_and_the_card_that_was_chosen() {
    let mut player = Player::with_mod(
        r#"function mod.setup(rules) rules.grid, rules.title = "hex", "Honey" end
        function mod.hud() return { { label = "Heat", value = 2.5, max = 10 } } end
        mod.action("ask", { key = "1", run = function(game)
          game:ask("gift", { title = "Take one", options = { { label = "Small", tile = 4 }, { label = "Large", tile = 64 } } })
        end })
        function mod.answer(game)
          game:set(2, 2, 64)
          game:beat()
          game:effect("float", { x = 2, y = 2, text = "Yours" })
        end"#,
    );
    player.press("Q C 1");
    for _ in 0..2 {
        player.paint_after(AT_REST);
    }
    player.press("2 R Escape");
    player.choose("Past games");
    player.press("Return End Left");
    check(&mut player, AT_REST, "replay-question");
    player.resize((720, 448));
    player.press("Right");
    check(&mut player, ms(400), "replay-answer");
}

#[test]
fn a_message_does_not_hide_a_text_that_floats_in_the_same_step() {
    let pixels_with = |text: &str| {
        let mut player = Player::with_mod(&format!(
            "function mod.after_move(game) game:say('Said') game:effect('float', {{ text = '{text}' }}) end"
        ));
        player.press("Left");
        pixels(&mut player, ms(400))
    };
    assert!(pixels_with("One") != pixels_with("Two"));
}
