"""The functions that take one puzzle, but for `solve`, which comes straight from the extension module."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Literal, overload

from ninefold import _native
from ninefold._native import Puzzle
from ninefold._results import Check, Explanation, Hint, Rating, Verification, from_json
from ninefold._types import Figure, Names, PuzzleLike, StepOptions, Techniques

if TYPE_CHECKING:
    from typing_extensions import Unpack

_MAX_TAKEN = 4096


def iter_solutions(
    puzzle: PuzzleLike,
    *,
    limit: int | None = None,
    variant: Names | None = None,
    box: str | None = None,
    budget: int | None = None,
) -> Iterator[str]:
    """Gives every solution in lexicographic order, or the first `limit`. It searches as they are taken.

    >>> next(iter_solutions("................"))
    '1234341221434321'
    """
    return iterate(_native.iter_solutions(puzzle, (variant, box, budget), limit))


def iterate(stream: _native.Stream) -> Iterator[Any]:
    """Takes more items each time, so that a caller who wants few pays for few."""
    most = 1
    while items := stream.take(most):
        yield from items
        most = min(2 * most, _MAX_TAKEN)


def count(
    puzzle: PuzzleLike,
    *,
    limit: int | None = None,
    variant: Names | None = None,
    box: str | None = None,
    budget: int | None = None,
    threads: int | None = None,
) -> int:
    """Counts the solutions, and stops at `limit`. A limit of 2 tells whether a solution is unique.

    >>> count("................")
    288
    """
    return _native.count(puzzle, (variant, box, budget), limit, threads)


def check(
    puzzle: PuzzleLike, *, variant: Names | None = None, box: str | None = None, budget: int | None = None
) -> Check:
    """Tells whether a grid has exactly one solution, and whether it needs all its givens.

    >>> check("1.....2..3.....4")
    Check(status='unique', clues=4, minimal=True, error=None)
    """
    return from_json(Check, json.loads(_native.check(puzzle, (variant, box, budget))))


def rate(
    puzzle: PuzzleLike,
    *,
    only: Figure | None = None,
    variant: Names | None = None,
    box: str | None = None,
    budget: int | None = None,
) -> Rating:
    """Tells how hard a puzzle is. It must have exactly one solution.

    The Sudoku Explainer number of a very hard puzzle takes seconds, and after `budget` steps it is a lower
    bound. `only` computes just the "level", the "se" numbers or the "effort", and leaves the rest `None`.

    >>> rate("1.....2..3.....4", only="level").level
    <Level.BEGINNER: 1>
    """
    return from_json(Rating, json.loads(_native.rate(puzzle, (variant, box, budget), only)))


@overload
def explain(
    puzzle: PuzzleLike, *, compact: Literal[False] = False, **options: Unpack[StepOptions]
) -> Explanation: ...
@overload
def explain(puzzle: PuzzleLike, *, compact: Literal[True], **options: Unpack[StepOptions]) -> str: ...
def explain(
    puzzle: PuzzleLike,
    *,
    compact: bool = False,
    techniques: Techniques | None = None,
    lang: str = "en",
    variant: Names | None = None,
    box: str | None = None,
    budget: int | None = None,
) -> Explanation | str:
    """Gives the steps by which a person would solve a puzzle. It must have exactly one solution.

    `techniques` has the only ones to use: their ids, levels, or families such as "singles". `lang` is
    "en", "es" or "ca". With `compact`, the result is the short line of JSON that the command prints.

    >>> explain("1.....2..3.....4").steps[0].technique
    'hidden-single-box'
    """
    puzzle = Puzzle(puzzle, variant=variant, box=box)
    text = _native.explain(puzzle, (None, None, budget), techniques, lang, bool(compact))
    return text if compact else from_json(Explanation, json.loads(text), puzzle=puzzle)


@overload
def hint(puzzle: PuzzleLike, *, all: Literal[False] = False, **options: Unpack[StepOptions]) -> Hint: ...
@overload
def hint(puzzle: PuzzleLike, *, all: Literal[True], **options: Unpack[StepOptions]) -> list[Hint]: ...
def hint(
    puzzle: PuzzleLike,
    *,
    all: bool = False,
    techniques: Techniques | None = None,
    lang: str = "en",
    variant: Names | None = None,
    box: str | None = None,
    budget: int | None = None,
) -> Hint | list[Hint]:
    """Gives the next step of a puzzle or of a saved position, or else points out a mistake in it.

    With `all`, it gives a list of every step on offer, easiest first. `techniques` and `lang` are as for
    `explain`.

    >>> hint("1.....2..3.....4").kind
    'step'
    """
    position = Puzzle(puzzle, variant=variant, box=box)
    records = map(json.loads, _native.hint(position, (None, None, budget), techniques, lang, bool(all)))
    hints = [from_json(Hint, record, puzzle=position, kind=record["hint"]) for record in records]
    return hints if all else hints[0]


def verify(
    puzzle: PuzzleLike,
    answer: PuzzleLike | None,
    *,
    variant: Names | None = None,
    box: str | None = None,
    budget: int | None = None,
) -> Verification:
    """Scores an answer. Any solution is right. An answer that is malformed or missing is wrong.

    >>> score = verify("1.....2..3.....4", "1243342143122144")
    >>> score.right, score.cells_right, score.wrong_cells
    (False, 11, (Cell(row=4, column=3),))
    """
    record = json.loads(_native.verify(puzzle, (variant, box, budget), answer))
    return from_json(Verification, record, right=record["status"] == "right")


def canon(puzzle: PuzzleLike, *, box: str | None = None, budget: int | None = None) -> str:
    """Gives the minlex form, which all disguises of a classic grid share. No release changes it.

    >>> canon("1.....2..3.....4")
    '...1.2....3.4...'
    """
    return _native.canon(puzzle, (None, box, budget))


def automorphisms(puzzle: PuzzleLike, *, box: str | None = None, budget: int | None = None) -> int:
    """Counts the ways of moving the cells that give the same grid again, once it is relabelled.

    >>> automorphisms("1.....2..3.....4")
    8
    """
    return _native.automorphisms(puzzle, (None, box, budget))


def shuffle(
    puzzle: PuzzleLike, *, seed: int | None = None, variant: Names | None = None, box: str | None = None
) -> Puzzle:
    """Makes a disguised copy, with its digits relabelled and its lines reordered.

    The copy depends only on the seed and the puzzle. `shuffle_many` makes several.

    >>> canon(shuffle("1.....2..3.....4"))
    '...1.2....3.4...'
    """
    return _native.shuffle(puzzle, (variant, box, None), seed)


def minimize(
    puzzle: PuzzleLike,
    *,
    seed: int | None = None,
    variant: Names | None = None,
    box: str | None = None,
    budget: int | None = None,
) -> Puzzle:
    """Removes givens in a random order, until none can go. The puzzle must have exactly one solution.

    >>> check(minimize("1243342143122134")).minimal
    True
    """
    return _native.minimize(puzzle, (variant, box, budget), seed)
