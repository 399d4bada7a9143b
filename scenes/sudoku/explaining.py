"""The part of a game's screen that looks for an explanation, shows it, and carries it out."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.actions import Action, Aim, Click, Command, Direction, Hover
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BODY
from game.engine.narration import Role, sentences
from game.engine.scene import Prompt
from game.engine.theme import CAVE_TEXT
from game.engine.worker import Job
from game.language import _, ngettext, pgettext
from game.logic.sudoku.board import Board, Move
from game.logic.sudoku.explain import Advice, Explanation
from game.logic.sudoku.first_mistake import WrongEntry
from game.logic.sudoku.grid import Cell
from game.logic.sudoku.techniques.shortcuts import PlannedStep
from game.logic.sudoku.techniques.step import Step
from game.services.sudoku_session import AdviceJob, SudokuSession
from game.wording.advice import mistake_history, mistake_sentence
from game.wording.board_reading import ShownBoard
from game.wording.places import box_name
from scenes import routes
from scenes.keymap import GameCommand
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.sudoku import dragon_lines
from scenes.sudoku.other_steps import OtherStepsScene
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine, draw_bubble, thinking_line
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.menu import Menu, Row
from scenes.widgets.sudoku import cells, diagram
from scenes.widgets.sudoku.areas import BoardGeometry, SudokuAreas
from scenes.widgets.sudoku.board import draw_still_board
from scenes.widgets.sudoku.step_list import draw_menu_panel
from scenes.widgets.sudoku.step_view import StepView

_SLOW_SEARCH_SECONDS = 0.3
_CAPTION_HEIGHT = 30
_MENU_PADDING = 16


class SceneCallbacks(NamedTuple):
    """How an `Explainer` reaches the scene that it is part of."""

    handle: Callable[[Action], None]
    show_line: Callable[[DragonLine | None], None]
    show_move: Callable[[Move], None]


class Explainer:
    """Takes the presses of Explain: first where to look, then why, and then the move."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        go: Go,
        session: SudokuSession,
        scene: SceneCallbacks,
    ) -> None:
        self._context = context
        self._backdrop = backdrop
        self._go = go
        self._session = session
        self._scene = scene
        self._searching: Board | None = None
        """The board for which an explanation is being looked for."""
        self._search: Job | None = None
        self._early_presses = 0
        self._page: _StepPage | _MistakePage | None = None

    @property
    def page(self) -> "_StepPage | _MistakePage | None":
        """What takes the place of the board and its controls, once the reason is shown."""
        explanation = self._session.explanation
        if not (explanation and explanation.shown):
            self._page = None
        elif self._page is None or self._page.explanation is not explanation:
            parts = (self._context, self._backdrop, explanation, self._scene.handle)
            if isinstance(explanation.advice, Step):
                self._page = _StepPage(*parts, explanation.advice)
            else:
                self._page = _MistakePage(*parts, self._go_back_to_mistake)
        return self._page

    @property
    def line(self) -> DragonLine | None:
        """Where to look, while that is all that has been told."""
        if (explanation := self._session.explanation) is None:
            return None
        advice, layout = explanation.advice, explanation.board.layout
        if isinstance(advice, Step):
            return diagram.where_to_look_line(advice, layout)
        look = _("Look in {box}.").format(box=box_name(advice.cell, layout))
        return DragonLine(_("A mistake is in the way."), look)

    def take(self, action: Action) -> bool:
        """Act on what concerns explanations, and say whether the action did. Raises as a move."""
        session, explanation = self._session, self._session.explanation
        match action:
            case _ if self.page and self.page.take(action):
                pass
            case Click(secondary=True) if self.page:
                self._scene.handle(Command.BACK)
            case Click() | Hover() | Direction() | GameCommand.PIN if self.page:
                pass  # The player's own board is out of sight.
            case Aim() | GameCommand.NEXT_EMPTY | GameCommand.PREVIOUS_EMPTY if self.page:
                pass
            case GameCommand.ASSIST if explanation or session.game.explaining:
                self._press()
            case GameCommand.EXPLAIN:
                self._press()
            case Command.CONFIRM if explanation and explanation.shows_step:
                self._press()
            case GameCommand.EXPLAIN_CELL:
                self._look_for(session.advice_job(session.cursor.cell), session.cursor.cell)
            case GameCommand.OTHER_STEPS:
                self._list_steps()
            case GameCommand.CODEX | Command.HELP if explanation:
                if isinstance(explanation.advice, Step):
                    self._go(routes.OpenTechnique(explanation.advice.technique))
            case _:
                return False
        return True

    def update(self) -> None:
        if self._searching is not self._session.board:
            self.stop()

    def stop(self) -> None:
        if self._search:
            self._search.cancel()
        self._search = self._searching = None

    def draw_over_board(self, canvas: Canvas, place: BoardGeometry) -> None:
        if explanation := self._session.explanation:
            canvas.part(_outline_where_to_look, place, explanation.advice)
        elif self._searching is self._session.board:
            canvas.part(diagram.draw_coordinates, place)

    def _press(self) -> None:
        session, explanation = self._session, self._session.explanation
        if self._searching is session.board:
            self._early_presses += 1
        elif explanation is None:
            self._look_for(session.advice_job())
        elif move := session.advance_explanation():
            self._scene.show_move(move)
            if count := explanation.steps_after:
                self._scene.show_line(_line_on_steps_left(count))
        else:
            self._context.play_sound(Sound.MENU_CHOOSE)

    def _list_steps(self) -> None:
        """Open the list of other steps. On a board with a mistake, explain that instead."""
        session = self._session
        session.require_practice()
        if session.has_mistake or session.board.layout.clashing_cells(session.board.digits):
            self._look_for(session.advice_job())
        else:
            parts = (self._context, self._backdrop, self._go, session.board, session.open_step)
            self._context.push(OtherStepsScene(*parts))

    def _look_for(self, job: AdviceJob, cell: Cell | None = None) -> None:
        self.stop()
        self._session.close_explanation()
        self._searching, self._early_presses = self._session.board, 0
        self._search = self._context.worker.search(job, partial(self._on_found, cell))
        self._context.schedule(_SLOW_SEARCH_SECONDS, self._say_if_searching)

    def _say_if_searching(self) -> None:
        if self._searching:
            self._scene.show_line(thinking_line(_("Any move stops me.")))

    def _on_found(self, cell: Cell | None, explanation: Explanation | None) -> None:
        board, self._searching = self._searching, None
        if board is not self._session.board:
            return
        if not self._session.game.may_explain:
            return  # The last hint was spent, and its move undone, during the search.
        if explanation is None:
            self._scene.show_line(_line_on_nothing_found(board, cell))
            return
        hints = self._session.game.hints_left
        self._session.open_explanation(explanation)
        if not self._session.game.practice and self._session.game.hints_left < hints:
            self._context.say(_cost_sentences(self._session.game.hints_left))
        self._scene.show_line(None)
        self._context.play_sound(Sound.HINT)
        # Presses made during the search still count, as far as they belong to this step.
        for _press in range(min(2, self._early_presses)):
            self._scene.handle(GameCommand.EXPLAIN)

    def _go_back_to_mistake(self) -> None:
        count = self._session.go_back_to_mistake()
        undone = ngettext("{count} move is undone.", "{count} moves are undone.", count)
        self._scene.show_line(DragonLine(undone.format(count=count), _("Redo brings a move back.")))
        self._context.play_sound(Sound.UNDO)


