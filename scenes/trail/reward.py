"""The gems that a finished stop has earned."""

from collections.abc import Callable

from game.engine.actions import Action, Command
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BODY
from game.engine.scene import Prompt, Scene
from game.engine.view import centred, cut_top
from game.language import _, ngettext
from game.logic.trail.progress import MOST_GEMS, StopProgress
from game.logic.trail.trail import Stop, StopKind
from game.wording.trail import stop_title
from scenes.sounds import Sound
from scenes.widgets.gems import draw_gems
from scenes.widgets.menu import Menu, Row
from scenes.widgets.panel import VEIL, draw_titled_panel
from scenes.widgets.shared_actions import is_back

_GEM_SECONDS = 0.3


class RewardScene(Scene):
    overlay = True

    def __init__(
        self, context: SceneContext, stop: Stop, visit: StopProgress, onward: Callable[[], None]
    ) -> None:
        self._context = context
        self._stop = stop
        self._visit = visit
        self._onward = onward
        self._since = context.clock.now
        self._menu = Menu(context, lambda: [Row(_("Onward"), self._go_on)])

    def on_top(self) -> None:
        self._since = self._context.clock.now
        for gem in range(1, self._visit.earned + 1):
            self._context.play_sound(Sound.digit(3 + 2 * gem), after=gem * _GEM_SECONDS)

    def handle(self, action: Action) -> None:
        self._menu.handle(Command.CONFIRM if is_back(action) else action)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.CONFIRM, _("Onward"))]

    def draw(self, canvas: Canvas) -> None:
        view, earned, text = canvas.view, self._visit.earned, self._text()
        canvas.veil(VEIL)
        width = view.text_px(460)
        words = canvas.paragraph_height(text, width, BODY)
        size = (width, view.px(116) + words + self._menu.height(canvas))
        inside = draw_titled_panel(canvas, stop_title(self._stop), size, view.content.center)
        gems, inside = cut_top(inside, view.px(84), view.px(16))
        shown = int(earned * self._context.clock.progress(self._since, earned * _GEM_SECONDS))
        draw_gems(canvas, centred((view.px(280), gems.height), gems.center), self._stop.gem, shown)
        above, choices = cut_top(inside, words, view.px(16))
        canvas.paragraph(text, above, BODY, canvas.theme.text, Align.CENTRE)
        self._menu.draw(canvas, choices)

    def _go_on(self) -> None:
        self._context.pop()
        self._onward()

    def _text(self) -> str:
        slips = self._visit.slips
        lines = [ngettext("{count} slip.", "{count} slips.", slips).format(count=slips)]
        if not slips:
            lines = [_("Not a single slip!")]
        elif self._visit.earned < MOST_GEMS:
            lines.append(_("Wrong tries and help are slips. One at most earns all three gems."))
        if self._stop.kind is StopKind.TRIAL:
            lines.append(_("The gate ahead is open."))
        if self._stop.kind is StopKind.DRAGON:
            lines.append(_("You have climbed the whole Trail. The dragon bows to you."))
        return " ".join(lines)
