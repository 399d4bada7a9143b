"""Teach me: the dragon shows a kind's rule on a small board, and the player tries it."""

from collections.abc import Callable

from game.engine.actions import (
    Action,
    Aim,
    Click,
    Command,
    Digit,
    Direction,
    Extend,
    InputMode,
    LetGo,
    Scroll,
)
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt
from game.engine.view import frozen
from game.language import _
from game.logic.sudoku.board import Board, IllegalMove
from game.logic.sudoku.game import wrong_entries
from game.logic.sudoku.grid import Cell
from game.logic.sudoku.level import Level
from game.logic.sudoku.rules.rule import Cells
from game.services.tutorial import Stage, TutorialSession
from game.wording.board_reading import ShownBoard, lit_reading
from game.wording.clashes import clash_sentence
from game.wording.kinds import kind_name, rule_sentence
from scenes import routes
from scenes.keymap import GameCommand, Mode, on_board_of
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.trail.teaching import TeachingScene
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.button import Button, draw_buttons, draw_tools
from scenes.widgets.menu import PairedMenu, Row, menu_prompts
from scenes.widgets.panel import draw_heading
from scenes.widgets.shared_actions import go_back, is_back
from scenes.widgets.sudoku import cells, diagram, highlights
from scenes.widgets.sudoku.areas import BoardGeometry, SudokuAreas, sudoku_areas
from scenes.widgets.sudoku.board import SudokuBoard, draw_frame
from scenes.widgets.sudoku.board_input import BoardInput, picker_prompts, quick_prompts
from scenes.widgets.sudoku.digit_keys import draw_digit_keys
from scenes.widgets.sudoku.lines import draw_lines
from scenes.widgets.sudoku.reader import say_onward_key


