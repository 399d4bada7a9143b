"""The guided round, in which the dragon teaches the marks on a real board."""

from collections.abc import Callable
from functools import partial
from itertools import product

from game.engine.actions import Action, Command, Direction, InputMode, Typed
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.narration import Role
from game.engine.scene import Prompt, Scene
from game.engine.theme import CAVE_QUIET
from game.language import _
from game.logic.words.guided import Focus
from game.logic.words.mode import WordsMode
from game.logic.words.round import RefusedGuess
from game.services.guided_round import GuidedSession, OffScript, Stage
from game.wording.spoken_words import spelled
from scenes import routes
from scenes.keymap import GameCommand, Mode
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.hud import spoken_keys
from scenes.widgets.letter_wheel import WordsKeyboard
from scenes.widgets.menu import Menu, Row, menu_prompts
from scenes.widgets.panel import draw_heading, draw_panel_around
from scenes.widgets.shared_actions import is_back
from scenes.widgets.words.areas import WordsAreas, rows_shown, words_areas
from scenes.widgets.words.board import WordsBoards, reveal_seconds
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
from scenes.widgets.words.letter_box import BoxGrid, draw_faint_letters
from scenes.widgets.words.mark_looks import draw_legend, draw_ring, draw_veil
from scenes.words import guided_lines

_MENU_WIDTH = 380


