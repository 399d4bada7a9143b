"""The logical path through a puzzle: a list of its steps, and each step with its reason."""

from bisect import bisect_left
from enum import auto
from functools import partial

from pygame import Rect, Surface

from game.engine import shapes
from game.engine.actions import (
    Action,
    Click,
    Command,
    Direction,
    Hover,
    InputMode,
    Intent,
    Point,
    Scroll,
)
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt
from game.engine.theme import Colour
from game.engine.view import centred, cut_top
from game.engine.worker import Job
from game.language import _, ngettext
from game.logic.sudoku.board import Board
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.techniques.engine import rating
from game.services.review import Review, review_of
from game.wording.board_reading import ShownBoard
from game.wording.steps import technique_name
from scenes import routes
from scenes.keymap import GameCommand, Mode, on_board_of
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.sudoku import dragon_lines
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import draw_bubble, thinking_line
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.menu import Menu, Row
from scenes.widgets.panel import draw_heading
from scenes.widgets.shared_actions import go_back, is_back
from scenes.widgets.sudoku.areas import SudokuAreas, sudoku_areas
from scenes.widgets.sudoku.board import draw_still_board
from scenes.widgets.sudoku.board_scene import BoardScene
from scenes.widgets.sudoku.step_list import draw_step_list
from scenes.widgets.sudoku.step_view import StepView, draw_preview, shown_step

_TIMELINE_HEIGHT = 46
_LIST = 0
"""The page that lists the steps."""


class _ButtonCommand(Intent):
    """What only a button asks for."""

    HARDEST = auto()


