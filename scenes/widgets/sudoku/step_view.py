"""Any step, on the board and in words. A chain is told a link at a time."""

from pygame import Rect

from game.engine.actions import Action, Command, Direction, Scroll
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import HEADING, SMALL
from game.engine.narration import Role
from game.engine.scene import Prompt
from game.engine.theme import CAVE_QUIET, GOLD
from game.engine.view import cut_left, cut_top, frozen
from game.language import _, pgettext
from game.logic.sudoku.board import Board
from game.logic.sudoku.grid import Grid
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Step
from game.wording import links
from game.wording.board_reading import ShownBoard, step_marks
from game.wording.links import TOLD_IN_LINKS, ToldChain
from game.wording.steps import paragraphs, technique_name
from scenes.sounds import Sound
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine, bubble_block, draw_bubble
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.sudoku import chain_panel, diagram
from scenes.widgets.sudoku.areas import BoardGeometry, SudokuAreas, reading_areas
from scenes.widgets.sudoku.chain_diagram import draw_chain
from scenes.widgets.sudoku.reader import say_onward_key
from scenes.widgets.text_block import draw_text_block, text_block_height

_TITLE = HEADING._replace(size=26)
_TITLE_HEIGHT = 32
_BUBBLE_MARGINS = (58, 46)
"""What a bubble's padding and tail take from its room."""


