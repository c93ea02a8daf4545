//! The measures of a regular hexagon that stands on a corner.

const COS_30: f32 = 0.866_025_4;
const TAN_30: f32 = 0.577_350_26;

/// In pixels. Places are counted from its centre.
#[derive(Clone, Copy)]
pub struct Hexagon {
    pub half_width: f32,
    /// Of its corners.
    pub radius: f32,
}

impl Hexagon {
    /// How far a point is inside. It is negative outside.
    #[inline]
    pub fn depth(self, x: f32, y: f32) -> f32 {
        let x = x.abs();
        let y = y.abs();
        let toward_slope = 0.5 * x + COS_30 * y;
        let (outward, along) = if toward_slope > x {
            (toward_slope, (0.5 * y - COS_30 * x).abs())
        } else {
            (x, y)
        };
        // The rounded hexagon is all that is within `radius` of a smaller, sharp one.
        let core = self.half_width - self.radius;
        let past_edge = outward - core;
        let past_corner = along - core * TAN_30;
        if past_corner > 0.0 {
            self.radius - (past_edge * past_edge + past_corner * past_corner).sqrt()
        } else {
            self.radius - past_edge
        }
    }

    /// How far to each side row `y` is surely `depth` deep. It is negative where no part is.
    pub fn reach_at_least(self, y: f32, depth: f32) -> f32 {
        let cut_by_corner = self.radius * (1.0 / COS_30 - 1.0);
        self.reach_at_most(y, depth + cut_by_corner)
    }

    /// Further to the side than this, row `y` is nowhere `depth` deep.
    pub fn reach_at_most(self, y: f32, depth: f32) -> f32 {
        let half_width = self.half_width - depth;
        half_width.min(2.0 * (half_width - COS_30 * y.abs()))
    }
}
