"""`zmej desktop-entry`: a place in the desktop's menu, for this very copy of the program.

The wheel carries the same two files, but a desktop never looks inside a virtual environment.
"""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from game.assets import ASSETS
from game.commands.console import BadInput, Status
from game.language import _
from game.storage.folder import write_file

_ENTRY = "applications/zmej.desktop"
_ICON = "icons/hicolor/scalable/apps/zmej.svg"


def add() -> Status:
    template = (ASSETS / "desktop" / "zmej.desktop").read_text(encoding="utf-8")
    entry = template.replace("Exec=zmej", f"Exec={exec_value(_this_program())}")
    icon = (ASSETS / "art" / "icon.svg").read_bytes()
    for name, data in ((_ICON, icon), (_ENTRY, entry.encode(errors="surrogateescape"))):
        path = _data_home() / name
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, data)
        print(path)
    return Status.DONE


def remove() -> Status:
    for name in (_ENTRY, _ICON):
        (_data_home() / name).unlink(missing_ok=True)
    return Status.DONE


def exec_value(command: Sequence[str]) -> str:
    """The command as an `Exec` value: each word quoted, and then the whole line escaped."""
    words = (re.sub(r'["`$\\]', r"\\\g<0>", word) for word in command)
    line = " ".join(f'"{word}"' for word in words)
    return line.replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%")


def _this_program() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable]
    # Links stay unresolved: the Python behind a virtual environment's link lacks its packages.
    script = Path(sys.argv[0]).absolute()
    return [sys.executable, str(script)] if script.suffix == ".py" else [str(script)]


def _data_home() -> Path:
    if sys.platform in ("win32", "darwin"):
        raise BadInput(_("Windows and macOS do not use desktop entries."))
    return platformdirs.user_data_path()
