"""For mypy alone: what a user's type checker makes of the package."""

from typing import Any

import ninefold
import numpy as np
from numpy.typing import NDArray
from typing_extensions import assert_type

puzzle = ninefold.generate(level="hard", variant=["killer"], clues=(0, 4))
cells = np.zeros((1, 81), np.uint8)

assert_type(ninefold.solve(puzzle), str | None)
assert_type(ninefold.solve(cells[0]), str | None)
assert_type(ninefold.explain([[0]], lang="es"), ninefold.Explanation)
assert_type(ninefold.explain(puzzle, compact=True), str)
assert_type(ninefold.hint(puzzle, all=True), list[ninefold.Hint])
assert_type(ninefold.solve_many(cells, threads=1), NDArray[Any])
assert_type(ninefold.solve_many(["..."]), list[str | None])
assert_type(ninefold.dedupe([puzzle], against=cells), list[ninefold.Puzzle])
level: ninefold.Level = ninefold.rate(puzzle, only="level").level
ninefold.hint(puzzle, techniques=[level, "x-wing"])

# Strict mode reports each of these comments if its line has no such fault.
ninefold.generate(levle="hard")  # type: ignore[call-arg]
ninefold.count_many(cells, limit="2")  # type: ignore[call-overload]
name: str = ninefold.rate(puzzle).level  # type: ignore[assignment]
ninefold.solve(7)  # type: ignore[arg-type]
