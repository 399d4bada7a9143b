"""A round of Words."""

from collections.abc import Container
from functools import partial

from game.engine.actions import Action, Command, Mode, Signal, Typed
from game.engine.audio import Cue
from game.engine.canvas import Canvas
from game.engine.scene import Prompt, Scene
from game.engine.stage import Stage
from game.engine.theme import CAVE_QUIET
from game.language import NAMES, _
from game.logic.words.alphabet import ALPHABETS
from game.logic.words.marks import WORD_LENGTH
from game.logic.words.round import GUESSES, Refusal, Round
from game.storage.saves import Saves
from scenes.pause import PauseMenu
from scenes.screens import Screens
from scenes.widgets.bubble import Speech, draw_bubble
from scenes.widgets.den import Den
from scenes.widgets.dialog import ask, draw_panel_around
from scenes.widgets.dragon import Mood
from scenes.widgets.heading import draw_heading
from scenes.widgets.keyboard import Key, Keyboard, Keys, letter_keys
from scenes.widgets.menu import Menu, Row
from scenes.words import speech
from scenes.words.board import FLIP_SECONDS, FLIP_STAGGER, REVEAL_SECONDS, WordsBoard
from scenes.words.layout import WordsLayout, words_layout
from scenes.words.legend import draw_legend


