"""The Dragon's Trail: its map, its lessons and riddles, and the codex."""
