"""The story on the map: who stands where, when an episode is shown, and the list of chapters."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.tiled import MapObject, TiledMap
from game.language import _
from game.logic.trail.story import Chapter, Cue, Episode
from game.logic.trail.trail import Stop
from game.services.story import StoryService
from scenes.trail.ending import EndingScene
from scenes.trail.episode import EpisodeScene
from scenes.trail.figures import draw_figure, standing
from scenes.widgets.dialog import Dialog
from scenes.widgets.menu import Row

_CUES_ON_THE_MAP = (Cue.START, Cue.MEETING, Cue.AFTER)
_CUES_AT_A_STOP = (Cue.START, Cue.MEETING, Cue.BEFORE)
"""A stop may be entered before the hatchling has walked up to it."""


class Storyteller:
    """Draws the characters on the map, and opens the story's scenes over it."""

    def __init__(self, context: SceneContext, service: StoryService, picture: TiledMap) -> None:
        self._context = context
        self._service = service
        self._story = service.story
        self._cast = [
            each
            for each in characters_on(picture)
            if each.name in self._story.characters and not service.is_gone(each.name)
        ]
        self._last_stop: Stop | None = None

    def arrive_at(self, stop: Stop) -> None:
        """Tell what is due where the hatchling has come to rest. It may be called every frame."""
        if stop != self._last_stop:
            self._last_stop = stop
            self.tell(self._service.due(stop, _CUES_ON_THE_MAP))

    def tell_before(self, stop: Stop, enter: Callable[[], None]) -> None:
        self.tell(self._service.due(stop, _CUES_AT_A_STOP), enter)

    def tell_after(self, stop: Stop, then: Callable[[], None]) -> None:
        self.tell(self._service.due(stop, (Cue.AFTER,)), then)

    def tell(self, episodes: Sequence[Episode], then: Callable[[], None] = lambda: None) -> None:
        """Show these in turn. Skipping one skips the rest, except an ending."""
        if not episodes:
            then()
            return
        context, (episode, *rest) = self._context, episodes

        def after_ending() -> None:
            context.pop()
            self.tell(rest, then)

        def after_lines(skipped: bool) -> None:
            self._service.mark_seen(episode)
            if episode.ending and (trial := self._story.trials.get(episode.stop)):
                context.replace(EndingScene(context, self._story, trial.opponent, after_ending))
                return
            context.pop()
            later = [each for each in rest if each.ending or not skipped]
            for each in rest:
                if each not in later:
                    self._service.mark_seen(each)
            self.tell(later, then)

        stage = self._service.progress.hatchling_stage
        context.push(EpisodeScene(context, self._story, episode, stage, after_lines))

    def open_chapters(self) -> None:
        """Offer the chapters that the player has come to, with the latest in focus."""
        begun = [(each, self._service.so_far(each)) for each in self._story.chapters]
        rows = [
            Row(_(chapter.title), partial(self.tell, episodes), self._wish_of_speaker(chapter))
            for chapter, episodes in begun
            if episodes
        ]
        if rows:
            self._context.push(
                Dialog(self._context, _("The story so far"), rows, focus=len(rows) - 1)
            )

    def draw_cast(self, canvas: Canvas, camera: Rect) -> None:
        unit = canvas.view.unit
        for each in self._cast:
            feet = (each.area.centerx * unit, each.area.bottom * unit)
            area = standing(each.area.height * unit, feet)
            if area.colliderect(camera):
                area.move_ip(-camera.x, -camera.y)
                draw_figure(canvas, self._context.clock, self._story.art_of(each.name), area)
                canvas.hotspot(area.scale_by(0.7, 1), partial(self._talk_to, each.name))

    def _talk_to(self, character: str) -> None:
        if episode := self._service.latest_with(character):
            self.tell([episode])
        else:
            self._context.notify(_("Too far to hear. A gate is in the way."))

    def _wish_of_speaker(self, chapter: Chapter) -> str:
        speakers = (line.speaker for episode in chapter.episodes for line in episode.lines)
        wants = (self._story.characters[speaker].want for speaker in speakers)
        return next((_(want) for want in wants if want), "")


def characters_on(picture: TiledMap) -> list[MapObject]:
    return [
        each for layer in picture.objects.values() for each in layer if each.kind == "character"
    ]
