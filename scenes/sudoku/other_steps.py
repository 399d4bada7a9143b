"""Other steps: all that can be done in the position of a practice game."""

from collections.abc import Callable
from functools import partial

from game.engine.actions import Action, Command, Direction, InputMode
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.narration import Role
from game.engine.scene import Prompt
from game.language import _, ngettext
from game.logic.sudoku.board import Board
from game.logic.sudoku.explain import MOST_LISTED, steps_on, techniques_for
from game.logic.sudoku.techniques.shortcuts import PlannedStep
from game.logic.sudoku.techniques.technique import Technique
from game.wording.advice import result_sentence
from game.wording.board_reading import ShownBoard
from game.wording.steps import technique_name
from scenes import routes
from scenes.keymap import GameCommand, Mode, on_board_of
from scenes.routes import Go
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.menu import Menu, Row
from scenes.widgets.panel import draw_heading
from scenes.widgets.shared_actions import go_back, is_back
from scenes.widgets.sudoku.areas import sudoku_areas
from scenes.widgets.sudoku.board import draw_still_board
from scenes.widgets.sudoku.board_scene import BoardScene
from scenes.widgets.sudoku.step_list import draw_step_list
from scenes.widgets.sudoku.step_view import draw_preview, shown_step


class OtherStepsScene(BoardScene):
    """A row for each technique that has steps here, the simplest first, added as they are found.

    Left and right go through a technique's steps, and the board shows the one in hand.
    """

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        go: Go,
        board: Board,
        open_step: Callable[[PlannedStep], object],
    ) -> None:
        super().__init__(context, backdrop)
        self._go = go
        self._board = board
        self._open_step = open_step
        self._unsearched = techniques_for(board.puzzle)
        self._found: dict[Technique, tuple[PlannedStep, ...]] = {}
        self._in_hand: dict[Technique, int] = {}
        self._menu = Menu(context, self._rows)
        self._begun = False

    @property
    def mode(self) -> InputMode:
        return on_board_of(self._board.layout.side, Mode.MENU)

    @property
    def _focused(self) -> PlannedStep | None:
        if not self._found:
            return None
        technique = list(self._found)[self._menu.focus]
        return self._found[technique][self._in_hand[technique]]

    def on_top(self) -> None:
        if not self._begun:
            self._begun = True
            self._search_next()

    def act(self, action: Action) -> None:
        if is_back(action):
            go_back(self._context)
        elif action not in (GameCommand.CODEX, Command.HELP):
            self._menu.handle(action)
        elif focused := self._focused:
            self._go(routes.OpenTechnique(focused.step.technique))

    def prompts(self) -> list[Prompt]:
        if (focused := self._focused) is None:
            return [Prompt(Command.BACK, _("Back"))]
        has_more = len(self._found[focused.step.technique]) > 1
        return [
            Prompt(Command.CONFIRM, _("Show me")),
            Prompt(Command.BACK, _("Back")),
            *([Prompt(Direction.RIGHT, _("Next of this technique"))] if has_more else []),
            Prompt(GameCommand.CODEX, _("Codex")),
        ]

    def draw(self, canvas: Canvas) -> None:
        board, focused = self._board, self._focused
        areas = sudoku_areas(canvas.view, board.layout)
        self._backdrop.dragon.watching = areas.board.rect.center
        self._backdrop.draw(canvas, areas.scenery)
        if focused:
            canvas.part(draw_preview, areas.board, board.givens, *focused)
            caption = result_sentence(focused.step, board.layout)
        else:
            canvas.part(draw_still_board, areas.board, board)
            caption = (
                "" if self._unsearched else _("I know no step that follows from this position.")
            )
        with canvas.spoken_as(None):
            draw_heading(canvas, areas.header, _("Other steps"), self._progress())
        canvas.say(Role.NAME, _("Other steps"))
        canvas.say(Role.EXTRA if self._unsearched else Role.TEXT, self._progress())
        row = (
            Button(_("Show me"), Command.CONFIRM, lit=bool(focused), dim=not focused),
            Button(_("Codex"), GameCommand.CODEX, dim=not focused),
            Button(_("Back"), Command.BACK),
        )
        draw_buttons(canvas, areas.step_buttons, (row,), self.handle)
        draw_step_list(canvas, areas, self._menu, caption)
        self._reader.describe(canvas)

    def shown_board(self) -> ShownBoard:
        if focused := self._focused:
            return shown_step(self._board.givens, *focused)
        return ShownBoard.still(self._board)

    def _progress(self) -> str:
        if self._unsearched:
            return _("Looking for: {technique}").format(
                technique=technique_name(self._unsearched[0])
            )
        count = sum(map(len, self._found.values()))
        return ngettext("{count} step", "{count} steps, the simplest first", count).format(
            count=count
        )

    def _rows(self) -> list[Row]:
        return [self._row(technique, steps) for technique, steps in self._found.items()]

    def _row(self, technique: Technique, steps: tuple[PlannedStep, ...]) -> Row:
        index = self._in_hand[technique]
        row = Row(technique_name(technique), partial(self._open, steps[index]))
        if len(steps) == 1:
            return row
        count = f"{len(steps)}+" if len(steps) == MOST_LISTED else str(len(steps))
        return row._replace(value=f"{index + 1} / {count}", adjust=partial(self._turn, technique))

    def _turn(self, technique: Technique, way: int) -> None:
        self._in_hand[technique] = (self._in_hand[technique] + way) % len(self._found[technique])

    def _open(self, planned: PlannedStep) -> None:
        self._context.pop()
        self._open_step(planned)

    def _search_next(self) -> None:
        if self._unsearched:
            search = partial(steps_on, self._board, self._unsearched.copy())
            self._context.cancel_with(self, self._context.worker.search(search, self._add_steps))

    def _add_steps(self, steps: tuple[PlannedStep, ...]) -> None:
        searched = len(self._unsearched)
        if steps:
            technique = steps[0].step.technique
            self._found[technique], self._in_hand[technique] = steps, 0
            searched = self._unsearched.index(technique) + 1
        del self._unsearched[:searched]
        self._search_next()
