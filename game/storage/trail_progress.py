"""Progress on the Trail, in `trail.json`. It goes by each stop's name, whatever the map says."""

import re

from game.logic.trail.progress import MOST_GEMS, Part, Visit
from game.storage.document import Document, field
from game.storage.folder import DataFolder
from game.storage.records import RecordFile
from game.storage.scribe import Scribe


class TrailProgress:
    def __init__(self, folder: DataFolder, scribe: Scribe) -> None:
        self._file = RecordFile(folder, scribe, "trail.json", _parse, _document, _keeping_gems)

    def visits(self) -> dict[str, Visit]:
        return self._file.read()

    def keep(self, stop: str, visit: Visit) -> None:
        self._file.put(stop, visit)


def _keeping_gems(old: Visit, new: Visit) -> Visit:
    """Gems are never lost, even to another window's older idea of the stop."""
    return new._replace(gems=max(old.gems, new.gems), gem=new.gem or old.gem)


def _document(visit: Visit) -> Document:
    return visit._asdict() | {"part": visit.part.value}


def _parse(document: object) -> Visit:
    done, slips, gems = (field(document, key, int) for key in ("done", "slips", "gems"))
    game_id, gem = (field(document, key, str) for key in ("game_id", "gem"))
    # Both of the names become parts of file names.
    plain = re.fullmatch("[0-9a-f]{,32}", game_id) and re.fullmatch(r"[\w-]{,40}", gem)
    if not (plain and 0 <= done < 100 and 0 <= slips < 10**9 and 0 <= gems <= MOST_GEMS):
        raise ValueError("not a visit")
    return Visit(Part(field(document, "part", str)), done, slips, game_id, gems, gem)
