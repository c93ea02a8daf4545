//! Finds the arrangement of a question's cards in which their text is largest, and still fits.

use crate::color::Color;
use crate::engine::Card;
use crate::ui::geometry::Rect;
use crate::ui::widgets::{TextStyle, Ui};

const LABEL_SIZE: f32 = 21.0;
const TEXT_SIZE: f32 = 15.5;
const TILE_SIDE: f32 = 92.0;
const PADDING: f32 = 14.0;
/// The room for a card's number.
const NUMBER: f32 = 24.0;
/// The sizes that are tried, as shares of the above. Smaller text could not be read.
const ZOOMS: [f32; 8] = [1.15, 1.0, 0.93, 0.86, 0.8, 0.74, 0.68, 0.62];
/// A card that says little is still no smaller than this, if there is room.
const LEAST_HEIGHT: f32 = 58.0;
const WIDEST_UPRIGHT: f32 = 220.0;
/// A narrower card has a word or two in each line of its text.
const NARROWEST_UPRIGHT: f32 = 112.0;
const WIDEST_LYING: f32 = 520.0;
/// Upright cards look like cards, which is worth this much of their text's size.
const UPRIGHT_WORTH: f32 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrangement {
    pub columns: usize,
    /// The tile is above the words, and not beside them.
    pub is_upright: bool,
    pub zoom: f32,
    /// Whether the cards have room for their `text`.
    pub has_text: bool,
    /// Of one card.
    pub size: (f32, f32),
    /// Of the highest label.
    pub label_height: f32,
    most_height: f32,
    has_pictures: bool,
}

/// Where the parts of one card go.
pub struct CardParts {
    pub number: Rect,
    pub tile: Rect,
    pub words: Rect,
}

impl Arrangement {
    /// `None` when the cards cannot all be read in `area`.
    pub fn best(ui: &mut Ui, cards: &[Card], area: Rect, has_text: bool) -> Option<Self> {
        let mut best: Option<Self> = None;
        for columns in 1..=cards.len() {
            for is_upright in [true, false] {
                let plan = Self::plan(cards, area, columns, is_upright, has_text);
                let fitting = plan.at_largest_zoom(ui, cards);
                if let Some(fitting) = fitting
                    && best.is_none_or(|best| fitting.merit(cards) > best.merit(cards))
                {
                    best = Some(fitting);
                }
            }
        }
        best
    }

    /// For labels that no card could hold. They are cut.
    pub fn cramped(cards: &[Card], area: Rect) -> Self {
        Self {
            zoom: ZOOMS[ZOOMS.len() - 1],
            ..Self::plan(cards, area, cards.len().div_ceil(6), false, false)
        }
    }

    /// With cards as large as `area` lets them be.
    fn plan(cards: &[Card], area: Rect, columns: usize, is_upright: bool, has_text: bool) -> Self {
        let gap = gap_for(cards.len());
        let share = |length: f32, count: usize| (length + gap) / count as f32 - gap;
        let widest = if is_upright {
            WIDEST_UPRIGHT
        } else {
            WIDEST_LYING
        };
        let width = share(area.w, columns).min(widest);
        let most_height = share(area.h, cards.len().div_ceil(columns));
        Self {
            most_height,
            columns,
            is_upright,
            zoom: 1.0,
            label_height: 0.0,
            has_text,
            size: (width, most_height),
            has_pictures: cards.iter().any(|card| card.tile.is_some()),
        }
    }

    fn at_largest_zoom(self, ui: &mut Ui, cards: &[Card]) -> Option<Self> {
        let mut zoomed = ZOOMS.into_iter().map(|zoom| Self { zoom, ..self });
        zoomed.find_map(|plan| plan.measured(ui, cards))
    }

    /// With cards as high as they need to be. `None` when that is too high, or a word is too wide.
    fn measured(mut self, ui: &mut Ui, cards: &[Card]) -> Option<Self> {
        let (width, room) = self.size;
        let around = self.words_rect().y + self.padding();
        let mut text_height: f32 = 0.0;
        for card in cards {
            self.label_height = self.label_height.max(self.height_of_label(ui, card)?);
            text_height = text_height.max(self.height_of_text(ui, card)?);
            if around + self.label_height + text_height > room {
                return None;
            }
        }
        let handsome = match (self.is_upright, self.is_rich(cards)) {
            (true, true) => width * 1.55,
            (true, false) => width * 0.9,
            (false, _) => LEAST_HEIGHT.max(self.tile_side() + around),
        };
        let needed = around + self.label_height + text_height;
        self.size.1 = needed.max(handsome).min(room);
        Some(self)
    }

    /// Whether the cards have more than labels.
    pub fn is_rich(self, cards: &[Card]) -> bool {
        self.shows_text(cards) || self.has_pictures
    }

    fn shows_text(self, cards: &[Card]) -> bool {
        self.has_text && cards.iter().any(|card| card.text.is_some())
    }

    /// Whether more room would be of little use.
    pub fn is_roomy(self) -> bool {
        self.has_text && self.zoom >= 0.9
    }

