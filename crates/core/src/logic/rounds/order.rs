use crate::logic::{Family, Level, Technique, TechniqueSet};

/// The order in which the techniques of a set are tried.
#[derive(Clone, Copy)]
pub(crate) struct Order {
    pub(super) techniques: TechniqueSet,
    /// The techniques that are searched for once no single is left.
    searched: TechniqueSet,
    is_quick: bool,
}

/// Whatever these remove, grouped chains remove too.
const CASES_OF_GROUPED_CHAINS: TechniqueSet = TechniqueSet::of_families(&[
    Family::RemotePairs,
    Family::Colouring,
    Family::Chain,
    Family::Loop,
]);

impl Order {
    pub(crate) fn easiest_first(techniques: TechniqueSet) -> Self {
        Self {
            techniques,
            searched: techniques - TechniqueSet::SINGLES - Technique::Trial.into(),
            is_quick: false,
        }
    }

    /// Opens level 5 with grouped chains, in place of all the techniques that are cases of them.
    pub(crate) fn quick(techniques: TechniqueSet) -> Self {
        Self {
            is_quick: true,
            ..Self::easiest_first(techniques)
        }
    }

    /// The same order for a smaller set.
    pub(super) fn without(mut self, techniques: TechniqueSet) -> Self {
        self.techniques = self.techniques - techniques;
        self.skipping(techniques)
    }

    /// The same order, where these techniques are known not to apply.
    pub(super) fn skipping(mut self, techniques: TechniqueSet) -> Self {
        self.searched = self.searched - techniques;
        self
    }

    /// Each stage is tried easiest first.
    fn stages(self) -> [TechniqueSet; 3] {
        if self.is_quick && self.techniques.contains(Technique::GroupedChain) {
            let easier = self.searched & TechniqueSet::up_to(Level::Hard);
            let chains = self.searched & Technique::GroupedChain.into();
            [
                easier,
                chains,
                self.searched - easier - CASES_OF_GROUPED_CHAINS,
            ]
        } else {
            [self.searched, TechniqueSet::EMPTY, TechniqueSet::EMPTY]
        }
    }

    pub(super) fn searched(self) -> TechniqueSet {
        let [first, second, third] = self.stages();
        first | second | third
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Technique> {
        self.stages().into_iter().flat_map(TechniqueSet::iter)
    }
}
