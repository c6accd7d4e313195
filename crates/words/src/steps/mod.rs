//! Steps and hints, in words and as JSON.

/// A message whose variables are named in place: `say!(self, "id", "cell" = name)`.
macro_rules! say {
    ($narrator:expr, $id:expr $(, $name:literal = $value:expr)* $(,)?) => {
        $narrator.words.format($id, &[$(($name, $value.into())),*])
    };
}

mod chains;
mod json;
mod look;
mod patterns;
mod phrases;
mod sets;
mod teaching;
mod uniqueness;

use ninefold_core::grid::{Cell, Digit, Shape};
use ninefold_core::logic::{Family, Hint, Part, Role, Step, Technique};
use ninefold_core::rules::Rules;

pub use self::json::{HintJson, StepJson};
use self::phrases::AND;
use crate::Words;

impl Words {
    /// The name of a technique, with a capital letter.
    pub fn technique_name(self, technique: Technique) -> String {
        self.get(&format!("technique-{technique}"))
    }
}

/// Tells the steps and hints of one puzzle.
///
/// ```
/// use ninefold_core::{logic::Explainer, solve::Solver};
/// use ninefold_words::{Narrator, Words};
///
/// let puzzle = Solver::new().check(&"1... ..2. .3.. ...4".parse()?)?.unique().expect("one solution");
/// let path = Explainer::new().explain(&puzzle)?;
/// let narrator = Narrator::for_rules(Words::default(), puzzle.rules(), |digit| digit.to_string());
/// assert_eq!(narrator.look(&path.steps()[0]), "Look at box 1: where can 2 go?");
/// assert_eq!(narrator.conclusion(&path.steps()[0]), "So r1c2 (row 1, column 2) is 2.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Narrator {
    words: Words,
    rules: Rules,
    symbols: Vec<String>,
}

impl Narrator {
    /// A narrator for grids with these rules, which shows each digit as `symbol` says.
    pub fn for_rules(words: Words, rules: &Rules, symbol: impl FnMut(Digit) -> String) -> Self {
        Self {
            words,
            rules: rules.clone(),
            symbols: rules.shape().digits().iter().map(symbol).collect(),
        }
    }

    /// A narrator for classic grids of this shape.
    pub fn new(words: Words, shape: Shape, symbol: impl FnMut(Digit) -> String) -> Self {
        Self::for_rules(words, &Rules::classic(shape), symbol)
    }

    /// The messages that it draws on.
    pub fn words(&self) -> Words {
        self.words
    }

    /// Stands in for the sentences of a family or subtype that has none: the technique's bare name.
    ///
    /// The core's enums may grow, so no match on them can be exhaustive. Like a missing message,
    /// this panics in a debug build, and the tests word every technique.
    fn unworded(&self, step: &Step) -> String {
        debug_assert!(false, "no sentences for {step:?}");
        self.words.technique_name(step.technique())
    }

    /// The whole step: its [`reason`](Self::reason), then its [`conclusion`](Self::conclusion).
    pub fn why(&self, step: &Step) -> String {
        format!("{} {}", self.reason(step), self.conclusion(step))
    }

    /// Where the pattern is and why it works. A trial only mentions the trials inside it.
    pub fn reason(&self, step: &Step) -> String {
        let sentences = match step.technique().family() {
            Family::HiddenSingle => self.hidden_single(step),
            Family::NakedSingle => self.naked_single(step),
            Family::LockedCandidates => self.locked(step),
            Family::NakedSubset => self.subset("why-naked-set", step),
            Family::HiddenSubset => self.subset("why-hidden-set", step),
            Family::Fish => self.fish("why-fish", step),
            Family::FinnedFish => self.fish("why-finned-fish", step),
            Family::Wing => self.wing(step),
            Family::Rectangle => self.rectangle(step),
            Family::Bug => self.bug(step),
            Family::RemotePairs => self.remote_pairs(step),
            Family::Colouring => self.colouring(step),
            Family::SingleDigitPattern | Family::Chain => self.open_chain(step),
            Family::Loop => self.chain_loop(step),
            Family::SueDeCoq => self.sue_de_coq(step),
            Family::AlmostLockedSets => self.almost_locked_sets(step),
            Family::Trial if let Some(trial) = step.trial() => self.trial(trial),
            _ => vec![self.unworded(step)],
        };
        sentences.join(" ")
    }

    /// What the step places or removes.
    pub fn conclusion(&self, step: &Step) -> String {
        match step.placements() {
            [] => say!(self, "so-remove", "removals" = self.removals(step)),
            [placed, ..] => self.about("so-place", *placed),
        }
    }

    /// That a grid has two solutions, with these digits in a cell.
    pub fn several_solutions(&self, cell: Cell, digits: [Digit; 2]) -> String {
        let [first, second] = digits.map(|digit| self.value(digit));
        say!(
            self,
            "why-several",
            "cell" = self.cell(cell),
            "first" = first,
            "second" = second
        )
    }

    /// The first stage of a hint: where to look, with little given away.
    pub fn hint_look(&self, hint: &Hint) -> String {
        let area = || self.units(AND, &hint.area(&self.rules));
        match hint {
            Hint::Step(step) => self.look(step),
            Hint::WrongEntry(_) => say!(self, "look-wrong-entry", "unit" = area()),
            Hint::WronglyRemoved(_) => say!(self, "look-wrongly-removed", "unit" = area()),
            _ => self.hint_why(hint),
        }
    }

    /// The second stage of a hint: the whole reasoning.
    pub fn hint_why(&self, hint: &Hint) -> String {
        match hint {
            Hint::Step(step) => self.why(step),
            Hint::WrongEntry(entry) => self.about("why-wrong-entry", *entry),
            Hint::WronglyRemoved(removed) => self.about("why-wrongly-removed", *removed),
            Hint::Solved => say!(self, "why-solved"),
            _ => say!(self, "why-stuck"),
        }
    }

    /// The last stage of a hint: the move to make.
    pub fn hint_conclusion(&self, hint: &Hint) -> String {
        match hint {
            Hint::Step(step) => self.conclusion(step),
            Hint::WrongEntry(entry) => self.about("so-wrong-entry", *entry),
            Hint::WronglyRemoved(removed) => self.about("so-wrongly-removed", *removed),
            _ => self.hint_why(hint),
        }
    }
}

fn parts(step: &Step, role: Role) -> impl Iterator<Item = &Part> {
    step.parts().iter().filter(move |part| part.role() == role)
}

fn part(step: &Step, role: Role) -> Option<&Part> {
    parts(step, role).next()
}
