"""A round of Words."""

from pygame import Rect

from game.engine.actions import Action, Command, Direction, InputMode, Scroll, SystemEvent, Typed
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.narration import Role
from game.engine.scene import Prompt, Scene
from game.engine.theme import CAVE_QUIET
from game.engine.view import View, frozen
from game.language import _
from game.logic.days.plays import Daily
from game.logic.words.round import HintKind, RefusedGuess, Round
from game.services.words_session import WordsSession
from game.wording.spoken_words import guesses_left
from game.wording.words import kind_of_round
from scenes import routes
from scenes.keymap import GameCommand, Mode
from scenes.routes import Go
from scenes.sounds import Music, Sound
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.bubble import draw_bubble, say_line
from scenes.widgets.hud import spoken_keys
from scenes.widgets.letter_wheel import WordsKeyboard
from scenes.widgets.menu import PairedMenu, Row
from scenes.widgets.panel import draw_heading, draw_panel, panel_around
from scenes.widgets.pause import PauseMenu
from scenes.widgets.words.areas import (
    BoardShape,
    WordsAreas,
    rows_shown,
    with_room_under_boards,
    words_areas,
)
from scenes.widgets.words.board import WordsBoards
from scenes.widgets.words.guess_input import (
    draw_known_letters,
    edit_guess,
    fill_prompts,
    read_round,
    reading_prompts,
    refusal_line,
    show_refusal,
    sound_marks,
)
from scenes.widgets.words.mark_looks import draw_legend
from scenes.words import dragon_lines, menus
from scenes.words.commentary import Commentary
from scenes.words.glossary import draw_glossary, glossary_height, glossary_of
from scenes.words.hint_steps import HintSteps, draw_ghost_letters, hint_label
from scenes.words.menus import PauseChoice

_DAILY_SECONDS = 2.2
"""How long the last row of a daily stays in view, before its result takes its place."""


