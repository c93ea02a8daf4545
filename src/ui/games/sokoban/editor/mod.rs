//! The screen of the Sokoban level editor.

mod canvas;
mod trial;

use std::borrow::Cow;
use std::sync::Arc;

use super::preview::Preview;
use super::solver::{Solved, SolverTask};
use crate::app::Workspace;
use crate::app::games::sokoban::Place;
use crate::app::games::sokoban::draft::Draft;
use crate::app::games::sokoban::editor::{Edit, LevelEditor};
use crate::app::games::sokoban::paste::{self, Pasted};
use crate::app::games::sokoban::rehearsal::Rehearsal;
use crate::app::games::sokoban::saving::SaveAs;
use crate::app::games::sokoban::solving::{Position, only_moves};
use crate::app::packs::of_mods;
use crate::board::Direction;
use crate::config::keys::Command;
use crate::engine::record::Script;
use crate::games::GameKind;
use crate::games::sokoban::level::LevelError;
use crate::games::sokoban::replay;
use crate::ui::context::{Context, Request, Screen};
use crate::ui::format::sentence;
use crate::ui::geometry::Rect;
use crate::ui::input::Nav;
use crate::ui::screens::page;
use crate::ui::screens::wide_page;
use crate::ui::widgets::{Button, GAP, ROW, TextStyle, Ui};
use crate::ui::words::said;
use canvas::{CANVAS, Canvas};
use trial::{LastSolution, Trial};

/// Lower than the usual row, to leave room for the map.
const LOW_ROW: f32 = 36.0;
const LOW_WINDOW: f32 = 540.0;

pub struct Editor {
    editor: LevelEditor,
    canvas: Canvas,
    /// The title and the other texts, in place of the canvas.
    shows_details: bool,
    solver: SolverTask,
    solution: LastSolution,
    /// What the solver or saving had to say about the map as it is.
    news: Option<String>,
    /// The id of a mod that is off, and whose levels are being edited.
    owner: Option<String>,
}

#[derive(Clone, Copy)]
enum EditorIntent {
    Undo,
    Redo,
    NewLevel,
    Copy,
    Paste,
    ToggleDetails,
    TestPlay,
    ToggleSolver,
    Save(SaveAs),
}

impl Editor {
    /// Opens the last draft. Undo leads back to it from a `replacement`.
    pub fn new(replacement: Option<Draft>, in_play: &Place, cx: &mut Context) -> Self {
        let editor = LevelEditor::open(cx.store());
        cx.warn_of(editor.warnings().to_vec());
        let mut screen = Self {
            editor,
            canvas: Canvas::default(),
            shows_details: false,
            solver: SolverTask::default(),
            solution: LastSolution::default(),
            news: None,
            owner: in_play.pack.owner.clone(),
        };
        if let Some(draft) = replacement {
            screen.edit(Edit::Open(Box::new(draft)), cx);
        }
        screen.find_mods(cx);
        screen
    }

