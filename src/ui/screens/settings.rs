//! Settings. Each change goes straight to the config file.

use std::rc::Rc;

use super::page::page;
use crate::app::sounds::Effect;
use crate::app::themes;
use crate::lua::ChangedRule;
use crate::ui::context::{Context, Page, Request, Screen};
use crate::ui::game_ui::GameUi;
use crate::ui::geometry::Rect;
use crate::ui::widgets::{Button, GAP, ROW, TextStyle, Ui};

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
    games: Vec<Rc<dyn GameUi>>,
    /// The rules that a mod's `setup` changed, each with that mod.
    overrides: Vec<ChangedRule>,
    themes: Vec<String>,
    /// The workspace's revision that `themes` is from.
    revision: u64,
}

impl Settings {
    pub fn new(games: Vec<Rc<dyn GameUi>>, overrides: Vec<ChangedRule>, cx: &Context) -> Self {
        Self {
            games,
            overrides,
            themes: cx.workspace().themes().names(),
            revision: cx.revision(),
        }
    }

    fn show_theme(&mut self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
        if self.revision != cx.revision() {
            self.revision = cx.revision();
            self.themes = cx.workspace().themes().names();
        }
        let chosen = &cx.config().theme;
        let current = self
            .themes
            .iter()
            .position(|name| themes::is_same_name(name, chosen));
        if let Some(at) = ui.choice(tr!("theme"), &self.themes, current, rows) {
            cx.set(&["theme"], self.themes[at].clone());
        }
        let preview = rows.take_top(40.0, GAP).columns(PREVIEW_TILES, 5.0);
        for (rect, power) in preview.zip(1..) {
            let value = 1 << power;
            let (color, text) = ui.theme.tile(value);
            let style = TextStyle::bold(16.0, text).centered().shrinking(0.5);
            ui.fill(rect, 4.0, color);
            ui.label(&value.to_string(), rect.inset(3.0, 0.0), style);
        }
    }
}

impl Screen for Settings {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let view = page(ui, cx, tr!("settings"));
        ui.focus_first(tr!("theme"));
        ui.scroll("settings", view, |ui, rows| {
            self.show_theme(ui, cx, rows);
            show_pace(ui, cx, rows);
            let has_effects = cx.config().animation.effects;
            if ui.switch(
                "Effects",
                tr!("sparks-shaking-and-flashes"),
                has_effects,
                rows,
            ) {
                cx.set(&["animation", "effects"], !has_effects);
            }
            let is_fullscreen = cx.config().fullscreen;
            if ui.switch(tr!("fullscreen"), tr!("fullscreen"), is_fullscreen, rows) {
                cx.set(&["window", "fullscreen"], !is_fullscreen);
            }
            show_sound(ui, cx, rows);
            for game in &self.games {
                ui.heading(game.title(), rows);
                game.show_settings(ui, cx, &self.overrides, rows);
            }
            let row = rows.take_top(ROW, 2.0 * GAP);
            if ui.button(Button::new(tr!("change-the-keys")), row) {
                cx.ask(Request::Open(Page::Keys));
            }
            if let Some(file) = &cx.workspace().paths.config_file {
                let note = tr!("settings-file", file = file.display().to_string());
                ui.note(&note, rows, ui.theme.muted_text);
            }
        });
    }
}

fn show_pace(ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
    let animation = cx.config().animation;
    let current = PACES.iter().position(|pace| {
        animation.slide_ms == f32::from(pace.slide_ms) && animation.pop_ms == f32::from(pace.pop_ms)
    });
    if let Some(at) = ui.choice(
        tr!("animation"),
        &PACES.map(|pace| pace.name),
        current,
        rows,
    ) {
        cx.set(&["animation", "slide_ms"], PACES[at].slide_ms);
        cx.set(&["animation", "pop_ms"], PACES[at].pop_ms);
    }
}

fn show_sound(ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
    let percent = (cx.config().volume * 100.0).round();
    let row = rows.take_top(ROW, GAP);
    if let Some(by) = ui.stepper(tr!("volume"), tr!("volume"), &format!("{percent}%"), row) {
        let tenths = (percent / 10.0).round() as i32 + by;
        cx.set(&["audio", "volume"], f64::from(tenths.clamp(0, 10)) / 10.0);
        cx.play(Effect::Merge(6));
    }
    let is_muted = cx.config().muted;
    if ui.switch(tr!("mute"), tr!("mute"), is_muted, rows) {
        cx.set(&["audio", "muted"], !is_muted);
    }
}
