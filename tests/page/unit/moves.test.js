import assert from "node:assert/strict";
import { test } from "node:test";
import { difference, EMPTY, patched, replay } from "#page/game/moves.js";
import { Game, sudoku } from "./playing.js";

const edit = (id, digits, more) => ({ id, at: 1, type: "edit", set: { digits }, ...more });

test("everything is undone and redone, even after a reload", async () => {
  let game = new Game(sudoku(4));
  game.enter("r1c1", "Control+1", "Shift+2", "Alt+3", "4", "Control+z");
  game = await game.reloaded();
  const redo = ["Control+y", "Control+Shift+z"];
  const seen = [...Array(4).fill("Control+z"), ...redo, ...redo].map((key) => {
    game.press(key);
    return game.says("r1c1");
  });
  const [one, two] = ["empty, centre 1", "empty, centre 1, corner 2"];
  assert.deepEqual(seen, [two, one, "empty", "empty", one, two, `${two}, orange`, "4, orange"]);
});

test("an undo takes out the edit that it names, whatever another tab played since", () => {
  const moves = [edit("a", { "0,0": 1 }), edit("b", { "1,1": 2 }), { type: "undo", of: ["a"] }];
  assert.deepEqual(replay(moves).now.position.digits, { "1,1": 2 });
});

test("clearing the board takes a shown solution off it", () => {
  const shown = edit("a", { "0,0": 1 }, { cause: "reveal" });
  assert.equal(replay([shown]).now.revealed, true);
  const { now } = replay([shown, edit("b", { "0,0": null }, { cause: "restart", at: 7 })]);
  assert.deepEqual([now.revealed, now.position], [false, EMPTY]);
});

test("a difference holds only what changed, and leads from one position to the other", () => {
  const from = patched(EMPTY, { digits: { "0,0": 1, "0,1": 2 }, centre: { "1,1": [1, 2] } });
  const to = patched(EMPTY, { digits: { "0,1": 2, "0,2": 3 }, centre: { "1,1": [1, 2] } });
  assert.deepEqual(difference(from, to), { digits: { "0,0": null, "0,2": 3 } });
  assert.deepEqual(patched(from, difference(from, to)), to);
});

test("a move cancels a slow question, and nothing is left thinking", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const game = new Game(sudoku(4));
  const asked = game.player.ask(
    (signal) => new Promise((_, reject) => signal.addEventListener("abort", reject)),
    assert.fail,
  );
  t.mock.timers.tick(600);
  assert.deepEqual(game.player.state.message.lines, ["Thinking…"]);
  game.enter("r1c1", "Control+1");
  await asked;
  assert.equal(game.player.state.message, null);
});
