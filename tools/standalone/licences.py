"""The licences that travel with the standalone folder."""

import platform
import re
import shutil
import sys
import sysconfig
from importlib.metadata import Distribution
from pathlib import Path, PurePath

from tools.standalone.system_licences import system_licences

# In the name of a file or of its folder. pygame-ce's own is among its documentation, as LGPL.txt.
_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)

_PYGAME_NOTICES = Path(__file__).with_name("pygame_notices")

_NOTICE = """\
Zmej is free software under the GNU GPL, version 3 or later: see ../LICENSE.
The licences of its fonts, its word lists and its music's samples lie beside them, in
../_internal/assets.
It is bundled with these, unmodified. Each package's source is published under its name
and version on the Python Package Index.

The notices of a package's native libraries are in its folder. Those of SDL, FreeType and
the codecs are in pygame-ce/libraries/, and those of libraries from Debian or conda in system/.

"""


def copy_licences(packages: list[Distribution], built: Path) -> None:
    """Raises LookupError rather than ship a package without its licence."""
    folder = built / "licences"
    for package in packages:
        files = [file for file in package.files or () if _is_licence(file)]
        if not files:
            raise LookupError(f"{package.name} has no licence file")
        for file in files:
            # The first part of the path is the package's own folder.
            _copy(Path(file.locate()), folder.joinpath(package.name, *file.parts[1:]))
    for notice_file in _PYGAME_NOTICES.iterdir():
        _copy(notice_file, folder / "pygame-ce" / "libraries" / notice_file.name)
    _copy(_licence_of_python(), folder / "Python" / "LICENSE.txt")
    for name, licences in system_licences(built / "_internal").items():
        for licence in licences:
            _copy(licence, folder / "system" / name / licence.name)

    versions = [f"{package.name} {package.version}\n" for package in packages]
    notice = f"{_NOTICE}Python {platform.python_version()}\n{''.join(versions)}"
    (folder / "README.txt").write_text(notice, encoding="utf-8")


def _is_licence(file: PurePath) -> bool:
    return file.suffix not in (".py", ".pyc") and bool(_LICENCE_NAME.search(str(file)))


def _licence_of_python() -> Path:
    for file in (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE_PYTHON.txt"),  # conda's, on Windows
    ):
        if file.exists():
            return file
    raise LookupError("this Python has no licence file")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
