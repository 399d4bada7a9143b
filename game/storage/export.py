"""Writing a file that the user names, outside the player's folder."""

import errno
import os
from pathlib import Path

from game.storage import disk


def write_file(path: Path, data: bytes) -> None:
    """Write all of the data, or raise OSError and leave what was there."""
    if path.exists() and not path.is_file():
        # A pipe or a device is written to, never replaced. A folder raises here.
        path.write_bytes(data)
        return
    target = Path(os.path.realpath(path))
    if target.exists() and not os.access(target, os.W_OK):
        # Renaming asks only the folder's permission, and would defeat the file's own.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    mode = target.stat().st_mode if target.exists() else None
    disk.replace(target, data, drafts=target.parent)
    if mode is not None:
        target.chmod(mode)
