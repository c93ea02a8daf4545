//! Test play of the editor's level, without mods and without saving.

use std::cell::RefCell;
use std::rc::Rc;

use crate::app::packs::level_setup;
use crate::app::saved::{RuleSet, Saved};
use crate::app::{Session, Sokoban};
use crate::board::Direction;
use crate::games::sokoban::pack::Entry;
use crate::store::Store;
use crate::ui::context::{Context, Screen};
use crate::ui::play::{Place, SokobanPlay, Table};
use crate::ui::widgets::Ui;

/// The moves that last won the level, in a test or by the solver.
pub type LastSolution = Rc<RefCell<Vec<Direction>>>;

pub struct Trial {
    play: SokobanPlay,
    solution: LastSolution,
}

impl Trial {
    pub fn new(entry: Entry, solution: LastSolution, cx: &mut Context) -> anyhow::Result<Self> {
        let place = Place::alone(entry);
        let store = Rc::new(Store::open(None, || {}));
        let setup = level_setup(&place.pack, 1).map_err(anyhow::Error::msg)?;
        let set = RuleSet::of::<Sokoban>(&cx.workspace, &setup, &[]);
        let session = Session::new(setup, Vec::new(), 1, Default::default())?;
        let saved = Saved::adopt(&store, set, session, &mut Vec::new());
        let mut play = SokobanPlay::new(Table::new(saved, store, cx), place);
        play.is_trial = true;
        Ok(Self { play, solution })
    }
}

impl Screen for Trial {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.play.show(ui, cx);
        if self.play.table.session().state().standing.won {
            self.solution.replace(self.play.moves().unwrap_or_default());
        }
    }
}
