//! Draws a marked cell: beneath whatever stands on it, and as a tag above that.

use super::face::Face;
use super::lettering::Colors;
use crate::color::Color;
use crate::engine::{ImageFile, Look};
use crate::ui::geometry::{CellShape, Figure, Rect};
use crate::ui::widgets::{TextStyle, Ui};

/// A cell's label is smaller than a tile's, so that the two are not taken for each other.
const LABEL_SCALE: f32 = 0.8;
/// Away from the edge, a badge does not peep out from under a tile.
const BADGE_SCALE: f32 = 0.86;
/// Shares of a cell's width.
const TAG_SIDE: f32 = 0.32;
const SAMPLE_SIDE: f32 = 0.38;
const SYMBOL_RING: f32 = 0.045;
const STRONGEST_TINT: u8 = 128;
/// Smaller cells have no room for a tag.
const LEAST_TAGGED_PIXELS: f32 = 24.0;

/// In its methods, `ground` is the colour of a cell without a look.
#[derive(Default)]
pub struct CellFace {
    face: Face,
    /// It stands for a map's symbol that no mod draws.
    is_bare_symbol: bool,
}

/// What stands for a cell's look while the cell is covered.
#[derive(PartialEq)]
pub enum Tag<'a> {
    Image(&'a ImageFile),
    Text(&'a str),
}

impl CellFace {
    pub(super) fn new(face: Face) -> Self {
        Self {
            face,
            is_bare_symbol: false,
        }
    }

    pub(super) fn of_symbol(symbol: char) -> Self {
        let look = Look {
            label: Some(symbol.into()),
            ..Look::default()
        };
        Self {
            face: Face::new(look, None),
            is_bare_symbol: true,
        }
    }

    pub(super) fn about(&self) -> Option<&str> {
        let about = self.face.look().about.as_deref();
        about.filter(|text| !text.is_empty())
    }

    pub fn is_marked(&self) -> bool {
        !self.face.is_plain()
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.face.look() == other.face.look()
    }

    /// Whether all that it has is a colour through which the plain cell shows.
    pub fn is_tint(&self) -> bool {
        let color = self.face.look().color;
        color.is_some_and(|color| color.a <= STRONGEST_TINT) && !self.face.has_content()
    }

    fn colors(&self, ui: &Ui, ground: Color) -> Colors {
        let color = self.face.look().color;
        Colors::on(color.map_or(ground, |color| color.over(ground)), ui)
    }

    pub fn draw(&self, ui: &mut Ui, figure: Figure, ground: Color) {
        if !self.is_marked() {
            return;
        }
        if let Some(color) = self.face.look().color {
            ui.fill_figure(figure, color);
        }
        let colors = self.colors(ui, ground);
        if self.is_bare_symbol {
            ui.outline_figure(figure, figure.rect.w * SYMBOL_RING, colors.ink.faded(0.5));
        }
        let is_label_alone = self.face.look().image.is_none();
        let room = figure.scaled(if is_label_alone { LABEL_SCALE } else { 1.0 });
        self.face
            .draw_picture(ui, room, self.face.label(), colors.ink, 1.0);
        self.face
            .draw_badge(ui, figure.scaled(BADGE_SCALE), colors, 1.0);
    }

    /// Whether an image covers all of it.
    pub fn is_surface(&self) -> bool {
        self.face.look().image.is_some() && self.face.look().fill == Some(true)
    }

    /// A surface that has no tag, in small and in the tag's place.
    pub fn draw_sample(&self, ui: &mut Ui, figure: Figure, ground: Color) {
        if !self.is_surface()
            || self.tag().is_some()
            || figure.rect.w * ui.scale < LEAST_TAGGED_PIXELS
        {
            return;
        }
        let colors = self.colors(ui, ground);
        let side = figure.rect.w * SAMPLE_SIDE;
        let sample = Figure::within(CellShape::Rounded, tag_on(figure, side, side));
        ui.fill_figure(sample, colors.ground.opaque());
        self.face.draw_image(ui, sample, 1.0);
        ui.outline_figure(sample, side * 0.05, colors.ink.faded(0.45));
    }

    pub fn tag(&self) -> Option<Tag<'_>> {
        if self.face.has_icon() {
            return self.face.look().image.as_ref().map(Tag::Image);
        }
        let texts = [self.face.label(), self.face.badge(), self.face.caption()];
        texts.into_iter().find(|it| !it.is_empty()).map(Tag::Text)
    }

    /// The cell's image or text in small, for when something covers it.
    pub fn draw_tag(&self, ui: &mut Ui, figure: Figure, ground: Color) {
        let has_room = figure.rect.w * ui.scale >= LEAST_TAGGED_PIXELS;
        let Some(content) = self.tag().filter(|_| has_room) else {
            return;
        };
        let colors = self.colors(ui, ground);
        let ink = self.face.look().text_color.unwrap_or(colors.ink);
        let side = figure.rect.w * TAG_SIDE;
        let style = TextStyle::bold(side * 0.66, ink).centered().shrinking(0.6);
        let width = match content {
            Tag::Image(_) => side,
            Tag::Text(text) => (ui.text_width(text, style) + side * 0.4).clamp(side, side * 2.0),
        };
        let tag = tag_on(figure, width, side);
        ui.fill(tag, side, colors.ground.opaque());
        ui.outline(tag, side, side * 0.05, colors.ink.faded(0.45));
        match content {
            Tag::Image(_) => self
                .face
                .draw_image(ui, Figure::within(CellShape::Square, tag), 1.0),
            Tag::Text(text) => ui.label(text, tag.inset(side * 0.1, 0.0), style),
        }
    }
}

/// At the bottom, away from a tile's badge.
fn tag_on(figure: Figure, width: f32, height: f32) -> Rect {
    let cell = figure.rect;
    let overhang = height * 0.12;
    let left = match figure.shape {
        CellShape::Square | CellShape::Rounded => cell.x - overhang,
        CellShape::Hexagon => cell.center().0 - width / 2.0,
    };
    let tag = Rect::new(left, cell.bottom() - height, width, height);
    match figure.shape {
        CellShape::Square => tag.kept_in(cell),
        CellShape::Rounded => tag.moved(0.0, overhang),
        CellShape::Hexagon => tag,
    }
}
