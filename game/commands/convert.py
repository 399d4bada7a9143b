"""`zmej sudoku convert`: the same puzzles in another format, or ready to print."""

import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from game.commands.console import BadInput, Status, print_error
from game.commands.progress import with_progress
from game.commands.source import about_puzzle, puzzles_in_source
from game.language import _
from game.logic.sudoku.formats import PuzzleCollection
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.writers import to_link, to_sdk, to_ss
from game.storage.folder import write_file
from game.storage.pdf import puzzles_to_pdf
from game.wording.puzzle_input import verdict_sentence
from game.wording.sudoku import numbered, printed_rules

STANDARD_OUTPUT = "-"
_WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "line": lambda puzzle: to_line(puzzle.givens),
    "sdk": to_sdk,
    "ss": to_ss,
    "link": to_link,
}
_USUAL_PER_PAGE = 4
_PUZZLES_AT_A_TIME = 100


def convert(source: str, target: str, output: str, per_page: int | None) -> Status:
    if target == "pdf":
        return _convert_to_pdf(source, output, per_page)
    if per_page is not None:
        raise BadInput(_("--per-page goes only with --to pdf."))
    puzzles = puzzles_in_source(source)
    if target != "link":
        _require_digits_suffice(source, puzzles, target)
    texts = _texts(puzzles, target)
    if output == STANDARD_OUTPUT:
        for text in texts:
            print(text, end="")
    else:
        _save(output, b"".join(map(str.encode, texts)))
    return Status.DONE


def _require_digits_suffice(source: str, puzzles: PuzzleCollection, target: str) -> None:
    """Raise BadInput, before anything is written, if the format would lose a puzzle's rules."""
    for layout in dict.fromkeys(puzzles.layouts):
        if loss := _loss_sentence(layout, target):
            sentence = loss.format(format=target) + " " + _("Use --to link or --to pdf.")
            raise BadInput(about_puzzle(source, puzzles.layouts.index(layout) + 1, sentence))


def _loss_sentence(layout: Layout, target: str) -> str | None:
    if layout.rules:
        return _("The {format} format cannot hold its special rules.")
    if layout.regions is not None:
        return _("The {format} format cannot hold its regions.")
    # Simple Sudoku's format draws the boxes.
    if target != "ss" and layout != Layout.of(layout.side):
        return _("The {format} format cannot hold the shape of its boxes.")
    return None


def _texts(puzzles: Sequence[Puzzle], target: str) -> Iterator[str]:
    """The output in pieces, so that a large collection is never held as puzzles all at once."""
    between = "\n" if target in ("line", "link") else "\n\n"
    for start in range(0, len(puzzles), _PUZZLES_AT_A_TIME):
        end = start + _PUZZLES_AT_A_TIME
        yield between.join(map(_WRITERS[target], puzzles[start:end]))
        yield between if end < len(puzzles) else "\n"


def _convert_to_pdf(source: str, output: str, per_page: int | None) -> Status:
    if output == STANDARD_OUTPUT and (not sys.stdout or sys.stdout.isatty()):
        raise BadInput(_("A PDF cannot be shown in a terminal. Name a file with --output."))
    puzzles = puzzles_in_source(source)
    status = _check(source, puzzles)
    document = puzzles_to_pdf(
        numbered(puzzles),
        per_page or (1 if len(puzzles) == 1 else _USUAL_PER_PAGE),
        rules_of=printed_rules,
        solutions_heading=_("Solutions"),
        watch=lambda part: with_progress(part, printing=False),
    )
    if output == STANDARD_OUTPUT:
        sys.stdout.buffer.write(document)
    else:
        _save(output, document)
    return status


def _check(source: str, puzzles: Sequence[Puzzle]) -> Status:
    """Name each puzzle that will have no solution at the end."""
    verdicts = [verdict_sentence(puzzle) for puzzle in with_progress(puzzles, printing=False)]
    for number, verdict in enumerate(verdicts, start=1):
        if verdict:
            print_error(about_puzzle(source, number, verdict))
    return Status.NO_SINGLE_SOLUTION if any(verdicts) else Status.DONE


def _save(output: str, data: bytes) -> None:
    try:
        write_file(Path(output), data)
    except BrokenPipeError:
        raise
    except OSError as error:
        sentence = _("It cannot be written: {reason}.").format(reason=error.strerror)
        raise BadInput(f"{output}: {sentence}") from error
