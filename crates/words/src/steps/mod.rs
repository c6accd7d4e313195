//! Steps and hints, in words.

/// A message whose variables are named in place: `say!(self, "id", "cell" = name)`.
macro_rules! say {
    ($narrator:expr, $id:expr $(, $name:literal = $value:expr)* $(,)?) => {
        $narrator.words.format($id, &[$(($name, $value.into())),*])
    };
}

mod blockers;
mod chains;
mod hints;
mod look;
mod narrator;
mod patterns;
mod phrases;
mod sets;
mod teaching;
mod uniqueness;
mod verdicts;
mod why;

pub use self::blockers::blocking_units;
pub use self::narrator::Narrator;
