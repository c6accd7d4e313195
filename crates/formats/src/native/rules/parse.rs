use ninefold_core::grid::{Cell, Digit, DigitSet, Grid, Shape};
use ninefold_core::rules::{
    Arrow, Cage, Diagonal, Dot, DotKind, ExtraRegion, LittleKiller, Palindrome, Parity,
    RegionSumLine, Renban, Rule, Rules, RulesError, Thermometer, Variant, Whisper,
};

use super::error::{RulesFault, RulesTextError};
use super::write::DIRECTIONS;
use crate::native::cells::parse_cells;
use crate::native::symbols::Symbols;

/// Clues from their cells in `1`-`9` and `A`-`P`, their boxes if unusual, and their [rules](super).
pub fn parse_clues(cells: &str, boxes: Option<Shape>, rules: &str) -> Result<Grid, RulesTextError> {
    let text = RulesText::parse(rules)?;
    let givens = parse_cells(cells, text.boxes().or(boxes));
    text.apply(givens.map_err(|error| text.error(&rules[..0], error))?)
}

/// Checks what can be checked without a grid: the names, and the regions of a jigsaw.
pub fn check_rules(text: &str) -> Result<(), RulesTextError> {
    RulesText::parse(text).map(drop)
}

/// Rules that are read as far as they can be without their grid.
///
/// Reading takes two steps, because the cells of a jigsaw with a prime side make no grid without it.
#[derive(Clone, Debug)]
pub(crate) struct RulesText<'a> {
    text: &'a str,
    /// What `box` or `jigsaw` states, and where.
    layout: Option<(Layout, &'a str)>,
}

#[derive(Clone, Debug)]
enum Layout {
    Boxes(Shape),
    Jigsaw(Rules),
}

/// What may stand before the clues of one kind.
#[derive(Clone, Copy)]
enum Name {
    Variant(Variant),
    Box,
    Only,
}

impl Name {
    fn of(text: &str) -> Option<Self> {
        match text {
            _ if text.eq_ignore_ascii_case("box") => Some(Self::Box),
            _ if text.eq_ignore_ascii_case("only") => Some(Self::Only),
            _ => text.parse().ok().map(Self::Variant),
        }
    }
}

impl<'a> RulesText<'a> {
    /// The variant that the text begins with, if it begins as rules do.
    pub(crate) fn first_variant(text: &str) -> Option<Variant> {
        text.split(['.', '~']).next()?.parse().ok()
    }

    /// Whether rules may hold this character.
    pub(crate) fn allows(symbol: char) -> bool {
        symbol.is_ascii_alphanumeric() || matches!(symbol, '.' | '-' | '~')
    }

    /// Checks the names, and reads the boxes or regions.
    pub(crate) fn parse(text: &'a str) -> Result<Self, RulesTextError> {
        let mut rules = Self { text, layout: None };
        for kind in Self::kinds(text) {
            let (name, clues) = kind.split_once('.').unwrap_or((kind, &kind[kind.len()..]));
            let layout = match Name::of(name) {
                None if name.is_empty() => Err(RulesFault::NoName),
                None => Err(RulesFault::Unsupported(name.to_owned())),
                Some(Name::Box) => clues.parse().map(Layout::Boxes).map_err(Into::into),
                Some(Name::Variant(Variant::Jigsaw)) if !clues.is_empty() => {
                    let regions = Rules::jigsaw(clues.as_bytes());
                    regions.map(Layout::Jigsaw).map_err(Into::into)
                }
                Some(_) => continue,
            };
            let layout = layout.map_err(|fault| rules.error(kind, fault))?;
            if rules.layout.replace((layout, kind)).is_some() {
                return Err(rules.error(kind, RulesFault::SecondLayout));
            }
        }
        Ok(rules)
    }

    fn kinds(text: &str) -> impl Iterator<Item = &str> {
        text.split('~').filter(|_| !text.is_empty())
    }

