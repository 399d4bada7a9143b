"""Hundreds of tests start the game, and each would trace the same art again."""

from functools import lru_cache

from game.engine import svg

_REMEMBERED = {name: lru_cache(maxsize=600)(getattr(svg, name)) for name in ("load", "draw")}


def share_between_tests(monkeypatch):
    """Each caller gets a copy, since the game paints on some pictures."""
    for name, trace in _REMEMBERED.items():
        monkeypatch.setattr(svg, name, lambda *arguments, trace=trace: trace(*arguments).copy())
