import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Outbox, sendLeftovers } from "#page/game/outbox.js";
import { memoryBackend } from "./playing.js";

const AWAY = { exchange: () => Promise.reject(new Error("away")) };
const ids = (moves) => moves.map(({ id }) => id).join("");

beforeEach(() => {
  globalThis.localStorage = Object.create({
    getItem: (key) => localStorage[key] ?? null,
    setItem: (key, value) => Reflect.set(localStorage, key, value),
    removeItem: (key) => delete localStorage[key],
  });
});

test("moves wait in the browser, in order, until the back end has them", async () => {
  const first = new Outbox(AWAY, "game", []);
  for (const id of "cab") first.add({ id });
  await assert.rejects(first.exchange());
  const backend = memoryBackend();
  const second = new Outbox(backend, "game", []);
  assert.equal(ids(second.moves), "cab");
  await second.exchange();
  assert.equal(ids(backend.games.game), "cab");
  assert.deepEqual(Object.keys(localStorage), []);
});

test("two tabs end with the same moves", async () => {
  const backend = memoryBackend();
  const tabs = [new Outbox(backend, "game", []), new Outbox(backend, "game", [])];
  tabs[0].add({ id: "a" });
  await tabs[0].exchange();
  tabs[1].add({ id: "b" });
  await Promise.all([tabs[1].exchange(), tabs[1].exchange(), tabs[0].exchange()]);
  assert.deepEqual(
    tabs.map(({ moves }) => ids(moves)),
    ["ab", "ab"],
  );
});

test("what the first release left in the browser is sent", async () => {
  localStorage.setItem("gridwright:outbox:old:a", '{"game":"old","order":1,"move":{"id":"a"}}');
  const backend = memoryBackend();
  await sendLeftovers(backend, "open");
  assert.deepEqual(backend.games, { old: [{ id: "a" }] });
});
