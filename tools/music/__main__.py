"""Renders scores as Ogg files, and prints each one's length, peak and size."""

import argparse
import shutil
import subprocess
from pathlib import Path

import numpy as np

from game.assets import ASSETS
from tools.music import notation
from tools.sounds.signals import Signal

_SOUND_FONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
_QUALITY = 7
"""Below this, the codec's noise leaves a faint step where the loop's ends meet."""


def main() -> None:
    names = sorted(path.stem for path in notation.SCORES.glob("*.txt"))
    parser = argparse.ArgumentParser(prog="python -m tools.music", description=__doc__)
    parser.add_argument("pieces", nargs="*", help=f"default: {' '.join(names)}")
    parser.add_argument("--to", type=Path, default=ASSETS / "music", help="default: assets/music")
    parser.add_argument("--sound-font", type=Path, default=_SOUND_FONT, help="default: %(default)s")
    options = parser.parse_args()
    if unknown := sorted(set(options.pieces) - set(names)):
        parser.error(f"there is no score for {', '.join(unknown)}")
    if not (shutil.which("fluidsynth") and shutil.which("oggenc") and options.sound_font.is_file()):
        parser.error("this needs Debian's fluidsynth, vorbis-tools and fluid-soundfont-gm")

    from tools.music.mixing import RATE, mix  # It needs the `tools` extra, which --help does not.

    options.to.mkdir(parents=True, exist_ok=True)
    print(f"{'piece':10}{'seconds':>8}{'peak':>7}{'kB':>7}")
    for name in options.pieces or names:
        try:
            score = notation.read(name)
        except notation.ScoreError as error:
            parser.exit(1, f"{name}.txt: {error}\n")
        loop, file = mix(score, options.sound_font), options.to / f"{name}.ogg"
        if (peak := np.abs(loop).max()) >= 1:
            parser.exit(1, f"{name}.txt: it clips at this loudness\n")
        _encode(loop, RATE, file)
        print(f"{name:10}{score.seconds:8.1f}{peak:7.2f}{file.stat().st_size // 1000:7}")


def _encode(loop: Signal, rate: int, file: Path) -> None:
    # A fixed serial number makes the same sound the same file.
    options = f"--quiet --raw --raw-chan=1 --raw-rate={rate} --quality={_QUALITY} --serial=1"
    samples = np.round(loop * 32767).astype("<i2").tobytes()
    subprocess.run(["oggenc", *options.split(), "-o", str(file), "-"], input=samples, check=True)


if __name__ == "__main__":
    main()