class ReviewScene(BoardScene):
    """The screen that lists the steps of a puzzle's solution, and pages through them."""

    def __init__(self, context: SceneContext, backdrop: Backdrop, go: Go, puzzle: Puzzle) -> None:
        super().__init__(context, backdrop)
        self._puzzle = puzzle
        self._go = go
        self._review: Review | None = None
        self._search: Job | None = None
        self._ratings: tuple[float, ...] = ()
        self._with_singles = False
        self._pages: list[int] = []
        """The pages that are listed, and that Next and Previous go through."""
        self._list = Menu(context, list)
        self._page = _LIST
        self._step_view: StepView | None = None
        self._timeline = Rect()

    @property
    def mode(self) -> InputMode:
        return on_board_of(self._puzzle.layout.side, Mode.MENU)

    @property
    def _page_in_hand(self) -> int:
        """The page that is open, or else the one that has the list's focus."""
        return self._page or (self._pages[self._list.focus] if self._pages else _LIST)

    def on_top(self) -> None:
        if self._review is None:
            self._search = self._context.worker.search(
                partial(review_of, self._puzzle), self._show_review
            )

    def on_leave(self) -> None:
        if self._search:
            self._search.cancel()

    def act(self, action: Action) -> None:
        review = self._review
        if is_back(action) and self._page == _LIST:
            go_back(self._context)
        elif review is None or not self._pages:
            return
        elif action in (GameCommand.CODEX, Command.HELP):
            if step := review.step_on(self._page_in_hand):
                self._go(routes.OpenTechnique(step.technique))
        elif action is GameCommand.ANOTHER:
            self._with_singles = not self._with_singles or review.has_only_singles
            self._list_pages(review, self._page_in_hand)
            self._context.play_sound(Sound.MENU_CHOOSE)
        elif action is _ButtonCommand.HARDEST:
            self._turn_to(review, review.hardest_page)
        elif self._page == _LIST:
            self._list.handle(Command.CONFIRM if action is Direction.RIGHT else action)
        elif not (self._step_view and self._step_view.take(action)):
            self._turn_to(review, self._page_after(review, action))

    def _page_after(self, review: Review, action: Action) -> int:
        page, bars = self._page, self._timeline
        later = next((each for each in self._pages if each > page), _LIST)
        earlier = max((each for each in self._pages if each < page), default=_LIST)
        match action:
            case _ if is_back(action) or action is Direction.UP:
                return _LIST
            case Direction.RIGHT | Command.CONFIRM | Command.NEXT | Command.NEXT_PAGE:
                return later
            case Direction.LEFT | Command.PREVIOUS | Command.PREVIOUS_PAGE:
                return earlier
            case Scroll(rows) if rows:
                return (later if rows > 0 else earlier) or page
            case Direction.DOWN:
                return review.hardest_page
            case Click(point) | Hover(point, dragging=True) if bars.collidepoint(point):
                return 1 + (point[0] - bars.left) * len(review.path.steps) // bars.width
        return page

    def _turn_to(self, review: Review, page: int) -> None:
        if page == self._page:
            return
        if page == _LIST:
            self._list_pages(review, self._page)
        self._page, self._step_view = page, None
        if step := review.step_on(page):
            position = review.positions[page - 1]
            self._step_view = StepView(self._context, self._puzzle.givens, position, step)
        self._context.play_sound(Sound.MENU_MOVE)

    def _list_pages(self, review: Review, focus_near: int) -> None:
        self._pages = review.pages(singles=self._with_singles)
        rows = [self._row(review, page) for page in self._pages]
        self._list = Menu(self._context, rows.copy, bisect_left(self._pages, focus_near))

    def _row(self, review: Review, page: int) -> Row:
        choose = partial(self._turn_to, review, page)
        if (step := review.step_on(page)) is None:
            return Row(_("My techniques end here."), choose)
        label = f"{page}. {technique_name(step.technique)}"
        return Row(label, choose, value=f"{rating(step):.1f}")

    def prompts(self) -> list[Prompt]:
        review = self._review
        if review is None or not self._pages:
            return [Prompt(Command.BACK, _("Back") if review else _("Cancel"))]
        if self._page == _LIST:
            own = [Prompt(Command.CONFIRM, _("Show me")), Prompt(Command.BACK, _("Back"))]
        else:
            own = [
                *(self._step_view.prompts() if self._step_view else []),
                Prompt(Command.CONFIRM, _("Next step")),
                Prompt(Command.BACK, _("All steps")),
                Prompt(Direction.DOWN, _("Hardest step")),
            ]
        if not review.has_only_singles:
            own.append(Prompt(GameCommand.ANOTHER, self._singles_label()))
        if review.step_on(self._page_in_hand):
            own.append(Prompt(GameCommand.CODEX, _("Codex")))
        return own

    def draw(self, canvas: Canvas) -> None:
        review, page = self._review, self._page_in_hand
        areas, count = sudoku_areas(canvas.view, self._puzzle.layout), ""
        self._backdrop.dragon.watching = areas.board.rect.center
        if review is None or not self._pages:
            self._backdrop.draw(canvas, areas.scenery)
            canvas.part(draw_still_board, areas.board, Board.start(self._puzzle))
            line = dragon_lines.end_of_techniques() if review else thinking_line()
            draw_bubble(canvas, line, areas.long_bubble, areas.scenery)
            row = [Button(_("Back") if review else _("Cancel"), Command.BACK)]
        else:
            row = (self._draw_page if self._page else self._draw_list)(canvas, areas, review)
        if review and review.step_on(page):
            count = _("Step {number} of {count}").format(number=page, count=len(review.path.steps))
        draw_heading(canvas, areas.header, _("Review"), count)
        draw_buttons(canvas, areas.step_buttons, (tuple(row),), self.handle)
        if self._step_view:
            self._step_view.say_onward_key(canvas, _("Next step"))
        self._reader.describe(canvas)

    def shown_board(self) -> ShownBoard:
        review, puzzle, page = self._review, self._puzzle, self._page_in_hand
        if review and (step := review.step_on(page)):
            return shown_step(puzzle.givens, review.positions[page - 1], step)
        return ShownBoard.still(review.board_at_end(puzzle) if review else Board.start(puzzle))

    def _draw_list(self, canvas: Canvas, areas: SudokuAreas, review: Review) -> list[Button]:
        """Draw the list, with the step in focus on the board. Returns the buttons for it."""
        puzzle, page = self._puzzle, self._page_in_hand
        self._backdrop.draw(canvas, areas.scenery)
        if step := review.step_on(page):
            position = review.positions[page - 1]
            canvas.part(draw_preview, areas.board, puzzle.givens, position, step)
        else:
            canvas.part(draw_still_board, areas.board, review.board_at_end(puzzle))
        draw_step_list(canvas, areas, self._list, _summary(review))
        return [
            Button(_("Show me"), Command.CONFIRM, lit=True),
            Button(_("Hardest"), _ButtonCommand.HARDEST),
            Button(self._singles_label(), GameCommand.ANOTHER, dim=review.has_only_singles),
        ]

    def _draw_page(self, canvas: Canvas, areas: SudokuAreas, review: Review) -> list[Button]:
        """Draw the open page, with the timeline. Returns the buttons for it."""
        view = canvas.view
        if self._step_view:
            strip = self._step_view.draw(canvas, self._backdrop, areas, view.px(_TIMELINE_HEIGHT))
        else:
            strip, room = cut_top(areas.long_bubble, view.px(_TIMELINE_HEIGHT), view.px(8))
            self._backdrop.draw(canvas, areas.scenery)
            canvas.part(draw_still_board, areas.board, review.board_at_end(self._puzzle))
            draw_bubble(canvas, dragon_lines.end_of_techniques(), room, areas.scenery)
        canvas.box(strip, canvas.theme.panel, radius=10, edge=canvas.theme.edge)
        self._timeline = view.inset(strip, 10, 6)
        _draw_timeline(canvas, self._timeline, self._ratings, self._page)
        return [
            Button(_("Previous"), Command.PREVIOUS_PAGE),
            Button(_("All steps"), Command.BACK),
            Button(_("Next"), Command.NEXT_PAGE, lit=not self._step_view or self._step_view.at_end),
        ]

    def _singles_label(self) -> str:
        return _("Skip easy steps") if self._with_singles else _("Show easy steps")

    def _show_review(self, review: Review) -> None:
        self._review, self._with_singles = review, review.has_only_singles
        self._ratings = tuple(map(rating, review.path.steps))
        self._list_pages(review, 0)


