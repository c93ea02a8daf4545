//! A preview of each theme. The whole window wears the one that the player is on.

use std::path::Path;
use std::rc::Rc;

use serde_json::json;

use crate::app::themes::is_same_name;
use crate::catalog::files::file_stem;
use crate::config::theme::{BUNDLED, Theme, ThemeChoice};
use crate::text::Problems;
use crate::ui::context::Context;
use crate::ui::geometry::{CellLayout, CellShape, Figure, Rect};
use crate::ui::looks::{TileFace, draw_frame};
use crate::ui::messages::Trouble;
use crate::ui::paint::Symbol;
use crate::ui::thumbnail::show_broken;
use crate::ui::widgets::{GAP, TextStyle, Ui};
use crate::ui::words::message;

const NARROWEST: f32 = 108.0;
const NAME: f32 = 22.0;
const PADDING: f32 = 8.0;
/// In reading order, three to a row. 0 is an empty cell.
const TILES: [i64; 6] = [2, 8, 32, 0, 64, 512];

pub struct ThemeGrid {
    previews: Vec<Preview>,
    /// The workspace's revision that they are from.
    revision: u64,
    /// The one that the pointer was last on, while it stays among them.
    pointed_at: Option<usize>,
}

struct Preview {
    name: String,
    /// It is read when it first comes near the view. People keep hundreds of colour schemes.
    theme: Option<Result<Rc<Theme>, Problems>>,
}

impl Preview {
    fn theme(&mut self, cx: &Context) -> Option<Rc<Theme>> {
        let load = || {
            let themes = cx.workspace().themes();
            let mut theme = themes.load(&self.name).theme?;
            theme.extend_with(&themes.own_colors(&mut Vec::new(), &mut Problems::default()));
            Ok(Rc::new(theme))
        };
        self.theme.get_or_insert_with(load).as_ref().ok().cloned()
    }

    fn widget(&self) -> String {
        format!("theme {}", self.name)
    }
}

