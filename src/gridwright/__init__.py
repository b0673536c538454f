"""Play, solve, explain and make Sudoku, KenKen, Kakuro and LYNE."""
