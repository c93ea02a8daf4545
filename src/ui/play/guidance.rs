//! What is drawn over the board for the player to act on: marks, the diagonals' keys, and a question.

use super::lesson::shortest_key;
use super::steering::diagonals_with;
use super::view::MatchView;
use crate::app::AnyMatch;
use crate::board::Heading;
use crate::ui::context::Context;
use crate::ui::geometry::{CellLayout, Point, Rect};
use crate::ui::paint::Symbol;
use crate::ui::stage::BoardView;
use crate::ui::widgets::{TextStyle, Ui};

const TAG_HEIGHT: f32 = 26.0;
const ARROW: f32 = 15.0;
/// For each diagonal, its corner of the board, as shares of the width and the height.
const CORNERS: [(Heading, Point); 4] = [
    (Heading::UpLeft, (0.0, 0.0)),
    (Heading::UpRight, (1.0, 0.0)),
    (Heading::DownLeft, (0.0, 1.0)),
    (Heading::DownRight, (1.0, 1.0)),
];

impl<B: BoardView> MatchView<B> {
    /// `room` is all that the board was given.
    pub(super) fn show_guidance(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        room: Rect,
        is_moving: bool,
    ) {
        if self.game.actions().iter().any(|action| action.cells > 0) {
            self.controls.picker.keep_on(&self.cells);
        }
        if self.has_sheet() {
            return;
        }
        let Some(asking) = &mut self.controls.asking else {
            self.controls.picker.show(ui, &self.cells, is_moving);
            self.show_diagonal_keys(ui, cx);
            return;
        };
        asking.show(ui, room, is_moving, &mut |ui, tile, rect| {
            self.stage.draw_tile(ui, cx, &self.game, tile, rect)
        });
    }

    /// They stay for good in corners that the cells leave empty, as a hexagon's do.
    fn show_diagonal_keys(&self, ui: &mut Ui, cx: &Context) {
        let headings = &self.controls.headings;
        let unfinished = self.controls.steering.unfinished();
        let wanted = unfinished.map_or(Vec::new(), |it| diagonals_with(it, headings));
        for (heading, corner) in CORNERS {
            if !headings.contains(&heading) {
                continue;
            }
            let key = shortest_key(heading, cx).unwrap_or_default();
            let width = ui.text_width(&key, key_style(ui)) + ARROW + 20.0;
            let frame = self.cells.frame;
            let x = frame.x + (frame.w - width) * corner.0;
            let y = frame.y + (frame.h - TAG_HEIGHT) * corner.1;
            let mut tag = Rect::new(x, y, width, TAG_HEIGHT);
            let is_wanted = wanted.contains(&heading);
            if covers_a_cell(tag, &self.cells) {
                if !is_wanted && !self.is_learning() {
                    continue;
                }
                tag = tag.moved(16.0 * corner.0 - 8.0, 12.0 * corner.1 - 6.0);
            }
            if let Some(way) = self.cells.vector(heading) {
                show_key_tag(ui, tag, way, &key, is_wanted);
            }
        }
    }
}

fn covers_a_cell(rect: Rect, cells: &CellLayout) -> bool {
    let inner = rect.inset(1.0, 1.0);
    let xs = [inner.x, inner.right()];
    let mut corners = xs
        .into_iter()
        .flat_map(|x| [(x, inner.y), (x, inner.bottom())]);
    corners.any(|corner| cells.at(corner).is_some())
}

fn key_style(ui: &Ui) -> TextStyle {
    TextStyle::bold(14.0, ui.theme.text).centered()
}

fn show_key_tag(ui: &mut Ui, tag: Rect, way: Point, key: &str, is_lit: bool) {
    let (ground, color) = if is_lit {
        (ui.theme.accent, ui.theme.text_on(ui.theme.accent))
    } else {
        (ui.theme.panel.opaque(), ui.theme.text)
    };
    ui.fill(tag, 7.0, ground);
    let mut inner = tag.inset(7.0, 0.0);
    let arrow = if way.0 < 0.0 {
        inner.take_left(ARROW, 4.0)
    } else {
        inner.take_right(ARROW, 4.0)
    };
    ui.symbol(Symbol::arrow_along(way), arrow, color);
    ui.label(
        key,
        inner,
        TextStyle {
            color,
            ..key_style(ui)
        },
    );
}
