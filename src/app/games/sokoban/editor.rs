//! The Sokoban level editor without its screen: edits, undo and saving.

use std::sync::Arc;

use super::draft::{Draft, resized, stretched};
use crate::board::{Direction, Pos};
use crate::config::Paths;
use crate::games::sokoban::level::{Level, LevelError, Map, Square, map_from_rows, map_to_rows};
use crate::games::sokoban::pack;
use crate::games::sokoban::replay;
use crate::store::Store;
use crate::store::versioned::Found;

const MOST_UNDOS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Wall,
    Floor,
    Goal,
    Box,
    BoxOnGoal,
    Player,
    PlayerOnGoal,
}

impl Brush {
    /// By its character in a level's text.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol {
            '#' => Self::Wall,
            '-' | '_' => Self::Floor,
            '.' => Self::Goal,
            '$' => Self::Box,
            '*' => Self::BoxOnGoal,
            '@' => Self::Player,
            '+' => Self::PlayerOnGoal,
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
            Self::Goal => Square {
                wall: false,
                goal: true,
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
    Paste(Map),
    /// The draft gives way to another. Undo leads back to it, even in a later run.
    Open(Box<Draft>),
    NewLevel,
    Undo,
    Redo,
}

/// Every change to the draft is stored at once.
pub struct LevelEditor {
    draft: Found<Draft>,
    /// The draft's map.
    map: Map,
    undo_steps: Vec<Draft>,
    redo_steps: Vec<Draft>,
}

impl LevelEditor {
    /// Opens the last draft.
    pub fn open(store: &Store) -> Self {
        let draft = store.find::<Draft>("draft.json");
        Self {
            map: draft.value.map(),
            undo_steps: draft.value.earlier(),
            redo_steps: Vec::new(),
            draft,
        }
    }

    /// About stored drafts that could not be read.
    pub fn warnings(&self) -> &[String] {
        &self.draft.warnings
    }

    pub fn draft(&self) -> &Draft {
        &self.draft.value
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
        !self.undo_steps.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_steps.is_empty()
    }

    /// Returns whether it had any effect on the draft.
    pub fn apply(&mut self, edit: Edit, store: &Store) -> bool {
        let Some(draft) = self.draft_after(edit) else {
            return false;
        };
        self.map = draft.map();
        self.draft.value = draft;
        store.put(&self.draft);
        true
    }

    /// For the title and the other texts, where typing makes no steps to undo.
    pub fn edit_details(&mut self, store: &Store, change: impl FnOnce(&mut Draft)) {
        let before = self.draft.value.clone();
        change(&mut self.draft.value);
        if self.draft.value != before {
            store.put(&self.draft);
        }
    }

    /// Adds the level to its pack, with `solution` if that still wins it. Returns what to tell the player.
    pub fn save(
        &mut self,
        solution: &[Direction],
        paths: &Paths,
        store: &Store,
    ) -> anyhow::Result<String> {
        let level = self.level()?;
        let still_wins = replay(&level, solution.iter().copied()).state.standing.won;
        let solution = still_wins.then(|| solution.to_vec());
        let (path, number) = self.draft.value.save(paths, solution)?;
        store.put(&self.draft);
        Ok(format!("Saved as level {number} of {}", path.display()))
    }

    /// Also keeps the steps to undo and redo up to date.
    fn draft_after(&mut self, edit: Edit) -> Option<Draft> {
        let changed = match edit {
            Edit::Undo => {
                let earlier = self.undo_steps.pop()?;
                self.redo_steps.push(self.draft().clone());
                return Some(earlier);
            }
            Edit::Redo => {
                let later = self.redo_steps.pop()?;
                self.undo_steps.push(self.draft().clone());
                return Some(later);
            }
            Edit::BeginStroke => {
                self.begin_undo_step();
                return None;
            }
            Edit::Draw { brush, from, to } => return self.with_line(brush, from, to),
            Edit::Paint(brush, pos) => self.with_line(brush, pos, pos)?,
            Edit::Resize { width, height } => {
                self.with_map(&stretched(&self.map, width, height))?
            }
            Edit::Paste(map) => self.with_map(&resized(&map, map.width(), map.height()))?,
            Edit::Open(other) => self.draft().replaced_by(*other),
            Edit::NewLevel => self.draft().replaced_by(self.draft().cleared()),
        };
        self.begin_undo_step();
        Some(changed)
    }

    fn begin_undo_step(&mut self) {
        let excess = self.undo_steps.len().saturating_sub(MOST_UNDOS);
        self.undo_steps.drain(..excess);
        self.undo_steps.push(self.draft().clone());
        self.redo_steps.clear();
    }

    fn with_line(&self, brush: Brush, from: Pos, to: Pos) -> Option<Draft> {
        let mut map = self.map.clone();
        for pos in line(from, to) {
            brush.paint(&mut map, pos);
        }
        self.with_map(&map)
    }

    /// `None` if the draft already has that map.
    fn with_map(&self, map: &Map) -> Option<Draft> {
        let mut draft = self.draft().clone();
        draft.set_map(map);
        (draft != self.draft.value).then_some(draft)
    }
}

/// The first level in `text`, or else its rows as they are, since the editor can mend a broken level.
pub fn map_in(text: &str) -> Option<Map> {
    let entries = pack::read(text.as_bytes()).unwrap_or_default().entries;
    let map = match entries.first().map(|entry| &entry.level) {
        Some(Ok(level)) => level.map().clone(),
        _ => map_from_rows(&Vec::from_iter(text.lines())).ok()?,
    };
    (map.width() > 0).then_some(map)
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

    fn editor_after(edits: impl IntoIterator<Item = Edit>) -> LevelEditor {
        let store = Store::open(None, || {});
        let mut editor = LevelEditor::open(&store);
        editor.apply(
            Edit::Paste(map_in("######\n#    #\n######").unwrap()),
            &store,
        );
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
