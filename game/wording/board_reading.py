"""A Sudoku board in words, for a player who listens: a cell, a house, a digit, and a change.

These say what is drawn, and nothing that the picture would leave for the player to work out.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from game.language import _, ngettext, pgettext
from game.logic.sudoku.board import Board, Marks
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.game import wrong_entries
from game.logic.sudoku.grid import EMPTY, Cell, Grid, House, HouseKind, symbol
from game.logic.sudoku.layout import Clash, Layout, Puzzle
from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.chess_moves import KingMove, KnightMove
from game.logic.sudoku.rules.dots import USUAL_DIFFERENCE, USUAL_RATIO, Dots
from game.logic.sudoku.rules.thermometer import Thermometer
from game.logic.sudoku.step_cells import blocked_gaps
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate, Step
from game.wording.places import all_of, cell_in_full, digit_list, house_name, house_names

_MOST_CHANGES_NAMED = 4


class ShownBoard(NamedTuple):
    """A board as a screen shows it."""

    board: Board
    cursor: CursorState
    has_cursor: bool = True
    """Without one, `cursor` is only the cell where reading begins."""
    marks_clashes: bool = True
    closed: frozenset[Cell] = frozenset()
    """The cells that an opponent has covered."""

    @classmethod
    def still(cls, board: Board, cell: Cell = 0) -> "ShownBoard":
        return cls(board, CursorState(cell), has_cursor=False)

    @classmethod
    def of_step(
        cls, givens: Grid, position: Position, step: Step, *, candidates: bool
    ) -> "ShownBoard":
        """The board under a step's picture, to be read from where the step lies."""
        board = Board.start(Puzzle(position.layout, givens)).with_digits(position.grid)
        marked = (candidate.cell for candidate in (*step.place, *step.pattern, *step.remove))
        cells = (*marked, *step.cells, *(house.cells[0] for house in step.houses), 0)
        return cls.still(replace(board, notes=position.notes) if candidates else board, cells[0])


def cell_sentences(shown: ShownBoard) -> str:
    """The cursor's cell. For example: Empty, notes 4 and 7. Row 3, column 4."""
    layout, cursor = shown.board.layout, shown.cursor
    count = len(cursor.selection)
    selected = ngettext("{count} cell selected", "{count} cells selected", count)
    return _sentences(
        ", ".join(_cell_state(shown)),
        cell_in_full(cursor.cell, layout),
        *_rules_at(layout, cursor.cell),
        selected.format(count=count) if cursor.others else "",
    )


def _cell_state(shown: ShownBoard) -> Iterator[str]:
    board, cursor, cell = shown.board, shown.cursor, shown.cursor.cell
    if digit := board.digits[cell]:
        yield symbol(digit)
        yield pgettext("digit", "given") if board.is_given(cell) else pgettext("digit", "yours")
        if shown.marks_clashes and board.layout.is_clashing(board.digits, cell):
            yield pgettext("digit", "clashes")
        if cursor.checking and cell in wrong_entries(board):
            yield pgettext("digit", "wrong")
    else:
        yield pgettext("cell", "empty")
        if cell in shown.closed:
            yield pgettext("cell", "closed")
        yield from _notes_in(board, cell)
        for painted in sorted(each for each in board.note_colours if each.cell == cell):
            text = _("note {digit} in colour {colour}")
            yield text.format(digit=symbol(painted.digit), colour=painted.colour)
    if colours := board.colours[cell]:
        text = ngettext("colour {numbers}", "colours {numbers}", len(colours))
        yield text.format(numbers=digit_list(colours))
    if cell in cursor.filtered(board):
        if cursor.pinned:
            yield _("may hold {digit}").format(digit=symbol(cursor.pinned))
        if cursor.pairs:
            yield _("two choices")


def _notes_in(board: Board, cell: Cell) -> Iterator[str]:
    if notes := board.notes[cell]:
        yield _notes(notes)
    if corners := board.corners[cell]:
        yield _corner_notes(corners)


def _notes(digits: Collection[int]) -> str:
    text = ngettext("note {digits}", "notes {digits}", len(digits))
    return text.format(digits=digit_list(digits))


def _corner_notes(digits: Collection[int]) -> str:
    text = ngettext("corner note {digits}", "corner notes {digits}", len(digits))
    return text.format(digits=digit_list(digits))


