//! A board and its HUD, with effects and sounds that come on their beat: in play and in a replay alike.

mod beats;
mod board;
mod effects;
mod flourish;

use std::time::Duration;

pub use beats::{BeatSound, Landings, Reaction, Sparks, Tempo, beat_length, beat_pace, eased_out};
pub use board::{BoardView, Counter};
use effects::{Effects, Scenery};
use flourish::{Flourish, Flourishes};

use crate::app::sounds::Effect;
use crate::app::{Match, Playable, Transition};
use crate::config::Animation;
use crate::engine::{EffectKind, EffectTarget, HudItem, Notice, Tile, VisualEffect};
use crate::platform::time::Instant;
use crate::ui::context::Context;
use crate::ui::geometry::{CellLayout, CellShape, Figure, Rect};
use crate::ui::hud::{Hud, HudNeeds, HudRoom};
use crate::ui::looks::Looks;
use crate::ui::widgets::Ui;
use crate::ui::words::Phrases;

/// A sound that is later than this, as when a menu has covered the board, is dropped.
const LATEST_SOUND: Duration = Duration::from_millis(250);
/// A new highest tile with sparks as strong as this shakes the board.
const SHAKING_STRENGTH: f32 = 0.75;

pub struct Stage<B> {
    pub board: B,
    phrases: Phrases,
    hud: Hud,
    effects: Effects,
    flourishes: Flourishes,
    /// Sounds and effects that came without a step. They start with the next frame.
    loose_cues: Vec<Notice>,
    waiting_sounds: Vec<WaitingSound>,
    /// When the last beat lands, if the last step had several.
    finale: Option<Instant>,
}

/// What is to be drawn, and where.
pub struct Staging<'a, G: Playable> {
    pub game: &'a Match<G>,
    pub board: Rect,
    pub items: &'a [HudItem],
    pub hud: HudRoom,
    /// For floating text that belongs to no cell.
    pub floats: Rect,
}

struct WaitingSound {
    due: Instant,
    sound: AnySound,
}

enum AnySound {
    BuiltIn(Effect),
    OfMod(Notice),
}

impl AnySound {
    fn play(self, cx: &mut Context) {
        match self {
            Self::BuiltIn(effect) => cx.play(effect),
            Self::OfMod(notice) => cx.hear(vec![notice]),
        }
    }
}

impl<B: BoardView> Stage<B> {
    pub fn new(game: &Match<B::Game>) -> Self {
        let mut stage = Self {
            board: B::default(),
            phrases: Phrases::of_game(game),
            hud: Hud::default(),
            effects: Effects::default(),
            flourishes: Flourishes::default(),
            loose_cues: Vec::new(),
            waiting_sounds: Vec::new(),
            finale: None,
        };
        stage.forget_looks();
        stage
    }

    /// Those of its game's mods.
    pub fn phrases(&self) -> &Phrases {
        &self.phrases
    }

    /// Shows a step with the board's `reaction` to it, and passes on what mods have said and played in it.
    pub fn show_step(
        &mut self,
        change: Transition<B::Game>,
        reaction: Reaction,
        mut notices: Vec<Notice>,
        now: Instant,
        cx: &mut Context,
    ) {
        self.phrases.reword(&mut notices);
        let cues: Vec<Notice> = notices.extract_if(.., |it| it.is_cue()).collect();
        cx.hear(notices);
        let is_backwards = change.is_backwards;
        let landings = self.board.animate(change, &tempo_of(&cues, cx), now);
        if is_backwards {
            self.cut_short(now);
            if let Some(first) = reaction.sounds.first() {
                cx.play(first.sound);
            }
            return;
        }
        if !landings.is_empty() {
            self.cut_short(now);
        }
        self.schedule(cues, reaction, landings, now, cx);
    }

    fn schedule(
        &mut self,
        cues: Vec<Notice>,
        reaction: Reaction,
        mut landings: Landings,
        now: Instant,
        cx: &mut Context,
    ) {
        let tempo = tempo_of(&cues, cx);
        add_unseen_beats(&mut landings, &tempo);
        let moment_of = |beat: usize| now + landings.get(&beat).copied().unwrap_or_default();
        // The first beat sounds at once, as the answer to the player's key.
        let first_beat = landings.keys().next().copied().unwrap_or_default();
        let due = |beat: usize| {
            if beat > first_beat {
                moment_of(beat)
            } else {
                now
            }
        };
        for cue in cues {
            let beat = cue.beat().unwrap_or_default();
            match cue {
                Notice::Effect(effect) => self.effects.add(effect, moment_of(beat), tempo.timing),
                sound => self.play_at(due(beat), AnySound::OfMod(sound), now, cx),
            }
        }
        for sparks in reaction.sparks {
            self.throw(sparks, moment_of(sparks.beat), tempo.timing);
        }
        for BeatSound { beat, sound } in reaction.sounds {
            self.play_at(due(beat), AnySound::BuiltIn(sound), now, cx);
        }
        if landings.len() > 1 {
            self.finale = landings.keys().last().map(|&beat| moment_of(beat));
        }
    }

    fn throw(&mut self, sparks: Sparks, start: Instant, timing: Animation) {
        if !timing.has_effects() {
            return;
        }
        self.flourishes.add(Flourish::Sparks(sparks), start);
        if sparks.is_record && sparks.strength >= SHAKING_STRENGTH {
            let shake = VisualEffect {
                kind: EffectKind::Shake,
                target: EffectTarget::Board,
                color: None,
                text: None,
                beat: sparks.beat,
            };
            self.effects.add(shake, start, timing);
        }
    }

