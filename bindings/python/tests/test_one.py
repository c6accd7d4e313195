"""The functions that take one puzzle."""

import datetime
import itertools

import ninefold
import pytest
from support import (
    CLASH,
    EASY,
    EASY_SOLUTION,
    PUZZLES,
    SMALL,
    SMALL_SOLUTION,
    command,
    naive_minlex,
    naive_solutions,
    random_grids,
    records,
)


def test_solutions_agree_with_a_naive_solver():
    statuses = set()
    for grid in random_grids(60):
        expected = naive_solutions(grid)
        assert list(ninefold.iter_solutions(grid)) == expected
        assert list(ninefold.iter_solutions(grid, limit=2)) == expected[:2]
        assert ninefold.solve(grid) == min(expected, default=None)
        assert ninefold.solve(grid, any=True) in (expected or [None])
        assert ninefold.count(grid) == len(expected)
        assert ninefold.count(grid, limit=2) == min(len(expected), 2)
        checked = ninefold.check(grid)
        assert checked.status == ["none", "unique", "several"][min(len(expected), 2)]
        assert bool(checked) == (len(expected) == 1)
        statuses.add(checked.status)
    assert len(statuses) == 3


def test_variants_and_boxes_change_the_solutions():
    assert list(ninefold.iter_solutions("." * 16, variant=["diagonal"])) == naive_solutions(
        "." * 16, diagonal=True
    )
    grid = "123456456123" + "." * 12 + "3.....6....."
    tall, wide = naive_solutions(grid, (3, 2)), naive_solutions(grid, (2, 3))
    assert len(tall) != len(wide)
    assert (ninefold.count(grid, box="3x2"), ninefold.count(grid)) == (len(tall), len(wide))


def test_a_count_may_be_larger_than_64_bits():
    # Felgenhauer and Jarvis.
    assert ninefold.count("." * 81) == 6_670_903_752_021_072_936_960


def test_solutions_are_found_only_as_they_are_taken():
    first = list(itertools.islice(ninefold.iter_solutions("." * 81), 20))
    assert first == command("solve", "--all", "--limit", 20, puzzles=["." * 81])


@pytest.mark.parametrize(
    "function", [ninefold.solve, ninefold.count, ninefold.check, ninefold.canon, ninefold.iter_solutions]
)
def test_giving_up_is_not_taken_for_no_solution(function):
    with pytest.raises(ninefold.GaveUpError, match="budget"):
        function("." * 256, budget=1)


def test_a_list_that_runs_out_of_budget_ends_with_an_exception():
    solutions = ninefold.iter_solutions("." * 36, budget=2000)
    assert next(solutions) == "123456456123214365365214531642642531"
    with pytest.raises(ninefold.GaveUpError):
        list(solutions)


@pytest.mark.parametrize("function", [ninefold.rate, ninefold.explain, ninefold.hint, ninefold.minimize])
def test_reasoning_needs_exactly_one_solution(function):
    with pytest.raises(ninefold.NoSolutionError, match=r"r1c1.*r1c2"):
        function(CLASH)
    with pytest.raises(ninefold.SeveralSolutionsError, match=r"r\dc\d can be \d or \d"):
        function("." * 16)


def test_ratings_are_those_of_the_command():
    puzzles = [SMALL, *PUZZLES[:3]]
    for puzzle, record in zip(puzzles, records("rate", puzzles=puzzles), strict=True):
        assert {"puzzle": puzzle, "status": "ok", **vars(ninefold.rate(puzzle))} == record


@pytest.mark.parametrize("only", ["level", "se", "effort"])
def test_one_figure_is_that_of_the_command_and_the_others_are_none(only):
    (record,) = records("rate", "--only", only, puzzles=[EASY])
    rating = ninefold.rate(EASY, only=only)
    figures = {name: value for name, value in vars(rating).items() if value is not None}
    assert {"puzzle": EASY, "status": "ok", **figures} == record


def test_a_level_stands_for_its_techniques():
    hard = PUZZLES[2]
    expected = command("explain", "--compact", "--techniques", "easy", puzzles=[hard])
    assert [ninefold.explain(hard, compact=True)] != expected
    assert [ninefold.explain(hard, techniques=ninefold.Level.EASY, compact=True)] == expected
    assert ninefold.explain_many([hard], techniques=[2, "singles"]) == expected


def test_steps_are_those_of_the_command_and_lead_to_the_solution():
    explanation = ninefold.explain(EASY, lang="ca")
    (record,) = records("explain", "--lang", "ca", puzzles=[EASY])
    assert [step.json for step in explanation.steps] == record["steps"]
    rows = explanation.puzzle.rows
    for row, column, digit in (each for step in explanation.steps for each in step.placements):
        rows[row - 1][column - 1] = digit
    assert (str(ninefold.Puzzle(rows)), explanation.solution, explanation.complete) == (
        EASY_SOLUTION,
        EASY_SOLUTION,
        True,
    )
    assert [ninefold.explain(EASY, compact=True)] == command("explain", "--compact", puzzles=[EASY])


