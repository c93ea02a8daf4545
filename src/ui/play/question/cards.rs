//! Draws a question over the board, in play and in a replay alike.

use std::sync::Arc;

use super::layout::Arrangement;
use crate::color::Color;
use crate::engine::{Card, Question, Tile};
use crate::ui::geometry::Rect;
use crate::ui::widgets::{GAP, TextStyle, Ui};

/// The keys of the first ten cards.
pub(super) const DIGITS: [&str; 10] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];
const MARGIN: f32 = 12.0;
const FOOTER: f32 = 32.0;
/// Over a board that is smaller than this, the cards take more room than it.
const LEAST_PANEL: (f32, f32) = (460.0, 380.0);
/// The share of the panel for the text of one card, when the cards have no room for it.
const DETAIL_SHARE: f32 = 0.3;
const RADIUS: f32 = 12.0;

/// Draws a card's tile as the game in play would.
pub type TilePainter<'a> = &'a mut dyn FnMut(&mut Ui, &Tile, Rect);

/// Where everything goes. Finding that out measures much text, so it is kept.
pub struct Cards {
    question: Arc<Question>,
    board: Rect,
    window: Rect,
    /// What the title, the cards and the footer lie on.
    pub plate: Rect,
    title: Rect,
    title_size: f32,
    arrangement: Arrangement,
    pub rects: Vec<Rect>,
    /// For the words of the card in hand, if the cards could not hold them.
    detail: Option<Rect>,
    pub footer: Rect,
}

/// What stands out.
#[derive(Clone, Copy)]
pub struct Emphasis {
    pub chosen: Option<usize>,
    pub hinted: Option<usize>,
    /// From 0 to 1, as the cards are dealt.
    pub dealt: f32,
}

