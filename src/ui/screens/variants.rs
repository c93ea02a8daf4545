//! Variants and mods: switch them on, order them, set them up, and ask the AI how hard they are.

use std::time::Duration;

use serde_json::{Value as Json, json};

use super::page;
use super::settings::show_size;
use crate::app::study::{self, Progress, Subject};
use crate::app::{Merge, Session};
use crate::catalog::manifest::SettingSpec;
use crate::catalog::{GameKind, Mod, Origin};
use crate::engine::record::Setting;
use crate::ui::context::{Context, Request, Screen};
use crate::ui::format::sentence;
use crate::ui::geometry::Rect;
use crate::ui::task::Task;
use crate::ui::widgets::{Button, GAP, ROW, SWITCH_WIDTH, Style, Ui};

const STUDY_TIME: Duration = Duration::from_secs(60);

pub struct Variants {
    game: GameKind,
    /// The mods' ids as they are listed. Switching one on does not move it from under the pointer.
    order: Vec<String>,
    revision: Option<u64>,
    /// The chosen rules, or why they cannot be played.
    subject: Result<Subject, String>,
    verdict: String,
    task: Option<Task<String, Progress>>,
}

impl Variants {
    pub fn new(game: GameKind) -> Self {
        let subject = Err(String::new());
        Self {
            game,
            order: Vec::new(),
            revision: None,
            subject,
            verdict: String::new(),
            task: None,
        }
    }

    fn refresh(&mut self, cx: &Context) {
        let workspace = &cx.workspace;
        let is_listed = |id: &String| {
            workspace
                .catalog
                .get(id)
                .is_some_and(|it| it.manifest.game == self.game)
        };
        for id in workspace
            .enabled
            .iter()
            .chain(workspace.catalog.mods().map(|it| &it.id))
        {
            if !self.order.contains(id) {
                self.order.push(id.clone());
            }
        }
        self.order.retain(is_listed);
        let setup = workspace.config.rules.clone();
        let subject = workspace.scripts(self.game).and_then(|mods| {
            if self.game == GameKind::Merge {
                Session::<Merge>::new(setup.clone(), mods.clone(), 1, Default::default())?;
            }
            Ok(Subject {
                setup,
                size: None,
                mods,
                cache: workspace.paths.cache.clone(),
            })
        });
        let subject = subject.map_err(|failure| failure.to_string());
        if subject != self.subject {
            let is_trained =
                self.game == GameKind::Merge && subject.as_ref().is_ok_and(study::is_trained);
            self.verdict = if is_trained {
                "The AI has studied these rules.".into()
            } else {
                String::new()
            };
            (self.subject, self.task) = (subject, None);
        }
    }

    fn show_mod(&mut self, ui: &mut Ui, cx: &mut Context, it: &Mod, rows: &mut Rect) {
        let enabled = cx.workspace.enabled.clone();
        let is_on = enabled.contains(&it.id);
        let others = || enabled.iter().filter_map(|id| cx.workspace.catalog.get(id));
        let titles = |mods: Vec<&Mod>| {
            mods.iter()
                .map(|it| it.title())
                .collect::<Vec<_>>()
                .join(", ")
        };
        let rivals = titles(others().filter(|other| other.conflicts_with(it)).collect());
        let needers = titles(
            others()
                .filter(|other| other.manifest.depends.contains(&it.id))
                .collect(),
        );
        let remark = match &it.fault {
            Some(fault) => fault.clone(),
            None if !rivals.is_empty() => format!("Conflicts with {rivals}"),
            None if !needers.is_empty() => format!("In play, because {needers} needs it"),
            None => String::new(),
        };
        let (about, warning) = (
            Style::new(14.0, ui.theme.muted_text.readable_on(ui.theme.panel)),
            Style::new(14.0, ui.theme.danger),
        );
        let width = rows.w - 28.0 - SWITCH_WIDTH - GAP;
        let (lines, remarks) = (
            ui.wrap(&it.manifest.description, width, about, 4),
            ui.wrap(&remark, width, warning, 3),
        );
        let rect = rows.take_top(
            ROW + (lines.len() + remarks.len()) as f32 * about.line_height(),
            GAP,
        );
        if ui.card(&format!("mod {}", it.id), rect).clicked {
            let stays = |other: &&Mod| other.id != it.id && (is_on || !other.conflicts_with(it));
            let mut ids: Vec<String> = others()
                .filter(stays)
                .map(|other| other.id.clone())
                .collect();
            ids.extend((!is_on).then(|| it.id.clone()));
            // Mods load in the order in which they are listed here.
            ids.sort_by_key(|id| self.order.iter().position(|listed| listed == id));
            enable(cx, &ids);
            if !is_on && !rivals.is_empty() {
                cx.say(format!("{rivals} was switched off"));
            }
        }
        let mut inner = rect.inset(14.0, 9.0);
        ui.switch_mark(&mut inner, is_on || !needers.is_empty());
        ui.label(
            it.title(),
            inner.take_top(24.0, 0.0),
            Style::bold(17.0, ui.theme.text),
        );
        ui.lines(&lines, &mut inner, about);
        ui.lines(&remarks, &mut inner, warning);
        if is_on || !needers.is_empty() {
            let mut indented = Rect {
                x: rows.x + 24.0,
                w: rows.w - 24.0,
                ..*rows
            };
            let values = cx.workspace.settings_of(it);
            for spec in &it.manifest.settings {
                Self::show_setting(
                    ui,
                    cx,
                    &it.id,
                    spec,
                    values.get(&spec.name).unwrap_or(&spec.default),
                    &mut indented,
                );
            }
            self.show_order(ui, cx, &it.id, &mut indented);
            rows.y = indented.y;
        }
    }

