import assert from "node:assert/strict";
import { test } from "node:test";
import { digitsText, withDigitSet } from "#page/editor/model/digit-set.js";
import { digitAt } from "#page/editor/model/draft.js";
import { countEmpty, duplicates } from "#page/game/grid.js";
import { Game, sudoku } from "./playing.js";

test("a 0 is entered, counted, repeated and erased like any digit", () => {
  const game = new Game({ ...sudoku(4, { "0,0": 0 }), values: [0, 1, 2, 3] });
  game.enter("r1c1", "2");
  game.enter("r1c2", "4", "0");
  const { puzzle, history } = game.player.state;
  assert.deepEqual(history.now.position.digits, { "0,1": 0 });
  assert.equal(countEmpty(puzzle, history.now.position), 14);
  assert.equal(duplicates(puzzle, { "0,0": 0, "0,1": 0 }).size, 2);
  assert.equal(game.says("r1c2"), "0, wrong");
  game.press("Backspace", "f");
  assert.equal(game.says("r1c2"), "empty, centre 1 2 3");
  assert.equal(game.says("r4c4"), "empty, centre 0 1 2 3");
});

test("a figure that is no digit may begin one", () => {
  const game = new Game({ ...sudoku(4), values: [2, 4, 8, 16] });
  game.enter("r1c1", "1", "6");
  assert.equal(game.says("r1c1"), "16");
});

test("empty cells stay empty when 0 becomes a digit", () => {
  const draft = { board: { rows: 2, columns: 2, digits: 2 }, rules: [], givens: [[1, 0]] };
  const fromZero = withDigitSet(draft, "0 to 1");
  assert.deepEqual([digitsText(fromZero), fromZero.givens[0]], ["0-1", [1, null]]);
  assert.equal(digitAt(fromZero, "givens", [0, 1]), null);
  assert.equal(withDigitSet(fromZero, "2, 1").board.digits, 2);
  assert.equal(digitsText(withDigitSet(draft, "7;1-2")), "1 2 7");
  for (const bad of ["", "a", "5", "0-26", "-1 0"]) {
    assert.equal(typeof withDigitSet(draft, bad), "string");
  }
});
