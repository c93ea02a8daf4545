//! The points of a step. They take the place of the score's caption, and so cover no digit.

use std::time::Duration;

use crate::platform::time::Instant;
use crate::ui::format::grouped;
use crate::ui::geometry::Rect;
use crate::ui::stage::eased_out;
use crate::ui::widgets::{TextStyle, Ui};

const TIME: Duration = Duration::from_millis(800);
const HEIGHT: f32 = 24.0;

pub struct Gain {
    points: i64,
    made_at: Instant,
}

impl Gain {
    pub fn new(points: i64, made_at: Instant) -> Self {
        Self { points, made_at }
    }

    /// Returns whether there is more of it to come.
    pub fn show(&self, ui: &mut Ui, score: Rect) -> bool {
        let done = ui.progress(self.made_at, TIME);
        if ui.now < self.made_at {
            return true;
        }
        let sign = if self.points > 0 { "+" } else { "" };
        let text = format!("{sign}{}", grouped(self.points));
        let style = TextStyle::bold(16.0, ui.theme.text_on(ui.theme.accent))
            .centered()
            .shrinking(0.5);
        let width = (ui.text_width(&text, style) + 16.0).max(56.0).min(score.w);
        let rise = 3.0 * eased_out(done * 4.0);
        let pill = Rect::around((score.center().0, score.y + 10.0 - rise), width, HEIGHT);
        ui.faded((4.0 * (1.0 - done)).min(1.0), |ui| {
            ui.fill(pill, HEIGHT, ui.theme.accent);
            ui.label(&text, pill.inset(5.0, 0.0), style);
        });
        done < 1.0
    }
}
