"""Progress on the Trail, in `trail.json`. It goes by each stop's name, whatever the map says."""

import re

from game.logic.trail.progress import MOST_GEMS, Part, StopProgress
from game.storage.document import Document, field
from game.storage.folder import DataFolder
from game.storage.records import RecordFile
from game.storage.writer import BackgroundWriter


class TrailFile:
    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self._file = RecordFile(folder, writer, "trail.json", _parse, _document, _keeping_gems)

    def visits(self) -> dict[str, StopProgress]:
        return self._file.read()

    def keep(self, stop: str, visit: StopProgress) -> None:
        self._file.put(stop, visit)


def _keeping_gems(old: StopProgress, new: StopProgress) -> StopProgress:
    """Gems are never lost, even to another window's older idea of the stop."""
    return new._replace(gems=max(old.gems, new.gems), gem=new.gem or old.gem)


def _document(visit: StopProgress) -> Document:
    return visit._asdict() | {"part": visit.part.value}


def _parse(document: object) -> StopProgress:
    done, slips, gems = (field(document, key, int) for key in ("done", "slips", "gems"))
    game_id, gem = (field(document, key, str) for key in ("game_id", "gem"))
    # Both of the names become parts of file names.
    plain = re.fullmatch("[0-9a-f]{,32}", game_id) and re.fullmatch(r"[\w-]{,40}", gem)
    if not (plain and 0 <= done < 100 and 0 <= slips < 10**9 and 0 <= gems <= MOST_GEMS):
        raise ValueError("not a visit")
    return StopProgress(Part(field(document, "part", str)), done, slips, game_id, gems, gem)
