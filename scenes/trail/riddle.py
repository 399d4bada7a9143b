"""The Words riddles between the lessons."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, InputMode, Typed
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import LABEL
from game.engine.narration import Role
from game.engine.scene import Prompt, Scene
from game.engine.theme import CAVE_QUIET, CAVE_TEXT, NIGHT
from game.language import _
from game.logic.trail.riddles import Riddle
from game.logic.words.round import RefusedGuess
from game.services.lessons import RiddleSession
from game.wording.riddles import riddle_name, riddle_task, right_sentence, wrong_try_sentence
from game.wording.spoken_words import spelled
from scenes.keymap import GameCommand, Mode
from scenes.sounds import Music, Sound
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.letter_wheel import WordsKeyboard
from scenes.widgets.menu import Menu, PairedMenu, Row, menu_prompts
from scenes.widgets.panel import draw_heading, draw_panel_around
from scenes.widgets.shared_actions import go_back, is_back
from scenes.widgets.words.areas import words_areas
from scenes.widgets.words.board import WordsBoards
from scenes.widgets.words.guess_input import (
    draw_known_letters,
    edit_guess,
    fill_prompts,
    read_round,
    reading_prompts,
    refusal_line,
    show_refusal,
)
from scenes.widgets.words.letter_box import BoxGrid, box_face, draw_clues
from scenes.widgets.words.mark_looks import draw_legend


class RiddleScene(Scene):
    """The screen of a stop's riddles. `onward` follows the last one."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        session: RiddleSession,
        onward: Callable[[], None],
    ) -> None:
        self.session = session
        self._context = context
        self._backdrop = backdrop
        self._onward = onward
        self._keyboard = WordsKeyboard(context, session.language, self.handle)
        self._show_riddle()

    @property
    def music(self) -> Music:
        return Music.of_region(self._backdrop.region)

    @property
    def mode(self) -> InputMode:
        return Mode.MENU if self.session.round.won or self.session.riddle.options else Mode.WORDS

    def update(self, seconds: float) -> None:
        self._boards.update()

    def handle(self, action: Action) -> None:
        match action:
            case _ if is_back(action) or action is Command.PAUSE:
                go_back(self._context)
            case _ if self.mode is Mode.MENU:
                self._menu.handle(action)
            case Typed() | Command.ERASE | GameCommand.CLEAR_ROW | GameCommand.FILL_KNOWN:
                if edit_guess(self._context, self.session, action):
                    self._boards.show(self.session.round)
            case GameCommand.READ_GUESSES | GameCommand.SUM_UP:
                read_round(self._context, self._boards, action)
            case Command.SUBMIT:
                try:
                    self._try(self.session.typed_word())
                except RefusedGuess as refusal:
                    self._refuse(refusal_line(refusal, self.session.round))
            case GameCommand.COACH:
                self.session.give_up()
                self._show_answer(DragonLine(_("Here it is. The next is yours.")))
            case _:
                self._keyboard.handle(action)

    def _show_riddle(self) -> None:
        riddle = self.session.riddle
        self._boards = WordsBoards(
            self._context.clock, self.session.round, len(riddle.clues) + 1, earlier=Role.TEXT
        )
        self._line = DragonLine("", riddle_task(riddle.kind))
        options = [Row(word.upper(), partial(self._try, word)) for word in riddle.options]
        self._menu: Menu = PairedMenu(self._context, lambda: options)

    def _try(self, word: str) -> None:
        riddle = self.session.riddle
        if self.session.try_word(word):
            self._backdrop.dragon.react(Mood.PLEASED)
            self._context.play_sound(Sound.SUCCESS)
            self._show_answer(DragonLine("", right_sentence(riddle)))
        else:
            self._refuse(DragonLine(_("Not quite."), wrong_try_sentence(riddle, word)))

    def _refuse(self, line: DragonLine) -> None:
        self._line = line
        show_refusal(self._context, self._boards, self._backdrop.dragon)

    def _show_answer(self, line: DragonLine) -> None:
        self._boards.show(self.session.round)
        self._keyboard.close_wheel()
        self._line = line
        self._menu = Menu(self._context, lambda: [Row(_("Next"), self._move_on, icon=icons.PLAY)])

    def _move_on(self) -> None:
        if self.session.move_on():
            self._show_riddle()
        else:
            self._onward()

    def prompts(self) -> list[Prompt]:
        if self.mode is Mode.MENU:
            return menu_prompts()
        wheel, *jump = self._keyboard.prompts()
        return [
            wheel,
            Prompt(Command.PRESS_KEY, _("Type")),
            Prompt(Command.SUBMIT, _("Guess")),
            Prompt(Command.PAUSE, _("Back")),
            Prompt(GameCommand.COACH, _("Show me")),
            Prompt(Command.ERASE, _("Delete")),
            *fill_prompts(self.session.round),
            Prompt(GameCommand.CLEAR_ROW, _("Clear")),
            *jump,
        ]

    def more_keys(self) -> list[Prompt]:
        return [] if self.mode is Mode.MENU else reading_prompts()

    def draw(self, canvas: Canvas) -> None:
        riddle, played, counter = self.session.riddle, self.session.round, self.session.counter
        view, areas = canvas.view, words_areas(canvas.view, played.mode, played.length)
        self._backdrop.dragon.watching = areas.board.center
        self._backdrop.draw(canvas, areas.scenery)
        progress = _("{number} of {count}").format(number=counter.number, count=counter.goal)
        draw_heading(canvas, areas.title, _("Riddle"), f"{riddle_name(riddle.kind)}: {progress}")
        if areas.legend:
            draw_legend(canvas, areas.legend, CAVE_QUIET)
        if riddle.options:
            _draw_twins(canvas, areas.board, riddle, solved=played.won)
        else:
            for winning in (False, True):
                self._boards.draw(canvas, areas.grids, winning=winning)
        if self.mode is Mode.MENU:
            size = (view.px(300 if played.won else 440), self._menu.height(canvas))
            self._menu.draw(canvas, draw_panel_around(canvas, size, areas.keyboard.center))
        else:
            self._keyboard.draw(canvas, areas.keyboard, [played.best_marks()])
            draw_known_letters(canvas, self.session, areas.grids)
        draw_bubble(canvas, self._line, areas.bubble, areas.scenery)
        self._backdrop.draw_breath(canvas, areas.scenery)
        if self.mode is Mode.WORDS:
            self._keyboard.draw_wheel(canvas, areas, [played.best_marks()])


