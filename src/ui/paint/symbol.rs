//! Icons, as strokes through a square of side 1.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use crate::board::Direction;
use crate::ui::geometry::Point;

/// An arc is drawn as this many straight pieces.
const ARC_PIECES: u16 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Cross,
    Tick,
    Arrow(Direction),
    /// An arrow that is turned clockwise from pointing left, by so many degrees.
    TurnedArrow(i16),
    Chevron(Direction),
    Undo,
    Redo,
    Restart,
    Bulb,
    Home,
    Grid,
    Question,
    Play,
    Stop,
    Copy,
    Paste,
    Chart,
    Sliders,
    Keyboard,
    Power,
    Pencil,
    Clock,
    Hash,
    Die,
    Flame,
    Sparkle,
    Ribbon,
}

enum Piece {
    Line(&'static [Point]),
    Solid(&'static [Point]),
    /// Its centre and radius, and the degrees clockwise from the right at which it starts and ends.
    Arc(Point, f32, [f32; 2]),
    Disc(Point, f32),
}

use Piece::{Arc, Disc, Line, Solid};

impl Symbol {
    /// An arrow along a vector on the screen.
    pub fn arrow_along((x, y): Point) -> Self {
        Self::TurnedArrow((-y).atan2(-x).to_degrees().round() as i16)
    }

    /// Those that point are drawn pointing left.
    #[rustfmt::skip]
    fn pieces(self) -> &'static [Piece] {
        match self {
            Self::Cross => &[Line(&[(0.2, 0.2), (0.8, 0.8)]), Line(&[(0.8, 0.2), (0.2, 0.8)])],
            Self::Tick => &[Line(&[(0.18, 0.54), (0.41, 0.76), (0.82, 0.27)])],
            Self::Arrow(_) | Self::TurnedArrow(_) => &[
                Line(&[(0.85, 0.5), (0.17, 0.5)]), Line(&[(0.47, 0.2), (0.17, 0.5), (0.47, 0.8)]),
            ],
            Self::Chevron(_) => &[Line(&[(0.63, 0.2), (0.33, 0.5), (0.63, 0.8)])],
            Self::Undo | Self::Redo => &[
                Line(&[(0.34, 0.16), (0.13, 0.36), (0.34, 0.56)]), Line(&[(0.13, 0.36), (0.62, 0.36)]),
                Arc((0.62, 0.6), 0.24, [-90.0, 90.0]), Line(&[(0.62, 0.84), (0.4, 0.84)]),
            ],
            Self::Restart => &[Arc((0.5, 0.53), 0.34, [15.0, 320.0]), Line(&[(0.8, 0.1), (0.8, 0.35), (0.55, 0.35)])],
            Self::Bulb => &[
                Arc((0.5, 0.37), 0.28, [125.0, 415.0]), Line(&[(0.34, 0.6), (0.38, 0.72), (0.62, 0.72), (0.66, 0.6)]),
                Line(&[(0.41, 0.9), (0.59, 0.9)]),
            ],
            Self::Home => &[Line(&[
                (0.16, 0.44), (0.5, 0.13), (0.84, 0.44), (0.84, 0.87), (0.61, 0.87), (0.61, 0.6), (0.39, 0.6),
                (0.39, 0.87), (0.16, 0.87), (0.16, 0.44),
            ])],
            Self::Grid => &[
                Solid(&[(0.12, 0.12), (0.44, 0.12), (0.44, 0.44), (0.12, 0.44)]),
                Solid(&[(0.56, 0.12), (0.88, 0.12), (0.88, 0.44), (0.56, 0.44)]),
                Solid(&[(0.12, 0.56), (0.44, 0.56), (0.44, 0.88), (0.12, 0.88)]),
                Solid(&[(0.56, 0.56), (0.88, 0.56), (0.88, 0.88), (0.56, 0.88)]),
            ],
            Self::Question => &[
                Arc((0.5, 0.33), 0.21, [185.0, 420.0]), Line(&[(0.605, 0.512), (0.5, 0.58), (0.5, 0.65)]),
                Disc((0.5, 0.86), 0.075),
            ],
            Self::Play => &[Solid(&[(0.25, 0.12), (0.87, 0.5), (0.25, 0.88)])],
            Self::Stop => &[Solid(&[(0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8)])],
            Self::Copy => &[
                Line(&[(0.36, 0.36), (0.86, 0.36), (0.86, 0.86), (0.36, 0.86), (0.36, 0.36)]),
                Line(&[(0.14, 0.62), (0.14, 0.14), (0.62, 0.14)]),
            ],
            Self::Paste => &[
                Line(&[(0.2, 0.2), (0.8, 0.2), (0.8, 0.88), (0.2, 0.88), (0.2, 0.2)]),
                Solid(&[(0.35, 0.06), (0.65, 0.06), (0.65, 0.36), (0.35, 0.36)]),
            ],
            Self::Chart => &[
                Solid(&[(0.1, 0.55), (0.3, 0.55), (0.3, 0.88), (0.1, 0.88)]),
                Solid(&[(0.4, 0.35), (0.6, 0.35), (0.6, 0.88), (0.4, 0.88)]),
                Solid(&[(0.7, 0.12), (0.9, 0.12), (0.9, 0.88), (0.7, 0.88)]),
            ],
            Self::Sliders => &[
                Line(&[(0.12, 0.3), (0.88, 0.3)]), Disc((0.35, 0.3), 0.15),
                Line(&[(0.12, 0.7), (0.88, 0.7)]), Disc((0.65, 0.7), 0.15),
            ],
            Self::Keyboard => &[
                Line(&[(0.07, 0.22), (0.93, 0.22), (0.93, 0.8), (0.07, 0.8), (0.07, 0.22)]),
                Line(&[(0.34, 0.61), (0.66, 0.61)]), Disc((0.3, 0.41), 0.06), Disc((0.5, 0.41), 0.06),
                Disc((0.7, 0.41), 0.06),
            ],
            Self::Power => &[Arc((0.5, 0.55), 0.33, [-50.0, 230.0]), Line(&[(0.5, 0.1), (0.5, 0.5)])],
            Self::Pencil => &[Line(&[(0.14, 0.86), (0.2, 0.62), (0.68, 0.14), (0.86, 0.32), (0.38, 0.8), (0.14, 0.86)])],
            Self::Clock => &[Arc((0.5, 0.5), 0.38, [0.0, 360.0]), Line(&[(0.5, 0.29), (0.5, 0.52), (0.66, 0.61)])],
            Self::Hash => &[
                Line(&[(0.41, 0.13), (0.31, 0.87)]), Line(&[(0.69, 0.13), (0.59, 0.87)]),
                Line(&[(0.16, 0.36), (0.87, 0.36)]), Line(&[(0.13, 0.64), (0.84, 0.64)]),
            ],
            Self::Die => &[
                Line(&[(0.12, 0.12), (0.88, 0.12), (0.88, 0.88), (0.12, 0.88), (0.12, 0.12)]),
                Disc((0.33, 0.33), 0.07), Disc((0.5, 0.5), 0.07), Disc((0.67, 0.67), 0.07),
            ],
            Self::Flame => &[
                Disc((0.5, 0.65), 0.31),
                Solid(&[(0.19, 0.63), (0.22, 0.44), (0.3, 0.29), (0.37, 0.42), (0.42, 0.2), (0.57, 0.02), (0.62, 0.24),
                    (0.76, 0.43), (0.81, 0.63)]),
            ],
            Self::Sparkle => &[Solid(&[
                (0.5, 0.0), (0.6, 0.4), (1.0, 0.5), (0.6, 0.6), (0.5, 1.0), (0.4, 0.6), (0.0, 0.5), (0.4, 0.4),
            ])],
            Self::Ribbon => &[
                Solid(&[(0.14, 0.0), (0.42, 0.0), (0.64, 0.45), (0.36, 0.45)]),
                Solid(&[(0.86, 0.0), (0.58, 0.0), (0.36, 0.45), (0.64, 0.45)]),
            ],
        }
    }

    /// From the square that its pieces are in, to how it is shown.
    fn turn(self) -> Transform {
        let by = |degrees: f32| Transform::from_rotate_at(degrees, 0.5, 0.5);
        match self {
            Self::TurnedArrow(degrees) => by(degrees.into()),
            Self::Arrow(direction) | Self::Chevron(direction) => by(match direction {
                Direction::Left => 0.0,
                Direction::Up => 90.0,
                Direction::Right => 180.0,
                Direction::Down => 270.0,
            }),
            Self::Redo => Transform::from_scale(-1.0, 1.0).post_translate(1.0, 0.0),
            _ => Transform::identity(),
        }
    }

    /// The simplest are bold, since they are shown small.
    fn thickness(self) -> f32 {
        match self {
            Self::Cross | Self::Tick | Self::Arrow(_) | Self::TurnedArrow(_) | Self::Chevron(_) => {
                0.15
            }
            _ => 0.11,
        }
    }

    pub(super) fn draw(self, side: u32) -> Option<Pixmap> {
        let mut pixmap = Pixmap::new(side, side)?;
        let transform = self.turn().post_scale(side as f32, side as f32);
        let stroke = Stroke {
            width: self.thickness(),
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        let paint = Paint::default();
        for piece in self.pieces() {
            let path = piece.path()?;
            match piece {
                Line(_) | Arc(..) => pixmap.stroke_path(&path, &paint, &stroke, transform, None),
                Solid(_) | Disc(..) => {
                    pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None)
                }
            }
        }
        Some(pixmap)
    }
}

impl Piece {
    fn path(&self) -> Option<tiny_skia::Path> {
        let points = match *self {
            Line(points) | Solid(points) => points.to_vec(),
            Disc((x, y), radius) => return PathBuilder::from_circle(x, y, radius),
            Arc((x, y), radius, [from, to]) => {
                let point = |piece: u16| {
                    let angle = (from + (to - from) * f32::from(piece) / f32::from(ARC_PIECES))
                        .to_radians();
                    (x + radius * angle.cos(), y + radius * angle.sin())
                };
                (0..=ARC_PIECES).map(point).collect()
            }
        };
        let (&(x, y), rest) = points.split_first()?;
        let mut path = PathBuilder::new();
        path.move_to(x, y);
        for &(x, y) in rest {
            path.line_to(x, y);
        }
        path.finish()
    }
}