class StepView:
    """Shows one step, and keeps the reader's place in it.

    Its scene offers it each action first, and draws the header and `areas.step_buttons` after it.
    """

    def __init__(
        self,
        context: SceneContext,
        givens: Grid,
        position: Position,
        step: Step,
        headline: str = "",
    ) -> None:
        self.step = step
        self._headline = headline or technique_name(step.technique)
        self._context = context
        self._givens = givens
        self._position = position
        self._told = links.tell(step, position) if step.technique in TOLD_IN_LINKS else None
        self._pages = chain_panel.pages_of(self._told) if self._told else []
        self._words = "" if self._told else "\n".join(paragraphs(step, position))
        self._page = 0

    @property
    def at_end(self) -> bool:
        return self._page >= len(self._pages) - 1

    def shown(self) -> ShownBoard:
        return shown_step(self._givens, self._position, self.step)

    def take(self, action: Action) -> bool:
        """Go a link on or back, and say whether the action did that."""
        match action:
            case Direction.LEFT | Direction.RIGHT:
                return self._turn_to(self._page + action.dx)
            case Scroll(rows):
                return self._turn_to(self._page + rows)
        return False

    def prompts(self) -> list[Prompt]:
        onward = [] if self.at_end else [Prompt(Direction.RIGHT, _("Next link"))]
        return onward + ([Prompt(Direction.LEFT, _("Previous link"))] if self._page else [])

    def draw(self, canvas: Canvas, backdrop: Backdrop, areas: SudokuAreas, spare: int = 0) -> Rect:
        """Draw the backdrop, the board and the words.

        Returns a strip `spare` pixels high, which is left free under the scene's buttons.
        """
        gap = canvas.view.px(8) if spare else 0
        strip, room = cut_top(areas.long_bubble, spare, gap)
        if self._told:
            with canvas.spoken_as(None):
                self._draw_chain(canvas, backdrop, areas, room.top, self._told)
            if canvas.speaks:
                canvas.say(Role.NEWS, self._headline)
                page, layout = self._pages[self._page], self._position.layout
                canvas.part(chain_panel.describe_page, self._told, page, layout)
            return strip
        line, scenery = DragonLine(self._headline, self._words), areas.scenery
        across, down = map(canvas.view.px, _BUBBLE_MARGINS)
        if text_block_height(canvas, bubble_block(line), room.width - across) + down > room.height:
            reading = reading_areas(canvas.view, areas, room.top)
            room, scenery = reading.words, reading.scenery
        backdrop.draw(canvas, scenery._replace(subdued=bool(spare)))
        canvas.part(diagram.draw_step, areas.board, self._givens, self._position, self.step)
        draw_bubble(canvas, line, room, scenery)
        if canvas.speaks:
            canvas.part(describe_marks, self.shown().board, self._position, self.step, Role.EXTRA)
        return strip

    def say_onward_key(self, canvas: Canvas, at_end: str) -> None:
        """Name the key for the next link or, after the last, what the scene does on Confirm."""
        onward = Prompt(Command.CONFIRM, at_end) if self.at_end else self.prompts()[0]
        say_onward_key(canvas, self._context, onward)

    def _draw_chain(
        self,
        canvas: Canvas,
        backdrop: Backdrop,
        areas: SudokuAreas,
        top: int,
        told: ToldChain,
    ) -> None:
        view, page = canvas.view, self._pages[self._page]
        reading, watched = reading_areas(view, areas, top), self.step.remove if told.opening else ()
        backdrop.draw(canvas, reading.scenery._replace(subdued=True))
        board = (areas.board, self._givens, self._position)
        canvas.part(draw_chain, *board, told, page.drawn, page.coming, watched)
        heading, rows = cut_top(reading.words, view.text_px(_TITLE_HEIGHT), view.px(6))
        # Judged by the longest caption, so that the rows stay where they are from page to page.
        widest = max(canvas.text_width(each.caption, SMALL) for each in self._pages)
        if canvas.text_width(self._headline, _TITLE) + widest + view.px(10) > heading.width:
            below, rows = cut_top(
                rows.move(0, -view.px(8)), view.text_px(SMALL.size + 6), view.px(6)
            )
            canvas.text(page.caption, below, SMALL, CAVE_QUIET)
        else:
            caption = canvas.text(page.caption, heading, SMALL, CAVE_QUIET, Align.RIGHT)
            heading = cut_left(heading, heading.width - caption.width - view.px(10))[0]
        canvas.text(self._headline, heading, _TITLE, GOLD)
        canvas.part(chain_panel.draw_rows, frozen(rows), told, page, self._turn_to)
        buttons = (
            Button(pgettext("button", "Previous link"), Direction.LEFT, dim=not self._page),
            Button(
                pgettext("button", "Next link"),
                Direction.RIGHT,
                lit=not self.at_end,
                dim=self.at_end,
            ),
        )
        lines = tuple((button,) for button in buttons) if view.tall else (buttons,)
        draw_buttons(canvas, reading.buttons, lines, self._press)
        _draw_notation(canvas, reading.notation, page.notation)

    def _press(self, action: Action) -> None:
        self.take(action)

    def _turn_to(self, page: int) -> bool:
        page = max(0, min(page, len(self._pages) - 1))
        if page == self._page:
            return False
        self._page = page
        self._context.play_sound(Sound.MENU_MOVE)
        return True


def draw_preview(
    canvas: Canvas, place: BoardGeometry, givens: Grid, position: Position, step: Step
) -> None:
    """Draw a whole step on the board, without its words."""
    if step.technique in TOLD_IN_LINKS:
        told = links.tell(step, position)
        draw_chain(
            canvas, place, givens, position, told, chain_panel.pages_of(told)[-1].drawn, (), ()
        )
    else:
        diagram.draw_step(canvas, place, givens, position, step)


def shown_step(givens: Grid, position: Position, step: Step) -> ShownBoard:
    return ShownBoard.of_step(givens, position, step, candidates=diagram.needs_candidates(step))


def describe_marks(
    canvas: Canvas, board: Board, position: Position, step: Step, role: Role
) -> None:
    """Name what a step's picture marks, each sort apart, so that only a new one is said."""
    for marks in step_marks(board, position, step):
        canvas.say(role, marks)


def _draw_notation(canvas: Canvas, area: Rect, notation: str) -> None:
    """Draw a chain's notation, without its beginning if it is too long."""
    style = SMALL._replace(size=16)
    while canvas.paragraph_height(notation, area.width, style) > area.height and " - " in notation:
        notation = "… " + notation.split(" - ", 1)[1]
    draw_text_block(canvas, area, [(notation, style)], CAVE_QUIET)
