"""The puzzles of a remembered collection as a JSON document, and the id that they give it."""

from hashlib import blake2b
from typing import Annotated

from msgspec import Meta, Raw, Struct, convert, json
from msgspec.structs import replace

from game.logic.sudoku.formats import PuzzleCollection
from game.logic.sudoku.formats.collection import Found
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.progress import NO_PROGRESS, Progress
from game.storage.folder import FORMAT_VERSION, Document
from game.storage.sudoku_format import StoredPuzzle

MOST_PUZZLES = 10_000
MOST_BYTES = 2 * 2**20
"""Of a larger collection only the first puzzles are kept."""


class _Item(StoredPuzzle, frozen=True):
    """A puzzle that is more than the line of a classic."""

    progress: Progress | None = None
    """What had been written on it in the file that it came from."""


class _Puzzles(Struct):
    puzzles: Annotated[list[str | _Item], Meta(min_length=1, max_length=MOST_PUZZLES)]


def id_of(puzzles: PuzzleCollection) -> str:
    """An id that depends only on the puzzles and their order, not on their file or format."""
    digest = blake2b(puzzles.cells, digest_size=8)
    for number, layout in enumerate(puzzles.layouts):
        if layout is not CLASSIC and layout != CLASSIC:
            digest.update(json.encode((number, layout.side, layout.regions, layout.rules)))
    return digest.hexdigest()


def to_bytes(puzzles: PuzzleCollection) -> tuple[bytes, int]:
    """The document with as many of the first puzzles as the limits allow, and how many that is."""
    items: list[Raw] = []
    size = 0
    for number, puzzle in zip(range(MOST_PUZZLES), puzzles, strict=False):
        item = json.encode(_stored(puzzle, puzzles.progress(number)))
        if (size := size + len(item) + 1) > MOST_BYTES:
            break
        items.append(Raw(item))
    return json.encode({"version": FORMAT_VERSION, "puzzles": items}) + b"\n", len(items)


def from_document(document: Document) -> PuzzleCollection:
    """Raises ValueError if any of the puzzles is impossible."""
    puzzles = PuzzleCollection()
    for item in convert(document, _Puzzles).puzzles:
        if isinstance(item, str):
            puzzle, progress = Puzzle.from_line(CLASSIC, item), NO_PROGRESS
        else:
            puzzle, progress = item.within_limits(), item.progress or NO_PROGRESS
        puzzles.add(Found(bytes(puzzle.givens), progress, puzzle.layout, puzzle.credits))
    return puzzles


def _stored(puzzle: Puzzle, progress: Progress) -> str | _Item:
    if progress != NO_PROGRESS:
        return replace(_Item.of(puzzle), progress=progress)
    is_bare_classic = puzzle.layout == CLASSIC and not any(puzzle.credits)
    return to_line(puzzle.givens) if is_bare_classic else _Item.of(puzzle)
