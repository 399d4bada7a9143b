"""An episode of the story: its speakers stand over the map, and say a line at each press."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from game.engine.actions import Action, Click, Command, Direction
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import HEADING, LABEL, SMALL, Face
from game.engine.narration import Role
from game.engine.scene import Prompt, Scene
from game.engine.theme import NIGHT
from game.engine.tween import arc, ease_out
from game.engine.view import cut_left, cut_top
from game.language import _
from game.logic.trail.story import Cue, Episode, Story
from scenes.trail.figures import call_out, draw_figure, hero_art, is_mouth_open, standing
from scenes.widgets import icons
from scenes.widgets.hud import spoken_keys
from scenes.widgets.panel import draw_panel
from scenes.widgets.shared_actions import is_back
from scenes.widgets.text_block import draw_text_block

_DUSK = NIGHT + "b0"
_SPEECH = LABEL._replace(face=Face.REGULAR)
_PANEL = (940, 172)
_GUEST, _HERO = 400, 250
_ENTRANCE_SECONDS, _HOP_SECONDS = 0.3, 0.28


class _Page(NamedTuple):
    heading: str
    text: str
    speaker: str
    """Empty on a page that states a rule."""
    guest: str
    """Who stands opposite the hatchling."""


class EpisodeScene(Scene):
    """A conversation over the map. That before a trial ends by stating the trial's twist."""

    overlay = True

    def __init__(
        self,
        context: SceneContext,
        story: Story,
        episode: Episode,
        stage: int,
        on_end: Callable[[bool], None],
    ) -> None:
        """`on_end` is told whether the player skipped, and must close the scene."""
        self._context = context
        self._story = story
        self._hero_art = hero_art(stage)
        self._on_end = on_end
        self._pages = _pages(story, episode)
        self._index = 0
        self._turned_at = self._entered_at = context.clock.now

    def on_top(self) -> None:
        self._turn_to(self._index)

    def handle(self, action: Action) -> None:
        match action:
            case _ if is_back(action):
                self._on_end(True)
            case Direction.LEFT | Command.PREVIOUS_PAGE if self._index:
                self._turn_to(self._index - 1)
            case Command.CONFIRM | Command.NEXT_PAGE | Direction.RIGHT | Click():
                if self._index + 1 < len(self._pages):
                    self._turn_to(self._index + 1)
                else:
                    self._on_end(False)

    def prompts(self) -> list[Prompt]:
        back = [Prompt(Command.PREVIOUS_PAGE, _("Previous"))] if self._index else []
        return [Prompt(Command.CONFIRM, _("Onward")), Prompt(Command.BACK, _("Skip")), *back]

    def draw(self, canvas: Canvas) -> None:
        view, theme, page = canvas.view, canvas.theme, self._pages[self._index]
        canvas.dim(_DUSK)
        room = view.inset(view.content, 20, 18)
        height = view.text_px(_PANEL[1] + (24 if view.tall else 0))
        panel = room.move_to(size=(min(room.width, view.text_px(_PANEL[0])), height))
        panel.midbottom = room.midbottom
        self._draw_speakers(canvas, page, panel)
        top, words = cut_top(draw_panel(canvas, panel), view.text_px(40), view.px(6))
        name, count = cut_left(top, top.width - view.text_px(70))
        canvas.text(page.heading, name, HEADING, theme.heading)
        place = f"{self._index + 1} / {len(self._pages)}"
        with canvas.spoken_as(None):
            canvas.text(place, count, SMALL, theme.quiet, Align.RIGHT)
        canvas.say(
            Role.EXTRA,
            _("Page {number} of {count}").format(number=self._index + 1, count=len(self._pages)),
        )
        draw_text_block(canvas, words, [(page.text, _SPEECH)])
        if canvas.speaks:
            canvas.say(Role.NEWS, spoken_keys(self._context, self.prompts()[:2]))
        onward = Rect(0, 0, view.px(22), view.px(22))
        onward.bottomright = view.inset(panel, 12, 10).bottomright
        canvas.figure(icons.filled(icons.PLAY, theme.heading), onward)

    def _turn_to(self, index: int) -> None:
        page, now = self._pages[index], self._context.clock.now
        if page.guest != self._pages[self._index].guest:
            self._entered_at = now
        self._index, self._turned_at = index, now
        if page.speaker:
            call_out(self._context, self._story.characters[page.speaker])

    def _draw_speakers(self, canvas: Canvas, page: _Page, panel: Rect) -> None:
        view, clock = canvas.view, self._context.clock
        hop = view.px(16 * arc(clock.progress(self._turned_at, _HOP_SECONDS)))
        floor = panel.top + view.px(8)
        hero = standing(view.px(_HERO), (panel.left + panel.width * 0.2, floor))
        hero.y -= hop * (page.speaker == self._story.hero)
        draw_figure(canvas, clock, self._hero_art, hero)
        if page.guest:
            speaks = page.speaker == page.guest
            guest = standing(view.px(_GUEST), (panel.right - view.px(_GUEST * 0.56), floor))
            guest.x += view.px(
                70 * (1 - ease_out(clock.progress(self._entered_at, _ENTRANCE_SECONDS)))
            )
            guest.y -= hop * speaks
            mouth_open = speaks and is_mouth_open(clock, self._turned_at)
            draw_figure(canvas, clock, self._story.art_of(page.guest), guest, mouth_open=mouth_open)


def _pages(story: Story, episode: Episode) -> list[_Page]:
    guest = next((line.speaker for line in episode.lines if line.speaker != story.hero), "")
    pages = []
    for speaker, text in episode.lines:
        guest = guest if speaker == story.hero else speaker
        pages.append(_Page(_(story.characters[speaker].name), _(text), speaker, guest))
    if episode.cue is Cue.BEFORE and (trial := story.trials.get(episode.stop)):
        rule = f"{_(trial.description)} " + _("If you are stuck, you have three hints.")
        pages.append(_Page(_("The twist"), rule, "", trial.opponent))
        for number, each in enumerate(trial.rounds if len(trial.rounds) > 1 else (), 1):
            heading = _("Round {number}").format(number=number)
            pages.append(_Page(heading, _(each.rule), "", trial.opponent))
    return pages