    /// For a win, once its last piece has landed.
    pub fn celebrate(&mut self, now: Instant, timing: Animation) {
        if timing.has_effects() {
            let slide = Duration::from_secs_f32(timing.slide_ms / 1000.0);
            self.flourishes
                .add(Flourish::Confetti, self.finale(now).max(now + slide));
        }
    }

    fn play_at(&mut self, due: Instant, sound: AnySound, now: Instant, cx: &mut Context) {
        if due > now {
            self.waiting_sounds.push(WaitingSound { due, sound });
        } else {
            sound.play(cx);
        }
    }

    /// Passes on what mods have said and played, apart from any step that is shown.
    pub fn hear(&mut self, mut notices: Vec<Notice>, cx: &mut Context) {
        self.phrases.reword(&mut notices);
        let is_for_later = |notice: &mut Notice| {
            matches!(notice, Notice::Effect(_)) || notice.beat().is_some_and(|beat| beat > 0)
        };
        self.loose_cues.extend(notices.extract_if(.., is_for_later));
        cx.hear(notices);
    }

    /// When the last beat of a cascade lands, or `now` if none is running.
    pub fn finale(&self, now: Instant) -> Instant {
        self.finale.map_or(now, |finale| finale.max(now))
    }

    pub fn play_at_finale(&mut self, sound: Effect, now: Instant, cx: &mut Context) {
        self.play_at(self.finale(now), AnySound::BuiltIn(sound), now, cx);
    }

    /// Drops what has not begun. What has begun fades by itself.
    fn cut_short(&mut self, now: Instant) {
        self.effects.drop_later_than(now);
        self.flourishes.drop_later_than(now);
        self.waiting_sounds.clear();
        self.finale = None;
    }

    /// Ends every animation.
    pub fn settle(&mut self) {
        self.board.settle();
        self.effects = Effects::default();
        self.flourishes = Flourishes::default();
        self.waiting_sounds.clear();
        self.finale = None;
    }

    /// Makes the mods be asked again, and their images be read again.
    pub fn forget_looks(&mut self) {
        *self.board.looks() = Looks::new(self.phrases.clone());
    }

    /// See [`Hud::reserve`].
    pub fn reserve_hud(&mut self, items: &[HudItem], is_expected: bool) -> HudNeeds {
        self.hud.reserve(items, is_expected)
    }

    /// Returns where the cells are.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Context, staging: Staging<B::Game>) -> CellLayout {
        let Staging { game, .. } = staging;
        let cues = std::mem::take(&mut self.loose_cues);
        self.schedule(cues, Reaction::default(), Landings::new(), ui.now, cx);
        self.play_due_sounds(ui, cx);

        let hud_shapes = ui.shape_mark();
        let looks = self.board.looks();
        self.hud.draw(
            ui,
            staging.items,
            &self.phrases,
            staging.hud,
            &mut |ui, tile, room| {
                draw_tile(ui, cx, looks, game, tile, room);
            },
        );
        let board_shapes = ui.shape_mark();
        let cells = self.board.draw(ui, cx, staging.board, game);
        let scenery = Scenery {
            cells: &cells,
            hud: &self.hud,
            floats: staging.floats,
            board_shapes,
            hud_shapes,
        };
        self.effects.draw(ui, &scenery);
        self.flourishes.draw(ui, &cells);
        cells
    }

    /// See [`Hud::explain`].
    pub fn explain_hud(&mut self, ui: &mut Ui, cx: &mut Context, game: &Match<B::Game>) {
        let looks = self.board.looks();
        self.hud.explain(ui, &mut |ui, tile, room| {
            draw_tile(ui, cx, looks, game, tile, room);
        });
    }

    fn play_due_sounds(&mut self, ui: &mut Ui, cx: &mut Context) {
        let now = ui.now;
        for waiting in self.waiting_sounds.extract_if(.., |it| it.due <= now) {
            if now - waiting.due <= LATEST_SOUND {
                waiting.sound.play(cx);
            }
        }
        for waiting in &self.waiting_sounds {
            ui.wake_at(waiting.due);
        }
    }

    /// A tile apart from the board, in the middle of `room`.
    pub fn draw_tile(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        game: &Match<B::Game>,
        tile: &Tile,
        room: Rect,
    ) {
        draw_tile(ui, cx, self.board.looks(), game, tile, room);
    }
}

fn draw_tile<G: Playable>(
    ui: &mut Ui,
    cx: &mut Context,
    looks: &mut Looks,
    game: &Match<G>,
    tile: &Tile,
    room: Rect,
) {
    let engine = game.engine();
    let figure = Figure::within(CellShape::of_tile(engine.game().tiling()), room);
    looks.tile(tile, engine, cx).draw(ui, figure, 1.0);
}

fn tempo_of(cues: &[Notice], cx: &Context) -> Tempo {
    Tempo {
        timing: cx.config().animation,
        cued_beats: cues.iter().filter_map(Notice::beat).collect(),
    }
}

/// Gives its turn to each beat that has sounds or effects, but nothing for the board to show.
fn add_unseen_beats(landings: &mut Landings, tempo: &Tempo) {
    for &beat in &tempo.cued_beats {
        let shown = landings.range(..beat).count();
        let landing = match landings.range(..beat).next_back() {
            Some((_, &earlier)) => earlier + beat_length(shown - 1, tempo.timing),
            None => Duration::ZERO,
        };
        landings.entry(beat).or_insert(landing);
    }
}
