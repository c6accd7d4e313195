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

mod decoration;
#[expect(clippy::module_inception, reason = "each type has a file of its name")]
mod rules;
mod topology;

pub use decoration::Decoration;
pub use rules::Rules;
pub(crate) use topology::Topology;
