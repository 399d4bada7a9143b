"""Render every screen at each size, in each language and theme, as PNG files."""

from argparse import ArgumentParser
from itertools import product
from pathlib import Path

import pygame

from game.logic.languages import LANGUAGES
from game.settings import ThemeName
from tools.tour import PARTS, SIZES, stops
from tools.tour.driver import unseen_app


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", nargs="+", default=[f"{w}x{h}" for w, h in SIZES])
    parser.add_argument("--lang", nargs="+", choices=LANGUAGES, default=list(LANGUAGES))
    parser.add_argument(
        "--theme", nargs="+", choices=list(map(str, ThemeName)), default=list(ThemeName)
    )
    parser.add_argument("--large-text", action="store_true")
    parser.add_argument("--part", nargs="+", choices=PARTS, default=list(PARTS))
    options = parser.parse_args()

    for size, language, theme in product(options.size, options.lang, options.theme):
        width, height = map(int, size.split("x"))
        folder = options.folder / f"{size}-{language}-{theme}{'-large' * options.large_text}"
        folder.mkdir(parents=True, exist_ok=True)
        settings = {"theme": str(theme), "large_text": options.large_text}
        with unseen_app((width, height), language, **settings) as app:
            for name in stops(app, options.part):
                pygame.image.save(app.manager.window.surface, folder / f"{name}.png")
        print(folder)


if __name__ == "__main__":
    main()
