"""Putting rows together into a grid whose side is not 9, less a sheet's labels and margins."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain, dropwhile, islice, takewhile, zip_longest
from string import ascii_uppercase

from game.logic.sudoku.formats.cells import SIDE, Cells
from game.logic.sudoku.formats.collection import Found
from game.logic.sudoku.formats.errors import NotADigit, WrongRowCount, WrongRowLength
from game.logic.sudoku.formats.lines import Lines
from game.logic.sudoku.formats.other_rows import OtherRow, is_rule, row_on, row_with_stray
from game.logic.sudoku.formats.other_sizes import (
    HIGH_DIGITS,
    NEARLY_NINE,
    OTHER_SIDES,
    SPELLINGS,
    digits_of,
    read_grid,
    read_list,
)
from game.logic.sudoku.formats.rows import is_border, is_title
from game.logic.sudoku.layout import SIDES, Layout

_WIDEST_ROW = max(SIDES) + 4
"""With labels and margins."""
_MOST_LINES = 4 * _WIDEST_ROW
_FEWEST_SURE_ROWS = 3
_NUMBERINGS = (
    tuple(map(str, range(_WIDEST_ROW))),
    tuple(map(str, range(1, _WIDEST_ROW))),
    tuple(ascii_uppercase),
)


def read_other_grid(line: str, lines: Lines) -> Found | None:
    """The grid that begins with this line, or is all on it. Its other lines are taken.

    Raises if the rows are surely such a grid, but a damaged one.
    """
    first = row_with_stray(line)
    if not first or len(first.cells) == SIDE:
        return None
    whole = read_list(first.cells) if first.may_be_whole and not first.stray else None
    # Sixteen cells may be a row or a whole 4 by 4, but a row has no digit twice.
    if len(first.cells) > _WIDEST_ROW or (whole and _repeats_a_digit(whole)):
        return whole
    if not first.stray and (found := _first_grid(_rows(line, lines, row_on))):
        grid, last_line = found
        lines.skip(last_line - lines.number)
        return grid
    rows = _rows(line, lines, row_with_stray)
    strays = [row for row in rows if row.stray]
    if len(strays) == 1 and _grid(rows):
        raise NotADigit(strays[0].line, len(rows), strays[0].stray)
    if not first.stray:
        _refuse_damage(list(takewhile(lambda row: not row.stray, rows)))
    return whole


def read_nested_lists(lists: Sequence[Sequence[str]], line: int) -> Found | None:
    """The grid that has these cells in its rows. Raises as `read_other_grid` does."""
    rows = [OtherRow(tuple(cells), line) for cells in lists]
    if not all(SPELLINGS.issuperset(cells) for cells in lists):
        return None
    found = _grid(rows)
    # Lists of another shape, such as the moves of a game, are no grid gone wrong.
    if not found and sum(len(cells) == len(lists) for cells in lists) > len(lists) / 2:
        _refuse_damage(rows)
    return found


def _repeats_a_digit(found: Found) -> bool:
    digits = list(filter(None, found.givens))
    return len(set(digits)) < len(digits)


def _rows(first: str, lines: Lines, read: Callable[[str], OtherRow | None]) -> list[OtherRow]:
    """The rows from here to the end of the paragraph in which they come to be a grid's worth."""
    rows: list[OtherRow] = []
    ahead = islice(chain([first], lines.ahead()), _MOST_LINES)
    for number, line in enumerate(ahead, start=lines.number):
        if row := read(line):
            width = len((rows[0] if rows else row).cells)
            is_odd = abs(len(row.cells) - width) > 1 and is_title(line)
            if is_odd or len(row.cells) > _WIDEST_ROW or len(rows) > 2 * width:
                break
            rows.append(row._replace(line=number))
        elif line.strip():
            if not is_border(line) and not is_rule(line):
                break
        elif len(rows) >= len(rows[0].cells) or _first_grid(rows):
            break
    return rows


def _first_grid(rows: list[OtherRow]) -> tuple[Found, int] | None:
    """The grid that the rows begin with, and its last line."""
    if len(rows) < min(SIDES):
        return None
    width, rows = len(rows[0].cells), _without_labels(rows)
    is_sheet = all(row.from_sheet for row in rows)
    choices = _squares_in_sheet(rows) if is_sheet else [(rows, rows[-1].line)]
    if len(rows) >= 2 * width:
        choices.append((rows[:width], rows[width - 1].line))
    for grid, last_line in choices:
        # What is left of a sparse classic without its empty rows and columns is no smaller grid.
        is_cut_from_classic = len(grid) < SIDE <= min(width, len(rows) + 2)
        if not is_cut_from_classic and (found := _grid(grid)):
            return found, last_line
    return None


def _squares_in_sheet(rows: list[OtherRow]) -> list[tuple[list[OtherRow], int]]:
    """The parts of a sheet that may be its first grid, each with the last line that it takes."""
    choices = [(_without_spare_columns(rows), rows[-1].line)]
    filled = list(takewhile(_is_filled, dropwhile(lambda row: not _is_filled(row), rows)))
    if filled and len(filled) == sum(map(_is_filled, rows)):
        choices.append((_without_spare_columns(filled), rows[-1].line))
    elif len(filled) >= len(rows[0].cells) - 1:
        choices.append((_without_spare_columns(filled), filled[-1].line))
    # A prime side is more likely a grid with a margin.
    return sorted(choices, key=lambda choice: not _has_boxes(len(choice[0])))


