"""Scripts that build the assets and measure the game. Run them as `python -m tools.NAME`."""
