//! `play`, `tournament` and `scores`.

#[cfg(unix)]
mod full_screen;
mod play;
mod solving;
mod storage;
mod talk;
#[cfg(unix)]
mod terminal;
mod tournament;