def _rules_at(layout: Layout, cell: Cell) -> Iterator[str]:
    """What is drawn in and around a cell. A plain box follows from the row and the column."""
    plain = (HouseKind.ROW, HouseKind.COLUMN, HouseKind.BOX)
    yield ", ".join(house_name(each) for each in layout.houses_of[cell] if each.kind not in plain)
    for rule in layout.rules:
        match rule:
            case Cage(cells) if cell in cells:
                ways = [_way(layout, cell, each) for each in cells if _touch(layout, cell, each)]
                yield _going_on(_cage_name(rule), ways)
            case Thermometer(cells) if cell in cells:
                text = _("thermometer, {number} of {count} from the bulb")
                yield _on_line(text, layout, cells, cell)
            case Arrow(circle, shaft) if cell in circle:
                ways = [_way(layout, cell, each) for each in shaft[:1]]
                yield _going_on(_("circle of an arrow"), ways)
            case Arrow(_circle, shaft) if cell in shaft:
                yield _on_line(_("arrow, {number} of {count} from the circle"), layout, shaft, cell)
            case Dots():
                yield ", ".join(_dots_at(layout, rule, cell))
            case _ if rule.HOUSE_KIND and _is_short_window(
                layout, rule.cells_on(layout.side), cell
            ):
                yield _("a window")


def _is_short_window(layout: Layout, cells: Collection[Cell], cell: Cell) -> bool:
    """A window with fewer cells than there are digits is no house, and so has no number."""
    return cell in cells and len(cells) < layout.side


def _cage_name(cage: Cage) -> str:
    count = len(cage.cells)
    if cage.total is None:
        text = ngettext("cage of {count} cell", "cage of {count} cells", count)
    else:
        text = ngettext(
            "cage of {total} in {count} cell", "cage of {total} in {count} cells", count
        )
    return text.format(total=cage.total, count=count)


def _on_line(text: str, layout: Layout, line: tuple[Cell, ...], cell: Cell) -> str:
    number = line.index(cell) + 1
    ways = [_way(layout, cell, each) for each in line[number : number + 1]]
    return _going_on(text.format(number=number, count=len(line)), ways)


def _going_on(shape: str, ways: list[str]) -> str:
    return _("{shape}, goes {ways}").format(shape=shape, ways=all_of(ways)) if ways else shape


def _dots_at(layout: Layout, dots: Dots, cell: Cell) -> Iterator[str]:
    for sort, text, usual in (
        (dots.white, _("white dot {way}"), USUAL_DIFFERENCE),
        (dots.black, _("black dot {way}"), USUAL_RATIO),
    ):
        for first, second, value in (dot for dot in sort if cell in (dot.first, dot.second)):
            dot = text.format(way=_way(layout, cell, second if cell == first else first))
            yield dot if value == usual else _("{dot}, marked {value}").format(dot=dot, value=value)


def _offset(layout: Layout, start: Cell, end: Cell) -> tuple[int, int]:
    rows = layout.row_of(end) - layout.row_of(start)
    return rows, layout.column_of(end) - layout.column_of(start)


def _touch(layout: Layout, one: Cell, other: Cell) -> bool:
    return sum(map(abs, _offset(layout, one, other))) == 1


def _way(layout: Layout, start: Cell, end: Cell) -> str:
    """For example: down left."""
    rows, columns = _offset(layout, start, end)
    down = pgettext("way", "down") if rows > 0 else pgettext("way", "up")
    across = pgettext("way", "right") if columns > 0 else pgettext("way", "left")
    return " ".join(word for word, far in ((down, rows), (across, columns)) if far)


def house_reading(board: Board, house: House) -> str:
    """For example: Row 3: 5, blank, blank, 7."""
    if house.kind is HouseKind.REGION:
        return _sentences(house_name(house), *_rows_reading(board, house.cells))
    is_block = house.kind in (HouseKind.BOX, HouseKind.WINDOW)
    rows = _by_row(board.layout, house.cells) if is_block else [list(house.cells)]
    first, *others = (_contents(board, row) for row in rows)
    return _sentences(f"{house_name(house)}: {first}", *others)