    /// The shape in which to read the cells, where their number does not tell it.
    pub(crate) fn boxes(&self) -> Option<Shape> {
        match &self.layout.as_ref()?.0 {
            Layout::Boxes(shape) => Some(*shape),
            Layout::Jigsaw(rules) => Some(rules.shape()).filter(|shape| !shape.has_boxes()),
        }
    }

    /// The givens under these rules, as well as any that they had.
    pub(crate) fn apply(&self, mut givens: Grid) -> Result<Grid, RulesTextError> {
        let mut rules = self.on_layout(&givens)?;
        let shape = rules.shape();
        let (mut added, mut places) = (Vec::new(), Vec::new());
        for kind in Self::kinds(self.text) {
            let mut clues = kind.split('.');
            match clues.next().and_then(Name::of) {
                Some(Name::Only) => {
                    for clue in clues {
                        restrict(&mut givens, clue).map_err(|fault| self.error(clue, fault))?;
                    }
                }
                Some(Name::Variant(Variant::Jigsaw)) if self.has_jigsaw() => {}
                Some(Name::Variant(variant)) if !kind.contains('.') => {
                    let more = rules.with_variant(variant);
                    rules = more.map_err(|error| self.error(kind, error))?;
                }
                Some(Name::Variant(variant)) => {
                    for clue in clues.take(Rules::MAX_ADDED + 1) {
                        let malformed = || self.error(clue, malformed(variant, clue));
                        added.push(rule(variant, clue, shape).ok_or_else(malformed)?);
                        places.push(clue);
                    }
                }
                Some(Name::Box) | None => {}
            }
        }
        let rules = rules.with(added).map_err(|error| match error {
            RulesError::Rule { index, .. } => self.error(places[index], error),
            _ => self.error(self.text, error),
        })?;
        Ok(givens.with_rules(rules))
    }

    fn has_jigsaw(&self) -> bool {
        matches!(self.layout, Some((Layout::Jigsaw(_), _)))
    }

    fn on_layout(&self, givens: &Grid) -> Result<Rules, RulesTextError> {
        let Some((Layout::Jigsaw(jigsaw), place)) = &self.layout else {
            return Ok(givens.rules().clone());
        };
        let (found, needed) = (jigsaw.shape().cell_count(), givens.shape().cell_count());
        if found != needed {
            return Err(self.error(place, RulesFault::JigsawSize { found, needed }));
        }
        let rules = jigsaw.with(givens.rules().added().iter().cloned());
        rules.map_err(|error| self.error(place, error))
    }

    /// `part` is a slice of the text.
    fn error(&self, part: &str, fault: impl Into<RulesFault>) -> RulesTextError {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        RulesTextError {
            span: start..start + part.len(),
            fault: fault.into(),
        }
    }
}

fn rule(variant: Variant, clue: &str, shape: Shape) -> Option<Rule> {
    let clue = clue.to_ascii_lowercase();
    let (head, last) = match clue.rsplit_once('-') {
        Some((head, last)) => (Some(head), last),
        None => (None, &*clue),
    };
    let cells = cells_of(last).unwrap_or_default();
    Some(match (variant, head) {
        (Variant::Diagonal, None) if last == "falling" => Rule::Diagonal(Diagonal::Falling),
        (Variant::Diagonal, None) if last == "rising" => Rule::Diagonal(Diagonal::Rising),
        _ if cells.is_empty() => return None,
        (Variant::ExtraRegion, None) => Rule::ExtraRegion(ExtraRegion { cells }),
        (Variant::Thermo, None) => Rule::Thermometer(Thermometer { cells }),
        (Variant::Palindrome, None) => Rule::Palindrome(Palindrome { cells }),
        (Variant::Renban, None) => Rule::Renban(Renban { cells }),
        (Variant::RegionSum, None) => Rule::RegionSumLine(RegionSumLine { cells }),
        (Variant::Killer, sum) => {
            let sum = sum.map(str::parse).transpose().ok()?;
            Rule::Cage(Cage { cells, sum })
        }
        (Variant::Whisper, gap) => {
            let gap = gap.map_or(Ok(Whisper::usual_gap(shape)), str::parse).ok()?;
            Rule::Whisper(Whisper { cells, gap })
        }
        (Variant::Arrow, circle) => Rule::Arrow(Arrow {
            circle: circle.map_or(Some(vec![cells[0]]), cells_of)?,
            line: cells,
        }),
        (Variant::EvenOdd, Some(mark @ ("e" | "o"))) if cells.len() == 1 => Rule::Parity(Parity {
            cell: cells[0],
            is_even: mark == "e",
        }),
        (Variant::Kropki | Variant::Xv, Some(mark)) => Rule::Dot(Dot {
            cells: cells.try_into().ok()?,
            kind: dot_kind(variant, mark)?,
        }),
        (Variant::LittleKiller, Some(head)) if cells.len() == 1 => {
            let (sum, way) = head.split_once('-')?;
            Rule::LittleKiller(LittleKiller {
                start: cells[0],
                direction: DIRECTIONS.iter().find(|(name, _)| *name == way)?.1,
                sum: sum.parse().ok()?,
            })
        }
        _ => return None,
    })
}

