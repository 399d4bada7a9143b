"""The Words board, shared by the game, the riddles and the help."""
