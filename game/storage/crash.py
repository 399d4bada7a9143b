"""The log of an unexpected error."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import __version__


def write_log(error: BaseException, folder: Path) -> Path | None:
    """Write a log in the folder, or else among the temporary files, and return its path."""
    # These are slow to import, and a run without an error needs none of them.
    import platform
    import tempfile
    import traceback

    now = datetime.now()
    heading = f"Zmej {__version__}, Python {platform.python_version()}, {platform.platform()}"
    text = f"{heading}\n{now:%Y-%m-%d %H:%M:%S}\n\n{''.join(traceback.format_exception(error))}"
    name = f"zmej-error-{now:%Y%m%d-%H%M%S}.log"
    with suppress(OSError):
        return _write(folder / name, text)
    with suppress(OSError):
        return _write(Path(tempfile.gettempdir()) / name, text)
    return None


def _write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", errors="replace")
    return path
