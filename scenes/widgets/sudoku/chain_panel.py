"""The rows of a chain beside the board: which are in view, and how each looks."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from pygame import Rect

from game.engine.canvas import Align, Canvas
from game.engine.fonts import SMALL, Face, Style
from game.engine.narration import Role, sentences
from game.engine.view import FrozenRect, centred, cut_left, cut_top
from game.language import _
from game.logic.sudoku.branches import Group
from game.logic.sudoku.layout import Layout
from game.wording import eureka
from game.wording.links import Mark, Row, ToldChain
from game.wording.places import cell_names
from scenes.widgets.sudoku.chain_diagram import draw_mark
from scenes.widgets.text_block import TextBlock, draw_text_block, text_block_height

_LETTER = Style(Face.BOLD, 18)
_IN_HAND = Style(Face.MEDIUM, SMALL.size)
_MARK, _GAP, _PADDING = 25, 5, 7
_LEAST_HEIGHT = 38
_SCROLL_BAR = 5


class Page(NamedTuple):
    """A place in the telling of a chain."""

    rows: tuple[Row, ...]
    """The rows that are listed together: those of one case, or the cases in short."""
    targets: tuple[int, ...]
    """For each of them, the page that a click on it opens."""
    number: int
    """The index among `rows` of the one that is being read."""
    caption: str
    notation: str = ""
    is_overview: bool = False
    """Whether it lists the cases of a forcing chain."""

    @property
    def drawn(self) -> tuple[Row, ...]:
        """The rows that are on the board."""
        return self.rows[self.number if self.is_overview else 0 : self.number + 1]

    @property
    def coming(self) -> tuple[Row, ...]:
        return () if self.is_overview else self.rows[self.number + 1 :]


def pages_of(told: ToldChain) -> list[Page]:
    """A page for each row. Each case of a forcing chain starts afresh."""
    opening, end = told.opening, told.conclusion
    if opening is None:
        (rows,) = told.cases
        pages = list(_pages_of_case(rows, (end,), 0, ""))
        last = pages[-1]._replace(number=len(rows), caption=_("Conclusion"), notation=told.notation)
        return [*pages, last]
    starts = list(accumulate(map(len, told.cases), initial=1))
    cases = _("{count} cases").format(count=len(told.cases))
    first = Page((opening, *told.outcomes, end), (0, *starts), 0, cases, is_overview=True)
    pages = [first]
    for number, rows in enumerate(told.cases, start=1):
        case = _("Case {number} of {count}").format(number=number, count=len(told.cases))
        pages += _pages_of_case(rows, (), len(pages), f"{case} · ")
    last = first._replace(number=len(starts), caption=_("Conclusion"), notation=end.notation)
    return [*pages, last]


def _pages_of_case(
    rows: tuple[Row, ...], after: tuple[Row, ...], first_page: int, case: str
) -> Iterator[Page]:
    targets = tuple(range(first_page, first_page + len(rows + after)))
    for count in range(1, len(rows) + 1):
        link = _("Link {number} of {count}").format(number=count, count=len(rows))
        terms = [row.notation for row in rows[:count] if row.notation]
        notation = eureka.line([terms], "- …" if terms and count < len(rows) else "")
        yield Page(rows + after, targets, count - 1, case + link, notation)


def draw_rows(
    canvas: Canvas, box: FrozenRect, told: ToldChain, page: Page, turn_to: Callable[[int], object]
) -> None:
    """Draw the row in hand, and as many around it as fit. A click turns to its row."""
    view, area = canvas.view, Rect(box)
    gap, width = view.px(_GAP), area.width - view.px(_SCROLL_BAR + _GAP)
    looks = [_look(canvas, told, page, index, width) for index in range(len(page.rows))]
    heights = [min(area.height, look.height) for look in looks]
    shown = _in_view([height + gap for height in heights], page.number, area.height + gap)
    if len(shown) < len(heights):
        _draw_scroll_bar(canvas, area, shown, len(heights))
        area.width = width
    for index in shown:
        place, area = cut_top(area, heights[index], gap)
        _draw_row(canvas, place, looks[index], in_hand=index == page.number)
        canvas.hotspot(place, partial(turn_to, page.targets[index]))


def describe_page(canvas: Canvas, told: ToldChain, page: Page, layout: Layout) -> None:
    """Say the row in hand, and where the letters are that it does not place itself."""
    in_hand = page.rows[page.number]
    for row in page.rows[: page.number]:
        canvas.say(Role.EXTRA, row.text)
    words = set(re.findall(r"\b[A-Z]+\b", in_hand.text))
    reminders = (
        _("{letter} is at {cells}.").format(letter=letter, cells=cell_names(cells, layout))
        for cells, letter in told.letters
        if letter in words and f"{letter} (" not in in_hand.text
    )
    canvas.say(Role.NEWS, sentences((page.caption, in_hand.text, *reminders)))


def _in_view(heights: Sequence[int], in_hand: int, room: int) -> range:
    """The rows that fit around the one being read. Earlier ones go first: it follows from them."""
    first, last = in_hand, in_hand + 1
    while first > 0 and sum(heights[first - 1 : last]) <= room:
        first -= 1
    while last < len(heights) and sum(heights[first : last + 1]) <= room:
        last += 1
    return range(first, last)


def _draw_scroll_bar(canvas: Canvas, area: Rect, shown: range, count: int) -> None:
    track = area.move_to(width=canvas.view.px(_SCROLL_BAR), right=area.right)
    top, height = (area.height * rows // count for rows in (shown.start, len(shown)))
    canvas.box(track, canvas.theme.panel, radius=3)
    canvas.box(track.move_to(top=track.top + top, height=height), canvas.theme.quiet, radius=3)


class _Look(NamedTuple):
    """What a row shows on one page."""

    letters: tuple[str, ...]
    words: TextBlock
    marks: tuple[tuple[Mark, Group], ...]
    height: int
    is_hidden: bool = False


def _look(canvas: Canvas, told: ToldChain, page: Page, index: int, width: int) -> _Look:
    """A row that is still to come hides its words, so that the reader can work them out."""
    row, least = page.rows[index], canvas.view.text_px(_LEAST_HEIGHT)
    marks = () if row in (told.opening, told.conclusion) else row.marks
    letters = tuple(dict.fromkeys(told.letter_of(group) for _mark, group in marks))
    if index > page.number and row not in told.outcomes:
        words = [("…" if marks else _("What follows from it"), SMALL)]
        return _Look(letters[:1], words, (), least, is_hidden=True)
    style = _IN_HAND if index == page.number else SMALL
    room = _parts(canvas, Rect(0, 0, width, least), has_letters=bool(letters))[1].width
    apart, together = [(text, style) for text in row.sentences], [(row.text, style)]
    # A sentence starts a line of its own, unless that would make a link's row higher.
    blocks = (apart, together) if marks else (apart,)
    block = min(blocks, key=lambda each: text_block_height(canvas, each, room))
    lines = max(text_block_height(canvas, block, room), canvas.view.px(_MARK) * len(letters))
    return _Look(letters, block, marks, max(least, lines + 2 * canvas.view.px(_PADDING)))


def _parts(canvas: Canvas, area: Rect, *, has_letters: bool) -> tuple[Rect, Rect, Rect]:
    """Where a row has its letters, its words and its marks."""
    px, inside = canvas.view.px, canvas.view.inset(area, _PADDING + 2, _PADDING)
    if not has_letters:
        return Rect(), inside, Rect()
    letters, rest = cut_left(inside, px(_MARK), px(_PADDING + 1))
    return letters, *cut_left(rest, rest.width - px(2 * _MARK + 2 * _GAP), px(_GAP))


def _draw_row(canvas: Canvas, area: Rect, look: _Look, *, in_hand: bool) -> None:
    theme, side = canvas.theme, canvas.view.px(_MARK)
    letters, words, marks = _parts(canvas, area, has_letters=bool(look.letters))
    fill, edge = (theme.lit_cage, theme.cursor) if in_hand else (theme.panel, theme.edge)
    canvas.box(area, fill, radius=10, edge=edge, line=3 if in_hand else 1.5)
    for index, letter in enumerate(look.letters):
        y = letters.centery + (index - (len(look.letters) - 1) / 2) * side
        badge = centred((side, side - 2), (letters.centerx, y))
        canvas.box(badge, theme.ink, radius=5)
        canvas.text(letter, badge, _LETTER, theme.accent, Align.CENTRE)
    words.top += max(0, words.height - text_block_height(canvas, look.words, words.width)) // 2
    ink = theme.on_bubble if in_hand else theme.quiet if look.is_hidden else theme.text
    draw_text_block(canvas, words, look.words, ink)
    for index, (mark, group) in enumerate(reversed(look.marks)):
        right = marks.right - index * (side + canvas.view.px(_GAP))
        spot = Rect(0, 0, side, side).move_to(right=right, centery=marks.centery)
        draw_mark(canvas, spot, mark, group[0].digit, hollow=len(group) > 1)
