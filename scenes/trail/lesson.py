"""See it: the dragon shows a technique on a real board, a sentence at a time."""

from collections.abc import Callable

from game.engine.actions import Action, Command, Direction, Scroll
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt, Scene
from game.language import _
from game.services.lessons import LessonSession
from scenes.keymap import GameCommand
from scenes.sounds import Sound
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.panel import draw_heading
from scenes.widgets.shared_actions import go_back, is_back
from scenes.widgets.sudoku.areas import sudoku_areas
from scenes.widgets.sudoku.diagram import draw_step


class LessonScene(Scene):
    """The screen of a lesson, at a stop or in the codex. `onward` opens its exercises."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        lesson: LessonSession,
        title: str,
        onward: Callable[[], None],
    ) -> None:
        self.session = lesson
        self._context = context
        self._backdrop = backdrop
        self._title = title
        self._onward = onward

    def handle(self, action: Action) -> None:
        match action:
            case _ if is_back(action):
                go_back(self._context)
            case Command.CONFIRM if self.session.on_last_page:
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

    def draw(self, canvas: Canvas) -> None:
        position, slides, page = self.session.position, self.session.slides, self.session.page
        areas, slide = sudoku_areas(canvas.view, position.layout), slides[page]
        self._backdrop.dragon.watching = areas.board.rect.center
        self._backdrop.draw(canvas, areas.scenery)
        canvas.part(draw_step, areas.board, position.grid, position, slide.step, slide.candidates)
        count = _("See it: {number} of {count}").format(number=page + 1, count=len(slides))
        draw_heading(canvas, areas.header, self._title, count)
        row = (
            Button(_("Previous"), Direction.LEFT, dim=not page),
            Button(self._onward_label, Command.CONFIRM, lit=True),
        )
        draw_buttons(canvas, areas.step_buttons, (row,), self.handle)
        draw_bubble(canvas, DragonLine("", slide.text), areas.long_bubble, areas.scenery)

    @property
    def _onward_label(self) -> str:
        return _("Let me try") if self.session.on_last_page else _("Next")

    def _turn(self, pages: int) -> None:
        self.session.turn_to(self.session.page + pages)
        self._context.play_sound(Sound.MENU_MOVE)
