//! The browser of Sokoban packs and levels.

use super::page;
use crate::app::packs::PackSource;
use crate::app::saved::is_solved;
use crate::catalog::GameKind;
use crate::games::sokoban::generate::Difficulty;
use crate::games::sokoban::pack::{Entry, Pack};
use crate::ui::context::{Context, Page, Request, Screen};
use crate::ui::format::sentence;
use crate::ui::geometry::{Cells, Rect};
use crate::ui::paint::sprites::Symbol;
use crate::ui::play::{Place, sokoban_map};
use crate::ui::widgets::{Button, GAP, ROW, Style, Ui};

const CARD: f32 = 116.0;

pub struct Levels {
    sources: Vec<PackSource>,
    shown: usize,
    pack: Result<Pack, String>,
    /// For each level.
    solved: Vec<bool>,
    /// The level that the details are about.
    current: usize,
    /// Whether the list has yet to be scrolled to `current`.
    is_fresh: bool,
}

/// A level's number, and its title if that says more.
fn caption(entry: &Entry, at: usize) -> String {
    let title = if entry.title.parse() == Ok(at + 1) {
        ""
    } else {
        &entry.title
    };
    format!("{}  {title}", at + 1).trim().to_owned()
}

impl Levels {
    pub fn new(place: Option<&Place>, cx: &Context) -> Self {
        let (mut sources, own) = (
            PackSource::all(&cx.workspace),
            place.and_then(|place| place.source.clone()),
        );
        sources.extend(own.clone().filter(|own| !sources.contains(own)));
        let shown = sources
            .iter()
            .position(|source| Some(source) == own.as_ref())
            .unwrap_or(0);
        let mut levels = Self {
            sources,
            shown,
            pack: Ok(Pack::default()),
            solved: Vec::new(),
            current: 0,
            is_fresh: true,
        };
        levels.load(cx);
        levels.current = place
            .filter(|_| own.is_some())
            .map_or(0, |place| place.number.saturating_sub(1));
        levels
    }

    fn load(&mut self, cx: &Context) {
        self.pack = self
            .sources
            .get(self.shown)
            .map_or(Ok(Pack::default()), |source| {
                source.read(Some(&cx.workspace))
            });
        let mods = cx.workspace.scripts(GameKind::Sokoban).unwrap_or_default();
        let solved = |pack: &Pack| {
            (1..=pack.entries.len())
                .map(|number| is_solved(&cx.store, &cx.workspace, &mods, pack, number))
                .collect()
        };
        (self.solved, self.current, self.is_fresh) =
            (self.pack.as_ref().map(solved).unwrap_or_default(), 0, true);
    }

    fn show_card(&self, ui: &mut Ui, entry: &Entry, at: usize, rect: Rect) {
        let mut inner = rect.inset(7.0, 6.0);
        ui.label(
            &caption(entry, at),
            inner.take_bottom(18.0, 3.0),
            Style::bold(12.0, ui.theme.text).centered(),
        );
        match &entry.level {
            Ok(level) if ui.is_visible(rect) => {
                let cells = Cells::fit(inner, (level.width(), level.height()), 0.0, ui.pixel());
                ui.clipped(inner, |ui| {
                    sokoban_map::still(ui, &cells, level.map(), |pos| level.is_inside(pos))
                });
            }
            Ok(_) => {}
            Err(_) => ui.label(
                "broken",
                inner,
                Style::bold(15.0, ui.theme.danger).centered(),
            ),
        }
        if self.solved[at] {
            let (disc, color) = (
                Rect::new(rect.right() - 27.0, rect.y + 3.0, 24.0, 24.0),
                ui.theme.box_on_goal,
            );
            ui.fill(disc, 12.0, color);
            ui.symbol(Symbol::Tick, disc.scaled(0.66), ui.theme.text_on(color));
        }
    }

