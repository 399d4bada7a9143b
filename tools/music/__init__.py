"""Turns the scores in `scores/` into the game's music. docs/music.md describes them."""
