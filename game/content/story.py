"""The Trail's story, as `story.toml` has it."""

from functools import cache
from pathlib import Path

import msgspec

from game.assets import ASSETS
from game.logic.trail.story import Story

STORY_FILE = ASSETS / "trail" / "story.toml"


@cache
def story(file: Path = STORY_FILE) -> Story:
    """Raises msgspec.DecodeError, which says where the file is wrong."""
    return msgspec.toml.decode(file.read_bytes(), type=Story)