class TutorialScene(TeachingScene):
    """The screen that teaches the rule of one kind of Sudoku."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        go: Go,
        session: TutorialSession,
        onward: Callable[[], None] | None = None,
    ) -> None:
        """It leads to `onward`, or else to an easy game of the kind."""
        super().__init__(context, backdrop)
        self._onward = onward
        self.session = session
        self._go = go
        self._input = BoardInput(context, session, self.handle)
        self._board = SudokuBoard(context.clock)
        self._menu = PairedMenu(context, self._choices)
        self._on_filled_cell = False

    @property
    def mode(self) -> InputMode:
        mode = Mode.PICKER if self._input.picker else Mode.MENU
        if self.session.takes_digits and not self._input.picker:
            mode = Mode.EXPLANATION
        return on_board_of(self.session.board.layout.side, mode)

    def act(self, action: Action) -> None:
        session = self.session
        match action:
            case _ if session.takes_digits:
                self._handle_on_board(action)
            case _ if is_back(action):
                go_back(self._context)
            case _ if session.stage in (Stage.CHOOSING, Stage.SOLVED):
                self._menu.handle(action)
            case Command.CONFIRM | Direction.RIGHT | Command.NEXT | Command.NEXT_PAGE:
                self._context.play_sound(Sound.MENU_MOVE)
                session.move_on()
            case _ if session.stage is not Stage.SHOWING:
                pass
            case Direction.LEFT | Command.PREVIOUS | Command.PREVIOUS_PAGE:
                self._context.play_sound(Sound.MENU_MOVE)
                session.turn(-1)
            case Scroll(rows):
                session.turn(rows)

    def _handle_on_board(self, action: Action) -> None:
        session = self.session
        try:
            match action:
                case Command.BACK if not self._input.picker:
                    go_back(self._context)
                case Digit(digit) if digit in session.board.layout.digits:
                    self._input.close_picker()
                    self._react(right=session.write(digit))
                case GameCommand.EXPLAIN | GameCommand.ASSIST | GameCommand.HINT:
                    self._input.close_picker()
                    self._help()
                case GameCommand.TOOLS if self._tools_read:
                    self._reader.open_menu(Row(self._play_label, self._play))
                case GameCommand.TOOLS:
                    self._play()
                case Command.ERASE:
                    session.wrong = None
                case Extend(direction):
                    self._handle_on_board(direction)
                case Aim() | LetGo():
                    self._input.handle(action)
                case GameCommand.NEXT_EMPTY | GameCommand.PREVIOUS_EMPTY:
                    self._on_filled_cell = False
                    self._input.handle(action)
                case Click() | Direction() | Command.CONFIRM | Command.BACK:
                    self._on_filled_cell = False
                    self._input.handle(action)
        except IllegalMove:
            self._on_filled_cell = True

    def _help(self) -> None:
        self._on_filled_cell = False
        if self.session.help():
            self._react(right=True)
        else:
            self._context.play_sound(Sound.HINT)

    def _react(self, *, right: bool) -> None:
        session, cell = self.session, self.session.cursor.cell
        self._on_filled_cell = False
        self._board.fade_in(cell)
        self._backdrop.dragon.react(Mood.PLEASED if right else Mood.ANNOYED)
        if not right:
            self._context.play_sound(Sound.CLASH if session.clash else Sound.REFUSAL)
        elif session.stage is Stage.FINISHING:
            self._context.play_sound(Sound.digit(session.board.digits[cell]))
        elif session.stage is Stage.SOLVED:
            self._board.sweep(session.board.layout, session.board.layout.cells, cell)
            self._context.play_sound(Sound.WIN)
        else:
            self._context.play_sound(Sound.SUCCESS)

    def _play(self) -> None:
        if self._onward:
            self._onward()
        else:
            self._go(routes.PlaySudoku(Level.EASY, self.session.kind))

    @property
    def _tools_read(self) -> bool:
        """Whether the tools' button opens the reading menu, which is a pad's only way to it."""
        return self._context.settings.speech and self._context.device.is_pad

    @property
    def _play_label(self) -> str:
        if not self._onward:
            return _("Easy game")
        return _("Skip") if self.session.takes_digits else _("Onward")

    def _choices(self) -> list[Row]:
        session = self.session
        play = Row(self._play_label, self._play)
        if session.stage is Stage.SOLVED:
            return [play] if session.for_newcomer else [play, Row(_("Back"), self._context.pop)]
        return [Row(_("Finish this one"), session.move_on), play]

    def _line(self) -> DragonLine:
        session = self.session
        clash = clash_sentence(session.clash) if session.clash else ""
        match session.stage:
            case Stage.SHOWING:
                return DragonLine(clash, _(session.beat.text))
            case Stage.ASKING if session.wrong and not clash:
                return DragonLine(_("Not quite."), _(session.question.reason))
            case Stage.ASKING:
                rule = rule_sentence(session.kind) if session.for_newcomer else ""
                return DragonLine(clash or rule, _(session.question.text))
            case Stage.ANSWERED:
                return DragonLine(_("Yes!"), _(session.question.reason))
            case Stage.CHOOSING:
                return DragonLine(_("Now you know the rule."), rule_sentence(session.kind))
            case Stage.SOLVED:
                return DragonLine(_("Solved!"), _("You are ready for a real one."))
        if self._on_filled_cell:
            return DragonLine(_("That cell is filled."), _("Go to an empty one."))
        if clash:
            return DragonLine(clash, _("Try another digit, or another cell."))
        if session.wrong:
            trouble = _("It breaks no rule yet, but it would leave another cell with no digit.")
            return DragonLine(_("Not quite."), trouble)
        if session.on_hinted_cell:
            return DragonLine(_("Where to look"), _("Only one digit fits this cell. Try each."))
        always = _("There is always a cell where just one digit fits.")
        return DragonLine(_("Fill in the rest."), always)

    @property
    def _help_label(self) -> str:
        return _("Show me") if self.session.on_hinted_cell else _("Where?")

    @property
    def _onward_label(self) -> str:
        return _("Let me try") if self.session.on_last_beat else _("Next")

    def prompts(self) -> list[Prompt]:
        stage = self.session.stage
        back = Prompt(Command.BACK, _("Skip") if self.session.for_newcomer else _("Back"))
        if self._input.picker:
            return picker_prompts()
        if self.session.takes_digits:
            return [
                Prompt(Command.CONFIRM, _("Digit")),
                back,
                self._help_prompt(self._help_label),
                Prompt(GameCommand.TOOLS, _("Tools") if self._tools_read else self._play_label),
                *quick_prompts(),
            ]
        if stage in (Stage.CHOOSING, Stage.SOLVED):
            return menu_prompts()
        previous = [Prompt(Command.PREVIOUS_PAGE, _("Previous"))] if stage is Stage.SHOWING else []
        return [Prompt(Command.CONFIRM, self._onward_label), back, *previous]

    def shown_board(self) -> ShownBoard:
        session = self.session
        if session.takes_digits or session.stage is Stage.ANSWERED:
            return ShownBoard(session.board, session.cursor)
        return ShownBoard.still(session.board, next(iter(session.lit), 0))

    def _lit_in_words(self) -> str:
        """What "this row" or "this cage" is, and what it holds."""
        session = self.session
        if session.stage not in (Stage.SHOWING, Stage.ASKING) or not session.lit:
            return ""
        return lit_reading(
            session.board,
            (*session.lit, *session.also_lit),
            with_rules=session.stage is Stage.SHOWING,
        )

    def draw(self, canvas: Canvas) -> None:
        session, board = self.session, self.session.board
        # No combinations are listed here, so the room is shared out as on a board without cages.
        areas = sudoku_areas(canvas.view, board.layout.without_rules)
        areas = areas._replace(board=areas.board._replace(layout=board.layout))
        self._backdrop.dragon.watching = areas.board.cell(session.cursor.cell).center
        self._backdrop.draw(canvas, areas.scenery)
        if session.stage in (Stage.SHOWING, Stage.ASKING, Stage.ANSWERED):
            asked = None if session.stage is Stage.SHOWING else session.question.cell
            canvas.part(_draw_lit_board, areas.board, board, session.lit, session.also_lit, asked)
        else:
            cursor = session.cursor if session.takes_digits else None
            self._board.draw(canvas, areas.board, board, cursor)
        if not session.for_newcomer:
            canvas.part(diagram.draw_coordinates, areas.board)
        title = _("Your first Sudoku") if session.for_newcomer else kind_name(session.kind)
        draw_heading(canvas, areas.header, title, self._subtitle())
        self._draw_controls(canvas, areas.with_few_buttons)
        self._input.draw(canvas, areas.board)
        if session.stage in (Stage.SHOWING, Stage.ANSWERED):
            say_onward_key(canvas, self._context, Prompt(Command.CONFIRM, self._onward_label))
        self._reader.describe(canvas, focused=not self._input.picker)

    def _subtitle(self) -> str:
        session, script, number = self.session, self.session.script, self.session.page + 1
        if session.stage is Stage.SHOWING:
            return _("See it: {number} of {count}").format(number=number, count=len(script.beats))
        if session.stage in (Stage.ASKING, Stage.ANSWERED):
            count = len(script.questions)
            return _("Try it: {number} of {count}").format(number=number, count=count)
        return _("Finish it") if session.stage is Stage.FINISHING else ""

    def _draw_controls(self, canvas: Canvas, areas: SudokuAreas) -> None:
        session, room = self.session, areas.long_bubble
        if session.takes_digits:
            keys = frozen(areas.digits)
            counts = not session.for_newcomer  # A second digit on each key would puzzle them.
            canvas.part(draw_digit_keys, keys, session.board, session.cursor, self.handle, counts)
            self._input.draw_legend(canvas, areas.digits)
            tools = (
                Button(self._help_label, GameCommand.EXPLAIN, icon=icons.LENS),
                Button(self._play_label, GameCommand.TOOLS, icon=icons.PLAY),
            )
            draw_tools(canvas, areas.buttons, tools, self.handle)
            room = areas.bubble_under_keys
        elif session.stage in (Stage.CHOOSING, Stage.SOLVED):
            theme = canvas.theme
            canvas.box(areas.step_buttons, theme.panel, radius=12, edge=theme.edge)
            self._menu.draw(canvas, areas.step_buttons)
        else:
            previous = Button(_("Previous"), Direction.LEFT, dim=not session.page)
            onward = Button(self._onward_label, Command.CONFIRM, lit=True)
            both = (previous, onward) if session.stage is Stage.SHOWING else (onward,)
            draw_buttons(canvas, areas.step_buttons, (both,), self.handle)
        lit = self._lit_in_words() if canvas.speaks else ""
        draw_bubble(canvas, self._line()._replace(pointed_at=lit), room, areas.scenery)


def _draw_lit_board(
    canvas: Canvas, place: BoardGeometry, board: Board, lit: Cells, also: Cells, asked: Cell | None
) -> None:
    theme = canvas.theme
    draw_frame(canvas, place)
    highlights.light_cells(canvas, place, also, theme.house)
    highlights.light_cells(canvas, place, lit, theme.lit)
    if asked is not None:
        canvas.box(place.cell(asked), theme.hint)
    cells.draw_tints(canvas, place, board, cursor=None)
    draw_lines(canvas, place)
    cells.draw_digits(canvas, place, board, appearing=None)
    if lit:
        clashing = board.layout.clashing_cells(board.digits)
        highlights.fade_others(canvas, place, {*lit, *also, *clashing})
    highlights.outline_cells(canvas, place, lit, theme.lit_edge, weight=0.6)
    jumps = [(lit[0], cell) for cell in lit if highlights.is_chess_move(board.layout, lit[0], cell)]
    moves = highlights.sight_lines(place, jumps)
    highlights.draw_pointers(canvas, place, moves, highlights.digit_areas(place, board.digits), 0.3)
    if asked is not None:
        is_wrong = asked in wrong_entries(board)
        cells.outline(canvas, place, place.cell(asked), theme.on_clash if is_wrong else theme.pen)
