//! The Sokoban level editor.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::page;
use crate::app::draft::{Draft, resized, stretched};
use crate::app::packs::level_setup;
use crate::app::saved::{RuleSet, Saved};
use crate::app::{Session, Sokoban};
use crate::board::{Direction, Pos};
use crate::config::keys::Command;
use crate::games::sokoban::engine::replay;
use crate::games::sokoban::level::{
    Level, LevelError, Map, Square, flood, map_from_rows, map_to_rows,
};
use crate::games::sokoban::pack;
use crate::store::Store;
use crate::store::versioned::Found;
use crate::ui::context::{Context, Request, Screen};
use crate::ui::format::sentence;
use crate::ui::geometry::{Cells, Rect};
use crate::ui::input::{Event, Input, Nav};
use crate::ui::play::sokoban_solver::Search;
use crate::ui::play::{Place, SokobanPlay, Table, sokoban_map};
use crate::ui::widgets::{Button, GAP, Style, Ui};

const LINE: f32 = 36.0;
const MOST_UNDOS: usize = 500;
/// Each with the symbol that it paints.
const TOOLS: [(&str, char); 5] = [
    ("Wall", '#'),
    ("Floor", '-'),
    ("Goal", '.'),
    ("Box", '$'),
    ("Player", '@'),
];

/// The moves that last won the level, in a test or by the solver.
type Solution = Rc<RefCell<Vec<Direction>>>;

pub struct Editor {
    draft: Found<Draft>,
    map: Map,
    undone: Vec<Draft>,
    redone: Vec<Draft>,
    tool: char,
    cursor: Pos,
    /// The last square that the press in progress painted.
    stroke: Option<Pos>,
    shows_details: bool,
    search: Search,
    solution: Solution,
    /// What the solver or saving had to say about the map as it is.
    news: String,
}

struct Trial(SokobanPlay, Solution);

impl Screen for Trial {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.0.show(ui, cx);
        if self.0.table.session().state().standing.won {
            self.1.replace(self.0.moves().unwrap_or_default());
        }
    }
}

impl Editor {
    /// Opens the last draft. Undo leads back to it from a `replacement`.
    pub fn new(replacement: Option<Draft>, cx: &mut Context) -> Self {
        let draft = cx.store.find::<Draft>("draft.json");
        cx.warn_of(draft.warnings.clone());
        let (undone, (redone, search, solution, news)) =
            (draft.value.earlier(), Default::default());
        let (map, cursor) = (draft.value.map(), Pos::new(1, 1));
        let mut editor = Self {
            draft,
            map,
            undone,
            redone,
            tool: '#',
            cursor,
            stroke: None,
            shows_details: false,
            search,
            solution,
            news,
        };
        if let Some(replacement) = replacement {
            editor.checkpoint();
            editor.restore(editor.draft.value.replaced_by(replacement), cx);
        }
        editor
    }

    fn checkpoint(&mut self) {
        self.undone
            .drain(..self.undone.len().saturating_sub(MOST_UNDOS));
        self.undone.push(self.draft.value.clone());
        self.redone.clear();
    }

    fn restore(&mut self, draft: Draft, cx: &mut Context) {
        (self.map, self.draft.value) = (draft.map(), draft);
        self.cursor = Pos::new(
            self.cursor.x.min(self.map.width() as i32 - 1),
            self.cursor.y.min(self.map.height() as i32 - 1),
        );
        (self.search, self.news) = Default::default();
        self.keep(cx);
    }

    fn keep(&self, cx: &Context) {
        cx.store.put(&self.draft);
    }

    fn set_map(&mut self, map: &Map, is_new_change: bool, cx: &mut Context) {
        let mut draft = self.draft.value.clone();
        draft.set_map(map);
        if draft != self.draft.value {
            if is_new_change {
                self.checkpoint();
            }
            self.restore(draft, cx);
        }
    }

