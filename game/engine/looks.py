"""The theme in force: one of the three themes, with the looks that the player has chosen."""

from functools import cache
from typing import NamedTuple

from game.engine.shapes import blend
from game.engine.theme import THEMES, Colour, Frame, Theme
from game.settings import MarkColours, Settings, ThemeName


class BoardColours(NamedTuple):
    """A Sudoku board other than the theme's own."""

    frame: Frame
    paper: Colour
    shade: Colour
    """What the paper is darkened with, for the cursor's houses and for the thin lines."""


BOARDS = {
    "birch": BoardColours(Frame("bark", "#e9e2d2", "#4a3f38", "#8a6a44"), "#fbf3df", "#8a7550"),
    "poppies": BoardColours(
        Frame("flowers", "#e8d28c", "#c8242c", "#5c8a3c"), "#fdf5e4", "#9a8050"
    ),
    "filigree": BoardColours(Frame("curls", "#3c1e50", "#e4e4f0", "#c4c4d8"), "#f8f3f4", "#8a7880"),
    "lake": BoardColours(Frame("waves", "#14506e", "#8fdcec", "#e8f4f2"), "#eff6f4", "#5f8580"),
    "vine": BoardColours(Frame("vine", "#24502f", "#9ed36e", "#d9b55a"), "#f5f4dc", "#85845a"),
    "kilim": BoardColours(Frame("zigzag", "#b3202a", "#fff0d0", "#f58a34"), "#fcefe2", "#a07860"),
    "marble": BoardColours(Frame("meander", "#2c2c34", "#f0ece4", "#b8b4ac"), "#f6f5f2", "#7c7a74"),
    "stars": BoardColours(Frame("stars", "#1f2466", "#ffdf6b", "#b9c2f5"), "#f4f3fb", "#78789a"),
}
_MARKS: dict[MarkColours, tuple[Colour, Colour]] = {
    MarkColours.GREEN: ("#4fb56a", "#ffdc4a"),
    MarkColours.PROTANOPIA: ("#ffdd1f", "#5c9dff"),
    MarkColours.DEUTERANOPIA: ("#ff9f1a", "#62a8ff"),
    MarkColours.TRITANOPIA: ("#ff7466", "#1fd1d1"),
}
"""For a letter in its place, and for one elsewhere. Gold and blue are each theme's own."""
_HOUSE_SHADE, _RULE_SHADE = 0.13, 0.45
_WHITER_IN_LIGHT = 0.5


def theme_in_force(settings: Settings) -> Theme:
    """The one place where the settings become colours. No ware changes a mark's colour."""
    name, marks = ThemeName(settings.theme), MarkColours(settings.mark_colours)
    return _composed(name, marks, settings.board, settings.tiles, settings.dragon)


def with_marks(theme: Theme, marks: MarkColours) -> Theme:
    """One of the three themes, with its marks in these colours."""
    positioned, guessed = _MARKS.get(marks, (theme.positioned, theme.guessed))
    return theme._replace(positioned=positioned, guessed=guessed)


@cache
def _composed(name: ThemeName, marks: MarkColours, board: str, tiles: str, dragon: str) -> Theme:
    theme = with_marks(_with_board(name, BOARDS.get(board)), marks)
    return theme._replace(tiles=tiles, dragon=dragon)


def _with_board(name: ThemeName, board: BoardColours | None) -> Theme:
    """High contrast keeps its white paper, and takes only the frame."""
    theme = THEMES[name]
    if board is None:
        return theme
    if name is ThemeName.CONTRAST:
        return theme._replace(frame=board.frame)
    paper = blend(board.paper, "#ffffff", _WHITER_IN_LIGHT if name is ThemeName.LIGHT else 0)
    return theme._replace(
        frame=board.frame,
        paper=paper,
        veil=paper + theme.veil[7:],
        house=blend(paper, board.shade, _HOUSE_SHADE),
        rule=blend(paper, board.shade, _RULE_SHADE),
    )