    /// The workspace with the mod that the draft's symbols need.
    fn workspace<'a>(&self, cx: &'a Context) -> Cow<'a, Workspace> {
        cx.workspace().with_mod(self.owner.as_deref())
    }

    fn find_mods(&mut self, cx: &Context) {
        let held = self.editor.draft().symbols();
        if !of_mods::symbols(&self.workspace(cx)).includes(&held) {
            self.owner = of_mods::supplier(cx.workspace(), &held).map(|it| it.id.clone());
        }
        let symbols = of_mods::symbols(&self.workspace(cx));
        self.canvas
            .use_mods(symbols, Preview::new(self.owner.as_deref(), cx));
    }

    /// The draft's level, which is played under the mods if it has symbols.
    fn place(&self) -> anyhow::Result<Place> {
        let draft = self.editor.draft();
        let owner = self.owner.clone().filter(|_| !draft.symbols().is_empty());
        Ok(Place::alone(draft.entry()?, owner))
    }

    /// The mods that the draft is played under: none, unless it has symbols.
    fn mods(&self, cx: &Context) -> anyhow::Result<Vec<Script>> {
        if self.editor.draft().symbols().is_empty() {
            return Ok(Vec::new());
        }
        Ok(self.workspace(cx).scripts(GameKind::Sokoban)?)
    }

    /// `None` when the plain rules are the draft's.
    fn rehearsal(&self, cx: &Context) -> anyhow::Result<Option<Rehearsal>> {
        let setup = self.place()?.setup().map_err(anyhow::Error::msg)?;
        Ok(Rehearsal::for_level(&setup, &self.mods(cx)?))
    }

    /// The last solution, if it still wins.
    fn working_solution(&self, cx: &Context) -> anyhow::Result<Option<Vec<Direction>>> {
        let moves = self.solution.borrow().clone();
        let wins = match self.rehearsal(cx)? {
            Some(rehearsal) => rehearsal.win_by(&moves).is_some(),
            None => {
                replay(&self.editor.level()?, moves.iter().copied())
                    .state
                    .standing
                    .won
            }
        };
        Ok(wins.then_some(moves))
    }

    fn edit(&mut self, edit: Edit, cx: &Context) {
        let held = self.editor.draft().symbols();
        if self.editor.apply(edit, cx.store()) {
            if !held.includes(&self.editor.draft().symbols()) {
                self.find_mods(cx);
            }
            self.canvas.keep_cursor_on(self.editor.map());
            self.solver = SolverTask::default();
            self.news = None;
        }
    }

    fn take_key(&self, ui: &mut Ui) -> Option<EditorIntent> {
        if self.shows_details {
            return ui
                .take_nav(Nav::Back)
                .then_some(EditorIntent::ToggleDetails);
        }
        ui.take(|event| match event.command? {
            // A gamepad's B is both undo and back, and here it goes back.
            _ if event.nav.is_some() => None,
            Command::Undo => Some(EditorIntent::Undo),
            Command::Redo => Some(EditorIntent::Redo),
            Command::Copy => Some(EditorIntent::Copy),
            Command::Paste => Some(EditorIntent::Paste),
            _ => None,
        })
    }

    fn obey(&mut self, intent: EditorIntent, ui: &mut Ui, cx: &mut Context) {
        if let Err(error) = self.try_to_obey(intent, ui, cx) {
            self.news = Some(sentence(said(&format!("{error:#}"))));
        }
    }

    fn try_to_obey(
        &mut self,
        intent: EditorIntent,
        ui: &mut Ui,
        cx: &mut Context,
    ) -> anyhow::Result<()> {
        match intent {
            EditorIntent::Undo => self.edit(Edit::Undo, cx),
            EditorIntent::Redo => self.edit(Edit::Redo, cx),
            EditorIntent::NewLevel => self.edit(Edit::NewLevel, cx),
            EditorIntent::Copy => {
                ui.clipboard.set(&self.editor.to_text());
                cx.say(tr!("level-copied"));
            }
            EditorIntent::Paste => {
                if let Some(text) = ui.clipboard.get() {
                    self.paste(&text, cx);
                }
            }
            EditorIntent::ToggleDetails => {
                self.shows_details = !self.shows_details;
                ui.memory.focus_on(if self.shows_details {
                    tr!("title")
                } else {
                    CANVAS
                });
            }
            EditorIntent::TestPlay => {
                let trial = Trial::new(self.place()?, self.mods(cx)?, self.solution.clone(), cx)?;
                cx.ask(Request::Push(Box::new(trial)));
            }
            EditorIntent::ToggleSolver if self.solver.is_running() => {
                self.solver = SolverTask::default()
            }
            EditorIntent::ToggleSolver if self.rehearsal(cx)?.is_some() => {
                let position = Position {
                    setup: self.place()?.setup().map_err(anyhow::Error::msg)?,
                    mods: self.mods(cx)?,
                    state: None,
                };
                self.solver = SolverTask::start_under_mods(position, cx.waker())
            }
            EditorIntent::ToggleSolver => {
                let level = self
                    .editor
                    .level()?
                    .to_plain()
                    .map_err(|why| anyhow::anyhow!("the solver cannot take it: {why}"))?;
                self.solver = SolverTask::start(Arc::new(level), cx.waker())
            }
            EditorIntent::Save(how) => {
                let solution = self.working_solution(cx)?;
                let news = self
                    .editor
                    .save(how, solution, &self.workspace(cx), cx.store())?;
                self.news = Some(said(&news));
            }
        }
        Ok(())
    }

    /// What is pasted is a draft of its own, so that saving it replaces nothing.
    fn paste(&mut self, text: &str, cx: &mut Context) {
        let workspace = self.workspace(cx);
        let symbols = of_mods::symbols(&workspace);
        let pasted = Pasted::read(text, &workspace);
        let draft = match &pasted {
            Ok(pasted) => pasted.first_as_draft(&symbols),
            Err(why) => paste::loose_rows(text, &symbols).ok_or_else(|| why.clone()),
        };
        let mut news: Vec<String> = pasted.iter().filter_map(Pasted::news).collect();
        match draft {
            Ok(mut draft) => {
                draft.pack.clone_from(&self.editor.draft().pack);
                self.edit(Edit::Open(Box::new(draft)), cx);
            }
            Err(why) => news.push(why),
        }
        if !news.is_empty() {
            cx.say(Vec::from_iter(news.iter().map(|it| said(it))).join(". "));
        }
    }

    fn take_solvers_answer(&mut self) {
        match self.solver.finish() {
            Some(Solved::Yes(solution)) => {
                let count = solution.moves;
                self.news = Some(if solution.is_shortest {
                    tr!("solvable-shortest", count = count)
                } else {
                    tr!("solvable-maybe", count = count)
                });
                // A level file can store nothing but moves.
                self.solution
                    .replace(only_moves(&solution.steps).unwrap_or_default());
            }
            Some(Solved::No(why)) => self.news = Some(why),
            None => {}
        }
    }

    fn show_details(&mut self, ui: &mut Ui, cx: &Context, mut rows: Rect) {
        let style = TextStyle::new(16.0, ui.theme.text);
        self.editor.edit_details(cx.store(), |draft| {
            let fields = [
                (tr!("title"), &mut draft.title),
                (tr!("author"), &mut draft.author),
                (tr!("hint"), &mut draft.hint),
                (tr!("pack"), &mut draft.pack),
            ];
            for (label, text) in fields {
                ui.field(label, label, text, rows.take_top(ROW, GAP), style);
            }
        });
        let note = tr!("saving-adds-level-pack");
        ui.note(note, &mut rows, ui.theme.muted_text);
    }

    fn show_size(&self, ui: &mut Ui, width_row: Rect, height_row: Rect) -> Option<Edit> {
        let mut new_side = |label: &str, side: usize, row: Rect| {
            let by = ui.stepper(label, label, &side.to_string(), row)?;
            side.checked_add_signed(by as isize)
        };
        let map = self.editor.map();
        let width = new_side(tr!("width"), map.width(), width_row);
        let height = new_side(tr!("height"), map.height(), height_row);
        if width.is_none() && height.is_none() {
            return None;
        }
        Some(Edit::Resize {
            width: width.unwrap_or(map.width()),
            height: height.unwrap_or(map.height()),
        })
    }

    fn show_edit_buttons(&self, ui: &mut Ui, row: Rect) -> Option<EditorIntent> {
        let undo = Button::new(tr!("undo")).enabled(self.editor.can_undo());
        let redo = Button::new(tr!("redo")).enabled(self.editor.can_redo());
        let details = Button::new(tr!("details")).lit(self.shows_details);
        let buttons = [
            (undo, EditorIntent::Undo),
            (redo, EditorIntent::Redo),
            (
                Button::new(tr!("editor-new")).named("New level"),
                EditorIntent::NewLevel,
            ),
            (details, EditorIntent::ToggleDetails),
        ];
        ui.buttons(&buttons, row)
    }

    fn show_level_buttons(
        &self,
        ui: &mut Ui,
        row: Rect,
        is_playable: bool,
    ) -> Option<EditorIntent> {
        let button = |label| Button::new(label).enabled(is_playable);
        let may_replace = self.editor.draft().stands_for_saved_level();
        let solve = if self.solver.is_running() {
            tr!("stop")
        } else if may_replace {
            tr!("solvable")
        } else {
            tr!("is-it-solvable")
        };
        let mut buttons = vec![
            (button(tr!("test-play")), EditorIntent::TestPlay),
            (button(solve).named("Solve"), EditorIntent::ToggleSolver),
        ];
        if may_replace {
            buttons.push((
                button(tr!("save-as-new")),
                EditorIntent::Save(SaveAs::NewLevel),
            ));
        }
        let save = button(tr!("save")).lit(true);
        buttons.push((save, EditorIntent::Save(SaveAs::SameLevel)));
        ui.buttons(&buttons, row)
    }

    fn show_status(&self, ui: &mut Ui, rows: Rect, fault: Option<&LevelError>) {
        let news = self.solver.progress(ui).or_else(|| self.news.clone());
        let (text, color) = if let Some(why) = fault {
            (
                tr!("not-playable", why = said(&why.to_string())),
                ui.theme.danger,
            )
        } else if let Some(news) = news {
            (news, ui.theme.text)
        } else {
            let ready = tr!("ready-play-right-mouse");
            (ready.to_owned(), ui.theme.muted_text)
        };
        ui.fitted(
            &text,
            rows,
            TextStyle::new(14.0, color).centered().shrinking(0.75),
        );
    }
}

