//! What binds the cells of a grid: which form units, which must differ, and how that is drawn.
//!
//! ```
//! use ninefold_core::grid::{Cell, Grid, Unit};
//!
//! let grid: Grid = "1... ..2. .3.. ...4".parse()?;
//! assert_eq!(grid.rules().box_of(Cell::new(3, 0)), Unit::Box(2));
//! assert_eq!(grid.rules().peers(Cell::new(3, 0)).count(), 7);
//! # Ok::<(), ninefold_core::grid::GridError>(())
//! ```
//!
//! A variant puzzle has the classic rules or those of a [jigsaw](Rules::jigsaw), [with](Rules::with)
//! any other [`Rule`]s.

pub(crate) mod constraint;
mod decoration;
pub(crate) mod derived;
mod error;
mod kinds;
mod outline;
mod rule;
#[expect(clippy::module_inception, reason = "each type has a file of its name")]
mod rules;
mod topology;
mod variant;

pub use decoration::{Decoration, LineStyle, Point, Symbol};
pub use error::{Flaw, RulesError};
pub use kinds::{
    Arrow, Cage, ChessMove, Diagonal, Direction, Dot, DotKind, ExtraRegion, LittleKiller, Negative,
    Palindrome, Parity, RegionSumLine, Renban, Thermometer, Whisper,
};
pub use rule::Rule;
pub use rules::Rules;
pub(crate) use topology::Topology;
pub use variant::{UnknownVariant, Variant};
