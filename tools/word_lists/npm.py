"""Reads files out of a package in the npm registry, without installing it."""

import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory


def fetch(package: str) -> dict[str, str]:
    """The text of every file in a package, given as `name@version`, by file name."""
    with TemporaryDirectory() as folder:
        command = ["npm", "pack", "--loglevel=error", package]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        (tarball,) = Path(folder).glob("*.tgz")
        with tarfile.open(tarball) as archive:
            return {
                member.name.removeprefix("package/"): file.read().decode("utf-8")
                for member in archive
                if (file := archive.extractfile(member))
            }