def _summary(review: Review) -> str:
    path = review.path
    assert path.hardest
    count = len(path.steps)
    if path.solved:
        length = ngettext("It takes {count} step.", "It takes {count} steps.", count)
    else:
        length = _("My techniques end after step {count}.")
    detail = _("The hardest is step {number}: {technique}.").format(
        number=review.hardest_page, technique=technique_name(path.hardest.technique)
    )
    if not review.proved:
        detail += " " + _("The puzzle may have several solutions, but every step holds for each.")
    return f"{length.format(count=count)} {detail}"


def _draw_timeline(canvas: Canvas, area: Rect, ratings: tuple[float, ...], page: int) -> None:
    """A bar for each step, as high as the step is hard, and a mark at the one in hand."""
    canvas.drag_area(area)
    if min(area.size) > 0:
        bars = canvas.picture(_paint_bars, area.size, ratings, canvas.theme.quiet)
        canvas.put(bars, area.topleft)
    if 0 < page <= len(ratings):
        x = area.left + area.width * (page - 0.5) / len(ratings)
        mark = centred((canvas.view.px(4), area.height + canvas.view.px(6)), (x, area.centery))
        canvas.box(mark, canvas.theme.cursor, radius=2)


def _paint_bars(size: Point, ratings: tuple[float, ...], colour: Colour) -> Surface:
    picture, width, hardest = shapes.clear(size), size[0] / len(ratings), max(ratings)
    for index, each in enumerate(ratings):
        # Squared, since the ratings lie close together and the hard steps should stand out.
        height = max(1, round(size[1] * (each / hardest) ** 2))
        picture.fill(colour, (int(index * width), size[1] - height, max(1, int(width) - 1), height))
    return picture
