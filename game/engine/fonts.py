"""The typefaces, and fitting text to the room that it has."""

import os
import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame

from game.assets import ASSETS

# An open font holds 270 kB. No screen uses this many, and opening one takes half a millisecond.
_OPEN_FONTS = 20
_SMALLEST_SHARE = 0.7
_NO_SUCH_LETTER = "\U0010fffd"
_BREAK = re.compile(r"(?<![^\W\d]{3}) | (?!\d\d?\b)")
"""A space at which a line may end: any but that between a word and its number, as in box 9."""
_TILE = re.compile(r"\[([^\W\d_])\]")
_TILE_SIDE, _TILE_MARGIN = 1.2, 0.07
"""As shares of the font's size."""


class Face(StrEnum):
    """A typeface, by the name of its file."""

    REGULAR = "FiraSans-Regular"
    MEDIUM = "FiraSans-Medium"
    BOLD = "FiraSans-Bold"
    TITLE = "Spectral-ExtraBold"
    PAPYRUS = "Papyrus"


class Font(NamedTuple):
    """A face at a size in pixels."""

    face: Face
    pixels: int


class Style(NamedTuple):
    """A face at a size in layout units."""

    face: Face
    size: float


TITLE = Style(Face.TITLE, 46)
HEADING = Style(Face.TITLE, 32)
LARGE = Style(Face.BOLD, 29)
LABEL = Style(Face.MEDIUM, 23)
STRONG = Style(Face.BOLD, 20)
BODY = Style(Face.REGULAR, 20)
BUTTON = Style(Face.MEDIUM, 19)
SMALL = Style(Face.REGULAR, 18)
STYLES = (TITLE, HEADING, LARGE, LABEL, STRONG, BODY, BUTTON, SMALL)


def split_at_tiles(text: str) -> list[str]:
    """Plain text and single letters in turn. A letter in brackets, as `[A]`, is drawn as a tile."""
    return _TILE.split(text)


def tile_size(font: Font) -> tuple[int, int]:
    """The side of a tile in a line of this font, and the margin to its left and right."""
    return max(1, round(font.pixels * _TILE_SIDE)), round(font.pixels * _TILE_MARGIN)


class Fonts:
    """Opens fonts, and measures, shrinks and wraps text in them."""

    def __init__(self) -> None:
        pygame.font.init()
        self.open = lru_cache(maxsize=_OPEN_FONTS)(self._open)
        self.width = lru_cache(maxsize=2048)(self._width)
        self.fit = lru_cache(maxsize=2048)(self._fit)
        self.wrap = lru_cache(maxsize=256)(self._wrap)

    def capital_height(self, font: Font) -> int:
        metrics = self.open(font).metrics("H")[0]
        return metrics[3] if metrics else font.pixels

    def has_letters(self, text: str, face: Face) -> bool:
        font = self.open(Font(face, 64))
        # For a letter that it lacks, a font gives None or the metrics of its stand-in glyph.
        missing = (None, font.metrics(_NO_SUCH_LETTER)[0])
        return all(each not in missing for each in font.metrics("".join(text.split())))

    def _open(self, font: Font) -> pygame.font.Font:
        path = self._papyrus if font.face is Face.PAPYRUS else ASSETS / "fonts" / f"{font.face}.ttf"
        return pygame.font.Font(path, max(2, font.pixels))

    def _width(self, text: str, font: Font) -> int:
        opened = self.open(font)
        if "[" not in text:
            return opened.size(text)[0]
        pieces, (side, margin) = split_at_tiles(text), tile_size(font)
        plain = sum(opened.size(piece)[0] for piece in pieces[::2])
        return plain + len(pieces[1::2]) * (side + 2 * margin)

    def _fit(self, text: str, font: Font, width: int) -> tuple[str, Font]:
        """The line as it fits the width: smaller if it must be, and only then cut short."""
        if font.face is Face.TITLE and self._papyrus and self.has_letters(text, Face.PAPYRUS):
            font = font._replace(face=Face.PAPYRUS)
        smallest = font.pixels * _SMALLEST_SHARE
        while self.width(text, font) > width and font.pixels - 1 >= smallest:
            font = font._replace(pixels=font.pixels - 1)
        while self.width(text, font) > width and len(text) > 1:
            # Whole words go first, since a part of one can read as another.
            text = (text.rpartition(" ")[0].rstrip(" ,") or text[:-2]) + "…"
        return text, font

    def _wrap(self, text: str, font: Font, width: int) -> tuple[str, ...]:
        lines: list[str] = []
        for paragraph in text.splitlines():
            line = ""
            for word in self._words(paragraph, font, width):
                if line and self.width(f"{line} {word}", font) > width:
                    lines.append(line)
                    line = ""
                line = f"{line} {word}" if line else word
            lines.append(line)
        return tuple(lines)

    def _words(self, paragraph: str, font: Font, width: int) -> Iterator[str]:
        """The words, with any that is longer than a line, such as a path, in pieces."""
        for word in _BREAK.split(paragraph):
            piece = ""
            for character in word if self.width(word, font) > width else (word,):
                if piece and self.width(piece + character, font) > width:
                    yield piece
                    piece = ""
                piece += character
            yield piece

    @cached_property
    def _papyrus(self) -> Path | None:
        """The file of Papyrus, found by name: asking the system for its fonts can take seconds."""
        for path in _installed_fonts("papyrus"):
            try:
                pygame.font.Font(path, 12).metrics("H")
            except (pygame.error, OSError):
                continue
            return path
        return None


def _installed_fonts(family: str) -> Iterator[Path]:
    folders = (
        os.path.expandvars("${WINDIR}/Fonts"),
        os.path.expandvars("${LOCALAPPDATA}/Microsoft/Windows/Fonts"),
        "/System/Library/Fonts",
        "/Library/Fonts",
        "~/Library/Fonts",
        "~/.fonts",
        "~/.local/share/fonts",
        "/usr/local/share/fonts",
        "/usr/share/fonts",
    )
    for folder in folders:
        for parent, _folders, files in os.walk(os.path.expanduser(folder)):  # noqa: PTH111
            yield from (Path(parent, name) for name in files if name.lower().startswith(family))
