//! Every 2048 game that has been played, newest first.

use super::page;
use super::replay::open_stored;
use super::scores::merge_sets;
use crate::catalog::GameKind;
use crate::store::Score;
use crate::ui::context::{Context, Screen};
use crate::ui::format::{ago, compact, counted, grouped};
use crate::ui::widgets::{GAP, Style, Ui};

pub struct PastGames {
    /// Each with its rule set's key and label.
    games: Vec<(String, String, Score)>,
}

impl PastGames {
    pub fn new(cx: &Context) -> Self {
        let mut games = Vec::new();
        for (key, scores) in merge_sets(cx) {
            games.extend(
                scores
                    .games()
                    .into_iter()
                    .map(|game| (key.clone(), scores.label.clone(), game.clone())),
            );
        }
        games.sort_by(|a, b| (b.2.at, &b.2.id).cmp(&(a.2.at, &a.2.id)));
        Self { games }
    }
}

impl Screen for PastGames {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let view = page(ui, cx, "Past games");
        ui.focus_first(if self.games.is_empty() {
            "Back"
        } else {
            "game 0"
        });
        ui.scroll("games", view, |ui, rows| {
            let intro = if self.games.is_empty() {
                "No games yet."
            } else {
                "Choose a game to watch it, or to play on."
            };
            ui.note(intro, rows, ui.theme.muted_text);
            for (at, (key, label, game)) in self.games.iter().enumerate() {
                let rect = rows.take_top(60.0, GAP);
                if !ui.is_near(rect) {
                    continue;
                }
                if ui.card(&format!("game {at}"), rect).clicked {
                    open_stored(cx, GameKind::Merge, key, &game.id);
                }
                let mut inner = rect.inset(8.0, 8.0);
                let (tile, (color, text)) =
                    (inner.take_left(44.0, 12.0), ui.theme.tile(game.top_tile));
                let top = if game.top_tile < 100_000 {
                    game.top_tile.to_string()
                } else {
                    compact(game.top_tile)
                };
                ui.fill(tile, 4.0, color);
                ui.label(
                    &top,
                    tile.inset(3.0, 0.0),
                    Style::bold(20.0, text).centered().shrinking(0.4),
                );
                let (mut right, small) = (
                    inner.take_right(170.0, GAP).inset(6.0, 0.0),
                    Style::new(13.0, ui.theme.muted_text.readable_on(ui.theme.panel)),
                );
                let outcome = if game.won {
                    "won"
                } else if game.over {
                    "lost"
                } else {
                    "unfinished"
                };
                ui.label(
                    &grouped(game.score),
                    right.take_top(24.0, 0.0),
                    Style::bold(18.0, ui.theme.text).right().shrinking(0.6),
                );
                ui.label(
                    &format!("{outcome}{}", if game.assisted { ", assisted" } else { "" }),
                    right,
                    small.right(),
                );
                ui.label(
                    label,
                    inner.take_top(24.0, 0.0),
                    Style::bold(16.0, ui.theme.text),
                );
                ui.label(
                    &format!(
                        "{} · {}",
                        ago(game.at),
                        counted(game.moves, "move", "moves")
                    ),
                    inner,
                    small,
                );
            }
        });
    }
}
