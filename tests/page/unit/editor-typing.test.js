import assert from "node:assert/strict";
import { test } from "node:test";
import { sudoku } from "./setting.js";

/** A cage, and keys pressed at times in milliseconds. */
function cageAfter(...presses) {
  const setter = sudoku();
  setter.use("killer-cage");
  setter.drag("r1c1 r1c2 r1c3");
  for (const [keys, at] of presses) for (const key of keys) setter.type(key, at);
  return setter;
}
const totalOf = (setter) => setter.rules("killer-cage")[0].total;

test("a pause ends a number, and the next one is undone by itself", () => {
  const setter = cageAfter(["1", 0], ["8", 900], ["14", 4000]);
  assert.equal(totalOf(setter), 14);
  setter.undo();
  assert.equal(totalOf(setter), 18);
});

test("a decimal point is not skipped, and Backspace takes it with its digit", () => {
  assert.equal(totalOf(cageAfter(["1.5", 0])), 1.5);
  assert.equal(totalOf(cageAfter([[..."1.5", "Backspace", "2"], 0])), 12);
});

test("a pause does not end a text", () => {
  const setter = sudoku();
  setter.use("text");
  setter.drag("r1c1");
  setter.type("o", 0);
  setter.type("n", 9000);
  assert.equal(setter.state.draft.decorations[0].text, "on");
});