    fn merit(self, cards: &[Card]) -> f32 {
        let (width, height) = self.size;
        let is_squeezed = self.shows_text(cards) && width < NARROWEST_UPRIGHT;
        let looks_like_a_card = height >= width * 0.85 && !is_squeezed;
        let form = match self.is_upright {
            true if looks_like_a_card => UPRIGHT_WORTH,
            true => 1.0 / UPRIGHT_WORTH,
            false => 1.0,
        };
        let rows = cards.len().div_ceil(self.columns);
        let empty_places = rows * self.columns - cards.len();
        self.zoom * form * 0.88_f32.powi(empty_places as i32)
    }

    fn words_rect(self) -> Rect {
        let (width, height) = self.size;
        self.parts(Rect::new(0.0, 0.0, width, height)).words
    }

    /// `None` when a word would have to be broken.
    pub fn height_of_label(self, ui: &mut Ui, card: &Card) -> Option<f32> {
        let style = self.label_style(ui.theme.text);
        paragraph_height(ui, self.label_of(card), self.words_rect().w, style)
    }

    /// With the space above it.
    pub fn height_of_text(self, ui: &mut Ui, card: &Card) -> Option<f32> {
        let Some(text) = self.text_of(card) else {
            return Some(0.0);
        };
        let style = self.text_style(ui.theme.text);
        Some(self.spacing() + paragraph_height(ui, text, self.words_rect().w, style)?)
    }

    /// A label that only repeats its tile is left out.
    pub fn label_of(self, card: &Card) -> &str {
        match &card.tile {
            Some(tile) if self.is_upright && tile.to_string() == card.label => "",
            _ => &card.label,
        }
    }

    pub fn text_of(self, card: &Card) -> Option<&str> {
        card.text.as_deref().filter(|_| self.has_text)
    }

    pub fn parts(self, card: Rect) -> CardParts {
        let padding = self.padding();
        let number_side = NUMBER * self.zoom.clamp(0.75, 1.0);
        let tile_side = self.tile_side();
        let tile_gap = if self.has_pictures {
            padding * 0.8
        } else {
            0.0
        };
        let mut words = card.inset(padding, padding);
        if self.is_upright {
            let corner = card.inset(padding / 2.0, padding / 2.0);
            let number = Rect::new(corner.x, corner.y, number_side, number_side);
            words.take_top(number_side - padding / 3.0, 0.0);
            let tile = words.take_top(tile_side, tile_gap);
            return CardParts {
                number,
                tile: tile.centered(tile_side, tile_side),
                words,
            };
        }
        let number = words.take_left(number_side, padding * 0.7);
        let tile = words.take_left(tile_side, tile_gap);
        CardParts {
            number: number.centered(number_side, number_side),
            tile: tile.centered(tile_side, tile_side),
            words,
        }
    }

    fn tile_side(self) -> f32 {
        let (width, _) = self.size;
        match (self.has_pictures, self.is_upright) {
            (false, _) => 0.0,
            (true, true) => (TILE_SIDE * self.zoom * self.zoom).min(width * 0.62),
            (true, false) => (TILE_SIDE * 0.7 * self.zoom)
                .min(self.most_height - 2.0 * self.padding())
                .max(0.0),
        }
    }

    fn padding(self) -> f32 {
        PADDING * (self.zoom * self.zoom).min(1.0)
    }

    /// Between the label and the text.
    pub fn spacing(self) -> f32 {
        let spacing = if self.is_upright { 12.0 } else { 2.0 };
        spacing * self.zoom
    }

    pub fn label_style(self, color: Color) -> TextStyle {
        self.aligned(TextStyle::bold(LABEL_SIZE * self.zoom, color))
    }

    pub fn text_style(self, color: Color) -> TextStyle {
        let size = TEXT_SIZE * self.zoom.sqrt().min(self.zoom + 0.12);
        self.aligned(TextStyle::new(size, color))
    }

    fn aligned(self, style: TextStyle) -> TextStyle {
        if self.is_upright {
            style.centered()
        } else {
            style
        }
    }

    /// Of all `count` cards together.
    pub fn height(self, count: usize) -> f32 {
        let gap = gap_for(count);
        count.div_ceil(self.columns) as f32 * (self.size.1 + gap) - gap
    }

    /// Each row is centred in `area`.
    pub fn rects(self, count: usize, mut area: Rect) -> Vec<Rect> {
        let gap = gap_for(count);
        let (width, height) = self.size;
        let mut rects = Vec::new();
        while rects.len() < count {
            let in_row = (count - rects.len()).min(self.columns);
            let row = area.take_top(height, gap);
            let row = row.centered(in_row as f32 * (width + gap) - gap, height);
            rects.extend(row.columns(in_row, gap));
        }
        rects
    }
}

fn gap_for(count: usize) -> f32 {
    if count <= 4 { 14.0 } else { 8.0 }
}

/// `None` when a word is wider than a line. A very long one, as in a script without spaces, may be broken.
fn paragraph_height(ui: &mut Ui, text: &str, width: f32, style: TextStyle) -> Option<f32> {
    const LONGEST_WORD: usize = 18;
    let words = text.split_whitespace();
    let mut whole_words = words.filter(|word| word.chars().count() <= LONGEST_WORD);
    if width < style.size * 2.0 || whole_words.any(|word| ui.text_width(word, style) > width) {
        return None;
    }
    let lines = ui.wrap(text, width, style, usize::MAX);
    Some(lines.len() as f32 * style.line_height())
}
