//! The challenges, with the medal that the player holds in each.

use super::cards::{Card, corner_of, take_cards};
use super::daily::sitting_for;
use super::page::wide_page;
use crate::app::contests::{Challenge, Contest, Measure};
use crate::app::medal::Medal;
use crate::store::Scores;
use crate::ui::context::{Context, Request, Screen};
use crate::ui::format::{grouped, sentence};
use crate::ui::format::{medal_name, moves};
use crate::ui::game_ui::FindUi;
use crate::ui::geometry::Rect;
use crate::ui::thumbnail::Thumbnails;
use crate::ui::widgets::{GAP, TextStyle, Ui};
use crate::ui::words::Phrases;

pub struct Challenges {
    find_ui: FindUi,
    entries: Vec<Entry>,
    /// What is wrong with those that mods have written badly.
    faults: Vec<String>,
    pictures: Thumbnails,
    /// The workspace's revision that the rest is from.
    revision: u64,
}

struct Entry {
    contest: Contest,
    medal: Option<Medal>,
    best: Option<i64>,
}

impl Entry {
    fn name(&self) -> String {
        format!("challenge {}", self.contest.challenge.id)
    }

    /// What the next medal takes.
    fn next_mark(&self) -> String {
        let challenge = &self.contest.challenge;
        let Some(medal) = Medal::after(self.medal) else {
            return String::new();
        };
        let mark = match challenge.measure {
            Measure::Score => grouped(challenge.mark(medal)),
            Measure::Moves => moves(challenge.mark(medal)),
        };
        format!("{} {mark}", sentence(medal_name(medal)))
    }
}

impl Challenges {
    pub fn new(find_ui: FindUi, cx: &Context) -> Self {
        let played = Contest::challenges_played(cx.library());
        let unplayed = Scores::default();
        let mut entries = Vec::new();
        let mut faults = Vec::new();
        for challenge in Challenge::all(&cx.workspace().catalog) {
            match challenge.map(Contest::from) {
                Ok(contest) => {
                    let key = contest.set().key;
                    let scores = played
                        .iter()
                        .find(|set| set.key == key)
                        .map_or(&unplayed, |set| &set.scores);
                    let measure = contest.challenge.measure;
                    let best = measure.best(scores).and_then(|best| measure.of(best));
                    entries.push(Entry {
                        medal: contest.challenge.best_medal(scores),
                        best,
                        contest,
                    });
                }
                Err(why) => faults.push(why.to_string()),
            }
        }
        Self {
            find_ui,
            entries,
            faults,
            pictures: Thumbnails::default(),
            revision: cx.revision(),
        }
    }

    fn show_tally(&self, ui: &mut Ui, mut row: Rect) {
        for medal in Medal::ALL {
            let held = self
                .entries
                .iter()
                .filter(|entry| entry.medal == Some(medal))
                .count();
            let mut room = row.take_right(62.0, 0.0);
            ui.medal(medal, room.take_left(26.0, 5.0));
            ui.label(
                &format!("×{held}"),
                room,
                TextStyle::bold(15.0, ui.theme.text).shrinking(0.7),
            );
        }
        let style = TextStyle::new(14.0, ui.theme.muted_text).shrinking(0.8);
        ui.fitted(tr!("medal-what-reach-before"), row, style);
    }

    fn show_card(&mut self, ui: &mut Ui, cx: &mut Context, index: usize, rect: Rect) {
        let entry = &self.entries[index];
        let challenge = &entry.contest.challenge;
        let phrases = Phrases::of_challenge(challenge);
        let card = Card {
            name: &entry.name(),
            title: &phrases.say(&challenge.mix.name),
            text: Some(&phrases.say(&challenge.mix.description)),
            fault: self.pictures.fault(index),
            standing: &entry.best.map(grouped).unwrap_or_default(),
            remark: &entry.next_mark(),
            ..Card::default()
        };
        let shown = card.show(ui, rect);
        self.pictures.draw(ui, cx, index, shown.picture, |cx| {
            sitting_for(challenge, self.find_ui, cx)
        });
        ui.attainment(entry.medal, false, corner_of(shown.picture));
        if shown.clicked {
            cx.ask(Request::PlayContest(Box::new(entry.contest.clone())));
        }
    }
}

impl Screen for Challenges {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if self.revision != cx.revision() {
            *self = Self::new(self.find_ui, cx);
        }
        let mut view = wide_page(ui, cx, tr!("challenges"));
        self.show_tally(ui, view.take_top(34.0, GAP + 4.0));
        if let Some(next) = self.entries.iter().min_by_key(|entry| entry.medal) {
            ui.focus_first(&next.name());
        }
        ui.scroll("challenges", view, |ui, rows| {
            for (index, rect) in take_cards(rows, self.entries.len(), true)
                .into_iter()
                .enumerate()
            {
                self.show_card(ui, cx, index, rect);
            }
            for fault in &self.faults {
                ui.note(fault, rows, ui.theme.danger);
            }
        });
    }
}