impl Screen for Editor {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if let Some(intent) = self.take_key(ui) {
            self.obey(intent, ui, cx);
        }
        // A low window has no height to spare, so there the buttons are beside the map.
        let is_low = ui.area.h < LOW_WINDOW && ui.area.w > 1.5 * ui.area.h;
        let start_page = if is_low { wide_page } else { page };
        let mut room = start_page(ui, cx, tr!("level-editor"));
        let mut side = is_low.then(|| room.take_left(room.w / 2.0, 2.0 * GAP));
        let rows = side.as_mut().unwrap_or(&mut room);
        let level_buttons = rows.take_bottom(LOW_ROW, GAP);
        let edit_buttons = rows.take_bottom(LOW_ROW, GAP);
        let height_row = rows.take_bottom(LOW_ROW, 6.0);
        let width_row = rows.take_bottom(LOW_ROW, 4.0);
        let status = rows.take_bottom(38.0, 4.0);
        let fault = self.editor.level().err();

        ui.focus_first(CANVAS);
        if self.shows_details {
            self.show_details(ui, cx, room);
        } else {
            let rows = side.as_mut().unwrap_or(&mut room);
            self.canvas
                .show_brushes(ui, rows.take_top(LOW_ROW, GAP + 4.0));
            self.canvas.show_symbols(ui, cx, rows);
            for edit in self
                .canvas
                .show(ui, cx, room, self.editor.map(), fault.as_ref())
            {
                self.edit(edit, cx);
            }
        }
        if let Some(resize) = self.show_size(ui, width_row, height_row) {
            self.edit(resize, cx);
        }
        if let Some(intent) = self.show_edit_buttons(ui, edit_buttons) {
            self.obey(intent, ui, cx);
        }
        if let Some(intent) = self.show_level_buttons(ui, level_buttons, fault.is_none()) {
            self.obey(intent, ui, cx);
        }
        // Clicking a button leaves the keys with the map.
        if ui.pointer.pressed_at.is_some() && !self.shows_details {
            ui.memory.focus = Some(CANVAS.into());
        }
        self.take_solvers_answer();
        self.show_status(ui, status, fault.as_ref());
    }
}
