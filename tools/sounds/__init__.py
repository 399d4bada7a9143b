"""Synthesizes the game's sounds. `python -m tools.sounds` rewrites assets/sounds."""
