"""The rounds of Words that have ended, and the answers that were dealt lately."""

from game.logic.words.answers import RECENT_ANSWERS
from game.logic.words.round import Round
from game.storage.document import field
from game.storage.folder import DataFolder
from game.storage.records import RecordFile
from game.storage.round_format import parse_round, round_document
from game.storage.writer import BackgroundWriter


class WordsHistory:
    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self._ended = RecordFile(
            folder,
            writer,
            "words-history.json",
            parse_round,
            round_document,
            lambda first, _again: first,
        )
        # A file of their own, so that dealing a round need not read years of history.
        self._recent = RecordFile(
            folder,
            writer,
            "words-recent.json",
            _parse_recent,
            lambda words: {"answers": words},
            lambda old, new: (old + new)[-RECENT_ANSWERS:],
        )

    def ended(self) -> dict[str, Round]:
        return self._ended.read()

    def record(self, played: Round) -> None:
        """A round counts once, as it first ended."""
        self._ended.put(played.id, played)

    def recent(self, language: str) -> set[str]:
        return set(self._recent.read().get(language, ()))

    def remember(self, played: Round) -> None:
        self._recent.put(played.language, list(played.answers))


def _parse_recent(document: object) -> list[str]:
    answers = field(document, "answers", list)
    if not all(isinstance(word, str) for word in answers):
        raise ValueError("not words")
    return answers
