"""Build FOLDER/zmej with PyInstaller, for the system that this runs on."""

import shutil
import subprocess
import sys
from argparse import ArgumentParser
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.assets import ASSETS
from tools.standalone.dependencies import modules_outside, needed_by
from tools.standalone.licences import copy_licences

ROOT = ASSETS.parent


def build(folder: Path) -> Path:
    packages = needed_by(ROOT)
    with TemporaryDirectory() as scratch:
        # A library's optional imports would bring in whatever else happens to be installed.
        _freeze(folder, Path(scratch), left_out=["tkinter", *modules_outside(packages)])
    built = folder / "zmej"
    shutil.copyfile(ROOT / "LICENSE", built / "LICENSE")
    copy_licences([*packages, distribution("pyinstaller")], built)
    return built


def _freeze(folder: Path, scratch: Path, left_out: list[str]) -> None:
    options = [
        "--name=zmej",
        "--noconfirm",
        "--log-level=WARN",
        f"--distpath={folder}",
        f"--workpath={scratch}",
        f"--specpath={scratch}",
        f"--add-data={ASSETS}:assets",
        f"--runtime-hook={Path(__file__).with_name('runtime_hook.py')}",
        # prism adds the folder of its extension to its path as it runs, where no import shows it.
        *(f"--add-binary={file}:prism/_native" for file in _native_files_of_prism()),
        "--hidden-import=_cffi_backend",
        *(f"--exclude-module={module}" for module in left_out),
    ]
    if sys.platform == "win32":
        # The commands need a console. One that opened only for a double click is hidden.
        options += ["--hide-console=hide-early", f"--icon={_icon_in(scratch)}"]
    # PyInstaller reads imports inside functions too, so it finds the screens that load late.
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, ROOT / "main.py"], check=True)


def _native_files_of_prism() -> list[Path]:
    files = distribution("prismatoid").files or ()
    return [Path(file.locate()) for file in files if file.parent.as_posix() == "prism/_native"]


def _icon_in(folder: Path) -> Path:
    icon = folder / "icon.png"
    pygame.image.save(pygame.image.load_sized_svg(ASSETS / "art" / "icon.svg", (256, 256)), icon)
    return icon


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="FOLDER", type=Path, nargs="?", default=ROOT / "dist")
    print(build(parser.parse_args().folder.absolute()))


if __name__ == "__main__":
    main()
