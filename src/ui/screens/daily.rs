//! The daily game: today's, the streak, and the calendar of the days before.

use super::calendar::Calendar;
use super::page::{page, wide_page};
use crate::app::contests::daily::{Day, Diary};
use crate::app::contests::{Challenge, Contest};
use crate::app::medal::Medal;
use crate::platform::time;
use crate::ui::context::{Context, Request, Screen};
use crate::ui::format::{day_name, grouped};
use crate::ui::game_ui::FindUi;
use crate::ui::geometry::Rect;
use crate::ui::paint::Symbol;
use crate::ui::sharing::{contest_result, result_in_words};
use crate::ui::thumbnail::{Sitting, Thumbnails, at_once};
use crate::ui::widgets::{Button, GAP, ROW, TextStyle, Ui};
use crate::ui::words::Phrases;

const PLAY: &str = "Play";
/// A window as wide as this has the calendar at the side.
const WIDE: f32 = 860.0;

pub struct Daily {
    find_ui: FindUi,
    diary: Diary,
    calendar: Calendar,
    pictures: Thumbnails,
}

/// The picture of a challenge's rules.
pub(super) fn sitting_for(challenge: &Challenge, find_ui: FindUi, cx: &Context) -> Sitting {
    match challenge.deal(cx.workspace()) {
        Ok(deal) => find_ui(deal.game).thumbnail(deal.workspace, cx),
        Err(why) => at_once(move |_| Err(why.to_string())),
    }
}

/// A flame and a number, on the right of `room`. Nothing without a streak.
pub(super) fn show_streak(ui: &mut Ui, days: usize, mut room: Rect) {
    if days == 0 {
        return;
    }
    let style =
        TextStyle::bold(room.h * 0.8, ui.theme.accent.readable_on(ui.panel_ground())).right();
    let number = days.to_string();
    let width = ui.text_width(&number, style) + 1.0;
    ui.label(&number, room.take_right(width, 2.0), style);
    ui.symbol(Symbol::Flame, room.take_right(room.h, 0.0), ui.theme.accent);
}

impl Daily {
    pub fn new(find_ui: FindUi, cx: &Context) -> Self {
        Self {
            find_ui,
            diary: Diary::read(cx.library()),
            calendar: Calendar::new(time::today()),
            pictures: Thumbnails::default(),
        }
    }

    fn day(&self) -> Option<&Day> {
        self.diary.0.get(&self.calendar.chosen)
    }

    fn play(&self, cx: &mut Context) {
        cx.ask(Request::PlayContest(Box::new(Contest::daily(
            self.calendar.chosen,
        ))));
    }

    fn show_game(&mut self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
        let date = self.calendar.chosen;
        let contest = Contest::daily(date);
        let challenge = &contest.challenge;
        let phrases = Phrases::of_challenge(challenge);
        let panel = rows.take_top(168.0, GAP);
        ui.fill(panel, ui.corner(7.0), ui.theme.panel);
        let mut inner = panel.inset(9.0, 9.0);
        let index = date.year().unsigned_abs() as usize * 366 + date.day_of_year() as usize;
        self.pictures.draw(
            ui,
            cx,
            index,
            inner.take_left(inner.h.min(inner.w * 0.34), 14.0),
            |cx| sitting_for(challenge, self.find_ui, cx),
        );
        let ink = ui.text_on_panel();
        let muted = TextStyle::new(14.0, ui.muted_on_panel()).shrinking(0.8);
        ui.label(&day_name(date), inner.take_top(20.0, 0.0), muted);
        ui.label(
            &phrases.say(&challenge.mix.name),
            inner.take_top(34.0, 0.0),
            TextStyle::bold(27.0, ink).shrinking(0.6),
        );
        let best = self.day().and_then(|day| day.best.as_ref());
        let result = match best {
            Some(best) => tr!("daily-best", result = result_in_words(best)),
            None if date == self.calendar.today => tr!("everyone-gets-same-game").into(),
            None => tr!("late-game-earns-medal").into(),
        };
        ui.label(
            &result,
            inner.take_bottom(22.0, 2.0),
            TextStyle::bold(14.0, ink).shrinking(0.7),
        );
        for (medal, mut rect) in Medal::ALL
            .into_iter()
            .zip(inner.take_bottom(26.0, 2.0).columns(3, 2.0))
        {
            ui.medal(medal, rect.take_left(24.0, 5.0));
            ui.label(
                &grouped(challenge.mark(medal)),
                rect,
                TextStyle::new(15.0, ink).shrinking(0.7),
            );
        }
        ui.fitted(&phrases.say(&challenge.mix.description), inner, muted);
        self.show_buttons(ui, cx, &contest, rows.take_top(ROW + 4.0, 2.0 * GAP));
    }

    fn show_buttons(&self, ui: &mut Ui, cx: &mut Context, contest: &Contest, mut row: Rect) {
        let best = self.day().and_then(|day| day.best.as_ref());
        let label = match self.day() {
            None => tr!("play"),
            Some(day) if day.is_open => tr!("continue"),
            Some(_) => tr!("try-again"),
        };
        if ui.button(
            Button::new(label).named(PLAY).icon(Symbol::Play).lit(true),
            row.take_left(row.w * 0.55, GAP),
        ) {
            self.play(cx);
        }
        if ui.button(
            Button::tool(tr!("copy-result"), Symbol::Copy).enabled(best.is_some()),
            row,
        ) && let Some((day, best)) = self.day().zip(best)
        {
            let is_today = self.calendar.chosen == self.calendar.today;
            let streak = if is_today {
                self.diary.streak(self.calendar.today)
            } else {
                0
            };
            ui.clipboard
                .set(&contest_result(contest, best, day.tries, streak));
            cx.say(tr!("result-copied"));
        }
    }

    fn show_record(&self, ui: &mut Ui, rows: &mut Rect) {
        let days = |count: usize| tr!("count-days", count = count);
        let done = self.diary.0.values().filter(|day| day.is_done).count();
        let figures = [
            (tr!("streak"), days(self.diary.streak(self.calendar.today))),
            (tr!("longest"), days(self.diary.longest_streak())),
            (tr!("played"), days(done)),
        ];
        for ((label, value), rect) in figures
            .iter()
            .zip(rows.take_top(50.0, 2.0 * GAP).columns(3, GAP))
        {
            ui.counter(label, value, rect);
        }
    }

    fn show_calendar(&mut self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
        if self.calendar.show(ui, &self.diary, rows) {
            self.play(cx);
        }
    }
}

impl Screen for Daily {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_wide = ui.area.w >= WIDE;
        let view = if is_wide {
            wide_page(ui, cx, tr!("daily"))
        } else {
            page(ui, cx, tr!("daily"))
        };
        ui.focus_first(PLAY);
        ui.scroll("daily", view, |ui, rows| {
            let mut beside = is_wide.then(|| rows.take_right(rows.w * 0.46, 3.0 * GAP));
            self.show_game(ui, cx, rows);
            self.show_record(ui, rows);
            self.show_calendar(ui, cx, beside.as_mut().unwrap_or(rows));
            if let Some(beside) = beside {
                rows.y = rows.y.max(beside.y);
            }
        });
    }
}
