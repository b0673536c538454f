import assert from "node:assert/strict";
import { test } from "node:test";
import { followHint } from "#page/game/digits.js";
import { pressPad } from "#page/player/cell-input.js";
import { Game, KAKURO, sudoku } from "./playing.js";

test("arrows wrap, skip dark cells, and extend the selection with Shift", () => {
  const game = new Game(KAKURO);
  game.enter("r2c2", "ArrowRight");
  assert.equal(game.selected, "r2c3");
  game.press("ArrowRight");
  assert.equal(game.selected, "r2c2");
  game.press("Shift+ArrowDown");
  assert.equal(game.selected, "r2c2 r3c2");
});

for (const key of ["Backspace", "Delete", "Space"]) {
  test(`${key} erases the digit, then the marks, and colours only with Alt`, () => {
    const game = new Game(sudoku(4));
    game.enter("r1c2", "Control+3", "Shift+4", "Alt+1", "2", key);
    assert.equal(game.says("r1c2"), "empty, centre 3, corner 4, grey");
    game.press(key, key);
    assert.equal(game.says("r1c2"), "empty, grey");
    game.press(`Alt+${key}`);
    assert.equal(game.says("r1c2"), "empty");
  });
}

test("givens, and digits that the board lacks, are refused", () => {
  const game = new Game(sudoku(4, { "0,0": 1 }));
  game.enter("r1c1", "4", "Delete");
  assert.equal(game.says("r1c1"), "1, given");
  game.enter("r1c2", "5", "0");
  assert.equal(game.says("r1c2"), "empty");
});

test("a mark goes to every selected cell before it comes off any", () => {
  const game = new Game(sudoku(9));
  game.enter("r1c1", "Control+4");
  game.enter("r1c1 r1c2", "Control+4");
  assert.deepEqual([game.says("r1c1"), game.says("r1c2")], ["empty, centre 4", "empty, centre 4"]);
  game.press("Control+4");
  assert.deepEqual([game.says("r1c1"), game.says("r1c2")], ["empty", "empty"]);
});

test("Z, X, C and V choose the mode", () => {
  const game = new Game(sudoku(9));
  game.enter("r1c1", "x", "1", "c", "2", "v", "3");
  assert.equal(game.says("r1c1"), "empty, centre 2, corner 1, orange");
  game.press("z", "4");
  assert.equal(game.says("r1c1"), "4, orange");
});

test("digit-first entry writes the chosen digit into each cell pressed", () => {
  const game = new Game(sudoku(9), { input: "digit" });
  pressPad(game.player, 7);
  game.drag("r1c1");
  game.drag("r4c4");
  assert.deepEqual([game.says("r1c1"), game.says("r4c4")], ["7", "7"]);
  game.enter("r4c4", "3");
  game.drag("r9c9");
  assert.deepEqual(["r1c1", "r4c4", "r9c9"].map(game.says, game), ["7", "empty", "3"]);
});

test("two figures make one digit above nine, and undo as one", () => {
  const game = new Game(sudoku(16));
  game.enter("r1c1", "1", "2");
  assert.equal(game.says("r1c1"), "12");
  game.press("Control+z");
  assert.equal(game.says("r1c1"), "empty");
  game.press("Control+1", "Control+6", "Control+0", "Control+1", "Control+7");
  assert.equal(game.says("r1c1"), "empty, centre 1 7 10 16");
  pressPad(game.player, 15);
  assert.equal(game.says("r1c1"), "15");
});

test("Shift with the number pad makes a corner mark", () => {
  const game = new Game(sudoku(9));
  game.enter("r5c5", { code: "Numpad8", key: "ArrowUp", shiftKey: true, numLock: true });
  // Windows reports Shift as released.
  game.press({ code: "Numpad4", key: "ArrowLeft", numLock: true });
  assert.equal(game.says("r5c5"), "empty, corner 4 8");
  game.press({ code: "Numpad3", key: "3", numLock: true });
  assert.equal(game.says("r5c5"), "3");
});

test("keys work on French, German and Russian layouts", () => {
  const game = new Game(sudoku(9));
  game.enter("r1c1", { code: "Digit2", key: "é" });
  assert.equal(game.says("r1c1"), "2");
  game.press({ code: "KeyY", key: "z", ctrlKey: true });
  assert.equal(game.says("r1c1"), "empty");
  game.press({ code: "KeyC", key: "с" }, "5");
  assert.equal(game.says("r1c1"), "empty, centre 5");
  game.press({ code: "KeyZ", key: "я", ctrlKey: true });
  assert.equal(game.says("r1c1"), "empty");
});

test("marks fill and clean themselves, and both can be undone", () => {
  const game = new Game(sudoku(4, { "0,0": 1 }));
  game.press("f");
  assert.equal(game.says("r1c4"), "empty, centre 2 3 4");
  game.enter("r1c2", "2");
  assert.equal(game.says("r1c4"), "empty, centre 3 4");
  assert.equal(game.says("r4c4"), "empty, centre 1 2 3 4");
  game.press("Control+z");
  assert.equal(game.says("r1c4"), "empty, centre 2 3 4");
  game.press("Control+z");
  assert.equal(game.says("r1c4"), "empty");
});

test("a wrong digit gives back the marks that it cleaned", async () => {
  let game = new Game(sudoku(9));
  game.enter("r1c9", "Control+5", "Control+6", "Shift+5");
  game.enter("r1c1", "5");
  game.enter("r9c5", "1");
  assert.equal(game.says("r1c9"), "empty, centre 6");
  game = await game.reloaded();
  game.enter("r1c1", "6");
  assert.equal(game.says("r1c9"), "empty, centre 5, corner 5");
  game.press("Delete");
  assert.equal(game.says("r1c9"), "empty, centre 5 6, corner 5");
  assert.equal(game.says("r1c8"), "empty");
});

test("a hint erases a mistake, leaves its marks and places its digit", () => {
  const game = new Game(sudoku(4));
  game.enter("r1c1", "2");
  const hint = { eliminations: [["0,0", 2]], placements: [["3,3", 4]], marks: { "3,0": [1, 4] } };
  const { puzzle, history } = game.player.state;
  const { digits, centre } = followHint(puzzle, history.now, hint, true);
  assert.deepEqual([digits, centre], [{ "3,3": 4 }, { "3,0": [1] }]);
});
