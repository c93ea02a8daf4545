//! The Sokoban level editor without its screen: edits, undo and saving.

use std::sync::Arc;

use super::draft::{Draft, stretched};
use super::drafts::{Drafts, StoredDrafts};
use super::saving::{self, SaveAs};
use crate::app::workspace::Workspace;
use crate::board::{Direction, Pos};
use crate::games::Symbols;
use crate::games::sokoban::level::{Level, LevelError, Map, Square, map_to_rows};
use crate::store::Store;
use crate::store::versioned::Found;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Wall,
    Floor,
    Goal,
    Box,
    BoxOnGoal,
    Player,
    PlayerOnGoal,
    /// One of a mod's symbols.
    Mark(char),
}

impl Brush {
    /// By its character in a level's text.
    pub fn from_symbol(symbol: char, of_mods: &Symbols) -> Option<Self> {
        let capital = symbol.to_ascii_uppercase();
        Some(match symbol {
            '#' => Self::Wall,
            '-' | '_' => Self::Floor,
            '.' => Self::Goal,
            '$' => Self::Box,
            '*' => Self::BoxOnGoal,
            '@' => Self::Player,
            '+' => Self::PlayerOnGoal,
            _ if of_mods.contains(symbol) => Self::Mark(symbol),
            _ if of_mods.contains(capital) => Self::Mark(capital),
            _ => return None,
        })
    }

    fn paint(self, map: &mut Map, pos: Pos) {
        let Some(&old) = map.get(pos) else { return };
        let floor = Square::default();
        // A goal goes under a box or the player, and they go on top of a goal.
        let goal = old.goal || matches!(self, Self::BoxOnGoal | Self::PlayerOnGoal);
        let new = match self {
            Self::Wall => Square {
                wall: true,
                ..floor
            },
            Self::Floor => floor,
            Self::Mark(symbol) => Square::marked(symbol),
            Self::Goal => Square {
                wall: false,
                goal: true,
                mark: None,
                ..old
            },
            Self::Box | Self::BoxOnGoal => Square {
                has_box: true,
                goal,
                ..floor
            },
            Self::Player | Self::PlayerOnGoal => {
                for square in map.cells_mut() {
                    square.player = false;
                }
                Square {
                    player: true,
                    goal,
                    ..floor
                }
            }
        };
        map[pos] = new;
    }
}

pub enum Edit {
    Paint(Brush, Pos),
    /// All that is drawn from here until the next edit of another kind is undone together.
    BeginStroke,
    Draw {
        brush: Brush,
        from: Pos,
        to: Pos,
    },
    Resize {
        width: usize,
        height: usize,
    },
    /// The draft gives way to another. Undo leads back to it, even in a later run.
    Open(Box<Draft>),
    NewLevel,
    Undo,
    Redo,
}

/// Every change to a draft is stored at once, in a file that no other window writes.
pub struct LevelEditor {
    drafts: Drafts,
    file: Found<StoredDrafts>,
    /// The map of the draft on show.
    map: Map,
}

impl LevelEditor {
    /// Opens the last draft.
    pub fn open(store: &Store) -> Self {
        let file = store.find_own::<StoredDrafts>();
        let drafts = Drafts::new(file.value.clone());
        Self {
            map: drafts.current().map(),
            drafts,
            file,
        }
    }

    /// About stored drafts that could not be read.
    pub fn warnings(&self) -> &[String] {
        &self.file.warnings
    }

