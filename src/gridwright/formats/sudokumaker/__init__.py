"""SudokuMaker's links and files."""
