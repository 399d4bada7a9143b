"""`zmej sudoku explain`: the steps that solve each puzzle, for a person or a program."""

import json
import sys
from collections.abc import Iterable, Iterator

from game.commands.console import Status
from game.commands.progress import with_progress
from game.commands.source import puzzles_in_source
from game.commands.sudoku import VERDICTS, report_clash
from game.language import _, ngettext
from game.logic.sudoku.branches import branches
from game.logic.sudoku.grid import EMPTY, to_line
from game.logic.sudoku.kind import kind_of
from game.logic.sudoku.layout import CLASSIC, Layout, Puzzle
from game.logic.sudoku.solver import NoSolution, SeveralSolutions, solve
from game.logic.sudoku.techniques.engine import SolvePath
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.shortcuts import direct_path
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.writers import to_link
from game.wording import links
from game.wording.steps import paragraphs, technique_name, why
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
            verdict = VERDICTS[type(error)]
            if as_json:
                print(json.dumps(_puzzle_fields(puzzle) | {"error": verdict}))
            else:
                print(to_line(puzzle.givens), verdict, sep="\n")
            report_clash(source, number, puzzle)
            status = Status.NO_SINGLE_SOLUTION
        else:
            path = direct_path(puzzle)
            print(_as_json(puzzle, path) if as_json else "\n".join(_as_lines(puzzle, path)))
    return status


def _as_lines(puzzle: Puzzle, path: SolvePath) -> Iterator[str]:
    yield to_line(puzzle.givens)
    for number, (position, step) in enumerate(_positions_and_steps(puzzle, path), start=1):
        # A program that reads the output can count on a line for each step.
        yield step_text(number, step, position, in_one_line=not sys.stdout.isatty())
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


def step_text(number: int, step: Step, position: Position, *, in_one_line: bool) -> str:
    """A step with its number and name. Unless it must be one line, each link has its own."""
    texts, is_chain = paragraphs(step, position), step.technique in links.TOLD_IN_LINKS
    if is_chain and (notation := links.tell(step, position).notation):
        texts += (f"Eureka: {notation}",)
    between = "\n       " if is_chain and not in_one_line else " "
    return between.join([f"{number:3}. {technique_name(step.technique)}:", *texts])


def chain_fields(step: Step, position: Position) -> dict[str, object]:
    """What a chain adds to its step's JSON. Any other step adds nothing."""
    if not (every := branches(step)):
        return {}
    told = links.tell(step, position)
    texts = ([sentence for row in rows for sentence in row.sentences] for rows in told.cases)
    listed = [
        [
            {
                "on": claim.on,
                "cells": [triple[:2] for triple in _triples(claim.group, position.layout)],
                "digit": claim.group[0].digit,
                "text": text,
            }
            for claim, text in zip(branch, sentences, strict=True)
        ]
        for branch, sentences in zip(every, texts, strict=True)
    ]
    return {"branches": listed, "eureka": told.notation}


def _as_json(puzzle: Puzzle, path: SolvePath) -> str:
    steps = [
        {
            "technique": step.technique.value,
            "place": _triples(step.place, puzzle.layout),
            "remove": _triples(step.remove, puzzle.layout),
            "text": why(step, position),
        }
        | chain_fields(step, position)
        for position, step in _positions_and_steps(puzzle, path)
    ]
    explanation = _puzzle_fields(puzzle) | {
        "solved": path.solved,
        "rating": round(path.rating, 1),
        "level": path.level.value,
        "steps": steps,
    }
    return json.dumps(explanation, ensure_ascii=False)


def _positions_and_steps(puzzle: Puzzle, path: SolvePath) -> Iterator[tuple[Position, Step]]:
    position = Position.of(puzzle)
    for step in path.steps:
        yield position, step
        position = position.after(step)


def _puzzle_fields(puzzle: Puzzle) -> dict[str, object]:
    """The givens, and for any puzzle but a classic what else a program needs to rebuild it."""
    fields: dict[str, object] = {"puzzle": to_line(puzzle.givens)}
    if puzzle.layout == CLASSIC:
        return fields
    kind = kind_of(puzzle.layout)
    return fields | {
        "kind": kind and kind.value,
        "size": puzzle.layout.side,
        "link": to_link(puzzle),
    }


def _triples(candidates: Iterable[Candidate], layout: Layout) -> list[tuple[int, int, int]]:
    return [
        (layout.row_of(cell) + 1, layout.column_of(cell) + 1, digit) for cell, digit in candidates
    ]
