"""The Trail's story as values, and which of its episodes a player has come to.

`assets/trail/story.toml` describes the fields. Every text here is untranslated.
"""

from collections.abc import Container, Iterator
from enum import Enum
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.logic.sudoku.board import Board
from game.logic.trail.progress import TrailProgress
from game.logic.trail.trail import Stop, StopKind, Trail
from game.logic.trail.twists import Twist, share_filled


class Character(Struct, frozen=True, forbid_unknown_fields=True):
    """Someone who speaks in the story."""

    name: str
    voice: Annotated[int, Meta(ge=1, le=14)]
    want: str = ""
    art: str = ""


class TrialRound(Struct, frozen=True, forbid_unknown_fields=True):
    """A part of a trial that has one twist, and what is said about it."""

    twist: Twist
    rule: str
    taunt: str
    refusal: str
    cover: str = ""


class Trial(Struct, frozen=True, forbid_unknown_fields=True):
    """The opponent at a stop, and the rounds in which its puzzle is played."""

    opponent: str
    title: str
    gloat: str
    worry: str
    rounds: Annotated[tuple[TrialRound, ...], Meta(min_length=1)]
    summary: str = ""

    @property
    def description(self) -> str:
        return self.summary or self.rounds[0].rule

    def rounds_won(self, board: Board) -> int:
        """The last round lasts until the puzzle is solved, and not only full."""
        return min(len(self.rounds) - 1, share_filled(board, len(self.rounds)))

    def is_nearly_over(self, board: Board) -> bool:
        """Whether the last third of the last round has begun."""
        thirds = 3 * len(self.rounds)
        return share_filled(board, thirds) >= thirds - 1

    def round_on(self, board: Board) -> TrialRound:
        return self.rounds[self.rounds_won(board)]


class Cue(Enum):
    """When an episode is shown unasked."""

    START = "start"
    MEETING = "meeting"
    BEFORE = "before"
    AFTER = "after"


class Line(NamedTuple):
    """What one character says at one time."""

    speaker: str
    text: str


class Episode(Struct, frozen=True, forbid_unknown_fields=True):
    """A conversation of a few lines."""

    name: str
    cue: Cue
    stop: str
    lines: Annotated[tuple[Line, ...], Meta(min_length=1)]
    ending: bool = False

    def is_reached(self, progress: TrailProgress) -> bool:
        if self.cue is Cue.AFTER:
            return self.stop in progress.finished
        return self.stop in progress.open_stops

    def is_cued_at(self, stop: Stop, trail: Trail) -> bool:
        """Whether it belongs to the place. Ask `is_reached` first."""
        if self.cue is Cue.MEETING:
            return trail.stops[self.stop].region == stop.region
        return self.cue is Cue.START or self.stop == stop.name


class Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    """The episodes that are seen again together."""

    title: str
    episodes: tuple[Episode, ...]


class Story(Struct, frozen=True, forbid_unknown_fields=True):
    """The characters, the trials by the names of their stops, and the chapters."""

    hero: str
    characters: dict[str, Character]
    trials: dict[str, Trial]
    chapters: tuple[Chapter, ...]

    @property
    def episodes(self) -> list[Episode]:
        return [episode for chapter in self.chapters for episode in chapter.episodes]

    @property
    def friends(self) -> list[str]:
        return [key for key, character in self.characters.items() if character.want]

    @property
    def dancers(self) -> list[str]:
        """The characters who dance with the hero at the end: all but the opponents."""
        others = {self.hero, *(trial.opponent for trial in self.trials.values())}
        return [key for key in self.characters if key not in others]

    @property
    def texts(self) -> list[str]:
        """All that is to be translated."""
        texts = [text for each in self.characters.values() for text in (each.name, each.want)]
        for trial in self.trials.values():
            texts += trial.title, trial.summary, trial.gloat, trial.worry
            texts += (text for r in trial.rounds for text in (r.rule, r.taunt, r.refusal))
        texts += (chapter.title for chapter in self.chapters)
        texts += (line.text for episode in self.episodes for line in episode.lines)
        return list(filter(None, texts))

    def art_of(self, character: str) -> str:
        return self.characters[character].art or f"story/{character}"

    def due(
        self, progress: TrailProgress, seen: Container[str], stop: Stop, cues: Container[Cue]
    ) -> list[Episode]:
        """The unseen episodes with these cues, for a player at this stop."""
        unseen = (each for each in self.episodes if each.cue in cues and each.name not in seen)
        return [e for e in unseen if e.is_reached(progress) and e.is_cued_at(stop, progress.trail)]

    def mistakes(self, trail: Trail) -> Iterator[str]:
        """Whatever it names that is missing from itself or from the Trail."""
        speakers = (line.speaker for episode in self.episodes for line in episode.lines)
        named = {self.hero, *speakers, *(trial.opponent for trial in self.trials.values())}
        for unknown in sorted(named - self.characters.keys()):
            yield f"the character '{unknown}' is unknown"
        names = [episode.name for episode in self.episodes]
        for episode in self.episodes:
            if names.count(episode.name) > 1:
                yield f"the episode '{episode.name}' needs a name of its own"
            if episode.stop not in trail.stops:
                yield f"the episode '{episode.name}' is at the unknown stop '{episode.stop}'"
        for name, trial in self.trials.items():
            stop = trail.stops.get(name)
            if stop is None or stop.kind not in (StopKind.TRIAL, StopKind.DRAGON):
                yield f"the map has no trial '{name}'"
            if len(trial.rounds) > 1 and not trial.summary:
                yield f"the trial '{name}' has several rounds, and needs a summary"
            if any(each.twist.closes_cells and not each.cover for each in trial.rounds):
                yield f"the trial '{name}' closes cells, and needs a cover for them"
