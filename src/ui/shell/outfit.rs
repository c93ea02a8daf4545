//! The fonts and pictures that the window is drawn with, kept in step with the language and the theme.

use std::sync::Arc;

use crate::app::Workspace;
use crate::app::languages::{Language, english};
use crate::config::theme::Theme;
use crate::ui::context::Context;
use crate::ui::geometry::Rect;
use crate::ui::paint::sprites::Sprites;
use crate::ui::paint::{Fonts, Pictures};
use crate::ui::widgets::Ui;
use crate::ui::words::Speech;

/// How far the veil reaches past the text above a board.
const VEIL_RIM: f32 = 8.0;

pub struct Outfit {
    pub fonts: Fonts,
    pub sprites: Sprites,
    pub pictures: Pictures,
    /// The context's revision that they were last held against.
    revision: Option<u64>,
    /// The one that the screens were made in.
    language: Language,
}

impl Outfit {
    pub fn new(cx: &Context) -> Self {
        Self {
            fonts: Fonts::new(cx.waker().clone()),
            sprites: Sprites::default(),
            pictures: Pictures::default(),
            revision: None,
            language: Speech::current().language.clone(),
        }
    }

    /// Returns whether the window now speaks another language.
    pub fn follow(&mut self, cx: &mut Context) -> bool {
        if self.revision.replace(cx.revision()) == Some(cx.revision()) {
            return false;
        }
        self.fonts
            .use_language(&cx.workspace().language.to_string());
        let mut faults = Vec::from_iter(lack_of_font(&mut self.fonts, &cx.workspace().language));
        if !faults.is_empty() {
            Speech::new(english(), cx.workspace()).take_up();
        }
        faults.extend(faults_of(cx.theme(), &mut self.fonts, &mut self.pictures));
        cx.tell_of_looks(faults);
        let spoken = Speech::current().language.clone();
        std::mem::replace(&mut self.language, spoken) != self.language
    }
}

/// In English, since that can always be drawn. The thread speaks `language`.
fn lack_of_font(fonts: &mut Fonts, language: &Language) -> Option<String> {
    let sample = [tr!("language-name"), tr!("settings"), tr!("undo")].concat();
    if *language == english() || fonts.can_draw(&sample) {
        return None;
    }
    let example = match language.language.as_str() {
        "zh" | "ja" | "ko" => "Noto Sans CJK",
        _ => "one of the Noto Sans family",
    };
    Some(format!(
        "No font on this computer has the letters of the language {language}, so the game is in English. Install a font such as {example}, and start the game again."
    ))
}

fn faults_of(theme: &Theme, fonts: &mut Fonts, pictures: &mut Pictures) -> Vec<String> {
    let mut faults = pictures.faults_of(theme);
    faults.extend(fonts.fetch(&theme.font).err());
    faults
}

/// What the window would miss of the fonts and pictures that a config asks for.
pub fn faults_in_looks(workspace: &Workspace) -> Vec<String> {
    let mut fonts = Fonts::new(Arc::new(|| {}));
    Speech::of(workspace).take_up();
    let mut faults = Vec::from_iter(lack_of_font(&mut fonts, &workspace.language));
    for theme in workspace.themes_in_use() {
        faults.extend(faults_of(theme, &mut fonts, &mut Pictures::default()));
    }
    faults
}

/// Fills the window, before anything else is drawn.
pub fn draw_background(ui: &mut Ui) {
    ui.fill(ui.area.inset(-1.0, -1.0), 0.0, ui.theme.background.opaque());
    let image = ui.pictures.background(&ui.theme);
    if let Some(sprite) = ui.sprites.backdrop(image.as_deref(), ui.clip) {
        ui.sprite_over(sprite, ui.area);
    }
}

/// Slips a veil over the background's image, under the shapes from `first` on. A game has text only in its
/// panel, and a page has it anywhere.
pub fn veil_background(ui: &mut Ui, first: usize, window: Rect, is_game: bool) {
    if ui.theme.background_image.is_none() {
        return;
    }
    let above = ui.shapes.split_off(first);
    let color = ui.theme.background.opaque().faded(ui.theme.background_veil);
    match ui.panel_place.filter(|_| is_game) {
        Some(panel) => ui.fill(
            panel.inset(-VEIL_RIM, -VEIL_RIM / 2.0),
            ui.corner(10.0),
            color,
        ),
        None => ui.fill(window, 0.0, color),
    }
    ui.shapes.extend(above);
}
