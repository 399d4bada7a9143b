"""Name every mistake in the three maps and the story, or in a Trail map given as the argument."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from msgspec import DecodeError

from game.assets import ASSETS
from game.content.story import STORY_FILE, story
from game.engine.tiled import MapError, TiledMap
from game.logic.trail.story import Story
from scenes.trail import map_file
from scenes.trail.map_file import TrailMap
from scenes.trail.storyteller import characters_on
from scenes.widgets.backdrop.cave import Cave
from scenes.widgets.backdrop.regions import Regions


def check_story(source: TrailMap, file: Path = STORY_FILE) -> None:
    """Raises MapError, with a line for each mistake in the story or in where the map puts it."""
    try:
        told = story(file)
    except DecodeError as error:
        raise MapError(f"{file.name}: {error}") from error
    if mistakes := [*told.mistakes(source.trail), *_mistakes_of_staging(told, source.picture)]:
        raise MapError("\n".join(f"{file.name}: {mistake}" for mistake in mistakes))


def _mistakes_of_staging(told: Story, picture: TiledMap) -> Iterator[str]:
    placed = {each.name for each in characters_on(picture)}
    for name in sorted(placed - told.characters.keys()):
        yield f"the map has the unknown character '{name}'"
    for name in (*told.friends, *(trial.opponent for trial in told.trials.values())):
        if name not in placed:
            yield f"the character '{name}' stands nowhere on the map"
    covers = (each.cover for trial in told.trials.values() for each in trial.rounds if each.cover)
    for art in (*map(told.art_of, told.characters), *covers):
        if not (ASSETS / "art" / f"{art}.svg").is_file():
            yield f"the image {art}.svg is missing"


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("trail", nargs="?", type=Path, default=map_file.TRAIL_MAP)
    trail = parser.parse_args().trail
    status = 0
    lair = partial(Cave, ASSETS / "maps" / "lair.tmx")
    for check in (lair, Regions, lambda: check_story(map_file.read(trail))):
        try:
            check()
        except MapError as error:
            print(error, file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
