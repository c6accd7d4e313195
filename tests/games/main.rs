//! `play`, `tournament` and `scores`, run as their users run them.

#[cfg(unix)]
mod full_screen;
mod home;
mod play;
mod solving;
mod storage;
#[cfg(unix)]
mod terminal;
mod tournament;
