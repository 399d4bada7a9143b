"""A round of Words."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, Direction, Mode, Scroll, Signal, Typed
from game.engine.audio import Cue
from game.engine.canvas import Canvas
from game.engine.scene import Prompt, Scene
from game.engine.stage import Stage
from game.engine.theme import CAVE_QUIET
from game.engine.view import View
from game.language import _
from game.logic.words.alphabet import ALPHABETS
from game.logic.words.coach.report import Suggestion
from game.logic.words.round import Lists, Refusal, Round
from game.wording.words import kind_of_round
from scenes.pause import PauseMenu
from scenes.screens import Screens
from scenes.widgets.bubble import Speech, draw_bubble, thinking
from scenes.widgets.den import Den
from scenes.widgets.dialog import ask
from scenes.widgets.dragon import Mood
from scenes.widgets.heading import draw_heading
from scenes.widgets.keyboard import Keyboard, word_keys
from scenes.widgets.menu import PairedMenu
from scenes.widgets.menu_row import Row
from scenes.widgets.panel import draw_panel_around
from scenes.words import menus, speech
from scenes.words.drafting import redraft
from scenes.words.layout import WordsLayout, words_layout
from scenes.words.legend import draw_legend
from scenes.words.motions import FLIP_SECONDS, FLIP_STAGGER, REVEAL_SECONDS
from scenes.words.table import Table


class WordsScene(Scene):
    def __init__(
        self,
        stage: Stage,
        den: Den,
        screens: Screens,
        keep: Callable[[Round], None],
        lists: Lists,
        played: Round,
    ) -> None:
        self.round = played
        self.table = Table(stage.clock, played.mode)
        self.keyboard = Keyboard(stage, partial(word_keys, ALPHABETS[played.language]), self.handle)
        self._stage = stage
        self._den = den
        self._screens = screens
        self._keep = keep
        self._lists = lists
        self._refusal: Refusal | None = None
        self._advice: Callable[[], Speech] | None = None
        """Worded as it is drawn, since the language may change while it stands."""
        self._afterwards = PairedMenu(stage, list)
        self._become(played)

    @property
    def mode(self) -> Mode:
        return Mode.MENU if self.round.over else Mode.WORDS

    @property
    def _revealed(self) -> Round:
        """Nothing gives a guess's marks away before its letters have turned over."""
        return self.round.up_to(self.table.motions.rows_revealed(self.round))

    def on_top(self) -> None:
        self._den.dragon.react(Mood.CALM)

    def handle(self, action: Action) -> None:
        match action:
            case Command.HELP:
                self._screens.open_about(self.round)
            case Command.BACK:
                self._stage.unwind()
            case Scroll(rows):
                self.table.scroll(self.round, rows)
            case Command.NEXT_PAGE | Command.PREVIOUS_PAGE:
                self.table.scroll(self.round, 1 if action is Command.NEXT_PAGE else -1)
            case _ if self.round.over:
                self._handle_afterwards(action)
            case Typed() | Command.ERASE:
                if changed := redraft(self._stage, self.table.motions, self.round, action):
                    self._become(changed)
            case Command.SUBMIT:
                self._submit()
            case Command.COACH if self.round.may_ask_coach:
                self._ask_coach()
            case Command.PAUSE | Signal.PAD_UNPLUGGED:
                self._pause()
            case Command.LOAD:
                self._screens.open_load()
            case Direction() if not self._stage.device.is_pad:
                self.table.scroll(self.round, action.dy)
            case _:
                self.keyboard.handle(action)

    def prompts(self) -> list[Prompt]:
        if (revealed := self._revealed).over:
            return [
                Prompt(Command.CONFIRM, _("Choose")),
                Prompt(Command.BACK, _("Back to the lair")),
            ]
        coach = [Prompt(Command.COACH, _("Coach"))] if revealed.may_ask_coach else []
        scroll = [] if self.round.mode.guesses else [Prompt(Command.PREVIOUS_PAGE, _("Scroll up"))]
        return [
            Prompt(Command.PRESS_KEY, _("Type")),
            Prompt(Command.SUBMIT, _("Guess")),
            Prompt(Command.PAUSE, _("Pause")),
            Prompt(Command.ERASE, _("Delete")),
            *coach,
            *scroll,
            Prompt(Command.HELP, _("Help")),
            Prompt(Command.FULLSCREEN, _("Fullscreen")),
        ]

    def draw(self, canvas: Canvas) -> None:
        played, dragon = self.round, self._den.dragon
        layout = words_layout(canvas.view, played.mode)
        revealed = self._revealed
        dragon.watching = self.table.cursor_place(layout, played)
        dragon.heads = tuple(not revealed.solved(board) for board in range(played.mode.boards))
        self._den.draw(canvas, layout.scenery)
        draw_heading(canvas, layout.title, _("Words"), kind_of_round(played))
        if self._stage.top is self:
            self._draw_play(canvas, layout, revealed)
        else:
            self._den.draw_breath(canvas, layout.scenery)

    def _draw_play(self, canvas: Canvas, layout: WordsLayout, revealed: Round) -> None:
        played, settled = self.round, self.table.motions.settled(self.round)
        if layout.legend:
            draw_legend(canvas, layout.legend, CAVE_QUIET)
        # The flame of a win passes over the board, but behind the word that won.
        self.table.draw(canvas, layout, played, winning=False)
        self._den.draw_breath(canvas, layout.scenery)
        self.table.draw(canvas, layout, played, winning=True)
        if played.over and settled:
            size = (layout.keyboard.width * 5 // 6, self._afterwards.height(canvas))
            self._afterwards.draw(canvas, draw_panel_around(canvas, size, layout.keyboard.center))
        else:
            marks = [revealed.best_marks(board) for board in range(played.mode.boards)]
            self.keyboard.draw(canvas, layout.keyboard, marks)
        if said := self._speech(settled):
            draw_bubble(canvas, said, layout.bubble, layout.scenery)

    def _speech(self, settled: bool) -> Speech | None:
        if self._refusal:
            return speech.on_refusal(self._refusal, self.round)
        if self._advice:
            return self._advice()
        return speech.on_position(self.round) if settled else None

    def _submit(self) -> None:
        stage, row = self._stage, len(self.round.guesses)
        try:
            self._become(self.round.submit(self._lists))
        except Refusal as refusal:
            self._refusal = refusal
            self.table.motions.shake()
            self._den.dragon.react(Mood.CROSS)
            stage.play(Cue.REFUSAL)
            return
        self.table.motions.flip(row)
        clues = filter(None, (self.round.clue(b, row) for b in range(self.round.mode.boards)))
        for column, marks in enumerate(zip(*(clue.marks for clue in clues), strict=True)):
            stage.play(
                Cue[f"MARK_{max(marks).name}"], after=column * FLIP_STAGGER + FLIP_SECONDS / 2
            )
        if self.round.over:
            stage.plan(stage.clock.delay(REVEAL_SECONDS), self._mark_the_end)

    def _mark_the_end(self) -> None:
        self._den.dragon.react(Mood.ROARING if self.round.won else Mood.SORRY)
        for cue in (Cue.WIN, Cue.ROAR) if self.round.won else (Cue.LOSS,):
            self._stage.play(cue)

    def _handle_afterwards(self, action: Action) -> None:
        # A quick second press must not cost the player the answer.
        if action is Command.CONFIRM and not self.table.motions.settled(self.round):
            self._stage.notify(speech.given_away(self.round))
        self._afterwards.handle(action)

    def _become(self, played: Round) -> None:
        if played.over or played.guesses != self.round.guesses:
            self._advice = None
        self.round, self._refusal = played, None
        self.table.follow()
        self._keep(played)
        if played.over:
            rows = partial(menus.rows_afterwards, self._stage, self._screens.words, played)
            self._afterwards = PairedMenu(self._stage, rows)

    def _ask_coach(self) -> None:
        if self.round.assisted:
            self._consult()
        else:
            text = _("The round will be marked as assisted.")
            ask(self._stage, _("Ask the coach?"), text, _("Ask the coach"), self._consult)

    def _consult(self) -> None:
        asked = self.round.assist()
        self._become(asked)
        self._advice = thinking

        def tell(suggestion: Suggestion) -> None:
            if self.round.guesses == asked.guesses and not self.round.over:
                self._advice = partial(speech.advice, suggestion)

        self._stage.thinker.think(partial(speech.ask_coach, asked), tell)

    def _pause(self) -> None:
        stage = self._stage

        def board(view: View) -> Rect:
            layout = words_layout(view, self.round.mode)
            return layout.board.union(layout.keyboard)

        def rows() -> list[Row]:
            return menus.rows_in_pause(stage, self.round, self._become, self._ask_coach)

        self._den.dragon.react(Mood.ASLEEP)
        stage.play(Cue.MENU_BACK)
        stage.push(PauseMenu(stage, self._screens, self.round, rows, board))
