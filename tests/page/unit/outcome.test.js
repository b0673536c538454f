import assert from "node:assert/strict";
import { test } from "node:test";
import { outcomeOf } from "#page/game/outcome.js";

const put = (at, digit, more) => ({
  id: `${at}`,
  at,
  type: "edit",
  set: { digits: { "0,0": digit } },
  ...more,
});
const undo = (at, of) => ({ at, type: "undo", of: [`${of}`] });
const clear = (at) => put(at, null, { cause: "restart" });
const reveal = (at) => put(at, 1, { cause: "reveal" });
const hint = (at) => ({ at, type: "help", kind: "hint" });

const GAMES = {
  "Clear takes back no time": [[put(3, 2), clear(12), put(19, 1)], "unaided", 19],
  "a second finish keeps the first time": [
    [put(8, 1), clear(9), hint(10), put(11, 1)],
    "unaided",
    8,
  ],
  "a hint is help": [[hint(1), put(2, 1)], "helped", 2],
  "Undo does not unsee the solution": [[reveal(1), undo(2, 1), put(3, 1)], "shown", 1],
  "nor does Clear": [[reveal(1), clear(2), put(3, 1)], "shown", 1],
  "test play is no solve": [[put(4, 1, { test: true })], "test", 4],
  "a full grid is no solve": [[{ at: 2, type: "checkpoint" }], "given", 0],
};

for (const [name, [moves, kind, seconds]] of Object.entries(GAMES)) {
  test(name, () => assert.deepEqual(outcomeOf(moves), { kind, seconds }));
}