def _draw_twins(canvas: Canvas, area: Rect, riddle: Riddle, *, solved: bool) -> None:
    """The twins under their clue. Once it is solved, how each would mark the right guess."""
    view, rows, length = canvas.view, len(riddle.clues) + len(riddle.twins), len(riddle.answer)
    room = area.scale_by(0.84, 0.9).move(-view.px(30), 0)  # The names go on its right.
    grid = BoxGrid.fitting(room, max(6, rows), length)
    draw_clues(canvas, grid, riddle.clues)
    below = grid._replace(y_offset=grid.box(len(riddle.clues), 0).top + view.px(14))
    if solved:
        draw_clues(canvas, below, riddle.answer_on_twins(), Role.EXTRA)
    if canvas.speaks:
        twins = " ".join(f"{twin.upper()}: {spelled(twin)}." for twin in riddle.twins)
        canvas.say(Role.TEXT, _("The twins: {words}").format(words=twins))
    for row, twin in enumerate(riddle.twins):
        if solved:
            label = Rect(below.box(row, length).topleft, (view.px(100), below.size))
            canvas.box(view.inset(label, 0, 10), NIGHT, radius=8)  # The sky behind may be pale.
            with canvas.spoken_as(None):
                canvas.text(twin.upper(), view.inset(label, 4, 0), LABEL, CAVE_TEXT, Align.CENTRE)
        else:
            for column, letter in enumerate(twin):
                canvas.put(
                    box_face(canvas, below.size, letter, None), below.box(row, column).topleft
                )
