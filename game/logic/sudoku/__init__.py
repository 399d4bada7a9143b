"""The rules of Sudoku."""
