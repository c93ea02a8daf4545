//! What the sheet says of a game that was won or has ended.

use super::board::TileBoard;
use super::results::{can_count_moves, measure, par};
use crate::app::contests::{Contest, Measure};
use crate::app::games::tiles::levels::beside;
use crate::app::medal::Medal;
use crate::app::{AnyMatch, Match};
use crate::config::keys::Command;
use crate::engine::Tile;
use crate::games::tiles::{Best, Tiles};
use crate::store::Score;
use crate::ui::format::medal_name;
use crate::ui::format::{duration, grouped, sentence};
use crate::ui::paint::Symbol;
use crate::ui::play::{Emblem, MatchView, SheetChoice, Summary, Verdict};
use crate::ui::sharing::figure;
use crate::ui::stage::Counter;
use crate::ui::widgets::Button;

/// How a game compares with the player's others under its rules.
struct Placing {
    /// From 1.
    rank: usize,
    among: usize,
    /// Of the others.
    best: Option<i64>,
    is_new_best: bool,
}

impl Placing {
    /// `None` for the AI's game, and for one that has nothing to show by `measure`.
    fn of(game: &Match<Tiles>, measure: Measure) -> Option<Self> {
        let result = game.result();
        let own = measure.of(&result).filter(|_| result.is_players())?;
        let id = game.stored()?.id;
        // A level's wins are copies of their game, whose ids begin with its own.
        let is_other = |other: &&Score| match game.setup().level {
            Some(_) => !(other.id.starts_with(&id) && other.moves == result.moves),
            None => other.id != id,
        };
        let others = game.scores()?.rivals().into_iter().filter(is_other);
        let others: Vec<i64> = others.filter_map(|other| measure.of(other)).collect();
        let ahead = others
            .iter()
            .filter(|&&other| !measure.reaches(own, other))
            .count();
        let best = match measure {
            Measure::Score => others.iter().max(),
            Measure::Moves => others.iter().min(),
        };
        Some(Self {
            rank: ahead + 1,
            among: others.len() + 1,
            best: best.copied(),
            is_new_best: best.is_some_and(|&best| !measure.reaches(best, own)),
        })
    }
}

/// `streak` is in days.
pub fn summary(
    view: &MatchView<TileBoard>,
    contest: Option<&Contest>,
    streak: usize,
) -> Summary<SheetChoice> {
    let game = view.game();
    let is_win = view.has_just_won();
    let is_level = game.setup().level.is_some();
    let measure = match (contest, measure(game)) {
        (Some(contest), _) => contest.challenge.measure,
        (None, Best::Score) => Measure::Score,
        (None, Best::Moves) => Measure::Moves,
    };
    let placing = Placing::of(game, measure).filter(|_| is_win || !is_level);
    let Verdict { emblem, detail } = match contest {
        Some(contest) => contest_verdict(game, contest),
        None if is_level && is_win => {
            Verdict::of_level(game.state().moves, par(game), game.is_assisted())
        }
        None => plain_verdict(game, placing.as_ref(), measure, is_win),
    };
    let mut choices = own_choices(game, is_win, contest.is_some());
    choices.extend(view.common_choices());
    Summary {
        is_win,
        title: match (is_level, is_win) {
            (true, true) => tr!("solved"),
            (true, false) => tr!("not-solved"),
            (false, true) => tr!("you-win"),
            (false, false) => tr!("game-over"),
        },
        ribbon: match streak {
            _ if placing.as_ref().is_some_and(|it| it.is_new_best) => Some(tr!("new-best").into()),
            0 => None,
            1 => Some(tr!("day-1-streak").into()),
            days => Some(tr!("streak-days", count = days)),
        },
        detail,
        emblem,
        figures: figures(game, placing.as_ref(), contest.is_some()),
        choices,
    }
}

fn top_tile(game: &Match<Tiles>) -> Option<Tile> {
    let plain = game
        .state()
        .board
        .tiles()
        .map(|(_, tile)| tile)
        .filter(|tile| tile.kind.is_none());
    // Where there are no points, as among mines, a number is no achievement.
    plain.max_by_key(|tile| tile.value).filter(|_| {
        game.setup().is_2048() || measure(game) == Best::Score && game.state().score != 0
    })
}

