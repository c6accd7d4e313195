//! Traces simple chains link by link.

use std::ops::ControlFlow;

use super::links::{CandidateId, ChainGraph};
use super::strong::{Hop, StrongLinks};

/// A strong link that the search has followed.
#[derive(Clone, Copy)]
pub(super) struct TreeVisit {
    pub(super) off: CandidateId,
    pub(super) on: CandidateId,
    /// The visit whose on node implies `off`. A root has none.
    previous: u16,
    /// The strong links since the root.
    pub(super) depth: u16,
}

/// A breadth-first search in the original's order, in which each on node keeps its first reason.
pub(super) struct ChainTree<'a> {
    strong: &'a StrongLinks,
    visits: Vec<TreeVisit>,
    is_visited: Vec<bool>,
}

impl<'a> ChainTree<'a> {
    pub(super) fn new(links: &ChainGraph, strong: &'a StrongLinks) -> Self {
        Self {
            strong,
            visits: Vec::with_capacity(links.len()),
            is_visited: vec![false; links.len()],
        }
    }

    /// Starts afresh from some on nodes, which are `start` or follow from its being off.
    pub(super) fn restart(&mut self, start: CandidateId, roots: &[CandidateId]) {
        for visit in self.visits.drain(..) {
            self.is_visited[usize::from(visit.on)] = false;
        }
        for &on in roots {
            self.add(TreeVisit {
                off: start,
                on,
                previous: 0,
                depth: 0,
            });
        }
    }

    fn add(&mut self, visit: TreeVisit) {
        if !std::mem::replace(&mut self.is_visited[usize::from(visit.on)], true) {
            self.visits.push(visit);
        }
    }

    /// Shows `inspect` every strong link that is reached, even one to a node already visited.
    pub(super) fn grow(
        &mut self,
        is_wanted: impl Fn(CandidateId) -> bool,
        mut inspect: impl FnMut(&Self, TreeVisit) -> ControlFlow<()>,
    ) {
        let mut previous = 0;
        while let Some(&TreeVisit {
            on: from, depth, ..
        }) = self.visits.get(usize::from(previous))
        {
            for &Hop { off, on, .. } in self.strong.hops_from(from) {
                let visit = TreeVisit {
                    off,
                    on,
                    previous,
                    depth: depth + 1,
                };
                if inspect(self, visit).is_break() {
                    return;
                }
                if !self.is_visited[usize::from(on)] && is_wanted(on) {
                    self.add(visit);
                }
            }
            previous += 1;
        }
    }

    pub(super) fn find(&mut self, is_goal: impl Fn(TreeVisit) -> bool) -> Option<TreeVisit> {
        let mut found = None;
        self.grow(
            |_| true,
            |_, visit| {
                found = Some(visit).filter(|&visit| is_goal(visit));
                if found.is_some() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            },
        );
        found
    }

    pub(super) fn before(&self, visit: TreeVisit) -> TreeVisit {
        self.visits[usize::from(visit.previous)]
    }

    /// From a visit back to its root.
    pub(super) fn path(&self, last: TreeVisit) -> impl Iterator<Item = TreeVisit> {
        std::iter::successors(Some(last), |&visit| {
            (visit.depth > 0).then(|| self.before(visit))
        })
    }
}
