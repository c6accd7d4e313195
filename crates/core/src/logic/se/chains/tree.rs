//! Traces simple chains link by link.

use std::ops::ControlFlow;

use super::strong::{EndId, StrongLinks};
use crate::logic::se::candidate::SeCandidate;

/// A strong link that the search has followed.
#[derive(Clone, Copy)]
pub(super) struct TreeVisit {
    pub(super) off: SeCandidate,
    pub(super) on: SeCandidate,
    /// The visit whose on node implies `off`. A root has none.
    previous: u16,
    /// The strong links since the root.
    pub(super) depth: u16,
}

/// A breadth-first search in the original's order, in which each on node keeps its first reason.
pub(super) struct ChainTree<'a> {
    strong: &'a StrongLinks<'a>,
    visits: Vec<TreeVisit>,
    is_visited: [bool; SeCandidate::COUNT],
}

impl<'a> ChainTree<'a> {
    pub(super) fn new(strong: &'a StrongLinks) -> Self {
        Self {
            strong,
            visits: Vec::with_capacity(strong.ends.len() + 1),
            is_visited: [false; _],
        }
    }

    /// Starts afresh from some on nodes, which are `start` or follow from its being off.
    pub(super) fn restart(
        &mut self,
        start: SeCandidate,
        roots: impl IntoIterator<Item = SeCandidate>,
    ) {
        for visit in self.visits.drain(..) {
            self.is_visited[visit.on.index()] = false;
        }
        for on in roots {
            self.add(TreeVisit {
                off: start,
                on,
                previous: 0,
                depth: 0,
            });
        }
    }

    fn add(&mut self, visit: TreeVisit) {
        if !std::mem::replace(&mut self.is_visited[visit.on.index()], true) {
            self.visits.push(visit);
        }
    }

    /// Shows `inspect` every strong link that is reached and wanted, even one to a node already visited.
    ///
    /// `is_wanted` says whether a goal is near enough to an on node at some depth. Such a node has
    /// only such ancestors, so skipping the rest changes no path.
    pub(super) fn grow(
        &mut self,
        is_wanted: impl Fn(EndId, u32) -> bool,
        mut inspect: impl FnMut(&Self, TreeVisit) -> ControlFlow<()>,
    ) {
        let (strong, room) = (self.strong, &mut [0; _]);
        let mut previous = 0;
        while let Some(&TreeVisit {
            on: from, depth, ..
        }) = self.visits.get(usize::from(previous))
        {
            for &off in strong.neighbours(from, strong.first_weak, room) {
                for &on in strong.partners(off) {
                    if !is_wanted(on, u32::from(depth) + 1) {
                        continue;
                    }
                    let visit = TreeVisit {
                        off: strong.candidate(off),
                        on: strong.candidate(on),
                        previous,
                        depth: depth + 1,
                    };
                    if inspect(self, visit).is_break() {
                        return;
                    }
                    self.add(visit);
                }
            }
            previous += 1;
        }
    }

    /// The first visit at some depth.
    pub(super) fn find(
        &mut self,
        depth: u32,
        is_wanted: impl Fn(EndId, u32) -> bool,
    ) -> Option<TreeVisit> {
        let mut found = None;
        self.grow(is_wanted, |_, visit| {
            if u32::from(visit.depth) < depth {
                return ControlFlow::Continue(());
            }
            found = Some(visit);
            ControlFlow::Break(())
        });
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
