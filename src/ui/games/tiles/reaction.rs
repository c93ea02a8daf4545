//! The sounds and sparks of a step. They grow with the tiles that it makes, and with a streak of merges.

use crate::app::Transition;
use crate::app::sounds::Effect;
use crate::board::Pos;
use crate::games::tiles::{Event, Phase, Tiles};
use crate::ui::stage::{BeatSound, Reaction, Sparks};

/// In doublings: the least tile that throws sparks by itself, and that is a moment when it is the highest so far.
const SPARKLING: u32 = 5;
const MOMENTOUS: u32 = 6;
/// In steps.
const SHORTEST_STREAK: u32 = 3;
const LONGEST_STREAK: u32 = 12;

struct Merge {
    at: Pos,
    value: i64,
}

fn doublings(value: i64) -> u32 {
    value.unsigned_abs().max(1).ilog2()
}

/// How much a merge into `value` matters, from 0 for 8 to 1 for 2048.
pub fn weight(value: i64) -> f32 {
    (doublings(value).saturating_sub(3) as f32 / 8.0).min(1.0)
}

fn merges_in(phases: &[Phase]) -> impl Iterator<Item = Merge> {
    let merge = |event: &Event| match event {
        Event::Merged { at, tile } => Some(Merge {
            at: *at,
            value: tile.value,
        }),
        _ => None,
    };
    phases
        .iter()
        .flat_map(|phase| &phase.events)
        .filter_map(merge)
}

pub fn has_merge(phases: &[Phase]) -> bool {
    merges_in(phases).next().is_some()
}

/// `streak` counts the steps in a row that have merged, this one included. The largest merge of a beat leads it.
pub fn reaction_to(change: &Transition<Tiles>, streak: u32) -> Reaction {
    let mut reaction = Reaction::default();
    let mut highest = change.before.board.top_value();
    let is_streak = streak >= SHORTEST_STREAK;
    for phases in change.events.chunk_by(|a, b| a.beat == b.beat) {
        let beat = phases[0].beat;
        let mut sound = |sound| reaction.sounds.push(BeatSound { beat, sound });
        let Some(Merge { at, value }) =
            merges_in(phases).max_by_key(|merge| merge.value.unsigned_abs())
        else {
            sound(Effect::Move);
            continue;
        };
        let size = doublings(value);
        let is_record = size >= MOMENTOUS && highest.is_some_and(|highest| value > highest);
        highest = highest.map(|highest| highest.max(value));
        sound(Effect::Merge(size));
        if is_record {
            sound(Effect::Record(size));
        } else if is_streak {
            sound(Effect::Streak(streak));
        }
        if size >= SPARKLING || is_streak {
            let heat = if is_streak && !is_record {
                0.4 * streak.min(LONGEST_STREAK) as f32 / LONGEST_STREAK as f32
            } else {
                0.0
            };
            reaction.sparks.push(Sparks {
                beat,
                at,
                value,
                strength: (weight(value) + heat).min(1.0),
                is_record,
            });
        }
    }
    reaction
}
