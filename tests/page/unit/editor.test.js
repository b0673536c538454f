import assert from "node:assert/strict";
import { test } from "node:test";
import { resized } from "#page/editor/model/board.js";
import { hasUnenforcedRule } from "#page/editor/model/draft.js";
import { kakuro, lyne, regions, sudoku } from "./setting.js";

const resize = (setter, size) => setter.edit({ draft: resized(setter.state, size) });
const cellsOf = (rules) => rules.map(({ cells }) => cells.join(" "));

test("a cage takes its cells from another, and typing its total is undone as one", () => {
  const setter = sudoku();
  setter.use("killer-cage");
  setter.drag("r1c1 r1c2");
  setter.drag("r1c3 r1c2", "12");
  assert.deepEqual(cellsOf(setter.rules("killer-cage")), ["0,0", "0,1 0,2"]);
  assert.equal(setter.rules("killer-cage")[1].total, 12);
  setter.undo();
  assert.equal(setter.rules("killer-cage")[1].total, undefined);
});

test("a line goes on from its tip, and back", () => {
  const setter = sudoku();
  setter.use("thermometer");
  setter.drag("r1c1 r1c2 r1c3");
  setter.drag("r1c3 r1c2 r2c2");
  assert.deepEqual(cellsOf(setter.rules("thermometer")), ["0,0 0,1 1,1"]);
});

test("a drag marks each cell once, or clears them if the first is marked", () => {
  const setter = sudoku();
  setter.use("odd");
  setter.drag("r1c2");
  setter.drag("r1c1 r1c2 r1c3");
  assert.equal(setter.rules("odd").length, 3);
  setter.drag("r1c2 r1c3");
  assert.deepEqual(setter.rules("odd"), [{ name: "odd", cell: [0, 0] }]);
});

test("a total stays with its dark cell when the run changes", () => {
  const setter = kakuro(5);
  setter.use("run");
  setter.drag("r2c2", "12");
  setter.use("dark");
  setter.drag("r2c4");
  assert.deepEqual(cellsOf(setter.rules("run")), ["1,1 1,2"]);
  for (const size of [{ columns: 3 }, { columns: 4 }, { rows: 3 }]) resize(setter, size);
  const [{ across, total, cells }] = setter.rules("run");
  assert.deepEqual([across, total, cells.join(" ")], [true, 12, "1,1 1,2 1,3"]);
  assert.equal(setter.state.draft.board.blocked.join(" "), "0,0 0,1 0,2 0,3 1,0 2,0");
});

test("a board of paths follows its nodes, whether clicked or typed", () => {
  const setter = lyne();
  setter.drag("r1c1");
  setter.drag("r1c3", "b");
  assert.deepEqual(setter.rules("node")[1], { name: "node", colour: 2, end: false, cell: [0, 2] });
  assert.deepEqual(setter.state.draft.board, { rows: 1, columns: 3, digits: 2, blocked: [[0, 1]] });
});

test("a board of regions shrinks with its regions, and gets no dark cells", () => {
  const setter = regions();
  setter.drag("r1c2 r1c3");
  setter.drag("r2c3");
  resize(setter, { columns: 2 });
  assert.deepEqual(cellsOf(setter.rules("region")), ["0,1"]);
  assert.deepEqual(setter.state.draft.board.blocked, []);
});

test("a note is no unenforced rule", () => {
  const warning_details = { "A note.": { type: "note" } };
  assert.equal(hasUnenforcedRule({ warnings: ["A note."], warning_details }), false);
  assert.equal(hasUnenforcedRule({ warnings: ["A note.", "Fog."], warning_details }), true);
});
