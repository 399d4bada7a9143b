"""Fuzz one parser with atheris (`pip install atheris`).

    python -m tools.fuzz puzzles -max_total_time=60

The test fixtures are the starting inputs. One that fails is written to tests/fixtures/fuzz/,
where the tests replay it from then on. Further arguments go to libFuzzer.
"""

import shutil
import sys
from pathlib import Path
from tempfile import mkdtemp

import atheris

FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures"
_SEEDS = {
    "puzzles": "puzzles/*/*",
    "payloads": "puzzles/kinds/*.json",
    "scores": "*/scores.txt",
    "codes": "*/challenge-codes.txt",
    "word_lists": "*/challenge-codes.txt",
    "saves": "version-*/saves/*.json",
    "stored": "version-*/**/*.json",
}


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in _SEEDS:
        sys.exit(f"{__doc__}\nThe parsers: {', '.join(_SEEDS)}")
    with atheris.instrument_imports(include=["game", "tools"]):
        from tools.fuzz_targets import TARGETS

    name, corpus = sys.argv[1], mkdtemp(prefix="zmej-fuzz-")
    for seed in FIXTURES.glob(_SEEDS[name]):
        shutil.copy(seed, corpus)
    (FIXTURES / "fuzz").mkdir(exist_ok=True)
    found = f"-artifact_prefix={FIXTURES / 'fuzz' / name}-"
    atheris.Setup([sys.argv[0], corpus, found, "-timeout=5", *sys.argv[2:]], TARGETS[name])
    atheris.Fuzz()


if __name__ == "__main__":
    main()
