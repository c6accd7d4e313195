//! A race between several players, over several games each.
//!
//! Every player's k-th game is a disguised copy of the same puzzle. Its clock runs from the moment
//! the board is dealt until it is full, whether or not the player stays.

mod attempt;
mod dealing;
mod devices;
mod nickname;
mod ranking;
#[cfg(feature = "results")]
pub mod results;
mod roster;
mod settings;

pub use attempt::{Attempt, Entry, Wrong};
pub use dealing::Admission;
pub use devices::{Claim, NotAToken, Token};
pub use nickname::{Nickname, NicknameError};
pub use ranking::{Standing, score};
pub use roster::{NoPlace, Phase, Player, Seat, Tournament};
pub use settings::{MAX_GAMES, MAX_PENALTY, MAX_PLAYERS, Settings, WantedSettings};
