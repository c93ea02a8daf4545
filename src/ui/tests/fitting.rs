//! Text fits its place, and nothing moves or covers the board.

use std::collections::BTreeMap;

use super::golden::{AT_REST, picture_of_board};
use super::player::{Player, SIZE, TILES, ms};
use super::tour::tour;
use crate::app::packs::PackSource;
use crate::ui::context::Request;

const SIZES: [(i32, i32); 4] = [(320, 400), (600, 780), (900, 560), (1280, 560)];

#[track_caller]
fn assert_all_fits(player: &mut Player, case: &str) {
    for size in SIZES {
        player.resize(size);
        player.lay_out_frame();
        let cut: Vec<_> = player
            .shell
            .texts()
            .iter()
            .filter(|text| text.ends_with('…'))
            .collect();
        assert!(
            cut.is_empty(),
            "{case} at {size:?}: {cut:?} in {}",
            player.text()
        );
    }
}

#[test]
fn no_lesson_or_name_of_a_bundled_level_is_cut_off() {
    let mut player = Player::new(TILES, &[]);
    for pack in PackSource::all(player.shell.cx.workspace()) {
        let entries = pack
            .read(Some(player.shell.cx.workspace()))
            .unwrap()
            .entries;
        for (entry, number) in entries
            .iter()
            .zip(1..)
            .filter(|(it, number)| *number == 1 || !it.hint.is_empty())
        {
            player
                .shell
                .cx
                .ask(Request::PlayLevel(pack.clone(), Some(number)));
            player.lay_out_frame();
            if player.has("Got it") {
                player.choose("Got it");
            }
            assert_all_fits(&mut player, &entry.title);
            assert!(player.reads(&entry.hint), "{}", player.text());
        }
        player.press("B");
        assert_all_fits(&mut player, &pack.name());
    }
    for (game, levels) in [("puzzles", 40), ("gems", 10)] {
        player
            .shell
            .cx
            .ask(Request::Switch(crate::games::GameKind::own(game)));
        player.lay_out_frame();
        player.choose("Got it");
        for level in 0..levels {
            assert_all_fits(&mut player, &format!("{game} {level}"));
            player.press("N");
        }
        assert_all_fits(&mut player, game);
    }
}

/// In an upright window and a wide one.
#[track_caller]
fn assert_tour_fits(config: &str) {
    let mut cut = BTreeMap::new();
    tour(config, &mut |player, what| {
        for size in [(1280, 560), (900, 560), SIZE] {
            player.resize(size);
            player.lay_out_frame();
            for text in player
                .shell
                .texts()
                .iter()
                .filter(|text| text.ends_with('…'))
            {
                cut.entry(text.clone())
                    .or_insert(format!("{what} at {size:?}"));
            }
        }
    });
    assert!(cut.is_empty(), "{config}: {cut:#?}");
}

macro_rules! nothing_is_cut_off {
    ($($name:ident: $config:literal,)*) => {$(
        #[test]
        fn $name() {
            assert_tour_fits($config);
        }
    )*};
}

nothing_is_cut_off! {
    nothing_is_cut_off_in_english: "",
    nothing_is_cut_off_in_german: "language = 'de'",
    nothing_is_cut_off_in_spanish: "language = 'es'",
    nothing_is_cut_off_in_french: "language = 'fr'",
    nothing_is_cut_off_in_japanese: "language = 'ja'",
    nothing_is_cut_off_in_chinese: "language = 'zh-CN'",
    nothing_is_cut_off_in_a_wide_font: "theme = 'terminal'",
    nothing_is_cut_off_at_the_largest_scale: "ui_scale = 2",
}

const BUSY: &str = "
mod.action('a', { label = function(game) return ('Long '):rep(game.moves + 1) end, run = function() end })
function mod.hud(game)
  local items = {}
  for i = 1, math.min(3 * game.moves, 8) do items[i] = { label = 'N' .. i, value = i } end
  return items
end
function mod.after_move(game)
  game:say(('Many words. '):rep(20))
  if game.moves == 4 then error('broken') end
end";

#[test]
fn counters_messages_and_the_banner_neither_move_nor_cover_the_board() {
    for size in SIZES {
        let mut player = Player::with_mod(BUSY);
        player.resize(size);
        player.lay_out_frame();
        let frame = player.board_frame();
        player.press("Left Down Right");
        let with_message = picture_of_board(&mut player, ms(900));
        assert!(player.reads("Many words"));
        player.press("Up");
        assert!(player.banner().contains("broken"));
        player.paint_after(ms(60_000));
        assert!(
            picture_of_board(&mut player, AT_REST) == with_message,
            "{size:?}"
        );
        assert_eq!(player.board_frame(), frame, "{size:?}");
    }
}

#[test]
fn the_sheet_of_a_win_leaves_the_board_as_it_is() {
    for size in SIZES {
        let mut player = Player::with_config("[rules]\ngoal = 8");
        player.resize(size);
        player.lay_out("4 4 . ./. . . ./. . . ./. . . .");
        player.press("Left");
        let with_sheet = picture_of_board(&mut player, AT_REST);
        assert_all_fits(&mut player, "the sheet");
        player.resize(size);
        player.choose("sheet 0");
        assert!(
            picture_of_board(&mut player, AT_REST) == with_sheet,
            "{size:?}"
        );
    }
}

#[test]
fn without_effects_a_win_and_a_mods_fireworks_leave_only_the_slide() {
    let fireworks = "function mod.after_move(game) for _, it in ipairs({ 'burst', 'flash', 'shake' }) do game:effect(it) end end";
    let is_still_after_the_pop = |config: &str| {
        let mut player = Player::new(
            TILES,
            &[("config.toml", config), ("mods/mine.lua", fireworks)],
        );
        player.lay_out("1024 1024 . ./. . . ./. . . ./. . . .");
        player.press("Left");
        picture_of_board(&mut player, ms(320)) == picture_of_board(&mut player, AT_REST)
    };
    assert!(is_still_after_the_pop(
        "mods = 'mine'\nanimation.effects = false"
    ));
    assert!(!is_still_after_the_pop("mods = 'mine'"));
}
