//! Cards with a picture, of which the home screen, the gallery and the other lists are made.

use crate::ui::geometry::Rect;
use crate::ui::widgets::{TextStyle, Ui};

pub const CARD_GAP: f32 = 10.0;
const NARROWEST: f32 = 154.0;
const PADDING: f32 = 9.0;
const TITLE: f32 = 26.0;
const TEXT: f32 = 50.0;
const FOOT: f32 = 19.0;
const BAR: f32 = 8.0;

#[derive(Default)]
pub struct Card<'a> {
    /// Unique on its screen.
    pub name: &'a str,
    pub title: &'a str,
    /// `None` on a card that has no room for any.
    pub text: Option<&'a str>,
    /// Why it cannot be played. It takes the text's place.
    pub fault: Option<&'a str>,
    /// At the bottom, on the left and on the right.
    pub standing: &'a str,
    pub remark: &'a str,
    /// From 0 to 1.
    pub progress: Option<f32>,
    pub is_in_play: bool,
}

pub struct ShownCard {
    pub clicked: bool,
    /// For the caller to fill.
    pub picture: Rect,
}

impl Card<'_> {
    pub fn show(&self, ui: &mut Ui, rect: Rect) -> ShownCard {
        let clicked = ui.card(self.name, rect).clicked;
        if self.is_in_play {
            ui.outline(rect, ui.corner(7.0), 2.0, ui.theme.text);
        }
        let mut inner = rect.inset(PADDING, PADDING);
        let ink = ui.text_on_panel();
        let muted = ui.muted_on_panel();
        self.show_foot(ui, inner.take_bottom(FOOT, 0.0));
        if let Some(text) = self.text {
            let style = TextStyle::new(
                13.5,
                if self.fault.is_some() {
                    ui.theme.danger
                } else {
                    muted
                },
            );
            ui.fitted(
                self.fault.unwrap_or(text),
                inner.take_bottom(TEXT, 2.0),
                style.shrinking(0.76),
            );
        }
        ui.fitted(
            self.title,
            inner.take_bottom(TITLE, 3.0),
            TextStyle::bold(18.0, ink).shrinking(0.58),
        );
        ShownCard {
            clicked,
            picture: inner,
        }
    }

    fn show_foot(&self, ui: &mut Ui, mut row: Rect) {
        let ink = ui.text_on_panel();
        let remark = TextStyle::new(12.5, ui.muted_on_panel())
            .right()
            .shrinking(0.66);
        let standing = TextStyle::bold(13.0, ink).shrinking(0.66);
        if let Some(share) = self.progress.filter(|share| *share > 0.0) {
            let track = Rect {
                h: BAR / 2.0,
                ..row.moved(0.0, row.h)
            };
            ui.fill(track, BAR, ui.theme.muted_text.faded(0.25));
            ui.fill(
                Rect {
                    w: track.w * share.min(1.0),
                    ..track
                },
                BAR,
                ui.theme.accent,
            );
        }
        // Where they are short of room, both shrink alike.
        let remark_width = (ui.text_width(self.remark, remark) + 1.0).min(row.w * 0.75);
        let scale = ((row.w - 6.0) / (remark_width + ui.text_width(self.standing, standing) + 1.0))
            .min(1.0);
        ui.label(
            self.remark,
            row.take_right(remark_width * scale, 5.0),
            remark,
        );
        ui.label(self.standing, row, standing);
    }
}

/// How many cards stand side by side in that width.
pub fn cards_across(width: f32) -> usize {
    (((width + CARD_GAP) / (NARROWEST + CARD_GAP)) as usize).max(1)
}

/// Places for `count` cards, cut off the top of `rows`.
pub fn take_cards(rows: &mut Rect, count: usize, has_text: bool) -> Vec<Rect> {
    let across = cards_across(rows.w);
    let width = (rows.w + CARD_GAP) / across as f32 - CARD_GAP;
    let height = if has_text {
        width + TITLE + TEXT + FOOT + 5.0
    } else {
        width * 0.84 + TITLE + FOOT + 3.0
    };
    let mut places = Vec::new();
    while places.len() < count {
        let row = rows.take_top(height, CARD_GAP).columns(across, CARD_GAP);
        places.extend(row.take(count - places.len()));
    }
    places
}

/// On the upper right corner of a card's picture.
pub fn corner_of(picture: Rect) -> Rect {
    Rect::new(picture.right() - 32.0, picture.y - 4.0, 36.0, 36.0)
}
