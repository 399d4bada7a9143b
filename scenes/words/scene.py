"""A round of Words."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, Direction, InputMode, Scroll, SystemEvent, Typed
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt, Scene
from game.engine.theme import CAVE_QUIET
from game.engine.view import View
from game.language import _
from game.logic.languages import LANGUAGES
from game.logic.words.coach.report import Suggestion
from game.logic.words.round import RefusedGuess, Round, WordLists
from game.wording.words import kind_of_round
from scenes.keymap import GameCommand, Mode
from scenes.screens import Screens
from scenes.sounds import Sound
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.bubble import DragonLine, draw_bubble, thinking
from scenes.widgets.dialog import confirm
from scenes.widgets.keyboard import OnScreenKeyboard, word_keys
from scenes.widgets.menu import PairedMenu, Row
from scenes.widgets.panel import draw_heading, draw_panel_around
from scenes.widgets.pause import PauseMenu
from scenes.widgets.words.areas import WordsAreas, words_areas
from scenes.widgets.words.drafting import redraft
from scenes.widgets.words.motions import FLIP_SECONDS, FLIP_STAGGER
from scenes.widgets.words.tile import draw_legend
from scenes.words import menus, speech
from scenes.words.table import Table


class WordsScene(Scene):
    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        screens: Screens,
        keep: Callable[[Round], None],
        lists: WordLists,
        played: Round,
    ) -> None:
        self.round = played
        self.table = Table(context.clock, played.mode, played.length)
        self.keyboard = OnScreenKeyboard(
            context, partial(word_keys, LANGUAGES[played.language]), self.handle
        )
        self._context = context
        self._backdrop = backdrop
        self._screens = screens
        self._keep = keep
        self._lists = lists
        self._refusal: RefusedGuess | None = None
        self._advice: Callable[[], DragonLine] | None = None
        """Worded as it is drawn, since the language may change while it stands."""
        self._afterwards = PairedMenu(context, list)
        self._ending_explanation_in(played)

    @property
    def mode(self) -> InputMode:
        return Mode.MENU if self.round.over else Mode.WORDS

    @property
    def _revealed(self) -> Round:
        """Nothing gives a guess's marks away before its letters have turned over."""
        return self.round.up_to(self.table.motions.rows_revealed(self.round))

    def on_top(self) -> None:
        self._backdrop.dragon.react(Mood.CALM)

    def handle(self, action: Action) -> None:
        match action:
            case Command.HELP:
                self._screens.open_about(self.round)
            case Command.BACK:
                self._context.return_to_root()
            case Scroll(rows):
                self.table.scroll(self.round, rows)
            case Command.NEXT_PAGE | Command.PREVIOUS_PAGE:
                self.table.scroll(self.round, 1 if action is Command.NEXT_PAGE else -1)
            case _ if self.round.over:
                self._handle_afterwards(action)
            case Typed() | Command.ERASE:
                if changed := redraft(self._context, self.table.motions, self.round, action):
                    self._ending_explanation_in(changed)
            case Command.SUBMIT:
                self._submit()
            case GameCommand.COACH if self.round.may_ask_coach:
                self._ask_coach()
            case Command.PAUSE | SystemEvent.PAD_UNPLUGGED:
                self._pause()
            case Command.LOAD:
                self._screens.open_load()
            case Direction() if not self._context.device.is_pad:
                self.table.scroll(self.round, action.dy)
            case _:
                self.keyboard.handle(action)

    def prompts(self) -> list[Prompt]:
        if (revealed := self._revealed).over:
            return [
                Prompt(Command.CONFIRM, _("Choose")),
                Prompt(Command.BACK, _("Back to the lair")),
            ]
        coach = [Prompt(GameCommand.COACH, _("Coach"))] if revealed.may_ask_coach else []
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
        played, dragon = self.round, self._backdrop.dragon
        areas = words_areas(canvas.view, played.mode, played.length)
        revealed = self._revealed
        dragon.watching = self.table.cursor_place(areas, played)
        dragon.heads = tuple(not revealed.solved(board) for board in range(played.mode.boards))
        self._backdrop.draw(canvas, areas.scenery)
        draw_heading(canvas, areas.title, _("Words"), kind_of_round(played))
        if self._context.top is self:
            self._draw_play(canvas, areas, revealed)
        else:
            self._backdrop.draw_breath(canvas, areas.scenery)

    def _draw_play(self, canvas: Canvas, areas: WordsAreas, revealed: Round) -> None:
        played, settled = self.round, self.table.motions.settled(self.round)
        if areas.legend:
            draw_legend(canvas, areas.legend, CAVE_QUIET)
        # The flame of a win passes over the board, but behind the word that won.
        self.table.draw(canvas, areas, played, winning=False)
        self._backdrop.draw_breath(canvas, areas.scenery)
        self.table.draw(canvas, areas, played, winning=True)
        if played.over and settled:
            size = (areas.keyboard.width * 5 // 6, self._afterwards.height(canvas))
            self._afterwards.draw(canvas, draw_panel_around(canvas, size, areas.keyboard.center))
        else:
            marks = [revealed.best_marks(board) for board in range(played.mode.boards)]
            self.keyboard.draw(canvas, areas.keyboard, marks)
        if said := self._speech(settled):
            draw_bubble(canvas, said, areas.bubble, areas.scenery)

    def _speech(self, settled: bool) -> DragonLine | None:
        if self._refusal:
            return speech.on_refusal(self._refusal, self.round)
        if self._advice:
            return self._advice()
        return speech.on_position(self.round) if settled else None

    def _submit(self) -> None:
        context, row = self._context, len(self.round.guesses)
        try:
            self._ending_explanation_in(self.round.submit(self._lists))
        except RefusedGuess as refusal:
            self._refusal = refusal
            self.table.motions.shake()
            self._backdrop.dragon.react(Mood.CROSS)
            context.play_sound(Sound.REFUSAL)
            return
        self.table.motions.flip(row)
        clues = filter(None, (self.round.clue(b, row) for b in range(self.round.mode.boards)))
        for column, marks in enumerate(zip(*(clue.marks for clue in clues), strict=True)):
            context.play_sound(
                Sound[f"MARK_{max(marks).name}"], after=column * FLIP_STAGGER + FLIP_SECONDS / 2
            )
        if self.round.over:
            context.schedule(
                context.clock.delay(self.table.motions.reveal_seconds), self._mark_the_end
            )

    def _mark_the_end(self) -> None:
        self._backdrop.dragon.react(Mood.ROARING if self.round.won else Mood.SORRY)
        for sound in (Sound.WIN, Sound.ROAR) if self.round.won else (Sound.LOSS,):
            self._context.play_sound(sound)

    def _handle_afterwards(self, action: Action) -> None:
        # A quick second press must not cost the player the answer.
        if action is Command.CONFIRM and not self.table.motions.settled(self.round):
            self._context.notify(speech.given_away(self.round))
        self._afterwards.handle(action)

    def _ending_explanation_in(self, played: Round) -> None:
        if played.over or played.guesses != self.round.guesses:
            self._advice = None
        self.round, self._refusal = played, None
        self.table.follow()
        self._keep(played)
        if played.over:
            rows = partial(menus.rows_afterwards, self._context, self._screens.words, played)
            self._afterwards = PairedMenu(self._context, rows)

    def _ask_coach(self) -> None:
        if self.round.assisted:
            self._consult()
        else:
            text = _("The round will be marked as assisted.")
            confirm(self._context, _("Ask the coach?"), text, _("Ask the coach"), self._consult)

    def _consult(self) -> None:
        asked = self.round.assist()
        self._ending_explanation_in(asked)
        self._advice = thinking

        def tell(suggestion: Suggestion) -> None:
            if self.round.guesses == asked.guesses and not self.round.over:
                self._advice = partial(speech.advice, suggestion)

        self._context.worker.submit(partial(speech.ask_coach, asked), tell)

    def _pause(self) -> None:
        context = self._context

        def board(view: View) -> Rect:
            areas = words_areas(view, self.round.mode, self.round.length)
            return areas.board.union(areas.keyboard)

        def rows() -> list[Row]:
            return menus.rows_in_pause(
                context, self.round, self._ending_explanation_in, self._ask_coach
            )

        self._backdrop.dragon.react(Mood.ASLEEP)
        context.play_sound(Sound.MENU_BACK)
        context.push(PauseMenu(context, self._screens, self.round, rows, board))
