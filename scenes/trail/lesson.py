"""See it: the dragon shows a technique on a real board, a sentence at a time."""

from collections.abc import Callable

from game.engine.actions import Action, Command, Direction, Scroll
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.narration import Role
from game.engine.scene import Prompt
from game.language import _
from game.services.lessons import LessonSession
from game.wording.board_reading import ShownBoard
from game.wording.lessons import subtitle
from scenes.keymap import GameCommand
from scenes.sounds import Sound
from scenes.trail.teaching import TeachingScene
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.panel import draw_heading
from scenes.widgets.shared_actions import go_back, is_back
from scenes.widgets.sudoku.areas import sudoku_areas
from scenes.widgets.sudoku.diagram import draw_step
from scenes.widgets.sudoku.reader import say_onward_key
from scenes.widgets.sudoku.step_view import StepView, describe_marks


class LessonScene(TeachingScene):
    """The screen of a lesson, at a stop or in the codex. `onward` opens its exercises."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        lesson: LessonSession,
        title: str,
        onward: Callable[[], None],
    ) -> None:
        super().__init__(context, backdrop)
        self.session = lesson
        self._title = title
        self._onward = onward
        self._view: StepView | None = None

    @property
    def _chain(self) -> StepView | None:
        """The view of the chain on this page, if the page walks through one."""
        position, slide = self.session.position, self.session.slides[self.session.page]
        if not slide.is_walked:
            self._view = None
        elif self._view is None or self._view.step is not slide.step:
            self._view = StepView(self._context, position.grid, position, slide.step)
        return self._view

    @property
    def _is_read(self) -> bool:
        return self.session.on_last_page and (self._chain is None or self._chain.at_end)

    def act(self, action: Action) -> None:
        match action:
            case _ if is_back(action):
                go_back(self._context)
            case Command.CONFIRM if self._is_read:
                self._context.play_sound(Sound.MENU_CHOOSE)
                self.session.finish()
                self._onward()
            case Command.CONFIRM | Direction.RIGHT | Command.NEXT | Command.NEXT_PAGE:
                self._turn(1)
            case Direction.LEFT | Command.PREVIOUS | Command.PREVIOUS_PAGE:
                self._turn(-1)
            case Scroll(rows):
                self._turn(rows)
            case GameCommand.ANOTHER:
                self.session.take_another_example()
                self._turn(0)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.CONFIRM, self._onward_label),
            Prompt(Command.BACK, _("Back")),
            Prompt(Command.PREVIOUS_PAGE, _("Previous")),
            Prompt(GameCommand.ANOTHER, _("Another example")),
        ]

    def shown_board(self) -> ShownBoard:
        position, slide = self.session.position, self.session.slides[self.session.page]
        return ShownBoard.of_step(position.grid, position, slide.step, candidates=slide.candidates)

    def draw(self, canvas: Canvas) -> None:
        position, slides, page = self.session.position, self.session.slides, self.session.page
        areas, slide = sudoku_areas(canvas.view, position.layout), slides[page]
        self._backdrop.dragon.watching = areas.board.rect.center
        if self._chain:
            self._chain.draw(canvas, self._backdrop, areas)
        else:
            self._backdrop.draw(canvas, areas.scenery)
            step = (slide.step, slide.candidates)
            canvas.part(draw_step, areas.board, position.grid, position, *step)
            draw_bubble(canvas, DragonLine("", slide.text), areas.long_bubble, areas.scenery)
            if canvas.speaks:
                canvas.part(
                    describe_marks, self.shown_board().board, position, slide.step, Role.NEWS
                )
        count = _("See it: {number} of {count}").format(number=page + 1, count=len(slides))
        draw_heading(canvas, areas.header, self._title, subtitle(count, position.layout))
        row = (
            Button(_("Previous"), Direction.LEFT, dim=not page),
            Button(self._onward_label, Command.CONFIRM, lit=True),
        )
        draw_buttons(canvas, areas.step_buttons, (row,), self.handle)
        say_onward_key(canvas, self._context, Prompt(Command.CONFIRM, self._onward_label))
        self._reader.describe(canvas)

    @property
    def _onward_label(self) -> str:
        return _("Let me try") if self._is_read else _("Next")

    def _turn(self, pages: int) -> None:
        if self._chain and self._chain.take(Scroll(pages)):
            return
        self.session.turn_to(self.session.page + pages)
        self._context.play_sound(Sound.MENU_MOVE)
