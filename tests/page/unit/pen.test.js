import assert from "node:assert/strict";
import { test } from "node:test";
import { outcomeOf } from "#page/game/outcome.js";
import { penStroke } from "#page/player/pen-input.js";
import { Game, sudoku } from "./playing.js";

/** Through points that are each x and y, in cells. */
function stroke(game, start, ...rest) {
  const drawn = penStroke(game.player, start);
  for (const point of rest) drawn.move(point);
  drawn.end();
}

function withPen() {
  const game = new Game(sudoku(4));
  game.press("d");
  return game;
}

const layer = (game, name) => game.player.state.history.now.position[name];

test("a drag from a middle draws a line, and one undo takes all of it back", () => {
  const game = withPen();
  stroke(game, [0.5, 0.5], [1.5, 0.5], [2, 1], [2.5, 1.5]);
  assert.equal(game.says("r1c2"), "empty, green line to r1c1, green line to r2c3");
  game.press("Control+z");
  assert.deepEqual(layer(game, "lines"), {});
});

test("a drag from a corner draws edges, on the border too but not beyond it", () => {
  const game = withPen();
  stroke(game, [3.05, -0.1], [4, 0], [5, 0], [4, 1]);
  assert.deepEqual(layer(game, "edges"), { "0,3,0,4": 5, "0,4,1,4": 5 });
  assert.equal(game.says("r1c4"), "empty, green top edge, green right edge");
});

test("a line is erased by its own colour, and repainted by another", () => {
  const game = withPen();
  stroke(game, [0.5, 0.5], [1.5, 0.5], [2.5, 0.5]);
  stroke(game, [2.5, 0.5], [1.5, 0.5]);
  game.press("2");
  stroke(game, [0.5, 0.5], [1.5, 0.5]);
  assert.deepEqual(layer(game, "lines"), { "0,0,0,1": 2 });
});

test("a drag that goes back to its start leaves nothing", () => {
  const game = withPen();
  stroke(game, [0.5, 0.5], [1.5, 0.5], [0.5, 0.5]);
  assert.deepEqual(game.player.outbox.moves, []);
});

test("taps cross a side, and cross, ring and clear a cell", () => {
  const game = withPen();
  stroke(game, [1.02, 0.5]);
  assert.equal(game.says("r1c1"), "empty, green cross at the right");
  const seen = [1, 2, 3].map(() => {
    stroke(game, [2.5, 2.5]);
    return game.says("r3c3");
  });
  assert.deepEqual(seen, ["empty, green cross", "empty, green ring", "empty"]);
});

test("the keys draw all that a pointer does, and erase it from a cell", () => {
  const game = withPen();
  game.press("Shift+ArrowRight", "PageDown", "7", "Control+ArrowDown", "Alt+ArrowLeft", "Space");
  const all = "blue cross, green line to r1c2, blue bottom edge, blue cross at the left";
  assert.equal(game.says("r2c3"), `empty, ${all}`);
  game.press("Backspace");
  assert.deepEqual([game.says("r2c3"), game.says("r1c1")], ["empty", "empty, green line to r1c2"]);
});

test("letters take the shortcuts' keys until Escape, and outlast a reload", async () => {
  const game = new Game(sudoku(4));
  game.enter("r1c1", "l", "p", "d", "z", "z", "3", "Escape", "c", "Escape");
  assert.equal(game.player.state.mode, "centre");
  assert.equal((await game.reloaded()).says("r1c1"), "3, letter D P");
});

test("drawing after the last digit adds nothing to the time", () => {
  const moves = [
    { id: "a", at: 5, type: "edit", set: { digits: { "0,0": 1 } } },
    { id: "b", at: 9, type: "edit", set: { lines: { "0,0,0,1": 5 } } },
  ];
  assert.equal(outcomeOf(moves).seconds, 5);
});