class _StepPage:
    """A step with its reason, and the buttons that apply it or lead elsewhere."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        explanation: Explanation,
        handle: Callable[[Action], None],
        step: Step,
    ) -> None:
        self.explanation = explanation
        self._backdrop = backdrop
        self._handle = handle
        self._view = StepView(context, explanation.board.givens, explanation.position, step)

    def shown(self) -> ShownBoard:
        return self._view.shown()

    def take(self, action: Action) -> bool:
        # The cursor is out of sight, so it stays where it is.
        return self._view.take(action) or isinstance(action, Direction)

    def prompts(self) -> list[Prompt]:
        return [
            *self._view.prompts(),
            Prompt(Command.CONFIRM, _("Apply")),
            Prompt(Command.BACK, _("Close")),
            Prompt(GameCommand.OTHER_STEPS, _("Other steps")),
            Prompt(GameCommand.CODEX, _("Codex")),
        ]

    def draw(self, canvas: Canvas, areas: SudokuAreas) -> None:
        self._view.draw(canvas, self._backdrop, areas)
        row = (
            Button(_("Apply"), GameCommand.EXPLAIN, lit=self._view.at_end),
            Button(pgettext("button", "Other steps"), GameCommand.OTHER_STEPS),
            Button(_("Codex"), GameCommand.CODEX),
            Button(_("Close"), Command.BACK),
        )
        draw_buttons(canvas, areas.step_buttons, (row,), self._handle)
        self._view.say_onward_key(canvas, _("Apply"))


class _MistakePage:
    """A mistake, with a menu of the ways to mend it. It can show the step that gave it away."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        explanation: Explanation,
        handle: Callable[[Action], None],
        go_back: Callable[[], object],
    ) -> None:
        assert not isinstance(explanation.advice, Step)
        self.explanation = explanation
        self._mistake = explanation.advice
        self._context = context
        self._backdrop = backdrop
        self._handle = handle
        self._go_back = go_back
        self._menu = Menu(context, self._rows)
        self._reason: StepView | None = None

    def shown(self) -> ShownBoard:
        if self._reason:
            return self._reason.shown()
        return ShownBoard.still(self.explanation.board, self._mistake.cell)

    def take(self, action: Action) -> bool:
        if self._reason is None:
            is_for_menu = isinstance(action, Direction) or action is Command.CONFIRM
            if is_for_menu:
                self._menu.handle(action)
            return is_for_menu
        if action in (Command.CONFIRM, Command.BACK):
            self._reason = None
            self._context.play_sound(Sound.MENU_BACK)
            return True
        return self._reason.take(action)

    def prompts(self) -> list[Prompt]:
        if self._reason:
            return [*self._reason.prompts(), Prompt(Command.BACK, _("Back"))]
        return [Prompt(Command.CONFIRM, _("Choose")), Prompt(Command.BACK, _("Close"))]

    def draw(self, canvas: Canvas, areas: SudokuAreas) -> None:
        view = canvas.view
        if self._reason:
            strip = self._reason.draw(canvas, self._backdrop, areas, view.px(_CAPTION_HEIGHT))
            caption = _("This is the board just before the mistake.")
            canvas.text(caption, strip, BODY, CAVE_TEXT, Align.CENTRE)
            back = Button(_("Back"), Command.BACK, lit=True)
            draw_buttons(canvas, areas.step_buttons, ((back,),), self._handle)
            return
        board, trace = self.explanation.board, self.explanation.trace
        self._backdrop.draw(canvas, areas.scenery)
        canvas.part(_draw_mistake, areas.board, board, self._mistake.cell)
        panel = areas.step_buttons.move_to(
            height=self._menu.height(canvas) + view.px(_MENU_PADDING)
        )
        history = mistake_history(trace, board.layout) if trace else ""
        line = DragonLine(mistake_sentence(self._mistake, board.layout), history)
        # The choices speak of "it", so the mistake is said before the one that has the focus.
        canvas.say(Role.FOCUS, sentences((line.headline, line.detail)) if canvas.speaks else "")
        self._menu.draw(canvas, draw_menu_panel(canvas, panel))
        with canvas.spoken_as(None):
            draw_bubble(canvas, line, areas.bubble_from(panel.bottom + view.px(10)), areas.scenery)

    def _rows(self) -> list[Row]:
        trace, mend = self.explanation.trace, partial(self._handle, GameCommand.EXPLAIN)
        if isinstance(self._mistake, WrongEntry):
            rows = [Row(_("Only erase it"), mend, icon=icons.ERASE)]
        else:
            rows = [Row(_("Only put the note back"), mend, icon=icons.NOTES_IN_CELL)]
        if trace:
            rows.insert(0, Row(_("Go back to just before it"), self._go_back, icon=icons.UNDO))
        if trace and isinstance(trace.reason, PlannedStep):
            rows.append(Row(_("Show me why"), partial(self._show, trace.reason), icon=icons.LENS))
        return rows

    def _show(self, reason: PlannedStep) -> None:
        self._reason = StepView(self._context, self.explanation.board.givens, *reason)


