//! Text fits its place, and nothing moves or covers the board.

use super::golden::{AT_REST, picture_of_board};
use super::player::{Player, TILES, ms};
use crate::app::contests::Challenge;
use crate::app::packs::PackSource;
use crate::ui::context::{Page, Request};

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

#[test]
fn nothing_is_cut_off_in_a_bundled_mod_a_challenge_or_a_page() {
    let mut player = Player::new(TILES, &[]);
    let ids: Vec<String> = player
        .shell
        .cx
        .workspace()
        .catalog
        .mods()
        .map(|it| it.id.clone())
        .collect();
    for id in ids {
        player.edit("config.toml", &format!("mods = '{id}'"));
        let game = player.shell.cx.workspace().game_of(&id);
        player.shell.cx.ask(Request::Switch(game));
        assert_all_fits(&mut player, &id);
        player.press("Left Down Right");
        assert_all_fits(&mut player, &id);
        player.press("Escape");
        assert_all_fits(&mut player, &id);
        player.press("Escape");
    }
    for challenge in Challenge::bundled() {
        let id = challenge.id.clone();
        player
            .shell
            .cx
            .ask(Request::PlayContest(Box::new(challenge.into())));
        assert_all_fits(&mut player, &id);
    }
    for page in [
        Page::Gallery,
        Page::Challenges,
        Page::Daily,
        Page::Overview,
        Page::Codes,
        Page::Mix,
    ] {
        player.shell.cx.ask(Request::Open(page));
        for _ in 0..8 {
            assert_all_fits(&mut player, &format!("{page:?}"));
            player.press("PageDown");
        }
        player.press("Escape");
    }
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
