"""The dragon's part in a round of Words: what its bubble holds, and how it takes each guess."""

from functools import partial

from game.engine.context import SceneContext
from game.engine.tween import LONG_AGO
from game.logic.words import hints
from game.logic.words.mode import WordsMode
from game.logic.words.remarks import CORNERED_AT
from game.logic.words.round import RefusedGuess, Round
from game.services.words_session import WordsSession
from scenes.sounds import Sound
from scenes.widgets.backdrop.dragon import Dragon, Mood
from scenes.widgets.bubble import DragonLine, thinking_line
from scenes.widgets.words.board import reveal_seconds
from scenes.widgets.words.guess_input import refusal_line
from scenes.words import dragon_lines
from scenes.words.hint_steps import GivenLetters, HintSteps
from scenes.words.remark_lines import MOODS
from scenes.words.word_pile import SHRINK_SECONDS, WordPile


class Commentary:
    """Words the bubble afresh for each frame, and sets the dragon's mood after each guess.

    `shown` is always the round without the guesses that are still turning over, so that nothing
    is said of a row before it can be seen.
    """

    def __init__(
        self, context: SceneContext, dragon: Dragon, session: WordsSession, steps: HintSteps
    ) -> None:
        self.refusal: RefusedGuess | None = None
        self._context = context
        self._dragon = dragon
        self._session = session
        self._steps = steps
        self._remark = session.remark()
        self._turned_at: dict[int, float] = {}
        """When the tiles came to rest, by the number of guesses."""

    def on_guess(self) -> None:
        played, context = self._session.round, self._context
        self._remark = self._session.remark()
        turning = context.clock.delay(reveal_seconds(played.length))
        self._turned_at[len(played.guesses)] = context.clock.now + turning
        context.schedule(turning, partial(self._react, played))

    def on_give_up(self) -> None:
        self._remark = self._session.remark()

    def on_hint(self) -> None:
        """A hint takes the place of the remark."""
        self._remark = None
        self._dragon.react(Mood.HINTING)

    def line(self, shown: Round) -> DragonLine | None:
        played = self._session.round
        settled = shown.guesses == played.guesses
        if settled and played.over and self._remark:
            return dragon_lines.on_end(self._session, self._remark)
        line = refusal_line(self.refusal, played) if self.refusal else self.standing_line(shown)
        picture = self._pile(shown) or GivenLetters.of(shown)
        return line._replace(picture=picture) if line.headline or picture else None

    def standing_line(self, shown: Round) -> DragonLine:
        """What the bubble holds while no refusal takes its place."""
        settled = shown.guesses == self._session.round.guesses
        return self._with_hints(self._own_line(shown) if settled else DragonLine(""), shown)

    def _own_line(self, shown: Round) -> DragonLine:
        if hints.wants_guess(shown):
            suggestion = self._steps.suggestion(shown)
            return dragon_lines.on_suggestion(suggestion) if suggestion else thinking_line()
        if self._remark:
            return dragon_lines.on_remark(self._remark)
        return DragonLine("") if shown.guesses or shown.hints else dragon_lines.greeting(shown)

    def _with_hints(self, line: DragonLine, shown: Round) -> DragonLine:
        """The line with what the hints have told. The coach's suggestion has its own count."""
        count = dragon_lines.count_sentence(self._session, shown)
        meaning = dragon_lines.meaning_sentence(self._session, shown)
        detail = line.detail if hints.wants_guess(shown) else count or line.detail
        headline, *rest = [*filter(None, (line.headline, detail, meaning))] or [""]
        return DragonLine(headline, "\n".join(rest))

    def _pile(self, shown: Round) -> WordPile | None:
        if shown.mode is not WordsMode.TRICKSTER:
            return None
        rows = len(shown.guesses)
        stages = (shown.up_to(0), shown.up_to(max(0, rows - 1)), shown)
        at_first, before, left = (self._session.counts_left(stage)[0] for stage in stages)
        since = self._turned_at.get(rows, LONG_AGO)
        return WordPile(at_first, before, left, self._context.clock.progress(since, SHRINK_SECONDS))

    def _react(self, played: Round) -> None:
        if played.over:
            self._dragon.react(Mood.ROARING if played.won else Mood.SORRY)
            for sound in (Sound.WIN, Sound.ROAR) if played.won else (Sound.LOSS,):
                self._context.play_sound(sound)
        elif played.guesses != self._session.round.guesses or self._dragon.mood is Mood.ASLEEP:
            return
        elif self._remark and self._remark.event in MOODS:
            self._dragon.react(MOODS[self._remark.event])
        elif (pile := self._pile(played)) and pile.left <= CORNERED_AT:
            self._dragon.react(Mood.NERVOUS)