    fn show_order(&mut self, ui: &mut Ui, cx: &mut Context, id: &str, rows: &mut Rect) {
        let places: Vec<usize> = (0..self.order.len())
            .filter(|&at| cx.workspace.enabled.contains(&self.order[at]))
            .collect();
        let Some(at) = places
            .iter()
            .position(|&at| self.order[at] == id)
            .filter(|_| places.len() > 1)
        else {
            return;
        };
        let (name, value) = (
            format!("order {id}"),
            format!("{} of {}", at + 1, places.len()),
        );
        let asked = ui.stepper(&name, "Load order", &value, rows.take_top(ROW - 6.0, GAP));
        if let Some(&other) = asked.and_then(|by| places.get(at.checked_add_signed(by as isize)?)) {
            self.order.swap(places[at], other);
            let mut ids = cx.workspace.enabled.clone();
            ids.sort_by_key(|id| self.order.iter().position(|listed| listed == id));
            enable(cx, &ids);
            ui.memory.focus_on(&name);
        }
    }

    fn show_setting(
        ui: &mut Ui,
        cx: &mut Context,
        id: &str,
        spec: &SettingSpec,
        value: &Setting,
        rows: &mut Rect,
    ) {
        let (name, label) = (format!("setting {id} {}", spec.name), sentence(&spec.label));
        let changed = match value {
            Setting::Boolean(is_on) => ui
                .switch(&name, &label, *is_on, rows)
                .then(|| json!(!is_on)),
            Setting::Text(text) if spec.choices.is_empty() => {
                let mut typed = text.clone();
                ui.field(
                    &name,
                    &label,
                    &mut typed,
                    rows.take_top(ROW - 6.0, GAP),
                    Style::new(16.0, ui.theme.text),
                );
                (typed != *text).then(|| json!(typed))
            }
            _ => ui
                .stepper(
                    &name,
                    &label,
                    &value.to_string(),
                    rows.take_top(ROW - 6.0, GAP),
                )
                .map(|by| stepped(spec, value, by)),
        };
        rows.y -= if spec.description.is_empty() {
            0.0
        } else {
            4.0
        };
        ui.note(&spec.description, rows, ui.theme.muted_text);
        changed
            .into_iter()
            .for_each(|value| cx.set(&["settings", id, &spec.name], value));
    }

