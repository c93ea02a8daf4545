//! Putting the game of a code on show.

use crate::app::{self, Deal, NewGame};
use crate::games::GameKind;
use crate::lua;
use crate::ui::context::{Context, GameScreen};
use crate::ui::format::sentence;
use crate::ui::games;
use crate::ui::words::said;

/// It takes the place of its rule set's game, which stays among the past ones.
pub fn open_deal(deal: &Deal, cx: &mut Context) -> anyhow::Result<Option<Box<dyn GameScreen>>> {
    let game = app::games::get(deal.game).start(NewGame::of(deal, lua::Options::default()))?;
    let screen = games::get(deal.game).take_over(game, None, cx);
    if let Some(screen) = &screen {
        screen.hold(cx);
    }
    if deal.game != GameKind::OF_PACKS {
        cx.say(tr!("codes-game-earlier-ones"));
    }
    for note in &deal.notes {
        cx.say_too(sentence(said(note)));
    }
    Ok(screen)
}
