"""All that a player did in a game of Sudoku, each thing with its time on the game's clock.

A game's `moves` are those that undo and redo can reach. Its history only grows: it keeps the
moves that were taken back, and the undoing itself.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, Self, TypeAlias

from game.logic.sudoku.board import Board, IllegalMove, Move, Together, apply

MOST_EVENTS = 20_000
"""A history ends after this many events, counting one for each cell of a move in several."""


@dataclass(frozen=True, slots=True)
class Jump:
    """Redo this many moves or, if the number is negative, undo them."""

    moves: int


@dataclass(frozen=True, slots=True)
class Gap:
    """Time that was played from another save of the game, and is charged to this one."""

    milliseconds: int


class Marker(Enum):
    """Something that happened without changing the board."""

    START = "start"
    """The times begin here. What came before was imported, untimed, or on a clock since reset."""
    HINT = "hint"
    """The next move is a hint's."""
    EXPLANATION = "explanation"


Act: TypeAlias = Move | Jump | Gap | Marker


class Event(NamedTuple):
    """Something that was done, and when."""

    milliseconds: int
    act: Act


@dataclass(frozen=True, slots=True)
class History:
    """The events of a game from its empty board on, until there is no room for more."""

    events: tuple[Event, ...] = ()
    room: int = MOST_EVENTS

    @classmethod
    def of(cls, events: Iterable[Event]) -> Self:
        kept, room = [], MOST_EVENTS
        for event in events:
            if room <= 0:
                break
            kept.append(event)
            room -= len(event.act.moves) if isinstance(event.act, Together) else 1
        return cls(tuple(kept), room)

    @classmethod
    def untimed(cls, moves: Iterable[Move], undone: int = 0, seconds: float = 0.0) -> Self:
        """The history of a game that has come this far without its times being kept."""
        acts: list[Act] = [*moves, Jump(-undone)] if undone else [*moves]
        if not acts and not seconds:
            return cls()
        return cls.of(Event(0, act) for act in acts).then(seconds, Marker.START)

    @property
    def is_full(self) -> bool:
        return self.room <= 0

    def then(self, seconds: float, act: Act) -> Self:
        if self.is_full:
            return self
        event = Event(round(seconds * 1000), act)
        size = MOST_EVENTS - self.of([event]).room
        return type(self)((*self.events, event), self.room - size)

    def boards(self, start: Board) -> Iterator[tuple[Event, Board]]:
        """Each event with the board after it, as far as the events could have happened."""
        boards, done = [start], 0
        for event in self.events:
            match event.act:
                case Jump(moves):
                    done += moves
                    if not 0 <= done < len(boards):
                        return
                case Gap() | Marker():
                    pass
                case move:
                    try:
                        boards[done + 1 :] = [apply(boards[done], move)]
                    except IllegalMove:
                        return
                    done += 1
            yield event, boards[done]
