"""The licences of the libraries that PyInstaller takes from the system, such as OpenSSL.

Only Debian and its descendants are asked.
"""

import re
import shutil
import subprocess
from pathlib import Path

_COMMON_LICENCE = re.compile(rb"/usr/share/common-licenses/[\w.-]*\w")


def system_licences(bundle: Path) -> dict[str, list[Path]]:
    """By the name of the system's package."""
    if not shutil.which("dpkg-query"):
        return {}
    # A wheel's own libraries are only linked to from here.
    libraries = (file for file in bundle.glob("*.so*") if not file.is_symlink())
    packages = {package for library in libraries for package in _owners(library.name)}
    return {package: _licences_of(package) for package in sorted(packages)}


def _owners(library: str) -> list[str]:
    search = ["dpkg-query", "--search", f"*/{library}"]
    found = subprocess.run(search, capture_output=True, text=True, check=False).stdout
    # A line reads "libssl3:amd64: /usr/lib/x86_64-linux-gnu/libssl.so.3".
    return re.findall(r"^([^\s:]+):", found, re.MULTILINE)


def _licences_of(package: str) -> list[Path]:
    """Its notice, and the well-known licences that the notice only points to."""
    notice = Path("/usr/share/doc", package, "copyright")
    cited = {Path(path.decode()) for path in _COMMON_LICENCE.findall(notice.read_bytes())}
    return [notice, *filter(Path.is_file, sorted(cited))]