impl Cards {
    /// Those in `kept`, which are laid out afresh if the question or the board's place has changed.
    pub fn over<'a>(
        kept: &'a mut Option<Self>,
        ui: &mut Ui,
        question: &Arc<Question>,
        board: Rect,
    ) -> &'a Self {
        kept.take_if(|it| it.board != board || it.window != ui.area || it.question != *question);
        kept.get_or_insert_with(|| {
            let within = Self::lay_out(ui, question, board, board);
            let panel = panel_over(board, ui.area);
            if within.arrangement.is_roomy() || panel == board {
                within
            } else {
                Self::lay_out(ui, question, board, panel)
            }
        })
    }

    fn lay_out(ui: &mut Ui, question: &Arc<Question>, board: Rect, panel: Rect) -> Self {
        let cards = &question.options;
        let mut room = panel.inset(MARGIN, MARGIN);
        room.take_bottom(FOOTER, MARGIN);
        let (title_style, title_height) = fitted_title(ui, &question.title, room);
        room.take_top(title_height, MARGIN);

        let mut detail_height = 0.0;
        let arrangement = Arrangement::best(ui, cards, room, true).unwrap_or_else(|| {
            detail_height = room.take_bottom(room.h * DETAIL_SHARE, GAP).h + GAP;
            Arrangement::best(ui, cards, room, false)
                .unwrap_or_else(|| Arrangement::cramped(cards, room))
        });
        let cards_height = arrangement.height(cards.len());
        let height = title_height + cards_height + detail_height + FOOTER + 4.0 * MARGIN;
        let mut plate = panel.centered(panel.w, height);
        plate.y = plate.y.min(board.y + (board.h - height).max(0.0) / 2.0);
        let mut rows = plate.inset(MARGIN, MARGIN);
        Self {
            title: rows.take_top(title_height, MARGIN),
            title_size: title_style.size,
            footer: rows.take_bottom(FOOTER, MARGIN),
            detail: (!arrangement.has_text).then(|| rows.take_bottom(detail_height - GAP, GAP)),
            rects: arrangement.rects(cards.len(), rows),
            arrangement,
            board,
            window: ui.area,
            plate,
            question: question.clone(),
        }
    }

    pub fn columns(&self) -> usize {
        self.arrangement.columns
    }

    pub fn show(&self, ui: &mut Ui, emphasis: Emphasis, paint_tile: TilePainter) {
        ui.faded((emphasis.dealt * 2.5).min(1.0), |ui| {
            ui.fill(
                self.board.inset(-4.0, -4.0),
                0.0,
                ui.theme.background.faded(0.45),
            );
            ui.fill(self.plate, ui.corner(RADIUS), plate_color(ui));
            ui.outline(
                self.plate,
                ui.corner(RADIUS),
                1.0,
                ui.theme.muted_text.faded(0.25),
            );
            let style = title_style(self.title_size, ui);
            show_paragraph(ui, &self.question.title, &mut self.title.clone(), style);
            self.show_detail(ui, emphasis.chosen);
        });
        for (index, card) in self.question.options.iter().enumerate() {
            // Each comes a little after the one before.
            let delay = 0.4 * index as f32 / self.rects.len() as f32;
            let arrived = ((emphasis.dealt - delay) / 0.6).clamp(0.0, 1.0);
            let is_chosen = emphasis.chosen == Some(index);
            let lift = if is_chosen { 4.0 } else { 0.0 };
            let rect = self.rects[index].moved(0.0, 24.0 * (1.0 - arrived).powi(2) - lift);
            ui.faded(arrived, |ui| {
                show_blank(ui, rect, is_chosen);
                self.show_face(ui, card, rect, paint_tile);
                let number = self.arrangement.parts(rect).number;
                show_number(ui, index, number, is_chosen);
                if emphasis.hinted == Some(index) {
                    show_hint_tag(ui, rect);
                }
            });
        }
    }

    fn show_face(&self, ui: &mut Ui, card: &Card, rect: Rect, paint_tile: TilePainter) {
        let plan = self.arrangement;
        let parts = plan.parts(rect);
        let mut words = parts.words;
        let label_height = plan.height_of_label(ui, card).unwrap_or(words.h);
        let height = label_height + plan.height_of_text(ui, card).unwrap_or(0.0);
        let label = plan.label_of(card);
        let text = plan.text_of(card);
        let mut tile_rect = parts.tile;
        if label.is_empty() && text.is_none() && plan.is_upright {
            tile_rect = rect.centered(tile_rect.w, tile_rect.h);
        }
        if let Some(tile) = &card.tile {
            paint_tile(ui, tile, tile_rect);
        }
        // Upright cards have their labels in one line, and their texts in another.
        let mut label_rect = if plan.is_upright && plan.is_rich(&self.question.options) {
            words.take_top(plan.label_height, 0.0)
        } else {
            words = words.centered(words.w, height.min(words.h));
            words.take_top(label_height.min(words.h), 0.0)
        };
        label_rect = label_rect.centered(label_rect.w, label_height.min(label_rect.h));
        let ink = ui.theme.text.readable_on(card_color(ui));
        show_paragraph(ui, label, &mut label_rect, plan.label_style(ink));
        let mut rule = words.take_top(plan.spacing(), 0.0);
        if let Some(text) = text {
            if plan.is_upright && !label.is_empty() {
                rule = rule.centered(28.0, 2.0).moved(0.0, -1.0);
                ui.fill(rule, 1.0, ui.theme.accent);
            }
            show_paragraph(ui, text, &mut words, plan.text_style(ink));
        }
    }

    fn show_detail(&self, ui: &mut Ui, chosen: Option<usize>) {
        let Some(rect) = self.detail else {
            return;
        };
        let card = chosen.and_then(|index| self.question.options.get(index));
        let (words, ink) = match card {
            Some(Card { label, text, .. }) => {
                let text = text.as_deref().unwrap_or_default();
                (format!("{label}\n{text}"), ui.theme.text)
            }
            None => (tr!("point-at-card-read").into(), ui.theme.muted_text),
        };
        ui.fill(rect, ui.corner(RADIUS), card_color(ui));
        let inner = rect.inset(10.0, 4.0);
        let (style, height) = fitted(
            ui,
            &words,
            inner.w,
            inner.h,
            TextStyle::new(15.0, ink).centered(),
        );
        show_paragraph(ui, &words, &mut inner.centered(inner.w, height), style);
    }
}

fn panel_over(board: Rect, window: Rect) -> Rect {
    let window = window.inset(GAP, GAP);
    let (width, height) = LEAST_PANEL;
    let mut panel = board.centered(
        board.w.max(width).min(window.w),
        board.h.max(height).min(window.h),
    );
    // It grows downwards, since the counters are above.
    panel.y = board.y.min(window.bottom() - panel.h);
    panel.x = panel.x.min(window.right() - panel.w).max(window.x);
    panel
}