    fn show_details(&self, ui: &mut Ui, pack: &Pack, mut rows: Rect) {
        let Some(entry) = pack.entries.get(self.current) else {
            return;
        };
        let author = Some(pack.author_of(entry))
            .filter(|author| !author.is_empty())
            .map(|author| format!("by {author}"));
        let facts = [
            Some(caption(entry, self.current)),
            author,
            Some(entry.difficulty.clone()),
        ];
        let facts: Vec<String> = facts
            .into_iter()
            .flatten()
            .filter(|fact| !fact.is_empty())
            .collect();
        ui.label(
            &facts.join(" · "),
            rows.take_top(22.0, 0.0),
            Style::bold(15.0, ui.theme.text),
        );
        let texts = [
            entry.level.as_ref().err().map_or("", String::as_str),
            &entry.hint,
            &entry.description,
            &pack.description,
        ];
        let color = if entry.level.is_ok() {
            ui.theme.muted_text
        } else {
            ui.theme.danger
        };
        ui.paragraph(
            &sentence(texts.iter().find(|text| !text.is_empty()).unwrap_or(&"")),
            &mut rows,
            Style::new(14.0, color),
            2,
        );
    }
}

impl Screen for Levels {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut view = page(ui, cx, "Levels");
        let named = self
            .pack
            .as_ref()
            .ok()
            .map(|pack| pack.title.clone())
            .filter(|title| !title.is_empty());
        let name = named
            .or(self.sources.get(self.shown).map(PackSource::name))
            .unwrap_or_default();
        let solved = self.solved.iter().filter(|&&is_solved| is_solved).count();
        let label = format!("{name} · {solved}/{} solved", self.solved.len());
        if let Some(by) = ui.stepper("Pack", "", &label, view.take_top(ROW, GAP + 4.0)) {
            self.shown =
                (self.shown as i32 + by).rem_euclid(self.sources.len().max(1) as i32) as usize;
            self.load(cx);
        }
        let (mut footer, details) = (
            view.take_bottom(ROW, GAP),
            view.take_bottom(60.0, GAP + 4.0),
        );
        let across = ((view.w + GAP) / (CARD + GAP)).max(1.0) as usize;
        if std::mem::take(&mut self.is_fresh) {
            ui.scroll_to(
                "levels",
                (self.current / across).saturating_sub(1) as f32 * (CARD + GAP),
            );
            ui.focus_first(&format!("level {}", self.current + 1));
        }
        let mut current = self.current;
        match &self.pack {
            Err(why) => ui.note(&sentence(why), &mut view, ui.theme.danger),
            Ok(pack) => {
                ui.scroll("levels", view, |ui, rows| {
                    for (line, entries) in pack.entries.chunks(across).enumerate() {
                        let row = rows.take_top(CARD, GAP);
                        let cards = entries
                            .iter()
                            .zip(line * across..)
                            .zip(row.columns(across, GAP));
                        for ((entry, at), rect) in
                            cards.take(if ui.is_near(row) { across } else { 0 })
                        {
                            let response = ui.card(&format!("level {}", at + 1), rect);
                            self.show_card(ui, entry, at, rect);
                            current = if response.hovered
                                || response.focused && ui.pointer.at.is_none()
                            {
                                at
                            } else {
                                current
                            };
                            if response.clicked && entry.level.is_ok() {
                                cx.ask(Request::PlayLevel(
                                    self.sources[self.shown].clone(),
                                    Some(at + 1),
                                ));
                            }
                        }
                    }
                    ui.note(
                        "To add a pack, drop its file on this window.",
                        rows,
                        ui.theme.muted_text,
                    );
                });
                self.current = current;
                self.show_details(ui, pack, details);
            }
        }
        let editor = footer.take_right(90.0, 2.0 * GAP);
        ui.label(
            "New puzzle",
            footer.take_left(96.0, 0.0),
            Style::bold(15.0, ui.theme.text),
        );
        let names = Difficulty::ALL.map(|difficulty| sentence(difficulty.name()));
        let buttons: Vec<_> = names
            .iter()
            .map(|name| Button::new(name))
            .zip(Difficulty::ALL)
            .collect();
        cx.requests
            .extend(ui.buttons(&buttons, footer).map(Request::NewPuzzle));
        cx.requests.extend(
            ui.button(Button::new("Editor"), editor)
                .then_some(Request::Open(Page::Editor)),
        );
    }
}
