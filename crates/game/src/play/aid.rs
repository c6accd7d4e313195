//! The help that a player has had. A game with any does not count for a best time.

use super::action::Action;
use super::game::Game;

/// How many hints are remembered, so that seeing one of them again does not count.
const REMEMBERED_HINTS: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Aid {
    pub hints: u32,
    /// What the latest hints were about: the first cell and digit that each one changes.
    pub hinted: Vec<(usize, u8)>,
    /// Whether the game gave something away in another way than a hint.
    pub other: bool,
}

impl Game {
    /// How many different hints the player has looked at.
    pub fn hints(&self) -> u32 {
        self.aid.hints
    }

    /// Whether the player has had help of any kind.
    ///
    /// That is a hint, a start from some progress, a digit entered by [`Action::EnterLast`], a wrong
    /// digit pointed out, [`Action::Rewind`] or [`Action::SeeSolution`]. A restart counts until it is
    /// undone, since it hides the time that was spent on the puzzle before.
    pub fn is_aided(&self) -> bool {
        self.aid.hints > 0 || self.aid.other || self.board.restarted_at() > 0
    }

    pub(super) fn count_hint(&mut self, advised: Option<&Action>) {
        let subject = advised.and_then(|action| self.subject_of(action));
        let Aid { hints, hinted, .. } = &mut self.aid;
        if subject.is_some_and(|subject| hinted.contains(&subject)) {
            return;
        }
        *hints = hints.saturating_add(1);
        hinted.extend(subject);
        hinted.drain(..hinted.len().saturating_sub(REMEMBERED_HINTS));
    }

    /// The first cell and digit that a hint's move changes.
    fn subject_of(&self, advised: &Action) -> Option<(usize, u8)> {
        match advised {
            Action::Deduce {
                placements,
                eliminations,
            } => placements.iter().chain(eliminations).next().copied(),
            Action::Centre { cells, digit } => Some((*cells.first()?, *digit)),
            Action::Erase { cells } => {
                let cell = *cells.first()?;
                Some((cell, self.board.cells().get(cell)?.digit?.get()))
            }
            _ => None,
        }
    }
}