def _outline_where_to_look(canvas: Canvas, place: BoardGeometry, advice: Advice) -> None:
    if isinstance(advice, Step):
        diagram.outline_where_to_look(canvas, place, advice)
    else:
        diagram.outline_houses(canvas, place, (place.layout.house_around(advice.cell),), weight=1.5)
    diagram.draw_coordinates(canvas, place)


def _draw_mistake(canvas: Canvas, place: BoardGeometry, board: Board, cell: Cell) -> None:
    draw_still_board(canvas, place, board)
    cells.outline(canvas, place, place.cell(cell), canvas.theme.on_clash, weight=1.3)
    diagram.draw_coordinates(canvas, place)


def _cost_sentences(hints_left: int) -> str:
    """That an explanation has spent a hint, which the eye sees as a flame going out."""
    left = ngettext("{count} hint is left.", "{count} hints are left.", hints_left)
    return sentences((_("That took a hint."), left.format(count=hints_left)))


def _line_on_steps_left(count: int) -> DragonLine:
    left = ngettext(
        "Ask again: {count} more leads to the digit.",
        "Ask again: {count} more lead to the digit.",
        count,
    )
    return DragonLine(_("That is one step."), left.format(count=count))


def _line_on_nothing_found(board: Board, cell: Cell | None) -> DragonLine:
    if clash := next(board.layout.clashes(board.digits), None):
        return dragon_lines.on_clash(clash, board)
    if cell is None:
        return dragon_lines.end_of_techniques()
    return DragonLine(_("That cell is beyond me."), _("My techniques end before its digit."))
