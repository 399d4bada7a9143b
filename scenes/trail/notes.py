"""Write it: the learner notes the candidates of two cells, and strikes one out."""

from collections.abc import Callable

from game.engine.actions import (
    Action,
    Aim,
    Click,
    Command,
    Digit,
    Direction,
    LetGo,
    Stick,
)
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt
from game.language import _
from game.logic.sudoku.board import IllegalMove, Move
from game.logic.sudoku.cursor import Pen
from game.services.notes import NoCandidate, NotANote, NotesSession
from game.wording.places import cell_in_full, digit_list
from game.wording.slips import slip_sentence
from scenes.keymap import GameCommand
from scenes.sounds import Sound
from scenes.trail.teaching import WritingScene
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.button import Button, draw_tools
from scenes.widgets.panel import draw_heading
from scenes.widgets.shared_actions import go_back
from scenes.widgets.sudoku import diagram
from scenes.widgets.sudoku.areas import sudoku_areas
from scenes.widgets.sudoku.board_tools import TakePen, pen_name
from scenes.widgets.sudoku.reader import say_onward_key

_HELP = (GameCommand.EXPLAIN, GameCommand.ASSIST, GameCommand.HINT)


class NotesScene(WritingScene):
    """The screen on which a learner first writes notes. `onward` follows the last task."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        session: NotesSession,
        title: str,
        onward: Callable[[], None],
    ) -> None:
        super().__init__(context, backdrop, session)
        self.session = session
        self._title = title
        self._onward = onward
        self._refusal: DragonLine | None = None

    def act(self, action: Action) -> None:
        match action:
            case Command.BACK if not self._input.picker:
                go_back(self._context)
            case Command.CONFIRM if self.session.is_done:
                self._context.play_sound(Sound.MENU_CHOOSE)
                if not self.session.move_on():
                    self._onward()
            case _ if self.session.is_done:
                pass
            case GameCommand.TOOLS if self._context.settings.speech:
                self._reader.open_menu()
            case _ if action in _HELP:
                self.session.help()
                self._react()
            case GameCommand.CYCLE_PEN:
                self._handle_on_board(TakePen(self._other_pen))
            case Digit() | Click() | Direction() | TakePen() | Command.CONFIRM | Command.BACK:
                self._handle_on_board(action)
            case GameCommand.NOTE | GameCommand.NEXT_EMPTY | GameCommand.PREVIOUS_EMPTY:
                self._handle_on_board(action)
            case Aim() | LetGo():
                self._handle_on_board(action)

    def _handle_on_board(self, action: Action) -> None:
        refused = None
        # A refusal stands while the stick aims. The digit that it takes comes here by itself.
        if not isinstance(action, Aim | LetGo):
            refused, self._refusal = self._refusal, None
        try:
            self._input.handle(action)
        except NotANote:
            how = _("Turn on Notes, and then press the digit.")
            self._refuse(DragonLine(_("That would be an answer."), how))
        except NoCandidate as refusal:
            reason = slip_sentence(refusal.reason, self.session.board.layout)
            self._refuse(DragonLine(_("Not quite."), reason))
        except IllegalMove:
            self._reader.say_refusal()
            self._context.play_sound(Sound.REFUSAL)
        if refused and refused == self._refusal:
            self._reader.say_refusal(refused.headline)

    def _refuse(self, line: DragonLine) -> None:
        self._refusal = line
        self._context.play_sound(Sound.REFUSAL)

    def _on_move(self, move: Move) -> None:
        self._react()

    def _react(self) -> None:
        self._refusal = None
        self._context.play_sound(Sound.SUCCESS if self.session.is_done else Sound.NOTE)
        if self.session.is_done:
            self._input.close_picker()
            self._backdrop.dragon.react(Mood.PLEASED)

    @property
    def _other_pen(self) -> Pen:
        """The pen to change to. This lesson has only digits and notes."""
        return Pen.ENTRY if self.session.cursor.pen is Pen.NOTE else Pen.NOTE

    def _line(self) -> DragonLine:
        session = self.session
        (single,) = session.tasks[1].candidates
        asked = (
            _("Turn on Notes, and note every digit that could go in the outlined cell."),
            _("Now this cell. Note each digit that its row, column and box do not have."),
            _("I wrote the {digit} in. This cell sees it: press {digit} to strike its note out."),
        )
        answered = (
            _("Its candidates are {digits}. Your notes remember that for you."),
            _("Only {digit} fits. A cell with a single note is as good as solved."),
            _("Each digit that you place strikes out notes, and that is how singles appear."),
        )
        facts = {"digit": single, "digits": digit_list(session.task.candidates)}
        if session.is_done:
            return DragonLine(_("Yes!"), answered[session.number - 1].format_map(facts))
        lacks_more = session.noted and session.noted < session.task.candidates
        headline = _("Good. Another digit fits too.") if lacks_more else ""
        where = cell_in_full(session.task.cell, session.board.layout)
        outlined = _("Outlined: {cells}").format(cells=where)
        task = asked[session.number - 1].format_map(facts)
        return self._refusal or DragonLine(headline, task, pointed_at=outlined)

    def prompts(self) -> list[Prompt]:
        back = Prompt(Command.BACK, _("Back"))
        if self._input.picker:
            return self._input.picker_prompts()[:3]
        if self.session.is_done:
            return [Prompt(Command.CONFIRM, _("Next")), back]
        return [
            Prompt(GameCommand.CYCLE_PEN, pen_name(self._other_pen)),
            Prompt(Command.CONFIRM, _("Digit")),
            back,
            self._help_prompt(_("Show me")),
            Prompt(Stick.RIGHT, _("Flick")),
        ]

    def draw(self, canvas: Canvas) -> None:
        session, board = self.session, self.session.board
        areas = sudoku_areas(canvas.view, board.layout)
        self._backdrop.dragon.watching = areas.board.cell(session.cursor.cell).center
        self._backdrop.draw(canvas, areas.scenery)
        self._board.draw(canvas, areas.board, board, session.cursor)
        canvas.part(diagram.draw_coordinates, areas.board)
        count = _("Note it: {number} of {count}")
        progress = count.format(number=session.number, count=len(session.tasks))
        draw_heading(canvas, areas.header, self._title, progress)
        areas = areas.with_few_buttons
        if session.is_done:
            self._draw_next_button(canvas, areas)
        else:
            self._input.draw_keys(canvas, areas.digits)
            show = Button(_("Show me"), GameCommand.EXPLAIN, icon=icons.LENS)
            draw_tools(canvas, areas.buttons, (*self._input.pen_buttons()[:2], show), self.handle)
        room = areas.long_bubble if session.is_done else areas.bubble_under_keys
        draw_bubble(canvas, self._line(), room, areas.scenery)
        self._input.draw(canvas, areas.board)
        if session.is_done:
            say_onward_key(canvas, self._context, Prompt(Command.CONFIRM, _("Next")))
        self._reader.describe(canvas, focused=not self._input.picker)
