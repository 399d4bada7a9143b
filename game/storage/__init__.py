"""The player's files, and the assets that come with the game."""
