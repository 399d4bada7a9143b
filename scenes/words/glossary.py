"""The panel that gives each of the Hydra's words with its meaning, once the round is over."""

from typing import NamedTuple

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.fonts import SMALL, STRONG
from game.engine.narration import Role
from game.engine.view import FrozenRect, cut_left, cut_top
from game.language import _
from game.logic.words.marks import Mark
from game.services.words_session import WordsSession
from scenes.widgets.words.mark_looks import marked_look, paint_chip

_WORD = STRONG._replace(size=SMALL.size)
_PADDING = (16, 12)
_CHIP = 20
_GAP = 10
_BETWEEN_ENTRIES = 4


class Entry(NamedTuple):
    """One answer, and whether the player found it."""

    word: str
    meaning: str
    found: bool


def glossary_of(session: WordsSession) -> tuple[Entry, ...]:
    """An entry for each board. There are none for one board, or where no word has a meaning."""
    played = session.round
    entries = tuple(
        Entry(answer.upper(), session.meaning(board) or "", played.solved(board))
        for board, answer in enumerate(played.answers)
    )
    return entries if len(entries) > 1 and any(entry.meaning for entry in entries) else ()


def glossary_height(canvas: Canvas, entries: tuple[Entry, ...], width: int) -> int:
    px = canvas.view.px
    heights = _heights(canvas, entries, width - 2 * px(_PADDING[0]))
    return sum(heights) + (len(entries) - 1) * px(_BETWEEN_ENTRIES) + 2 * px(_PADDING[1])


def draw_glossary(canvas: Canvas, entries: tuple[Entry, ...], area: FrozenRect) -> None:
    view, theme = canvas.view, canvas.theme
    canvas.box(Rect(area), theme.panel, radius=16, edge=theme.edge, line=2)
    room, side = view.inset(Rect(area), *_PADDING), view.px(_CHIP)
    for entry, height in zip(entries, _heights(canvas, entries, room.width), strict=True):
        row, room = cut_top(room, height, view.px(_BETWEEN_ENTRIES))
        head, meaning = cut_left(row, _indent(canvas, entries))
        chip, word = cut_left(head.move_to(height=canvas.line_height(SMALL)), side, view.px(_GAP))
        look = marked_look(theme, Mark.POSITIONED if entry.found else Mark.INCORRECT)
        canvas.put_centred(canvas.picture(paint_chip, (side, side), look), chip.center)
        with canvas.spoken_as(None):
            canvas.text(entry.word, word, _WORD, theme.heading)
            canvas.paragraph(entry.meaning, meaning, SMALL, theme.text)
        canvas.say(Role.EXTRA, entry.word, entry.meaning)
        canvas.say(Role.EXTRA, _("Found.") if entry.found else _("Not found."))


def _indent(canvas: Canvas, entries: tuple[Entry, ...]) -> int:
    widest = max(canvas.text_width(entry.word, _WORD) for entry in entries)
    return canvas.view.px(_CHIP) + widest + 2 * canvas.view.px(_GAP)


def _heights(canvas: Canvas, entries: tuple[Entry, ...], width: int) -> list[int]:
    width -= _indent(canvas, entries)
    least = canvas.line_height(SMALL)
    return [max(least, canvas.paragraph_height(each.meaning, width, SMALL)) for each in entries]
