"""Vector art, drawn at the exact size that it is shown at: whole, or in posed parts."""

import io
import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game.engine.actions import Point

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element


def load(path: Path, size: Point) -> Surface:
    """The picture in a file, stretched to exactly this size."""
    if path.suffix != ".svg":
        return pygame.transform.smoothscale(pygame.image.load(path).convert_alpha(), size)
    # SDL keeps the drawing's shape, so it may come out a pixel short, and tiles would gape.
    picture = pygame.image.load_sized_svg(path, size).convert_alpha()
    return picture if picture.size == size else pygame.transform.scale(picture, size)


def draw(markup: str, size: Point) -> Surface:
    """SVG elements, given in pixels, on a clear surface."""
    text = f'<svg width="{size[0]}" height="{size[1]}">{markup}</svg>'
    return pygame.image.load(io.BytesIO(text.encode()), "svg").convert_alpha()


class SvgFile:
    """An SVG file whose elements can be picked out and moved by their ids."""

    def __init__(self, path: Path, colours: Mapping[str, str] | None = None) -> None:
        """`colours` has a replacement for some of the file's own, each as `#rrggbb`."""
        self._path = path
        self.sources = [path, *(colours or {}).items()]
        """All that its pictures depend on, by which the disk cache tells them apart."""
        self._text = path.read_text(encoding="utf-8")
        if colours:
            self._text = re.sub(r"#\w{6}\b", lambda old: colours.get(old[0], old[0]), self._text)
        view_box = re.findall(r"""viewBox=["']([^"']+)""", self._text)[0]
        self.view_box = pygame.FRect([float(number) for number in view_box.split()])

    def recoloured(self, colours: Mapping[str, str]) -> "SvgFile":
        return SvgFile(self._path, colours)

    @cached_property
    def _root(self) -> "Element":
        from xml.etree import ElementTree  # Slow to import, and not needed while the cache is warm.

        return ElementTree.fromstring(self._text)

    def markup(
        self, parts: Iterable[str], moved: Mapping[str, str], swapped: Mapping[str, bool]
    ) -> str:
        """These parts, with transforms added to some elements, and some shown or hidden."""
        by_id = {element.get("id"): element for element in self._root.iter()}
        chosen = (*self._root.findall("{*}defs"), *(by_id[part] for part in parts))
        return "".join(_write(element, moved, swapped) for element in chosen)


def _write(element: "Element", moved: Mapping[str, str], swapped: Mapping[str, bool]) -> str:
    name = element.get("id", "")
    if not swapped.get(name, element.get("display") != "none"):
        return ""
    tag = element.tag.rpartition("}")[2]
    attributes = "".join(f' {key}="{value}"' for key, value in element.items() if key != "display")
    children = "".join(_write(child, moved, swapped) for child in element)
    markup = f"<{tag}{attributes}>{children}</{tag}>"
    return f'<g transform="{moved[name]}">{markup}</g>' if name in moved else markup
