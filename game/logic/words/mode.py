"""The modes of Words, and what each changes."""

from enum import Enum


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

    @property
    def guesses(self) -> int | None:
        """How many guesses a round allows, or None where there is no limit."""
        return None if self is WordsMode.TRICKSTER else 5 + self.boards

    @property
    def may_be_hard(self) -> bool:
        return self.boards == 1

    @property
    def again(self) -> "WordsMode":
        """The mode of one more round. A daily or a challenge cannot be repeated, so it is free."""
        return WordsMode.FREE if self in (WordsMode.DAILY, WordsMode.CHALLENGE) else self
