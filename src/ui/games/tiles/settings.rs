//! 2048's own settings.

use crate::app::games::tiles::goal;
use crate::app::mixing::size_change;
use crate::config::edit::Change;
use crate::games::tiles::{MAX_SIDE, MIN_SIDE};
use crate::lua::ChangedRule;
use crate::ui::context::Context;
use crate::ui::format::{next_speed, speed_name};
use crate::ui::geometry::Rect;
use crate::ui::widgets::{GAP, ROW, Ui};
use crate::ui::words::title_of;

const FITTING_GOAL: &str = "fitting goal";

pub fn show(ui: &mut Ui, cx: &mut Context, overrides: &[ChangedRule], rows: &mut Rect) {
    show_size(ui, cx, rows);
    let mut note = String::new();
    for ChangedRule { field, mod_id } in overrides {
        if matches!(field.as_str(), "width" | "height" | "map") {
            let name = cx
                .workspace()
                .catalog
                .get(mod_id)
                .map_or_else(|| mod_id.clone(), title_of);
            note = tr!("size-by-mod", name = name) + " ";
        }
    }
    note += tr!("every-size-keeps-its");
    ui.note(&note, rows, ui.theme.muted_text);

    let speed = speed_name(cx.config().autoplay_speed);
    if let Some(by) = ui.stepper(
        tr!("autoplay"),
        tr!("autoplay-speed"),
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
        ui.note(tr!("map-in-config-sets"), rows, ui.theme.muted_text);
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
    if let Some(width) = new_side(tr!("width"), width) {
        set_size(cx, width, height);
    }
    if let Some(height) = new_side(tr!("height"), height) {
        set_size(cx, width, height);
    }
}

pub fn take_fitting_goal(cx: &mut Context, goal: i64) {
    cx.note_seen(FITTING_GOAL);
    cx.set(&["rules", "goal"], goal);
}

/// For a player who has taken a suggested goal, one that fits the board goes on fitting it.
fn set_size(cx: &mut Context, width: usize, height: usize) {
    let rules = &cx.config().rules;
    let mut changes = vec![size_change(width, height)];
    if !cx.is_unseen(FITTING_GOAL) && rules.goal == goal::fitting(rules.width * rules.height) {
        changes.push(Change::new(
            &["rules", "goal"],
            goal::fitting(width * height),
        ));
    }
    cx.change(&changes);
}
