import assert from "node:assert/strict";
import { test } from "node:test";
import { digitAt } from "#page/editor/model/draft.js";
import { sudoku } from "./setting.js";

const corners = (setter) =>
  setter
    .rules("grid")
    .map(({ top, left }) => `${top},${left}`)
    .join(" ");
const given = (setter, ...cell) => digitAt(setter.state.draft, "givens", cell);

/** A 5 in the first cell and a cage beside it, and a second grid on the last box. */
function twoGrids() {
  const setter = sudoku();
  setter.drag("r1c1", "5");
  setter.use("killer-cage");
  setter.drag("r1c2 r1c3", "3");
  setter.use("grid");
  setter.drag("r10c10");
  return setter;
}

test("a click beside the board adds a grid there, and the board grows round both", () => {
  const setter = twoGrids();
  const { rows, columns, blocked } = setter.state.draft.board;
  assert.equal(corners(setter), "0,0 6,6");
  assert.deepEqual([rows, columns, blocked.length, setter.rules("row")], [15, 15, 72, []]);
});

test("a grid added above and to the left moves everything else with the board", () => {
  const setter = twoGrids();
  setter.drag("r0c0");
  assert.equal(corners(setter), "6,6 12,12 0,0");
  assert.deepEqual([given(setter, 0, 0), given(setter, 6, 6)], [null, 5]);
  assert.equal(setter.rules("killer-cage")[0].cells.join(" "), "6,7 6,8");
});

test("a grid moves by boxes, or with Shift by cells, and takes its own clues along", () => {
  const setter = twoGrids();
  setter.drag("r2c2 r2c6");
  assert.equal(corners(setter), "0,0 6,3");
  assert.deepEqual([given(setter, 0, 0), setter.rules("killer-cage").length], [5, 1]);
  setter.drag("r2c2 r1c2", "", true);
  assert.equal(corners(setter), "0,0 7,3");
});

test("a grid never lands on another", () => {
  const setter = twoGrids();
  setter.drag("r1c1 r7c7");
  assert.equal(corners(setter), "0,0 6,6");
});

test("with one grid left the puzzle is a plain Sudoku, and undo brings the rest back", () => {
  const setter = twoGrids();
  const before = setter.state.draft;
  setter.drag("r1c1");
  setter.type("Delete");
  const { board, rules, givens } = setter.state.draft;
  assert.deepEqual(board, { rows: 9, columns: 9, digits: 9 });
  assert.deepEqual([rules, givens], [sudoku().state.draft.rules, undefined]);
  setter.undo();
  assert.equal(setter.state.draft, before);
});
