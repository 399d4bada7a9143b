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
from game.logic.words.coach.report import Suggestion
from game.logic.words.round import RefusedGuess, Round
from game.services.words_session import WordsSession
from game.wording.words import kind_of_round
from scenes import routes
from scenes.keymap import GameCommand, Mode
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.bubble import DragonLine, draw_bubble, thinking_line
from scenes.widgets.dialog import confirm
from scenes.widgets.keyboard import OnScreenKeyboard, word_keys
from scenes.widgets.menu import PairedMenu, Row
from scenes.widgets.panel import draw_heading, draw_panel_around
from scenes.widgets.pause import PauseMenu
from scenes.widgets.words.areas import WordsAreas, rows_shown, words_areas
from scenes.widgets.words.board import FLIP_STAGGER, WordsBoards, reveal_seconds
from scenes.widgets.words.guess_input import edit_guess, refusal_line, show_refusal
from scenes.widgets.words.letter_box import FLIP_SECONDS
from scenes.widgets.words.mark_looks import draw_legend
from scenes.words import dragon_lines, menus
from scenes.words.menus import PauseChoice


class WordsScene(Scene):
    """The screen of a round of Words. It turns actions into calls on its session, and draws."""

    def __init__(
        self, context: SceneContext, backdrop: Backdrop, go: Go, session: WordsSession
    ) -> None:
        self.session = session
        self.boards = WordsBoards(context.clock, session.round, rows_shown(session.round.mode))
        self._context = context
        self._backdrop = backdrop
        self._go = go
        self._keyboard = OnScreenKeyboard(
            context, partial(word_keys, session.language), self.handle
        )
        self._end_menu = PairedMenu(context, lambda: menus.rows_afterwards(context, go, session))
        self._refusal: RefusedGuess | None = None
        self._advice: Callable[[], DragonLine] | None = None
        """Worded as it is drawn, since the language may change while it stands."""

    @property
    def mode(self) -> InputMode:
        return Mode.MENU if self.session.round.over else Mode.WORDS

    def on_top(self) -> None:
        self._backdrop.dragon.react(Mood.CALM)
        self.session.autosave()
        self.boards.update()

    def on_leave(self) -> None:
        self.session.leave()

    def update(self, seconds: float) -> None:
        self.boards.update()

    def handle(self, action: Action) -> None:
        played = self.session.round
        match action:
            case Command.HELP:
                self._open_help()
            case Command.BACK:
                self._go(routes.OpenLair())
            case Scroll(rows):
                self.boards.scroll(rows)
            case Command.NEXT_PAGE | Command.PREVIOUS_PAGE:
                page = rows_shown(played.mode)
                self.boards.scroll(page if action is Command.NEXT_PAGE else -page)
            case _ if played.over:
                # A quick second press must not cost the player the answer.
                if action is Command.CONFIRM and not self.boards.settled:
                    self._context.notify(dragon_lines.answer_sentence(played))
                self._end_menu.handle(action)
            case Typed() | Command.ERASE:
                if edit_guess(self._context, self.session, action):
                    self._show_round()
            case Command.SUBMIT:
                self._submit()
            case GameCommand.COACH if played.may_ask_coach:
                self._confirm_coach()
            case PauseChoice.GIVE_UP:
                self.session.give_up()
                self._advice = None
                self._show_round()
            case PauseChoice.HARD_MODE:
                self.session.toggle_hard()
                self._show_round()
            case Command.PAUSE | SystemEvent.PAD_UNPLUGGED:
                self._pause()
            case Command.LOAD:
                self._go(routes.OpenLoad())
            case Direction() if not self._context.device.is_pad:
                self.boards.scroll(action.dy)
            case _:
                self._keyboard.handle(action)

    def _show_round(self) -> None:
        self._refusal = None
        self.boards.show(self.session.round)

    def _submit(self) -> None:
        context = self._context
        try:
            self.session.submit()
        except RefusedGuess as refusal:
            self._refusal = refusal
            show_refusal(context, self.boards, self._backdrop.dragon)
            return
        played, self._advice = self.session.round, None
        self._show_round()
        row = len(played.guesses) - 1
        clues = filter(None, (played.clue(board, row) for board in range(played.mode.boards)))
        for column, marks in enumerate(zip(*(clue.marks for clue in clues), strict=True)):
            edge_on = column * FLIP_STAGGER + FLIP_SECONDS / 2
            context.play_sound(Sound[f"MARK_{max(marks).name}"], after=edge_on)
        if played.over:
            context.schedule(context.clock.delay(reveal_seconds(played.length)), self._show_end)

    def _show_end(self) -> None:
        won = self.session.round.won
        self._backdrop.dragon.react(Mood.ROARING if won else Mood.SORRY)
        for sound in (Sound.WIN, Sound.ROAR) if won else (Sound.LOSS,):
            self._context.play_sound(sound)

    def _confirm_coach(self) -> None:
        if self.session.round.assisted:
            self._ask_coach()
        else:
            text = _("The round will be marked as assisted.")
            confirm(self._context, _("Ask the coach?"), text, _("Ask the coach"), self._ask_coach)

    def _ask_coach(self) -> None:
        search, guesses = self.session.ask_coach(), self.session.round.guesses
        self._show_round()
        self._advice = thinking_line

        def tell(suggestion: Suggestion) -> None:
            if self.session.round.guesses == guesses and not self.session.round.over:
                self._advice = partial(dragon_lines.on_advice, suggestion)

        self._context.worker.submit(search, tell)

    def _open_help(self) -> None:
        played = self.session.round
        self._go(routes.OpenAbout(routes.Topic.WORDS, played.mode, played.hard))

    def _pause(self) -> None:
        def board_area(view: View) -> Rect:
            areas = self._areas(view)
            return areas.board.union(areas.keyboard)

        def rows() -> list[Row]:
            return menus.rows_in_pause(self._context, self.session.round, self.handle)

        self._backdrop.dragon.react(Mood.ASLEEP)
        self._context.play_sound(Sound.MENU_BACK)
        self._context.push(PauseMenu(self._context, self._go, self._open_help, rows, board_area))

    def prompts(self) -> list[Prompt]:
        # Nothing gives a guess's marks away before its letters have turned over.
        if (revealed := self.boards.revealed).over:
            return [
                Prompt(Command.CONFIRM, _("Choose")),
                Prompt(Command.BACK, _("Back to the lair")),
            ]
        coach = [Prompt(GameCommand.COACH, _("Coach"))] if revealed.may_ask_coach else []
        scroll = [] if revealed.mode.guesses else [Prompt(Command.PREVIOUS_PAGE, _("Scroll up"))]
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
        areas, revealed, dragon = (
            self._areas(canvas.view),
            self.boards.revealed,
            self._backdrop.dragon,
        )
        dragon.watching = self.boards.cursor_place(areas.grids)
        dragon.heads = tuple(not revealed.solved(board) for board in range(revealed.mode.boards))
        self._backdrop.draw(canvas, areas.scenery)
        draw_heading(canvas, areas.title, _("Words"), kind_of_round(self.session.round))
        if self._context.top is self:
            self._draw_play(canvas, areas, revealed)
        else:
            self._backdrop.draw_breath(canvas, areas.scenery)

    def _areas(self, view: View) -> WordsAreas:
        return words_areas(view, self.session.round.mode, self.session.round.length)

    def _draw_play(self, canvas: Canvas, areas: WordsAreas, revealed: Round) -> None:
        played, settled = self.session.round, self.boards.settled
        if areas.legend:
            draw_legend(canvas, areas.legend, CAVE_QUIET)
        # The flame of a win passes over the board, but behind the word that won.
        self.boards.draw(canvas, areas.grids, winning=False)
        self._backdrop.draw_breath(canvas, areas.scenery)
        self.boards.draw(canvas, areas.grids, winning=True)
        if played.over and settled:
            size = (areas.keyboard.width * 5 // 6, self._end_menu.height(canvas))
            self._end_menu.draw(canvas, draw_panel_around(canvas, size, areas.keyboard.center))
        else:
            marks = [revealed.best_marks(board) for board in range(played.mode.boards)]
            self._keyboard.draw(canvas, areas.keyboard, marks)
        if line := self._dragon_line(settled):
            draw_bubble(canvas, line, areas.bubble, areas.scenery)

    def _dragon_line(self, settled: bool) -> DragonLine | None:
        if self._refusal:
            return refusal_line(self._refusal, self.session.round)
        if self._advice:
            return self._advice()
        return dragon_lines.on_round(self.session) if settled else None
