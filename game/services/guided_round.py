"""The guided round: a few guesses that the dragon asks for and explains, and then the player's."""

from dataclasses import replace
from enum import Enum, auto

from game.content import guided_rounds
from game.logic.words.guided import Focus, Remark, found_letters, one_letter_further, overlooked
from game.logic.words.round import RefusedGuess, Round
from game.services.words_session import GuessEntry


class Stage(Enum):
    """Where a learner is in the guided round."""

    ASKING = auto()
    """The dragon waits for a guess of the script."""
    EXPLAINING = auto()
    FINISHING = auto()
    OVER = auto()


class OffScript(RefusedGuess):
    """Raised for letters that are not those of the guess that was asked for."""


class GuidedSession(GuessEntry):
    """One visit to the guided round. Nothing of it is stored."""

    def __init__(self, language: str) -> None:
        self.script = guided_rounds.scripts()[language]
        super().__init__(Round("guided", language, (self.script.answer,)))
        self.hints = 0
        """How many were taken since the last guess."""
        self._remarks: tuple[Remark, ...] = ()
        self._page = 0

    @property
    def stage(self) -> Stage:
        if self.round.over:
            return Stage.OVER
        if self._page < len(self._remarks):
            return Stage.EXPLAINING
        return Stage.ASKING if self.asked else Stage.FINISHING

    @property
    def asked(self) -> str:
        """The script's next guess. Empty once they have all been played."""
        left = self.script.steps[len(self.round.guesses) :]
        return left[0].guess if left else ""

    @property
    def on_script(self) -> bool:
        """Whether the letters typed so far begin the guess that was asked for."""
        return self.asked.startswith(self.round.draft)

    @property
    def remark(self) -> Remark:
        return self._remarks[self._page]

    @property
    def may_turn_back(self) -> bool:
        return self.stage is not Stage.OVER and self._page > 0 and not self.round.draft

    @property
    def has_guessed_alone(self) -> bool:
        return len(self.round.guesses) > len(self.script.steps)

    @property
    def focus(self) -> Focus:
        """What the dragon is speaking of."""
        clues = self.round.clues()
        match self.stage:
            case Stage.EXPLAINING:
                return self.remark.focus(clues)
            case Stage.FINISHING if self.hints:
                return found_letters(clues)
            case Stage.FINISHING if self.has_guessed_alone and (slip := overlooked(clues)):
                return slip[1]
        return Focus()

    def submit(self) -> None:
        """Play the row. A guess that was asked for need not be typed to its end, or at all.

        Raises RefusedGuess. OffScript also clears the row, so that the next try succeeds.
        """
        played = self.round
        remarks: tuple[Remark, ...] = ()
        if self.asked and played.draft != played.answer:
            if not self.on_script:
                self.clear_row()
                raise OffScript
            played = replace(played, draft=self.asked)
            remarks = self.script.steps[len(played.guesses)].remarks
        self._set_round(played.submit(self._lists))
        self._remarks, self._page, self.hints = remarks, 0, 0

    def move_on(self) -> None:
        """Take what follows the remark in hand."""
        self._page = min(self._page + 1, len(self._remarks))

    def turn_back(self) -> None:
        """Hear the last remark again, if nothing has been typed since."""
        if self.may_turn_back:
            self._page -= 1

    def hint(self) -> None:
        """The first hint sums up the clues. Each further one types a letter of the answer."""
        if self.hints:
            draft = one_letter_further(self.round.draft, self.round.answer)
            self._set_round(replace(self.round, draft=draft))
        self.hints += 1
