"""The panels that give gems on the Trail: for a finished stop, and for a secret."""

from collections.abc import Callable
from pathlib import Path

from game.engine import svg
from game.engine.actions import Action, Command
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BODY, LABEL
from game.engine.narration import Role
from game.engine.scene import Prompt, Scene
from game.engine.view import centred, cut_top
from game.language import _, ngettext
from game.logic.trail.progress import MOST_GEMS, StopProgress, TrailProgress
from game.logic.trail.trail import Secret, Stop, StopKind
from game.wording.games import gems_out_of
from game.wording.trail import secret_text, secret_title, stop_title
from scenes.sounds import Sound
from scenes.widgets import icons
from scenes.widgets.gems import draw_gems
from scenes.widgets.menu import Menu, Row
from scenes.widgets.panel import DIMMING, draw_titled_panel
from scenes.widgets.shared_actions import is_back

_GEM_SECONDS = 0.3


class RewardScene(Scene):
    """The panel that shows the gems of a stop that was just finished."""

    overlay = True

    def __init__(
        self,
        context: SceneContext,
        stop: Stop,
        visit: StopProgress,
        stops_left: int,
        onward: Callable[[], None],
    ) -> None:
        self._context = context
        self._stop = stop
        self._visit = visit
        self._stops_left = stops_left
        self._onward = onward
        self._since = context.clock.now
        self._menu = Menu(context, lambda: [Row(_("Onward"), self._go_on, icon=icons.PLAY)])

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
        canvas.dim(DIMMING)
        width = view.text_px(460)
        words = canvas.paragraph_height(text, width, BODY)
        size = (width, view.px(118) + words + self._menu.height(canvas))
        inside = draw_titled_panel(canvas, stop_title(self._stop), size, view.content.center)
        gems, inside = cut_top(inside, view.px(84), view.px(16))
        shown = int(earned * self._context.clock.progress(self._since, earned * _GEM_SECONDS))
        draw_gems(canvas, centred((view.px(280), gems.height), gems.center), self._stop.gem, shown)
        canvas.say(Role.TEXT, gems_out_of(earned, MOST_GEMS))
        above, choices = cut_top(inside, words, view.px(16))
        canvas.paragraph(text, above, BODY, canvas.theme.text, Align.CENTRE)
        self._menu.draw(canvas, choices)

    def _go_on(self) -> None:
        self._context.pop()
        self._onward()

    def _text(self) -> str:
        slips = self._visit.slips
        if self._visit.earned == MOST_GEMS:
            lines = [
                _("Well done!"),
                _("All three gems are yours.") if slips else _("Not a single slip!"),
            ]
        else:
            lines = [
                _("You made it!"),
                ngettext("{count} slip.", "{count} slips.", slips).format(count=slips),
                _("Wrong tries and help are slips. One at most earns all three gems."),
            ]
        if self._stop.kind is StopKind.TRIAL:
            lines.append(_("The gate ahead is open."))
        if not self._stops_left and self._stop.kind is not StopKind.SIDE:
            lines.append(_("You have climbed the whole Trail. The dragon bows to you."))
        elif self._stop.kind is StopKind.DRAGON:
            left = ngettext(
                "You have passed the last trial. {count} stop still waits for you.",
                "You have passed the last trial. {count} stops still wait for you.",
                self._stops_left,
            )
            lines.append(left.format(count=self._stops_left))
        return " ".join(lines)


def secrets_found(progress: TrailProgress) -> str:
    count, total = len(progress.found), len(progress.trail.secrets)
    return _("Secrets found: {count} of {total}").format(count=count, total=total)


class SecretScene(Scene):
    """The panel that shows a secret, and the gem that it gave."""

    overlay = True

    def __init__(
        self, context: SceneContext, secret: Secret, image: Path, progress: TrailProgress
    ) -> None:
        self._secret = secret
        self._image = image
        self._progress = progress
        self._menu = Menu(context, lambda: [Row(_("Onward"), context.pop, icon=icons.PLAY)])

    def handle(self, action: Action) -> None:
        self._menu.handle(Command.CONFIRM if is_back(action) else action)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.CONFIRM, _("Onward"))]

    def draw(self, canvas: Canvas) -> None:
        view, theme, text = canvas.view, canvas.theme, secret_text(self._secret)
        canvas.dim(DIMMING)
        width, line = view.text_px(480), canvas.line_height(LABEL)
        words = canvas.paragraph_height(text, width, BODY)
        size = (width, view.px(213) + words + line + self._menu.height(canvas))
        inside = draw_titled_panel(canvas, secret_title(self._secret), size, view.content.center)
        above, inside = cut_top(inside, view.px(170), view.px(12))
        portrait = centred((view.line(170),) * 2, above.center)
        canvas.box(portrait, theme.raised, radius=85, edge=theme.edge, line=2)
        figure = view.inset(portrait, 18, 18)
        canvas.put(canvas.picture(svg.load, self._image, figure.size), figure.topleft)
        gem = centred((view.px(56),) * 2, figure.bottomright).move(0, -view.px(12))
        canvas.art(f"trail/{self._secret.gem}", gem)
        above, inside = cut_top(inside, words, view.px(12))
        canvas.paragraph(text, above, BODY, theme.text, Align.CENTRE)
        tally, choices = cut_top(inside, line, view.px(16))
        canvas.text(secrets_found(self._progress), tally, LABEL, theme.quiet, Align.CENTRE)
        self._menu.draw(canvas, choices)
