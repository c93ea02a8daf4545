//! What is wrong with the player's files or mods.

use crate::config::keys::Command;
use crate::ui::context::Context;
use crate::ui::geometry::Rect;
use crate::ui::widgets::{Button, TIGHT_LEADING, TextStyle, Ui};

const BUTTON_HEIGHT: f32 = 24.0;
const BUTTON_WIDTH: f32 = 72.0;
const SPACING: f32 = 4.0;
const PADDING: f32 = 8.0;
/// In a narrower place the buttons stand below the text.
const NARROWEST_BESIDE: f32 = 400.0;
/// Shares of the window's height.
const TALLEST: f32 = 0.28;
const TALLEST_OPENED: f32 = 0.8;

#[derive(Default)]
pub struct Banner {
    /// The player has asked for all of its text.
    is_opened: bool,
}

#[derive(Clone, Copy)]
enum Choice {
    Clear,
    Copy,
    Open,
    Dismiss,
}

fn style(ui: &Ui) -> TextStyle {
    TextStyle::code(12.5, ui.theme.text).shrinking(0.9)
}

impl Banner {
    /// Over a game it lies in the `place` that the game can spare, so that the board neither moves nor is covered.
    /// Elsewhere it takes its room off the bottom of the window. Returns where it is, if it shows.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context, place: Option<Rect>) -> Option<Rect> {
        let text = cx.banner_text();
        if text.is_empty() {
            self.is_opened = false;
            return None;
        }
        let window = ui.area.inset(PADDING, PADDING);
        let room = match place {
            Some(place) if !self.is_opened => place,
            _ => Rect {
                h: window.h
                    * if self.is_opened {
                        TALLEST_OPENED
                    } else {
                        TALLEST
                    },
                ..window
            },
        };
        let is_beside = room.w >= NARROWEST_BESIDE;
        let line_height = style(ui).size * TIGHT_LEADING;
        let width = room.w
            - 2.0 * PADDING
            - if is_beside {
                BUTTON_WIDTH + PADDING
            } else {
                0.0
            };
        let below = if is_beside {
            0.0
        } else {
            BUTTON_HEIGHT + PADDING
        };
        let most = (((room.h - 2.0 * PADDING - below) / line_height) as usize).max(1);
        let is_cut = ui.wrap(&text, width, style(ui), most + 1).len() > most;
        let lines = ui.wrap(&text, width, style(ui), most);
        let buttons = self.buttons(cx, is_cut);
        let beside = if is_beside {
            buttons.len() as f32 * (BUTTON_HEIGHT + SPACING) - SPACING
        } else {
            0.0
        };
        let height = (lines.len() as f32 * line_height + below).max(beside) + 2.0 * PADDING;
        let panel = match place {
            Some(_) if self.is_opened => Rect { h: height, ..room },
            Some(mut place) => place.take_bottom(height, 0.0),
            None => ui
                .area
                .take_bottom(height + PADDING, 0.0)
                .inset(PADDING, 0.0)
                .take_top(height, 0.0),
        };
        let color = if cx.has_errors() {
            ui.theme.danger
        } else {
            ui.theme.accent
        };
        ui.fill(
            panel,
            ui.corner(8.0),
            ui.theme.background.opaque().mix(color, 0.1),
        );
        ui.outline(panel, ui.corner(8.0), 2.0, color);
        let mut inner = panel.inset(PADDING, PADDING);
        let places = if is_beside {
            inner.take_right(BUTTON_WIDTH, PADDING).take_grid(
                buttons.len(),
                1,
                BUTTON_HEIGHT,
                SPACING,
            )
        } else {
            inner
                .take_bottom(BUTTON_HEIGHT, PADDING)
                .columns(buttons.len(), SPACING)
                .collect()
        };
        for line in &lines {
            ui.label(line, inner.take_top(line_height, 0.0), style(ui));
        }
        let keyed = ui.take_command(Command::Copy).then_some(Choice::Copy);
        if let Some(choice) = ui.buttons_in(&buttons, places).or(keyed) {
            self.obey(choice, ui, cx);
        }
        // A click on it must not reach what it covers.
        ui.take_release(panel);
        Some(panel)
    }

    fn buttons(&self, cx: &Context, is_cut: bool) -> Vec<(Button<'static>, Choice)> {
        let mut buttons = Vec::new();
        if cx.shows_stale_settings() {
            buttons.push((
                Button::new(tr!("clear-settings")).named("Clear the unused settings"),
                Choice::Clear,
            ));
        }
        if is_cut || self.is_opened {
            let label = if self.is_opened {
                tr!("less")
            } else {
                tr!("more")
            };
            buttons.push((Button::new(label).named("All of the error"), Choice::Open));
        }
        buttons.push((
            Button::new(tr!("copy")).named("Copy the error"),
            Choice::Copy,
        ));
        buttons.push((Button::new(tr!("dismiss")), Choice::Dismiss));
        buttons
    }

    fn obey(&mut self, choice: Choice, ui: &mut Ui, cx: &mut Context) {
        match choice {
            Choice::Clear => cx.clear_stale_settings(),
            Choice::Copy => {
                ui.clipboard.set(&cx.banner_text());
                cx.say(tr!("error-copied"));
            }
            Choice::Open => self.is_opened = !self.is_opened,
            Choice::Dismiss => cx.dismiss_troubles(),
        }
        ui.memory.focus = None;
    }
}
