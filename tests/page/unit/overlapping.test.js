import assert from "node:assert/strict";
import { test } from "node:test";
import { puzzleOf, seenByAll } from "#page/game/puzzle.js";
import { cornersOf, Game, KAKURO, SAMURAI, sudoku } from "./playing.js";

test("arrows and drags cross a gap, and select nothing in it", () => {
  const game = new Game(SAMURAI);
  game.enter("r1c9", "ArrowRight");
  assert.equal(game.selected, "r1c13");
  game.enter("r10c7", "ArrowLeft");
  assert.equal(game.selected, "r10c15");
  game.drag("r1c9 r1c10 r1c12 r1c13");
  assert.equal(game.selected, "r1c9 r1c13");
});

test("a digit conflicts within a grid, and not along the whole line of the board", () => {
  const game = new Game(SAMURAI);
  game.enter("r7c1", "5");
  game.enter("r7c10", "5");
  assert.deepEqual(["r7c1", "r7c10"].map(game.says, game), ["5", "5"]);
  game.enter("r7c8", "5");
  assert.deepEqual(["r7c1", "r7c10"].map(game.says, game), ["5, wrong", "5, wrong"]);
});

test("a shared cell sees into both of its grids", () => {
  const puzzle = puzzleOf(SAMURAI);
  assert.deepEqual(
    [seenByAll(puzzle, ["0,0"]).length, seenByAll(puzzle, ["7,7"]).length],
    [20, 32],
  );
});

test("digits are counted only where every solution has the same number of each", () => {
  const layouts = [
    "0,0",
    "0,0 0,3 3,0 3,3",
    "0,3 3,12 6,6 9,0 12,9",
    "0,6 6,0 6,12 12,6",
    "0,0 8,8",
    "0,0 3,4 6,3",
  ];
  const views = [SAMURAI, ...layouts.map((corners) => sudoku(9, {}, cornersOf(corners))), KAKURO];
  const copies = views.map((view) => puzzleOf(view).copiesOfEachDigit);
  assert.deepEqual(copies, [41, 9, 16, 37, 32, null, 18, null]);
});
