"""The Words riddles between the lessons."""

from collections.abc import Iterator
from functools import partial

from game.engine.actions import Action, Command, Mode, Typed
from game.engine.audio import Cue
from game.engine.canvas import Canvas
from game.engine.scene import Prompt, Scene
from game.engine.stage import Stage
from game.engine.theme import CAVE_QUIET
from game.language import _
from game.logic.trail.riddles import Riddle
from game.logic.words.alphabet import Alphabet
from game.logic.words.mode import WordsMode
from game.logic.words.round import Lists, Refusal
from game.wording.riddles import riddle_name, riddle_task, right_sentence, wrong_try_sentence
from scenes.trail.tally import Tally
from scenes.trail.twins import draw_twins
from scenes.widgets.bubble import Speech, draw_bubble
from scenes.widgets.den import Den
from scenes.widgets.dragon import Mood
from scenes.widgets.heading import draw_heading
from scenes.widgets.keyboard import Keyboard, word_keys
from scenes.widgets.leaving import go_back, is_back
from scenes.widgets.menu import Menu, PairedMenu, menu_prompts
from scenes.widgets.menu_row import Row
from scenes.widgets.panel import draw_panel_around
from scenes.words import speech
from scenes.words.board import WordsBoard
from scenes.words.drafting import redraft
from scenes.words.layout import words_layout
from scenes.words.legend import draw_legend
from scenes.words.motions import Motions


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
        self.keyboard = Keyboard(stage, partial(word_keys, alphabet), self.handle)
        self._stage = stage
        self._den = den
        self._language = alphabet.language
        self._lists = lists
        self._riddles = riddles
        self._tally = tally
        self._take_riddle()

    def _take_riddle(self) -> None:
        self.riddle = riddle = next(self._riddles)
        self._round = riddle.as_round(self._language)
        self._motions = Motions(self._stage.clock)
        self._board = WordsBoard(self._motions, 0, len(riddle.clues) + 1)
        self._said = Speech("", riddle_task(riddle.kind))
        options = [Row(word.upper(), partial(self._try, word)) for word in riddle.options]
        self._menu: Menu = PairedMenu(self._stage, lambda: options)

    @property
    def mode(self) -> Mode:
        return Mode.MENU if self._round.won or self.riddle.options else Mode.WORDS

    def handle(self, action: Action) -> None:
        match action:
            case _ if is_back(action) or action is Command.PAUSE:
                go_back(self._stage)
            case _ if self.mode is Mode.MENU:
                self._menu.handle(action)
            case Typed() | Command.ERASE:
                changed = redraft(self._stage, self._motions, self._round, action)
                self._round = changed or self._round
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
            draw_twins(canvas, layout.board, self.riddle, solved=self._round.won)
        else:
            for winning in (False, True):
                self._board.draw(canvas, layout.grids[0], self._round, 0, winning)
        if self.mode is Mode.MENU:
            size = (view.px(300 if self._round.won else 440), self._menu.height(canvas))
            self._menu.draw(canvas, draw_panel_around(canvas, size, layout.keyboard.center))
        else:
            self.keyboard.draw(canvas, layout.keyboard, [self._round.best_marks()])
        draw_bubble(canvas, self._said, layout.bubble, layout.scenery)
        self._den.draw_breath(canvas, layout.scenery)

    def _submit(self) -> None:
        try:
            self._round.submit(self._lists)
        except Refusal as refusal:
            self._refuse(speech.on_refusal(refusal, self._round))
        else:
            self._try(self._round.draft)

    def _try(self, word: str) -> None:
        if self.riddle.is_solved_by(word):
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
        self._round = self.riddle.as_round(self._language, solved=True)
        self._said = said
        self._menu = Menu(self._stage, lambda: [Row(_("Next"), self._go_on)])

    def _go_on(self) -> None:
        if self._tally.go_on():
            self._take_riddle()
