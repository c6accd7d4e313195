//! New puzzles, and disguised copies of old ones.
//!
//! A [`Request`] says what is wanted and builds a [`Generator`]. Puzzle number `k` of a seed
//! depends on nothing but the request, the seed and `k`: not on the CPU, nor on which others were
//! made. That holds within one release, so store a puzzle's cells rather than its seed.
//!
//! ```
//! use ninefold_core::generate::Request;
//! use ninefold_core::grid::Shape;
//! use ninefold_core::logic::{self, Level};
//!
//! let generator = Request::new(Shape::CLASSIC).level(Level::Hard).build()?;
//! for puzzle in generator.puzzles(2026).take(3) {
//!     assert_eq!(logic::level(&puzzle?), Level::Hard);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod classic_draft;
mod date;
mod disguise;
mod distinct;
mod draft;
mod error;
mod fill;
mod generator;
mod limits;
mod lockstep;
mod pattern;
mod plan;
mod random;
mod request;
mod search;
mod symmetry;
mod target;
mod variant;

pub use date::{Date, InvalidDate};
pub use disguise::Disguise;
pub use distinct::{NoRepeats, Puzzles, Shortfall};
pub use error::RequestError;
#[cfg(test)]
pub(crate) use fill::full_grid;
pub use generator::Generator;
pub use limits::{levels, variant_levels};
pub(crate) use random::Random;
pub use request::Request;
pub use symmetry::{Symmetry, UnknownSymmetry};
pub use variant::limits::VARIANTS;