def _grid(rows: list[OtherRow]) -> Found | None:
    side = len(rows)
    if side not in OTHER_SIDES or any(len(row.cells) != side for row in rows):
        return None
    doubtful = side > SIDE and not _rows_with_high_digits(rows)
    if doubtful and not _fills_ten_by_ten(rows):
        return None
    width = rows[0].box_width
    drawn = width and 1 < width < side and all(row.box_width == width for row in rows)
    layout = Layout.boxed(side // width, width) if width and drawn else Layout.of(side)
    return read_grid([cell for row in rows for cell in row.cells], layout, doubtful=doubtful)


def _has_boxes(side: int) -> bool:
    return side in SIDES and Layout.of(side).box_height > 1


def _is_filled(row: OtherRow) -> bool:
    return any(row.cells)


def _rows_with_high_digits(rows: Sequence[OtherRow]) -> int:
    """How many rows have a digit beyond 9 that is not the label of a classic's row or column."""
    columns = enumerate(zip_longest(*(row.cells for row in rows), fillvalue=""))
    labels = {at for at, cells in columns if _are_labels(cells)}
    return sum(
        any(cell in HIGH_DIGITS and at not in labels for at, cell in enumerate(row.cells))
        for row in rows
        if not _is_numbering([*filter(None, row.cells)])
    )


def _are_labels(cells: Sequence[str]) -> bool:
    """Whether the cells count up, or their letters are a stretch of the alphabet."""
    letters = "".join(filter(str.isalpha, cells))
    in_order = len(letters) >= _FEWEST_SURE_ROWS and letters in ascii_uppercase
    return in_order or _is_numbering([*filter(None, cells)])


def _fills_ten_by_ten(rows: Sequence[OtherRow]) -> bool:
    """Whether rows with no digit beyond 9 are more than a classic with a margin or with labels."""
    columns = list(zip(*(row.cells for row in rows), strict=True))
    edges = (rows[0].cells, rows[-1].cells, columns[0], columns[-1])
    return all(any(digits_of(edge, SIDE) or b"") and not _is_numbering(edge[1:]) for edge in edges)


def _is_numbering(cells: Sequence[str]) -> bool:
    return len(cells) >= min(SIDES) and tuple(cells) in (each[: len(cells)] for each in _NUMBERINGS)


def _without_labels(rows: list[OtherRow]) -> list[OtherRow]:
    """The rows less a first one that numbers the columns, and a first column that numbers them."""
    header, *body = rows
    if not _is_numbering(header.cells[-len(body) :]) or len(header.cells) < len(body):
        return rows
    if all(len(row.cells) == len(body) for row in body):
        return body
    if not _is_numbering([row.cells[0] for row in body]):
        return rows
    return [row._replace(cells=row.cells[1:]) for row in body]


def _without_spare_columns(rows: list[OtherRow]) -> list[OtherRow]:
    """A sheet's rows cut to a square, if its empty columns leave no doubt where that is."""
    side, width = len(rows), len(rows[0].cells)
    used = [at for row in rows for at, cell in enumerate(row.cells) if cell]
    if not used or width <= side or any(len(row.cells) != width for row in rows):
        return rows
    starts = range(max(0, max(used) + 1 - side), min(min(used), width - side) + 1)
    if len(starts) != 1:
        return rows
    return [row._replace(cells=row.cells[starts[0] :][:side]) for row in rows]


def _refuse_damage(rows: list[OtherRow]) -> None:
    """Raise what is wrong with rows that are nearly a grid of another size, if they are that."""
    side = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    cells = [cell for row in rows for cell in row.cells]
    digits = digits_of(cells, side)
    if side not in OTHER_SIDES or not digits or not _is_surely_of_side(rows, digits, side):
        return
    for number, row in enumerate(rows[:side], start=1):
        if len(row.cells) != side:
            raise WrongRowLength(row.line, number, len(row.cells), side)
    if len(rows) != side:
        raise WrongRowCount(rows[0].line, len(rows), side)
    for at, digit in enumerate(digits):
        if digit > side:
            raise NotADigit(rows[at // side].line, side, cells[at])


def _is_surely_of_side(rows: list[OtherRow], digits: Cells, side: int) -> bool:
    """Whether the rows can be neither a part of a classic nor some titles."""
    is_near = [abs(len(row.cells) - side) <= 1 for row in rows]
    whole_rows = sum(len(row.cells) == side for row in rows)
    if not any(digits) or not is_near[0] or whole_rows < _FEWEST_SURE_ROWS:
        return False
    is_most = whole_rows > side / 2
    if side > SIDE:
        # A few lines of hashes have letters too, but no dots.
        has_dots = any("." in row.cells for row in rows)
        return (is_most or has_dots) and _rows_with_high_digits(rows) >= _FEWEST_SURE_ROWS
    slips_allowed = 1 if len(rows) == side and side not in NEARLY_NINE else 0
    fits = sum(digit > side for digit in digits) <= slips_allowed
    return fits and is_most and all(is_near) and len(rows) != SIDE