fn plain_verdict(
    game: &Match<Tiles>,
    placing: Option<&Placing>,
    measure: Measure,
    is_win: bool,
) -> Verdict {
    let detail = match placing.and_then(|it| Some((it.best?, it.is_new_best))) {
        _ if game.is_autoplayed() => tr!("ai-played-so-not").into(),
        Some((best, true)) => tr!("old-best", best = figure(measure, best)),
        Some((best, false)) => tr!("your-best-is", best = figure(measure, best)),
        None if is_win && !game.is_over() => tr!("can-keep-going-higher").into(),
        None if placing.is_some() => tr!("result-beat").into(),
        None => String::new(),
    };
    let otherwise = if is_win { Emblem::Tick } else { Emblem::None };
    Verdict {
        emblem: top_tile(game).map_or(otherwise, Emblem::Tile),
        detail,
    }
}

fn contest_verdict(game: &Match<Tiles>, contest: &Contest) -> Verdict {
    let challenge = &contest.challenge;
    // What was reached before any help still stands.
    let id = game.stored().map(|stored| stored.id);
    let is_unaided = |result: &&Score| Some(&result.id) == id.as_ref() && !result.assisted;
    let unaided = game
        .scores()
        .and_then(|scores| scores.results.iter().find(is_unaided));
    let medal = unaided.and_then(|result| challenge.medal_for(result));
    let earned = medal.map(|medal| sentence(tr!("medal-earned", medal = medal_name(medal))));
    let advice = match Medal::after(medal) {
        Some(_) if game.is_assisted() => Some(tr!("medals-count-up-first").to_owned()),
        Some(next) => Some(sentence(tr!(
            "medal-takes",
            medal = medal_name(next),
            mark = figure(challenge.measure, challenge.mark(next))
        ))),
        None => None,
    };
    Verdict {
        emblem: medal
            .map(Emblem::Medal)
            .or_else(|| top_tile(game).map(Emblem::Tile))
            .unwrap_or(Emblem::None),
        detail: Vec::from_iter(earned.into_iter().chain(advice)).join(" "),
    }
}

fn figures(game: &Match<Tiles>, placing: Option<&Placing>, is_contest: bool) -> Vec<Counter> {
    let result = game.result();
    let mut figures = Vec::new();
    if result.score != 0 || game.setup().is_2048() {
        figures.push(Counter::new(tr!("score"), grouped(result.score)));
    }
    // Elsewhere it is the emblem.
    if let Some(tile) = top_tile(game).filter(|_| is_contest) {
        figures.push(Counter::new(tr!("top-tile"), tile.value.to_string()));
    }
    if can_count_moves(game) {
        figures.push(Counter::new(tr!("moves"), grouped(result.moves)));
    }
    if let Some(par) = par(game) {
        figures.push(Counter::new(tr!("par"), grouped(par)));
    }
    if !is_contest {
        figures.push(Counter::new(tr!("time"), duration(result.played_ms)));
    }
    if let Some(placing) = placing.filter(|it| it.among > 1) {
        let label = if game.is_assisted() {
            tr!("rank-helped")
        } else {
            tr!("rank")
        };
        figures.push(Counter::new(
            label,
            tr!("rank-among", rank = placing.rank, count = placing.among),
        ));
    }
    figures
}

fn own_choices(
    game: &Match<Tiles>,
    is_win: bool,
    is_contest: bool,
) -> Vec<(Button<'static>, SheetChoice)> {
    let is_level = game.setup().level.is_some();
    let mut choices = Vec::new();
    if is_level && is_win {
        let onward = beside(game, 1).map_or(tr!("all-levels"), |_| tr!("next-level"));
        choices.push((
            Button::tool(onward, Symbol::Play),
            SheetChoice::Give(Command::NextLevel),
        ));
    }
    if !game.is_over() {
        choices.push((
            Button::tool(tr!("keep-going"), Symbol::Play),
            SheetChoice::KeepGoing,
        ));
    }
    let again = if is_level || is_contest {
        tr!("try-again")
    } else {
        tr!("new-game")
    };
    choices.push((
        Button::tool(again, Symbol::Restart),
        SheetChoice::Give(Command::Restart),
    ));
    choices
}
