//! The editor's map, on which the pointer and the keys paint.

use crate::app::games::sokoban::editor::{Brush, Edit};
use crate::board::Pos;
use crate::games::Symbols;
use crate::games::sokoban::level::{LevelError, Map, rooms};
use crate::ui::context::Context;
use crate::ui::games::sokoban::map;
use crate::ui::games::sokoban::preview::Preview;
use crate::ui::geometry::{CellLayout, CellShape, Figure, Rect};
use crate::ui::input::{Input, InputEvent, Nav};
use crate::ui::widgets::{Button, GAP, Typing, Ui};

/// Its name as a widget.
pub const CANVAS: &str = "Canvas";
/// A map whose squares would be smaller scrolls instead.
const SMALLEST_SQUARE: f32 = 9.0;
const SYMBOL_SIDE: f32 = 38.0;
/// The keys 1 to 5 choose them too.
fn brushes() -> [(&'static str, Brush); 5] {
    [
        (tr!("brush-wall"), Brush::Wall),
        (tr!("brush-floor"), Brush::Floor),
        (tr!("brush-goal"), Brush::Goal),
        (tr!("brush-box"), Brush::Box),
        (tr!("brush-player"), Brush::Player),
    ]
}

pub struct Canvas {
    brush: Brush,
    cursor: Pos,
    /// The last square that the press in progress painted.
    stroke_end: Option<Pos>,
    /// Those that mods add.
    symbols: Symbols,
    preview: Preview,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            brush: Brush::Wall,
            cursor: Pos::new(1, 1),
            stroke_end: None,
            symbols: Symbols::NONE,
            preview: Preview::default(),
        }
    }
}

impl Canvas {
    pub fn use_mods(&mut self, symbols: Symbols, preview: Preview) {
        self.symbols = symbols;
        self.preview = preview;
    }

    pub fn keep_cursor_on(&mut self, map: &Map) {
        self.cursor.x = self.cursor.x.min(map.width() as i32 - 1);
        self.cursor.y = self.cursor.y.min(map.height() as i32 - 1);
    }

    pub fn show_brushes(&mut self, ui: &mut Ui, row: Rect) {
        let buttons =
            brushes().map(|(label, brush)| (Button::new(label).lit(self.brush == brush), brush));
        if let Some(brush) = ui
            .buttons(&buttons, row)
            .or_else(|| ui.take(numbered_brush))
        {
            self.brush = brush;
        }
    }

    /// A button for each of the mods' symbols, as far as one row has room.
    pub fn show_symbols(&mut self, ui: &mut Ui, cx: &mut Context, room: &mut Rect) {
        if self.symbols.is_empty() {
            return;
        }
        let row = room.take_top(SYMBOL_SIDE, GAP);
        let count = self
            .symbols
            .iter()
            .count()
            .min((row.w / (SYMBOL_SIDE + GAP)) as usize)
            .max(1);
        for (symbol, rect) in self.symbols.iter().zip(row.columns(count, GAP)) {
            let brush = Brush::Mark(symbol);
            let name = format!("Symbol {symbol}");
            if ui.button(Button::new("").named(&name).lit(self.brush == brush), rect) {
                self.brush = brush;
            }
            let figure = Figure::within(CellShape::Square, rect.inset(4.0, 4.0));
            ui.fill_figure(figure, ui.theme.floor);
            self.preview
                .draw_square(ui, cx, figure, Pos::default(), Some(symbol));
        }
    }

