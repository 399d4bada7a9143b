"""What an answer means, in a line. Only English has meanings, which come from WordNet."""

from functools import cache

from game.storage.assets import ASSETS


def meaning(language: str, word: str) -> str | None:
    """A phrase such as "a large long-necked wading bird", with no full stop."""
    return _read(language).get(word.lower())


@cache
def _read(language: str) -> dict[str, str]:
    path = ASSETS / "words" / language / "meanings.txt"
    if not path.exists():
        return {}
    return dict(line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
