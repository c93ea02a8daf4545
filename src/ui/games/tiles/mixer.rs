//! What can be chosen above the list of 2048's mods: presets, the board and the goal.

use super::settings::show_size;
use super::settings::take_fitting_goal;
use crate::app::contests::Mix;
use crate::app::games::tiles::goal;
use crate::app::{AnyMatch, Match, Workspace, mixing};
use crate::board::Tiling;
use crate::games::GameKind;
use crate::games::tiles::Tiles;
use crate::lua;
use crate::ui::context::Context;
use crate::ui::game_ui::RuleControls;
use crate::ui::geometry::Rect;
use crate::ui::mixing::{back_to_classic, surprise, take_up};
use crate::ui::paint::Symbol;
use crate::ui::widgets::{Button, GAP, ROW, Ui};
use crate::ui::words::{Phrases, title_of};

const GOALS: std::ops::RangeInclusive<i64> = 8..=1 << 20;

pub struct MixControls {
    presets: Vec<Mix>,
    /// `None` when the mods do not load, as for the rest.
    size_in_force: Option<(usize, usize)>,
    /// `None` where the config's goal is not what wins.
    fitting_goal: Option<i64>,
}

impl MixControls {
    pub fn new(workspace: &Workspace) -> Self {
        let start = |mods| {
            Match::<Tiles>::new(
                workspace.config.rules.clone(),
                mods,
                1,
                lua::Options::default(),
            )
        };
        let game = workspace.scripts(GameKind::Tiles).and_then(start).ok();
        Self {
            presets: Mix::presets(),
            size_in_force: game.as_ref().map(AnyMatch::size),
            fitting_goal: game
                .as_ref()
                .and_then(goal::advice)
                .map(|advice| advice.fitting),
        }
    }

    fn show_presets(&self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
        let mut row = rows.take_top(ROW, GAP);
        if ui.button(
            Button::tool(tr!("surprise-me"), Symbol::Die),
            row.take_left((row.w - GAP) / 2.0, GAP),
        ) {
            surprise(cx);
        }
        if ui.button(
            Button::tool(tr!("back-to-classic"), Symbol::Undo)
                .enabled(!mixing::is_classic(cx.workspace())),
            row,
        ) {
            back_to_classic(cx);
        }
        let workspace = cx.workspace();
        let mods: Vec<&String> = workspace.enabled_for(GameKind::Tiles).collect();
        let is_chosen = |mix: &Mix| {
            mix.config.rules == workspace.config.rules
                && mix.config.mods.iter().eq(mods.iter().copied())
        };
        let phrases = Phrases::of_presets();
        let names: Vec<String> = self
            .presets
            .iter()
            .map(|mix| phrases.say(&mix.name))
            .collect();
        let buttons: Vec<_> = self
            .presets
            .iter()
            .zip(&names)
            .map(|(mix, name)| (Button::new(name).quiet().lit(is_chosen(mix)), mix))
            .collect();
        let titles: Vec<String> = mods
            .iter()
            .filter_map(|id| workspace.catalog.get(id))
            .map(title_of)
            .collect();
        let note = match self.presets.iter().find(|mix| is_chosen(mix)) {
            Some(mix) => phrases.say(&mix.description),
            None if titles.is_empty() => tr!("start-from-one-switch").into(),
            None => tr!("mix-in-play", mods = titles.join(tr!("list-separator"))),
        };
        let pressed = ui.buttons_in(&buttons, rows.take_grid(buttons.len(), 3, ROW - 4.0, GAP));
        ui.note(&note, rows, ui.theme.muted_text);
        if let Some(mix) = pressed {
            take_up(&mix.config, cx);
        }
    }

    fn show_goal(&self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
        let Some(fitting) = self.fitting_goal else {
            return;
        };
        let goal = cx.config().rules.goal;
        if let Some(by) = ui.stepper(
            "Goal",
            tr!("goal"),
            &goal.to_string(),
            rows.take_top(ROW, GAP),
        ) {
            let next = if by > 0 {
                goal.saturating_mul(2)
            } else {
                goal / 2
            };
            cx.set(&["rules", "goal"], next.clamp(*GOALS.start(), *GOALS.end()));
        }
        let label = tr!("goal-fits", goal = fitting.to_string());
        if goal != fitting
            && ui.button(
                Button::tool(&label, Symbol::Bulb).named("Take the goal"),
                rows.take_top(ROW, GAP),
            )
        {
            take_fitting_goal(cx, fitting);
            ui.memory.focus_on("Goal");
        }
    }
}

impl RuleControls for MixControls {
    fn first_widget(&self) -> &'static str {
        tr!("surprise-me")
    }

    fn show(&self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
        self.show_presets(ui, cx, rows);
        ui.heading(tr!("board"), rows);
        show_size(ui, cx, rows);
        let is_hex = cx.config().rules.grid == Tiling::Hex;
        if let Some(at) = ui.choice(
            tr!("shape"),
            &[tr!("squares"), tr!("hexagons")],
            Some(is_hex.into()),
            rows,
        ) {
            cx.set(&["rules", "grid"], ["square", "hex"][at]);
        }
        self.show_goal(ui, cx, rows);
        // It corrects the steppers when the board will have another size.
        let heading = match self
            .size_in_force
            .filter(|&size| size != cx.config().rules.size())
        {
            Some((width, height)) => tr!("mods-with-size", width = width, height = height),
            None => tr!("mods").into(),
        };
        ui.heading(&heading, rows);
    }
}
