import assert from "node:assert/strict";
import { test } from "node:test";
import { boxAround, cellAt, edgeBetween, endsOf, outlinePath } from "#page/board/geometry.js";
import { dragSelection } from "#page/board/selection.js";
import { scrollToShow } from "#page/board/zoom.js";

test("an edge has one name from either end", () => {
  assert.equal(edgeBetween("10,0", "9,1"), "9,1,10,0");
  assert.deepEqual(endsOf(edgeBetween("9,1", "10,0")), ["9,1", "10,0"]);
});

test("a short reach misses the corners of a cell", () => {
  assert.equal(cellAt([2.05, 1.05]), "1,2");
  assert.equal(cellAt([2.05, 1.05], 0.45), null);
  assert.equal(cellAt([2.5, 1.1], 0.45), "1,2");
});

test("an outline has no line between its own cells", () => {
  assert.equal(outlinePath(["0,0", "0,1"], 0).match(/M/g).length, 6);
});

test("a drag that extends the selection takes cells out if it begins on one of them", () => {
  assert.deepEqual(dragSelection(["a", "b"], "c", true)(["c", "a"]), ["a", "b", "c"]);
  assert.deepEqual(dragSelection(["a", "b"], "a", true)(["a", "c"]), ["b"]);
});

test("cells are found on the screen through the picture's frame", () => {
  const box = boxAround(
    ["0,0", "1,2"],
    { left: -1, top: -1, width: 10 },
    { left: 5, top: 7, width: 100 },
  );
  assert.deepEqual(box, { left: 15, top: 17, right: 45, bottom: 37 });
});

test("the view scrolls only for what is out of it, and centres what cannot fit", () => {
  assert.equal(scrollToShow(0, 40, 300), 0);
  assert.equal(scrollToShow(280, 320, 300), 40);
  assert.equal(scrollToShow(-10, 30, 300), -30);
  assert.equal(scrollToShow(100, 500, 300), 150);
});
