//! Draws a look: its colour, its image or label, and its badge.

use std::rc::Rc;

use super::lettering::{Colors, above_caption, draw_badge, draw_caption, draw_label, room_in};
use super::lustre::draw_body;
use crate::color::Color;
use crate::engine::{Look, Tile};
use crate::ui::geometry::Figure;
use crate::ui::paint::sprites::{Image, ImageFit};
use crate::ui::widgets::Ui;

/// A badge is too small to read on something that has shrunk below this.
const LEAST_BADGE_ZOOM: f32 = 0.8;
const MOST_SEE_THROUGH: u8 = 128;

/// A look with its image. In its methods, `zoom` scales it about the figure's centre.
#[derive(Clone, Default)]
pub struct Face {
    look: Look,
    image: Option<Rc<Image>>,
}

impl Face {
    pub(super) fn new(look: Look, image: Option<Rc<Image>>) -> Self {
        Self { look, image }
    }

    pub fn look(&self) -> &Look {
        &self.look
    }

    /// Whether it has nothing to draw.
    pub fn is_plain(&self) -> bool {
        self.look.color.is_none() && !self.has_content()
    }

    /// Whether it has more than a colour.
    pub fn has_content(&self) -> bool {
        let texts = [self.label(), self.badge(), self.caption()];
        self.image.is_some() || texts.iter().any(|text| !text.is_empty())
    }

    pub(super) fn caption(&self) -> &str {
        self.look.caption.as_deref().unwrap_or_default()
    }

    pub(super) fn label(&self) -> &str {
        self.look.label.as_deref().unwrap_or_default()
    }

    pub(super) fn badge(&self) -> &str {
        self.look.badge.as_deref().unwrap_or_default()
    }

    /// Whether it has an image that is a thing, and not a surface.
    pub(super) fn has_icon(&self) -> bool {
        self.image.is_some() && self.look.fill != Some(true)
    }

    /// All but its colour, on something of the colour `ground`.
    pub fn draw_content(&self, ui: &mut Ui, figure: Figure, ground: Color, zoom: f32) {
        let colors = Colors::on(ground, ui);
        self.draw_picture(ui, figure, self.label(), colors.ink, zoom);
        self.draw_badge(ui, figure, colors, zoom);
    }

    /// The image or else `label`, and the caption. The look's own label lies on an image that fills the figure.
    pub(super) fn draw_picture(
        &self,
        ui: &mut Ui,
        figure: Figure,
        label: &str,
        ink: Color,
        zoom: f32,
    ) {
        let ink = self.look.text_color.unwrap_or(ink);
        let room = match self.caption() {
            "" => figure,
            _ => above_caption(figure, !self.badge().is_empty(), zoom),
        };
        if self.has_icon() {
            self.draw_image(ui, room, zoom);
        } else if self.image.is_some() {
            self.draw_image(ui, figure, zoom);
            draw_label(ui, self.label(), room, ink, zoom);
        } else {
            draw_label(ui, label, room, ink, zoom);
        }
        draw_caption(ui, self.caption(), figure, ink, zoom);
    }

    pub(super) fn draw_image(&self, ui: &mut Ui, figure: Figure, zoom: f32) {
        let Some(image) = &self.image else {
            return;
        };
        let is_pixelated = self.look.pixelated == Some(true);
        let fit = if self.has_icon() {
            let side = (room_in(figure).icon_side * ui.scale) as u32;
            ImageFit {
                width: side,
                height: side,
                covers: None,
                is_pixelated,
            }
        } else {
            let bounds = ui.bounds(figure.rect);
            ImageFit {
                width: bounds.width().max(0) as u32,
                height: bounds.height().max(0) as u32,
                covers: Some(figure.shape),
                is_pixelated,
            }
        };
        match ui.sprites.image(image, fit) {
            Some(sprite) if self.has_icon() => {
                ui.sprite(sprite, figure.rect.center(), zoom, Color::WHITE);
            }
            Some(sprite) => ui.sprite_over(sprite, figure.rect.scaled(zoom)),
            None => {}
        }
    }

    pub(super) fn draw_badge(&self, ui: &mut Ui, figure: Figure, colors: Colors, zoom: f32) {
        if !self.badge().is_empty() && zoom > LEAST_BADGE_ZOOM {
            draw_badge(ui, self.badge(), figure, colors, zoom);
        }
    }
}

/// A tile, as the theme and the mods want it.
pub struct TileFace {
    value: i64,
    label: String,
    face: Face,
}

impl TileFace {
    pub(super) fn new(tile: &Tile, face: Face) -> Self {
        Self {
            value: tile.value,
            label: face.look.label_of(tile),
            face,
        }
    }

    /// A look that is not a tile's, to be drawn like one.
    pub(super) fn of_look(face: Face) -> Self {
        Self {
            value: 0,
            label: face.label().to_owned(),
            face,
        }
    }

    /// Whether it hides the cell beneath it.
    pub fn is_solid(&self) -> bool {
        let look = &self.face.look;
        look.color.is_none_or(|color| color.a > MOST_SEE_THROUGH) || look.fill == Some(true)
    }

    pub fn draw(&self, ui: &mut Ui, figure: Figure, zoom: f32) {
        let colors = match self.face.look.color {
            Some(color) => Colors::on(color, ui),
            None => {
                let (ground, ink) = ui.theme.tile(self.value);
                Colors { ground, ink }
            }
        };
        match self.face.look.color {
            Some(_) => ui.fill_figure(figure.scaled(zoom), colors.ground),
            None => draw_body(ui, figure.scaled(zoom), colors.ground, self.value),
        }
        self.face
            .draw_picture(ui, figure, &self.label, colors.ink, zoom);
        self.face.draw_badge(ui, figure, colors, zoom);
    }
}
