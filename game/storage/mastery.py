"""The player's latest results with each technique, in `mastery.json`."""

from collections.abc import Mapping
from datetime import date
from functools import reduce
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import astuple

from game.logic.sudoku.kind import Kind
from game.logic.sudoku.mastery import INTERVALS, RESULTS_KEPT, Mastery, Result
from game.logic.sudoku.techniques.technique import Technique
from game.storage.folder import DataFolder
from game.storage.records import RecordFile
from game.storage.writer import BackgroundWriter

_Count = Annotated[int, Meta(ge=0, le=10**6)]


class MasteryFile:
    """A record for each technique that has been tried. Each keeps a few results, so it is small."""

    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self._file = RecordFile(folder, writer, "mastery.json", _Mastery, _with_new_results)

    def read(self) -> dict[Technique, Mastery]:
        """The mastery of every technique, tried or not."""
        tried = {mastery.technique: mastery for mastery in self._file.read().values()}
        return {technique: tried.get(technique, Mastery(technique)) for technique in Technique}

    def record(self, results: Mapping[Technique, Result]) -> None:
        for technique, result in results.items():
            self._file.put(technique.value, Mastery(technique).after(result))


class _Result(Struct, omit_defaults=True):
    source: Annotated[str, Meta(max_length=64)]
    day: date
    seconds: Annotated[float, Meta(ge=1, le=10**6)] | None = None
    found: _Count = 0
    missed: _Count = 0
    kind: Kind | None = None

    def __post_init__(self) -> None:
        if not self.found + self.missed:
            raise ValueError("a result has neither a find nor a miss")


class _Mastery(Struct):
    technique: Technique
    stage: Annotated[int, Meta(ge=0, lt=len(INTERVALS))]
    reviewed: date | None
    results: Annotated[list[_Result], Meta(max_length=RESULTS_KEPT)]

    @classmethod
    def of(cls, mastery: Mastery) -> Self:
        results = [_Result(*result) for result in mastery.results]
        return cls(mastery.technique, mastery.stage, mastery.reviewed, results)

    def load(self) -> Mastery:
        results = tuple(Result(*astuple(result)) for result in self.results)
        return Mastery(self.technique, results, self.stage, self.reviewed)


def _with_new_results(old: Mastery, new: Mastery) -> Mastery:
    return reduce(Mastery.after, new.results, old)