impl ThemeGrid {
    pub fn new(cx: &Context) -> Self {
        let mut names = cx.workspace().themes().names();
        let chosen = chosen_name(cx);
        // One that is named by its path.
        if !names.iter().any(|name| is_same_name(name, chosen)) {
            names.push(chosen.to_owned());
        }
        Self {
            previews: names
                .into_iter()
                .map(|name| Preview { name, theme: None })
                .collect(),
            revision: cx.revision(),
            pointed_at: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
        if self.revision != cx.revision() {
            *self = Self::new(cx);
        }
        ui.heading(tr!("theme"), rows);
        ui.note(tr!("theme-try"), rows, ui.theme.muted_text);
        let across = ((rows.w + GAP) / (NARROWEST + GAP)).max(1.0) as usize;
        let width = (rows.w + GAP) / across as f32 - GAP;
        let height = (width - 2.0 * PADDING) * 0.68 + PADDING + NAME + 4.0;
        let top = rows.y;
        let mut places = Vec::new();
        while places.len() < self.previews.len() {
            places.extend(rows.take_top(height, GAP).columns(across, GAP));
        }
        let whole = Rect {
            y: top,
            h: rows.y - top - GAP,
            ..*rows
        };
        self.follow_pointer_out(ui, cx, whole);
        self.show_previews(ui, cx, &places);

        show_pairing(ui, cx, rows);
    }

    fn follow_pointer_out(&mut self, ui: &mut Ui, cx: &Context, grid: Rect) {
        if ui.pointer.at.is_some_and(|at| grid.contains(at)) {
            return;
        }
        let was_pointed_at = self.pointed_at.take().is_some();
        // A key hides the pointer, and then the focus stays where the pointer left it.
        let has_moved_out = was_pointed_at && ui.pointer.at.is_some();
        let chosen = self
            .previews
            .iter()
            .find(|it| is_same_name(&it.name, chosen_name(cx)));
        if let Some(chosen) = chosen.filter(|_| has_moved_out) {
            ui.memory.focus_by_pointer(&chosen.widget());
        }
    }

    fn show_previews(&mut self, ui: &mut Ui, cx: &mut Context, places: &[Rect]) {
        let mut focused = None;
        let mut clicked = None;
        for (index, (preview, &rect)) in self.previews.iter_mut().zip(places).enumerate() {
            let is_chosen = is_same_name(&preview.name, chosen_name(cx));
            if is_chosen {
                ui.focus_first(&preview.widget());
            }
            let response = ui.interact(&preview.widget(), rect);
            if ui.is_visible(rect) {
                draw_card(
                    ui,
                    preview.theme(cx),
                    &title_of(&preview.name),
                    is_chosen,
                    rect,
                );
                ui.focus_ring(response, rect, 7.0);
            }
            if response.hovered && self.pointed_at.replace(index) != Some(index) {
                ui.memory.focus_by_pointer(&preview.widget());
            }
            if response.focused {
                focused = Some(index);
            }
            if response.clicked && !is_chosen {
                clicked = Some(index);
            }
        }
        if let Some(index) = self.pointed_at.or(focused) {
            ui.memory.tried_theme = self.previews[index].theme(cx);
        }
        if let Some(preview) = clicked.map(|index| &self.previews[index]) {
            match &preview.theme {
                Some(Err(problems)) => cx.report(Trouble::Config, problems),
                _ => cx.choose_theme(&preview.name),
            }
        }
    }
}

fn chosen_name(cx: &Context) -> &str {
    cx.config().theme.name_for(cx.workspace().desktop().is_dark)
}

fn title_of(name: &str) -> String {
    if BUNDLED.contains(&name) {
        message(&format!("theme-{name}"), &[])
    } else {
        file_stem(Path::new(name))
    }
}

/// Without a `theme` it is broken.
fn draw_card(ui: &mut Ui, theme: Option<Rc<Theme>>, title: &str, is_chosen: bool, rect: Rect) {
    let is_broken = theme.is_none();
    ui.in_theme(theme.unwrap_or_else(|| ui.theme.clone()), |ui| {
        ui.fill(rect, ui.corner(7.0), ui.theme.background.opaque());
        let mut inner = rect.inset(PADDING, 0.0);
        let mut name = inner.take_bottom(NAME + 4.0, 0.0);
        inner.take_top(PADDING, 0.0);
        if let Some(file) = &ui.theme.background_image
            && let Ok(image) = ui.pictures.small(file)
        {
            let above_name = Rect {
                h: rect.h - name.h,
                ..rect
            }
            .inset(3.0, 3.0);
            ui.cover(
                &image,
                Figure {
                    shape: CellShape::Rounded,
                    rect: above_name,
                },
                false,
                1.0,
            );
        }
        if is_broken {
            show_broken(ui, inner);
        } else {
            draw_board(ui, inner);
        }
        ui.outline(rect, ui.corner(7.0), 1.0, ui.theme.muted_text.faded(0.45));
        if is_chosen {
            ui.symbol(Symbol::Tick, name.take_left(15.0, 3.0), ui.theme.accent);
        }
        ui.label(
            title,
            name,
            TextStyle::bold(13.5, ui.theme.text).shrinking(0.7),
        );
    });
}

fn draw_board(ui: &mut Ui, room: Rect) {
    let cells = CellLayout::fit(room, (3, 2), ui.theme.gap, ui.pixel());
    draw_frame(
        ui,
        &cells,
        |_| true,
        ui.theme.board.over(ui.theme.background),
    );
    for (pos, value) in cells.cells().zip(TILES) {
        ui.fill_figure(cells.figure(pos), ui.theme.empty_cell);
        if value > 0 {
            TileFace::of_value(value).draw(ui, cells.figure(pos), 1.0);
        }
    }
}

fn show_pairing(ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
    let choice = cx.config().theme.clone();
    let is_flipped = ui.switch(
        "Follow the desktop",
        tr!("theme-follows-desktop"),
        choice.follows_desktop(),
        rows,
    );
    if let ThemeChoice::ByDesktop { light, dark } = &choice {
        ui.note(
            &tr!("theme-pair", light = title_of(light), dark = title_of(dark)),
            rows,
            ui.theme.muted_text,
        );
    }
    if !is_flipped {
        return;
    }
    let name = chosen_name(cx);
    let value = match choice {
        ThemeChoice::ByDesktop { .. } => json!(name),
        ThemeChoice::One(_) if cx.theme().is_dark() => {
            json!({ "light": ThemeChoice::LIGHT, "dark": name })
        }
        ThemeChoice::One(_) => json!({ "light": name, "dark": ThemeChoice::DARK }),
    };
    cx.set(&["theme"], value);
}
