"""The licences of the libraries that PyInstaller takes from the system, such as OpenSSL.

Only conda, and Debian with its descendants, are asked.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

_COMMON_LICENCE = re.compile(rb"/usr/share/common-licenses/[\w.-]*\w")


def system_licences(bundle: Path) -> dict[str, list[Path]]:
    """By the name of the system's package."""
    return _from_debian(bundle) | _from_conda(bundle)


def _from_conda(bundle: Path) -> dict[str, list[Path]]:
    libraries = {file.name for kind in ("*.dll", "*.so*", "*.dylib") for file in bundle.glob(kind)}
    found = {}
    for record in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        if libraries & {Path(file).name for file in package["files"]}:
            # conda leaves a package's licences where it unpacked the package.
            texts = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
            found[package["name"]] = sorted(filter(Path.is_file, texts))
    return found


def _from_debian(bundle: Path) -> dict[str, list[Path]]:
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
