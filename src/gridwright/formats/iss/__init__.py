"""Interactive Sudoku Solver's notation, as text and as links."""
