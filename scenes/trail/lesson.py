"""See it: the dragon shows a technique on a real board, a sentence at a time."""

from collections.abc import Callable

from game.engine.actions import Action, Command, Direction, Scroll
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt, Scene
from game.language import _
from game.logic.sudoku.techniques.engine import steps_of
from game.wording.lessons import slides
from scenes.keymap import GameCommand
from scenes.sounds import Sound
from scenes.trail.lesson_value import Lesson
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.panel import draw_heading
from scenes.widgets.shared_actions import go_back, is_back
from scenes.widgets.sudoku.areas import sudoku_areas
from scenes.widgets.sudoku.diagram import draw_step


class LessonScene(Scene):
    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        lesson: Lesson,
        then: Callable[[], None],
        page: int = 0,
        on_page: Callable[[int], None] = lambda _page: None,
    ) -> None:
        self._context = context
        self._backdrop = backdrop
        self._title, self._technique, self._exercises = lesson
        self._then = then
        self._on_page = on_page
        self._take_example()
        self._page = min(page, len(self._slides) - 1)

    def handle(self, action: Action) -> None:
        match action:
            case _ if is_back(action):
                go_back(self._context)
            case Command.CONFIRM if self._on_last_page:
                self._context.play_sound(Sound.MENU_CHOOSE)
                self._then()
            case Command.CONFIRM | Direction.RIGHT | Command.NEXT | Command.NEXT_PAGE:
                self._turn_to(self._page + 1)
            case Direction.LEFT | Command.PREVIOUS | Command.PREVIOUS_PAGE:
                self._turn_to(self._page - 1)
            case Scroll(rows):
                self._turn_to(self._page + rows)
            case GameCommand.ANOTHER:
                self._take_example()
                self._turn_to(self._page)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.CONFIRM, self._onward),
            Prompt(Command.BACK, _("Back")),
            Prompt(Command.PREVIOUS_PAGE, _("Previous")),
            Prompt(GameCommand.ANOTHER, _("Another example")),
        ]

    def draw(self, canvas: Canvas) -> None:
        areas, slide = (
            sudoku_areas(canvas.view, self._exercise.position.layout),
            self._slides[self._page],
        )
        self._backdrop.dragon.watching = areas.board.rect.center
        self._backdrop.draw(canvas, areas.scenery)
        position = self._exercise.position
        canvas.part(draw_step, areas.board, position.grid, position, slide.step, slide.candidates)
        count = _("See it: {number} of {count}").format(
            number=self._page + 1, count=len(self._slides)
        )
        draw_heading(canvas, areas.header, self._title, count)
        row = (
            Button(_("Previous"), Direction.LEFT, dim=not self._page),
            Button(self._onward, Command.CONFIRM, lit=True),
        )
        draw_buttons(canvas, areas.step_buttons, (row,), self.handle)
        draw_bubble(canvas, DragonLine("", slide.text), areas.long_bubble, areas.scenery)

    @property
    def _on_last_page(self) -> bool:
        return self._page == len(self._slides) - 1

    @property
    def _onward(self) -> str:
        return _("Let me try") if self._on_last_page else _("Next")

    def _take_example(self) -> None:
        self._exercise = next(self._exercises)
        position = self._exercise.position
        self._slides = slides(position, next(steps_of(self._technique, position)))

    def _turn_to(self, page: int) -> None:
        self._page = max(0, min(len(self._slides) - 1, page))
        self._on_page(self._page)
        self._context.play_sound(Sound.MENU_MOVE)
