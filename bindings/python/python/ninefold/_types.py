"""The types of arguments."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, Protocol, TypeAlias, TypedDict

from ninefold._native import Puzzle


class ArrayLike(Protocol):
    """An array, a tensor or a column, of any library."""

    def __array__(self) -> Any: ...


PuzzleLike: TypeAlias = str | bytes | Puzzle | Sequence[Any] | dict[str, Any] | ArrayLike
"""One puzzle: text, rows of numbers, all its cells in one list, or the keys of the commands' JSON."""

Puzzles: TypeAlias = ArrayLike | Iterable[PuzzleLike]
Names: TypeAlias = str | Iterable[str]
Techniques: TypeAlias = str | int | Iterable[str | int]
Figure: TypeAlias = Literal["level", "se", "effort"]


class StepOptions(TypedDict, total=False):
    """The keywords that `explain` and `hint` share."""

    techniques: Techniques | None
    lang: str
    variant: Names | None
    box: str | None
    budget: int | None


class MinlexOptions(TypedDict, total=False):
    """The keywords of the functions that find the minlex forms of many puzzles."""

    box: str | None
    budget: int | None
    threads: int | None


class BatchOptions(MinlexOptions, total=False):
    """The keywords of the other functions that search many puzzles."""

    variant: Names | None


class ShuffleOptions(TypedDict, total=False):
    """The keywords of `shuffle_many`."""

    count: int
    seed: int | None
    variant: Names | None
    box: str | None
    threads: int | None
