//! One mod in the list: its switch and, while it is in play, its settings and its place in the load order.

use serde_json::json;

use crate::app::mod_list::{ModList, Relations};
use crate::catalog::{Catalog, Mod, SettingSpec};
use crate::engine::record::Setting;
use crate::ui::context::Context;
use crate::ui::format::sentence;
use crate::ui::geometry::Rect;
use crate::ui::widgets::{GAP, ROW, SWITCH_WIDTH, TextStyle, Ui};
use crate::ui::words::{Phrases, title_of, words_of};

const PADDING: f32 = 14.0;
/// Of the controls under a mod's card.
const INDENT: f32 = 24.0;
const LOW_ROW: f32 = ROW - 6.0;

pub fn widget_name(id: &str) -> String {
    format!("mod {id}")
}

pub fn show(ui: &mut Ui, cx: &mut Context, list: &mut ModList, it: &Mod, rows: &mut Rect) {
    let relations = Relations::of(it, cx.workspace());
    let is_in_play = relations.is_in_play();
    let warning = warning_about(it, &relations, &cx.workspace().catalog);
    if show_card(ui, cx, it, &relations, &warning, rows) {
        if !relations.is_on && !relations.conflicts_with.is_empty() {
            cx.say(tr!(
                "mod-switched-off",
                mods = titles(&relations.conflicts_with)
            ));
        }
        cx.set(&["mods"], list.toggle(it, cx.workspace()));
    }
    if !is_in_play {
        return;
    }
    let mut indented = *rows;
    indented.take_left(INDENT, 0.0);
    show_settings(ui, cx, it, &mut indented);
    show_load_order(ui, cx, list, &it.id, &mut indented);
    rows.y = indented.y;
}

/// A game of its own, which has no switch: its rules and its settings.
pub fn show_game(ui: &mut Ui, cx: &mut Context, it: &Mod, rows: &mut Rect) {
    ui.heading(&title_of(it), rows);
    ui.note(
        &words_of(it, &cx.workspace().settings_of(it)).rules,
        rows,
        ui.theme.text,
    );
    show_settings(ui, cx, it, rows);
}

fn show_settings(ui: &mut Ui, cx: &mut Context, it: &Mod, rows: &mut Rect) {
    let values = cx.workspace().settings_of(it);
    for spec in &it.manifest.settings {
        let value = values.get(&spec.name).unwrap_or(&spec.default);
        if let Some(new) = show_setting(ui, it, spec, value, rows) {
            cx.set(&["settings", &it.id, &spec.name], json!(new));
        }
    }
}

/// Returns whether it was clicked.
fn show_card(
    ui: &mut Ui,
    cx: &Context,
    it: &Mod,
    relations: &Relations,
    warning: &str,
    rows: &mut Rect,
) -> bool {
    let plain = TextStyle::new(14.0, ui.muted_on_panel());
    let alarming = TextStyle::new(14.0, ui.theme.danger);
    let width = rows.w - 2.0 * PADDING - SWITCH_WIDTH - GAP;
    let description = ui.wrap(
        &words_of(it, &cx.workspace().settings_of(it)).rules,
        width,
        plain,
        7,
    );
    let warning = ui.wrap(warning, width, alarming, 3);
    let text_height = (description.len() + warning.len()) as f32 * plain.line_height();
    let rect = rows.take_top(ROW + text_height, GAP);

    let response = ui.card(&widget_name(&it.id), rect);
    let mut inner = rect.inset(PADDING, 9.0);
    ui.switch_mark(&mut inner, relations.is_in_play());
    let title = inner.take_top(24.0, 0.0);
    ui.label(&title_of(it), title, TextStyle::bold(17.0, ui.theme.text));
    ui.lines(&description, &mut inner, plain);
    ui.lines(&warning, &mut inner, alarming);
    response.clicked
}

fn warning_about(it: &Mod, relations: &Relations, catalog: &Catalog) -> String {
    if let Some(fault) = catalog.fault_of(it) {
        fault
    } else if !relations.conflicts_with.is_empty() {
        tr!("mod-conflicts", mods = titles(&relations.conflicts_with))
    } else if !relations.needed_by.is_empty() {
        tr!("mod-needed", mods = titles(&relations.needed_by))
    } else {
        String::new()
    }
}

fn titles(mods: &[&Mod]) -> String {
    let titles: Vec<String> = mods.iter().map(|it| title_of(it)).collect();
    titles.join(tr!("list-separator"))
}

/// Returns the new value, if the player has changed it.
fn show_setting(
    ui: &mut Ui,
    it: &Mod,
    spec: &SettingSpec,
    value: &Setting,
    rows: &mut Rect,
) -> Option<Setting> {
    let name = format!("setting {} {}", it.id, spec.name);
    let phrases = Phrases::of_mod(it).and_switches();
    let label = sentence(phrases.say(&spec.label));
    let changed = match value {
        Setting::Boolean(is_on) => {
            let is_flipped = ui.switch(&name, &label, *is_on, rows);
            is_flipped.then_some(Setting::Boolean(!is_on))
        }
        Setting::Text(text) if spec.choices.is_empty() => {
            let row = rows.take_top(LOW_ROW, GAP);
            ui.held_field(&name, &label, text, row).map(Setting::Text)
        }
        _ => {
            let row = rows.take_top(LOW_ROW, GAP);
            let step = ui.stepper(&name, &label, &phrases.say(&spec.shown(value)), row);
            step.map(|by| spec.stepped(value, by))
        }
    };
    if !spec.description.is_empty() {
        // Closer to its control than to the next one.
        rows.y -= GAP / 2.0;
        ui.note(&phrases.say(&spec.description), rows, ui.theme.muted_text);
    }
    changed
}

fn show_load_order(ui: &mut Ui, cx: &mut Context, list: &mut ModList, id: &str, rows: &mut Rect) {
    let order = list.load_order(cx.workspace());
    let Some(place) = order.iter().position(|other| *other == id) else {
        return;
    };
    if order.len() == 1 {
        return;
    }
    let name = format!("order {id}");
    let value = tr!("place-among", place = place + 1, count = order.len());
    if let Some(by) = ui.stepper(
        &name,
        tr!("load-order"),
        &value,
        rows.take_top(LOW_ROW, GAP),
    ) && let Some(mods) = list.reorder(id, by as isize, cx.workspace())
    {
        cx.set(&["mods"], mods);
        // The list scrolls to where the mod has gone.
        ui.memory.focus_on(&name);
    }
}
