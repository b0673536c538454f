import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, lyne } from "./playing.js";

const left = ({ player: { state } }) =>
  state.strategy.countLeft(state.puzzle, state.history.now.position);

test("dragging back undoes steps, and a drag is one move", () => {
  const game = new Game(lyne("Aaa/aaa/aaA"));
  game.drag("r1c1 r1c2 r1c3 r2c3 r1c3 r1c2 r2c1");
  assert.equal(game.says("r1c2"), "triangle, triangle path to r1c1, triangle path to r2c1");
  assert.equal(game.says("r1c3"), "triangle");
  game.press("Control+z");
  assert.equal(game.says("r1c1"), "triangle end");
});

test("a path goes on from its tip, and is cut where it is pressed", () => {
  const game = new Game(lyne("Aaa/aaa/aaA"));
  game.drag("r1c1 r1c2");
  game.drag("r1c2 r1c3 r2c3");
  assert.equal(game.says("r2c3"), "triangle, triangle path to r1c3");
  game.drag("r1c2");
  assert.equal(game.says("r1c2"), "triangle, triangle path to r1c1");
});

test("diagonals cannot cross, and a path keeps to its shape", () => {
  const game = new Game(lyne("AB/BA"));
  game.drag("r1c1 r1c2");
  assert.equal(game.says("r1c2"), "diamond end");
  game.press("Escape");
  game.drag("r1c1 r2c2");
  game.drag("r1c2 r2c1");
  assert.equal(game.says("r2c2"), "triangle end, triangle path to r1c1");
  assert.equal(game.says("r2c1"), "diamond end");
});

test("a neutral node takes as many passes as it has holes", () => {
  const game = new Game(lyne("A0B/010/B0A"));
  game.drag("r1c1 r2c2 r3c3");
  game.drag("r1c3 r2c2");
  assert.equal(game.says("r1c3"), "diamond end");
  assert.equal(left(game), 2);
});

test("a hinted edge joins a path once the path reaches it", () => {
  const { player } = new Game(lyne("AaaA"));
  const hint = (edge) => {
    const { strategy, puzzle, history } = player.state;
    player.edit(
      strategy.followHint(puzzle, history.now, { placements: [[edge, 1]], eliminations: [] }),
    );
    const { digits, paths } = player.state.history.now.position;
    return [digits, paths];
  };
  assert.deepEqual(hint("0,1,0,2"), [{ "0,1,0,2": 1 }, {}]);
  assert.deepEqual(hint("0,0,0,1"), [{}, { 1: ["0,0", "0,1", "0,2"] }]);
});
