"""The picture of each mode of Words, made of the game's own tiles."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, TypeAlias

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.view import centred, cut_top, tiles
from game.logic.words.marks import Mark, marks
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round, Setup
from scenes.widgets import icons
from scenes.widgets.words.letter_box import BoxGrid, box_face
from scenes.widgets.words.mark_looks import TileLook, marked_look, paint_chip

WEEK = 7
# In layout units. A smaller tile shows its mark alone.
_SMALLEST_WITH_A_LETTER = 15

Tile: TypeAlias = tuple[str, Mark | None]
_Rows: TypeAlias = Sequence[Sequence[Tile]]


class _Samples(NamedTuple):
    """The words in the pictures of one language. They are here so that no list has to be read."""

    today: str
    rounds: dict[int, str]
    """By length, the guesses of a round that is won."""
    rhymes: dict[int, str]
    """By length, words that differ only in their first letter."""


_SAMPLES = {
    "en": _Samples(
        "today",
        {
            4: "lair coal bold gold",
            5: "stone scale blaze flame",
            6: "castle garden ransom dragon",
            7: "monster lantern general emerald",
            8: "mountain creature pressure treasure",
        },
        {
            4: "cave gave save",
            5: "light night sight",
            6: "better letter setter",
            7: "bearing hearing wearing",
            8: "bounding founding sounding",
        },
    ),
    "mk": _Samples(
        "денес",
        {
            4: "небо вода зима змеј",
            5: "камен крило благо злато",
            6: "ѕвезда камења помлад пламен",
            7: "тврдина планина постела пештера",
            8: "приказна пријател братство кралство",
        },
        {
            4: "рака мака сака",
            5: "песна лесна тесна",
            6: "барање карање парање",
            7: "барајќи карајќи парајќи",
            8: "барањето карањето парањето",
        },
    ),
}


def day_tile(day: date, played: Round | None) -> Tile:
    """A day of the daily word. Won, begun and lost have the three marks."""
    if not played:
        return str(day.day), None
    ended = Mark.POSITIONED if played.won else Mark.INCORRECT
    return str(day.day), ended if played.over else Mark.GUESSED


def draw_mode_picture(canvas: Canvas, area: Rect, setup: Setup, days: Sequence[Tile]) -> None:
    """Draw a mode at its length and in its language. The daily shows whole weeks of `days`."""
    samples = _SAMPLES.get(setup.language, _SAMPLES["en"])
    *guesses, answer = samples.rounds[setup.length].split()
    rhymes = samples.rhymes[setup.length].split()
    canvas.box(area, canvas.theme.panel, 10)
    area = canvas.view.inset(area, 3, 3)
    match setup.mode:
        case WordsMode.DAILY:
            _draw_daily(canvas, area, samples.today, days)
        case WordsMode.FREE:
            _draw_rows(canvas, area, _board(answer, [*guesses, answer], 4))
        case WordsMode.HYDRA2:
            boards = [_board(each, guesses, 4) for each in (guesses[1], answer)]
            _draw_boards(canvas, area, boards)
        case WordsMode.HYDRA4:
            answers = (answer, guesses[1], guesses[2], rhymes[0])
            _draw_boards(canvas, area, [_board(each, guesses, 3) for each in answers])
        case WordsMode.TRICKSTER:
            dodging = "?" + rhymes[0][1:]
            _draw_rows(canvas, area, [*_board(dodging, rhymes, 3), _unmarked(dodging)])
        case WordsMode.CHALLENGE:
            _draw_challenge(canvas, area, answer)


def _draw_daily(canvas: Canvas, area: Rect, word: str, days: Sequence[Tile]) -> None:
    area = centred((area.width, min(area.height, area.width * 3 // 4)), area.center)
    above, below = cut_top(area, area.height // 3)
    _draw_rows(canvas, above, _board(word, [word], 1))
    _draw_rows(canvas, below, [days[first : first + WEEK] for first in range(0, len(days), WEEK)])


def _draw_challenge(canvas: Canvas, area: Rect, word: str) -> None:
    area = centred((area.width, min(area.height, area.width * 2 // 3)), area.center)
    chosen, between, sent = tiles(area, 1, 3)
    _draw_rows(canvas, chosen, _board(word, [word], 1))
    arrow = centred((between.height * 2 // 3,) * 2, between.center)
    canvas.figure(icons.stroke(icons.DOWN, canvas.theme.quiet), arrow)
    _draw_rows(canvas, sent, [_unmarked("?" * len(word))])


def _draw_boards(canvas: Canvas, area: Rect, boards: Sequence[_Rows]) -> None:
    """Draw boards two abreast, or one under another if that is the way to legible tiles."""
    gap, rows, length = canvas.view.px(5), len(boards[0]), len(boards[0][0])

    def grid(across: int) -> BoxGrid:
        return BoxGrid.fitting(tiles(area, across, len(boards) // across, gap)[0], rows, length)

    legible = grid(2).size >= canvas.view.px(_SMALLEST_WITH_A_LETTER)
    across = 2 if legible or grid(2).size >= grid(1).size else 1
    down, pitch = len(boards) // across, grid(across).size + grid(across).padding
    size = (across * (length * pitch + 3 * gap), down * (rows * pitch + 3 * gap))
    places = tiles(centred(size, area.center).clip(area), across, down, gap)
    for board, place in zip(boards, places, strict=True):
        _draw_rows(canvas, place, board)


def _draw_rows(canvas: Canvas, area: Rect, rows: _Rows) -> None:
    theme, grid = canvas.theme, BoxGrid.fitting(area, len(rows), len(rows[0]))
    for i, row in enumerate(rows):
        for j, (letter, mark) in enumerate(row):
            if grid.size >= canvas.view.px(_SMALLEST_WITH_A_LETTER):
                face = box_face(canvas, grid.size, letter, mark)
            else:
                blank = TileLook(theme.raised, theme.text)
                look = blank if mark is None else marked_look(theme, mark)
                face = canvas.picture(paint_chip, (max(1, grid.size - 1),) * 2, look)
            canvas.put(face, grid.box(i, j).topleft)


def _board(answer: str, guesses: Sequence[str], height: int) -> _Rows:
    """The guesses up to the one that wins, with their marks, and then empty rows."""
    played = guesses[: guesses.index(answer) + 1] if answer in guesses else guesses
    rows: _Rows = [list(zip(guess, marks(answer, guess), strict=True)) for guess in played]
    return [*rows, *[_unmarked([""] * len(answer))] * (height - len(rows))]


def _unmarked(letters: Sequence[str]) -> Sequence[Tile]:
    return [(letter, None) for letter in letters]
