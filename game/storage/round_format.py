"""A round of Words as a JSON document, and back. docs/files.md describes the format."""

from datetime import date, datetime

from game.logic.words.mode import WordsMode
from game.logic.words.round import Round, is_possible
from game.storage.document import Document, field

_FLAGS = ("hard", "assisted", "given_up")


def round_document(played: Round) -> Document:
    optional = {
        "other_answers": list(played.answers[1:]),
        "day": played.day and played.day.isoformat(),
        "opened_at": played.opened_at and played.opened_at.isoformat(timespec="seconds"),
        **{flag: getattr(played, flag) for flag in _FLAGS},
    }
    return {
        "id": played.id,
        "language": played.language,
        "mode": played.mode.value,
        "answer": played.answer,
        "guesses": list(played.guesses),
        "draft": played.draft,
        **{key: value for key, value in optional.items() if value},
    }


def parse_round(document: object) -> Round:
    """Raises ValueError unless this is a round that could have been played."""
    day, opened_at = (field(document, key, str, missing="") for key in ("day", "opened_at"))
    hard, assisted, given_up = (field(document, flag, bool, missing=False) for flag in _FLAGS)
    played = Round(
        id=field(document, "id", str),
        language=field(document, "language", str),
        answers=(
            field(document, "answer", str),
            *field(document, "other_answers", list, missing=[]),
        ),
        mode=WordsMode(field(document, "mode", str, missing=WordsMode.FREE.value)),
        guesses=tuple(field(document, "guesses", list)),
        draft=field(document, "draft", str),
        hard=hard,
        assisted=assisted,
        given_up=given_up,
        day=date.fromisoformat(day) if day else None,
        opened_at=datetime.fromisoformat(opened_at) if opened_at else None,
    )
    words = (*played.answers, *played.guesses)
    if not (all(isinstance(word, str) for word in words) and is_possible(played)):
        raise ValueError("not a round")
    return played
