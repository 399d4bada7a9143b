"""The Trail's story for one player: what is due, what can be seen again, and a trial in play."""

from collections.abc import Callable, Container

from game.content.story import story
from game.logic.saved_game import SavedGame
from game.logic.sudoku.board import Move
from game.logic.sudoku.game import Game, Spent
from game.logic.trail.progress import TrailProgress
from game.logic.trail.story import Chapter, Cue, Episode, Trial, TrialRound
from game.logic.trail.trail import Stop, Trail
from game.logic.trail.twists import Pecked, check_move
from game.services.context import ServiceContext
from game.services.sudoku_session import SudokuSession


class StoryService:
    """Which episodes the player is to see, has seen, and may see again."""

    def __init__(self, context: ServiceContext, trail: Trail) -> None:
        self.story = story()
        self._context = context
        self._trail = trail

    @property
    def progress(self) -> TrailProgress:
        return TrailProgress(self._trail, self._context.files.trail.visits())

    def due(self, stop: Stop, cues: Container[Cue]) -> list[Episode]:
        return self.story.due(self.progress, self._seen, stop, cues)

    def mark_seen(self, episode: Episode) -> None:
        if episode.name not in self._seen:
            self._context.preferences.change(story_seen=(*self._seen, episode.name))

    def so_far(self, chapter: Chapter) -> list[Episode]:
        """The episodes that the player has come to, less that of a trial not yet entered."""
        progress = self.progress
        return [
            each
            for each in chapter.episodes
            if each.is_reached(progress)
            and (
                each.cue is not Cue.BEFORE
                or each.name in self._seen
                or each.stop in progress.finished
            )
        ]

    def latest_with(self, character: str) -> Episode | None:
        """The last episode so far in which the character speaks."""
        progress = self.progress
        for episode in reversed(self.story.episodes):
            speaks = any(line.speaker == character for line in episode.lines)
            if speaks and episode.is_reached(progress):
                return episode
        return None

    def is_gone(self, character: str) -> bool:
        """Whether this is the opponent whose defeat has ended the story."""
        trials, finished = self.story.trials, self.progress.finished
        ends = (each.stop for each in self.story.episodes if each.ending and each.stop in finished)
        return any(trials[stop].opponent == character for stop in ends if stop in trials)

    @property
    def _seen(self) -> tuple[str, ...]:
        return self._context.preferences.settings.story_seen


class TrialSession(SudokuSession):
    """A trial's puzzle, in which the player's own moves must get past the opponent's twist.

    Hints and explanations are not held to it, so help that was paid for is never refused.
    """

    def __init__(
        self, context: ServiceContext, save: SavedGame, on_win: Callable[[Game], None], trial: Trial
    ) -> None:
        super().__init__(context, save, on_win)
        self.trial = trial

    @property
    def round(self) -> TrialRound:
        return self.trial.round_on(self.board)

    def make_move(self, move: Move) -> Move:
        """Raises Thwarted. Only its kind `Pecked` leaves a trace, which is a slip."""
        try:
            check_move(self.round.twist, self.game, move)
        except Pecked:
            self._set_game(self.game.with_spent_at_least(Spent(slips=self.game.spent.slips + 1)))
            raise
        return super().make_move(move)
