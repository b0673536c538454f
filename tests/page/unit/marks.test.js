import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, sudoku } from "./playing.js";

test("a mark returns only when the last digit that rules it out has gone", () => {
  const game = new Game(sudoku(4));
  game.press("f");
  game.enter("r1c2", "3");
  game.enter("r1c4", "3");
  game.enter("r1c2", "Delete");
  assert.equal(game.says("r1c1"), "empty, centre 1 2 4");
  assert.equal(game.says("r4c2"), "empty, centre 1 2 3 4");
  game.enter("r1c4", "Delete");
  assert.equal(game.says("r1c1"), "empty, centre 1 2 3 4");
});

test("marks that the player took out stay out", () => {
  const game = new Game(sudoku(4));
  game.press("f");
  game.enter("r1c3", "Control+3");
  game.enter("r1c2", "3");
  game.enter("r1c1", "Delete");
  game.enter("r1c2", "Delete");
  assert.equal(game.says("r1c1"), "empty");
  assert.equal(game.says("r1c3"), "empty, centre 1 2 4");
});

test("stepping follows the mode", () => {
  const game = new Game(sudoku(4), { input: "step" });
  game.press("c", "z", "z");
  assert.equal(game.says("r1c1"), "empty, centre 2");
  game.press("1", "x");
  assert.equal(game.says("r1c1"), "empty, centre 1");
  game.press("c", "x");
  assert.equal(game.says("r1c1"), "4");
});
