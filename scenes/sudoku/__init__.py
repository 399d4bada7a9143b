"""The screens of Sudoku."""