    fn painted(&self, squares: impl Iterator<Item = Pos>, symbol: char) -> Map {
        let (mut map, new) = (
            self.map.clone(),
            Square::from_symbol(symbol).unwrap_or_default(),
        );
        for pos in squares {
            if new.player {
                map.cells_mut()
                    .iter_mut()
                    .for_each(|square| square.player = false);
            }
            // A goal goes under a box or the player, and they go on top of a goal.
            map[pos] = match symbol {
                '.' => Square {
                    wall: false,
                    goal: true,
                    ..map[pos]
                },
                '$' | '@' => Square {
                    goal: map[pos].goal,
                    ..new
                },
                _ => new,
            };
        }
        map
    }

    fn obey(&mut self, command: Command, ui: &mut Ui, cx: &mut Context) {
        match command {
            Command::Undo | Command::Redo => {
                let (from, to) = if command == Command::Undo {
                    (&mut self.undone, &mut self.redone)
                } else {
                    (&mut self.redone, &mut self.undone)
                };
                if let Some(draft) = from.pop() {
                    to.push(self.draft.value.clone());
                    self.restore(draft, cx);
                }
            }
            Command::Restart => {
                self.checkpoint();
                self.restore(self.draft.value.replaced_by(self.draft.value.cleared()), cx);
            }
            Command::Copy => {
                ui.clipboard
                    .set(&(map_to_rows(&self.map).join("\n") + "\n"));
                cx.say("Level copied");
            }
            Command::Paste => {
                let text = ui.clipboard.get();
                let entry = pack::read(text.as_bytes())
                    .ok()
                    .and_then(|pack| pack.entries.into_iter().next());
                let whole = entry
                    .and_then(|entry| entry.level.ok())
                    .map(|level| level.map().clone());
                match whole
                    .ok_or(())
                    .or_else(|()| map_from_rows(&Vec::from_iter(text.lines())))
                {
                    Ok(map) if map.width() > 0 => {
                        self.set_map(&resized(&map, map.width(), map.height()), true, cx)
                    }
                    _ => cx.say("The clipboard holds no level"),
                }
            }
            _ => {}
        }
    }

    fn show_canvas(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        area: Rect,
        fault: Option<&LevelError>,
    ) {
        let focus = (self.cursor.x as f32, self.cursor.y as f32);
        let cells = sokoban_map::camera(
            area,
            (self.map.width(), self.map.height()),
            9.0,
            focus,
            ui.pixel(),
        );
        self.follow_pointer(ui, cx, &cells);
        let is_mouse = ui.pointer.pressed_at.is_some();
        let response = ui.interact(
            "Canvas",
            Rect {
                x: area.x,
                w: area.w,
                ..cells.frame
            },
        );
        let typed = ui.take(|event| match &event.input {
            Input::Text(text) => text
                .chars()
                .next()
                .filter(|symbol| "#-_.$*@+12345".contains(*symbol)),
            Input::Key { key, .. } if key.name == "Delete" => Some('-'),
            _ => None,
        });
        match typed.or((response.clicked && !is_mouse).then_some(self.tool)) {
            Some(digit @ '1'..='5') => self.tool = TOOLS[digit as usize - '1' as usize].1,
            Some(symbol) => {
                self.set_map(&self.painted([self.cursor].into_iter(), symbol), true, cx)
            }
            None => {}
        }
        // At the map's edge the same keys go on to the buttons.
        let step = |nav| {
            if let Some(Nav::Toward(way)) = nav {
                cells.step(self.cursor, way)
            } else {
                None
            }
        };
        self.cursor = ui
            .take(|event| step(event.nav).filter(|_| response.focused))
            .unwrap_or(self.cursor);

        let inside = self
            .map
            .iter()
            .find(|(_, square)| square.player)
            .map(|(player, _)| flood(&self.map, player));
        let inside = inside.filter(|_| !matches!(fault, Some(LevelError::Open(_))));
        let map = resized(&self.map, cells.count.0, cells.count.1);
        ui.clipped(cells.frame, |ui| {
            cells
                .visible()
                .for_each(|pos| ui.fill(cells.rect(pos).scaled(0.92), 2.0, ui.theme.panel));
            sokoban_map::still(ui, &cells, &map, |pos| {
                inside.as_ref().is_some_and(|it| it.get(pos) == Some(&true))
            });
            if let Some(LevelError::Open(gap)) = fault {
                ui.fill(cells.rect(*gap), 2.0, ui.theme.danger.faded(0.6));
            }
            let hovered = ui.pointer.at.and_then(|at| cells.at(at));
            for pos in hovered
                .or(response.focused.then_some(self.cursor))
                .into_iter()
            {
                ui.outline(cells.rect(pos), 3.0, 2.5, ui.theme.accent);
            }
        });
    }

