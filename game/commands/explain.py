"""`zmej sudoku explain`: the steps that solve each puzzle, for a person or a program."""

import json
from collections.abc import Iterable, Iterator

from game.commands.console import Status
from game.commands.progress import with_progress
from game.commands.source import puzzles_in_source
from game.commands.sudoku import VERDICTS, report_clash
from game.language import _, ngettext
from game.logic.sudoku.grid import EMPTY, to_line
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.solver import NoSolution, SeveralSolutions, solve
from game.logic.sudoku.techniques.engine import SolvePath, solve_path
from game.logic.sudoku.techniques.step import Candidate
from game.wording.steps import technique_name, why
from game.wording.sudoku import level_name


def print_explanations(source: str, *, as_json: bool) -> Status:
    status = Status.DONE
    for number, puzzle in enumerate(with_progress(puzzles_in_source(source)), start=1):
        if number > 1 and not as_json:
            print()
        try:
            # Some techniques hold only where there is exactly one solution.
            solve(puzzle)
        except (NoSolution, SeveralSolutions) as error:
            line, verdict = to_line(puzzle.givens), VERDICTS[type(error)]
            print(
                json.dumps({"puzzle": line, "error": verdict}) if as_json else f"{line}\n{verdict}"
            )
            report_clash(source, number, puzzle)
            status = Status.NO_SINGLE_SOLUTION
        else:
            path = solve_path(puzzle)
            print(_as_json(puzzle, path) if as_json else "\n".join(_as_lines(puzzle, path)))
    return status


def _as_lines(puzzle: Puzzle, path: SolvePath) -> Iterator[str]:
    yield to_line(puzzle.givens)
    for number, step in enumerate(path.steps, start=1):
        yield f"{number:3}. {technique_name(step.technique)}: {why(step, puzzle.layout)}"
    if path.solved:
        sentence = _("Solved. Level: {level}. Rating: {rating:.1f}.")
        yield sentence.format(level=level_name(path.level), rating=path.rating)
    else:
        left = puzzle.givens.count(EMPTY) - sum(len(step.place) for step in path.steps)
        yield ngettext(
            "Zmej's techniques end here, with {count} cell still empty.",
            "Zmej's techniques end here, with {count} cells still empty.",
            left,
        ).format(count=left)


def _as_json(puzzle: Puzzle, path: SolvePath) -> str:
    steps = [
        {
            "technique": step.technique.value,
            "place": _triples(step.place, puzzle.layout),
            "remove": _triples(step.remove, puzzle.layout),
            "text": why(step, puzzle.layout),
        }
        for step in path.steps
    ]
    explanation = {
        "puzzle": to_line(puzzle.givens),
        "solved": path.solved,
        "rating": round(path.rating, 1),
        "level": path.level.value,
        "steps": steps,
    }
    return json.dumps(explanation, ensure_ascii=False)


def _triples(candidates: Iterable[Candidate], layout: Layout) -> list[tuple[int, int, int]]:
    return [
        (layout.row_of(cell) + 1, layout.column_of(cell) + 1, digit) for cell, digit in candidates
    ]
