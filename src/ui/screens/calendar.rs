//! A month of daily games, in which one day is chosen.

use jiff::ToSpan;

use crate::app::contests::daily::Diary;
use crate::platform::time::Date;
use crate::ui::format::month_name;
use crate::ui::geometry::Rect;
use crate::ui::widgets::{GAP, ROW, TextStyle, Ui};

const DAY_HEIGHT: f32 = 42.0;
const SPACING: f32 = 4.0;

pub struct Calendar {
    pub today: Date,
    pub chosen: Date,
    /// Its first day.
    month: Date,
}

impl Calendar {
    pub fn new(today: Date) -> Self {
        Self {
            today,
            chosen: today,
            month: today.first_of_month(),
        }
    }

    /// Returns whether the day that was already chosen has been chosen again.
    pub fn show(&mut self, ui: &mut Ui, diary: &Diary, rows: &mut Rect) -> bool {
        let name = month_name(self.month);
        if let Some(by) = ui.stepper("Month", "", &name, rows.take_top(ROW - 6.0, GAP / 2.0)) {
            self.month = self
                .month
                .saturating_add(by.months())
                .min(self.today.first_of_month());
        }
        for (weekday, rect) in (1..=7).zip(rows.take_top(20.0, 2.0).columns(7, SPACING)) {
            ui.label(
                &tr!("weekday-short", number = weekday),
                rect,
                TextStyle::bold(12.0, ui.theme.muted_text).centered(),
            );
        }
        let before = self.month.weekday().to_monday_zero_offset() as usize;
        let days = self.month.days_in_month() as usize;
        let places = rows.take_grid((before + days).next_multiple_of(7), 7, DAY_HEIGHT, SPACING);
        let mut is_confirmed = false;
        for (date, &rect) in self
            .month
            .series(1.day())
            .zip(&places[before..before + days])
        {
            if self.show_day(ui, date, diary, rect) {
                is_confirmed = date == self.chosen;
                self.chosen = date;
            }
        }
        is_confirmed
    }

    /// Returns whether it was clicked.
    fn show_day(&self, ui: &mut Ui, date: Date, diary: &Diary, rect: Rect) -> bool {
        let number = date.day().to_string();
        if date > self.today {
            ui.label(
                &number,
                rect,
                TextStyle::new(15.0, ui.theme.muted_text).centered(),
            );
            return false;
        }
        let clicked = ui.card(&format!("day {number}"), rect).clicked;
        let day = diary.0.get(&date).filter(|day| day.is_done);
        let mut inner = rect.inset(5.0, 0.0);
        if let Some(day) = day {
            // The days of a streak are joined by a line.
            if day.is_on_time {
                ui.fill(
                    Rect::new(
                        rect.x - SPACING / 2.0,
                        rect.bottom() - 4.0,
                        rect.w + SPACING,
                        4.0,
                    ),
                    0.0,
                    ui.theme.accent,
                );
            }
            ui.attainment(day.medal, true, inner.take_right(26.0, 0.0));
        }
        if date == self.chosen {
            ui.outline(rect, ui.corner(7.0), 2.0, ui.theme.text);
        }
        let ink = ui.text_on_panel();
        let style = if date == self.today {
            TextStyle::bold(18.0, ink)
        } else {
            TextStyle::new(15.0, ink)
        };
        ui.label(&number, inner, style.centered().shrinking(0.7));
        clicked
    }
}
