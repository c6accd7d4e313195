use crate::grid::{Cell, Shape};
use crate::rules::constraint::Constraint;
use crate::rules::rule::Kind;
use crate::rules::{Decoration, Flaw, Point, Rules, Variant};

/// A line whose digits add up to the number in its circle. They may repeat.
///
/// Each line of a circle that has several is an arrow of its own.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Arrow {
    /// One cell, or two or three in a line that are read as a decimal number, rightwards or down.
    pub circle: Vec<Cell>,
    /// The cells of the line. The first is in the circle, and is not added.
    pub line: Vec<Cell>,
}

const MAX_CIRCLE_CELLS: usize = 3;

impl Kind for Arrow {
    fn variant(&self) -> Variant {
        Variant::Arrow
    }

    fn cells(&self, _: Shape) -> Vec<Cell> {
        let shaft = self.line.iter().filter(|cell| !self.circle.contains(cell));
        self.circle.iter().chain(shaft).copied().collect()
    }

    fn check(&self, rules: &Rules) -> Result<(), Flaw> {
        Flaw::of_count(self.circle.len(), 1, MAX_CIRCLE_CELLS)?;
        Flaw::of_line(&self.line)?;
        let (first, last) = (self.circle[0], self.circle[self.circle.len() - 1]);
        let is_straight = first.row() == last.row() || first.column() == last.column();
        if !is_straight
            || !self
                .circle
                .windows(2)
                .all(|pair| pair[0].is_beside(pair[1]))
        {
            Err(Flaw::NotNeighbours)
        } else if self.circle.len() > 1 && rules.shape().side() > 9 {
            Err(Flaw::PillOnLargeGrid)
        } else if !self.circle.contains(&self.line[0]) {
            Err(Flaw::StartsOutsideCircle)
        } else {
            Ok(())
        }
    }

    fn constrain(&self, rules: &Rules, add: &mut dyn FnMut(Constraint)) {
        let shaft = self.line[1..].iter().map(|&cell| (cell, 1));
        let number = self.circle.iter().rev().copied().zip([-1, -10, -100]);
        add(Constraint::sum(rules.shape(), shaft.chain(number), 0));
    }

    fn draw(&self, _: &Rules, add: &mut dyn FnMut(Decoration)) {
        let mut points: Vec<Point> = self.line.iter().copied().map(Point::centre).collect();
        points[0] = points[0].towards(points[1], Decoration::RING_RADIUS);
        Decoration::arrow(points).into_iter().for_each(&mut *add);
        add(Decoration::Ring {
            from: Point::centre(self.circle[0]),
            to: Point::centre(self.circle[self.circle.len() - 1]),
        });
    }
}
