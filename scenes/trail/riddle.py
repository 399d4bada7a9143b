"""The Words riddles between the lessons."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, Mode, Typed
from game.engine.audio import Cue
from game.engine.canvas import Canvas
from game.engine.fonts import LABEL
from game.engine.scene import Prompt, Scene
from game.engine.stage import Stage
from game.engine.theme import CAVE_QUIET, CAVE_TEXT
from game.language import _
from game.logic.trail.riddles import Riddle
from game.logic.words.alphabet import Alphabet
from game.logic.words.marks import WORD_LENGTH, Clue, marks
from game.logic.words.mode import WordsMode
from game.logic.words.round import Lists, Refusal, Round
from game.wording.riddles import riddle_name, riddle_task, right_sentence, wrong_try_sentence
from scenes.trail.tally import Tally
from scenes.widgets.bubble import Speech, draw_bubble
from scenes.widgets.den import Den
from scenes.widgets.dragon import Mood
from scenes.widgets.heading import draw_heading
from scenes.widgets.keyboard import Keyboard, word_keys
from scenes.widgets.leaving import go_back, is_back
from scenes.widgets.letter_box import BoxGrid, LetterBox, draw_clues
from scenes.widgets.menu import Menu, Row, menu_prompts
from scenes.widgets.panel import draw_panel_around
from scenes.words import speech
from scenes.words.board import Motions, WordsBoard
from scenes.words.layout import WordsLayout, words_layout
from scenes.words.legend import draw_legend


class RiddleScene(Scene):
    def __init__(
        self,
        stage: Stage,
        den: Den,
        alphabet: Alphabet,
        lists: Lists,
        riddles: Iterator[Riddle],
        tally: Tally,
    ) -> None:
        self.keyboard = Keyboard(stage, partial(word_keys, alphabet), self._press)
        self._stage = stage
        self._den = den
        self._alphabet = alphabet
        self._lists = lists
        self._riddles = riddles
        self._tally = tally
        self._take_riddle()

    def _take_riddle(self) -> None:
        self.riddle = riddle = next(self._riddles)
        shown = tuple(clue.guess for clue in riddle.clues)
        self._round = Round("", self._alphabet.language, (riddle.answer,), guesses=shown)
        self._motions = Motions(self._stage.clock)
        self._board = WordsBoard(self._motions, 0, len(shown) + 1)
        self._said = Speech("", riddle_task(riddle.kind))
        self._over = False
        options = [Row(word.upper(), partial(self._try, word)) for word in riddle.options]
        self._menu = Menu(self._stage, lambda: options)

    @property
    def mode(self) -> Mode:
        return Mode.MENU if self._over or self.riddle.options else Mode.WORDS

    def handle(self, action: Action) -> None:
        match action:
            case _ if is_back(action) or action is Command.PAUSE:
                go_back(self._stage)
            case _ if self._over:
                self._menu.handle(action)
            case _ if self.riddle.options:
                self._menu.handle_in_pairs(action)
            case Typed(character, position):
                if self._round.cursor and (
                    letter := self._alphabet.letter_typed(character, position)
                ):
                    self._motions.pop(self._round.cursor)
                    self._round = self._round.type(letter)
                    self._stage.play(Cue.LETTER)
            case Command.ERASE if self._round.draft:
                self._round = self._round.delete()
                self._stage.play(Cue.ERASE)
            case Command.SUBMIT:
                self._submit()
            case Command.COACH:
                self._tally.slip()
                self._end(Speech(_("Here it is. The next is yours.")))
            case _:
                self.keyboard.handle(action)

    def prompts(self) -> list[Prompt]:
        if self.mode is Mode.MENU:
            return menu_prompts()
        return [
            Prompt(Command.PRESS_KEY, _("Type")),
            Prompt(Command.SUBMIT, _("Guess")),
            Prompt(Command.PAUSE, _("Back")),
            Prompt(Command.COACH, _("Show me")),
            Prompt(Command.ERASE, _("Delete")),
        ]

    def draw(self, canvas: Canvas) -> None:
        layout, view = words_layout(canvas.view, WordsMode.FREE), canvas.view
        self._den.dragon.watching = layout.board.center
        self._den.draw(canvas, layout.scenery)
        subtitle = f"{riddle_name(self.riddle.kind)}: {self._tally.progress()}"
        draw_heading(canvas, layout.title, _("Riddle"), subtitle)
        if layout.legend:
            draw_legend(canvas, layout.legend, CAVE_QUIET)
        if self.riddle.options:
            self._draw_twins(canvas, layout)
        else:
            for winning in (False, True):
                self._board.draw(canvas, layout.grids[0], self._round, 0, winning)
        if self._over:
            size = (view.px(300), self._menu.height(canvas))
            self._menu.draw(canvas, draw_panel_around(canvas, size, layout.keyboard.center))
        elif self.riddle.options:
            size = (view.px(440), self._menu.height(canvas) // 2)
            self._menu.draw_in_pairs(
                canvas, draw_panel_around(canvas, size, layout.keyboard.center)
            )
        else:
            self.keyboard.draw(canvas, layout.keyboard, [self._round.best_marks()])
        draw_bubble(canvas, self._said, layout.bubble, layout.scenery)
        self._den.draw_breath(canvas, layout.scenery)

    def _draw_twins(self, canvas: Canvas, layout: WordsLayout) -> None:
        """The twins under their clue. Once it is solved, how each would mark the right guess."""
        riddle, view = self.riddle, canvas.view
        rows = len(riddle.clues) + len(riddle.twins)
        room = layout.board.scale_by(0.84, 0.9).move(-view.px(30), 0)  # The names go on its right.
        grid = BoxGrid.fitting(room, max(6, rows), WORD_LENGTH)
        draw_clues(canvas, grid, riddle.clues)
        below = grid._replace(y_offset=grid.box(len(riddle.clues), 0).top + view.px(14))
        if self._over:
            draw_clues(
                canvas, below, [Clue(riddle.answer, marks(t, riddle.answer)) for t in riddle.twins]
            )
        for row, twin in enumerate(riddle.twins):
            if self._over:
                label = Rect(below.box(row, WORD_LENGTH).topleft, (view.px(100), below.size))
                canvas.text(twin.upper(), label, LABEL, CAVE_TEXT)
            else:
                for column, letter in enumerate(twin):
                    LetterBox(row, column, letter).draw(canvas, below)

    def _press(self, meaning: str | Command) -> None:
        self.handle(meaning if isinstance(meaning, Command) else Typed(meaning))

    def _submit(self) -> None:
        try:
            self._round.submit(self._lists)
        except Refusal as refusal:
            self._refuse(speech.on_refusal(refusal, self._round))
        else:
            self._try(self._round.draft)

    def _try(self, word: str) -> None:
        if word == self.riddle.answer:
            self._tally.right()
            self._den.dragon.react(Mood.PLEASED)
            self._stage.play(Cue.HOUSE)
            self._end(Speech("", right_sentence(self.riddle)))
        else:
            self._tally.slip()
            self._refuse(Speech(_("Not quite."), wrong_try_sentence(self.riddle, word)))

    def _refuse(self, said: Speech) -> None:
        self._said = said
        self._motions.shake()
        self._den.dragon.react(Mood.CROSS)
        self._stage.play(Cue.REFUSAL)

    def _end(self, said: Speech) -> None:
        self._motions.flip(len(self._round.guesses))
        self._round = replace(self._round, draft=self.riddle.answer).submit(self._lists)
        self._said, self._over = said, True
        self._menu = Menu(self._stage, lambda: [Row(_("Next"), self._go_on)])

    def _go_on(self) -> None:
        if self._tally.go_on():
            self._take_riddle()
