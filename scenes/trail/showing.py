"""See it: the dragon shows a technique on a real board, a sentence at a time."""

from collections.abc import Callable

from game.engine.actions import Action, Command, Direction, Scroll
from game.engine.audio import Cue
from game.engine.canvas import Canvas
from game.engine.scene import Prompt, Scene
from game.engine.stage import Stage
from game.language import _
from game.logic.sudoku.techniques.engine import steps_of
from game.wording.lessons import slides
from scenes.sudoku.diagram import draw_step
from scenes.sudoku.layout import sudoku_layout
from scenes.trail.lesson import Lesson
from scenes.widgets.bubble import Speech, draw_bubble
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.den import Den
from scenes.widgets.heading import draw_heading
from scenes.widgets.leaving import go_back, is_back


class Showing(Scene):
    def __init__(
        self,
        stage: Stage,
        den: Den,
        lesson: Lesson,
        then: Callable[[], None],
        page: int = 0,
        on_page: Callable[[int], None] = lambda _page: None,
    ) -> None:
        self._stage = stage
        self._den = den
        self._title, self._technique, self._exercises = lesson
        self._then = then
        self._on_page = on_page
        self._take_example()
        self._page = min(page, len(self._slides) - 1)

    def handle(self, action: Action) -> None:
        match action:
            case _ if is_back(action):
                go_back(self._stage)
            case Command.CONFIRM if self._on_last_page:
                self._stage.play(Cue.MENU_CHOOSE)
                self._then()
            case Command.CONFIRM | Direction.RIGHT | Command.NEXT | Command.NEXT_PAGE:
                self._turn_to(self._page + 1)
            case Direction.LEFT | Command.PREVIOUS | Command.PREVIOUS_PAGE:
                self._turn_to(self._page - 1)
            case Scroll(rows):
                self._turn_to(self._page + rows)
            case Command.ANOTHER:
                self._take_example()
                self._turn_to(self._page)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.CONFIRM, self._onward),
            Prompt(Command.BACK, _("Back")),
            Prompt(Command.PREVIOUS_PAGE, _("Previous")),
            Prompt(Command.ANOTHER, _("Another example")),
        ]

    def draw(self, canvas: Canvas) -> None:
        layout, slide = sudoku_layout(canvas.view), self._slides[self._page]
        self._den.dragon.watching = layout.board.rect.center
        self._den.draw(canvas, layout.scenery)
        position = self._exercise.position
        canvas.part(draw_step, layout.board, position.grid, position, slide.step, slide.candidates)
        count = _("See it: {number} of {count}").format(
            number=self._page + 1, count=len(self._slides)
        )
        draw_heading(canvas, layout.header, self._title, count)
        row = (
            Button(_("Previous"), Direction.LEFT, dim=not self._page),
            Button(self._onward, Command.CONFIRM, lit=True),
        )
        draw_buttons(canvas, layout.step_buttons, (row,), self.handle)
        draw_bubble(canvas, Speech("", slide.text), layout.long_bubble, layout.scenery)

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
        self._stage.play(Cue.MENU_MOVE)
