//! Settings. Each change goes straight to the config file.

use serde_json::json;

use super::page;
use crate::app::sounds::Effect;
use crate::app::themes;
use crate::games::tiles::{MAX_SIDE, MIN_SIDE};
use crate::lua::ChangedRule;
use crate::ui::context::{Context, Page, Request, Screen};
use crate::ui::format::{next_speed, speed_name};
use crate::ui::geometry::Rect;
use crate::ui::widgets::{Button, GAP, ROW, Style, Ui};

/// The preview of a theme shows the tiles from 2 to 2048.
const PREVIEW_TILES: usize = 11;

struct Pace {
    name: &'static str,
    slide_ms: u16,
    pop_ms: u16,
}

const PACES: [Pace; 4] = [
    Pace {
        name: "none",
        slide_ms: 0,
        pop_ms: 0,
    },
    Pace {
        name: "fast",
        slide_ms: 60,
        pop_ms: 110,
    },
    Pace {
        name: "normal",
        slide_ms: 110,
        pop_ms: 200,
    },
    Pace {
        name: "slow",
        slide_ms: 220,
        pop_ms: 340,
    },
];

pub struct Settings {
    /// The rules that a mod's `setup` changed, each with that mod.
    overrides: Vec<ChangedRule>,
    themes: Vec<String>,
    /// The workspace's revision that `themes` is from.
    revision: u64,
}

impl Settings {
    pub fn new(overrides: Vec<ChangedRule>, cx: &Context) -> Self {
        Self {
            overrides,
            themes: cx.workspace.themes().names(),
            revision: cx.revision,
        }
    }

    fn show_theme(&mut self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
        if self.revision != cx.revision {
            self.revision = cx.revision;
            self.themes = cx.workspace.themes().names();
        }
        let chosen = &cx.workspace.config.theme;
        let current = self
            .themes
            .iter()
            .position(|name| themes::is_same_name(name, chosen));
        if let Some(at) = ui.choice("Theme", &self.themes, current, rows) {
            cx.set(&["theme"], self.themes[at].clone());
        }
        let preview = rows.take_top(40.0, GAP).columns(PREVIEW_TILES, 5.0);
        for (rect, power) in preview.zip(1..) {
            let value = 1 << power;
            let (color, text) = ui.theme.tile(value);
            let style = Style::bold(16.0, text).centered().shrinking(0.5);
            ui.fill(rect, 4.0, color);
            ui.label(&value.to_string(), rect.inset(3.0, 0.0), style);
        }
    }

    fn show_2048(&self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
        ui.heading("2048", rows);
        show_size(ui, cx, rows);
        let mut note = String::new();
        for ChangedRule { field, mod_id } in &self.overrides {
            note += &format!("The mod {mod_id} sets {}. ", field.replace('_', " "));
        }
        note += "Every size keeps its own game and scores.";
        ui.note(&note, rows, ui.theme.muted_text);

        let speed = cx.workspace.config.autoplay_speed;
        let row = rows.take_top(ROW, GAP);
        if let Some(by) = ui.stepper("Autoplay", "Autoplay speed", &speed_name(speed), row) {
            cx.set(&["ai", "autoplay_speed"], next_speed(speed, by) as i64);
        }
    }
}

impl Screen for Settings {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let view = page(ui, cx, "Settings");
        ui.focus_first("Theme");
        ui.scroll("settings", view, |ui, rows| {
            self.show_theme(ui, cx, rows);
            show_pace(ui, cx, rows);
            let is_fullscreen = cx.workspace.config.fullscreen;
            if ui.switch("Fullscreen", "Fullscreen", is_fullscreen, rows) {
                cx.set(&["window", "fullscreen"], !is_fullscreen);
            }
            show_sound(ui, cx, rows);
            self.show_2048(ui, cx, rows);
            show_sokoban(ui, cx, rows);
            let row = rows.take_top(ROW, 2.0 * GAP);
            if ui.button(Button::new("Change the keys"), row) {
                cx.ask(Request::Open(Page::Keys));
            }
            if let Some(file) = &cx.workspace.paths.config_file {
                let note = format!("These and more are in {}", file.display());
                ui.note(&note, rows, ui.theme.muted_text);
            }
        });
    }
}

fn show_pace(ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
    let animation = cx.workspace.config.animation;
    let current = PACES.iter().position(|pace| {
        animation.slide_ms == f32::from(pace.slide_ms) && animation.pop_ms == f32::from(pace.pop_ms)
    });
    if let Some(at) = ui.choice("Animation", &PACES.map(|pace| pace.name), current, rows) {
        cx.set(&["animation", "slide_ms"], PACES[at].slide_ms);
        cx.set(&["animation", "pop_ms"], PACES[at].pop_ms);
    }
}

fn show_sound(ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
    let percent = (cx.workspace.config.volume * 100.0).round();
    let row = rows.take_top(ROW, GAP);
    if let Some(by) = ui.stepper("Volume", "Volume", &format!("{percent}%"), row) {
        let tenths = (percent / 10.0).round() as i32 + by;
        cx.set(&["audio", "volume"], f64::from(tenths.clamp(0, 10)) / 10.0);
        cx.play(Effect::Merge(6));
    }
    let is_muted = cx.workspace.config.muted;
    if ui.switch("Mute", "Mute", is_muted, rows) {
        cx.set(&["audio", "muted"], !is_muted);
    }
}

fn show_sokoban(ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
    ui.heading("Sokoban", rows);
    let label = "Mark boxes that are stuck";
    let warns = cx.workspace.config.deadlock_warning;
    if ui.switch(label, label, warns, rows) {
        cx.set(&["sokoban", "deadlock_warning"], !warns);
    }
}

/// Steppers for the board's size. Variants has them too.
pub(super) fn show_size(ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
    let mut new_side = |label: &str, side: usize| {
        let by = ui.stepper(label, label, &side.to_string(), rows.take_top(ROW, GAP))?;
        Some(
            side.saturating_add_signed(by as isize)
                .clamp(MIN_SIDE, MAX_SIDE),
        )
    };
    let width = cx.workspace.config.rules.width;
    let height = cx.workspace.config.rules.height;
    if let Some(width) = new_side("Width", width) {
        set_size(cx, width, height);
    }
    if let Some(height) = new_side("Height", height) {
        set_size(cx, width, height);
    }
}

fn set_size(cx: &mut Context, width: usize, height: usize) {
    let size = if width == height {
        json!(width)
    } else {
        json!(format!("{width}x{height}"))
    };
    cx.set(&["grid_size"], size);
}
