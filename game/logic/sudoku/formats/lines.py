"""A place in a text, from which a reader can take the next line or look further ahead."""

import re
from collections.abc import Iterator

# The line ends of `str.splitlines`, which would hold all the lines of a large file at once.
_ENDS = r"\n\r\v\f\x1c-\x1e\x85\u2028\u2029"
_LINE = re.compile(rf"([^{_ENDS}]*)(?:\r\n|[{_ENDS}])?")


class Lines:
    """The lines of a text, with the number and the start of the one that was taken last."""

    def __init__(self, text: str, first_number: int = 1) -> None:
        self.text = text
        self.number = first_number - 1
        self.start = 0
        self._next = 0
        self._resumed_at = -1

    @property
    def resumed(self) -> bool:
        """Whether the last line taken is only the rest of one."""
        return self.start == self._resumed_at

    def __iter__(self) -> Iterator[str]:
        return self

    def __next__(self) -> str:
        line = _LINE.match(self.text, self._next)
        if not line or self._next >= len(self.text):
            raise StopIteration
        self.start, self._next = line.span()
        self.number += 1
        return line[1]

    def ahead(self) -> Iterator[str]:
        """The lines to come, which are not taken."""
        return (line[1] for line in _LINE.finditer(self.text, self._next) if line[0])

    def skip(self, count: int) -> None:
        for _ in range(count):
            next(self)

    def resume_at(self, position: int) -> None:
        """Make the next line the rest of the one that has this position."""
        self.number += self.text.count("\n", self.start, position) - 1
        self._next = self._resumed_at = position
