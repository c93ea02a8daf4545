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
        if !self.has_icon() {
            return ui.cover(image, figure, is_pixelated, zoom);
        }
        let side = (room_in(figure).icon_side * ui.scale) as u32;
        let fit = ImageFit {
            width: side,
            height: side,
            covers: None,
            radius: 0,
            is_pixelated,
        };
        if let Some(sprite) = ui.sprites.image(image, fit) {
            ui.sprite(sprite, figure.rect.center(), zoom, Color::WHITE);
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
    /// Whether it shows just its number, which a theme may replace.
    is_bare: bool,
}

impl TileFace {
    pub(super) fn new(tile: &Tile, face: Face) -> Self {
        Self {
            value: tile.value,
            label: face.look.label_of(tile),
            is_bare: tile.kind.is_none()
                && face.look.label.is_none()
                && face.look.image.is_none()
                && face.look.color.is_none(),
            face,
        }
    }

    /// One that no mod has a look for.
    pub fn of_value(value: i64) -> Self {
        Self {
            value,
            label: value.to_string(),
            face: Face::default(),
            is_bare: true,
        }
    }

    /// A look that is not a tile's, to be drawn like one.
    pub(super) fn of_look(face: Face) -> Self {
        Self {
            value: 0,
            label: face.label().to_owned(),
            is_bare: false,
            face,
        }
    }

    /// Whether it hides the cell beneath it.
    pub fn is_solid(&self) -> bool {
        let look = &self.face.look;
        look.color.is_none_or(|color| color.a > MOST_SEE_THROUGH) || look.fill == Some(true)
    }

    pub fn draw(&self, ui: &mut Ui, figure: Figure, zoom: f32) {
        let colors = if let Some(color) = self.face.look.color {
            ui.fill_figure(figure.scaled(zoom), color);
            Colors::on(color, ui)
        } else {
            let paint = ui.theme.tile(self.value);
            draw_body(ui, figure.scaled(zoom), paint, self.value);
            Colors {
                ground: paint.ground,
                ink: paint.ink,
            }
        };
        match self.themed(ui) {
            Some(face) => face.draw_picture(ui, figure, face.label(), colors.ink, zoom),
            None => self
                .face
                .draw_picture(ui, figure, &self.label, colors.ink, zoom),
        }
        self.face.draw_badge(ui, figure, colors, zoom);
    }

    /// With the theme's label or picture, if it has one for this tile.
    fn themed(&self, ui: &mut Ui) -> Option<Face> {
        let art = ui
            .theme
            .tile_art
            .get(&self.value)
            .filter(|_| self.is_bare)?;
        let image = art
            .image
            .as_ref()
            .and_then(|file| ui.pictures.small(file).ok());
        let label = art.label.clone().unwrap_or_else(|| self.label.clone());
        let mut look = self.face.look.clone();
        // A picture alone would not say what it is worth.
        if image.is_some() && !art.fill {
            look.caption.get_or_insert(label);
        } else {
            look.label = Some(label);
        }
        look.fill = Some(art.fill);
        Some(Face::new(look, image))
    }
}
