"""`zmej sudoku convert`: the same puzzles in another format, or ready to print."""

import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from game.commands.console import BadInput, Status, print_error
from game.commands.progress import with_progress
from game.commands.source import about_puzzle, puzzles_in_source
from game.language import _
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.writers import to_sdk, to_ss
from game.storage.folder import write_file
from game.storage.pdf import puzzles_to_pdf
from game.wording.puzzle_input import verdict_sentence
from game.wording.sudoku import numbered

STANDARD_OUTPUT = "-"
_WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "line": lambda puzzle: to_line(puzzle.givens),
    "sdk": to_sdk,
    "ss": to_ss,
}
_USUAL_PER_PAGE = 4
_PUZZLES_AT_A_TIME = 100


def convert(source: str, kind: str, output: str, per_page: int | None) -> Status:
    if kind == "pdf":
        return _convert_to_pdf(source, output, per_page)
    if per_page is not None:
        raise BadInput(_("--per-page goes only with --to pdf."))
    texts = _texts(puzzles_in_source(source), kind)
    if output == STANDARD_OUTPUT:
        for text in texts:
            print(text, end="")
    else:
        _save(output, b"".join(map(str.encode, texts)))
    return Status.DONE


def _texts(puzzles: Sequence[Puzzle], kind: str) -> Iterator[str]:
    """The output in pieces, so that a large collection is never held as puzzles all at once."""
    between = "\n" if kind == "line" else "\n\n"
    for start in range(0, len(puzzles), _PUZZLES_AT_A_TIME):
        end = start + _PUZZLES_AT_A_TIME
        yield between.join(map(_WRITERS[kind], puzzles[start:end]))
        yield between if end < len(puzzles) else "\n"


def _convert_to_pdf(source: str, output: str, per_page: int | None) -> Status:
    if output == STANDARD_OUTPUT and (not sys.stdout or sys.stdout.isatty()):
        raise BadInput(_("A PDF cannot be shown in a terminal. Name a file with --output."))
    puzzles = puzzles_in_source(source)
    status = _check(source, puzzles)
    document = puzzles_to_pdf(
        numbered(puzzles),
        per_page or (1 if len(puzzles) == 1 else _USUAL_PER_PAGE),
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
