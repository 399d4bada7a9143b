"""The modes and word lengths of Words, and what each changes."""

from enum import Enum

STANDARD_LENGTH = 5
"""The length of the daily word and of the Trail's riddles."""

_GUESSES_FOR_ONE_BOARD = {4: 8, 5: 6, 6: 6, 7: 6, 8: 6}
"""Four letters have large families, such as BEAR, FEAR, GEAR, on which hard mode needs eight."""
LENGTHS = tuple(_GUESSES_FOR_ONE_BOARD)


def guess_limit(length: int) -> int:
    """How many guesses a round of one board allows."""
    return _GUESSES_FOR_ONE_BOARD[length]


class WordsMode(Enum):
    """A way to play Words, which sets the count of boards and of guesses."""

    DAILY = "daily"
    FREE = "free"
    HYDRA2 = "hydra2"
    HYDRA4 = "hydra4"
    TRICKSTER = "trickster"
    CHALLENGE = "challenge"

    @property
    def boards(self) -> int:
        return {WordsMode.HYDRA2: 2, WordsMode.HYDRA4: 4}.get(self, 1)

    def guesses(self, length: int) -> int | None:
        """How many guesses a round allows, or None where there is no limit."""
        if self is WordsMode.TRICKSTER:
            return None
        return guess_limit(length) + self.boards - 1

    @property
    def may_be_hard(self) -> bool:
        return self.boards == 1

    @property
    def again(self) -> "WordsMode":
        """The mode of one more round. A daily or a challenge cannot be repeated, so it is free."""
        return WordsMode.FREE if self in (WordsMode.DAILY, WordsMode.CHALLENGE) else self
