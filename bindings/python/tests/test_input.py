"""What is taken as a puzzle or an option, and what is said about the rest."""

import json
import pickle
import re
from pathlib import Path

import ninefold
import pytest
from ninefold import PuzzleError
from support import CHECKOUT, EASY, EASY_SOLUTION, SMALL, command, numbers, rows


@pytest.mark.parametrize(
    "puzzle",
    [
        EASY.replace(".", "0"),
        f"\ufeff{EASY}\r\n",
        EASY.encode(),
        EASY.encode("utf-16"),
        EASY.replace(".", "·").encode("latin-1"),
        "\n".join(re.findall(".{9}", EASY)),
        re.findall(".{9}", EASY),
        [list(row) for row in re.findall(".{9}", EASY)],
        rows(EASY),
        tuple(tuple(number or None for number in row) for row in rows(EASY)),
        numbers(EASY),
        json.dumps(rows(EASY)),
        {"puzzle": EASY},
        ninefold.Puzzle(EASY),
    ],
)
def test_each_form_of_a_puzzle_is_read(puzzle):
    assert ninefold.solve(puzzle) == EASY_SOLUTION
    assert ninefold.solve_many([puzzle]) == [EASY_SOLUTION]


def test_the_formats_of_variants_are_read_with_their_rules():
    for name in ["fpuzzles-link.txt", "solo-jigsaw-killer.txt", "sumocue-killer-diagonal.txt"]:
        text = (CHECKOUT / "crates/formats/tests/variant-samples" / name).read_text()
        assert [str(ninefold.Puzzle(text))] == command("convert", "--format", "line", puzzles=[text])


@pytest.mark.parametrize("side", [4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24, 25])
def test_rows_of_every_size_keep_their_numbers_whatever_the_rules(side):
    for largest in (0, 1, side):
        grid = [[largest] + [0] * (side - 1)] + [[0] * side] * (side - 1)
        puzzle = ninefold.Puzzle(grid, variant="diagonal")
        assert (puzzle.rows, puzzle.rules) == (grid, "diagonal")
        assert ninefold.Puzzle(ninefold.Puzzle(grid), variant="diagonal") == puzzle


def with_cell(value):
    grid = rows(SMALL)
    grid[1][2] = value
    return grid


def holding_itself():
    grid = {}
    grid["puzzle"] = grid
    return grid


@pytest.mark.parametrize(
    ("puzzle", "kind", "message"),
    [
        (EASY[:-1], PuzzleError, "line 1, column 81: 80 cells"),
        (EASY[:40] + "k" + EASY[41:], PuzzleError, "line 1, column 41: .*k"),
        (EASY[:40] + "\ud800" + EASY[41:], PuzzleError, ""),
        ("", PuzzleError, "no puzzle found"),
        (f"{EASY}\n{EASY}", PuzzleError, "several"),
        (None, PuzzleError, "missing: it is None"),
        (float("nan"), PuzzleError, "missing: it is nan"),
        (with_cell(5), PuzzleError, "r2c3 is 5, but cells are from 0 to 4"),
        (with_cell(-1), PuzzleError, "r2c3 is -1"),
        (with_cell(2**200), PuzzleError, "r2c3 is 1606"),
        (with_cell(2.0), TypeError, "r2c3: expected an int, not float"),
        (with_cell(True), TypeError, "r2c3: expected an int, not bool"),
        ([*rows(SMALL)[:3], [0, 0]], PuzzleError, "row 4 has 2 cells"),
        ([*rows(SMALL)[:3], 0], TypeError, r"\[3\]: expected a row"),
        ([], PuzzleError, "0 cells do not fill a grid"),
        ([0] * 80, PuzzleError, "80 cells do not fill a grid"),
        ([[0] * 5] * 5, PuzzleError, "no grid has side 5"),
        ([[0] * 26] * 26, PuzzleError, "26"),
        (holding_itself(), PuzzleError, "Circular"),
        (int(EASY_SOLUTION), TypeError, "as str"),
        (Path("puzzle.txt"), TypeError, "not .*Path"),
    ],
)
def test_a_bad_puzzle_is_refused_with_its_place_and_cause(puzzle, kind, message):
    with pytest.raises(kind, match=f"^puzzle.*{message}"):
        ninefold.solve(puzzle)
    with pytest.raises(kind, match=rf"^puzzles\[1\].*{message}"):
        ninefold.solve_many([SMALL, puzzle])