def lit_reading(board: Board, cells: tuple[Cell, ...], *, with_rules: bool) -> str:
    """The whole houses among some lit cells, and then the rest, a row at a time.

    Where they are not just houses, `with_rules` adds what is drawn in the first of them.
    """
    layout = board.layout
    houses, rest = _whole_houses(layout, cells)
    drawn = _sentences(*_rules_at(layout, cells[0])) if with_rules and rest else ""
    return _sentences(
        _("Highlighted."),
        *(house_reading(board, each) for each in houses),
        *_rows_reading(board, rest),
        drawn and f"{cell_in_full(cells[0], layout)}: {drawn}",
    )


def _rows_reading(board: Board, cells: Iterable[Cell]) -> Iterator[str]:
    for row in _by_row(board.layout, cells):
        yield f"{_in_one_row(board.layout, row)}: {_contents(board, row)}"


def _contents(board: Board, cells: Iterable[Cell]) -> str:
    each = [_content(board, cell) for cell in cells]
    return ("; " if any(" " in text for text in each) else ", ").join(each)


def _content(board: Board, cell: Cell) -> str:
    if digit := board.digits[cell]:
        return symbol(digit)
    return ", ".join(_notes_in(board, cell)) or pgettext("cell", "blank")


def shapes_reading(board: Board, cell: Cell) -> str:
    """All that binds a cell besides its row, column and box, with what each holds."""
    layout = board.layout
    extra = (house for house in layout.extra_houses if cell in house.cells)
    texts = [house_reading(board, house) for house in extra]

    def along(name: str, cells: Iterable[Cell]) -> str:
        each = (f"{cell_in_full(other, layout)}: {_content(board, other)}" for other in cells)
        return _sentences(name, *each)

    for rule in layout.rules:
        cells = rule.cells_on(layout.side)
        match rule:
            case _ if cell not in cells:
                pass
            case Cage():
                texts += [_cage_name(rule), *_rows_reading(board, cells)]
            case Thermometer():
                texts.append(along(_("thermometer, from the bulb"), cells))
            case Arrow(circle, shaft):
                texts += [along(_("circle of an arrow"), circle), along(_("its arrow"), shaft)]
            case Dots():
                texts += _dots_reading(board, rule, cell)
            case KnightMove() | KingMove():
                pairs = (pair for pair in rule.groups(layout.side) if cell in pair)
                reached = sorted(other for pair in pairs for other in pair if other != cell)
                is_knight = isinstance(rule, KnightMove)
                name = _("a knight's move away") if is_knight else _("touching at a corner")
                texts.append(along(name, reached))
            case _ if _is_short_window(layout, cells, cell):
                texts += [_("a window"), *_rows_reading(board, cells)]
    return _sentences(*texts)


def _dots_reading(board: Board, dots: Dots, cell: Cell) -> Iterator[str]:
    own = (dot for dot in dots.white + dots.black if cell in (dot.first, dot.second))
    for name, dot in zip(_dots_at(board.layout, dots, cell), own, strict=True):
        yield f"{name}: {_content(board, dot.second if cell == dot.first else dot.first)}"


def needs_sentences(board: Board, cell: Cell) -> str:
    """The digits that each house of a cell lacks. For example: Row 3 needs 2 and 5."""

    def needs(house: House) -> str:
        lacking = set(board.layout.digits).difference(board.digits[each] for each in house.cells)
        if not lacking:
            return _("{house} is complete").format(house=house_name(house))
        text = _("{house} needs {digits}")
        return text.format(house=house_name(house), digits=digit_list(lacking))

    return _sentences(*map(needs, board.layout.houses_of[cell]))


def digit_sentences(board: Board, digit: int) -> str:
    """Where a digit is written, how many are still to be placed, and where it is noted."""
    layout, left = board.layout, board.remaining(digit)
    written = [cell for cell in layout.cells if board.digits[cell] == digit]
    empty = (cell for cell in layout.cells if board.digits[cell] == EMPTY)
    noted = [cell for cell in empty if digit in board.noted(cell)]
    stands = _("{digit} stands at {cells}") if written else _("{digit} is nowhere yet")
    to_place = ngettext("{count} more to place", "{count} more to place", left)
    return _sentences(
        stands.format(digit=symbol(digit), cells=places(written, layout)),
        to_place.format(count=left) if left else _("all are placed"),
        _("noted at {cells}").format(cells=places(noted, layout)) if noted else "",
    )