class WordsScene(Scene):
    def __init__(
        self,
        stage: Stage,
        den: Den,
        screens: Screens,
        saves: Saves,
        accepted: Container[str],
        played: Round,
    ) -> None:
        self.round = played
        self.board = WordsBoard(stage.clock)
        self.keyboard = Keyboard(stage, self._keys, self._press)
        self._stage = stage
        self._den = den
        self._screens = screens
        self._saves = saves
        self._accepted = accepted
        self._alphabet = ALPHABETS[played.language]
        self._refusal: Speech | None = None
        self._afterwards = Menu(stage, self._rows_afterwards)

    @property
    def mode(self) -> Mode:
        return Mode.MENU if self.round.over else Mode.WORDS

    def on_top(self) -> None:
        self._den.dragon.react(Mood.CALM)
        self._become(self.round)

    def handle(self, action: Action) -> None:
        match action:
            case Command.HELP:
                self._screens.open_about(self.round)
            case Command.BACK:
                self._stage.unwind()
            case _ if self.round.over:
                self._afterwards.handle(action)
            case Typed(character, position):
                if letter := self._alphabet.letter_typed(character, position):
                    self._type(letter)
            case Command.ERASE if self.round.draft:
                self._become(self.round.delete())
                self._stage.play(Cue.ERASE)
            case Command.SUBMIT:
                self._submit()
            case Command.PAUSE | Signal.PAD_UNPLUGGED:
                self._pause()
            case Command.LOAD:
                self._screens.open_load()
            case _:
                self.keyboard.handle(action)

    def prompts(self) -> list[Prompt]:
        if self.round.over:
            return [Prompt(Command.CONFIRM, _("Choose")), Prompt(Command.BACK, _("Back"))]
        return [
            Prompt(Command.PRESS_KEY, _("Type")),
            Prompt(Command.SUBMIT, _("Guess")),
            Prompt(Command.PAUSE, _("Pause")),
            Prompt(Command.ERASE, _("Delete")),
            Prompt(Command.HELP, _("Help")),
            Prompt(Command.FULLSCREEN, _("Fullscreen")),
        ]

    def draw(self, canvas: Canvas) -> None:
        layout = words_layout(canvas.view)
        row, column = self.round.cursor or (len(self.round.guesses), WORD_LENGTH - 1)
        self._den.dragon.watching = layout.grid.box(row, column).center
        self._den.draw(canvas, layout.scenery)
        draw_heading(canvas, layout.title, _("Words"), NAMES[self.round.language])
        if self._stage.top is self:
            self._draw_play(canvas, layout)
        else:
            self._den.draw_breath(canvas, layout.scenery)

    def _draw_play(self, canvas: Canvas, layout: WordsLayout) -> None:
        view, played = canvas.view, self.round
        draw_legend(canvas, layout.legend, CAVE_QUIET)
        # The flame of a win passes over the board, but behind the word that won.
        front = {len(played.guesses) - 1} if played.won else set()
        self.board.draw(canvas, layout.grid, played, set(range(GUESSES)) - front)
        self._den.draw_breath(canvas, layout.scenery)
        self.board.draw(canvas, layout.grid, played, front)
        # Nothing gives a guess's marks away before its letters have turned over.
        revealed = self.board.rows_revealed(played)
        settled = revealed == len(played.guesses)
        if played.over and settled:
            size = (view.px(400), self._afterwards.height(canvas))
            self._afterwards.draw(canvas, draw_panel_around(canvas, size, layout.keyboard.center))
        else:
            self.keyboard.draw(canvas, layout.keyboard, played.best_marks(revealed))
        if said := self._refusal or (speech.on_position(played) if settled else None):
            draw_bubble(canvas, said, layout.bubble, layout.scenery)

    def _keys(self) -> Keys:
        top, middle, bottom = map(letter_keys, self._alphabet.rows)
        spare = (len(top) - len(bottom)) / 2
        enter, delete = (
            Key(_("Enter"), Command.SUBMIT, spare),
            Key(_("Delete"), Command.ERASE, spare),
        )
        return top, middle, (enter, *bottom, delete)

    def _press(self, meaning: str | Command) -> None:
        self.handle(meaning if isinstance(meaning, Command) else Typed(meaning))

    def _type(self, letter: str) -> None:
        if place := self.round.cursor:
            self._become(self.round.type(letter))
            self.board.pop(place)
            self._stage.play(Cue.LETTER)

    def _submit(self) -> None:
        stage, row = self._stage, len(self.round.guesses)
        try:
            self._become(self.round.submit(self._accepted))
        except Refusal as refusal:
            self._refusal = speech.on_refusal(refusal, self.round)
            self.board.shake()
            self._den.dragon.react(Mood.CROSS)
            stage.play(Cue.REFUSAL)
            return
        self.board.flip(row)
        for column, mark in enumerate(self.round.marks(row)):
            stage.play(Cue[f"MARK_{mark.name}"], after=column * FLIP_STAGGER + FLIP_SECONDS / 2)
        if self.round.over:
            stage.plan(stage.clock.delay(REVEAL_SECONDS), self._mark_the_end)

    def _mark_the_end(self) -> None:
        self._den.dragon.react(Mood.ROARING if self.round.won else Mood.SORRY)
        for cue in (Cue.WIN, Cue.ROAR) if self.round.won else (Cue.LOSS,):
            self._stage.play(cue)

    def _become(self, played: Round) -> None:
        self.round, self._refusal = played, None
        if played.over:
            self._saves.close(played)
        else:
            self._saves.autosave(played)

    def _pause(self) -> None:
        self._den.dragon.react(Mood.ASLEEP)
        self._stage.play(Cue.MENU_BACK)
        self._stage.push(
            PauseMenu(
                self._stage,
                self._screens,
                self.round,
                self._rows_in_pause,
                lambda view: words_layout(view).board.union(words_layout(view).keyboard),
            )
        )

    def _rows_in_pause(self) -> list[Row]:
        text = _("I will tell you this word, and think of another.")
        confirm = partial(ask, self._stage, _("Give up?"), text, _("Give up"), self._give_up)
        return [Row(_("New word"), confirm)]

    def _give_up(self) -> None:
        self._screens.words.new()
        self._saves.close(self.round)
        self._stage.notify(speech.given_away(self.round).headline)

    def _rows_afterwards(self) -> list[Row]:
        return [
            Row(_("Play again"), self._play_again),
            Row(_("Back to the lair"), self._stage.unwind),
        ]

    def _play_again(self) -> None:
        # A quick second press must not cost the player the answer.
        if self.board.rows_revealed(self.round) < len(self.round.guesses):
            self._stage.notify(speech.given_away(self.round).headline)
        self._screens.words.new()
