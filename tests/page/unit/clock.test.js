import assert from "node:assert/strict";
import { test } from "node:test";
import { Clock, formatTime } from "#page/game/clock.js";

test("the clock counts only while it runs, and not while the machine sleeps", (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const clock = new Clock();
  const after = (seconds) => {
    now += seconds * 1000;
    return clock.seconds;
  };
  assert.equal(after(2), 0);
  clock.run(true);
  assert.deepEqual([after(2), after(3600), after(1)], [2, 2, 3]);
  clock.run(false);
  assert.equal(after(2), 3);
});

test("a time has hours only when it needs them", () => {
  assert.deepEqual([-1, 59.9, 600, 3661].map(formatTime), ["0:00", "0:59", "10:00", "1:01:01"]);
});
