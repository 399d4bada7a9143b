"""The puzzles, word lists, lessons and riddles that come with the game."""
