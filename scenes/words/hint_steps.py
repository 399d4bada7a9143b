"""Asking for help during a round of Words, and showing the letters that it gave."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.fonts import SMALL
from game.engine.narration import Role
from game.engine.view import cut_left
from game.language import _
from game.logic.words import hints
from game.logic.words.coach.report import Suggestion
from game.logic.words.marks import Mark
from game.logic.words.round import HintKind, Round
from game.services.words_session import WordsSession, suggest_guess
from game.wording.spoken_words import given_letters_sentences
from scenes.sounds import Sound
from scenes.widgets.dialog import confirm
from scenes.widgets.words.letter_box import BoxGrid, box_face

_GHOST_OPACITY = 0.45


def hint_label(kind: HintKind) -> str:
    return {
        HintKind.COUNT: _("Hint: words left"),
        HintKind.LETTER: _("Hint: a letter"),
        HintKind.MEANING: _("Hint: the meaning"),
        HintKind.GUESS: _("Hint: a guess"),
    }[kind]


class HintSteps:
    """Takes a round's hints, after a warning, and has the coach look for a suggested guess."""

    def __init__(
        self, context: SceneContext, session: WordsSession, on_hint: Callable[[], None]
    ) -> None:
        self._context = context
        self._session = session
        self._on_hint = on_hint
        self._suggestions: dict[tuple[str, ...], Suggestion | None] = {}
        """By the guesses that they follow. None while the coach thinks."""
        self._search_if_wanted()

    def ask(self, kind: HintKind) -> None:
        if self._session.round.assisted:
            self._take(kind)
            return
        text, take = _("The round will be marked as assisted."), partial(self._take, kind)
        if kind is HintKind.GUESS:
            confirm(self._context, _("Ask the coach?"), text, _("Ask the coach"), take)
        else:
            confirm(self._context, _("Take a hint?"), text, hint_label(kind), take)

    def suggestion(self, shown: Round) -> Suggestion | None:
        return self._suggestions.get(shown.guesses)

    def _take(self, kind: HintKind) -> None:
        self._session.take_hint(kind)
        self._context.play_sound(Sound.HINT)
        self._search_if_wanted()
        self._on_hint()

    def _search_if_wanted(self) -> None:
        played = self._session.round
        if hints.wants_guess(played) and played.guesses not in self._suggestions:
            self._suggestions[played.guesses] = None
            self._context.worker.submit(
                partial(suggest_guess, played),
                lambda found: self._suggestions.update({played.guesses: found}),
            )


class GivenLetters(NamedTuple):
    """A row of tiles for the bubble, with each letter that was given in its place."""

    letters: tuple[str, ...]
    """Empty where none was given."""
    caption: str

    @classmethod
    def of(cls, shown: Round) -> "GivenLetters | None":
        if not (given := hints.given_letters(shown)):
            return None
        caption = _("Word {number}").format(number=hints.helped_board(shown) + 1)
        letters = tuple(given.get(place, "") for place in range(shown.length))
        return cls(letters, caption if shown.mode.boards > 1 else "")

    @property
    def height(self) -> int:
        return 38

    def draw(self, canvas: Canvas, area: Rect) -> None:
        gap = canvas.view.px(3)
        if self.caption:
            label, area = cut_left(area, canvas.text_width(self.caption, SMALL), 3 * gap)
            with canvas.spoken_as(None):
                canvas.text(self.caption, label, SMALL, canvas.theme.on_bubble)
        if canvas.speaks:
            given = {place: letter for place, letter in enumerate(self.letters) if letter}
            canvas.say(Role.NEWS, self.caption, given_letters_sentences(given))
        side = max(1, min(area.height, (area.width + gap) // len(self.letters) - gap))
        for place, letter in enumerate(self.letters):
            face = box_face(canvas, side, letter, Mark.POSITIONED if letter else None)
            canvas.put(face, (area.left + place * (side + gap), area.centery - side // 2))


def draw_ghost_letters(canvas: Canvas, played: Round, grids: Sequence[BoxGrid]) -> None:
    """Show the given letters faintly in the row being typed, where it is still empty."""
    grid = grids[hints.helped_board(played)]
    for place, letter in hints.given_letters(played).items():
        if place >= len(played.draft):
            face = box_face(canvas, grid.size, letter, Mark.POSITIONED)
            canvas.put(face, grid.box(len(played.guesses), place).topleft, _GHOST_OPACITY)
