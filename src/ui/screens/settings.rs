//! Settings. Each change goes straight to the config file.

use serde_json::json;

use super::page;
use crate::app::themes;
use crate::games::tiles::{MAX_SIDE, MIN_SIDE};
use crate::ui::context::{Context, Page, Request, Screen};
use crate::ui::format::{next_speed, speed_name};
use crate::ui::geometry::Rect;
use crate::ui::widgets::{Button, GAP, ROW, Style, Ui};

/// Each with its `slide_ms` and `pop_ms`.
const PACES: [(&str, u16, u16); 4] = [
    ("none", 0, 0),
    ("fast", 60, 110),
    ("normal", 110, 200),
    ("slow", 220, 340),
];

pub struct Settings {
    /// The rules that a mod's `setup` changed, each with that mod.
    overrides: Vec<(String, String)>,
    themes: (u64, Vec<String>),
}

impl Settings {
    pub fn new(overrides: Vec<(String, String)>, cx: &Context) -> Self {
        Self {
            overrides,
            themes: (cx.revision, themes::names(&cx.workspace)),
        }
    }

    fn show_looks(&mut self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
        if self.themes.0 != cx.revision {
            self.themes = (cx.revision, themes::names(&cx.workspace));
        }
        let current = self
            .themes
            .1
            .iter()
            .position(|name| themes::is_same_name(name, &cx.workspace.config.theme));
        if let Some(at) = ui.choice("Theme", &self.themes.1, current, rows) {
            cx.set(&["theme"], self.themes.1[at].clone());
        }
        for (rect, power) in rows.take_top(40.0, GAP).columns(11, 5.0).zip(1..) {
            let (color, text) = ui.theme.tile(1 << power);
            ui.fill(rect, 4.0, color);
            ui.label(
                &(1 << power).to_string(),
                rect.inset(3.0, 0.0),
                Style::bold(16.0, text).centered().shrinking(0.5),
            );
        }
        let timing = cx.workspace.config.animation;
        let current = PACES
            .iter()
            .position(|pace| (pace.1.into(), pace.2.into()) == (timing.slide_ms, timing.pop_ms));
        if let Some(at) = ui.choice("Animation", &PACES.map(|pace| pace.0), current, rows) {
            cx.set(&["animation", "slide_ms"], PACES[at].1);
            cx.set(&["animation", "pop_ms"], PACES[at].2);
        }
    }
}

/// Steppers for the board's size. Variants has them too.
pub(super) fn show_size(ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
    let mut sides = [
        cx.workspace.config.rules.width,
        cx.workspace.config.rules.height,
    ];
    for (at, (label, rect)) in ["Width", "Height"]
        .into_iter()
        .zip([rows.take_top(ROW, GAP), rows.take_top(ROW, GAP)])
        .enumerate()
    {
        if let Some(by) = ui.stepper(label, label, &sides[at].to_string(), rect) {
            sides[at] = sides[at]
                .saturating_add_signed(by as isize)
                .clamp(MIN_SIDE, MAX_SIDE);
            let [width, height] = sides;
            cx.set(
                &["grid_size"],
                if width == height {
                    json!(width)
                } else {
                    json!(format!("{width}x{height}"))
                },
            );
        }
    }
}

fn switch(
    ui: &mut Ui,
    cx: &mut Context,
    label: &str,
    key: [&str; 2],
    is_on: bool,
    rows: &mut Rect,
) {
    if ui.switch(label, label, is_on, rows) {
        cx.set(&key, !is_on);
    }
}

impl Screen for Settings {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let view = page(ui, cx, "Settings");
        ui.focus_first("Theme");
        ui.scroll("settings", view, |ui, rows| {
            self.show_looks(ui, cx, rows);
            switch(
                ui,
                cx,
                "Fullscreen",
                ["window", "fullscreen"],
                cx.workspace.config.fullscreen,
                rows,
            );
            let percent = (cx.workspace.config.volume * 100.0).round();
            if let Some(by) = ui.stepper(
                "Volume",
                "Volume",
                &format!("{percent}%"),
                rows.take_top(ROW, GAP),
            ) {
                cx.set(
                    &["audio", "volume"],
                    (f64::from(percent / 10.0).round() + f64::from(by)).clamp(0.0, 10.0) / 10.0,
                );
                cx.play(crate::app::sounds::Effect::Merge(6));
            }
            switch(
                ui,
                cx,
                "Mute",
                ["audio", "muted"],
                cx.workspace.config.muted,
                rows,
            );

            ui.heading("2048", rows);
            show_size(ui, cx, rows);
            let overridden = self
                .overrides
                .iter()
                .map(|(rule, id)| format!("The mod {id} sets {}.", rule.replace('_', " ")));
            let notes = overridden.chain(["Every size keeps its own game and scores.".into()]);
            ui.note(
                &notes.collect::<Vec<_>>().join(" "),
                rows,
                ui.theme.muted_text,
            );
            let speed = cx.workspace.config.autoplay_speed;
            if let Some(by) = ui.stepper(
                "Autoplay",
                "Autoplay speed",
                &speed_name(speed),
                rows.take_top(ROW, GAP),
            ) {
                cx.set(&["ai", "autoplay_speed"], next_speed(speed, by) as i64);
            }

            ui.heading("Sokoban", rows);
            let warns = cx.workspace.config.deadlock_warning;
            switch(
                ui,
                cx,
                "Mark boxes that are stuck",
                ["sokoban", "deadlock_warning"],
                warns,
                rows,
            );
            if ui.button(
                Button::new("Change the keys"),
                rows.take_top(ROW, 2.0 * GAP),
            ) {
                cx.ask(Request::Open(Page::Keys));
            }
            if let Some(file) = &cx.workspace.paths.config_file {
                ui.note(
                    &format!("These and more are in {}", file.display()),
                    rows,
                    ui.theme.muted_text,
                );
            }
        });
    }
}
