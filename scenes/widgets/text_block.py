"""A few paragraphs, made smaller together where they would not fit."""

from collections.abc import Sequence

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.fonts import Face, Style

TextBlock = Sequence[tuple[str, Style]]

_SHRINKING = (1.0, 0.95, 0.9, 0.84, 0.76, 0.7)
_GAP_BEFORE_HEADING = 12


def text_block_height(canvas: Canvas, block: TextBlock, width: int) -> int:
    headings = sum(style.face is Face.BOLD for _text, style in block[1:])
    lines = sum(canvas.paragraph_height(text, width, style) for text, style in block)
    return lines + headings * canvas.view.px(_GAP_BEFORE_HEADING)


def fitted(canvas: Canvas, block: TextBlock, area: Rect) -> TextBlock:
    for share in _SHRINKING:
        smaller = [(text, style._replace(size=style.size * share)) for text, style in block]
        if text_block_height(canvas, smaller, area.width) <= area.height:
            break
    return smaller


def draw_text_block(canvas: Canvas, area: Rect, block: TextBlock, ink: str | None = None) -> int:
    """Draw paragraphs, of which the bold ones are headings. Returns the y that they end at."""
    row = area.copy()
    for index, (text, style) in enumerate(fitted(canvas, block, area)):
        is_heading = style.face is Face.BOLD
        if is_heading and index:
            row.top += canvas.view.px(_GAP_BEFORE_HEADING)
        colour = ink or (canvas.theme.heading if is_heading else canvas.theme.text)
        row.top = canvas.paragraph(text, row, style, colour)
    return row.top
