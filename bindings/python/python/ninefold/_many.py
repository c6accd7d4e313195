"""The functions that take a collection of puzzles.

Each has two signatures: one for an array or a column, and one for any other collection.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeVar, overload

from ninefold import _native
from ninefold._arrays import Collection, array_of
from ninefold._results import Columns
from ninefold._types import (
    ArrayLike,
    BatchOptions,
    Figure,
    MinlexOptions,
    Names,
    PuzzleLike,
    Puzzles,
    ShuffleOptions,
    Techniques,
)

if TYPE_CHECKING:
    from numpy import bool_, uint8
    from numpy.typing import NDArray
    from typing_extensions import Unpack

_P = TypeVar("_P", bound=PuzzleLike)

# The figure that each column of ratings belongs to, and its type.
_RATING_COLUMNS = {
    "level": ("level", "int64"),
    "hardest": (None, "str"),
    "effort": ("effort", "int64"),
    "se": ("se", "float64"),
    "se_pearl": ("se", "float64"),
    "se_diamond": ("se", "float64"),
    "se_is_lower_bound": ("se", "bool"),
}


@overload
def solve_many(puzzles: ArrayLike, *, any: bool = False, **options: Unpack[BatchOptions]) -> NDArray[Any]: ...
@overload
def solve_many(
    puzzles: Iterable[PuzzleLike], *, any: bool = False, **options: Unpack[BatchOptions]
) -> list[str | None]: ...
def solve_many(
    puzzles: Puzzles,
    *,
    any: bool = False,
    variant: Names | None = None,
    box: str | None = None,
    budget: int | None = None,
    threads: int | None = None,
) -> Any:
    """Does `solve` for each puzzle.

    An array of integers, of shape (n, 81) or (n, 9, 9), gives a `uint8` array of the same shape, with all
    zeros where there is no solution. Anything else gives strings, with `None` where there is none.

    >>> solve_many(["1.....2..3.....4", "11.............."])
    ['1243342143122134', None]
    """
    collection = Collection("puzzles", puzzles, threads)
    return collection.new_grids(lambda part: _native.solve_many(part, (variant, box, budget), bool(any)))


@overload
def count_many(
    puzzles: ArrayLike, *, limit: int | None = None, **options: Unpack[BatchOptions]
) -> NDArray[Any]: ...
@overload
def count_many(
    puzzles: Iterable[PuzzleLike], *, limit: int | None = None, **options: Unpack[BatchOptions]
) -> list[int]: ...
def count_many(
    puzzles: Puzzles,
    *,
    limit: int | None = None,
    variant: Names | None = None,
    box: str | None = None,
    budget: int | None = None,
    threads: int | None = None,
) -> Any:
    """Does `count` for each puzzle. An array of counts is `int64`, or holds Python's ints if one is larger.

    >>> count_many(["1.....2..3.....4", "................"], limit=2)
    [1, 2]
    """
    collection = Collection("puzzles", puzzles, threads)
    counts = collection.each(lambda part: _native.count_many(part, (variant, box, budget), limit))
    try:
        return collection.column(counts, "int64")
    except OverflowError:
        return collection.column(counts, "object")


def rate_many(
    puzzles: Puzzles,
    *,
    only: Figure | None = None,
    variant: Names | None = None,
    box: str | None = None,
    budget: int | None = None,
    threads: int | None = None,
) -> Columns:
    """Does `rate` for each puzzle, and gives a column for each field of `Rating`.

    `only` computes just one figure, and the level alone is much the fastest. In an array, an SE number
    that a puzzle does not have is NaN.

    >>> rate_many(["1.....2..3.....4"], only="level")
    {'level': [1]}
    """
    collection = Collection("puzzles", puzzles, threads)
    columns: dict[str, list[Any]] = {
        name: [] for name, (figure, _) in _RATING_COLUMNS.items() if only in (None, figure)
    }
    for part in collection.parts():
        records = json.loads(_native.rate_many(part, (variant, box, budget), only))
        for name, values in columns.items():
            values += [record[name] for record in records]
    return Columns({name: collection.column(columns[name], _RATING_COLUMNS[name][1]) for name in columns})


@overload
def explain_many(
    puzzles: ArrayLike, *, techniques: Techniques | None = None, **options: Unpack[BatchOptions]
) -> NDArray[Any]: ...
@overload
def explain_many(
    puzzles: Iterable[PuzzleLike], *, techniques: Techniques | None = None, **options: Unpack[BatchOptions]
) -> list[str]: ...
def explain_many(
    puzzles: Puzzles,
    *,
    techniques: Techniques | None = None,
    variant: Names | None = None,
    box: str | None = None,
    budget: int | None = None,
    threads: int | None = None,
) -> Any:
    """Does `explain` with `compact=True` for each puzzle, and so gives a line of JSON for each."""
    collection = Collection("puzzles", puzzles, threads)
    lines = collection.each(lambda part: _native.explain_many(part, (variant, box, budget), techniques))
    return collection.column(lines, "str")


def verify_many(
    puzzles: Puzzles,
    answers: ArrayLike | Iterable[PuzzleLike | None],
    *,
    variant: Names | None = None,
    box: str | None = None,
    budget: int | None = None,
    threads: int | None = None,
) -> Columns:
    """Does `verify` for each puzzle and the answer in the same place.

    The columns are `right`, `blanks`, `cells_right` and `cause`, as in `Verification`. The cause of a
    right answer is an empty string.

    >>> verify_many(["1.....2..3.....4"], ["1243342143122144"])
    {'right': [False], 'blanks': [12], 'cells_right': [11], 'cause': ['broken-rule']}
    """
    collection, others = Collection("puzzles", puzzles, threads), Collection("answers", answers, threads)
    if len(others.grids) != len(collection.grids):
        raise ValueError(f"there are {len(others.grids)} answers to {len(collection.grids)} puzzles")
    if collection.side and others.side and collection.side != others.side:
        raise ValueError(
            f"answers of shape {others.grids.shape} do not fit puzzles of shape {collection.grids.shape}"
        )
    answer_parts = others.parts(checked=False)
    scores = collection.each(
        lambda part: _native.verify_many(part, (variant, box, budget), next(answer_parts))
    )
    blanks, cells_right, causes = zip(*scores, strict=True) if scores else ((), (), ())
    column = (collection if collection.numpy else others).column
    return Columns(
        right=column([not cause for cause in causes], "bool"),
        blanks=column(blanks, "int64"),
        cells_right=column(cells_right, "int64"),
        cause=column(causes, "str"),
    )


@overload
def canon_many(puzzles: ArrayLike, **options: Unpack[MinlexOptions]) -> NDArray[Any]: ...
@overload
def canon_many(puzzles: Iterable[PuzzleLike], **options: Unpack[MinlexOptions]) -> list[str]: ...
def canon_many(
    puzzles: Puzzles, *, box: str | None = None, budget: int | None = None, threads: int | None = None
) -> Any:
    """Does `canon` for each puzzle. An array of integers gives one of the same shape."""
    collection = Collection("puzzles", puzzles, threads)
    return collection.new_grids(lambda part: _native.canon_many(part, (None, box, budget)))


@overload
def duplicated(
    puzzles: ArrayLike, *, against: Puzzles | None = None, **options: Unpack[MinlexOptions]
) -> NDArray[bool_]: ...
@overload
def duplicated(
    puzzles: Iterable[PuzzleLike], *, against: Puzzles | None = None, **options: Unpack[MinlexOptions]
) -> list[bool]: ...
def duplicated(
    puzzles: Puzzles,
    *,
    against: Puzzles | None = None,
    box: str | None = None,
    budget: int | None = None,
    threads: int | None = None,
) -> Any:
    """Tells for each puzzle whether it is a disguise of an earlier one, or of one in `against`.

    These are the puzzles that `dedupe` leaves out, so `table[~duplicated(table["puzzle"])]` does the
    same and keeps the other columns.

    >>> duplicated(["1.....2..3.....4", "4.....3..2.....1"])
    [False, True]
    """
    collection = Collection("puzzles", puzzles, threads)
    return collection.column(_repeats(collection, against, box, budget), "bool")


@overload
def dedupe(
    puzzles: ArrayLike, *, against: Puzzles | None = None, **options: Unpack[MinlexOptions]
) -> NDArray[Any]: ...
@overload
def dedupe(
    puzzles: Iterable[_P], *, against: Puzzles | None = None, **options: Unpack[MinlexOptions]
) -> list[_P]: ...
def dedupe(
    puzzles: Puzzles,
    *,
    against: Puzzles | None = None,
    box: str | None = None,
    budget: int | None = None,
    threads: int | None = None,
) -> Any:
    """Gives each puzzle as it came, unless it is a disguise of an earlier one, or of one in `against`.

    >>> dedupe(["1.....2..3.....4", "4.....3..2.....1"])
    ['1.....2..3.....4']
    """
    collection = Collection("puzzles", puzzles, threads)
    return collection.without(_repeats(collection, against, box, budget))


def _repeats(puzzles: Collection, against: Puzzles | None, box: str | None, budget: int | None) -> list[bool]:
    seen, settings = _native.Seen(), (None, box, budget)
    for part in Collection("against", () if against is None else against, puzzles.threads).parts():
        seen.insert(part, settings)
    return puzzles.each(lambda part: seen.insert(part, settings))


@overload
def shuffle_many(puzzles: ArrayLike, **options: Unpack[ShuffleOptions]) -> NDArray[Any]: ...
@overload
def shuffle_many(puzzles: Iterable[PuzzleLike], **options: Unpack[ShuffleOptions]) -> list[str]: ...
def shuffle_many(
    puzzles: Puzzles,
    *,
    count: int = 1,
    seed: int | None = None,
    variant: Names | None = None,
    box: str | None = None,
    threads: int | None = None,
) -> Any:
    """Makes `count` disguised copies of each puzzle, one after another, in the form that they came in.

    So `numpy.repeat(labels, count)` has the label of each copy. The copies of a puzzle depend only on the
    seed and on that puzzle, so the same seed gives its solution other disguises: use `solve_many` on the
    copies. `count` is at most a million.
    """
    collection, count = Collection("puzzles", puzzles, threads), _native.copy_count(count)
    return collection.new_grids(
        lambda part: _native.shuffle_many(part, (variant, box, None), count, seed), count
    )


def to_array(
    puzzles: Puzzles, *, variant: Names | None = None, box: str | None = None, threads: int | None = None
) -> NDArray[uint8]:
    """Gives the cells of puzzles of one size as an array of shape (n, 81) or the like, with 0 for a blank.

    An array holds no rules. So a variant, or unusual boxes, must be stated by `variant` or `box`, here and
    wherever the array is used. Rules that need a drawing, such as cages, are an error.
    """
    collection = Collection("puzzles", puzzles, threads)
    settings, first = (variant, box, None), next(collection.parts())
    side = collection.side or _native.first_side(first._replace(content=first.content[:1]), settings)
    parts = (_native.to_cells(part, settings, side) for part in collection.parts())
    return array_of(parts, (len(collection.grids), side * side))  # type: ignore[no-any-return]


def to_strings(
    puzzles: Puzzles, *, variant: Names | None = None, box: str | None = None, threads: int | None = None
) -> list[str]:
    """Gives each puzzle as the line that the commands print, or as JSON if a line would lose a part of it.

    >>> to_strings([[[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 0, 4]]])
    ['1.....2..3.....4']
    """
    collection = Collection("puzzles", puzzles, threads)
    return collection.each(lambda part: _native.to_strings(part, (variant, box, None)))
