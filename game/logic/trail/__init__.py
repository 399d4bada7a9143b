"""The Dragon's Trail: its stops, its lessons and riddles, and a player's progress."""
