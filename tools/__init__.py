"""Scripts that build the assets and measure the game. Run them as `python -m tools.NAME`."""

import os

from game.engine import tuning

tuning.set_environment()
# A tool keeps no cache unless it is given a folder, and so never touches the player's.
os.environ.setdefault("ZMEJ_CACHE_DIR", os.devnull)
