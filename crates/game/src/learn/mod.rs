//! Lessons: what there is to learn, and the positions that teach it.
//!
//! All of it is data. A front end words and draws each [`Slide`] in its own way.
//!
//! ```
//! use ninefold_game::learn::{Lesson, Point};
//!
//! let exercise = Lesson::named("x-wing").unwrap().practice(7).unwrap();
//! let points: Vec<Point> = exercise.slides().into_iter().map(|slide| slide.point).collect();
//! assert_eq!(points, [Point::Look, Point::Reason, Point::Conclusion]);
//! ```

mod bank;
mod course;
mod exercise;
mod lesson;
mod slides;
mod strategies;
mod verdict;

pub use bank::{BankPosition, WORKED_EXAMPLE, bank_positions, worked_example};
pub use course::Course;
pub use exercise::{Exercise, Goal, needs_candidates};
pub use lesson::Lesson;
pub use slides::{Point, Slide};
pub use strategies::{is_plain_trial, strategy_path};
pub use verdict::Verdict;
