"""The Words riddles between the lessons."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, InputMode, Typed
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.fonts import LABEL
from game.engine.scene import Prompt, Scene
from game.engine.theme import CAVE_QUIET, CAVE_TEXT
from game.language import _
from game.logic.languages import Language
from game.logic.trail.riddles import Riddle
from game.logic.words.mode import WordsMode
from game.logic.words.round import RefusedGuess, WordLists
from game.wording.riddles import riddle_name, riddle_task, right_sentence, wrong_try_sentence
from scenes.keymap import GameCommand, Mode
from scenes.sounds import Sound
from scenes.trail.tally import Tally
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.keyboard import OnScreenKeyboard, word_keys
from scenes.widgets.menu import Menu, PairedMenu, Row, menu_prompts
from scenes.widgets.panel import draw_heading, draw_panel_around
from scenes.widgets.shared_actions import go_back, is_back
from scenes.widgets.words.areas import words_areas
from scenes.widgets.words.board import WordsBoard
from scenes.widgets.words.drafting import redraft
from scenes.widgets.words.letter_box import BoxGrid, LetterBox, draw_clues
from scenes.widgets.words.motions import Motions
from scenes.widgets.words.tile import draw_legend
from scenes.words import speech


class RiddleScene(Scene):
    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        language: Language,
        lists: WordLists,
        riddles: Iterator[Riddle],
        tally: Tally,
    ) -> None:
        self.keyboard = OnScreenKeyboard(context, partial(word_keys, language), self.handle)
        self._context = context
        self._backdrop = backdrop
        self._language = language.code
        self._lists = lists
        self._riddles = riddles
        self._tally = tally
        self._take_riddle()

    def _take_riddle(self) -> None:
        self.riddle = riddle = next(self._riddles)
        self._round = riddle.as_round(self._language)
        self._motions = Motions(self._context.clock, len(riddle.answer))
        self._board = WordsBoard(self._motions, 0, len(riddle.clues) + 1)
        self._said = DragonLine("", riddle_task(riddle.kind))
        options = [Row(word.upper(), partial(self._try, word)) for word in riddle.options]
        self._menu: Menu = PairedMenu(self._context, lambda: options)

    @property
    def mode(self) -> InputMode:
        return Mode.MENU if self._round.won or self.riddle.options else Mode.WORDS

    def handle(self, action: Action) -> None:
        match action:
            case _ if is_back(action) or action is Command.PAUSE:
                go_back(self._context)
            case _ if self.mode is Mode.MENU:
                self._menu.handle(action)
            case Typed() | Command.ERASE:
                changed = redraft(self._context, self._motions, self._round, action)
                self._round = changed or self._round
            case Command.SUBMIT:
                self._submit()
            case GameCommand.COACH:
                self._tally.slip()
                self._end(DragonLine(_("Here it is. The next is yours.")))
            case _:
                self.keyboard.handle(action)

    def prompts(self) -> list[Prompt]:
        if self.mode is Mode.MENU:
            return menu_prompts()
        return [
            Prompt(Command.PRESS_KEY, _("Type")),
            Prompt(Command.SUBMIT, _("Guess")),
            Prompt(Command.PAUSE, _("Back")),
            Prompt(GameCommand.COACH, _("Show me")),
            Prompt(Command.ERASE, _("Delete")),
        ]

    def draw(self, canvas: Canvas) -> None:
        areas, view = words_areas(canvas.view, WordsMode.FREE, self._motions.length), canvas.view
        self._backdrop.dragon.watching = areas.board.center
        self._backdrop.draw(canvas, areas.scenery)
        subtitle = f"{riddle_name(self.riddle.kind)}: {self._tally.progress()}"
        draw_heading(canvas, areas.title, _("Riddle"), subtitle)
        if areas.legend:
            draw_legend(canvas, areas.legend, CAVE_QUIET)
        if self.riddle.options:
            draw_twins(canvas, areas.board, self.riddle, solved=self._round.won)
        else:
            for winning in (False, True):
                self._board.draw(canvas, areas.grids[0], self._round, 0, winning)
        if self.mode is Mode.MENU:
            size = (view.px(300 if self._round.won else 440), self._menu.height(canvas))
            self._menu.draw(canvas, draw_panel_around(canvas, size, areas.keyboard.center))
        else:
            self.keyboard.draw(canvas, areas.keyboard, [self._round.best_marks()])
        draw_bubble(canvas, self._said, areas.bubble, areas.scenery)
        self._backdrop.draw_breath(canvas, areas.scenery)

    def _submit(self) -> None:
        try:
            self._round.submit(self._lists)
        except RefusedGuess as refusal:
            self._refuse(speech.on_refusal(refusal, self._round))
        else:
            self._try(self._round.draft)

    def _try(self, word: str) -> None:
        if self.riddle.is_solved_by(word):
            self._tally.right()
            self._backdrop.dragon.react(Mood.PLEASED)
            self._context.play_sound(Sound.HOUSE)
            self._end(DragonLine("", right_sentence(self.riddle)))
        else:
            self._tally.slip()
            self._refuse(DragonLine(_("Not quite."), wrong_try_sentence(self.riddle, word)))

    def _refuse(self, said: DragonLine) -> None:
        self._said = said
        self._motions.shake()
        self._backdrop.dragon.react(Mood.CROSS)
        self._context.play_sound(Sound.REFUSAL)

    def _end(self, said: DragonLine) -> None:
        self._motions.flip(len(self._round.guesses))
        self._round = self.riddle.as_round(self._language, solved=True)
        self._said = said
        self._menu = Menu(self._context, lambda: [Row(_("Next"), self._go_on)])

    def _go_on(self) -> None:
        if self._tally.go_on():
            self._take_riddle()


def draw_twins(canvas: Canvas, area: Rect, riddle: Riddle, *, solved: bool) -> None:
    """The twins under their clue. Once it is solved, how each would mark the right guess."""
    view, rows = canvas.view, len(riddle.clues) + len(riddle.twins)
    room = area.scale_by(0.84, 0.9).move(-view.px(30), 0)  # The names go on its right.
    grid = BoxGrid.fitting(room, max(6, rows), len(riddle.answer))
    draw_clues(canvas, grid, riddle.clues)
    below = grid._replace(y_offset=grid.box(len(riddle.clues), 0).top + view.px(14))
    if solved:
        draw_clues(canvas, below, riddle.answer_on_twins())
    for row, twin in enumerate(riddle.twins):
        if solved:
            label = Rect(below.box(row, len(riddle.answer)).topleft, (view.px(100), below.size))
            canvas.text(twin.upper(), label, LABEL, CAVE_TEXT)
        else:
            for column, letter in enumerate(twin):
                LetterBox(row, column, letter).draw(canvas, below)