    pub fn draft(&self) -> &Draft {
        self.drafts.current()
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The map, if it can be played.
    pub fn level(&self) -> Result<Arc<Level>, LevelError> {
        Level::new(self.map.clone()).map(Arc::new)
    }

    pub fn to_text(&self) -> String {
        map_to_rows(&self.map).join("\n") + "\n"
    }

    pub fn can_undo(&self) -> bool {
        self.drafts.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.drafts.can_redo()
    }

    /// Returns whether it had any effect on the draft.
    pub fn apply(&mut self, edit: Edit, store: &Store) -> bool {
        let has_effect = self.change_drafts(edit);
        if has_effect {
            self.map = self.draft().map();
            self.store_drafts(store);
        }
        has_effect
    }

    /// For the title and the other texts, where typing makes no steps to undo.
    pub fn edit_details(&mut self, store: &Store, change: impl FnOnce(&mut Draft)) {
        let mut changed = self.draft().clone();
        change(&mut changed);
        if changed != *self.draft() {
            self.drafts.amend(changed);
            self.store_drafts(store);
        }
    }

    /// Puts the level in its pack, with a `solution` that wins it. Returns what to tell the player.
    pub fn save(
        &mut self,
        how: SaveAs,
        solution: Option<Vec<Direction>>,
        workspace: &Workspace,
        store: &Store,
    ) -> anyhow::Result<String> {
        let mut draft = self.draft().clone();
        let saved = saving::save(&mut draft, solution, how, workspace)?;
        self.drafts.amend(draft);
        self.store_drafts(store);
        let number = saved.number;
        let path = saved.path.display();
        Ok(if saved.has_replaced {
            format!("Saved over level {number} of {path}")
        } else {
            format!("Saved as level {number} of {path}")
        })
    }

    fn store_drafts(&mut self, store: &Store) {
        self.file.value = self.drafts.to_stored();
        store.put(&self.file);
    }

    /// Returns whether the draft on show has changed.
    fn change_drafts(&mut self, edit: Edit) -> bool {
        match edit {
            Edit::Undo => self.drafts.undo(),
            Edit::Redo => self.drafts.redo(),
            Edit::BeginStroke => {
                self.drafts.begin_step();
                false
            }
            Edit::Draw { brush, from, to } => self.put_map(&self.with_line(brush, from, to)),
            Edit::Paint(brush, pos) => self.step_to(&self.with_line(brush, pos, pos)),
            Edit::Resize { width, height } => self.step_to(&stretched(&self.map, width, height)),
            Edit::Open(other) => {
                self.drafts.add(*other);
                true
            }
            Edit::NewLevel => {
                self.drafts.add(self.draft().cleared());
                true
            }
        }
    }

    fn with_line(&self, brush: Brush, from: Pos, to: Pos) -> Map {
        let mut map = self.map.clone();
        for pos in line(from, to) {
            brush.paint(&mut map, pos);
        }
        map
    }

    /// [`Self::put_map`], as a step to undo.
    fn step_to(&mut self, map: &Map) -> bool {
        if *map != self.map {
            self.drafts.begin_step();
        }
        self.put_map(map)
    }

    /// False if the draft already has that map.
    fn put_map(&mut self, map: &Map) -> bool {
        if *map == self.map {
            return false;
        }
        let mut draft = self.draft().clone();
        draft.set_map(map);
        self.drafts.amend(draft);
        true
    }
}

/// The squares of a straight line, with both its ends.
fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let dx = to.x - from.x;
    let dy = to.y - from.y;
    let steps = dx.abs().max(dy.abs()).max(1);
    (0..=steps).map(move |step| {
        let share_of = |distance: i32| ((distance * step) as f32 / steps as f32).round() as i32;
        Pos::new(from.x + share_of(dx), from.y + share_of(dy))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sokoban::level::map_from_rows;

    fn editor_after(edits: impl IntoIterator<Item = Edit>) -> LevelEditor {
        let store = Store::open(None, || {});
        let mut editor = LevelEditor::open(&store);
        let mut draft = Draft::default();
        draft.set_map(&map_from_rows(&["######", "#    #", "######"], &Symbols::NONE).unwrap());
        editor.apply(Edit::Open(Box::new(draft)), &store);
        for edit in edits {
            editor.apply(edit, &store);
        }
        editor
    }

    fn middle_row(editor: &LevelEditor) -> String {
        map_to_rows(editor.map()).remove(1)
    }

    fn at(x: i32) -> Pos {
        Pos::new(x, 1)
    }

    #[test]
    fn goals_stay_under_what_is_painted_and_there_is_one_player() {
        let editor = editor_after([
            Edit::Paint(Brush::Goal, at(1)),
            Edit::Paint(Brush::Player, at(1)),
            Edit::Paint(Brush::Box, at(2)),
            Edit::Paint(Brush::Goal, at(2)),
            Edit::Paint(Brush::Player, at(3)),
        ]);
        assert_eq!(middle_row(&editor), "#.*@ #");
    }

    #[test]
    fn a_stroke_fills_the_squares_that_it_skips_and_is_undone_whole() {
        let draw = |from, to| Edit::Draw {
            brush: Brush::Box,
            from: at(from),
            to: at(to),
        };
        let stroke = || [Edit::BeginStroke, draw(1, 1), draw(1, 4)].into_iter();
        assert_eq!(middle_row(&editor_after(stroke())), "#$$$$#");
        let undone = editor_after(stroke().chain([Edit::Undo]));
        assert_eq!(middle_row(&undone), "#    #");
        let redone = editor_after(stroke().chain([Edit::Undo, Edit::Redo]));
        assert_eq!(middle_row(&redone), "#$$$$#");
    }
}
