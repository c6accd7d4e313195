//! Telling whether two grids are one puzzle in two [disguises](crate::generate::Disguise).
//!
//! They are if they have the same shape and the same [`Minlex`] form.
//!
//! ```
//! use ninefold_core::{Budget, generate::Disguise, grid::Grid, transform::Minlex};
//!
//! let grid: Grid = "1... ..2. .3.. ...4".parse()?;
//! let copy = Disguise::new(grid.shape(), 7).grid(&grid);
//! let form = Minlex::of(&grid, Budget::UNLIMITED)?;
//! assert_eq!(form.grid().to_string(), "...1.2....3.4...");
//! assert_eq!(Minlex::of(&copy, Budget::UNLIMITED)?, form);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod minlex;
mod prefix;
mod search;
mod view;

pub use minlex::{Minlex, MinlexError};