class WordsScene(Scene):
    """The screen of a round of Words. It turns actions into calls on its session, and draws."""

    music = Music.SOLVING

    def __init__(
        self, context: SceneContext, backdrop: Backdrop, go: Go, session: WordsSession
    ) -> None:
        self.session = session
        self.boards = WordsBoards(context.clock, session.round, rows_shown(session.round.limit))
        self._context = context
        self._backdrop = backdrop
        self._go = go
        self._keyboard = WordsKeyboard(context, session.language, self.handle)
        self._end_menu = PairedMenu(context, lambda: menus.rows_afterwards(context, go, session))
        self._hints = HintSteps(context, session, self._show_hint)
        self._commentary = Commentary(context, backdrop.dragon, session, self._hints)
        played = session.round
        self._result: routes.ShowDailyResult | None = None
        """Where a daily leads as it ends. One that is opened after its end has the usual menu."""
        if played.day and not played.over:
            self._result = routes.ShowDailyResult(Daily.WORD, played.day, played.id)
        self._ended_for = 0.0

    @property
    def mode(self) -> InputMode:
        return Mode.MENU if self.session.round.over else Mode.WORDS

    def on_top(self) -> None:
        self._backdrop.dragon.react(Mood.CALM)
        self.session.autosave()
        self.boards.update()

    def on_leave(self) -> None:
        self._keyboard.close_wheel()
        self.session.leave()

    def update(self, seconds: float) -> None:
        ended = self.boards.revealed.over
        self.boards.update()
        if self._result and ended:
            self._ended_for += seconds
            if self._ended_for >= _DAILY_SECONDS:
                self._go(self._result)

    def handle(self, action: Action) -> None:
        played = self.session.round
        match action:
            case Command.HELP:
                self._open_help()
            case Command.BACK:
                self._go(routes.OpenLair())
            case Scroll(rows):
                self.boards.scroll(rows)
            case GameCommand.SCROLL_UP | GameCommand.SCROLL_DOWN:
                page = rows_shown(played.limit)
                self.boards.scroll(page if action is GameCommand.SCROLL_DOWN else -page)
            case Command.NEXT_PAGE | Command.PREVIOUS_PAGE if (
                played.over or not self._context.device.is_pad
            ):
                page = rows_shown(played.limit)
                self.boards.scroll(page if action is Command.NEXT_PAGE else -page)
            case _ if played.over and self._result:
                if action is Command.CONFIRM:
                    self._go(self._result)
            case _ if played.over:
                # A quick second press must not cost the player the answer.
                if action is Command.CONFIRM and not self.boards.settled:
                    self._context.notify(dragon_lines.answer_sentence(played))
                self._end_menu.handle(action)
            case Typed() | Command.ERASE | GameCommand.CLEAR_ROW | GameCommand.FILL_KNOWN:
                if edit_guess(self._context, self.session, action):
                    self._show_round()
            case GameCommand.READ_GUESSES | GameCommand.SUM_UP:
                read_round(self._context, self.boards, action)
            case Command.SUBMIT:
                self._submit()
            case GameCommand.COACH if played.may_ask_coach:
                self._hints.ask(self.session.next_hint(played))
            case PauseChoice.ASK_COACH:
                self._hints.ask(HintKind.GUESS)
            case PauseChoice.GIVE_UP:
                self.session.give_up()
                self._commentary.on_give_up()
                self._show_round()
            case PauseChoice.NEXT_DIFFICULTY:
                self.session.choose_difficulty(played.difficulty.next)
                self._show_round()
            case PauseChoice.LEAVE_HARD_MODE:
                self.session.leave_hard_mode()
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
        self._commentary.refusal = None
        self.boards.show(self.session.round)

    def _submit(self) -> None:
        context = self._context
        try:
            self.session.submit()
        except RefusedGuess as refusal:
            if self._commentary.refusal:  # Its line is still shown, so nothing new would be said.
                context.say(refusal_line(refusal, self.session.round).headline)
            self._commentary.refusal = refusal
            show_refusal(context, self.boards, self._backdrop.dragon)
            return
        played = self.session.round
        self._show_round()
        self._commentary.on_guess()
        sound_marks(context, played)

    def _show_hint(self) -> None:
        self._show_round()
        self._commentary.on_hint()

    def _open_help(self) -> None:
        played = self.session.round
        self._go(
            routes.OpenAbout(routes.Topic.WORDS, played.mode, played.difficulty, played.length)
        )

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
                Prompt(Command.CONFIRM, _("Continue") if self._result else _("Choose")),
                Prompt(Command.BACK, _("Back to the lair")),
            ]
        next_hint = Prompt(GameCommand.COACH, hint_label(self.session.next_hint(revealed)))
        hint = [next_hint] if revealed.may_ask_coach else []
        up = GameCommand.SCROLL_UP if self._context.device.is_pad else Command.PREVIOUS_PAGE
        scroll = [] if revealed.limit else [Prompt(up, _("Scroll up"))]
        wheel, *jump = self._keyboard.prompts()
        return [
            wheel,
            Prompt(Command.PRESS_KEY, _("Type")),
            Prompt(Command.SUBMIT, _("Guess")),
            Prompt(Command.PAUSE, _("Pause")),
            *hint,
            Prompt(Command.ERASE, _("Delete")),
            *fill_prompts(revealed),
            Prompt(GameCommand.CLEAR_ROW, _("Clear")),
            *scroll,
            *jump,
            Prompt(Command.HELP, _("Help")),
            Prompt(Command.FULLSCREEN, _("Fullscreen")),
        ]

    def more_keys(self) -> list[Prompt]:
        return [] if self.mode is Mode.MENU else reading_prompts()

    def draw(self, canvas: Canvas) -> None:
        areas, revealed, dragon = (
            self._areas(canvas.view),
            self.boards.revealed,
            self._backdrop.dragon,
        )
        dragon.watching = self.boards.cursor_place(areas.grids)
        dragon.heads = tuple(not revealed.solved(board) for board in range(revealed.mode.boards))
        self._backdrop.draw(canvas, areas.scenery)
        draw_heading(canvas, areas.title, _("Words"), kind_of_round(self.session.round), wraps=True)
        if self._context.top is self:
            self._draw_play(canvas, areas, revealed)
        else:
            self._backdrop.draw_breath(canvas, areas.scenery)

    def _areas(self, view: View) -> WordsAreas:
        return words_areas(view, self.session.round.mode, self.session.round.length)

    def _draw_play(self, canvas: Canvas, areas: WordsAreas, revealed: Round) -> None:
        played, settled = self.session.round, self.boards.settled
        if played.over and settled:
            areas = self._draw_glossary(canvas, areas)
        if areas.legend:
            draw_legend(canvas, areas.legend, CAVE_QUIET)
        # The flame of a win passes over the board, but behind the word that won.
        self.boards.draw(canvas, areas.grids, winning=False)
        if settled and not played.over:
            draw_ghost_letters(canvas, played, areas.grids)
            draw_known_letters(canvas, self.session, areas.grids)
        self._backdrop.draw_breath(canvas, areas.scenery)
        self.boards.draw(canvas, areas.grids, winning=True)
        marks = [revealed.best_marks(board) for board in range(played.mode.boards)]
        if played.over and settled and not self._result:
            self._end_menu.draw(canvas, draw_panel(canvas, self._end_panel(canvas, areas)))
        else:
            self._keyboard.draw(canvas, areas.keyboard, marks)
        if canvas.speaks:
            self._describe(canvas, revealed)
        if line := self._commentary.line(revealed):
            draw_bubble(canvas, line, areas.bubble, areas.scenery)
        if not played.over:
            self._keyboard.draw_wheel(canvas, areas, marks)

    def _end_panel(self, canvas: Canvas, areas: WordsAreas) -> Rect:
        size = (areas.keyboard.width * 5 // 6, self._end_menu.height(canvas))
        return panel_around(canvas.view, size, areas.keyboard.center)

    def _describe(self, canvas: Canvas, revealed: Round) -> None:
        canvas.say(Role.NEWS, guesses_left(revealed))
        if not self.session.round.over:
            keys = [Prompt(Command.SUBMIT, _("Guess")), *reading_prompts()]
            canvas.say(Role.TEXT, spoken_keys(self._context, keys))
        # Kept among the phrases, it is not said again as the refusal that covers it goes.
        if self._commentary.refusal:
            say_line(canvas, self._commentary.standing_line(revealed))

    def _draw_glossary(self, canvas: Canvas, areas: WordsAreas) -> WordsAreas:
        """Draw the Hydra's meanings under its boards, and return the areas that this leaves."""
        played = self.session.round
        if entries := glossary_of(self.session):
            shape = BoardShape(played.mode.boards, rows_shown(played.limit), played.length)
            height = glossary_height(canvas, entries, areas.board.width)
            menu = self._end_panel(canvas, areas)
            areas, strip = with_room_under_boards(canvas.view, areas, shape, height, menu)
            canvas.part(draw_glossary, entries, frozen(strip))
        return areas
