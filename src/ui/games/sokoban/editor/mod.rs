//! The screen of the Sokoban level editor.

mod canvas;
mod trial;

use super::solver::{Solved, SolverTask};
use crate::app::games::sokoban::draft::Draft;
use crate::app::games::sokoban::editor::{Edit, LevelEditor};
use crate::app::games::sokoban::paste::{self, Pasted};
use crate::app::games::sokoban::saving::SaveAs;
use crate::config::keys::Command;
use crate::games::sokoban::level::LevelError;
use crate::ui::context::{Context, Request, Screen};
use crate::ui::format::sentence;
use crate::ui::geometry::Rect;
use crate::ui::input::Nav;
use crate::ui::screens::page;
use crate::ui::widgets::{Button, GAP, ROW, TextStyle, Ui};
use canvas::{CANVAS, Canvas};
use trial::{LastSolution, Trial};

/// Lower than the usual row, to leave room for the map.
const LOW_ROW: f32 = 36.0;

pub struct Editor {
    editor: LevelEditor,
    canvas: Canvas,
    /// The title and the other texts, in place of the canvas.
    shows_details: bool,
    solver: SolverTask,
    solution: LastSolution,
    /// What the solver or saving had to say about the map as it is.
    news: Option<String>,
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
    pub fn new(replacement: Option<Draft>, cx: &mut Context) -> Self {
        let editor = LevelEditor::open(cx.store());
        cx.warn_of(editor.warnings().to_vec());
        let mut screen = Self {
            editor,
            canvas: Canvas::default(),
            shows_details: false,
            solver: SolverTask::default(),
            solution: LastSolution::default(),
            news: None,
        };
        if let Some(draft) = replacement {
            screen.edit(Edit::Open(Box::new(draft)), cx);
        }
        screen
    }

    fn edit(&mut self, edit: Edit, cx: &Context) {
        if self.editor.apply(edit, cx.store()) {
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
            self.news = Some(sentence(format!("{error:#}")));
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
                cx.say("Level copied");
            }
            EditorIntent::Paste => self.paste(&ui.clipboard.get(), cx),
            EditorIntent::ToggleDetails => {
                self.shows_details = !self.shows_details;
                ui.memory
                    .focus_on(if self.shows_details { "Title" } else { CANVAS });
            }
            EditorIntent::TestPlay => {
                let trial = Trial::new(self.editor.draft().entry()?, self.solution.clone(), cx)?;
                cx.ask(Request::Push(Box::new(trial)));
            }
            EditorIntent::ToggleSolver if self.solver.is_running() => {
                self.solver = SolverTask::default()
            }
            EditorIntent::ToggleSolver => {
                self.solver = SolverTask::start(self.editor.level()?, cx.waker())
            }
            EditorIntent::Save(how) => {
                let solution = self.solution.borrow();
                let news = self
                    .editor
                    .save(how, &solution, &cx.workspace().paths, cx.store())?;
                self.news = Some(news);
            }
        }
        Ok(())
    }

    /// What is pasted is a draft of its own, so that saving it replaces nothing.
    fn paste(&mut self, text: &str, cx: &mut Context) {
        let pasted = Pasted::read(text, &cx.workspace().paths);
        let draft = match &pasted {
            Ok(pasted) => pasted.first_as_draft(),
            Err(why) => paste::loose_rows(text).ok_or_else(|| why.clone()),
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
            cx.say(news.join(". "));
        }
    }

    fn take_solvers_answer(&mut self) {
        match self.solver.finish() {
            Some(Solved::Yes(moves)) => {
                self.news = Some(format!(
                    "Solvable: the solver found a way in {} moves, maybe not the shortest.",
                    moves.len()
                ));
                self.solution.replace(moves);
            }
            Some(Solved::No(why)) => self.news = Some(why),
            None => {}
        }
    }

    fn show_details(&mut self, ui: &mut Ui, cx: &Context, mut rows: Rect) {
        let style = TextStyle::new(16.0, ui.theme.text);
        self.editor.edit_details(cx.store(), |draft| {
            let fields = [
                ("Title", &mut draft.title),
                ("Author", &mut draft.author),
                ("Hint", &mut draft.hint),
                ("Pack", &mut draft.pack),
            ];
            for (label, text) in fields {
                ui.field(label, label, text, rows.take_top(ROW, GAP), style);
            }
        });
        let note = "Saving adds the level to the pack of that name, among your own levels.";
        ui.note(note, &mut rows, ui.theme.muted_text);
    }

    fn show_size(&self, ui: &mut Ui, width_row: Rect, height_row: Rect) -> Option<Edit> {
        let mut new_side = |label: &str, side: usize, row: Rect| {
            let by = ui.stepper(label, label, &side.to_string(), row)?;
            side.checked_add_signed(by as isize)
        };
        let map = self.editor.map();
        let width = new_side("Width", map.width(), width_row);
        let height = new_side("Height", map.height(), height_row);
        if width.is_none() && height.is_none() {
            return None;
        }
        Some(Edit::Resize {
            width: width.unwrap_or(map.width()),
            height: height.unwrap_or(map.height()),
        })
    }

    fn show_edit_buttons(&self, ui: &mut Ui, row: Rect) -> Option<EditorIntent> {
        let undo = Button::new("Undo").enabled(self.editor.can_undo());
        let redo = Button::new("Redo").enabled(self.editor.can_redo());
        let details = Button::new("Details").lit(self.shows_details);
        let buttons = [
            (undo, EditorIntent::Undo),
            (redo, EditorIntent::Redo),
            (
                Button::new("New").named("New level"),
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
            "Stop"
        } else if may_replace {
            "Solvable?"
        } else {
            "Is it solvable?"
        };
        let mut buttons = vec![
            (button("Test play"), EditorIntent::TestPlay),
            (button(solve).named("Solve"), EditorIntent::ToggleSolver),
        ];
        if may_replace {
            buttons.push((button("Save as new"), EditorIntent::Save(SaveAs::NewLevel)));
        }
        let save = button("Save").lit(true);
        buttons.push((save, EditorIntent::Save(SaveAs::SameLevel)));
        ui.buttons(&buttons, row)
    }

    fn show_status(&self, ui: &mut Ui, mut rows: Rect, fault: Option<&LevelError>) {
        let news = self.solver.progress(ui).or_else(|| self.news.clone());
        let (text, color) = if let Some(why) = fault {
            (format!("Not playable yet: {why}."), ui.theme.danger)
        } else if let Some(news) = news {
            (news, ui.theme.text)
        } else {
            let ready = "Ready to play. The right mouse button erases.";
            (ready.to_owned(), ui.theme.muted_text)
        };
        ui.paragraph(&text, &mut rows, TextStyle::new(14.0, color).centered(), 2);
    }
}

impl Screen for Editor {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if let Some(intent) = self.take_key(ui) {
            self.obey(intent, ui, cx);
        }
        let mut room = page(ui, cx, "Level editor");
        let level_buttons = room.take_bottom(LOW_ROW, GAP);
        let edit_buttons = room.take_bottom(LOW_ROW, GAP);
        let height_row = room.take_bottom(LOW_ROW, 6.0);
        let width_row = room.take_bottom(LOW_ROW, 4.0);
        let status = room.take_bottom(38.0, 4.0);
        let fault = self.editor.level().err();

        ui.focus_first(CANVAS);
        if self.shows_details {
            self.show_details(ui, cx, room);
        } else {
            self.canvas
                .show_brushes(ui, room.take_top(LOW_ROW, GAP + 4.0));
            for edit in self
                .canvas
                .show(ui, room, self.editor.map(), fault.as_ref())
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
