//! A race between up to five players, over ten games each.
//!
//! Every player's k-th game is a disguised copy of the same puzzle. Its clock runs from the moment
//! the board is dealt until it is full, whether or not the player stays.

mod attempt;
mod nickname;
mod ranking;
mod roster;
mod settings;

pub use attempt::{Attempt, Entry, Wrong};
pub use nickname::{Nickname, NicknameError};
pub use ranking::{Standing, score};
pub use roster::{Admission, NoPlace, Player, Tournament};
pub use settings::{MAX_GAMES, MAX_PLAYERS, Settings, WantedSettings};
