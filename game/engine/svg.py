"""Vector art, drawn at the exact size that it is shown at: whole, or in posed parts."""

import io
from collections.abc import Iterable, Mapping
from pathlib import Path
from xml.etree import ElementTree

import pygame
from pygame import Surface

from game.engine.actions import Point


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

    def __init__(self, path: Path) -> None:
        self.sources = [path]
        self._root = ElementTree.parse(path).getroot()
        self._by_id = {element.get("id"): element for element in self._root.iter()}
        self.view_box = pygame.FRect([float(n) for n in self._root.attrib["viewBox"].split()])

    def markup(
        self, parts: Iterable[str], moved: Mapping[str, str], swapped: Mapping[str, bool]
    ) -> str:
        """These parts, with transforms added to some elements, and some shown or hidden."""
        chosen = (*self._root.findall("{*}defs"), *(self._by_id[part] for part in parts))
        return "".join(_write(element, moved, swapped) for element in chosen)


def _write(
    element: ElementTree.Element, moved: Mapping[str, str], swapped: Mapping[str, bool]
) -> str:
    name = element.get("id", "")
    if not swapped.get(name, element.get("display") != "none"):
        return ""
    tag = element.tag.rpartition("}")[2]
    attributes = "".join(f' {key}="{value}"' for key, value in element.items() if key != "display")
    children = "".join(_write(child, moved, swapped) for child in element)
    markup = f"<{tag}{attributes}>{children}</{tag}>"
    return f'<g transform="{moved[name]}">{markup}</g>' if name in moved else markup