def test_few_techniques_leave_an_explanation_incomplete_but_a_small_budget_raises():
    hard = next(puzzle for puzzle in PUZZLES if ninefold.rate(puzzle).level >= ninefold.Level.MEDIUM)
    assert not ninefold.explain(hard, techniques=["singles"]).complete
    for compact in (False, True):
        with pytest.raises(ninefold.GaveUpError):
            ninefold.explain(hard, techniques="singles,trial", budget=1, compact=compact)


def test_hints_are_those_of_the_command():
    (record,) = records("hint", "--all", puzzles=[EASY])
    hints = ninefold.hint(EASY, all=True)
    assert len(hints) > 1
    assert [hint.step.json for hint in hints] == record["steps"]
    assert ninefold.hint(EASY) == hints[0]
    assert ninefold.hint(EASY_SOLUTION).kind == "solved"


def test_a_hint_points_out_a_wrong_entry():
    hint = ninefold.hint({"puzzle": SMALL, "entries": [0, 4] + [0] * 14})
    assert (hint.kind, hint.mistake, hint.step) == ("wrong-entry", (1, 2, 4), None)


def test_any_solution_is_a_right_answer_and_nothing_else_is():
    assert all(ninefold.verify("1" + "." * 15, answer) for answer in naive_solutions("1" + "." * 15))
    wrong = ninefold.verify(SMALL, SMALL_SOLUTION[:-2] + "44")
    assert (bool(wrong), wrong.blanks, wrong.cells_right, wrong.wrong_cells) == (False, 12, 11, ((4, 3),))
    answers = [None, float("nan"), "12", "I cannot solve it", SMALL, [[9] * 4] * 4, "2134431212433421"]
    causes = ["wrong-length"] * 3 + ["bad-symbol", "incomplete", "bad-symbol", "changed-given"]
    assert [ninefold.verify(SMALL, answer).cause for answer in answers] == causes
    assert ninefold.verify(SMALL, SMALL_SOLUTION, variant="diagonal").cause == "no-solution"


def test_minlex_forms_agree_with_a_brute_force():
    for grid in random_grids(30):
        assert ninefold.canon(grid) == naive_minlex(grid) == naive_minlex(str(ninefold.shuffle(grid)))
    assert ninefold.automorphisms("." * 16) == 2 * 8 * 8
    with pytest.raises(ninefold.PuzzleError, match="diagonal"):
        ninefold.canon(ninefold.Puzzle(SMALL, variant="diagonal"))


@pytest.mark.parametrize("name", ["shuffle", "minimize"])
def test_a_seed_changes_a_puzzle_as_the_command_does(name):
    function = getattr(ninefold, name)
    assert [str(function(EASY, seed=7))] == command(name, "--seed", 7, puzzles=[EASY])
    assert len({function(EASY) for _ in range(3)}) > 1


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({"level": "hard"}, "--level hard"),
        ({"level": ninefold.Level.BEGINNER, "size": 16}, "--level 1 --size 16"),
        ({"minimal": True}, "--minimal"),
        ({"box": "3x2", "clues": (10, 12), "symmetry": "none"}, "--box 3x2 --clues 10..12 --symmetry none"),
        ({"size": 4, "clues": 6}, "--size 4 --clues 6"),
        ({"size": 6, "technique": "naked-single"}, "--size 6 --technique naked-single"),
        ({"size": 5, "variant": ["killer", "jigsaw"]}, "--size 5 --variant killer,jigsaw"),
    ],
)
def test_a_seed_gives_the_puzzles_of_the_command(options, flags):
    expected = command("generate", "--seed", 7, "--count", 3, *flags.split())
    assert str(ninefold.generate(seed=7, **options)) == expected[0]
    assert list(map(str, itertools.islice(ninefold.iter_puzzles(seed=7, **options), 3))) == expected
    assert ninefold.generate_many(3, seed=7, threads=2, **options) == expected


def test_a_date_gives_the_puzzle_of_the_command():
    puzzle = ninefold.generate(daily=datetime.date(2026, 2, 3))
    assert [str(puzzle)] == command("generate", "--daily", "2026-02-03")


@pytest.mark.parametrize(
    "pattern", [SMALL, "x... ..x. .x.. ...x".replace(" ", "\n"), ninefold.Puzzle(SMALL).rows]
)
def test_the_givens_stand_on_a_pattern(pattern):
    line = str(ninefold.generate(pattern=pattern))
    assert [symbol == "." for symbol in line] == [symbol == "." for symbol in SMALL]
    assert len(naive_solutions(line)) == 1


def test_a_series_ends_where_no_puzzle_is_left():
    assert sorted(map(str, ninefold.iter_puzzles(size=4, clues=16, seed=1))) == naive_solutions("." * 16)
    with pytest.raises(ValueError, match="only 288"):
        ninefold.generate_many(300, size=4, clues=16, seed=1)
    with pytest.raises(ninefold.GaveUpError):
        ninefold.generate(clues=17, budget=100)
