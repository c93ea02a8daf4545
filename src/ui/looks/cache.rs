//! Asks the mods how things look, and remembers their answers and their images.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::cell::CellFace;
use super::face::{Face, TileFace};
use super::legend::Legend;
use crate::board::Pos;
use crate::engine::{CellView, Engine, Failure, Game, Hook, ImageFile, Kind, Look, Mods, Tile};
use crate::ui::context::Context;
use crate::ui::format::{labelled, places};
use crate::ui::messages::Trouble;
use crate::ui::paint::sprites::Image;
use crate::ui::words::Phrases;

const MOST_TILES: usize = 4096;
/// Enough for a cell before, during and after a step.
const MOST_FOR_A_CELL: usize = 4;

#[derive(Default)]
pub struct Looks {
    /// Tiles of one value and kind can still differ in their data.
    by_tile: FxHashMap<(i64, Option<Kind>), AlikeButForData>,
    tile_count: usize,
    cells: ByPlace<CellFace>,
    boxes: ByPlace<Face>,
    plain_cell: Rc<CellFace>,
    /// `None` for one that could not be read.
    images: FxHashMap<ImageFile, Option<Rc<Image>>>,
    /// These are not asked again, since they may take their whole budget each time.
    failed_hooks: Vec<Hook>,
    pub legend: Legend,
    phrases: Phrases,
}

struct Known<T, F> {
    thing: T,
    face: Rc<F>,
}

type AlikeButForData = Vec<Known<Tile, TileFace>>;

/// The newest first.
type ByPlace<F> = FxHashMap<Pos, VecDeque<Known<CellView, F>>>;

fn recall<'a, F>(faces: &'a ByPlace<F>, view: &CellView) -> Option<&'a Rc<F>> {
    let known = faces
        .get(&view.at)?
        .iter()
        .find(|known| known.thing == *view)?;
    Some(&known.face)
}

fn remember<F>(faces: &mut ByPlace<F>, view: &CellView, face: F) -> Rc<F> {
    let face = Rc::new(face);
    let recent = faces.entry(view.at).or_default();
    recent.truncate(MOST_FOR_A_CELL - 1);
    recent.push_front(Known {
        thing: view.clone(),
        face: face.clone(),
    });
    face
}

impl Looks {
    pub fn new(phrases: Phrases) -> Self {
        Self {
            phrases,
            ..Self::default()
        }
    }

    pub fn tile<G: Game>(
        &mut self,
        tile: &Tile,
        engine: &Engine<G>,
        cx: &mut Context,
    ) -> Rc<TileFace> {
        let key = (tile.value, tile.kind);
        if let Some(alike) = self.by_tile.get(&key)
            && let Some(known) = alike.iter().find(|known| known.thing == *tile)
        {
            return known.face.clone();
        }
        let look = self.ask(Hook::Look, cx, || engine.look(tile));
        let face = self.unlisted_face(look, cx);
        let picture = || TileFace::new(tile, face.clone());
        match (&face.look().about, tile.kind) {
            (Some(about), _) => self.legend.add(about, false, picture),
            (None, Some(kind)) => self.legend.add(
                &tr!(
                    "new-kind",
                    kind = self.phrases.say(&kind.name().replace(['_', '-'], " "))
                ),
                true,
                picture,
            ),
            (None, None) => {}
        }
        let face = Rc::new(TileFace::new(tile, face));
        if self.tile_count == MOST_TILES {
            self.by_tile.clear();
            self.tile_count = 0;
        }
        self.tile_count += 1;
        self.by_tile.entry(key).or_default().push(Known {
            thing: tile.clone(),
            face: face.clone(),
        });
        face
    }

    pub fn cell<G: Game>(
        &mut self,
        cell: &CellView,
        engine: &Engine<G>,
        cx: &mut Context,
    ) -> Rc<CellFace> {
        // A mod with the hook may mean a symbol to be secret, or used up.
        if !engine.defines(Hook::CellLook) {
            return match cell.symbol {
                Some(symbol) => Rc::new(CellFace::of_symbol(symbol)),
                None => self.plain_cell.clone(),
            };
        }
        if let Some(face) = recall(&self.cells, cell) {
            return face.clone();
        }
        let look = self.ask(Hook::CellLook, cx, || engine.cell_look(cell));
        let face = CellFace::new(self.face(look, cx));
        remember(&mut self.cells, cell, face)
    }

    /// For each thing that mods say about cells, a line with where those are. It asks no mod, and so knows
    /// only the cells that have been drawn.
    pub fn cells_in_words<G: Game>(&self, engine: &Engine<G>, state: &G::State) -> Vec<String> {
        let mut by_about: BTreeMap<&str, BTreeSet<Pos>> = BTreeMap::new();
        for &pos in self.cells.keys() {
            if let Some(cell) = engine.game().cell(state, pos)
                && let Some(face) = recall(&self.cells, &cell)
                && let Some(about) = face.about()
            {
                by_about.entry(about).or_default().insert(pos);
            }
        }
        let lines = by_about
            .into_iter()
            .map(|(about, cells)| labelled(&places(cells), about));
        lines.collect()
    }

    /// That of the box at a `place`.
    pub fn of_box<G: Game>(
        &mut self,
        place: &CellView,
        engine: &Engine<G>,
        cx: &mut Context,
    ) -> Rc<Face> {
        if let Some(face) = recall(&self.boxes, place) {
            return face.clone();
        }
        let look = self.ask(Hook::Look, cx, || engine.mods().box_look(place));
        let face = self.face(look, cx);
        remember(&mut self.boxes, place, face)
    }

    /// Only the image is remembered.
    pub fn face(&mut self, look: Look, cx: &mut Context) -> Face {
        let face = self.unlisted_face(look, cx);
        if let Some(about) = &face.look().about {
            self.legend
                .add(about, false, || TileFace::of_look(face.clone()));
        }
        face
    }

    fn unlisted_face(&mut self, look: Look, cx: &mut Context) -> Face {
        let image = look.image.clone().and_then(|file| {
            let known = self.images.entry(file);
            known
                .or_insert_with_key(|file| read_image(file, cx))
                .clone()
        });
        Face::new(self.phrases.look(look), image)
    }

    fn ask(
        &mut self,
        hook: Hook,
        cx: &mut Context,
        call: impl FnOnce() -> Result<Look, Failure>,
    ) -> Look {
        if self.failed_hooks.contains(&hook) {
            return Look::default();
        }
        let look = call();
        if look.is_err() {
            self.failed_hooks.push(hook);
        }
        cx.or_report(Trouble::Hook, look).unwrap_or_default()
    }
}

fn read_image(file: &ImageFile, cx: &mut Context) -> Option<Rc<Image>> {
    let ImageFile { mod_id, path } = file;
    let catalog = &cx.workspace().catalog;
    // A record outlives its mods, and then the label is all there is to show.
    catalog.get(mod_id)?;
    let decode = |bytes: Vec<u8>| Image::decode(&bytes).map_err(|why| format!("{path} {why}"));
    let image = catalog.asset(mod_id, path).and_then(decode);
    let image = image.map_err(|why| Failure::in_mod(mod_id, why));
    cx.or_report(Trouble::Hook, image).map(Rc::new)
}