class GuidedRoundScene(Scene):
    """The screen of the guided round. `resume` returns to the player's own round, if any."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        go: Go,
        session: GuidedSession,
        resume: Callable[[], None] | None,
        *,
        for_newcomer: bool = False,
    ) -> None:
        self.session = session
        self._context = context
        self._backdrop = backdrop
        self._go = go
        self._resume = resume
        self._for_newcomer = for_newcomer
        self._boards = WordsBoards(context.clock, session.round, rows_shown(session.round.limit))
        self._keyboard = WordsKeyboard(context, session.language, self.handle)
        self._keyboard.focus(Command.SUBMIT)
        self._end_menu = Menu(context, self._choices)
        self._reply: DragonLine | None = None
        """The answer to an input that was not expected. It stands until the next one."""

    @property
    def mode(self) -> InputMode:
        modes = {Stage.OVER: Mode.MENU, Stage.EXPLAINING: Mode.READING}
        return modes.get(self.session.stage, Mode.WORDS)

    def update(self, seconds: float) -> None:
        self._boards.update()

    def handle(self, action: Action) -> None:
        stage = self.session.stage
        if is_back(action) or action is Command.PAUSE:
            self._context.play_sound(Sound.MENU_BACK)
            (self._resume or self._context.pop)()
        elif action in (GameCommand.READ_GUESSES, GameCommand.SUM_UP):
            read_round(self._context, self._boards, action)
        elif stage in (Stage.ASKING, Stage.FINISHING):
            self._type(action)
        elif not self._boards.settled:
            pass  # A quick second press must not skip what has not been said yet.
        elif stage is Stage.EXPLAINING:
            self._handle_while_explaining(action)
        else:
            self._end_menu.handle(action)

    def _type(self, action: Action) -> None:
        session = self.session
        match action:
            case Typed() | Command.ERASE | GameCommand.CLEAR_ROW:
                if edit_guess(self._context, session, action):
                    self._show_round()
            case GameCommand.FILL_KNOWN if session.stage is Stage.FINISHING:
                if edit_guess(self._context, session, action):
                    self._show_round()
            case Command.SUBMIT if session.stage is Stage.FINISHING and not session.round.draft:
                self._boards.shake()  # One press too many leaves the dragon's words standing.
            case Command.SUBMIT:
                self._submit()
            case GameCommand.COACH if session.stage is Stage.FINISHING:
                session.hint()
                self._context.play_sound(Sound.HINT)
                self._backdrop.dragon.react(Mood.HINTING)
                self._show_round()
                if draft := session.round.draft:
                    self._context.say(_("Typed: {letters}.").format(letters=spelled(draft)))
                else:  # A voice passes over the gaps in the dragon's pattern.
                    read_round(self._context, self._boards, GameCommand.SUM_UP)
            case Command.PREVIOUS_PAGE if session.may_turn_back:
                self._turn(session.turn_back)
            case Direction.LEFT if not self._context.device.is_pad:
                self._turn(session.turn_back)
            case _:
                self._keyboard.handle(action)

    def _handle_while_explaining(self, action: Action) -> None:
        match action:
            case Command.SUBMIT | Command.PRESS_KEY | Command.NEXT_PAGE | Direction.RIGHT:
                self._turn(self.session.move_on)
            case Typed(" "):
                self._turn(self.session.move_on)
            case Command.PREVIOUS_PAGE | Direction.LEFT:
                self._turn(self.session.turn_back)
            case Typed():
                colours = self._context.settings.mark_colours
                self._reply = guided_lines.on_typing_too_soon(self.session, colours)

    def _turn(self, turn: Callable[[], None]) -> None:
        turn()
        self._keyboard.close_wheel()
        self._reply = None
        self._context.play_sound(Sound.MENU_MOVE)
        # On a pad, the button that turned the page then plays the guess that is asked for.
        if self.session.stage is Stage.ASKING:
            self._keyboard.focus(Command.SUBMIT)

    def _submit(self) -> None:
        context, session = self._context, self.session
        try:
            session.submit()
        except OffScript:
            context.play_sound(Sound.ERASE)
            self._show_round()
            self._reply = guided_lines.on_other_word(session)
        except RefusedGuess as refusal:
            self._reply = refusal_line(refusal, session.round)
            show_refusal(context, self._boards, self._backdrop.dragon, Mood.HINTING)
        else:
            self._show_round()
            self._keyboard.close_wheel()
            sound_marks(context, session.round)
            context.schedule(context.clock.delay(reveal_seconds(session.round.length)), self._react)

    def _show_round(self) -> None:
        self._reply = None
        self._boards.show(self.session.round)

    def _react(self) -> None:
        if self.session.round.won:
            self._context.play_sound(Sound.WIN)
        self._backdrop.dragon.react(Mood.PLEASED if self.session.round.won else Mood.HINTING)

    def _choices(self) -> list[Row]:
        if self._for_newcomer:
            return [Row(_("Onward"), self._context.pop, icon=icons.PLAY)]
        if self._resume:
            return [Row(_("Back to my round"), self._resume, icon=icons.PLAY)]
        play = partial(self._go, routes.ContinueWords(WordsMode.FREE))
        return [
            Row(_("Play a real round"), play, icon=icons.PLAY),
            Row(_("Back"), self._context.pop, icon=icons.LEFT),
        ]

    def prompts(self) -> list[Prompt]:
        session = self.session
        leave = Prompt(Command.PAUSE, _("Skip") if self._for_newcomer else _("Back"))
        previous = [Prompt(Command.PREVIOUS_PAGE, _("Previous"))] if session.may_turn_back else []
        wheel, *jump = self._keyboard.prompts()
        typing = [
            wheel,
            Prompt(Command.PRESS_KEY, _("Type")),
            leave,
            Prompt(Command.ERASE, _("Delete")),
            Prompt(GameCommand.CLEAR_ROW, _("Clear")),
            *previous,
            *jump,
        ]
        match session.stage:
            case Stage.ASKING:
                play = _("Play {word}").format(word=session.asked.upper())
                return [Prompt(Command.SUBMIT, play), *typing]
            case Stage.EXPLAINING:
                onward = Command.PRESS_KEY if self._context.device.is_pad else Command.SUBMIT
                return [Prompt(onward, _("Next")), leave, *previous]
            case Stage.FINISHING:
                hint = Prompt(GameCommand.COACH, _("Hint"))
                return [
                    Prompt(Command.SUBMIT, _("Guess")),
                    hint,
                    *fill_prompts(self._boards.revealed),
                    *typing,
                ]
            case Stage.OVER:
                return menu_prompts()

    def more_keys(self) -> list[Prompt]:
        return [] if self.mode is Mode.MENU else reading_prompts()

    def draw(self, canvas: Canvas) -> None:
        session, played, settled = self.session, self.session.round, self._boards.settled
        areas = words_areas(canvas.view, played.mode, played.length)
        focus = session.focus if settled and session.stage is not Stage.OVER else Focus()
        self._look_at(focus, areas)
        self._backdrop.draw(canvas, areas.scenery)
        draw_heading(canvas, areas.title, _("Words"), _("Guided round"))
        if areas.legend:
            draw_legend(canvas, areas.legend, CAVE_QUIET)
        self._draw_board(canvas, areas.grids[0], focus)
        if session.stage is Stage.OVER and settled:
            size = (canvas.view.text_px(_MENU_WIDTH), self._end_menu.height(canvas))
            self._end_menu.draw(canvas, draw_panel_around(canvas, size, areas.keyboard.center))
        else:
            self._keyboard.draw(
                canvas,
                areas.keyboard,
                [self._boards.revealed.best_marks()],
                pointed=self._key_to_press() or focus.keys,
                has_focus=session.stage is not Stage.EXPLAINING,
            )
        if settled:
            line = self._reply or guided_lines.on_stage(
                session, self._context.settings.mark_colours
            )
            draw_bubble(canvas, line, areas.bubble, areas.scenery)
            if canvas.speaks and session.stage in (Stage.EXPLAINING, Stage.FINISHING):
                explaining = session.stage is Stage.EXPLAINING
                keys = self.prompts()[:1] if explaining else reading_prompts()
                canvas.say(Role.NEWS, spoken_keys(self._context, keys))
        self._keyboard.draw_wheel(canvas, areas, [self._boards.revealed.best_marks()])

    def _look_at(self, focus: Focus, areas: WordsAreas) -> None:
        dragon = self._backdrop.dragon
        if focus.tiles:
            dragon.watching = areas.grids[0].box(*max(focus.tiles)).center
        elif focus.keys:
            dragon.watching = areas.keyboard.center
        else:
            dragon.watching = self._boards.cursor_place(areas.grids)

    def _key_to_press(self) -> frozenset[str | Command]:
        """The key that goes on with the guess that was asked for, if one was."""
        session, typed = self.session, len(self.session.round.draft)
        if session.stage is not Stage.ASKING:
            return frozenset()
        if not session.on_script:
            return frozenset({Command.ERASE})
        if self._context.device.is_pad and not typed:
            return frozenset({Command.SUBMIT})
        return frozenset({session.asked[typed : typed + 1] or Command.SUBMIT})

    def _draw_board(self, canvas: Canvas, grid: BoxGrid, focus: Focus) -> None:
        session, played = self.session, self.session.round
        row, rows = len(played.guesses), rows_shown(played.limit)
        explaining = session.stage is Stage.EXPLAINING
        for winning in (False, True):
            self._boards.draw(canvas, [grid], winning=winning, typing=not explaining)
        if session.stage is Stage.ASKING:
            draw_faint_letters(canvas, grid, row, session.asked, len(played.draft))
        draw_known_letters(canvas, session, [grid])
        if speaking := explaining and self._boards.settled:
            for place in product(range(rows), range(played.length)):
                if place not in focus.tiles:
                    draw_veil(canvas, grid.box(*place))
        for place in sorted(focus.tiles):
            draw_ring(canvas, grid.box(*place))
        if speaking:
            # No guess of the script reaches the last row, which leaves it free for the buttons.
            strip = grid.box(rows - 1, 0).union(grid.box(rows - 1, played.length - 1))
            buttons = (
                Button(_("Previous"), Command.PREVIOUS_PAGE, dim=not session.may_turn_back),
                Button(_("Next"), Command.NEXT_PAGE, lit=True),
            )
            draw_buttons(canvas, strip, (buttons,), self.handle)