    fn follow_pointer(&mut self, ui: &mut Ui, cx: &mut Context, cells: &Cells) {
        let Some(to) = ui.held(cells.frame).and_then(|at| cells.at(at)) else {
            return self.stroke = None;
        };
        let (from, symbol) = (
            self.stroke.unwrap_or(to),
            if ui.pointer.secondary { '-' } else { self.tool },
        );
        // A quick drag skips squares, which are filled in along a straight line.
        let length = (to.x - from.x).abs().max((to.y - from.y).abs()).max(1);
        let along = |from: i32, to: i32, at: i32| {
            from + ((to - from) as f32 * at as f32 / length as f32).round() as i32
        };
        let line =
            (0..=length).map(|at| Pos::new(along(from.x, to.x, at), along(from.y, to.y, at)));
        let map = self.painted(line.filter(|&pos| self.map.contains(pos)), symbol);
        if self.stroke.replace(to).is_none() {
            self.checkpoint();
        }
        self.set_map(&map, false, cx);
        if cells.frame.w >= cells.side * cells.count.0 as f32 - 1.0
            && cells.frame.h >= cells.side * cells.count.1 as f32 - 1.0
        {
            // A map that scrolls would run away from under the pointer.
            self.cursor = to;
        }
    }

    fn toggle_details(&mut self, ui: &mut Ui) {
        self.shows_details ^= true;
        ui.memory.focus_on(if self.shows_details {
            "Title"
        } else {
            "Canvas"
        });
    }

    fn show_details(&mut self, ui: &mut Ui, cx: &mut Context, mut rows: Rect) {
        let before = self.draft.value.clone();
        let Draft {
            title,
            author,
            hint,
            pack,
            ..
        } = &mut self.draft.value;
        for (label, text) in [
            ("Title", title),
            ("Author", author),
            ("Hint", hint),
            ("Pack", pack),
        ] {
            ui.field(
                label,
                label,
                text,
                rows.take_top(LINE + 6.0, GAP),
                Style::new(16.0, ui.theme.text),
            );
        }
        ui.note(
            "Saving adds the level to the pack of that name, among your own levels.",
            &mut rows,
            ui.theme.muted_text,
        );
        if self.draft.value != before {
            self.keep(cx);
        }
    }

    fn try_out(&self, cx: &mut Context) -> anyhow::Result<()> {
        let (place, store) = (
            Place::alone(self.draft.value.entry()?),
            Rc::new(Store::open(None, || {})),
        );
        let setup = level_setup(&place.pack, 1).map_err(anyhow::Error::msg)?;
        let set = RuleSet::of::<Sokoban>(&cx.workspace, &setup, &[]);
        let saved = Saved::adopt(
            &store,
            set,
            Session::new(setup, Vec::new(), 1, Default::default())?,
            &mut Vec::new(),
        );
        let mut play = SokobanPlay::new(Table::new(saved, store, cx), place);
        play.is_trial = true;
        cx.ask(Request::Push(Box::new(Trial(play, self.solution.clone()))));
        Ok(())
    }

    fn save(&mut self, level: &Arc<Level>, cx: &mut Context) -> anyhow::Result<()> {
        let solution = Some(self.solution.borrow().clone())
            .filter(|moves| replay(level, moves.clone()).state.standing.won);
        let (path, number) = self.draft.value.save(&cx.workspace.paths, solution)?;
        self.news = format!("Saved as level {number} of {}", path.display());
        self.keep(cx);
        Ok(())
    }

