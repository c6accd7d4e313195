"""The answers that have several parts. Their fields have the names of the commands' JSON keys."""

import enum
import html
from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from ninefold._native import Puzzle

_T = TypeVar("_T", "Check", "Rating", "Step", "Hint", "Explanation", "Verification")

# This stands for `None`, which a type checker would have every caller test for, even without `only`.
_LeftOut: TypeAlias = Any


class Level(enum.IntEnum):
    """How hard a puzzle is. It is a number from 1 to 6, as in the commands' output."""

    BEGINNER = 1
    EASY = 2
    MEDIUM = 3
    HARD = 4
    EXPERT = 5
    MASTER = 6

    def __str__(self) -> str:
        # Python 3.10 would give "Level.HARD".
        return str(self.value)


class Cell(NamedTuple):
    """A cell. Rows and columns count from 1, so r2c5 is `Cell(2, 5)`."""

    row: int
    column: int


class Candidate(NamedTuple):
    """A digit in a cell. Rows and columns count from 1."""

    row: int
    column: int
    digit: int


@dataclass(frozen=True)
class Check:
    """What `check` found. It is true if the solution is unique.

    Attributes:
        status: How many solutions there are.
        clues: The number of givens.
        minimal: Whether the solution is unique and no given can go.
        error: Why the grid is not a puzzle, such as two givens that clash.
    """

    status: Literal["none", "unique", "several"]
    clues: int
    minimal: bool
    error: str | None

    def __bool__(self) -> bool:
        return self.status == "unique"


@dataclass(frozen=True)
class Rating:
    """How hard a puzzle is. A field that `only` leaves out is `None`.

    Attributes:
        level: The first of six growing sets of techniques that solves it.
        hardest: The id of the hardest technique needed. A full grid needs none.
        effort: About how many seconds a regular player takes.
        se: The Sudoku Explainer number. Only a classic 9x9 puzzle has one.
        se_pearl: That of the hardest step up to the first digit placed, which the forum calls EP.
        se_diamond: That of the first step, which the forum calls ED.
        se_is_lower_bound: Whether the budget ran out, so that the true number may be higher.
    """

    level: Level | _LeftOut
    hardest: str | None
    effort: int | _LeftOut
    se: float | None
    se_pearl: float | None
    se_diamond: float | None
    se_is_lower_bound: bool | _LeftOut


@dataclass(frozen=True)
class Step:
    """One deduction. `str()` gives its name and reasoning.

    Attributes:
        technique: The technique's id, which is never translated.
        name: The technique's name.
        level: The first level that needs the technique.
        look: Where to look.
        text: The reasoning.
        placements: The digits that the step places.
        eliminations: The candidates that it removes.
        json: The step as the commands write it, with the cells, units and links of its pattern.
    """

    technique: str
    name: str = field(repr=False)
    level: Level = field(repr=False)
    look: str = field(repr=False)
    text: str = field(repr=False)
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]
    json: dict[str, Any] = field(repr=False, hash=False)

    def __str__(self) -> str:
        return f"{self.name}. {self.text}"


@dataclass(frozen=True, repr=False)
class Explanation:
    """How a person would solve a puzzle. `str()` lists the steps, and a notebook adds the picture.

    Attributes:
        puzzle: The puzzle.
        solution: The cells of its solution.
        complete: Whether the steps reach the solution. With few techniques they may not.
        steps: The steps, in order.
    """

    puzzle: Puzzle
    solution: str
    complete: bool
    steps: tuple[Step, ...]

    def __repr__(self) -> str:
        state = "complete" if self.complete else "incomplete"
        return f"<Explanation of {self.puzzle!r}: {len(self.steps)} steps, {state}>"

    def __str__(self) -> str:
        return "\n".join(f"{number}. {step}" for number, step in enumerate(self.steps, 1))

    def _repr_html_(self) -> str:
        steps = "".join(f"<li>{html.escape(str(step))}</li>" for step in self.steps)
        return f"{self.puzzle.svg()}<ol>{steps}</ol>"


@dataclass(frozen=True)
class Hint:
    """What to do next. `str()` gives the reasoning, and a notebook adds the picture.

    Attributes:
        puzzle: The position that the hint is for.
        kind: Whether it gives a step, points out a mistake, or says that no step is left.
        look: Where to look.
        text: The reasoning.
        conclusion: What to do.
        step: The step, if that is its kind.
        mistake: The wrong entry, or the candidate that was wrongly removed.
    """

    puzzle: Puzzle = field(repr=False)
    kind: Literal["step", "wrong-entry", "wrongly-removed", "stuck", "solved"]
    look: str = field(repr=False)
    text: str = field(repr=False)
    conclusion: str = field(repr=False)
    step: Step | None
    mistake: Candidate | None

    def __str__(self) -> str:
        return str(self.step or self.text)

    def _repr_html_(self) -> str:
        return f"{self.puzzle.svg()}<p>{html.escape(str(self))}</p>"


@dataclass(frozen=True)
class Verification:
    """The score of one answer. It is true if the answer is right.

    Attributes:
        right: Whether the answer is a solution. Of several, any will do.
        blanks: The number of the puzzle's cells that have no given.
        cells_right: How many of those agree with the solution that is nearest to the answer.
        wrong_cells: The other blanks, and the givens that the answer does not keep.
        cause: The id of what is wrong, such as "changed-given" or "broken-rule".
        error: The same in English, with the place.
    """

    right: bool
    blanks: int
    cells_right: int
    wrong_cells: tuple[Cell, ...] = field(repr=False)
    cause: str | None
    error: str | None

    def __bool__(self) -> bool:
        return self.right


class Columns(dict[str, Any]):
    """Results with an array or a list for each field, which pandas and Polars take as a table.

    `columns.level` is the same as `columns["level"]`.
    """

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"there is no column {name!r}, only {', '.join(self)}")
        return self[name]


def from_json(kind: type[_T], record: dict[str, Any], /, **others: Any) -> _T:
    """Makes a result of a JSON record, and of other values for some of its fields."""
    names = (each.name for each in fields(kind) if each.name not in others)
    values = {name: record.get(name) for name in names}
    for name, convert in _CONVERSIONS.items():
        if values.get(name) is not None:
            values[name] = convert(values[name])
    return kind(**values, **others)  # type: ignore[arg-type]


def _step(record: dict[str, Any]) -> Step:
    return from_json(Step, record, json=record)


def _candidates(records: list[dict[str, int]]) -> tuple[Candidate, ...]:
    return tuple(Candidate(**record) for record in records)


_CONVERSIONS: dict[str, Any] = {
    "level": Level,
    "placements": _candidates,
    "eliminations": _candidates,
    "mistake": lambda record: Candidate(**record),
    "step": _step,
    "steps": lambda records: tuple(map(_step, records)),
    "wrong_cells": lambda records: tuple(Cell(**record) for record in records),
}