fn dot_kind(variant: Variant, mark: &str) -> Option<DotKind> {
    Some(match (variant, mark.split_at_checked(1)?) {
        (Variant::Kropki, ("w", "")) => DotKind::White(1),
        (Variant::Kropki, ("w", difference)) => DotKind::White(difference.parse().ok()?),
        (Variant::Kropki, ("b", "")) => DotKind::Black(2),
        (Variant::Kropki, ("b", ratio)) => DotKind::Black(ratio.parse().ok()?),
        (Variant::Xv, ("x", "")) => DotKind::X,
        (Variant::Xv, ("v", "")) => DotKind::V,
        _ => return None,
    })
}

fn malformed(variant: Variant, clue: &str) -> RulesFault {
    let form = match variant {
        Variant::Jigsaw => "a letter for each cell",
        Variant::Diagonal => "falling or rising",
        Variant::EvenOdd => "e or o and a cell, such as e-12",
        Variant::Killer => "a sum and cells, such as 17-1112",
        Variant::Kropki => "w or b and two cells, such as w-1112",
        Variant::Xv => "x or v and two cells, such as x-1112",
        Variant::LittleKiller => "a sum, a direction and the first cell, such as 22-dr-13",
        Variant::ExtraRegion
        | Variant::Thermo
        | Variant::Whisper
        | Variant::Palindrome
        | Variant::Arrow
        | Variant::Renban
        | Variant::RegionSum => "a row and a column for each cell, such as 111213",
        _ => "its name alone",
    };
    RulesFault::Clue {
        clue: clue.to_owned(),
        name: variant.id(),
        form,
    }
}

fn restrict(grid: &mut Grid, clue: &str) -> Result<(), RulesFault> {
    let parsed = clue.split_once('-').and_then(|(cell, digits)| {
        let digit = |symbol| Digit::new(Symbols::Digits.value_of(symbol)?);
        let [cell]: [Cell; 1] = cells_of(cell)?.try_into().ok()?;
        Some((
            cell,
            digits.chars().map(digit).collect::<Option<DigitSet>>()?,
        ))
    });
    let (cell, digits) = parsed.ok_or_else(|| RulesFault::Clue {
        clue: clue.to_owned(),
        name: "only",
        form: "a cell and its digits, such as 12-357",
    })?;
    let shape = grid.shape();
    if shape.cell(cell.row(), cell.column()).is_none() || !(digits - shape.digits()).is_empty() {
        return Err(RulesFault::OffTheGrid(clue.to_owned()));
    }
    grid.restrict(cell, digits);
    Ok(())
}

fn cells_of(word: &str) -> Option<Vec<Cell>> {
    let index = |symbol: u8| Some(usize::from(Symbols::Digits.value_of(symbol.into())?) - 1);
    let (pairs, []) = word.as_bytes().as_chunks() else {
        return None;
    };
    let cell = |&[row, column]: &[u8; 2]| Some(Cell::new(index(row)?, index(column)?));
    pairs.iter().map(cell).collect()
}