def test_an_exception_holds_its_place_even_in_another_process():
    with pytest.raises(PuzzleError) as raised:
        ninefold.count_many([SMALL, SMALL, "1...\n..2.\n.3k.\n...4"])
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.index, error.line, error.column, str(error)) == (2, 3, 3, str(raised.value))


def test_what_the_reader_passes_over_is_a_warning():
    puzzle = {"puzzle": SMALL, "slingshot": True}
    with pytest.warns(UserWarning, match="slingshot"):
        ninefold.solve(puzzle)
    with pytest.warns(UserWarning, match=r"puzzles\[1\].*slingshot"):
        ninefold.solve_many([SMALL, puzzle])


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: ninefold.count(SMALL, limit=0), ValueError, "limit: 0 is not from 1"),
        (lambda: ninefold.count(SMALL, limit=1e6), TypeError, "limit: expected an int, not float"),
        (lambda: ninefold.solve(SMALL, budget=-1), ValueError, "budget: -1"),
        (lambda: ninefold.solve(SMALL, variant="sandwich"), ValueError, "variant: "),
        (lambda: ninefold.solve(SMALL, variant=3), TypeError, "variant: "),
        (lambda: ninefold.solve(SMALL, variant="killer"), PuzzleError, "killer"),
        (lambda: ninefold.solve(rows(SMALL), box="3x3"), PuzzleError, "4x4.*9x9"),
        (lambda: ninefold.Puzzle({"puzzle": SMALL}, rules="diagonal"), TypeError, "to go with `rules`"),
        (lambda: ninefold.shuffle(SMALL, seed=2**64), ValueError, "seed: "),
        (lambda: ninefold.hint(SMALL, lang="tlh"), ValueError, "lang: "),
        (lambda: ninefold.explain(SMALL, techniques=["luck"]), ValueError, "techniques: .*luck"),
        (lambda: ninefold.rate_many([], only="fun"), ValueError, "only: "),
        (lambda: ninefold.rate(SMALL, only="hardest"), ValueError, "only: "),
        (lambda: ninefold.to_array([], threads=0), ValueError, "threads: 0"),
        (lambda: ninefold.to_strings([], threads=0), ValueError, "threads: 0"),
        (lambda: ninefold.solve_many([], threads=0), ValueError, "threads: 0"),
        (lambda: ninefold.shuffle_many([SMALL], count=10**12), ValueError, "count: "),
        (lambda: ninefold.iter_puzzles(level="evil"), ValueError, "level: .*expert"),
        (lambda: ninefold.generate(level=2.0), TypeError, "level: expected a str or an int, not float"),
        (lambda: ninefold.generate(size=4, level="hard"), ValueError, "4x4 has no hard puzzles"),
        (lambda: ninefold.generate(size=7), ValueError, "no grid has side 7"),
        (lambda: ninefold.generate(clues="24..28"), TypeError, "clues: "),
        (lambda: ninefold.generate(clues=range(24, 26)), TypeError, "clues: "),
        (lambda: ninefold.generate(pattern=SMALL, size=9), ValueError, "pattern: .*81"),
        (lambda: ninefold.generate(count=3), TypeError, "generate_many"),
        (lambda: ninefold.generate(difficulty=3), TypeError, "'difficulty'.*level"),
        (lambda: ninefold.generate_many(-1), ValueError, "count: -1"),
    ],
)
def test_a_bad_option_is_refused_by_its_name(call, kind, message):
    with pytest.raises(kind, match=message):
        call()
