"""Sudoku in Penpa+ links."""
