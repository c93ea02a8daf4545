//! Every result of one game, newest first.

use super::page::page;
use crate::app::contests::Contest;
use crate::app::{Playable, StoredGame};
use crate::games::GameKind;
use crate::store::Score;
use crate::ui::context::{Context, Request, Screen};
use crate::ui::format::moves;
use crate::ui::format::{ago, compact, grouped};
use crate::ui::geometry::Rect;
use crate::ui::widgets::{GAP, TextStyle, Ui};
use crate::ui::words::rule_set_name;

pub struct PastGames {
    games: Vec<PastGame>,
}

struct PastGame {
    stored: StoredGame,
    /// Its rule set's.
    label: String,
    score: Score,
}

impl PastGames {
    pub fn new<G: Playable>(game: GameKind, cx: &Context) -> Self {
        let mut games = Vec::new();
        let mut sets = cx.library().all_scores::<G>(game);
        if game == GameKind::default() {
            sets.extend(Contest::challenges_played(cx.library()));
            sets.extend(Contest::days_played(cx.library()));
        }
        for set in sets {
            for score in set.scores.games() {
                games.push(PastGame {
                    stored: StoredGame::of::<G>(&set.key, &score.id),
                    label: rule_set_name(&set.scores.label),
                    score: score.clone(),
                });
            }
        }
        games.sort_by(|a, b| (b.score.at, &b.score.id).cmp(&(a.score.at, &a.score.id)));
        Self { games }
    }
}

impl Screen for PastGames {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let view = page(ui, cx, tr!("past-games"));
        let (first, intro) = if self.games.is_empty() {
            (tr!("back"), tr!("no-games-yet"))
        } else {
            ("game 0", tr!("choose-game-watch-play"))
        };
        ui.focus_first(first);
        ui.scroll("games", view, |ui, rows| {
            ui.note(intro, rows, ui.theme.muted_text);
            for (index, game) in self.games.iter().enumerate() {
                let rect = rows.take_top(60.0, GAP);
                if !ui.is_near(rect) {
                    continue;
                }
                if ui.card(&format!("game {index}"), rect).clicked {
                    cx.ask(Request::Watch(game.stored.clone()));
                }
                game.show(ui, rect.inset(8.0, 8.0));
            }
        });
    }
}

impl PastGame {
    fn show(&self, ui: &mut Ui, mut rect: Rect) {
        let score = &self.score;
        let small = TextStyle::new(13.0, ui.muted_on_panel());
        if score.top_tile != 0 {
            show_top_tile(ui, score.top_tile, rect.take_left(44.0, 12.0));
        }

        let mut right = rect.take_right(150.0, GAP).inset(6.0, 0.0);
        let large = TextStyle::bold(18.0, ui.theme.text).right().shrinking(0.6);
        let figure = match score.won_in {
            Some(count) => tr!("won-in", count = count),
            None => grouped(score.score),
        };
        ui.label(&figure, right.take_top(24.0, 0.0), large);
        ui.label(&outcome(score), right, small.right().shrinking(0.7));

        ui.fitted(
            &self.label,
            rect.take_top(26.0, 0.0),
            TextStyle::bold(16.0, ui.theme.text).shrinking(0.65),
        );
        let moves = moves(score.moves);
        ui.label(&format!("{} · {moves}", ago(score.at)), rect, small);
    }
}

fn show_top_tile(ui: &mut Ui, value: i64, rect: Rect) {
    let color = ui.theme.tile(value).color;
    let ink = ui.theme.text_on(color);
    let label = if value < 100_000 {
        value.to_string()
    } else {
        compact(value)
    };
    ui.fill(rect, ui.corner(4.0), color);
    ui.label(
        &label,
        rect.inset(3.0, 0.0),
        TextStyle::bold(20.0, ink).centered().shrinking(0.4),
    );
}

fn outcome(score: &Score) -> String {
    let end = if score.won {
        tr!("outcome-won")
    } else if score.over {
        tr!("outcome-lost")
    } else {
        tr!("outcome-unfinished")
    };
    if score.is_ais() {
        tr!("outcome-autoplay", outcome = end)
    } else if score.assisted {
        tr!("outcome-assisted", outcome = end)
    } else {
        end.to_owned()
    }
}
