"""Name every mistake in the two maps, or in a Trail map given as the argument."""

import sys
from argparse import ArgumentParser
from functools import partial
from pathlib import Path

from game.assets import ASSETS
from game.engine.tiled import MapError
from scenes.trail import map_file
from scenes.widgets.backdrop.cave import Cave


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("trail", nargs="?", type=Path, default=map_file.TRAIL_MAP)
    trail = parser.parse_args().trail
    status = 0
    for check in (partial(Cave, ASSETS / "maps" / "lair.tmx"), partial(map_file.read, trail)):
        try:
            check()
        except MapError as error:
            print(error, file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
