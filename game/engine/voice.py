"""The player's screen reader or the system's voice, on a thread of its own.

This is the only module that knows prism, the library behind it. Importing that takes a tenth of a
second and finding a service takes seconds, so neither is done until something is to be said. Its
backends are not thread-safe, so one thread does all of the work.
"""

import locale
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from prism import Backend, Context

_SPEECH_DISPATCHER = "Speech Dispatcher"
_USUAL_ACCENTS = {"en": ("en-gb", "en-us")}
_MOST_DROPPED, _STOPPING_SECONDS = 4, 0.03


class Utterance(NamedTuple):
    """Something to say."""

    text: str
    language: str
    interrupts: bool
    """Whether it cuts short what is being said. Otherwise it waits its turn."""


class Voice:
    """Says what it is given, without ever making its caller wait."""

    def __init__(self) -> None:
        self._queue: SimpleQueue[Utterance | None] = SimpleQueue()
        self._thread: Thread | None = None
        self._failed = False

    def say(self, utterance: Utterance) -> None:
        if self._thread is None:
            self._thread = Thread(target=self._run, args=(self._queue,), daemon=True)
            self._thread.start()
        self._queue.put(utterance)

    def take_failure(self) -> bool:
        """True, once, if there is no service or it has died. The next `say` looks for one anew."""
        failed, self._failed = self._failed, False
        if failed:
            self.close()
        return failed

    def close(self, wait: float = 0) -> None:
        """Let go of the service once the rest has been handed to it."""
        if self._thread:
            self._queue.put(None)
            self._thread.join(wait)
            self._thread, self._queue = None, SimpleQueue()

    def _run(self, queue: SimpleQueue[Utterance | None]) -> None:
        try:
            import prism
        except (ImportError, OSError):
            self._failed = True
            return
        try:
            service = _Service(prism.Context())
            while utterances := _take_current(queue):
                for utterance in utterances:
                    if utterance is None:
                        return
                    service.say(utterance)
        except (prism.PrismError, RuntimeError, ValueError):
            self._failed = True


def _take_current(queue: SimpleQueue[Utterance | None]) -> list[Utterance | None]:
    """Wait for something to say, and take all that is queued but for what would be cut short."""
    taken = [queue.get()]
    while not queue.empty():
        later = queue.get()
        taken = [later] if later and later.interrupts else [*taken, later]
    return taken


class _Service:
    """The best of prism's backends, with the voice that suits each language."""

    def __init__(self, context: "Context") -> None:
        self._context = context
        self._backend = context.create_best()
        self._own_language = self._language = _own_language(self._backend)
        self._waiting = 0
        """How many utterances may still be waiting their turn in the service."""

    def say(self, utterance: Utterance) -> None:
        if utterance.interrupts:
            self._drop_waiting()
        else:
            self._waiting += 1
        if utterance.language != self._language:
            self._choose_voice(utterance.language)
            self._language = utterance.language
        backend = self._backend
        # `output` writes to a Braille display as well.
        say = backend.output if backend.features.supports_output else backend.speak
        say(utterance.text.replace("\0", ""), utterance.interrupts)

    def _drop_waiting(self) -> None:
        """Speech Dispatcher's interruption ends one utterance, and the next in line then begins."""
        if self._backend.name == _SPEECH_DISPATCHER:
            for _each in range(min(self._waiting, _MOST_DROPPED)):
                self._backend.stop()
                time.sleep(_STOPPING_SECONDS)
        self._waiting = 0

    def _choose_voice(self, language: str) -> None:
        """A screen reader chooses for itself, and the player's own voice is kept if it can be."""
        import prism

        can = self._backend.features
        if not (can.supports_set_voice and can.supports_get_voice_language):
            return
        if language == self._own_language:
            self._backend = self._context.create_best()  # Only a new one has that voice.
            return
        # A service with odd voices is still better than none.
        with suppress(prism.PrismError):
            backend = self._backend
            tags = [backend.get_voice_language(index) for index in range(backend.voices_count)]
            if (voice := best_voice(tags, language)) is not None:
                backend.voice = voice


def best_voice(tags: Sequence[str], language: str) -> int | None:
    """Which of the voices with these language tags to use. Any accent is better than none."""
    tidied = [tag.replace("_", "-").lower() for tag in tags]
    usual = (
        tidied.index(tag) for tag in (language, *_USUAL_ACCENTS.get(language, ())) if tag in tidied
    )
    others = (index for index, tag in enumerate(tidied) if _language_of(tag) == language)
    return next(chain(usual, others), None)


def _own_language(backend: "Backend") -> str:
    """The language of the voice that the player has set up, or nothing if it cannot be told."""
    import prism

    if backend.name == _SPEECH_DISPATCHER:
        # prism names its first voice, whichever is in use. Its default speaks English, unless
        # someone whose system is in another language has changed it.
        system = _language_of(locale.setlocale(locale.LC_CTYPE).partition(".")[0])
        return "en" if system in ("en", "c") else ""
    try:
        return _language_of(backend.get_voice_language(backend.voice))
    except prism.PrismError:
        return ""


def _language_of(tag: str) -> str:
    """As two letters: en-GB is en."""
    return tag.replace("_", "-").partition("-")[0].lower()