def places(cells: Iterable[Cell], layout: Layout) -> str:
    """Where some cells are, in few words. For example: box 2; row 4, columns 1 and 3."""
    houses, rest = _whole_houses(layout, cells)
    named = [_house_list(houses)] if houses else []
    if len(rest) > 1 and len({layout.column_of(cell) for cell in rest}) == 1:
        lines = [layout.rows[layout.row_of(cell)] for cell in rest]
        column = layout.columns[layout.column_of(rest[0])]
        return "; ".join((*named, f"{house_name(column)}, {house_names(lines)}"))
    return "; ".join((*named, *(_in_one_row(layout, row) for row in _by_row(layout, rest))))


def _house_list(houses: Sequence[House]) -> str:
    """Each sort apart, since "row 3, column 6 and box 4" would begin like the name of a cell."""
    kinds = dict.fromkeys(house.kind for house in houses)
    return "; ".join(house_names([each for each in houses if each.kind is kind]) for kind in kinds)


def _whole_houses(layout: Layout, cells: Iterable[Cell]) -> tuple[list[House], list[Cell]]:
    """The houses that lie wholly among these cells, and the cells that are in none of those."""
    among, houses = set(cells), []
    rest = among.copy()
    for house in layout.houses:
        if among.issuperset(house.cells) and not rest.isdisjoint(house.cells):
            houses.append(house)
            rest.difference_update(house.cells)
    return houses, sorted(rest)


def _by_row(layout: Layout, cells: Iterable[Cell]) -> list[list[Cell]]:
    return [list(row) for _index, row in groupby(sorted(cells), layout.row_of)]


def _in_one_row(layout: Layout, cells: list[Cell]) -> str:
    lines = [layout.columns[layout.column_of(cell)] for cell in cells]
    return f"{house_name(layout.rows[layout.row_of(cells[0])])}, {house_names(lines)}"


def clash_places(clash: Clash, board: Board) -> str:
    """For example: Given: row 3, column 1. Yours: row 3, column 4."""
    given = [cell for cell in clash.cells if board.is_given(cell)]
    own = [cell for cell in clash.cells if cell not in given]
    sorts = ((_("Given: {cells}"), given), (_("Yours: {cells}"), own))
    return _sentences(
        *(text.format(cells=places(cells, board.layout)) for text, cells in sorts if cells)
    )


def check_sentence(board: Board, cursor: CursorState) -> str:
    """What checking marks, as it is turned on or off."""
    if not cursor.checking:
        return _("Checking is off.")
    if wrong := wrong_entries(board):
        return _("Wrong: {cells}").format(cells=places(wrong, board.layout))
    return _("No digit is wrong.")


def finished_sentences(board: Board, cell: Cell, finished: frozenset[Cell]) -> str:
    """The houses and the digit that an entry has completed, given the cells that light up."""
    layout, digit = board.layout, board.digits[cell]
    houses = [house for house in layout.houses_of[cell] if layout.is_complete(board.digits, house)]
    alike = {each for each in layout.cells if board.digits[each] == digit}
    is_last = not board.remaining(digit) and alike <= finished
    return _sentences(
        _("Complete: {houses}").format(houses=_house_list(houses)) if houses else "",
        _("Every {digit} is placed").format(digit=symbol(digit)) if is_last else "",
    )


def changed_cells(before: Board, after: Board) -> set[Cell]:
    """The cells whose digit has changed or, if none has, those whose notes or colours have."""
    marks = (
        _differing(before.notes, after.notes)
        + _differing(before.corners, after.corners)
        + _differing(before.colours, after.colours)
        + [each.cell for each in before.note_colours ^ after.note_colours]
    )
    return set(_differing(before.digits, after.digits) or marks)


def change_sentences(before: Board, after: Board) -> str:
    """What is different on a board. The notes that a digit clears around it go without saying."""
    layout, cells = after.layout, sorted(changed_cells(before, after))
    if len(cells) > _MOST_CHANGES_NAMED and (alike := _shared_change(before, after, cells)):
        return _sentences(alike)
    if len(cells) > _MOST_CHANGES_NAMED:
        text = ngettext("{count} cell has changed", "{count} cells have changed", len(cells))
        return _sentences(text.format(count=len(cells)))
    cells_by_change: dict[str, list[Cell]] = {}
    for cell in cells:
        cells_by_change.setdefault(", ".join(_changes_in(before, after, cell)), []).append(cell)
    texts = [f"{change}: {places(own, layout)}" for change, own in cells_by_change.items()]
    for strike in before.strikes ^ after.strikes:
        text = _("struck out {digits}") if strike in after.strikes else _("brought back {digits}")
        texts.append(text.format(digits=digit_list(strike.digits)))
    return _sentences(*texts)


