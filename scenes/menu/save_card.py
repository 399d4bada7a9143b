"""A saved game as a card: its board or its marks, its kind, how far it has come, and its date."""

from collections.abc import Callable
from datetime import date

from pygame import Rect

from game.engine.canvas import Align, Canvas
from game.engine.fonts import SMALL, STRONG
from game.engine.narration import Role
from game.engine.theme import Colour
from game.engine.view import cut_top, square_in
from game.language import _
from game.logic.saved_game import SavedGame, StopVisit
from game.logic.sudoku.board import Board
from game.logic.sudoku.game import Game
from game.logic.words.round import Round
from game.wording.games import duration, game_name, kind_of_trail_game, level_of_game, summary, when
from game.wording.sudoku import level_name
from game.wording.words import day_name, mode_name
from scenes.widgets import icons
from scenes.widgets.game_picture import draw_game_picture
from scenes.widgets.panel import draw_progress_bar

# In layout units.
_TITLE = 26
_LINE = 23
_BAR = 8
_BADGE = 36


def draw_save_card(
    canvas: Canvas,
    area: Rect,
    save: SavedGame,
    played: Round | Board | None,
    today: date,
    delete: Callable[[], object] | None,
) -> None:
    """`played` is None until the save has been replayed. Only the card in focus has a `delete`."""
    view, theme = canvas.view, canvas.theme
    ink, quiet = (theme.on_accent, theme.on_accent) if delete else (theme.text, theme.quiet)
    canvas.box(area, theme.accent if delete else theme.raised, 14, None if delete else theme.edge)
    inside = view.inset(area, 9, 9)
    words_height = view.text_px(_TITLE + 2 * _LINE) + view.px(_BAR + 6)
    picture, words = cut_top(inside, inside.height - words_height - view.px(4), view.px(6))
    if isinstance(save.game, StopVisit):
        canvas.art("trail/stop-lesson", square_in(picture))
    else:
        draw_game_picture(canvas, picture, played)

    title, words = cut_top(words, view.text_px(_TITLE))
    detail, words = cut_top(words, view.text_px(_LINE), view.px(3))
    bar, foot = cut_top(words, view.px(_BAR), view.px(2))
    with canvas.spoken_as(None):
        canvas.text(_detail(save), detail, SMALL, quiet, Align.CENTRE)
        if played:
            share, progress = _progress(played)
            fill = theme.on_accent if delete else theme.cursor
            draw_progress_bar(canvas, bar, share, quiet, fill, radius=_BAR / 2)
            taken = canvas.text(progress, foot, SMALL, quiet, Align.RIGHT)
            foot.width -= taken.width + view.px(6)
        canvas.text(when(save.saved_at, today), foot, SMALL, quiet)
        canvas.text(own_name(save) or game_name(save), title, STRONG, ink, Align.CENTRE)
    if canvas.speaks:
        role = Role.FOCUS if delete else Role.EXTRA
        canvas.say(role, summary(save), own_name(save), when(save.saved_at, today))
        if isinstance(played, Board):
            canvas.say(role, _("{share} filled").format(share=_progress(played)[1]))

    corner = Rect(view.inset(area, 4, 4).topleft, (view.px(_BADGE),) * 2)
    if save.name:
        _draw_badge(canvas, corner, icons.filled(icons.BOOKMARK, theme.heading), theme.edge)
    if delete:
        corner = corner.move_to(right=area.right - view.px(4))
        _draw_badge(canvas, corner, icons.stroke(icons.BIN, theme.text, 9), theme.edge)
        canvas.hotspot(corner, delete)


def _draw_badge(canvas: Canvas, area: Rect, markup: str, edge: Colour) -> None:
    canvas.box(area, canvas.theme.panel, _BADGE / 2, edge)
    canvas.figure(markup, area.scale_by(0.56))


def own_name(save: SavedGame) -> str:
    """The name that the player or the setter gave it, if either did."""
    setters = save.game.board.puzzle.credits.title if isinstance(save.game, Game) else ""
    return save.name or setters


def _detail(save: SavedGame) -> str:
    match game := save.game:
        case Game() if own_name(save):
            return (
                f"{game_name(save)}, {level_name(game.level)}" if game.proved else game_name(save)
            )
        case Game() if save.stop:
            return kind_of_trail_game(game)
        case Game() if game.day:
            return f"{level_name(game.level)}, {day_name(game.day)}"
        case Game():
            return f"{level_of_game(game)}, {duration(game.seconds)}"
        case Round():
            return day_name(game.day) if game.day else mode_name(game.mode)
    return _("Riddle") if game.is_riddle else _("Lesson")


def _progress(played: Round | Board) -> tuple[float, str]:
    """The share of the gaps filled, rightly or not, or of the guesses used; and its text."""
    if isinstance(played, Round):
        used, limit = len(played.guesses), played.limit
        return (used / limit, f"{used}/{limit}") if limit else (0, str(used))
    return played.share_filled, f"{played.share_filled:.0%}"
