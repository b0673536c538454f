import assert from "node:assert/strict";
import { test } from "node:test";
import { judge } from "#page/backend/evaluator.js";

const PLACES = ["0,0", "0,1", "0,2"];

function verdict(constraint, digits, more = {}) {
  const constraints = [{ variables: [0, 1, 2], rule: 0, ...constraint }];
  const model = { places: PLACES, constraints, rules: ["Broken."], answer: {}, ...more };
  return judge(model, Object.fromEntries(digits.map((digit, n) => [PLACES[n], digit])), false);
}

test("a repeat is blamed on its two cells", () => {
  const violations = [{ text: "Broken.", cells: ["0,0", "0,2"] }];
  assert.deepEqual(verdict({ type: "distinct" }, [1, 2, 1]), { ok: false, violations });
});

test("a sum is judged once it is full", () => {
  const sum = { type: "sum", weights: [1, 1, 1], total: 6 };
  assert.deepEqual(verdict(sum, [1, 2]), { ok: false, violations: [] });
  assert.equal(verdict(sum, [1, 2, 3]).ok, true);
  assert.equal(verdict(sum, [1, 2, 4]).violations.length, 1);
});

test("a helper may take any value of its domain", () => {
  const equalsHelper = { type: "sum", variables: [0, 3], weights: [1, -1], total: 0 };
  const results = [1, 2, 3].map(
    (digit) => verdict(equalsHelper, [digit, 1, 1], { helpers: [0b1010] }).ok,
  );
  assert.deepEqual(results, [true, false, true]);
});

test("a stored answer binds a grid that breaks no rule", () => {
  const { violations } = verdict({ type: "distinct" }, [1, 2, 3], { answer: { "0,1": 4 } });
  assert.deepEqual(violations[0].cells, ["0,1"]);
});
