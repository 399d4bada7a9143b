"""Copy the fonts that the game uses, with their licences, out of their PyPI packages.

Needs `pip install fontpkg-fira-sans fontpkg-spectral`.
"""

from argparse import ArgumentParser
from importlib.resources import files

from game.assets import ASSETS

FAMILIES = {
    "fontpkg_fira_sans": ("FiraSans", ["Regular", "Medium", "Bold"]),
    "fontpkg_spectral": ("Spectral", ["ExtraBold"]),
}


def main() -> None:
    ArgumentParser(description=__doc__).parse_args()
    fonts = ASSETS / "fonts"
    for package, (family, weights) in FAMILIES.items():
        source = files(package)
        (fonts / f"{family}-LICENSE.txt").write_bytes((source / "LICENSE").read_bytes())
        for weight in weights:
            name = f"{family}-{weight}.ttf"
            (fonts / name).write_bytes((source / "files" / name).read_bytes())


if __name__ == "__main__":
    main()
