"""One line of the benchmark's table."""

from collections.abc import Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    """What was measured, the result, and whether it met its target."""

    what: str
    measured: str
    target: str = ""
    met: bool | None = None
    """None for a figure that has no target."""

    def __str__(self) -> str:
        verdict = {True: "met", False: "MISSED", None: ""}[self.met]
        return f"| {self.what} | {self.measured} | {self.target} | {verdict} |"


def beside_peer(what: str, ours: float, peer: float, most: float | None) -> Figure:
    """Two times in seconds, and the greatest ratio of them that meets the target."""
    measured = f"{ours * 1000:.1f} ms against {peer * 1000:.1f} ms: {ours / peer:.2f} times"
    if most is None:
        return Figure(what, measured)
    return Figure(what, measured, f"at most {most} times", ours <= most * peer)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
