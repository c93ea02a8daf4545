//! 2048's own settings.

use serde_json::json;

use crate::app::Workspace;
use crate::app::study::Subject;
use crate::games::tiles::{MAX_SIDE, MIN_SIDE};
use crate::lua::ChangedRule;
use crate::ui::context::Context;
use crate::ui::format::{next_speed, speed_name};
use crate::ui::geometry::Rect;
use crate::ui::widgets::{GAP, ROW, Ui};

pub fn show(ui: &mut Ui, cx: &mut Context, overrides: &[ChangedRule], rows: &mut Rect) {
    show_size(ui, cx, rows);
    let mut note = String::new();
    for ChangedRule { field, mod_id } in overrides {
        note += &format!("The mod {mod_id} sets {}. ", field.replace('_', " "));
    }
    note += "Every size keeps its own game and scores.";
    ui.note(&note, rows, ui.theme.muted_text);

    let speed = speed_name(cx.config().autoplay_speed);
    if let Some(by) = ui.stepper(
        "Autoplay",
        "Autoplay speed",
        &speed,
        rows.take_top(ROW, GAP),
    ) {
        change_autoplay_speed(cx, by);
    }
}

/// Returns the new speed.
pub fn change_autoplay_speed(cx: &mut Context, by: i32) -> f32 {
    let speed = next_speed(cx.config().autoplay_speed, by);
    cx.set(&["ai", "autoplay_speed"], speed as i64);
    speed
}

/// Steppers for the board's size.
pub fn show_size(ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
    if cx.config().rules.map.is_some() {
        ui.note(
            "The map in your config sets the board's size.",
            rows,
            ui.theme.muted_text,
        );
        return;
    }
    let mut new_side = |label: &str, side: usize| {
        let by = ui.stepper(label, label, &side.to_string(), rows.take_top(ROW, GAP))?;
        Some(
            side.saturating_add_signed(by as isize)
                .clamp(MIN_SIDE, MAX_SIDE),
        )
    };
    let width = cx.config().rules.width;
    let height = cx.config().rules.height;
    if let Some(width) = new_side("Width", width) {
        set_size(cx, width, height);
    }
    if let Some(height) = new_side("Height", height) {
        set_size(cx, width, height);
    }
}

/// It stands under the steppers, and corrects them when the board will have another size.
pub fn mods_heading(workspace: &Workspace) -> String {
    let rules = &workspace.config.rules;
    let subject = Subject::of(workspace).ok();
    match subject.and_then(|it| it.size_in_force()) {
        Some((width, height)) if (width, height) != (rules.width, rules.height) => {
            format!("Mods, which make the board {width}×{height}")
        }
        _ => "Mods".into(),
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