def _shared_change(before: Board, after: Board, cells: list[Cell]) -> str:
    """The change that all these cells share, if they do. It is short, however many they are."""
    change, *others = {", ".join(_changes_in(before, after, cell)) for cell in cells}
    return "" if others else f"{change}: {places(cells, after.layout)}"


def _changes_in(before: Board, after: Board, cell: Cell) -> Iterator[str]:
    added, removed = _("added {marks}"), _("removed {marks}")
    old, new = before.digits[cell], after.digits[cell]
    if old != new:
        yield from (
            text.format(marks=symbol(each)) for text, each in ((removed, old), (added, new)) if each
        )
        return
    for name, was, now in (
        (_notes, before.notes[cell], after.notes[cell]),
        (_corner_notes, before.corners[cell], after.corners[cell]),
    ):
        for text, digits in ((added, now - was), (removed, was - now)):
            if digits:
                yield text.format(marks=name(digits))
    repainted = (each.cell for each in before.note_colours ^ after.note_colours)
    if before.colours[cell] != after.colours[cell] or cell in repainted:
        yield _("changed colours")


def _differing(before: Grid | Marks, after: Grid | Marks) -> list[Cell]:
    return [cell for cell, was in enumerate(before) if was != after[cell]]


def closing_sentence(before: frozenset[Cell], shown: ShownBoard) -> str:
    """Which cells an opponent has opened or closed, since these were the closed ones."""
    board, closed = shown.board, shown.closed
    if not closed - before:
        opened = [cell for cell in before - closed if board.digits[cell] == EMPTY]
        return _("Open now: {cells}").format(cells=places(opened, board.layout)) if opened else ""
    box = board.layout.house_around(min(closed)).cells
    is_box = len(closed) > 1 and closed == {cell for cell in box if board.digits[cell] == EMPTY}
    return _("Closed: {cells}").format(cells=places(box if is_box else closed, board.layout))


def step_marks(board: Board, position: Position, step: Step) -> Iterator[str]:
    """What a step's picture lights, rings and boxes. A candidate is marked only if it is noted."""
    layout = board.layout

    def where(candidates: Iterable[Candidate]) -> str:
        by_digit = groupby(sorted(candidates, key=lambda each: each.digit), lambda each: each.digit)
        text = _("{digit} at {cells}")
        return ". ".join(
            text.format(digit=symbol(digit), cells=places((each.cell for each in own), layout))
            for digit, own in by_digit
        )

    def noted(candidates: Iterable[Candidate]) -> list[Candidate]:
        return [each for each in candidates if each.digit in board.noted(each.cell)]

    lit = _("Highlighted: {cells}")
    if len(step.houses) == 1:
        yield _("Highlighted.") + " " + house_reading(board, step.houses[0])
    elif step.houses:
        yield lit.format(cells=_house_list(step.houses))
    if step.covers:
        yield _("Shaded: {cells}").format(cells=_house_list(step.covers))
    for cells in filter(None, (step.cells, step.counterparts)):
        yield _("Outlined: {cells}").format(cells=places(cells, layout))
    # The digits of a single lit house have just been read.
    read = step.houses[0].cells if len(step.houses) == 1 else ()
    ringed = () if step.cells or set(read).issuperset(step.witnesses) else step.witnesses
    sources = [Candidate(cell, board.digits[cell]) for cell in ringed]
    plain = (each for each in step.pattern if each not in step.accents + step.remove)
    for text, candidates in (
        (_("Ringed: {marks}"), [each for each in sources if each.digit]),
        (_("Ringed: {marks}"), noted(plain)),
        (_("Boxed: {marks}"), noted(each for each in step.accents if each not in step.remove)),
    ):
        if candidates:
            yield text.format(marks=where(candidates))
    if step.place and not any(board.notes) and (gaps := blocked_gaps(position, step)):
        yield _("Crossed out: {cells}").format(cells=places(gaps, layout))


def _sentences(*texts: str) -> str:
    """Each text that is not empty, with a capital and a full stop."""
    return " ".join(f"{text[0].upper()}{text[1:].removesuffix('.')}." for text in texts if text)
