//! When each phase of a step slides and pops.

use std::collections::BTreeSet;
use std::ops::Range;
use std::time::Duration;

use crate::config::Animation;
use crate::games::tiles::{Event, Phase};
use crate::ui::stage::{Landings, Tempo, beat_length, beat_pace};

/// Undo plays this much faster, because its slide comes last.
const REWIND: f32 = 1.7;
/// A beat with very many slides is sped up to end within this many, and so is all of an undo.
const MOST_SLIDES: f32 = 8.0;
/// The share of their usual time that pops get before another slide, and before another beat.
const POP_BEFORE_SLIDE: f32 = 0.5;
const POP_BEFORE_BEAT: f32 = 0.6;

/// Its moments are in milliseconds, and count forwards even for an undo.
#[derive(Default)]
pub struct Schedule {
    /// One for each phase.
    pub spans: Vec<Span>,
    pub end: f32,
    /// How long it takes on the screen.
    pub duration: Duration,
    pub landings: Landings,
}

pub struct Span {
    /// It is empty if nothing slides. The pops start at its end.
    pub slide: Range<f32>,
    pop_end: f32,
}

impl Span {
    /// From 0 to 1.
    pub fn popped_by(&self, moment: f32) -> f32 {
        if moment >= self.pop_end {
            return 1.0;
        }
        (moment - self.slide.end) / (self.pop_end - self.slide.end)
    }
}

impl Schedule {
    pub fn of(phases: &[Phase], tempo: &Tempo) -> Self {
        let timing = tempo.timing;
        let mut beats: BTreeSet<usize> = phases.iter().map(|phase| phase.beat).collect();
        beats.extend(&tempo.cued_beats);
        let mut schedule = Self::default();
        let mut start = 0.0;
        for (shown, beat) in beats.into_iter().enumerate() {
            let own: Vec<&Phase> = phases.iter().filter(|it| it.beat == beat).collect();
            let pace = beat_pace(shown);
            let spans = spans_of_beat(&own, start, timing, pace);
            let landing = spans.first().map_or(start, |span| span.slide.end);
            schedule.landings.insert(beat, duration_of(landing));

            let last_landing = spans.last().map_or(start, |span| span.slide.end);
            let least_length = beat_length(shown, timing).as_secs_f32() * 1000.0;
            let pops = own.last().is_some_and(|phase| has_pops(phase));
            let linger = if pops {
                timing.pop_ms * POP_BEFORE_BEAT * pace
            } else {
                0.0
            };
            start = (start + least_length).max(last_landing + linger);
            schedule.spans.extend(spans);
        }
        schedule.end_pops_in_time();
        schedule.end = schedule.spans.last().map_or(0.0, |span| span.pop_end);
        schedule.duration = duration_of(schedule.end);
        schedule
    }

    pub fn for_undo(phases: &[Phase], tempo: &Tempo) -> Self {
        let mut schedule = Self::of(phases, tempo);
        schedule.duration = duration_of(schedule.end.min(longest(tempo.timing)) / REWIND);
        schedule
    }

    /// Pops are hurried, so that they are over when the next thing happens.
    fn end_pops_in_time(&mut self) {
        let mut next_start = f32::INFINITY;
        let mut later: Option<Range<f32>> = None;
        for span in self.spans.iter_mut().rev() {
            if let Some(later) = later.filter(|later| later.end > span.slide.end) {
                next_start = later.start;
            }
            span.pop_end = span.pop_end.min(next_start);
            later = Some(span.slide.clone());
        }
    }
}

fn spans_of_beat(phases: &[&Phase], start: f32, timing: Animation, pace: f32) -> Vec<Span> {
    let mut slides: Vec<Range<f32>> = Vec::new();
    for phase in phases {
        let has_slide = phase.events.iter().any(is_slide);
        let begin = match slides.last() {
            Some(last) if has_slide => last.end + timing.pop_ms * POP_BEFORE_SLIDE,
            Some(last) => last.end,
            None => 0.0,
        };
        let length = if has_slide { timing.slide_ms } else { 0.0 };
        slides.push(begin..begin + length);
    }
    let unhurried = slides.last().map_or(0.0, |last| last.end) + timing.pop_ms;
    let pace = pace / (unhurried / longest(timing)).max(1.0);
    let moment = |unhurried: f32| start + unhurried * pace;
    let span = |slide: Range<f32>| Span {
        slide: moment(slide.start)..moment(slide.end),
        pop_end: moment(slide.end + timing.pop_ms),
    };
    slides.into_iter().map(span).collect()
}

fn is_slide(event: &Event) -> bool {
    matches!(event, Event::Slid { .. })
}

fn has_pops(phase: &Phase) -> bool {
    !phase.events.iter().all(is_slide)
}

fn longest(timing: Animation) -> f32 {
    MOST_SLIDES * (timing.slide_ms + timing.pop_ms).max(1.0)
}

fn duration_of(millis: f32) -> Duration {
    Duration::from_secs_f32(millis / 1000.0)
}
