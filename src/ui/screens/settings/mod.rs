//! Settings. Each change goes straight to the config file.

mod themes;

use std::rc::Rc;

use crate::app::languages::{AUTO, Language};
use crate::app::sounds::Effect;
use crate::config::edit::Change;
use crate::platform::IS_BROWSER;
use crate::ui::screens::page::page;
use themes::ThemeGrid;

use crate::lua::ChangedRule;
use crate::ui::context::{Context, Page, Request, Screen};
use crate::ui::game_ui::GameUi;
use crate::ui::geometry::Rect;
use crate::ui::widgets::{Button, GAP, ROW, Ui};

const UI_SCALES: [f32; 8] = [0.5, 0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 2.0];

struct Pace {
    slide_ms: u16,
    pop_ms: u16,
}

const PACES: [Pace; 4] = [
    Pace {
        slide_ms: 0,
        pop_ms: 0,
    },
    Pace {
        slide_ms: 60,
        pop_ms: 110,
    },
    Pace {
        slide_ms: 110,
        pop_ms: 200,
    },
    Pace {
        slide_ms: 220,
        pop_ms: 340,
    },
];

pub struct Settings {
    games: Vec<Rc<dyn GameUi>>,
    /// The rules that a mod's `setup` changed, each with that mod.
    overrides: Vec<ChangedRule>,
    themes: ThemeGrid,
    /// Each with its own name for itself.
    languages: Vec<NamedLanguage>,
}

struct NamedLanguage {
    language: Language,
    name: String,
}

impl Settings {
    pub fn new(games: Vec<Rc<dyn GameUi>>, overrides: Vec<ChangedRule>, cx: &Context) -> Self {
        let languages = cx.workspace().languages();
        let named = |language: Language| NamedLanguage {
            name: languages.name_of(&language),
            language,
        };
        Self {
            games,
            overrides,
            themes: ThemeGrid::new(cx),
            languages: languages.installed().into_iter().map(named).collect(),
        }
    }

    /// The choices are "auto", and then each language.
    fn show_language(&self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
        let is_automatic = cx.config().language.eq_ignore_ascii_case(AUTO);
        let in_force = self
            .languages
            .iter()
            .position(|it| it.language == cx.workspace().language)
            .unwrap_or(0);
        let name = &self.languages[in_force].name;
        let shown = if is_automatic {
            tr!("language-auto", language = name)
        } else {
            name.clone()
        };
        // Its name is the same in every language, so that it keeps the focus.
        let Some(by) = ui.stepper("Language", tr!("language"), &shown, rows.take_top(ROW, GAP))
        else {
            return;
        };
        let current = if is_automatic { 0 } else { in_force as i32 + 1 };
        let next = (current + by).rem_euclid(self.languages.len() as i32 + 1) as usize;
        let code = next
            .checked_sub(1)
            .map_or(AUTO.into(), |at| self.languages[at].language.to_string());
        cx.set(&["language"], code);
    }
}

impl Screen for Settings {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let view = page(ui, cx, tr!("settings"));

        ui.scroll("settings", view, |ui, rows| {
            self.show_language(ui, cx, rows);
            self.themes.show(ui, cx, rows);
            show_ui_scale(ui, cx, rows);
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
            if let Some(file) = &cx.workspace().paths.config_file
                && !IS_BROWSER
            {
                let note = tr!("settings-file", file = file.display().to_string());
                ui.note(&note, rows, ui.theme.muted_text);
            }
        });
    }
}

fn show_ui_scale(ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
    let scale = cx.config().ui_scale;
    let shown = format!("{}%", (scale * 100.0).round());
    let next = match ui.stepper(
        "Size",
        tr!("interface-size"),
        &shown,
        rows.take_top(ROW, GAP),
    ) {
        Some(1) => UI_SCALES.into_iter().find(|&it| it > scale),
        Some(_) => UI_SCALES.into_iter().rfind(|&it| it < scale),
        None => None,
    };
    if let Some(next) = next {
        cx.set(&["ui_scale"], (f64::from(next) * 100.0).round() / 100.0);
        // The rows move, and this one must stay in view.
        ui.memory.focus_on("Size");
    }
}

fn show_pace(ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
    let animation = cx.config().animation;
    let current = PACES.iter().position(|pace| {
        animation.slide_ms == f32::from(pace.slide_ms) && animation.pop_ms == f32::from(pace.pop_ms)
    });
    if let Some(at) = ui.choice(
        tr!("animation"),
        &[
            tr!("pace-none"),
            tr!("pace-fast"),
            tr!("pace-normal"),
            tr!("pace-slow"),
        ],
        current,
        rows,
    ) {
        cx.change(&[
            Change::new(&["animation", "slide_ms"], PACES[at].slide_ms),
            Change::new(&["animation", "pop_ms"], PACES[at].pop_ms),
        ]);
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
