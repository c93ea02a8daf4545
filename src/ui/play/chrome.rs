//! Draws a match: its board, title, counters, mods' items and buttons.

use super::layout::{Heading, LEVEL_WIDTH, LayoutNeeds, MOST_TOOLS, PlayLayout};
use super::view::MatchView;
use crate::config::keys::Command;
use crate::engine::Hook;
use crate::text::{clip, one_line};
use crate::ui::context::{Context, HOME};
use crate::ui::geometry::Rect;
use crate::ui::hud::Hud;
use crate::ui::paint::Symbol;
use crate::ui::stage::{BoardView, Counter, Staging};
use crate::ui::widgets::{Button, TextStyle, Ui};

const MARGIN: f32 = 16.0;
const CAPTION_SIZE: f32 = 14.0;
const MOST_LESSON_LINES: usize = 6;

/// What a game puts around its board.
pub struct Chrome<'a> {
    pub heading: Heading,
    pub title: String,
    /// What wins, or where the level stands.
    pub aim: String,
    pub caption: String,
    /// The longest caption that it has for long. It stays the same throughout a game.
    pub lesson: String,
    pub counters: Vec<Counter>,
    pub tools: Vec<(Button<'a>, Command)>,
}

pub struct Shown {
    /// That of the button that was pressed.
    pub command: Option<Command>,
    /// Where each counter is.
    pub counters: Vec<Rect>,
}

impl<B: BoardView> MatchView<B> {
    /// Undo and Redo.
    pub fn history_tools(&self) -> [(Button<'static>, Command); 2] {
        [
            (
                Button::tool(tr!("undo"), Symbol::Undo).enabled(self.can_undo()),
                Command::Undo,
            ),
            (
                Button::tool(tr!("redo"), Symbol::Redo).enabled(self.game.can_redo()),
                Command::Redo,
            ),
        ]
    }

    /// Rules and Home, which stands out until the player has been there.
    pub fn leaving_tools(cx: &Context) -> [(Button<'static>, Command); 2] {
        [
            (Button::tool(tr!("rules"), Symbol::Question), Command::Rules),
            (
                Button::tool(tr!("home"), Symbol::Home).lit(cx.is_unseen(HOME)),
                Command::Menu,
            ),
        ]
    }

    /// Draws everything but the sheet.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context, chrome: &Chrome) -> Shown {
        let title_style = match chrome.heading {
            Heading::Short => TextStyle::bold(50.0, ui.theme.text).shrinking(0.3),
            Heading::Level => TextStyle::bold(32.0, ui.theme.text).shrinking(0.45),
        };
        self.counters.clone_from(&chrome.counters);
        let finale = self.stage.finale(ui.now);
        let (hud, counters) = if ui.now < finale {
            ui.wake_at(finale);
            (&self.before_step.hud, &self.before_step.counters)
        } else {
            (&self.hud, &self.counters)
        };
        let is_hud_expected = self.game.engine().defines(Hook::Hud) && hud.is_empty();
        let items = self.items_without_button(hud);
        let buttons = self.button_count();
        let are_tools = self.has_only_icons() && buttons + chrome.tools.len() <= MOST_TOOLS;
        let caption_style = TextStyle::new(CAPTION_SIZE, ui.theme.muted_text).shrinking(0.78);
        let needs = LayoutNeeds {
            heading: chrome.heading,
            aspect: B::aspect(&self.game),
            counters: counters.len(),
            title_width: ui.text_width(&one_line(&clip(&chrome.title, 200)), title_style) + 1.0,
            lesson_lines: ui
                .wrap(
                    &chrome.lesson,
                    LEVEL_WIDTH,
                    caption_style,
                    MOST_LESSON_LINES,
                )
                .len(),
            hud: self.stage.reserve_hud(&items, is_hud_expected),
            shelved: Hud::shelved(&items),
            actions: if are_tools { 0 } else { buttons },
            tools: chrome.tools.len() + if are_tools { buttons } else { 0 },
        };
        let layout = PlayLayout::best(ui.area.inset(MARGIN, MARGIN), &needs);
        self.places = layout.places;
        ui.panel_place = Some(layout.places.panel);
        ui.put_messages_in(layout.caption);

        show_title(ui, &chrome.title, layout.title, title_style);
        ui.fitted(
            &chrome.aim,
            layout.aim,
            TextStyle::bold(15.0, ui.theme.text).shrinking(0.6),
        );
        for (counter, rect) in counters.iter().zip(&layout.counters) {
            ui.counter(&counter.label, &counter.value, *rect);
        }
        match self.prompt(cx) {
            Some(prompt) => ui.fitted(
                &prompt,
                layout.caption,
                TextStyle {
                    color: ui.theme.accent,
                    ..caption_style
                },
            ),
            None if self.show_introduction(ui, cx, layout.caption) => {}
            None => ui.fitted(&chrome.caption, layout.caption, caption_style),
        }
        let staging = Staging {
            game: &self.game,
            board: layout.board,
            items: &items,
            hud: layout.hud,
            floats: if cx.toast().is_some() {
                layout.aim
            } else {
                layout.caption
            },
        };
        let (cells, is_moving) = ui.watch_for_motion(|ui| self.stage.draw(ui, cx, staging));
        self.cells = cells;
        // A level's lesson is read first.
        if chrome.lesson.is_empty() || self.game.has_begun() {
            self.find_introduction(ui, cx);
        }

        let command = self.show_all_buttons(ui, cx, chrome, &layout);
        self.show_guidance(ui, cx, layout.board, is_moving);
        self.show_briefing(ui, cx);
        if !self.is_sheet_on_show(ui.now) {
            self.stage.explain_hud(ui, cx, &self.game);
        }
        Shown {
            command,
            counters: layout.counters,
        }
    }

    /// The sheet's choices take their place.
    fn show_all_buttons(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        chrome: &Chrome,
        layout: &PlayLayout,
    ) -> Option<Command> {
        let (among_tools, tools) = layout
            .tools
            .split_at(layout.tools.len() - chrome.tools.len());
        if self.is_sheet_on_show(ui.now) {
            return None;
        }
        self.show_buttons(ui, cx, &[&layout.actions, among_tools].concat());
        let command = ui.buttons_in(&chrome.tools, tools.iter().copied())?;
        ui.memory.focus = None;
        Some(command)
    }
}

/// A long one takes two lines.
fn show_title(ui: &mut Ui, title: &str, rect: Rect, style: TextStyle) {
    const ONE_LINE: f32 = 24.0;
    let small = TextStyle {
        size: ONE_LINE,
        ..style
    };
    if !title.contains(' ') || ui.text_width(&one_line(&clip(title, 200)), small) < rect.w {
        ui.label(title, rect, style);
    } else {
        ui.fitted(title, rect, small.shrinking(0.55));
    }
}
