//! What mods say to the player, and how a game under them ends.

use super::player::{Player, ms};
use crate::app::Start;
use crate::app::packs::PackSource;

fn on_show(player: &Player) -> Vec<String> {
    let toast = player.shell.cx.toast();
    toast.map_or(Vec::new(), |toast| toast.messages.clone())
}

#[test]
fn all_that_a_step_says_is_shown_once() {
    let mut player = Player::with_mod(
        "function mod.after_move(game) for n = 1, 5 do game:say(game.moves .. '.' .. n) end end
        function mod.hud(game) if game.moves > 0 then game:say('hud') end end",
    );
    player.lay_out("2 . . ./. . . ./. . . ./. . . .");
    player.press("Right");
    assert_eq!(on_show(&player), ["1.1", "1.2", "1.3", "1.4"]);
    // The place for messages has two lines.
    assert!(player.reads("1.1 1.2") && !player.reads("1.3"));
    player.paint_after(ms(1600));
    assert!(player.reads("1.3 1.4"));
    player.paint_after(ms(1600));
    assert_eq!(on_show(&player), ["1.5", "hud"]);
    player.paint_after(ms(16));
    player.paint_after(ms(2200));
    assert!(on_show(&player).is_empty());
}

#[test]
fn a_later_step_takes_the_place_of_what_was_said() {
    let mut player = Player::with_mod("function mod.after_move(game) game:say(game.moves) end");
    player.lay_out("2 . . ./. . . ./. . . ./. . . .");
    player.press("Right Down");
    assert_eq!(on_show(&player), ["2"]);
}

#[test]
fn the_sheet_of_a_loss_after_a_win_has_the_losss_message() {
    let mut player = Player::with_mod(
        "function mod.win(game) return game.moves == 1, 'Up' end
        function mod.lose(game) return game.moves == 2, 'Down' end",
    );
    player.lay_out("2 . . ./. . . ./. . . ./. . . .");
    player.press("Right");
    assert_eq!(player.tiles().state().standing.win_message(), Some("Up"));
    player.wait(ms(1000));
    player.press("Enter Down");
    let standing = &player.tiles().state().standing;
    assert_eq!(
        (standing.win_message(), standing.loss_message()),
        (None, Some("Down"))
    );
}

#[test]
fn a_level_is_won_when_the_console_places_its_box() {
    let pack = PackSource::bundled().next().unwrap();
    let mut player = Player::new(Start::Level(pack, Some(1)), &[]);
    player
        .console("local a, b = game:boxes()[1], game:goals()[1] game:move_box(a.x, a.y, b.x, b.y)");
    assert!(player.sokoban().state().standing.won);
    assert!(player.sokoban().is_assisted());
}
