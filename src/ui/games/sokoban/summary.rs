//! What the sheet says of a level that was solved or lost.

use super::board::SokobanBoard;
use crate::config::keys::Command;
use crate::ui::format::{duration, grouped};
use crate::ui::paint::Symbol;
use crate::ui::play::{Emblem, MatchView, SheetChoice, Summary, Verdict};
use crate::ui::stage::Counter;
use crate::ui::widgets::Button;

/// A level that `is_trial` is being test-played from the editor.
pub fn summary(
    view: &MatchView<SokobanBoard>,
    par: Option<u64>,
    is_trial: bool,
) -> Summary<SheetChoice> {
    let game = view.game();
    let result = game.result();
    let mut choices = Vec::new();
    if result.won {
        let onward = if is_trial {
            tr!("editor")
        } else {
            tr!("next-level")
        };
        choices.push((
            Button::tool(onward, Symbol::Play),
            SheetChoice::Give(Command::NextLevel),
        ));
    }
    choices.push((
        Button::tool(tr!("try-again"), Symbol::Restart),
        SheetChoice::Give(Command::Restart),
    ));
    choices.extend(view.common_choices());
    let mut figures = vec![
        Counter::new(tr!("moves"), grouped(result.moves)),
        Counter::new(tr!("pushes"), grouped(result.pushes)),
    ];
    figures.extend(par.map(|par| Counter::new(tr!("par"), grouped(par))));
    figures.push(Counter::new(tr!("time"), duration(result.played_ms)));
    let wins = game
        .scores()
        .map(|scores| scores.wins_by_moves())
        .unwrap_or_default();
    let is_new_best = match wins[..] {
        [best, second, ..] => best.moves == result.moves && second.moves > result.moves,
        _ => false,
    };
    let Verdict { emblem, detail } = if result.won {
        Verdict::of_level(result.moves, par, result.assisted)
    } else {
        Verdict {
            emblem: Emblem::None,
            detail: String::new(),
        }
    };
    Summary {
        is_win: result.won,
        title: if result.won {
            tr!("solved")
        } else {
            tr!("not-solved")
        },
        ribbon: (result.won && !result.assisted && is_new_best).then(|| tr!("new-best").into()),
        detail,
        emblem,
        figures,
        choices,
    }
}
