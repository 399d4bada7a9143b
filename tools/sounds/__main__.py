"""Writes every sound as a WAV file and prints its length and level."""

import argparse
from pathlib import Path

from game.assets import ASSETS
from tools.sounds import wav
from tools.sounds.catalogue import synthesize
from tools.sounds.mastering import loudness, peak


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description=__doc__)
    parser.add_argument(
        "folder", nargs="?", type=Path, default=ASSETS / "sounds", help="default: assets/sounds"
    )
    folder: Path = parser.parse_args().folder

    folder.mkdir(parents=True, exist_ok=True)
    print(f"{'sound':16}{'seconds':>8}{'peak':>7}{'dB(A)':>7}")
    for name, clip in synthesize().items():
        wav.write(folder / f"{name}.wav", clip)
        print(f"{name:16}{clip.seconds:8.2f}{peak(clip):7.2f}{loudness(clip):7.1f}")


if __name__ == "__main__":
    main()