fn title_style(size: f32, ui: &Ui) -> TextStyle {
    TextStyle::bold(size, ui.theme.text).centered()
}

/// In one line, if that leaves it large enough.
fn fitted_title(ui: &mut Ui, title: &str, room: Rect) -> (TextStyle, f32) {
    let (largest, smallest_in_one_line) = (26.0, 19.0);
    let width = ui.text_width(title, title_style(largest, ui));
    let size = (largest * (room.w - 2.0) / width).clamp(smallest_in_one_line, largest);
    fitted(ui, title, room.w, room.h * 0.25, title_style(size, ui))
}

/// The largest style up to `style` in which `text` fits, and the height that it then has.
fn fitted(
    ui: &mut Ui,
    text: &str,
    width: f32,
    height: f32,
    mut style: TextStyle,
) -> (TextStyle, f32) {
    const SMALLEST: f32 = 9.0;
    loop {
        let lines = ui.wrap(text, width, style, usize::MAX).len();
        let needed = lines as f32 * style.line_height();
        if needed <= height || style.size <= SMALLEST {
            return (style, needed.min(height));
        }
        style.size -= 1.0;
    }
}

/// As many lines as `rows` has room for.
fn show_paragraph(ui: &mut Ui, text: &str, rows: &mut Rect, style: TextStyle) {
    let most = (rows.h / style.line_height() + 0.05) as usize;
    ui.paragraph(text, rows, style, most.max(1));
}

/// Of the theme's two grounds the darker, so that the cards stand out in a dark theme as in a light one.
fn plate_color(ui: &Ui) -> Color {
    let [darker, _] = grounds(ui);
    darker
}

fn card_color(ui: &Ui) -> Color {
    let [_, lighter] = grounds(ui);
    let is_light_theme = lighter.luminance() > 0.5;
    lighter.mix(Color::WHITE, if is_light_theme { 0.6 } else { 0.04 })
}

/// The darker comes first.
fn grounds(ui: &Ui) -> [Color; 2] {
    let mut grounds = [ui.theme.background.opaque(), ui.theme.panel.opaque()];
    grounds.sort_by(|a, b| a.luminance().total_cmp(&b.luminance()));
    grounds
}

fn show_blank(ui: &mut Ui, rect: Rect, is_chosen: bool) {
    let depth = if is_chosen { 7.0 } else { 3.0 };
    for spread in [2.0, 0.0] {
        let shadow = rect.inset(-spread, -spread).moved(0.0, depth);
        ui.fill(shadow, ui.corner(RADIUS) + spread, Color::BLACK.faded(0.07));
    }
    ui.fill(rect, ui.corner(RADIUS), card_color(ui));
    if is_chosen {
        ui.outline(rect, ui.corner(RADIUS), 3.0, ui.theme.accent);
    } else {
        ui.outline(
            rect,
            ui.corner(RADIUS),
            1.5,
            ui.theme.muted_text.faded(0.45),
        );
    }
}

/// The digit that answers with it. Only ten cards have one.
fn show_number(ui: &mut Ui, index: usize, rect: Rect, is_chosen: bool) {
    let Some(digit) = DIGITS.get(index) else {
        return;
    };
    let (color, ink) = if is_chosen {
        (ui.theme.accent, ui.theme.text_on(ui.theme.accent))
    } else {
        (ui.theme.button, ui.theme.button_text)
    };
    ui.fill(rect, ui.corner(6.0), color);
    ui.label(digit, rect, TextStyle::bold(rect.h * 0.58, ink).centered());
}

fn show_hint_tag(ui: &mut Ui, card: Rect) {
    let tag = Rect::new(card.right() - 56.0, card.y - 8.0, 46.0, 20.0);
    let accent = ui.theme.accent;
    ui.outline(card, ui.corner(RADIUS), 2.0, accent);
    ui.fill(tag, 10.0, accent);
    let style = TextStyle::bold(12.0, ui.theme.text_on(accent))
        .centered()
        .shrinking(0.7);
    ui.label(tr!("hint"), tag, style);
}
