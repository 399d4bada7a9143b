"""The game's speech: what the screen has to say and what scenes announce, given to the voice."""

from collections.abc import Callable, Sequence

from game.engine.narration import Narrator, Phrase, sentences
from game.engine.scene import Scene
from game.engine.voice import Utterance, Voice
from game.language import current_language


class Speech:
    """Gathers what is to be said in a frame, and says it as one utterance at the frame's end.

    What the player caused cuts short whatever was being said. What comes by itself, such as the
    marks of a guess or the result of a job, waits its turn.
    """

    def __init__(self) -> None:
        self.voice = Voice()
        self.pronounce: Callable[[str], str] = str
        """Rewrites what the game writes short, as a voice should say it."""
        self._narrator = Narrator()
        self._pending: list[str] = []
        self._interrupts = False
        self._last = ""

    def note_action(self) -> None:
        """The player has done something in this frame."""
        self._interrupts = True

    def announce(self, text: str) -> None:
        self._pending.append(text)

    def repeat(self) -> None:
        self.announce(self._last)

    def read_screen(self) -> None:
        self.announce(self._narrator.whole())

    def describe(self, scene: Scene, phrases: Sequence[Phrase], *, after_event: bool) -> None:
        """Take the phrases of a frame that has been drawn."""
        self.announce(self._narrator.news(scene, phrases, after_event=after_event))

    def end_frame(self) -> None:
        if text := sentences(self._pending):
            text = self.pronounce(text)
            self.voice.say(Utterance(text, current_language(), self._interrupts))
            # What came by itself belongs to the same move, and is repeated with it.
            self._last = text if self._interrupts else sentences((self._last, text))
        self._pending, self._interrupts = [], False

    def stop(self, last_words: str = "") -> None:
        """Let go of the voice. When speech is next on, the screen is introduced afresh."""
        if last_words:
            self.voice.say(Utterance(last_words, current_language(), interrupts=True))
        self.voice.close()
        self._narrator, self._pending = Narrator(), []
