"""The Sudoku board, shared by the game, the lessons and the help."""
