"""Print the figures as a Markdown table. The exit status is 1 if a target is missed."""

import sys
from argparse import ArgumentParser

from tools.benchmark import (
    coach,
    frames,
    growth,
    kinds,
    openings,
    report,
    resources,
    start_up,
    sudoku,
    thinking,
)

PARTS = {
    "start": start_up.measure,
    "openings": openings.measure,
    "frames": frames.measure,
    "thinking": thinking.measure,
    "rest": resources.measure_rest,
    "memory": resources.measure_memory,
    "growth": growth.measure,
    "sudoku": sudoku.measure_speed,
    "kinds": kinds.measure_speed,
    "report": report.measure,
    "coach": coach.measure,
    "logic": sudoku.measure_logic,
    "kinds-logic": kinds.measure_logic,
}


def main() -> int:
    parser = ArgumentParser("python -m tools.benchmark", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    missed = False
    chosen = parser.parse_args().only
    print("| what | measured | target | |\n|---|---|---|---|")
    for part in chosen:
        for figure in PARTS[part]():
            print(figure, flush=True)
            missed |= figure.met is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