    fn show_buttons(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        [edits, actions]: [Rect; 2],
        level: Option<Arc<Level>>,
    ) {
        let buttons = [
            (
                Button::new("Undo").enabled(!self.undone.is_empty()),
                Some(Command::Undo),
            ),
            (
                Button::new("Redo").enabled(!self.redone.is_empty()),
                Some(Command::Redo),
            ),
            (
                Button::new("New").named("New level"),
                Some(Command::Restart),
            ),
            (Button::new("Details").lit(self.shows_details), None),
        ];
        match ui.buttons(&buttons, edits) {
            Some(Some(command)) => self.obey(command, ui, cx),
            Some(None) => self.toggle_details(ui),
            None => {}
        }
        let solve = Button::new(if self.search.is_running() {
            "Stop"
        } else {
            "Is it solvable?"
        })
        .named("Solve");
        let buttons = [
            Button::new("Test play"),
            solve,
            Button::new("Save").lit(true),
        ]
        .map(|it| it.enabled(level.is_some()));
        let Some((chosen, level)) = ui
            .buttons(&Vec::from_iter(buttons.into_iter().zip(0..)), actions)
            .zip(level)
        else {
            return;
        };
        let outcome = match chosen {
            0 => self.try_out(cx),
            1 => {
                self.search = if self.search.is_running() {
                    Search::default()
                } else {
                    Search::start(level, &cx.waker)
                };
                Ok(())
            }
            _ => self.save(&level, cx),
        };
        outcome.unwrap_or_else(|error| self.news = sentence(format!("{error:#}")));
    }
}

impl Screen for Editor {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let edits = [Command::Undo, Command::Redo, Command::Copy, Command::Paste];
        let is_edit = |event: &Event, command: &Command| {
            edits.contains(command) && event.nav.is_none() && !self.shows_details
        };
        if let Some(command) =
            ui.take(|event| event.command.filter(|command| is_edit(event, command)))
        {
            self.obey(command, ui, cx);
        }
        if self.shows_details && ui.take_nav(Nav::Back) {
            self.toggle_details(ui);
        }
        let mut page = page(ui, cx, "Level editor");
        let rows = [page.take_bottom(LINE, GAP), page.take_bottom(LINE, GAP)];
        let (heights, widths) = (page.take_bottom(LINE, 6.0), page.take_bottom(LINE, 4.0));
        let (mut status, level) = (
            page.take_bottom(38.0, 4.0),
            Level::new(self.map.clone()).map(Arc::new),
        );
        ui.focus_first("Canvas");
        if self.shows_details {
            self.show_details(ui, cx, page);
        } else {
            let tools =
                TOOLS.map(|(label, symbol)| (Button::new(label).lit(self.tool == symbol), symbol));
            self.tool = ui
                .buttons(&tools, page.take_top(LINE, GAP + 4.0))
                .unwrap_or(self.tool);
            self.show_canvas(ui, cx, page, level.as_ref().err());
        }
        let (width, height) = (self.map.width(), self.map.height());
        let wider = ui
            .stepper("Width", "Width", &width.to_string(), widths)
            .unwrap_or(0) as isize;
        let taller = ui
            .stepper("Height", "Height", &height.to_string(), heights)
            .unwrap_or(0) as isize;
        if (wider, taller) != (0, 0) {
            self.set_map(
                &stretched(
                    &self.map,
                    width.saturating_add_signed(wider),
                    height.saturating_add_signed(taller),
                ),
                true,
                cx,
            );
        }
        self.show_buttons(ui, cx, [rows[1], rows[0]], level.clone().ok());

        // Clicking a button leaves the keys with the map.
        if ui.pointer.pressed_at.is_some() && !self.shows_details {
            ui.memory.focus = Some("Canvas".into());
        }
        match self.search.finish() {
            Some(Ok(moves)) => {
                self.news = format!(
                    "Solvable: the solver found a way in {} moves, maybe not the shortest.",
                    moves.len()
                );
                self.solution.replace(moves);
            }
            Some(Err(why)) => self.news = why,
            None => {}
        }
        let (text, color) = match (level, self.search.progress(ui)) {
            (Err(why), _) => (format!("Not playable yet: {why}."), ui.theme.danger),
            (_, Some(progress)) => (progress, ui.theme.text),
            _ if self.news.is_empty() => (
                "Ready to play. The right mouse button erases.".into(),
                ui.theme.muted_text,
            ),
            _ => (self.news.clone(), ui.theme.text),
        };
        ui.paragraph(&text, &mut status, Style::new(14.0, color).centered(), 2);
    }
}
