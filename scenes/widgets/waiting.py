"""The panel that shows while the player waits for a search, which going back cancels."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.engine.actions import Action, Command
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt, Scene
from game.engine.tween import wave
from game.engine.view import centred, columns, cut_top
from game.engine.worker import Job, ShouldStop
from game.language import _
from scenes.widgets.menu import Menu, Row
from scenes.widgets.panel import DIMMING, draw_titled_panel
from scenes.widgets.shared_actions import go_back, is_back

T = TypeVar("T")

# Most searches end sooner than this, and a panel that only flashed would startle.
_UNSEEN_SECONDS = 0.2
_FLAMES = 3


class WaitScene(Scene, Generic[T]):
    """Runs a search for as long as it is on top, and closes itself to hand on the result."""

    overlay = True

    def __init__(
        self,
        context: SceneContext,
        title: str,
        work: Callable[[ShouldStop], T],
        then: Callable[[T], object],
        at_most: tuple[float, T] | None = None,
    ) -> None:
        """`at_most` holds the seconds after which the wait ends anyway, and its result then."""
        self._context = context
        self._title = title
        self._work = work
        self._then = then
        self._job: Job | None = None
        self._at_most = at_most
        self._waited = 0.0
        self._menu = Menu(context, lambda: [Row(_("Cancel"), context.pop)])

    def on_top(self) -> None:
        self._job = self._context.worker.search(self._work, self._finish)

    def on_leave(self) -> None:
        if self._job:
            self._job.cancel()

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._at_most and self._waited >= self._at_most[0]:
            self._finish(self._at_most[1])

    def handle(self, action: Action) -> None:
        if is_back(action):
            go_back(self._context)
        elif self._shown:
            self._menu.handle(action)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.BACK, _("Cancel"))]

    def draw(self, canvas: Canvas) -> None:
        if self._context.top is not self or not self._shown:
            return
        view, clock = canvas.view, self._context.clock
        canvas.dim(DIMMING)
        size = (view.text_px(440), view.px(76) + self._menu.height(canvas))
        inside = draw_titled_panel(canvas, self._title, size, view.content.center)
        strip, choice = cut_top(inside, view.px(60), view.px(16))
        flames = centred((view.px(56) * _FLAMES, strip.height), strip.center)
        for index, place in enumerate(columns(flames, _FLAMES)):
            lift = wave(clock.now, 1.0, -index / _FLAMES) * clock.idle_motion * view.px(6)
            canvas.art(
                "hint-flame", centred((view.px(32), view.px(48)), place.center).move(0, lift)
            )
        self._menu.draw(canvas, choice)

    @property
    def _shown(self) -> bool:
        return self._waited >= _UNSEEN_SECONDS

    def _finish(self, result: T) -> None:
        self._context.pop()
        self._then(result)
