"""The Sudoku screen, and the victory that follows it."""
