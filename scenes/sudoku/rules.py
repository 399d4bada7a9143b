"""The panel that tells the rules of the puzzle in play, and what its setter wrote."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Click, Command, Direction, Scroll
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BODY, STRONG, Style
from game.engine.narration import Role
from game.engine.scene import Prompt, Scene
from game.language import _
from game.logic.sudoku.layout import Puzzle
from game.wording.games import puzzle_title
from game.wording.kinds import byline, rule_sentences
from game.wording.sudoku import rating_meaning, rating_sentence
from scenes.widgets import icons
from scenes.widgets.button import draw_icon_button
from scenes.widgets.panel import DIMMING, draw_titled_panel
from scenes.widgets.shared_actions import go_back, is_back

_WIDTH, _MOST_HEIGHT = 640, 560
_SCROLL_BAR = 36


class RulesPanel(Scene):
    """A puzzle's rules in words, over its game. It scrolls if they are long."""

    overlay = True

    def __init__(self, context: SceneContext, puzzle: Puzzle, twists: Sequence[str] = ()) -> None:
        self._twists = twists
        self._context = context
        self._puzzle = puzzle
        self._first = 0
        self._shown = 0
        self._hidden = 0
        """How many lines there was no room for, when they were last drawn."""

    def handle(self, action: Action) -> None:
        match action:
            case Direction():
                self._scroll(action.dy)
            case Scroll(rows):
                self._scroll(rows)
            case Command.NEXT_PAGE | Command.PREVIOUS_PAGE:
                self._scroll(self._shown - 1 if action is Command.NEXT_PAGE else 1 - self._shown)
            case _ if is_back(action) or action is Command.CONFIRM or isinstance(action, Click):
                go_back(self._context)

    def prompts(self) -> list[Prompt]:
        more = [Prompt(Command.NEXT_PAGE, _("Next page"))] if self._hidden else []
        return [Prompt(Command.BACK, _("Back")), *more]

    def draw(self, canvas: Canvas) -> None:
        view, theme, height = canvas.view, canvas.theme, canvas.line_height(BODY)
        canvas.dim(DIMMING)
        width = view.px(_WIDTH - _SCROLL_BAR)
        lines = [
            (line, style)
            for text, style in self._paragraphs()
            for line in canvas.fonts.wrap(text, canvas.font(style), width) or ("",)
        ]
        self._shown = min(len(lines), view.px(_MOST_HEIGHT) // height)
        self._hidden = len(lines) - self._shown
        self._scroll(0)
        size = (view.px(_WIDTH), self._shown * height)
        inside = draw_titled_panel(canvas, _("Rules"), size, view.content.center)
        for index, (line, style) in enumerate(lines[self._first :][: self._shown]):
            row = Rect(inside.left, inside.top + index * height, width, height)
            with canvas.spoken_as(None):
                canvas.text(line, row, style, theme.heading if style is STRONG else theme.text)
        if canvas.speaks:
            for text, _style in self._paragraphs():
                canvas.say(Role.TEXT, text.removeprefix("• "))
            # All of it has been said, so scrolling only tells where the panel has got to.
            place = _("Line {number} of {count}").format(number=self._first + 1, count=len(lines))
            canvas.say(Role.TEXT, place if self._hidden else "")
        if self._hidden:
            canvas.drag_area(inside, height)
            self._draw_scroll_bar(canvas, inside.move_to(left=row.right, width=inside.w - width))

    def _paragraphs(self) -> list[tuple[str, Style]]:
        puzzle = self._puzzle
        paragraphs = [(puzzle_title(puzzle), STRONG)]
        paragraphs += [(byline(puzzle), BODY), ("", BODY)] if puzzle.credits.setter else []
        paragraphs += [(f"• {sentence}", BODY) for sentence in rule_sentences(puzzle.layout)]
        if self._twists:
            paragraphs += [("", BODY), (_("The twist"), STRONG)]
            paragraphs += [(f"• {sentence}", BODY) for sentence in self._twists]
        if puzzle.credits.rules:
            paragraphs += [("", BODY), (_("In the setter's words"), STRONG)]
            paragraphs += [(puzzle.credits.rules, BODY)]
        if puzzle.rating:
            paragraphs += [("", BODY), (rating_sentence(puzzle.rating), STRONG)]
            paragraphs += [(rating_meaning(), BODY)]
        return paragraphs

    def _scroll(self, lines: int) -> None:
        self._first = max(0, min(self._first + lines, self._hidden))

    def _draw_scroll_bar(self, canvas: Canvas, area: Rect) -> None:
        theme, up = canvas.theme, area.move_to(height=area.width)
        canvas.block_clicks(area)
        for place, icon, way in (
            (up, icons.UP, -1),
            (up.move_to(bottom=area.bottom), icons.DOWN, 1),
        ):
            turn = partial(self._scroll, way * (self._shown - 1))
            draw_icon_button(canvas, place, icon, theme.text, turn)
        track = area.inflate(canvas.view.line(6) - area.width, -2 * up.height)
        share = track.height / (self._shown + self._hidden)
        thumb = Rect(
            track.x, track.y + self._first * share, track.w, max(track.w, self._shown * share)
        )
        canvas.box(track, theme.raised, radius=3)
        canvas.box(thumb.clamp(track), theme.quiet, radius=3)