    /// Returns what the player has painted.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        area: Rect,
        map: &Map,
        fault: Option<&LevelError>,
    ) -> Vec<Edit> {
        let size = (map.width(), map.height());
        let center = (self.cursor.x as f32, self.cursor.y as f32);
        let cells = map::camera(area, size, SMALLEST_SQUARE, center, ui.pixel());
        let mut edits = self.follow_pointer(ui, &cells);

        let response = ui.interact(
            CANVAS,
            Rect {
                x: area.x,
                w: area.w,
                ..cells.frame
            },
        );
        ui.typing = Typing::Symbols;
        if let Some(brush) = ui.take(|event| typed_brush(event, &self.symbols)) {
            edits.push(Edit::Paint(brush, self.cursor));
        } else if response.clicked && ui.pointer.pressed_at.is_none() {
            edits.push(Edit::Paint(self.brush, self.cursor));
        }
        if response.focused {
            self.follow_arrows(ui, &cells);
        }

        let hovered = ui.pointer.at.and_then(|at| cells.at(at));
        let marked = hovered.or(response.focused.then_some(self.cursor));
        ui.clipped(cells.frame, |ui| {
            self.draw_map(ui, cx, &cells, map, fault);
            if let Some(pos) = marked {
                ui.outline(cells.rect(pos), 3.0, 2.5, ui.theme.accent);
            }
        });
        edits
    }

    fn draw_map(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        cells: &CellLayout,
        map: &Map,
        fault: Option<&LevelError>,
    ) {
        for pos in cells.visible() {
            ui.fill(cells.rect(pos).scaled(0.92), 2.0, ui.theme.panel);
        }
        if let Some(LevelError::Open(gap)) = fault {
            // Walls with a gap have no inside, and so no floor.
            self.preview.draw(ui, cx, cells, map, |_| false);
            ui.fill(cells.rect(*gap), 2.0, ui.theme.danger.faded(0.6));
            return;
        }
        let inside = rooms(map);
        self.preview.draw(ui, cx, cells, map, |pos| inside[pos]);
    }

    fn follow_pointer(&mut self, ui: &Ui, cells: &CellLayout) -> Vec<Edit> {
        let mut edits = Vec::new();
        let Some(to) = ui.held(cells.frame).and_then(|at| cells.at(at)) else {
            self.stroke_end = None;
            return edits;
        };
        if self.stroke_end.is_none() {
            edits.push(Edit::BeginStroke);
        }
        let brush = if ui.pointer.secondary {
            Brush::Floor
        } else {
            self.brush
        };
        let from = self.stroke_end.unwrap_or(to);
        edits.push(Edit::Draw { brush, from, to });
        self.stroke_end = Some(to);
        // A map that scrolls with the cursor would run away from under the pointer.
        if shows_every_square(cells) {
            self.cursor = to;
        }
        edits
    }

    fn follow_arrows(&mut self, ui: &mut Ui, cells: &CellLayout) {
        let next = ui.take(|event| match event.nav? {
            Nav::Toward(direction) => cells.step(self.cursor, direction),
            _ => None,
        });
        if let Some(pos) = next {
            self.cursor = pos;
        }
        ui.keep_arrows();
    }
}

fn typed_character(event: &InputEvent) -> Option<char> {
    match &event.input {
        Input::Text(text) => text.chars().next(),
        _ => None,
    }
}

fn numbered_brush(event: &InputEvent) -> Option<Brush> {
    // On AZERTY the key types a digit only with Shift.
    let in_top_row = ('1'..='9').find(|digit| event.is_key(&digit.to_string()));
    let digit = in_top_row.or_else(|| typed_character(event))?;
    let number = digit.to_digit(10)? as usize;
    let (_, brush) = *brushes().get(number.checked_sub(1)?)?;
    Some(brush)
}

fn typed_brush(event: &InputEvent, symbols: &Symbols) -> Option<Brush> {
    if event.is_key("Delete") {
        return Some(Brush::Floor);
    }
    Brush::from_symbol(typed_character(event)?, symbols)
}

fn shows_every_square(cells: &CellLayout) -> bool {
    let (columns, rows) = cells.count;
    let fits = |count: usize, room: f32| room >= cells.side * count as f32 - 1.0;
    fits(columns, cells.frame.w) && fits(rows, cells.frame.h)
}
