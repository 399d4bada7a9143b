"""What is written short, as a voice should say it."""

import re

from game.language import _


def with_cells_in_full(text: str) -> str:
    """The text with each r4c7 as row 4 column 7. A name in full that follows it is dropped."""

    def pattern(template: str, row: str, column: str) -> str:
        return re.escape(template).replace(r"\{row\}", row).replace(r"\{column\}", column)

    short = pattern(_("r{row}c{column}"), r"(?P<row>\d+)", r"(?P<column>\d+)")
    again = pattern(_("row {row}, column {column}"), "(?P=row)", "(?P=column)")
    # With no comma inside a name, a list of cells pauses only between them.
    spoken = _("row {row} column {column}")
    return re.sub(rf"\b{short}\b(?: \({again}\))?", lambda cell: spoken.format_map(cell), text)