    fn show_footer(&mut self, ui: &mut Ui, cx: &mut Context, mut row: Rect) {
        if ui.button(Button::new("Play").lit(true), row.take_left(120.0, GAP)) {
            cx.ask(Request::Switch(self.game));
        }
        if let Some(task) = &self.task {
            ui.wake_at(ui.now + Duration::from_millis(100));
            let cancel = row.take_right(100.0, 2.0 * GAP);
            ui.progress_bar(task.control.fraction(), row.inset(GAP, 0.0));
            self.task
                .take_if(|_| ui.button(Button::new("Cancel"), cancel));
        } else if let (GameKind::Merge, Ok(subject)) = (self.game, self.subject.clone()) {
            let buttons = [
                (Button::new("Rate the difficulty"), false),
                (Button::new("Study these rules"), true),
            ];
            let Some(trains) = ui.buttons(&buttons, row) else {
                return;
            };
            ui.memory.focus_on("Cancel");
            self.verdict = if trains {
                "The AI plays against itself for a minute…"
            } else {
                "The AI is playing…"
            }
            .into();
            self.task = Some(Task::start(&cx.waker, move |progress| match trains {
                true => study::train(&subject, STUDY_TIME, progress).map_or_else(sentence, |()| {
                    "The AI has studied these rules. Hints and autoplay use what it learnt.".into()
                }),
                false => study::rate(&subject, progress).map_or_else(sentence, |rating| {
                    rating
                        .map(|it| format!("{}. {}", it.verdict, it.detail))
                        .unwrap_or_default()
                }),
            }));
        }
    }
}

/// A mod that was named by its path stays named that way.
fn enable(cx: &mut Context, ids: &[String]) {
    let path = |id: &String| {
        cx.workspace
            .catalog
            .get(id)
            .filter(|it| it.origin == Origin::Path)?
            .files
            .path()
    };
    let names: Vec<String> = ids
        .iter()
        .map(|id| path(id).map_or(id.clone(), |path| path.display().to_string()))
        .collect();
    cx.set(&["mods"], names);
}

/// The next choice, or the next round number: steps grow with the value, so that any range is quick to cross.
fn stepped(spec: &SettingSpec, value: &Setting, by: i32) -> Json {
    if let Some(at) = spec.choices.iter().position(|choice| choice == value) {
        return json!(
            spec.choices[(at as i32 + by).rem_euclid(spec.choices.len() as i32) as usize]
        );
    }
    let (number, finest) = match value {
        Setting::Integer(n) => (*n as f64, 1.0),
        Setting::Float(n) => (
            *n,
            if spec.max.is_some_and(|max| max <= 1.0) {
                0.05
            } else {
                0.1
            },
        ),
        _ => return json!(value),
    };
    let by = f64::from(by);
    let step = 10_f64
        .powf((number + by * finest / 2.0).abs().log10().floor() - 1.0)
        .max(finest);
    let next = ((number / step).round() + by) * step;
    let next = ((next * 100.0).round() / 100.0)
        .max(spec.min.unwrap_or(-1e15))
        .min(spec.max.unwrap_or(1e15));
    if matches!(value, Setting::Integer(_)) {
        json!(next as i64)
    } else {
        json!(next)
    }
}

impl Screen for Variants {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if self.revision.replace(cx.revision) != Some(cx.revision) {
            self.refresh(cx);
        }
        self.verdict = Task::finish(&mut self.task).unwrap_or(std::mem::take(&mut self.verdict));
        let mut view = page(
            ui,
            cx,
            if self.game == GameKind::Merge {
                "Variants and mods"
            } else {
                "Sokoban mods"
            },
        );
        let footer = view.take_bottom(ROW, GAP);
        let (status, color) = self.subject.as_ref().map_or_else(
            |why| (why, ui.theme.danger),
            |_| (&self.verdict, ui.theme.text),
        );
        let style = Style::new(14.0, color);
        let lines = ui.wrap(status, view.w, style, 4);
        ui.lines(
            &lines,
            &mut view.take_bottom(lines.len() as f32 * style.line_height(), GAP + 4.0),
            style,
        );
        self.order
            .first()
            .into_iter()
            .for_each(|id| ui.focus_first(&format!("mod {id}")));
        ui.scroll("mods", view, |ui, rows| {
            if self.game == GameKind::Merge {
                show_size(ui, cx, rows);
                ui.heading("Mods", rows);
            }
            for it in self
                .order
                .iter()
                .filter_map(|id| cx.workspace.catalog.get(id).cloned())
                .collect::<Vec<_>>()
            {
                self.show_mod(ui, cx, &it, rows);
            }
            let folder = cx
                .workspace
                .paths
                .mods
                .iter()
                .map(|folder| format!(", or put it in {}", folder.display()));
            ui.note(
                &format!(
                    "To add a mod, drop it on this window{}",
                    folder.collect::<String>()
                ),
                rows,
                ui.theme.muted_text,
            );
        });
        self.show_footer(ui, cx, footer);
    }
}
